//! Links to a moment, and their note.

use crate::sandbox::Sandbox;
use custodian_bridge::{from_js, to_js};
use custodian_model::{Framing, MAX_NOTE_LENGTH, Setup, Viewpoint, link};
use custodian_sim::EventId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

/// What the designer is looking at. The page counts machines and markers; a link names them.
#[derive(Serialize, Deserialize, TS)]
pub struct Selection {
    machine: usize,
    marker: Option<usize>,
    why: Option<EventId>,
    camera: Option<Framing>,
}

#[wasm_bindgen]
impl Sandbox {
    /// A link to this moment.
    pub fn link(
        &self,
        base: &str,
        #[wasm_bindgen(unchecked_param_type = "T.Selection")] selection: JsValue,
    ) -> Result<String, JsError> {
        Ok(link::encode(&self.shared(selection)?, base))
    }

    /// What a link to this moment holds, as the text of a file.
    #[wasm_bindgen(js_name = scenarioFile)]
    pub fn scenario_file(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Selection")] selection: JsValue,
    ) -> Result<String, JsError> {
        Ok(self.shared(selection)?.saved_text())
    }

    /// A link to the start, with the tuning on show. It holds no input that could crash again.
    #[wasm_bindgen(js_name = linkToStart)]
    pub fn link_to_start(&self, base: &str) -> String {
        link::encode(&self.live.session().afresh(), base)
    }

    /// What the link that this came from was looking at, if it was to a moment.
    #[wasm_bindgen(js_name = openedAt, unchecked_return_type = "T.Selection | null")]
    pub fn opened_at(&self) -> JsValue {
        let level = &self.live.play().setup().level;
        to_js(&self.opened_at.as_ref().map(|view| {
            let machine =
                level.machines.iter().position(|it| Some(&it.id) == view.machine.as_ref());
            let marker = level.markers.iter().position(|it| Some(&it.id) == view.marker.as_ref());
            Selection { machine: machine.unwrap_or(0), marker, why: view.why, camera: view.camera }
        }))
    }

    pub fn note(&self) -> String {
        self.live.session().note.clone()
    }

    #[wasm_bindgen(js_name = setNote)]
    pub fn set_note(&mut self, note: &str) {
        self.live.change(|session| session.note = note.chars().take(MAX_NOTE_LENGTH).collect());
    }
}

impl Sandbox {
    fn shared(&self, selection: JsValue) -> Result<Setup, JsError> {
        let Selection { machine, marker, why, camera } = from_js(selection)?;
        let level = &self.live.play().setup().level;
        let machine = level.machines.get(machine).map(|it| it.id.clone());
        let marker = marker.and_then(|index| level.markers.get(index)).map(|it| it.id.clone());
        let view = Viewpoint { machine, marker, why, camera, ..Viewpoint::default() };
        Ok(self.live.session().shared(view))
    }
}

/// The most characters that a chat message holds.
#[wasm_bindgen(js_name = chatLength)]
pub fn chat_length() -> usize {
    link::CHAT_LENGTH
}

#[wasm_bindgen(js_name = longestNote)]
pub fn longest_note() -> usize {
    MAX_NOTE_LENGTH
}
