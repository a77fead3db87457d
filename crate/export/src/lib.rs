//! Tuning and markers as files for a game: JSON, and data tables for Unreal Engine. Nothing here does
//! I/O.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

mod unreal;

use custodian_mind::Floor;
use custodian_model::tuning_file::Tuned;
use custodian_model::{Level, Param, Problem, Tuning};

/// One of the files.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Json,
    Dispositions,
    Machines,
    Markers,
    Structs,
}

impl Part {
    pub const ALL: [Self; 5] =
        [Self::Json, Self::Dispositions, Self::Machines, Self::Markers, Self::Structs];

    /// What the command line calls it.
    pub fn word(self) -> &'static str {
        match self {
            Part::Json => "json",
            Part::Dispositions => "dispositions",
            Part::Machines => "machines",
            Part::Markers => "markers",
            Part::Structs => "structs",
        }
    }

    /// It is the same for every level, so that Unreal's "Reimport" finds it.
    pub fn file_name(self) -> &'static str {
        match self {
            Part::Json => "custodian-tuning.json",
            Part::Dispositions => "DT_CustodianDispositions.csv",
            Part::Machines => "DT_CustodianMachines.csv",
            Part::Markers => "DT_CustodianMarkers.csv",
            Part::Structs => "CustodianRows.h",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Part::Json => "Every value and marker, in the page's units",
            Part::Dispositions => "A row for each disposition",
            Part::Machines => "A row for each machine, with any values of her own",
            Part::Markers => "A row for each marker, with its location and yaw",
            Part::Structs => "The row structs of the three tables",
        }
    }

    /// Why a game could not use this part of a level, if it could not.
    pub fn warning(self, level: &Level) -> Option<String> {
        let is_empty = match self {
            Part::Machines => level.machines.is_empty(),
            Part::Markers => level.markers.is_empty(),
            Part::Json | Part::Dispositions | Part::Structs => false,
        };
        let rows = self.word();
        is_empty
            .then(|| format!("the level has no {rows}, and Unreal refuses a table with no rows"))
    }

    pub fn write(self, tuned: Tuned) -> Result<String, Problem> {
        Ok(match self {
            Part::Json => tuned.to_text(&marker_zones(tuned)?),
            Part::Dispositions => unreal::dispositions(tuned),
            Part::Machines => unreal::machines(tuned),
            Part::Markers => unreal::markers(&tuned.level.markers, &marker_zones(tuned)?),
            Part::Structs => unreal::header(),
        })
    }
}

/// As she finds them, which for a marker on a wall is where the mesh puts it.
fn marker_zones(tuned: Tuned<'_>) -> Result<Vec<Option<&str>>, Problem> {
    let building = tuned.level.building();
    let radius = Tuning::resolve(None, &[tuned.shared])[Param::BodyRadius];
    let floor = Floor::bake(&building, radius).map_err(|error| Problem::whole("level", error))?;
    Ok(floor.markers.iter().map(|it| Some(building.zones[floor.zone_at(it.at)?])).collect())
}
