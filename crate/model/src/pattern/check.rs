//! A pattern that could never match would make its expectation or its beat meaningless, so it is refused.

use super::{EVENTS, Field, Holds};
use crate::{Findings, Level, Pattern, suggest};
use serde_json::Value;

/// Adds an error, at or under `path`, for each event, field or value that no line could have.
pub fn check(path: &str, pattern: &Pattern, level: &Level, found: &mut Findings) {
    let name = super::event_of(pattern);
    let Some(event) = EVENTS.iter().find(|event| event.name == name) else {
        let hint = suggest(name, EVENTS.iter().map(|event| event.name.as_str()));
        let message = format!("a pattern needs a known `event`, not `{name}`{hint}");
        found.error(format!("{path}/event"), message);
        return;
    };
    Checker { event: name, level, found }.object(path, pattern, &event.fields);
}

struct Checker<'a> {
    event: &'a str,
    level: &'a Level,
    found: &'a mut Findings,
}

impl Checker<'_> {
    fn object(&mut self, path: &str, pattern: &Pattern, fields: &[Field]) {
        for (key, wanted) in pattern {
            let path = format!("{path}/{key}");
            if let Some(field) = fields.iter().find(|field| field.key == *key) {
                self.value(&path, field, wanted);
            } else {
                let hint = suggest(key, fields.iter().map(|field| field.key.as_str()));
                self.found.error(path, format!("`{}` has no field `{key}` here{hint}", self.event));
            }
        }
    }

    fn value(&mut self, path: &str, field: &Field, wanted: &Value) {
        if self.found.is_full() {
            return;
        }
        match (wanted, &field.holds) {
            (Value::Null, _) => {}
            (Value::Array(items), _) => {
                for (i, item) in items.iter().enumerate() {
                    self.value(&format!("{path}/{i}"), field, item);
                }
            }
            (Value::Object(rule), _) if rule.contains_key("any") => self.any(path, field, rule),
            (Value::String(name), _) => self.name(path, field, name),
            (_, Holds::Name(_) | Holds::Id(_) | Holds::Text) => {
                self.found.error(path, format!("`{}` is a name, in quotes", field.key));
            }
            (Value::Object(inner), Holds::Object(fields)) => self.object(path, inner, fields),
            (Value::Object(rule), Holds::Point) => self.rule(path, rule, ["near", "within"]),
            (Value::Object(rule), Holds::Scalar) => self.rule(path, rule, ["min", "max"]),
            (Value::Object(_), Holds::AnyObject) | (Value::Number(_) | Value::Bool(_), _) => {}
        }
    }

    /// Checks `{ "any": [A, B] }`.
    fn any(&mut self, path: &str, field: &Field, rule: &Pattern) {
        let options = &rule["any"];
        if rule.len() == 1 && options.get(0).is_some() {
            self.value(&format!("{path}/any"), field, options);
        } else {
            self.found.error(path, "`any` takes a list of options, and stands alone");
        }
    }

    /// Checks a rule whose keys take numbers, such as `{ "min": 1, "max": 2 }`.
    fn rule(&mut self, path: &str, rule: &Pattern, keys: [&str; 2]) {
        let fields = keys.map(|key| Field { key: key.into(), holds: Holds::Scalar });
        self.object(path, rule, &fields);
    }

    fn name(&mut self, path: &str, field: &Field, name: &str) {
        let known = match &field.holds {
            Holds::Text => return,
            Holds::Name(names) => names.iter().map(String::as_str).collect(),
            Holds::Id(list) => ids_in(self.level, list),
            Holds::Point | Holds::Scalar | Holds::Object(_) | Holds::AnyObject => Vec::new(),
        };
        if !known.contains(&name) {
            let hint = suggest(name, known);
            self.found.error(path, format!("`{}` is never `{name}`{hint}", field.key));
        }
    }
}

/// The ids in one of the lists that [`LEVEL_LIST`](super::LEVEL_LIST) can name.
pub fn ids_in<'a>(level: &'a Level, list: &str) -> Vec<&'a str> {
    match list {
        "machines" => level.machines.iter().map(|it| it.id.as_str()).collect(),
        "markers" => level.markers.iter().map(|it| it.id.as_str()).collect(),
        "wake_points" => level.wake_points.iter().map(|it| it.id.as_str()).collect(),
        "openings" => level.openings.iter().map(|it| it.id.as_str()).collect(),
        "items" => level.items.iter().map(|it| it.id.as_str()).collect(),
        "lockers" => level.lockers.iter().map(|it| it.id.as_str()).collect(),
        "exits" => level.exits.iter().map(|it| it.id.as_str()).collect(),
        "props" => level.props.iter().map(|it| it.id.as_str()).collect(),
        "rooms" => level.rooms.iter().map(|it| it.id.as_str()).collect(),
        "beats" => level.beats.iter().map(|it| it.id.as_str()).collect(),
        "objectives" => level.objectives.iter().map(|it| it.id.as_str()).collect(),
        "storeys" => level.storeys.iter().map(|it| it.id.as_str()).collect(),
        "connectors" => level.connectors.iter().map(|it| it.id.as_str()).collect(),
        "zones" => level.zones(),
        _ => unreachable!("the trace's schema names a list, `{list}`, that is missing here"),
    }
}
