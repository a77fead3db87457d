//! The list of levels and the bin, and what a tab keeps over a reload.

use crate::js::{from_js, refusal, to_js};
use crate::page::sandbox::Sandbox;
use custodian_document::Studio;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Sandbox {
    #[wasm_bindgen(unchecked_return_type = "T.LibraryEntry[]")]
    pub fn entries(&self) -> JsValue {
        to_js(&self.live.studio().entries())
    }

    /// Call it when another tab has changed storage.
    #[wasm_bindgen(js_name = lookAtStorage)]
    pub fn look_at_storage(&mut self) -> Result<(), JsError> {
        self.live.change(Studio::look_at_storage).map_err(refusal)
    }

    pub fn open(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.DocumentPlace")] place: JsValue,
    ) -> Result<(), JsError> {
        let place = from_js(place)?;
        self.live.change(|studio| studio.open(place)).map_err(refusal)
    }

    #[wasm_bindgen(js_name = openShipped)]
    pub fn open_shipped(&mut self, name: &str) -> Result<(), JsError> {
        self.live.change(|studio| studio.open_shipped(name)).map_err(refusal)
    }

    #[wasm_bindgen(js_name = openSaved)]
    pub fn open_saved(&mut self, id: &str) -> Result<(), JsError> {
        self.live.change(|studio| studio.open_saved(id)).map_err(refusal)
    }

    pub fn duplicate(&mut self) {
        self.live.change(Studio::duplicate);
    }

    pub fn delete(&mut self) -> Result<(), JsError> {
        self.live.change(Studio::delete).map_err(refusal)
    }

    pub fn restore(&mut self, id: &str) -> Result<(), JsError> {
        self.live.change(|studio| studio.restore(id)).map_err(refusal)
    }

    pub fn destroy(&mut self, id: &str) {
        self.live.change(|studio| studio.destroy(id));
    }

    #[wasm_bindgen(js_name = savedText)]
    pub fn saved_text(&self, id: &str) -> Option<String> {
        self.live.studio().saved_text(id)
    }

    /// As text. With a selection, it has the runs that are being played.
    #[wasm_bindgen(js_name = tabState)]
    pub fn tab_state(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Selection | null")] selection: JsValue,
    ) -> Result<String, JsError> {
        let view = if selection.is_null() { None } else { Some(self.viewpoint(selection)?) };
        Ok(serde_json::to_string(&self.live.studio().tab_state(view))?)
    }

    pub fn resume(&mut self, tab_state: &str, on_link: bool) -> Result<(), JsError> {
        let tab = serde_json::from_str(tab_state)?;
        self.live.change(|studio| studio.resume(tab, on_link)).map_err(refusal)
    }
}
