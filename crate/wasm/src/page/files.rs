//! Levels and scenarios as files: those dropped on the page, and those that it hands out.

use crate::js::refusal;
use crate::page::sandbox::Sandbox;
use custodian_model::{Files, Source};
use wasm_bindgen::prelude::*;

/// Files that were opened together, so that a scenario can find its level among them.
#[wasm_bindgen]
#[derive(Default)]
pub struct Dropped(Vec<Source>);

#[wasm_bindgen]
impl Dropped {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), JsError> {
        self.0.push(Source::decode(name, bytes).map_err(refusal)?);
        Ok(())
    }
}

impl Files for Dropped {
    /// A browser gives a file's folder only if the folder was dropped.
    fn read(&self, path: &str) -> Result<Source, String> {
        let name = without_folder(path);
        let exact = self.0.iter().find(|source| source.name == path);
        let found =
            exact.or_else(|| self.0.iter().find(|it| without_folder(&it.name) == name)).cloned();
        found.ok_or_else(|| format!("open `{name}` together with this file"))
    }
}

fn without_folder(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

#[wasm_bindgen]
impl Sandbox {
    /// Adds one of the files to the list of levels, opens it, and returns its warnings.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(
        &mut self,
        files: &Dropped,
        name: &str,
        is_level: bool,
    ) -> Result<Vec<String>, JsError> {
        let loaded = custodian_play::open(files.read(name).map_err(refusal)?, files)?;
        self.live.change(|studio| studio.add(loaded.setup, is_level)).map_err(refusal)?;
        Ok(loaded.warnings.into_iter().map(|warning| warning.message).collect())
    }

    #[wasm_bindgen(js_name = levelText)]
    pub fn level_text(&self) -> String {
        self.live.studio().content().level().to_text()
    }

    /// The document on show, with its level written in place.
    pub fn scenario(&self) -> String {
        self.live.studio().content().setup().inlined().to_text()
    }
}

/// No larger file is worth reading.
#[wasm_bindgen(js_name = largestFile)]
pub fn largest_file() -> usize {
    custodian_model::MAX_BYTES
}
