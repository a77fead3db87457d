//! The studio, as the page sees it. There is one for the life of the page.
//! Machines are named by their index in the level.

use crate::js::{from_js, refusal};
use crate::page::live::Live;
use crate::page::store::BrowserStore;
use custodian_document::{Picture, Place, Studio};
use serde::Deserialize;
use std::collections::BTreeMap;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Sandbox {
    pub(crate) live: Live,
}

/// What [`Studio::start`] is told.
#[derive(Deserialize, TS)]
#[ts(rename = "StudioStart")]
pub struct Start {
    place: Option<Place>,
    shipped_id: Option<String>,
    first_pictures: BTreeMap<String, Picture>,
    has_keys: bool,
}

#[wasm_bindgen]
impl Sandbox {
    #[wasm_bindgen(constructor)]
    pub fn new(
        store: BrowserStore,
        #[wasm_bindgen(unchecked_param_type = "T.StudioStart")] start: JsValue,
    ) -> Result<Sandbox, JsError> {
        let Start { place, shipped_id, first_pictures, has_keys } = from_js(start)?;
        let studio = Studio::start(Box::new(store), first_pictures, place, shipped_id, has_keys);
        Ok(Sandbox { live: Live::new(studio.map_err(refusal)?) })
    }

    #[wasm_bindgen(js_name = setHasKeys)]
    pub fn set_has_keys(&mut self, has_keys: bool) {
        self.live.change(|studio| studio.set_has_keys(has_keys));
    }

    /// Changes when another run comes on show.
    #[wasm_bindgen(js_name = runSerial)]
    pub fn run_serial(&self) -> u32 {
        self.live.studio().run_serial()
    }

    pub fn restart(&mut self) -> Result<(), JsError> {
        self.live.change(Studio::restart).map_err(refusal)
    }

    /// False at the limit of a run's length.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.live.advance(seconds)
    }

    /// Does what a script could, on the next tick. It is recorded, like any other input.
    pub fn act(&mut self, action: JsValue) -> Result<(), JsError> {
        let action = serde_json::from_value(from_js(action)?)?;
        self.live.change(|studio| studio.act(action)).map_err(refusal)
    }

    /// For this run only. For the document's player, see `setPlayer`.
    #[wasm_bindgen(js_name = handTo)]
    pub fn hand_to(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Driver")] driver: JsValue,
    ) -> Result<(), JsError> {
        self.live.hand_to(from_js(driver)?);
        Ok(())
    }

    pub fn press(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Pad")] pad: JsValue,
    ) -> Result<(), JsError> {
        self.live.pad.update(from_js(pad)?);
        Ok(())
    }
}
