//! JSON Schemas, for editors that complete and check as one types.

use crate::{Level, Scenario};
use serde_json::Value;

pub fn level() -> Value {
    schemars::schema_for!(Level).to_value()
}

pub fn scenario() -> Value {
    let mut schema = schemars::schema_for!(Scenario).to_value();
    // Each action refuses unknown keys, so each must be told of the `t` that stands beside it.
    let step = &mut schema["$defs"]["Step"];
    let time = step["properties"]["t"].clone();
    for action in step["oneOf"].as_array_mut().into_iter().flatten() {
        action["properties"]["t"] = time.clone();
    }
    schema
}
