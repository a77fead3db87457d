//! JSON Schemas, for editors that complete and check as one types.

use crate::{Level, Overrides, Param, Scenario, Unit};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};
use std::borrow::Cow;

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

impl JsonSchema for Overrides {
    fn schema_name() -> Cow<'static, str> {
        "Tuning".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let property = |param: &Param| {
            let info = param.info();
            let kind = if info.unit == Unit::Count { "integer" } else { "number" };
            let mut schema = match info.unit {
                Unit::Switch => json!({ "type": "boolean" }),
                _ => json!({ "type": kind, "minimum": info.min, "maximum": info.max }),
            };
            schema["default"] = json!(info.setting(info.default));
            schema["description"] = json!(info.help);
            (info.key.to_owned(), schema)
        };
        let properties: serde_json::Map<_, _> = Param::ALL.iter().map(property).collect();
        json_schema!({ "type": "object", "properties": properties, "additionalProperties": false })
    }
}
