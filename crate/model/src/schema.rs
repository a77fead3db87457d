//! JSON Schemas, for editors that complete and check as one types. They are written from the
//! same [forms](crate::form) that the reader follows.

use crate::form::{Form, HasForm, Key, LEVEL, Object};
use crate::words::{Words, prose};
use crate::{Action, BotKind, Driver, Param, Scenario, Unit};
use serde_json::{Map, Value, json};

/// The schema of a level file.
pub fn level() -> Value {
    let Form::Object(level) = LEVEL else { unreachable!("a level is an object") };
    of_file(level)
}

/// The schema of a scenario file.
pub fn scenario() -> Value {
    let Form::Object(scenario) = Scenario::FORM else { unreachable!("a scenario is an object") };
    of_file(scenario)
}

/// The schema of a file that holds this object.
pub(crate) fn of_file(object: &Object) -> Value {
    let mut writer = Writer::default();
    let mut schema = writer.object(object.keys, object.doc);
    schema["title"] = object.title.into();
    schema["$schema"] = "https://json-schema.org/draft/2020-12/schema".into();
    schema["$defs"] = writer.definitions.into();
    schema
}

/// For the schema of the trace, which holds the actions of a script.
#[cfg(feature = "schema")]
impl schemars::JsonSchema for Action {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Action".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let mut writer = Writer { writes_in_place: true, ..Writer::default() };
        writer.form(Action::FORM).try_into().expect("the schema is an object")
    }
}

#[derive(Default)]
struct Writer {
    /// It makes no definitions, so that what it writes can stand inside another's schema.
    writes_in_place: bool,
    /// Each schema that has a title, in order of first mention.
    definitions: Map<String, Value>,
}

impl Writer {
    fn form(&mut self, form: Form) -> Value {
        match form {
            Form::Text(_) | Form::Format(_) | Form::Controls => json!({ "type": "string" }),
            Form::Number => json!({ "type": "number", "format": "double" }),
            Form::Whole(most) => {
                let format = if most > u32::MAX.into() { "uint64" } else { "uint32" };
                json!({ "type": "integer", "format": format, "minimum": 0 })
            }
            Form::Version => self.form(u32::FORM),
            Form::Switch => json!({ "type": "boolean" }),
            Form::Word(words) => self.words(words),
            Form::Point => {
                let number = self.form(Form::Number);
                json!({ "type": "array", "items": number, "minItems": 2, "maxItems": 2 })
            }
            Form::Pair(forms, _) => {
                let items = forms.map(|form| self.form(form));
                json!({ "type": "array", "prefixItems": items, "minItems": 2, "maxItems": 2 })
            }
            Form::List(item, _) => json!({ "type": "array", "items": self.form(*item) }),
            Form::ById(item) => {
                json!({ "type": "object", "additionalProperties": self.form(*item) })
            }
            Form::Pattern => json!({ "type": "object", "additionalProperties": true }),
            Form::Object(object) => {
                self.reference(object.title, &|writer| writer.object(object.keys, object.doc))
            }
            Form::Action(beside) => self.reference(beside.title, &|writer| writer.action(beside)),
            Form::Bot => self.reference(BotKind::WORDS.title, &|_| bot()),
            Form::Driver => self.reference("Driver", &Self::driver),
            Form::Tuning => self.reference("Tuning", &|_| tuning()),
            Form::LevelOrName => self.reference("LevelRef", &Self::level_or_name),
        }
    }

    /// A reference to the definition with this title, which is written at its first mention.
    fn reference(&mut self, title: &str, write: &dyn Fn(&mut Self) -> Value) -> Value {
        if self.writes_in_place {
            return write(self);
        }
        if !self.definitions.contains_key(title) {
            // It takes its place ahead of the definitions that it mentions.
            self.definitions.insert(title.into(), Value::Null);
            self.definitions[title] = write(self);
        }
        json!({ "$ref": format!("#/$defs/{title}") })
    }

    fn words(&mut self, words: &Words) -> Value {
        self.reference(words.title, &|_| words.schema())
    }

    fn object(&mut self, keys: &[Key], doc: &str) -> Value {
        let mut schema = json!({ "type": "object", "additionalProperties": false });
        for key in keys {
            schema["properties"][key.name] = self.key(key);
        }
        let required: Vec<&str> =
            keys.iter().filter(|key| key.is_required()).map(|key| key.name).collect();
        if !required.is_empty() {
            schema["required"] = required.into();
        }
        described(schema, doc)
    }

    fn key(&mut self, key: &Key) -> Value {
        let mut schema = self.form(key.form);
        if key.is_nullable {
            match schema.get_mut("type") {
                Some(kind) => *kind = json!([kind, "null"]),
                None => schema = json!({ "anyOf": [schema, { "type": "null" }] }),
            }
        }
        let mut schema = described(schema, key.doc);
        let default = key.default_value();
        // That a list or a text starts empty goes without saying.
        if default.is_number() || default.is_boolean() || default.as_str() > Some("") {
            schema["default"] = default;
        }
        schema
    }

    /// One choice for each action, with the keys that stand beside it.
    fn action(&mut self, beside: &Object) -> Value {
        let mut choices = Vec::new();
        for action in Action::KINDS {
            let plain_do = Action::DO.form(String::FORM);
            let keys = [beside.keys, &[plain_do], action.keys].concat();
            let mut choice = self.object(&keys, action.doc);
            choice["properties"][Action::DO.name]["const"] = action.title.into();
            // The published schema lets a step have other keys. The reader checks them.
            choice["additionalProperties"] = (!beside.keys.is_empty()).into();
            choices.push(choice);
        }
        described(json!({ "oneOf": choices }), beside.doc)
    }

    fn driver(&mut self) -> Value {
        let choices = [Driver::OTHER_THAN_BOTS.schema(), self.form(Form::Bot)];
        json!({ "anyOf": choices, "description": "Who moves the player." })
    }

    fn level_or_name(&mut self) -> Value {
        let about = "A shipped level, such as `hospital` or `hospital@1`, \
            or a path relative to this file.";
        json!({ "anyOf": [{ "type": "string", "description": about }, self.form(LEVEL)] })
    }
}

fn described(mut schema: Value, doc: &str) -> Value {
    if !doc.is_empty() {
        schema["description"] = prose(doc).into();
    }
    schema
}

fn bot() -> Value {
    let saved =
        json!({ "type": "string", "description": "The name of one of the scenario's `bots`." });
    json!({ "anyOf": [BotKind::WORDS.schema(), saved] })
}

fn tuning() -> Value {
    let mut properties = Map::new();
    for param in Param::ALL {
        let info = param.info();
        let mut schema = match info.unit {
            Unit::Switch => json!({ "type": "boolean" }),
            Unit::Count => json!({ "type": "integer", "minimum": info.min, "maximum": info.max }),
            _ => json!({ "type": "number", "minimum": info.min, "maximum": info.max }),
        };
        schema["default"] = json!(info.setting(info.default));
        schema["description"] = info.help.into();
        properties.insert(info.key.into(), schema);
    }
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}
