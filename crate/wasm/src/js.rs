//! Values on their way to and from JavaScript.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

#[cfg(feature = "page")]
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r##"import type * as T from "#types";"##;

/// Plain objects and nulls, which is what the generated types describe.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("the API's values are plain data")
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsError> {
    serde_wasm_bindgen::from_value(value).map_err(|error| JsError::new(&error.to_string()))
}

#[cfg(feature = "page")]
pub fn refusal(cause: impl ToString) -> JsError {
    JsError::new(&cause.to_string())
}
