//! Beats and objectives in words: for their list, and for news of what they have lost.

use super::actions::ACTIONS;
use super::mentions::{fields_of, mentions};
use super::triggers::{TRIGGERS, waits_for_nothing};
use super::wording::{Blank, Holds, Part, Wording, as_point};
use super::{Scene, actions_of, trigger_of};
use crate::Editor;
use crate::piece::{Key, List, Piece};
use crate::subject::Subject;
use custodian_model::Param;
use custodian_model::pattern::{self, Field};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

/// A beat or an objective, as a row of their list.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditListed")]
pub struct Listed {
    pub key: Key,
    pub list: List,
    pub label: String,
    /// The whole of it, as a sentence.
    pub summary: String,
    /// It names a selected piece.
    pub names_selection: bool,
    /// It has no trigger.
    pub is_idle: bool,
}

impl Editor {
    /// The beats, and then the objectives.
    pub fn listed(&self) -> Vec<Listed> {
        let scene = self.scene();
        let mut rows = Vec::new();
        for piece in self.draft.of(List::Beats).chain(self.draft.of(List::Objectives)) {
            let names_selection = mentions(piece).iter().any(|mention| {
                let named = mention.subject.named(&self.draft, &mention.name);
                named.iter().any(|it| self.selection.contains(&it.piece.key))
            });
            rows.push(Listed {
                key: piece.key,
                list: piece.list,
                label: piece.label().into(),
                summary: summary(scene, piece),
                names_selection,
                is_idle: waits_for_nothing(piece),
            });
        }
        rows
    }
}

fn summary(scene: Scene, piece: &Piece) -> String {
    let trigger = trigger(scene, trigger_of(piece));
    let after = piece.text("after").map(|id| Subject::Any(List::Beats).label(scene.draft, id));
    if piece.list == List::Objectives {
        let shown = after.map(|beat| format!("Shown after “{beat}”. ")).unwrap_or_default();
        return format!("{shown}Done when {trigger}.");
    }
    let repeats = piece.fields.get("repeat").is_some_and(|it| *it == true);
    let mut words = format!("{} {trigger}", if repeats { "Whenever" } else { "When" });
    if let Some(beat) = after {
        words += &format!(", once “{beat}” has fired");
    }
    if let Some(delay) = piece.fields.get("delay").and_then(Value::as_f64).filter(|it| *it > 0.0) {
        words += &format!(", after {delay} s");
    }
    let actions = Vec::from_iter(actions_of(piece).iter().map(|it| action(scene, it)));
    let then = if actions.is_empty() { "do nothing".into() } else { actions.join("; ") };
    format!("{words}: {then}.")
}

/// It follows "when".
pub fn trigger(scene: Scene, trigger: &Value) -> String {
    if let Some(wording) = Wording::find(TRIGGERS, trigger) {
        return worded(scene, wording, trigger);
    }
    let event = trigger["event"].as_str().unwrap_or_default().replace('_', " ");
    let conditions = conditions(scene, trigger, fields_of(trigger));
    match event.as_str() {
        "frame" if !conditions.is_empty() => format!("it comes about that {conditions}"),
        _ if conditions.is_empty() => format!("there is any “{event}” event"),
        _ => format!("there is any “{event}” event in which {conditions}"),
    }
}

/// It is an order, such as "activate Matron".
pub fn action(scene: Scene, action: &Value) -> String {
    match Wording::find(ACTIONS, action) {
        Some(wording) => worded(scene, wording, action),
        None => action["do"].as_str().unwrap_or_default().into(),
    }
}

fn worded(scene: Scene, wording: &Wording, value: &Value) -> String {
    let mut words = vec![wording.lead.to_owned()];
    for part in wording.parts_in(scene) {
        words.push(match part {
            Part::Words(words) => (*words).into(),
            Part::Blank(blank) => filled(scene, blank, value),
        });
    }
    words.join(" ")
}

