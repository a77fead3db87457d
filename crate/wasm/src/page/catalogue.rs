//! What is built in, and the same for every run.

use crate::js::to_js;
use custodian_model::{Disposition, Param, shipped};
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

#[derive(Serialize, TS)]
pub struct LevelEntry {
    name: &'static str,
    title: &'static str,
}

#[wasm_bindgen(unchecked_return_type = "T.ParamInfo[]")]
pub fn parameters() -> JsValue {
    to_js(&Param::ALL.iter().map(|param| param.info()).collect::<Vec<_>>())
}

#[wasm_bindgen(unchecked_return_type = "T.Preset[]")]
pub fn presets() -> JsValue {
    to_js(&shipped::presets())
}

#[wasm_bindgen(unchecked_return_type = "T.Disposition[]")]
pub fn dispositions() -> JsValue {
    to_js(&Disposition::ALL)
}

/// What a designer reads for a disposition, such as "by the book".
#[wasm_bindgen(js_name = dispositionLabel)]
pub fn disposition_label(name: &str) -> String {
    let found = Disposition::ALL.iter().find(|it| it.name() == name);
    found.map_or(name, |it| it.label()).into()
}

/// Each level once, however many revisions it has.
#[wasm_bindgen(unchecked_return_type = "T.LevelEntry[]")]
pub fn levels() -> JsValue {
    let entry = |level: &shipped::ShippedLevel| LevelEntry { name: level.name, title: level.title };
    let mut entries: Vec<_> = shipped::LEVELS.iter().map(entry).collect();
    entries.dedup_by_key(|entry| entry.name);
    to_js(&entries)
}

/// A parameter's value in words, such as "7.5 m".
#[wasm_bindgen(js_name = withUnit)]
pub fn with_unit(key: &str, value: f64) -> Result<String, JsError> {
    Ok(Param::find(key).map_err(|cause| JsError::new(&cause))?.info().unit.show(value))
}
