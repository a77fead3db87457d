//! One declaration, and nothing else, gives a key to serde, the reader, the schema and the editor.

use super::{Form, HasForm, Hint, Reader};
use crate::{Gait, schema};
use serde_json::{Value, json};

object! {
    /// A trap.
    pub struct Trap {
        /// What it is called,
        /// in two lines.
        #[key(most = 5)]
        pub id: String,
        #[serde(rename = "$by", default, skip_serializing_if = "Option::is_none")]
        #[key(hint = Hint::Shared, help = "Who set it")]
        pub owner: Option<String>,
        #[serde(default = "usual_delay")]
        pub delay: f64,
        #[serde(default)]
        pub gait: Gait,
        #[serde(default)]
        #[key(most = 2)]
        pub teeth: Vec<u32>,
        #[not_a_key]
        pub is_sprung: bool,
    }
}

fn usual_delay() -> f64 {
    2.5
}

fn read(mut json: Value) -> (Trap, Vec<String>) {
    let mut reader = Reader::read(&mut json, Trap::FORM);
    let trap = reader.typed(json);
    let messages = reader.found.iter().map(|(_, path, message)| format!("{path}: {message}"));
    (trap, messages.collect())
}

#[test]
fn the_reader_takes_a_declared_key_in_any_case_and_fills_in_the_rest() {
    let (trap, messages) = read(json!({ "ID": "pit", "$by": "her", "gait": "RUN" }));
    assert_eq!(messages, [""; 0]);
    let saved = json!({ "id": "pit", "$by": "her", "delay": 2.5, "gait": "run", "teeth": [] });
    assert_eq!(json!(trap), saved);
}

#[test]
fn the_reader_holds_a_declared_key_to_its_type_and_its_limit() {
    let (_, messages) = read(json!({ "dealy": 1, "teeth": [1, 2, 3], "is_sprung": true }));
    let expected = [
        "teeth: `teeth` has 3 entries, but may have 2",
        "dealy: unknown key `dealy`; did you mean `delay`?",
        "is_sprung: unknown key `is_sprung`, expected one of `id`, `$by`, `delay`, `gait`, `teeth`",
        "id: missing key `id`",
    ];
    assert_eq!(messages, expected);
    let (_, messages) = read(json!({ "id": "snares", "delay": true }));
    let expected =
        ["id: `id` has 6 characters, but may have 5", "delay: found true, expected a number"];
    assert_eq!(messages, expected);
}

#[test]
fn the_schema_has_a_declared_key_with_its_description_and_default() {
    let Form::Object(trap) = Trap::FORM else { panic!("a struct is an object") };
    let schema = schema::of_file(trap);
    assert_eq!(schema["description"], "A trap.");
    assert_eq!(schema["required"], json!(["id"]));
    assert_eq!(schema["additionalProperties"], false);
    let whole = json!({ "type": "integer", "format": "uint32", "minimum": 0 });
    let properties = json!({
        "id": { "type": "string", "description": "What it is called,\nin two lines." },
        "$by": { "type": ["string", "null"] },
        "delay": { "type": "number", "format": "double", "default": 2.5 },
        "gait": { "$ref": "#/$defs/Gait", "default": "walk" },
        "teeth": { "type": "array", "items": whole },
    });
    assert_eq!(schema["properties"], properties);
    assert_eq!(schema["$defs"]["Gait"]["enum"], json!(["crouch", "walk", "run"]));
}

#[test]
fn the_editor_is_given_the_doc_comment_unless_there_are_other_words() {
    let [id, owner, ..] = Trap::FORM.keys() else { panic!("a trap has five keys") };
    assert_eq!(id.help_text(), "What it is called, in two lines");
    assert_eq!(owner.help_text(), "Who set it");
    assert_eq!(owner.hint, Hint::Shared);
}
