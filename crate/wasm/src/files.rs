//! Levels and scenarios as files: those dropped on the page, and those that it hands out.

use crate::sandbox::Sandbox;
use custodian_bridge::refusal;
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

    pub fn open(&self, name: &str) -> Result<Sandbox, JsError> {
        Sandbox::open_beside(self.read(name).map_err(refusal)?, self)
    }
}

impl Files for Dropped {
    /// A browser gives names without their folders.
    fn read(&self, path: &str) -> Result<Source, String> {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let found = self.0.iter().find(|source| source.name == name).cloned();
        found.ok_or_else(|| format!("open `{name}` together with this file"))
    }
}

#[wasm_bindgen]
impl Sandbox {
    #[wasm_bindgen(js_name = levelText)]
    pub fn level_text(&self) -> String {
        self.live.play().setup().level.to_text()
    }
}

/// No larger file is worth reading.
#[wasm_bindgen(js_name = largestFile)]
pub fn largest_file() -> usize {
    custodian_model::MAX_BYTES
}
