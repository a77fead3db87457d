//! What the npm package calls. Values cross as JSON, and a refusal is a list of problems as JSON.

mod opening;
mod stepping;
mod values;

use crate::Declarations;
use custodian_model::{Action, Param, Problem, Problems};
use custodian_play::explain::trace::{Frame, TraceEvent};
use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TypeVisitor;
use wasm_bindgen::prelude::*;

/// The text of the package's `types.d.ts`.
pub fn package_types() -> String {
    let mut found = Declarations::default();
    found.visit::<Action>();
    found.visit::<TraceEvent>();
    found.visit::<Frame>();
    values::declare(&mut found);
    let setting = |param: &Param| {
        let info = param.info();
        let kind = if info.unit == custodian_model::Unit::Switch { "boolean" } else { "number" };
        let [min, max] = [info.min, info.max].map(|it| info.unit.show(it));
        format!("  /** {} From {min} to {max}. */\n  \"{}\"?: {kind};\n", info.help, info.key)
    };
    let settings: String = Param::ALL.iter().map(setting).collect();
    let tuning = format!("/** Values by parameter. */\nexport type Tuning = {{\n{settings}}};\n");
    found.text() + &tuning
}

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
    write(&Param::ALL.iter().map(|param| values::Parameter::of(param.info())).collect::<Vec<_>>())
}
