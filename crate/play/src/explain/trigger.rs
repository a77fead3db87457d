//! What a beat waits for, in words that can follow "waiting for".

use crate::explain::words;
use custodian_model::{Level, Pattern, pattern};
use custodian_runtime::inspect::{Stage, point};
use serde_json::Value;

/// An event, the field that names what it is about, and the words before that name.
const USUAL: [(&str, &str, &str); 10] = [
    ("stole", "item", "the player to take"),
    ("entered", "room", "the player to enter"),
    ("used", "prop", "the player to use"),
    ("hid", "locker", "the player to hide in"),
    ("key_used", "door", "the player to unlock"),
    ("escaped", "exit", "the player to leave by"),
    ("dropped", "item", "the player to drop"),
    ("discovered", "marker", "a machine to be discovered at"),
    ("capture_started", "who", "a capture by"),
    ("relocated", "who", "a relocation by"),
];

/// Such as "the player to take the keycard". A pattern with no words of its own is spelt out.
pub fn awaited(trigger: &Pattern, stage: &Stage) -> String {
    let event = pattern::event_of(trigger);
    let fields: Vec<_> = trigger.iter().filter(|(key, _)| *key != "event").collect();
    let usual = match fields[..] {
        [] if event == "capture_started" => Some("a capture".into()),
        [(key, value)] => of_one_field(event, key, value, stage),
        _ if event == "connector" => of_a_connector(trigger, &stage.level),
        _ => of_a_beat(trigger, &stage.level),
    };
    usual.unwrap_or_else(|| {
        let what = match event {
            "frame" => "a moment".into(),
            _ => format!("any “{}” event", words::spaced(event)),
        };
        if fields.is_empty() { what } else { format!("{what} with {}", conditions(trigger, stage)) }
    })
}

fn of_one_field(event: &str, key: &str, value: &Value, stage: &Stage) -> Option<String> {
    if let Some((.., lead)) = USUAL.iter().find(|it| it.0 == event && it.1 == key) {
        return Some(format!("{lead} {}", wanted(key, value, stage)));
    }
    let only = |key: &str| value.as_object().filter(|it| it.len() == 1)?.get(key);
    match (event, key) {
        ("frame", "t") => Some(format!("{} s into the run", only("min")?.as_f64()?)),
        ("frame", "player") => Some(format!("the player to be {}", spot(only("at")?, stage)?)),
        _ => None,
    }
}

fn of_a_beat(trigger: &Pattern, level: &Level) -> Option<String> {
    let text = |key: &str| trigger.get(key).filter(|_| trigger.len() == 3)?.as_str();
    let beat = level.beats[level.beat_id(text("beat")?)?].label();
    let verb = match text("outcome")? {
        "fired" => "fire",
        "landed" => "land",
        _ => "miss",
    };
    Some(format!("“{beat}” to {verb}"))
}

/// A `who` that is null means the player.
fn of_a_connector(trigger: &Pattern, level: &Level) -> Option<String> {
    let text = |key: &str| trigger.get(key).filter(|_| trigger.len() == 4)?.as_str();
    let id = text("connector")?;
    let connector = level.connectors.iter().find(|it| it.id == id)?.label();
    let who = match trigger.get("who")? {
        Value::Null => "the player",
        who => level.machines[level.machine_id(who.as_str()?)?].label(),
    };
    let verb = match text("state")? {
        "entered" => "take",
        "left" => "leave",
        _ => "rattle the grille of",
    };
    Some(format!("{who} to {verb} {connector}"))
}

fn conditions(fields: &Pattern, stage: &Stage) -> String {
    let asked = fields.iter().filter(|(key, _)| *key != "event");
    let each =
        asked.map(|(key, value)| format!("{} {}", words::spaced(key), wanted(key, value, stage)));
    each.collect::<Vec<_>>().join(", ")
}

fn wanted(key: &str, value: &Value, stage: &Stage) -> String {
    let each = |values: &[Value], between: &str| {
        values.iter().map(|value| wanted(key, value, stage)).collect::<Vec<_>>().join(between)
    };
    match value {
        Value::String(id) => name(key, id, stage).unwrap_or_else(|| words::spaced(id)),
        Value::Array(all) => format!("[{}]", each(all, ", ")),
        Value::Object(_) if let Some(options) = value["any"].as_array() => each(options, " or "),
        Value::Object(_) if let Some(spot) = spot(value, stage) => spot,
        Value::Object(fields) => match (value["min"].as_f64(), value["max"].as_f64()) {
            (Some(min), Some(max)) => format!("from {min} to {max}"),
            (Some(min), None) => format!("at least {min}"),
            (None, Some(max)) => format!("at most {max}"),
            (None, None) => format!("({})", conditions(fields, stage)),
        },
        Value::Null if key == "who" => "the player".into(),
        Value::Null => "none".into(),
        _ => value.to_string(),
    }
}

fn spot(rule: &Value, stage: &Stage) -> Option<String> {
    let at = point([rule["near"][0].as_f64()?, rule["near"][1].as_f64()?]);
    let within = rule["within"].as_f64().unwrap_or(pattern::NEAR);
    Some(format!("within {within} m of a spot {}", words::place(at, stage)))
}

/// What the page calls the piece that a field names.
fn name(key: &str, id: &str, stage: &Stage) -> Option<String> {
    let level = &stage.level;
    let label = match key {
        "who" => level.machines[level.machine_id(id)?].label(),
        "item" => level.items[level.item_id(id)?].label(),
        "marker" => level.markers[level.marker_id(id)?].label(),
        "beat" => level.beats[level.beat_id(id)?].label(),
        "room" => level.rooms.iter().find(|it| it.id == id)?.label(),
        "prop" => level.props.iter().find(|it| it.id == id)?.label(),
        "locker" => level.lockers.iter().find(|it| it.id == id)?.label(),
        "connector" => level.connectors.iter().find(|it| it.id == id)?.label(),
        "exit" => level.exits.iter().find(|it| it.id == id)?.label(),
        "objective" => {
            return level
                .objectives
                .iter()
                .find(|it| it.id == id)
                .map(|it| format!("“{}”", it.text));
        }
        "door" => return Some(words::opening(level.opening_id(id)?, stage)),
        _ => return None,
    };
    Some(label.into())
}
