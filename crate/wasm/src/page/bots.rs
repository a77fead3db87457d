//! The bots that can take the player, and the sliders of those that play as people do.

use crate::js::{from_js, to_js};
use crate::page::sandbox::Sandbox;
use custodian_document::Edit;
use custodian_model::form::{HasForm, Hint};
use custodian_model::{BotKind, Skill};
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

#[derive(Serialize, TS)]
pub struct BotRow {
    name: BotKind,
    /// Only a bot that plays as a person does has sliders.
    skill: Option<Skill>,
    /// It is the designer's own, and can be changed.
    saved: bool,
}

#[derive(Serialize, TS)]
pub struct BotSlider {
    #[ts(type = r#"Exclude<keyof Skill, "name">"#)]
    key: &'static str,
    help: String,
    min: f64,
    max: f64,
    step: f64,
    unit: &'static str,
}

#[wasm_bindgen(js_name = botSliders, unchecked_return_type = "T.BotSlider[]")]
pub fn bot_sliders() -> JsValue {
    let mut sliders = Vec::new();
    for key in Skill::FORM.keys() {
        if let Hint::Range { min, max, step, unit } = key.hint {
            sliders.push(BotSlider { key: key.name, help: key.help_text(), min, max, step, unit });
        }
    }
    to_js(&sliders)
}

#[wasm_bindgen]
impl Sandbox {
    /// The shipped bots, and then those of the document on show.
    #[wasm_bindgen(unchecked_return_type = "T.BotRow[]")]
    pub fn bots(&self) -> JsValue {
        let scenario = self.live.studio().content().scenario();
        let mut rows = Vec::new();
        for name in scenario.all_bots() {
            let saved = matches!(name, BotKind::Saved(_));
            rows.push(BotRow { name, skill: scenario.skill_of(name), saved });
        }
        to_js(&rows)
    }

    #[wasm_bindgen(js_name = editBot)]
    pub fn edit_bot(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.BotEdit")] edit: JsValue,
    ) -> Result<(), JsError> {
        self.edit(Edit::Bot(from_js(edit)?))
    }
}
