//! What the npm package calls. Values cross as JSON, and a refusal is a list of problems as JSON.

mod opening;
mod stepping;
#[cfg(not(target_arch = "wasm32"))]
mod typescript;
mod values;

#[cfg(not(target_arch = "wasm32"))]
pub use typescript::package_types;

use custodian_model::{Param, Problem, Problems};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

struct Refusal(Vec<Problem>);

impl Refusal {
    /// `what` names the argument that is at fault.
    fn of(what: &str, message: impl ToString) -> Self {
        Problem::whole(what, message).into()
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl From<Problems> for Refusal {
    fn from(problems: Problems) -> Self {
        Self(problems.0)
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        write(&values::problems(&refusal.0)).into()
    }
}

/// By way of a `Value`, so that an error gives no line and column of a text that nobody wrote.
fn read<T: DeserializeOwned>(what: &str, json: &str) -> Result<T, Refusal> {
    serde_json::from_str(json)
        .and_then(serde_json::from_value)
        .map_err(|error| Refusal::of(what, error))
}

fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the API's values are plain data")
}

#[wasm_bindgen(js_name = headlessParameters)]
pub fn parameters() -> String {
    write(&Param::ALL.iter().copied().map(values::Parameter::of).collect::<Vec<_>>())
}
