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
}

#[wasm_bindgen]
impl Sandbox {
    /// The files for the document on show.
    #[wasm_bindgen(js_name = exportTuning, unchecked_return_type = "T.ExportedFile[]")]
    pub fn export_tuning(&self) -> JsValue {
        let setup = self.live.studio().content().setup();
        let mut files = Vec::new();
        for part in Part::ALL.into_iter().filter(|part| part.suits(&setup.level)) {
            files.push(ExportedFile {
                name: part.file_name(),
                about: part.about(),
                for_unreal: !matches!(part, Part::Json | Part::Glb),
                warning: part.warning(&setup.level),
            });
        }
        to_js(&files)
    }

    /// What one of those files holds.
    #[wasm_bindgen(js_name = exportFile)]
    pub fn export_file(&self, name: &str) -> Result<Vec<u8>, JsError> {
        let part = Part::ALL.into_iter().find(|part| part.file_name() == name);
        let part = part.ok_or_else(|| refusal("no such file is exported"))?;
        let setup = self.live.studio().content().setup();
        let shared = setup.scenario.shared_tuning();
        let tuned =
            Tuned { level: &setup.level, shared: &shared, machines: &setup.scenario.machines };
        part.write(tuned).map_err(refusal)
    }
}
