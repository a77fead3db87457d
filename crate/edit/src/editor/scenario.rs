//! Where a level comes from, and the tuning that it is judged under.

use super::Editor;
use custodian_model::{Level, NoFiles, Scenario, Setup, Source, load};
use serde_json::json;
use std::cell::OnceCell;

/// A new level: one room, so that there is a floor for the player and a sense of scale.
pub fn starter() -> Level {
    let room =
        json!({ "id": "room-1", "name": "Room 1", "polygon": [[0, 0], [8, 0], [8, 6], [0, 6]] });
    let level = json!({
        "format": custodian_model::LEVEL_FORMAT, "version": custodian_model::LEVEL_VERSION,
        "name": "New level", "rooms": [room], "player": { "at": [2, 3] },
    });
    serde_json::from_value(level).expect("the starter is a level")
}

impl Editor {
    /// Takes in the tuning and the rest, as they were left in play. The level stays.
    pub fn retune(&mut self, scenario: Scenario) {
        (self.scenario, self.stage) = (scenario, OnceCell::new());
    }

    /// Reads a level or a scenario.
    pub fn read(text: &str) -> Result<Setup, String> {
        load(Source::new("level", text), &NoFiles).map(|it| it.setup).map_err(|it| it.to_string())
    }
}
