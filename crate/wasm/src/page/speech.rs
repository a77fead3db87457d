//! Subtitles, and the lines editor, as the page calls them.

use crate::js::{from_js, refusal, to_js};
use crate::page::sandbox::Sandbox;
use custodian_document::{Edit, LineEdit, Studio, lines};
use custodian_model::{Claim, Context, Dialogue, Line, MAX_LINE, NoFiles, Source, Speaker, Tick};
use custodian_play::explain::inspection::{Ears, PlayerAudio};
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

/// What a line can be made of.
#[derive(Serialize, TS)]
pub struct LineTerms {
    speakers: Vec<Speaker>,
    contexts: Vec<Occasion>,
    claims: Vec<Claim>,
    /// In characters.
    longest: usize,
}

#[derive(Serialize, TS)]
pub struct Occasion {
    context: Context,
    when: &'static str,
    /// Those that ever meet it.
    speakers: Vec<Speaker>,
}

#[derive(Serialize, TS)]
pub struct LineVerdict {
    error: Option<String>,
    warning: Option<String>,
}

#[wasm_bindgen(js_name = lineTerms, unchecked_return_type = "T.LineTerms")]
pub fn line_terms() -> JsValue {
    let occasion = |&context: &Context| Occasion {
        context,
        when: context.when(),
        speakers: Speaker::ALL.iter().copied().filter(|it| it.meets(context)).collect(),
    };
    to_js(&LineTerms {
        speakers: Speaker::ALL.into(),
        contexts: Context::ALL.iter().map(occasion).collect(),
        claims: Claim::ALL.into(),
        longest: MAX_LINE,
    })
}

#[wasm_bindgen(js_name = judgeLine, unchecked_return_type = "T.LineVerdict")]
pub fn judge_line(
    #[wasm_bindgen(unchecked_param_type = "T.Line")] line: JsValue,
) -> Result<JsValue, JsError> {
    let line: Line = from_js(line)?;
    Ok(to_js(&LineVerdict { error: line.error(), warning: line.warning() }))
}

#[wasm_bindgen]
impl Sandbox {
    /// What is being said, and what is new since the tick `last`.
    #[wasm_bindgen(unchecked_return_type = "T.PlayerAudio")]
    pub fn audio(&self, last: Tick, in_first_person: bool) -> JsValue {
        let ears = if in_first_person { Ears::FirstPerson } else { Ears::Plan };
        to_js(&PlayerAudio::new(self.live.world(), self.live.play().journal().events(), last, ears))
    }

    #[wasm_bindgen(unchecked_return_type = "T.BookRow[]")]
    pub fn lines(&self) -> JsValue {
        to_js(&lines::rows(self.dialogue()))
    }

    #[wasm_bindgen(js_name = unusedLineId)]
    pub fn unused_line_id(&self) -> String {
        lines::unused_id(self.dialogue())
    }

    #[wasm_bindgen(js_name = putLine)]
    pub fn put_line(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Line")] line: JsValue,
    ) -> Result<(), JsError> {
        self.edit(Edit::Line(LineEdit::Put(from_js(line)?)))
    }

    #[wasm_bindgen(js_name = deleteLine)]
    pub fn delete_line(&mut self, id: String) -> Result<(), JsError> {
        self.edit(Edit::Line(LineEdit::Delete(id)))
    }

    #[wasm_bindgen(js_name = restoreLine)]
    pub fn restore_line(&mut self, id: String) -> Result<(), JsError> {
        self.edit(Edit::Line(LineEdit::Restore(id)))
    }

    /// The changes to the lines, if there are any, as a scenario that the command line also reads.
    #[wasm_bindgen(js_name = linesFile)]
    pub fn lines_file(&self) -> Option<String> {
        lines::file(self.live.studio().content().scenario())
    }

    /// Takes the lines of a scenario, and nothing else of it. With no text, the shipped lines.
    #[wasm_bindgen(js_name = openLines)]
    pub fn open_lines(&mut self, name: &str, text: Option<String>) -> Result<(), JsError> {
        let loaded = text.map(|text| custodian_model::load(Source::new(name, &text), &NoFiles));
        let opened = loaded.transpose()?.map(|it| it.setup.scenario.dialogue);
        if opened.as_ref().is_some_and(Dialogue::is_empty) {
            return Err(refusal(format!("{name} has no `dialogue`, so it changes no lines.")));
        }
        self.edit(Edit::Lines(opened.unwrap_or_default()))
    }

    /// Whether a visit is on show with other lines than the designer's own.
    #[wasm_bindgen(js_name = hasOtherLines)]
    pub fn has_other_lines(&self) -> bool {
        *self.dialogue() != self.live.studio().own_content().scenario().dialogue
    }

    #[wasm_bindgen(js_name = useOwnLines)]
    pub fn use_own_lines(&mut self) -> Result<(), JsError> {
        self.live.change(Studio::use_own_lines).map_err(refusal)
    }
}

impl Sandbox {
    fn dialogue(&self) -> &Dialogue {
        &self.live.studio().content().scenario().dialogue
    }
}
