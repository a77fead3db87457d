//! Writes JSON as people do: each item of a list on one line, so that files diff well.

use crate::{Level, Scenario};
use serde_json::Value;

impl Scenario {
    pub fn to_text(&self) -> String {
        outer(&serde_json::to_value(self).expect("a scenario is plain data"), "")
    }
}

impl Level {
    pub fn to_text(&self) -> String {
        outer(&serde_json::to_value(self).expect("a level is plain data"), "")
    }
}

fn outer(value: &Value, indent: &str) -> String {
    let inner = format!("{indent}  ");
    let (open, lines, close): (_, Vec<_>, _) = match value {
        Value::Object(fields) if !fields.is_empty() => {
            let line = |(key, value): (&String, &Value)| {
                format!("{inner}{}: {}", Value::from(key.as_str()), outer(value, &inner))
            };
            ('{', fields.iter().map(line).collect(), '}')
        }
        Value::Array(items) if items.iter().any(Value::is_object) => {
            ('[', items.iter().map(|item| format!("{inner}{}", one_line(item))).collect(), ']')
        }
        _ => return one_line(value),
    };
    format!("{open}\n{}\n{indent}{close}", lines.join(",\n"))
}

fn one_line(value: &Value) -> String {
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let field = |(key, value): (&String, &Value)| {
                format!("{}: {}", Value::from(key.as_str()), one_line(value))
            };
            format!("{{ {} }}", fields.iter().map(field).collect::<Vec<_>>().join(", "))
        }
        Value::Array(items) => {
            format!("[{}]", items.iter().map(one_line).collect::<Vec<_>>().join(", "))
        }
        // Rust writes a whole float without ".0".
        Value::Number(number) if number.is_f64() => number.as_f64().unwrap_or_default().to_string(),
        _ => value.to_string(),
    }
}
