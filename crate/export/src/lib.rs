//! Tuning, markers and all that makes a level a game, as files for an engine: JSON, data tables
//! for Unreal Engine, and the building as a grey box. Nothing here does I/O.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

mod glb;
mod json;
mod place;
mod storey;
mod unreal;

use custodian_model::tuning_file::Tuned;
use custodian_model::{Level, Param, Problem, Prop, Surface, Tuning};
use storey::BakedStorey;

/// One of the files.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Json,
    Glb,
    Dispositions,
    Machines,
    Markers,
    Storeys,
    Connectors,
    Rooms,
    Openings,
    Props,
    Beats,
    Actions,
    Objectives,
    Stakes,
    Structs,
}

impl Part {
    pub const ALL: [Self; 15] = [
        Self::Json,
        Self::Glb,
        Self::Dispositions,
        Self::Machines,
        Self::Markers,
        Self::Storeys,
        Self::Connectors,
        Self::Rooms,
        Self::Openings,
        Self::Props,
        Self::Beats,
        Self::Actions,
        Self::Objectives,
        Self::Stakes,
        Self::Structs,
    ];

    /// What the command line calls it.
    pub fn word(self) -> &'static str {
        match self {
            Part::Json => "json",
            Part::Glb => "glb",
            Part::Dispositions => "dispositions",
            Part::Machines => "machines",
            Part::Markers => "markers",
            Part::Storeys => "storeys",
            Part::Connectors => "connectors",
            Part::Rooms => "rooms",
            Part::Openings => "openings",
            Part::Props => "props",
            Part::Beats => "beats",
            Part::Actions => "actions",
            Part::Objectives => "objectives",
            Part::Stakes => "stakes",
            Part::Structs => "structs",
        }
    }

    /// It is the same for every level, so that Unreal's "Reimport" finds it.
    pub fn file_name(self) -> &'static str {
        match self {
            Part::Json => "custodian-tuning.json",
            Part::Glb => "custodian-level.glb",
            Part::Dispositions => "DT_CustodianDispositions.csv",
            Part::Machines => "DT_CustodianMachines.csv",
            Part::Markers => "DT_CustodianMarkers.csv",
            Part::Storeys => "DT_CustodianStoreys.csv",
            Part::Connectors => "DT_CustodianConnectors.csv",
            Part::Rooms => "DT_CustodianRooms.csv",
            Part::Openings => "DT_CustodianOpenings.csv",
            Part::Props => "DT_CustodianProps.csv",
            Part::Beats => "DT_CustodianBeats.csv",
            Part::Actions => "DT_CustodianActions.csv",
            Part::Objectives => "DT_CustodianObjectives.csv",
            Part::Stakes => "DT_CustodianStakes.csv",
            Part::Structs => "CustodianRows.h",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Part::Json => {
                "Every value, marker, key, switch, beat and objective, in the page's units"
            }
            Part::Glb => "The level as a grey box in glTF, with its doors, markers and heights",
            Part::Dispositions => "A row for each disposition",
            Part::Machines => "A row for each machine, with any values of her own",
            Part::Markers => "A row for each marker, with its location and yaw",
            Part::Storeys => "A row for each storey, with its height",
            Part::Connectors => "A row for each stair, ladder and vent, with its two ends",
            Part::Rooms => "A row for each room: its light, its surface and whom it is closed to",
            Part::Openings => "A row for each opening: its key and whom it is closed to",
            Part::Props => {
                "A row for each prop: the lights that it works and the item that it needs"
            }
            Part::Beats => "A row for each beat, with what sets it off",
            Part::Actions => "A row for each thing that a beat does, with any tuning",
            Part::Objectives => "A row for each objective",
            Part::Stakes => "One row: the lives, and what a capture drops",
            Part::Structs => "The row structs of all the tables",
        }
    }

    /// Whether it belongs in this level's export. A table of a feature that the level does not use
    /// would only be one more file to import.
    pub fn suits(self, level: &Level) -> bool {
        match self {
            Part::Json | Part::Glb => true,
            Part::Dispositions | Part::Machines | Part::Markers | Part::Structs => true,
            Part::Rooms => {
                let mut rooms = level.rooms.iter();
                rooms.any(|it| it.surface != Surface::default() || !it.closed_to.is_empty())
                    || Part::Props.suits(level)
                    || Part::Beats.suits(level)
            }
            Part::Openings => {
                level.openings.iter().any(|it| it.key.is_some() || !it.closed_to.is_empty())
            }
            Part::Props => level.props.iter().any(|it| it.key.is_some() || !it.lights.is_empty()),
            Part::Storeys | Part::Connectors => !self.is_empty(level),
            Part::Beats | Part::Actions | Part::Objectives => !self.is_empty(level),
            Part::Stakes => level.stakes.is_some(),
        }
    }

    /// Why a game could not use this part of a level, if it could not.
    pub fn warning(self, level: &Level) -> Option<String> {
        let rows = self.word();
        self.is_empty(level)
            .then(|| format!("the level has no {rows}, and Unreal refuses a table with no rows"))
    }

    pub fn write(self, tuned: Tuned) -> Result<Vec<u8>, Problem> {
        let level = tuned.level;
        let text = match self {
            Part::Glb => {
                let radius = body_radius(tuned);
                return Ok(glb::write(level, &storey::bake_each(level, radius)?, radius));
            }
            Part::Json => json::write(tuned, &marker_zones(tuned)?),
            Part::Dispositions => unreal::dispositions(tuned),
            Part::Machines => unreal::machines(tuned),
            Part::Markers => unreal::markers(level, &marker_zones(tuned)?),
            Part::Storeys => unreal::storeys(level),
            Part::Connectors => unreal::connectors(level),
            Part::Rooms => unreal::rooms(level),
            Part::Openings => unreal::openings(level),
            Part::Props => unreal::props(level),
            Part::Beats => unreal::beats(level),
            Part::Actions => unreal::actions(tuned),
            Part::Objectives => unreal::objectives(level),
            Part::Stakes => unreal::stakes(level),
            Part::Structs => unreal::header(),
        };
        Ok(text.into_bytes())
    }

    fn is_empty(self, level: &Level) -> bool {
        match self {
            Part::Machines => level.machines.is_empty(),
            Part::Markers => level.markers.is_empty(),
            Part::Storeys => level.storeys.is_empty(),
            Part::Connectors => level.connectors.is_empty(),
            Part::Openings => level.openings.is_empty(),
            Part::Props => level.props.is_empty(),
            Part::Beats => level.beats.is_empty(),
            Part::Actions => level.beats.iter().all(|beat| beat.then.is_empty()),
            Part::Objectives => level.objectives.is_empty(),
            Part::Json | Part::Glb => false,
            Part::Dispositions | Part::Rooms | Part::Stakes | Part::Structs => false,
        }
    }
}

