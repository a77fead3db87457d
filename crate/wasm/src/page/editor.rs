//! A level being edited.

use crate::js::{from_js, refusal, to_js};
use crate::page::sandbox::Sandbox;
use custodian_document::Edit;
use custodian_edit::BoardCopy;
use std::sync::Arc;
use wasm_bindgen::prelude::*;

/// The text of a new level.
#[wasm_bindgen(js_name = starterLevel)]
pub fn starter_level() -> String {
    custodian_edit::starter().to_text()
}

#[wasm_bindgen]
pub struct Editor {
    editor: custodian_edit::Editor,
    copy: BoardCopy,
}

#[wasm_bindgen]
impl Editor {
    /// For the document on show.
    #[wasm_bindgen(constructor)]
    pub fn new(sandbox: &Sandbox) -> Editor {
        let setup = sandbox.live.studio().content().setup();
        Self { editor: custodian_edit::Editor::new(setup), copy: BoardCopy::default() }
    }

    /// Returns any news for the designer. If it throws, the level is as it was.
    pub fn obey(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.EditCommand")] command: JsValue,
    ) -> Result<Option<String>, JsError> {
        self.editor.obey(from_js(command)?).map_err(refusal)
    }

    /// Takes the document, as an undo, a slider or another tab has left it.
    pub fn show(&mut self, sandbox: &Sandbox) {
        let setup = sandbox.live.studio().content().setup();
        self.editor.show(&setup.level);
        self.editor.retune(setup.scenario);
    }

    /// Gives the latest edit to the document.
    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over(&self, sandbox: &mut Sandbox) -> Result<(), JsError> {
        // Saving tidies a level's numbers. The document takes it as saved, so that a run of it is
        // the same after a reload.
        let saved =
            custodian_edit::Editor::read(&self.editor.level().to_text()).map_err(refusal)?;
        let level = Box::new(Arc::unwrap_or_clone(saved.level));
        sandbox.edit(Edit::Level(level, self.editor.last_edit().clone()))
    }

    /// What has changed since the last call.
    #[wasm_bindgen(unchecked_return_type = "T.Redraw")]
    pub fn redraw(&mut self) -> JsValue {
        to_js(&self.copy.update(&self.editor))
    }

    #[wasm_bindgen(unchecked_return_type = "T.EditMarks")]
    pub fn marks(&self, pixel: f64) -> JsValue {
        to_js(&self.editor.marks(pixel))
    }

    #[wasm_bindgen(unchecked_return_type = "T.EditProperties")]
    pub fn properties(&self) -> JsValue {
        to_js(&self.editor.properties())
    }

    #[wasm_bindgen(unchecked_return_type = "T.EditListed[]")]
    pub fn listed(&self) -> JsValue {
        to_js(&self.editor.listed())
    }

    #[wasm_bindgen(unchecked_return_type = "T.EditStoreys")]
    pub fn storeys(&self) -> JsValue {
        to_js(&self.editor.storeys())
    }

    #[wasm_bindgen(unchecked_return_type = "T.Drawn[]")]
    pub fn ghost(&self) -> JsValue {
        to_js(&self.editor.ghost())
    }

    #[wasm_bindgen(unchecked_return_type = "T.EditTies")]
    pub fn ties(&self) -> JsValue {
        to_js(&self.editor.ties())
    }

    #[wasm_bindgen(unchecked_return_type = "T.EditWarning[]")]
    pub fn warnings(&self) -> JsValue {
        to_js(&self.editor.warnings())
    }

    #[wasm_bindgen(unchecked_return_type = "T.EditSight | null")]
    pub fn sight(&self) -> JsValue {
        to_js(&self.editor.sight())
    }

    #[wasm_bindgen(unchecked_return_type = "[[number, number], [number, number]]")]
    pub fn bounds(&self) -> JsValue {
        to_js(&self.editor.bounds())
    }

    pub fn copy(&self) -> Option<String> {
        self.editor.copy()
    }
}
