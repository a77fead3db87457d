//! A level being edited.

use crate::js::{from_js, refusal, to_js};
use custodian_edit::{Command, LastEdit, Marks, Properties, Sheet, SheetCopy, Sight, Warning};
use wasm_bindgen::prelude::*;

pub fn declare(found: &mut impl ts_rs::TypeVisitor) {
    found.visit::<Command>();
    found.visit::<LastEdit>();
    found.visit::<Marks>();
    found.visit::<Properties>();
    found.visit::<Sheet>();
    found.visit::<Sight>();
    found.visit::<Warning>();
}

/// The text of a new level.
#[wasm_bindgen(js_name = starterLevel)]
pub fn starter_level() -> String {
    custodian_edit::starter().to_text()
}

#[wasm_bindgen]
pub struct Editor {
    editor: custodian_edit::Editor,
    copy: SheetCopy,
}

#[wasm_bindgen]
impl Editor {
    /// From the text of a level or a scenario.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Editor, JsError> {
        let setup = custodian_edit::Editor::read(text).map_err(refusal)?;
        Ok(Self { editor: custodian_edit::Editor::new(setup), copy: SheetCopy::default() })
    }

    /// Returns any news for the designer. If it throws, the level is as it was.
    pub fn obey(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.EditCommand")] command: JsValue,
    ) -> Result<Option<String>, JsError> {
        self.editor.obey(from_js(command)?).map_err(refusal)
    }

    /// Takes the document's scenario, as an undo, a slider or another tab has left it.
    pub fn show(&mut self, text: &str) -> Result<(), JsError> {
        let setup = custodian_edit::Editor::read(text).map_err(refusal)?;
        self.editor.show(&setup.level);
        self.editor.retune(setup.scenario);
        Ok(())
    }

    /// What the latest edit renamed, and whether it was a cut or a paste.
    #[wasm_bindgen(js_name = lastEdit, unchecked_return_type = "T.LastEdit")]
    pub fn last_edit(&self) -> JsValue {
        to_js(self.editor.last_edit())
    }

    /// What has changed since the last call.
    #[wasm_bindgen(unchecked_return_type = "T.Sheet")]
    pub fn sheet(&mut self) -> JsValue {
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

    #[wasm_bindgen(js_name = levelText)]
    pub fn level_text(&self) -> String {
        self.editor.level().to_text()
    }
}
