//! A map, imported again into the level that is open. `page/map.rs` takes the result.

use crate::Importer;
use crate::js::{from_js, to_js};
use custodian_edit::{DrawnStorey, draw_storeys};
use custodian_import::{AgainReport, Guesses, Shift, import_again};
use custodian_model::{NoFiles, Setup, Source};
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

#[derive(Serialize, TS)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum AgainOutcome {
    Level {
        /// JSON text, with the level in place.
        scenario: String,
        /// For the floor plan.
        storeys: Vec<DrawnStorey>,
        /// The one that the player starts on.
        first_storey: usize,
        report: AgainReport,
        shift: Shift,
    },
    Refused {
        cause: String,
    },
}

#[wasm_bindgen]
impl Importer {
    /// `level` and `guesses` are from what `convert` gave. `scenario` is the text of the document.
    #[wasm_bindgen(unchecked_return_type = "T.AgainOutcome")]
    pub fn again(
        scenario: &str,
        level: &str,
        #[wasm_bindgen(unchecked_param_type = "T.ImportGuesses")] guesses: JsValue,
    ) -> Result<JsValue, JsError> {
        let outcome = merge(scenario, level, &from_js(guesses)?);
        Ok(to_js(&outcome.unwrap_or_else(|cause| AgainOutcome::Refused { cause })))
    }
}

fn merge(scenario: &str, level: &str, guesses: &Guesses) -> Result<AgainOutcome, String> {
    let again = import_again(&read(scenario)?, &read(level)?.level, guesses)?;
    let level = &again.setup.level;
    Ok(AgainOutcome::Level {
        scenario: again.setup.inlined().to_text(),
        storeys: draw_storeys(level),
        first_storey: level.storey_of(level.player.storey.as_deref()).index(),
        report: again.report,
        shift: again.shift,
    })
}

fn read(text: &str) -> Result<Setup, String> {
    let loaded = custodian_model::load(Source::new("level", text), &NoFiles);
    loaded.map(|it| it.setup).map_err(|problems| problems.to_string())
}
