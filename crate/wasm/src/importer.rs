//! Other tools' maps, as levels.

use crate::js::{from_js, to_js};
use custodian_edit::{DrawnStorey, draw_storeys};
use custodian_import::{
    Format, Guesses, Map, Options, Refusal, Report, Unread, WallChoice, is_for_import, is_map,
};
use custodian_model::Point;
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

// It stands beside what it describes, since an unoptimised link leaves out a module that exports nothing.
#[cfg(not(feature = "page"))]
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r##"import type * as T from "#types";"##;

/// What a map offers, whatever is made of it.
#[derive(Default, Serialize, TS)]
pub struct MapReading {
    format: Option<Format>,
    levels: Vec<String>,
    missing: Vec<String>,
    choices: Vec<SketchedChoice>,
    has_picture: bool,
    may_have_storeys: bool,
}

#[derive(Serialize, TS)]
struct SketchedChoice {
    choice: WallChoice,
    /// SVG paths of its areas and its lines, in a square of side 100.
    sketch: [String; 2],
}

#[derive(Serialize, TS)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum MapOutcome {
    Level {
        /// JSON text.
        level: String,
        /// For the floor plan.
        storeys: Vec<DrawnStorey>,
        /// The one that the player starts on.
        first_storey: usize,
        report: Box<Report>,
        guesses: Box<Guesses>,
        scale: f64,
        corner: Point,
        size: Point,
        /// The top left corner and the width of the map's picture.
        frame: (Point, f64),
        overflows: bool,
        /// The names of the choices that are its walls.
        walls: Vec<String>,
    },
    WhichWalls {
        cause: String,
    },
    Refused {
        cause: String,
    },
}

/// The files of one drop, and the map among them that was last read.
#[wasm_bindgen]
#[derive(Default)]
pub struct Importer {
    files: Vec<(String, Vec<u8>)>,
    map: Option<Result<Map, Box<Unread>>>,
}

#[wasm_bindgen]
impl Importer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// For all the files together.
    #[wasm_bindgen(js_name = maxBytes)]
    pub fn max_bytes() -> usize {
        custodian_import::MAX_BYTES
    }

    /// Whether a file is a map or a companion.
    pub fn takes(bytes: &[u8]) -> bool {
        is_for_import(bytes)
    }

    /// Whether it is a map, and not a companion. It replaces any file of the same name.
    pub fn add(&mut self, name: String, bytes: Vec<u8>) -> bool {
        let found = is_map(&bytes);
        self.files.retain(|(other, _)| *other != name);
        self.files.push((name, bytes));
        found
    }

    #[wasm_bindgen(unchecked_return_type = "T.MapReading")]
    pub fn read(&mut self, name: &str, level: Option<String>) -> JsValue {
        let file = self.files.iter().find(|(other, _)| other == name);
        let bytes = file.map_or(&[][..], |(_, bytes)| bytes);
        self.map = None;
        to_js(&match self.map.insert(Map::read(name, bytes, level.as_deref(), &self.files)) {
            Ok(map) => reading(map),
            Err(unread) => {
                let (levels, missing) = (unread.levels.clone(), unread.missing.clone());
                MapReading { levels, missing, ..MapReading::default() }
            }
        })
    }

    #[wasm_bindgen(unchecked_return_type = "T.MapOutcome")]
    pub fn convert(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.ImportOptions")] options: JsValue,
    ) -> Result<JsValue, JsError> {
        Ok(to_js(&match &self.map {
            Some(Ok(map)) => outcome(map, &from_js(options)?),
            Some(Err(unread)) => MapOutcome::Refused { cause: unread.problem.to_string() },
            None => MapOutcome::Refused { cause: "no map has been read".into() },
        }))
    }

    /// The image file inside the map.
    pub fn picture(&self) -> Option<Vec<u8>> {
        self.map.as_ref()?.as_ref().ok()?.picture()
    }
}

fn reading(map: &Map) -> MapReading {
    let sketched = |choice: WallChoice| SketchedChoice { sketch: map.sketch(&choice.name), choice };
    MapReading {
        format: Some(map.format()),
        levels: map.levels().to_vec(),
        missing: map.missing().to_vec(),
        choices: map.choices().into_iter().map(sketched).collect(),
        has_picture: map.has_picture(),
        may_have_storeys: map.may_have_storeys(),
    }
}

fn outcome(map: &Map, options: &Options) -> MapOutcome {
    match map.import(options) {
        Ok(custodian_import::Import {
            level,
            report,
            guesses,
            scale,
            corner,
            size,
            frame,
            overflows,
            walls,
        }) => MapOutcome::Level {
            level: level.to_text(),
            storeys: draw_storeys(&level),
            first_storey: level.storey_of(level.player.storey.as_deref()).index(),
            report: Box::new(report),
            guesses: Box::new(guesses),
            scale,
            corner,
            size,
            frame,
            overflows,
            walls,
        },
        Err(Refusal::WhichWalls(cause)) => MapOutcome::WhichWalls { cause },
        Err(Refusal::Because(cause)) => MapOutcome::Refused { cause },
    }
}
