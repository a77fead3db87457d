//! The events of a trace and what their fields hold, read from the trace's schema.

use serde_json::Value;
use std::sync::LazyLock;

/// The schema keyword that names the level's list from which an id comes.
pub const LEVEL_LIST: &str = "x-level-list";

/// It is written from the runtime's `trace/line.rs`, and a test keeps it current. Reading it
/// spares a game and the page a schema generator.
const SCHEMA: &str = include_str!("../../../../docs/schema/trace.json");

/// Every event, with `frame` and `end`.
pub static EVENTS: LazyLock<Vec<EventType>> = LazyLock::new(|| {
    let root: Value = serde_json::from_str(SCHEMA).expect("the trace's schema is JSON");
    let mut events = Vec::new();
    Reader { root: &root }.find_events(&root, &[], &mut events);
    events
});

pub struct EventType {
    pub name: String,
    pub fields: Vec<Field>,
}

#[derive(Clone)]
pub struct Field {
    pub key: String,
    pub holds: Holds,
}

/// What a field holds. A list, or a field that may be null, counts as what is in it.
#[derive(Clone)]
pub enum Holds {
    /// One of these names.
    Name(Vec<String>),
    /// An id from the level's list of this name.
    Id(String),
    /// Any string.
    Text,
    Point,
    /// A number, or `true` or `false`.
    Scalar,
    /// An object with these fields.
    Object(Vec<Field>),
    /// An object whose fields vary, such as an action.
    AnyObject,
}

struct Reader<'a> {
    root: &'a Value,
}

impl<'a> Reader<'a> {
    /// Descends through the schema's alternatives to those that name an `event`. `shared` holds the
    /// fields that were declared on the way.
    fn find_events(&self, schema: &'a Value, shared: &[Field], events: &mut Vec<EventType>) {
        let schema = self.resolve(schema);
        let fields = [shared, &self.fields(schema)].concat();
        if let Some(name) = schema["properties"]["event"]["const"].as_str() {
            events.push(EventType { name: name.to_owned(), fields });
        } else {
            for alternative in alternatives(schema) {
                self.find_events(alternative, &fields, events);
            }
        }
    }

    fn fields(&self, schema: &'a Value) -> Vec<Field> {
        let properties = schema["properties"].as_object().into_iter().flatten();
        properties
            .map(|(key, field)| Field { key: key.clone(), holds: self.holds(field) })
            .collect()
    }

    fn holds(&self, schema: &'a Value) -> Holds {
        if definition_name(schema) == Some("Point") {
            return Holds::Point;
        }
        if definition_name(schema).is_some() {
            return self.holds(self.resolve(schema));
        }
        if let Some(items) = schema.get("items") {
            return self.holds(items);
        }
        if let Some(list) = schema[LEVEL_LIST].as_str() {
            return Holds::Id(list.to_owned());
        }
        if schema.get("properties").is_some() {
            return Holds::Object(self.fields(schema));
        }
        let names = names(schema);
        if !names.is_empty() {
            return Holds::Name(names);
        }
        let not_null: Vec<_> = alternatives(schema).filter(|it| it["type"] != "null").collect();
        match not_null[..] {
            [only] => self.holds(only),
            [first, ..] if first["type"] == "object" => Holds::AnyObject,
            _ if schema["type"] == "object" => Holds::AnyObject,
            _ if schema["type"] == "string" => Holds::Text,
            _ => Holds::Scalar,
        }
    }

    /// The definition that a schema refers to, or else the schema itself.
    fn resolve(&self, schema: &'a Value) -> &'a Value {
        definition_name(schema).map_or(schema, |name| &self.root["$defs"][name])
    }
}

fn definition_name(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix("#/$defs/")
}

fn alternatives(schema: &Value) -> impl Iterator<Item = &Value> {
    ["oneOf", "anyOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten()
}

/// The strings that a schema lists as its only values, in itself or in its alternatives.
fn names(schema: &Value) -> Vec<String> {
    let listed = schema["enum"].as_array().into_iter().flatten().chain(schema.get("const"));
    let own = listed.filter_map(Value::as_str).map(str::to_owned);
    own.chain(alternatives(schema).flat_map(names)).collect()
}
