//! The document's edits and undo, as the page calls them. Tuning and lines have files of their own.

use crate::js::{from_js, refusal, to_js};
use crate::page::pad::Pad;
use crate::page::sandbox::Sandbox;
use custodian_document::{Edit, Studio};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Sandbox {
    #[wasm_bindgen(unchecked_return_type = "T.DocumentStatus")]
    pub fn status(&self) -> JsValue {
        to_js(&self.live.studio().status())
    }

    /// What has happened since the last call that the designer must be told of.
    #[wasm_bindgen(js_name = takeNews, unchecked_return_type = "T.News[]")]
    pub fn take_news(&mut self) -> JsValue {
        to_js(&self.live.take_news())
    }

    #[wasm_bindgen(js_name = setMode)]
    pub fn set_mode(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.PageMode")] mode: JsValue,
    ) -> Result<(), JsError> {
        let mode = from_js(mode)?;
        self.live.change(|studio| studio.set_mode(mode)).map_err(refusal)
    }

    /// Ends a drag, or a spell of typing.
    #[wasm_bindgen(js_name = endStep)]
    pub fn end_step(&mut self) {
        self.live.change(Studio::end_step);
    }

    /// Says what it changed.
    #[wasm_bindgen(unchecked_return_type = "T.DocumentPart | null")]
    pub fn undo(&mut self) -> JsValue {
        to_js(&self.live.change(Studio::undo))
    }

    #[wasm_bindgen(unchecked_return_type = "T.DocumentPart | null")]
    pub fn redo(&mut self) -> JsValue {
        to_js(&self.live.change(Studio::redo))
    }

    /// In digits, since it can be larger than a JavaScript number holds.
    #[wasm_bindgen(js_name = setSeed)]
    pub fn set_seed(&mut self, seed: &str) -> Result<(), JsError> {
        let refuse = |_| refusal(format!("A seed is a whole number from 0 to {}.", u64::MAX));
        self.edit(Edit::Seed(seed.trim().parse().map_err(refuse)?))
    }

    #[wasm_bindgen(js_name = setPlayer)]
    pub fn set_player(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Driver")] driver: JsValue,
    ) -> Result<(), JsError> {
        self.live.pad = Pad::default();
        self.edit(Edit::Player(from_js(driver)?))
    }

    /// Part of a step that goes on until `endStep`.
    #[wasm_bindgen(js_name = typeNote)]
    pub fn type_note(&mut self, note: String) -> Result<(), JsError> {
        self.drag(Edit::Note(note))
    }

    /// Part of a step that goes on until `endStep`.
    #[wasm_bindgen(js_name = setPicture)]
    pub fn set_picture(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Picture")] picture: JsValue,
    ) -> Result<(), JsError> {
        self.drag(Edit::Picture(from_js(picture)?))
    }

    /// That of the storey with this id, or else of the first.
    #[wasm_bindgen(js_name = removePicture)]
    pub fn remove_picture(&mut self, storey: Option<String>) -> Result<(), JsError> {
        self.edit(Edit::RemovePicture(storey))
    }
}

impl Sandbox {
    pub(crate) fn edit(&mut self, edit: Edit) -> Result<(), JsError> {
        self.live.change(|studio| studio.edit(edit)).map_err(refusal)
    }

    pub(crate) fn drag(&mut self, edit: Edit) -> Result<(), JsError> {
        self.live.change(|studio| studio.drag(edit)).map_err(refusal)
    }
}