/// The ids of the rooms that a switch works, each once. A zone stands for its rooms.
fn lit_rooms(prop: &Prop, level: &Level) -> Vec<String> {
    let mut ids = Vec::new();
    for room in prop.lights.iter().flat_map(|name| level.rooms_named(name)) {
        let id = &level.rooms[room.index()].id;
        if !ids.contains(id) {
            ids.push(id.clone());
        }
    }
    ids
}

fn body_radius(tuned: Tuned) -> f32 {
    Tuning::resolve(None, &[tuned.shared])[Param::BodyRadius]
}

/// As she finds them, which for a marker on a wall is where the mesh puts it.
fn marker_zones(tuned: Tuned<'_>) -> Result<Vec<Option<&str>>, Problem> {
    let level = tuned.level;
    let mut zones = vec![None; level.markers.len()];
    for BakedStorey { level: part, floor } in storey::bake_each(level, body_radius(tuned))? {
        for (marker, baked) in part.markers.iter().zip(&floor.markers) {
            let room = floor.space.room_at(baked.at).map(|room| &part.rooms[room].id);
            let room = level.rooms.iter().find(|it| Some(&it.id) == room);
            if let Some(marker) = level.marker_id(&marker.id) {
                zones[marker.index()] = room.and_then(|it| it.zone.as_deref());
            }
        }
    }
    Ok(zones)
}
