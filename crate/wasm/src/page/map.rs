//! What importing a map again makes of the document. The importers' module works it out.

use crate::js::refusal;
use crate::page::sandbox::Sandbox;
use custodian_document::Edit;
use custodian_model::{Loaded, NoFiles, Source};
use wasm_bindgen::prelude::*;

fn open(scenario: &str) -> Result<Loaded, JsError> {
    custodian_play::open(Source::new("level", scenario), &NoFiles).map_err(refusal)
}

/// What would not play as meant. It throws if the scenario cannot be played at all.
#[wasm_bindgen(js_name = warningsOf)]
pub fn warnings_of(scenario: &str) -> Result<Vec<String>, JsError> {
    Ok(open(scenario)?.warnings.into_iter().map(|warning| warning.message).collect())
}

#[wasm_bindgen]
impl Sandbox {
    /// Part of a step that goes on until `endStep`, so that the map's picture can be in it too.
    #[wasm_bindgen(js_name = takeMap)]
    pub fn take_map(&mut self, scenario: &str) -> Result<(), JsError> {
        self.drag(Edit::Map(Box::new(open(scenario)?.setup)))
    }
}