fn filled(scene: Scene, blank: &Blank, holder: &Value) -> String {
    let chosen = blank.chosen(holder);
    match (blank.holds, holder.pointer(blank.path)) {
        (holds, None) if !matches!(holds, Holds::Storey) => blank.absent.unwrap_or_default().into(),
        (Holds::Name(subject), _) => subject.label(scene.draft, &chosen),
        (Holds::Number { unit, .. }, _) => format!("{chosen} {unit}").trim_end().into(),
        (Holds::Spot, Some(spot)) => plain(spot),
        (Holds::Tuning, Some(tuning)) => format!("({})", sliders(tuning)),
        _ => {
            let offer = blank.offers(scene, holder).into_iter().find(|it| it.value == chosen);
            offer.map(|it| it.label).unwrap_or_default()
        }
    }
}

fn sliders(tuning: &Value) -> String {
    let mut sliders = Vec::new();
    for (key, value) in tuning.as_object().into_iter().flatten() {
        let Ok(param) = Param::find(key) else { continue };
        let number = value.as_f64().unwrap_or(f64::from(*value == true));
        let info = param.info();
        sliders.push(format!("{}: {} {}", info.group, info.label, info.unit.show(number)));
    }
    if sliders.is_empty() { "none yet".into() } else { sliders.join(", ") }
}

/// Each field that a pattern, or an object in one, asks for.
fn conditions(scene: Scene, object: &Value, fields: &[Field]) -> String {
    let mut conditions = Vec::new();
    for (key, value) in object.as_object().into_iter().flatten().filter(|it| it.0 != "event") {
        let holds = fields.iter().find(|field| field.key == *key).map(|field| &field.holds);
        let name =
            if key == "t" { "the time".into() } else { format!("“{}”", key.replace('_', " ")) };
        let is_list = value.is_array() && as_point(value).is_none();
        let verb = if is_list { "has" } else { "is" };
        conditions.push(format!("{name} {verb} {}", wanted(scene, value, holds)));
    }
    conditions.join(" and ")
}

fn wanted(scene: Scene, value: &Value, holds: Option<&pattern::Holds>) -> String {
    let each = |items: &[Value], between: &str| {
        Vec::from_iter(items.iter().map(|item| wanted(scene, item, holds))).join(between)
    };
    if let Some(Value::Array(options)) = value.get("any") {
        return each(options, " or ");
    }
    match (value, holds) {
        (Value::String(id), Some(pattern::Holds::Id(list))) => {
            Subject::of_list(list).map_or_else(|| id.clone(), |it| it.label(scene.draft, id))
        }
        (Value::Array(items), _) if !items.is_empty() && as_point(value).is_none() => {
            each(items, " and ")
        }
        (Value::Object(_), Some(pattern::Holds::Object(fields))) => {
            format!("one whose ({})", conditions(scene, value, fields))
        }
        (Value::Object(_), _) => rule(scene, value),
        _ => plain(value),
    }
}

/// A range, a circle, or else the fields of an object that the schema does not list.
fn rule(scene: Scene, rule: &Value) -> String {
    match ["near", "min", "max"].map(|key| rule.get(key).map(plain)) {
        [Some(near), ..] => {
            format!("within {} m of {near}", rule["within"].as_f64().unwrap_or(pattern::NEAR))
        }
        [_, Some(min), Some(max)] => format!("from {min} to {max}"),
        [_, Some(min), None] => format!("at least {min}"),
        [_, None, Some(max)] => format!("at most {max}"),
        _ => format!("one whose ({})", conditions(scene, rule, &[])),
    }
}

fn plain(value: &Value) -> String {
    match (value, as_point(value)) {
        (_, Some([x, y])) => format!("({x}, {y})"),
        (Value::String(word), _) => word.replace('_', " "),
        (Value::Number(number), _) => number.as_f64().unwrap_or_default().to_string(),
        (Value::Bool(is_so), _) => is_so.to_string(),
        _ => "none".into(),
    }
}
