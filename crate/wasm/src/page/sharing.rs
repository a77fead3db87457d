//! Links to a moment, and the other things that can be visited.

use crate::js::{from_js, refusal, to_js};
use crate::page::sandbox::Sandbox;
use custodian_document::{Studio, VisitKind};
use custodian_model::{
    FirstPerson, Framing, MAX_NOTE_LENGTH, MachineId, MarkerId, NoFiles, Source, StoreyId,
    Viewpoint, link,
};
use custodian_runtime::inspect::EventId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

/// What the designer is looking at. The page counts machines and markers; a link names them.
#[derive(Serialize, Deserialize, TS)]
pub struct Selection {
    /// `None` if a link names no machine.
    machine: Option<MachineId>,
    marker: Option<MarkerId>,
    why: Option<EventId>,
    /// `None` in a level of one storey.
    storey: Option<usize>,
    camera: Option<Framing>,
    first_person: Option<FirstPerson>,
}

#[wasm_bindgen]
impl Sandbox {
    /// A link to this moment. Unless `whole`, it leaves out what was played after it.
    pub fn link(
        &self,
        base: &str,
        #[wasm_bindgen(unchecked_param_type = "T.Selection")] selection: JsValue,
        whole: bool,
    ) -> Result<String, JsError> {
        Ok(link::encode(&self.live.studio().shared(self.viewpoint(selection)?, whole), base))
    }

    /// What a link to this moment holds, as the text of a file.
    #[wasm_bindgen(js_name = scenarioFile)]
    pub fn scenario_file(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Selection")] selection: JsValue,
        whole: bool,
    ) -> Result<String, JsError> {
        Ok(self.live.studio().shared(self.viewpoint(selection)?, whole).saved_text())
    }

    /// A link to the document on show. It holds no input that could crash again.
    #[wasm_bindgen(js_name = linkToStart)]
    pub fn link_to_start(&self, base: &str) -> String {
        link::encode(&self.live.studio().content().setup(), base)
    }

    /// Puts a link on show, and returns its warnings.
    #[wasm_bindgen(js_name = visitLink)]
    pub fn visit_link(&mut self, text: &str) -> Result<Vec<String>, JsError> {
        let loaded = custodian_play::open(link::decode(text)?, &NoFiles)?;
        self.live.change(|studio| studio.visit(VisitKind::Link, loaded.setup)).map_err(refusal)?;
        Ok(loaded.warnings.into_iter().map(|warning| warning.message).collect())
    }

    /// Puts the text of a scenario on show.
    pub fn visit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.VisitKind")] kind: JsValue,
        scenario: &str,
    ) -> Result<(), JsError> {
        let kind = from_js(kind)?;
        let setup = custodian_model::load(Source::new("scenario", scenario), &NoFiles)?.setup;
        self.live.change(|studio| studio.visit(kind, setup)).map_err(refusal)
    }

    #[wasm_bindgen(js_name = leaveVisit)]
    pub fn leave_visit(&mut self) {
        self.live.change(Studio::leave_visit);
    }

    /// Goes back to a moment that this tab shared of its own document.
    #[wasm_bindgen(js_name = resumeMoment)]
    pub fn resume_moment(&mut self, link: &str) -> Result<(), JsError> {
        self.live.change(|studio| studio.resume_moment(link)).map_err(refusal)
    }

    /// What the link that this came from was looking at, if it was to a moment.
    #[wasm_bindgen(js_name = openedAt, unchecked_return_type = "T.Selection | null")]
    pub fn opened_at(&self) -> JsValue {
        let level = &self.live.play().setup().level;
        to_js(&self.live.studio().viewpoint().map(|view| {
            let machine = level
                .machines
                .iter()
                .position(|it| Some(&it.id) == view.machine.as_ref())
                .map(MachineId::new);
            let marker = level.markers.iter().position(|it| Some(&it.id) == view.marker.as_ref());
            Selection {
                machine,
                marker: marker.map(MarkerId::new),
                why: view.why,
                storey: view
                    .storey
                    .as_deref()
                    .and_then(|id| level.storey_id(id))
                    .map(StoreyId::index),
                camera: view.camera,
                first_person: view.first_person,
            }
        }))
    }
}

impl Sandbox {
    pub(crate) fn viewpoint(&self, selection: JsValue) -> Result<Viewpoint, JsError> {
        let Selection { machine, marker, why, storey, camera, first_person } = from_js(selection)?;
        let level = &self.live.play().setup().level;
        let machine = machine.and_then(|id| level.machines.get(id.index())).map(|it| it.id.clone());
        let marker = marker.and_then(|id| level.markers.get(id.index())).map(|it| it.id.clone());
        let storey = storey.and_then(|index| level.storeys.get(index)).map(|it| it.id.clone());
        Ok(Viewpoint { machine, marker, why, storey, camera, first_person, ..Viewpoint::default() })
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
