//! Patterns for lines of the trace, which expectations, beats and objectives all use.

mod check;
mod events;

pub use check::{check, ids_in};
pub use events::{EVENTS, EventType, Field, Holds, LEVEL_LIST};

use crate::Pattern;
use serde_json::Value;

/// How near a point must be when a pattern gives `near` and no `within`, in metres.
pub const NEAR: f64 = 0.5;

/// The event that a pattern is for. It is empty if the pattern names none.
pub fn event_of(pattern: &Pattern) -> &str {
    pattern.get("event").and_then(Value::as_str).unwrap_or_default()
}

/// Whether a pattern lets a field have this name. One that leaves the field out does.
pub fn allows(pattern: &Pattern, field: &str, name: &str) -> bool {
    pattern.get(field).is_none_or(|wanted| value_matches(&name.into(), wanted))
}

/// Whether a line of the trace, or an object in one, has all that the pattern asks for. A field
/// that the line leaves out is null, so `"who": null` is a door that the player worked.
pub fn matches(value: &Value, pattern: &Pattern) -> bool {
    pattern.iter().all(|(key, wanted)| value_matches(&value[key], wanted))
}

/// Takes out of a pattern the nearest option of an `any` that holds the value at this JSON pointer.
/// Returns false, and changes nothing, if no other option would be left.
pub fn drop_option(pattern: &mut Value, mut path: &str) -> bool {
    while let Some((parent, last)) = path.rsplit_once('/') {
        if parent.ends_with("/any")
            && let Some(Value::Array(options)) = pattern.pointer_mut(parent)
            && options.len() > 1
            && let Ok(index) = last.parse()
        {
            options.remove(index);
            return true;
        }
        path = parent;
    }
    false
}

fn value_matches(value: &Value, pattern: &Value) -> bool {
    match (value, pattern) {
        (_, Value::Object(rule)) if rule.contains_key("any") => rule["any"]
            .as_array()
            .is_some_and(|options| options.iter().any(|option| value_matches(value, option))),
        (Value::Object(_), Value::Object(fields)) => matches(value, fields),
        (Value::Number(number), Value::Object(_)) => {
            let number = number.as_f64();
            let min = pattern["min"].as_f64().or(number);
            let max = pattern["max"].as_f64().or(number);
            min <= number && number <= max
        }
        (Value::Array(_), Value::Object(_)) => {
            let within = pattern["within"].as_f64().unwrap_or(NEAR);
            as_point(value)
                .zip(as_point(&pattern["near"]))
                .is_some_and(|(a, b)| a.distance(b) <= within)
        }
        (Value::Array(_), Value::Array(_)) if as_point(pattern).is_some() => {
            as_point(value) == as_point(pattern)
        }
        (Value::Array(items), Value::Array(wanted)) if !wanted.is_empty() => {
            wanted.iter().all(|pattern| items.iter().any(|item| value_matches(item, pattern)))
        }
        (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
        _ => value == pattern,
    }
}

fn as_point(value: &Value) -> Option<glam::DVec2> {
    let [x, y] = value.as_array()?.as_slice() else { return None };
    Some(glam::DVec2::new(x.as_f64()?, y.as_f64()?))
}
