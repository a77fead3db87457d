//! Values on their way to and from JavaScript.
//!
//! They cross as JSON, which takes one call however many fields they have. JSON has no infinity
//! and no NaN, so either arrives as `null`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
    /// It gives nothing for `undefined`, and throws for an object that holds itself.
    #[wasm_bindgen(js_namespace = JSON, catch)]
    fn stringify(value: &JsValue) -> Result<Option<String>, JsValue>;
}

/// Plain objects and nulls, which is what the generated types describe.
pub fn to_js(value: &impl Serialize) -> JsValue {
    parse(&serde_json::to_string(value).expect("the API's values are plain data"))
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsError> {
    Ok(serde_json::from_value(json_of(&value)?)?)
}

/// A step of its own, so that an error gives no line and column of a text that nobody wrote.
fn json_of(value: &JsValue) -> Result<serde_json::Value, JsError> {
    let text = stringify(value).map_err(|_| refusal("that value is not plain data"))?;
    Ok(serde_json::from_str(text.as_deref().unwrap_or("null"))?)
}

pub fn refusal(cause: impl ToString) -> JsError {
    JsError::new(&cause.to_string())
}
