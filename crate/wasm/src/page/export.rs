//! "Export tuning".

use crate::js::{refusal, to_js};
use crate::page::sandbox::Sandbox;
use custodian_export::Part;
use custodian_model::tuning_file::Tuned;
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

#[derive(Serialize, TS)]
pub struct ExportedFile {
    name: &'static str,
    about: &'static str,
    for_unreal: bool,
    /// Why a game could not use it, if it could not.
    warning: Option<String>,
    text: String,
}

#[wasm_bindgen]
impl Sandbox {
    /// The files for the document on show.
    #[wasm_bindgen(js_name = exportTuning, unchecked_return_type = "T.ExportedFile[]")]
    pub fn export_tuning(&self) -> Result<JsValue, JsError> {
        let setup = self.live.studio().content().setup();
        let shared = setup.scenario.shared_tuning();
        let tuned =
            Tuned { level: &setup.level, shared: &shared, machines: &setup.scenario.machines };
        let mut files = Vec::new();
        for part in Part::ALL.into_iter().filter(|part| part.suits(&setup.level)) {
            files.push(ExportedFile {
                name: part.file_name(),
                about: part.about(),
                for_unreal: part != Part::Json,
                warning: part.warning(&setup.level),
                text: part.write(tuned).map_err(refusal)?,
            });
        }
        Ok(to_js(&files))
    }
}
