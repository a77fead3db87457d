//! Reads all that the page says over whole runs, and fails on words that are not a designer's.

use crate::rewind::{session, wait};
use custodian_model::{MachineId, tick_at};
use custodian_play::explain::inspection::{Situation, faults};
use custodian_play::explain::trace;
use custodian_play::explain::why::why_not;
use custodian_runtime::inspect::EventKind;
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// The fields whose text is shown. The others hold names for files and scripts.
const SHOWN: [&str; 17] = [
    "text",
    "title",
    "headline",
    "because",
    "time_left",
    "remarks",
    "movement",
    "summary",
    "status",
    "reasons",
    "detail",
    "answer",
    "help",
    "label",
    "none",
    "owner",
    "who",
];

/// The code's words, and old phrases that had no subject.
const JARGON: [&str; 17] = [
    "null",
    "maniple",
    "procedural",
    "completion",
    "referee",
    "serial",
    "deadline",
    "superseded",
    "mesh",
    "owned by",
    "confidence",
    "candidate",
    "no time",
    "weighed",
    " band",
    "slot",
    "stale",
];

/// What may follow a number: a unit, or the thing that is counted.
const UNITS: [&str; 15] = [
    "s", "m", "m/s", "of", "times", "bobs", "bob", "gate", "gates", "charge", "charges", "usable",
    "more", "left", "against",
];

/// After one of these a number is a name, such as "BOB 4", or else says what it measures.
const NAMING: [&str; 8] = ["bob", "move", "capture", "lock", "of", "scores", "against", "part"];

/// Nobody walks faster than this, in metres a second. A higher speed is a sum's leftover.
const TOP_SPEED: f64 = 10.0;

/// What is wrong with one thing that the page says, if anything is.
fn lapse(text: &str) -> Option<String> {
    let text = text.to_lowercase();
    if let Some(word) = JARGON.iter().find(|word| text.contains(*word)) {
        return Some(format!("says “{word}”"));
    }
    if text.contains(['_', '+', '{']) {
        return Some("has a name or a sign from the code".into());
    }
    if text.starts_with("needs ") || text.contains(", needs ") {
        return Some("does not say who needs it".into());
    }
    let words: Vec<_> =
        text.split(' ').map(|word| word.trim_matches(['(', ')', ',', '.', ':', ';'])).collect();
    for (i, word) in words.iter().enumerate() {
        let Ok(number) = word.parse::<f64>() else { continue };
        let before = i.checked_sub(1).map_or("", |i| words[i]);
        let after = words.get(i + 1).copied().unwrap_or_default();
        let lead = words[..i].join(" ");
        let is_a_sliders = lead.ends_with("” to") || lead.ends_with("” is now");
        if !UNITS.contains(&after) && !NAMING.contains(&before) && !is_a_sliders {
            return Some(format!("gives {word} no unit"));
        }
        if after == "m/s" && number > TOP_SPEED {
            return Some(format!("asks for {word} m/s"));
        }
    }
    None
}

fn gather(value: &Value, is_shown: bool, texts: &mut BTreeSet<String>) {
    match value {
        Value::String(text) if is_shown => {
            texts.insert(text.clone());
        }
        Value::Array(items) => {
            for item in items {
                gather(item, is_shown, texts);
            }
        }
        // A machine's lines keep their voice, and a fault's action is never shown.
        Value::Object(fields) => {
            for (key, field) in fields.iter().filter(|(key, _)| *key != "action") {
                let is_a_line = key == "text" && fields.contains_key("claims");
                gather(field, SHOWN.contains(&key.as_str()) && !is_a_line, texts);
            }
        }
        _ => {}
    }
}

/// The inspector and the menu of faults every few seconds, then every event and its chain.
fn all_that_is_said(level: &str, bot: &str, seconds: f64) -> BTreeSet<String> {
    let mut session = session(json!({ "level": level, "bot": bot }));
    let mut texts = BTreeSet::new();
    let mut turn = 0;
    while session.tick() < tick_at(seconds) {
        wait(&mut session, 90);
        let play = session.shown().play();
        let world = play.world();
        turn = (turn + 1) % world.machines().len();
        for who in [0, turn].map(MachineId::new) {
            let mind = play.inspect(who).unwrap();
            gather(&json!([mind, why_not(&mind), faults(world, who)]), false, &mut texts);
        }
        gather(&json!(Situation::new(world, play.journal().events())), false, &mut texts);
    }
    let run = session.shown();
    for event in run.events().iter().filter(|it| !matches!(it.kind, EventKind::Said { .. })) {
        texts.insert(trace::event(event, run.play())["text"].as_str().unwrap().into());
        gather(&json!(run.why(event.id).unwrap().steps.last()), false, &mut texts);
    }
    // A room's name is the designer's own, and may end in a number.
    let rooms = &run.world().stage.level.rooms;
    let numbered =
        rooms.iter().map(|room| room.label()).filter(|it| it.ends_with(char::is_numeric));
    let unnumbered =
        |text: String| numbered.clone().fold(text, |text, it| text.replace(it, "a room"));
    texts.into_iter().map(unnumbered).collect()
}

fn check(level: &str, bot: &str) {
    let texts = all_that_is_said(level, bot, 180.0);
    assert!(texts.len() > 300, "only {} things were said", texts.len());
    let lapses = texts.iter().filter_map(|text| Some(format!("“{text}” {}", lapse(text)?)));
    assert_eq!(Vec::from_iter(lapses), [""; 0]);
    // With --nocapture, for reading as a designer would.
    println!("{}", Vec::from_iter(texts).join("\n"));
}

#[test]
fn the_hospital_is_told_in_plain_words() {
    check("hospital", "novice");
}

#[test]
fn the_laundry_is_told_in_plain_words() {
    check("laundry", "explorer");
}

#[test]
fn the_asylum_is_told_in_plain_words() {
    check("asylum", "veteran");
}

#[test]
fn each_kind_of_lapse_is_caught() {
    for text in [
        "Needs 195.6 m/s to get there unseen",
        "She would have to walk at 195.6 m/s",
        "Markers that pass on her shortlist: 0, needs 2",
        "Unseen 1 s, needs 8 s",
        "2 open, 17 refused",
        "no evidence +1",
        "no time",
        "Maniple",
        "Turns procedural",
        "Completions and locks",
        "Heard something (0.44)",
        "Says no give_up line",
    ] {
        assert!(lapse(text).is_some(), "{text}");
    }
    assert_eq!(lapse("She has been unseen for 1 s, but needs 8 s"), None);
}
