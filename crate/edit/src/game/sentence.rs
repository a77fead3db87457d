//! The form of a beat or an objective.

use super::actions::ACTIONS;
use super::triggers::TRIGGERS;
use super::wording::{Blank, Holds, Part, Wording, as_point};
use super::{Scene, THEN, actions_of, prose, trigger_key, trigger_of};
use crate::piece::{List, Piece};
use crate::properties::{Control, Field, Offer};
use crate::subject::Subject;
use crate::{fields, tool};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

/// Stands in the list of triggers for one that the form has no controls for.
const FROM_A_FILE: &str = "as its file says:";

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditSentence")]
pub struct Sentence {
    /// The trigger, and then each condition and delay.
    pub clauses: Vec<Vec<Phrase>>,
    /// An objective has none.
    pub actions: Vec<Vec<Phrase>>,
    /// The kinds of action that can be added.
    pub addable: Vec<Offer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "EditPhrase")]
pub enum Phrase {
    Words(String),
    Blank(Field),
}

impl Sentence {
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.clauses.iter().chain(&self.actions).flatten().filter_map(|phrase| match phrase {
            Phrase::Blank(field) => Some(field),
            Phrase::Words(_) => None,
        })
    }
}

/// A field's key is the path to its value, such as `then/0/who`. That of a trigger or an action
/// itself chooses its kind.
pub fn form(scene: Scene, piece: &Piece) -> Sentence {
    let words = |words: &str| Phrase::Words(words.into());
    let is_beat = piece.list == List::Beats;
    let mut first = vec![words(if is_beat { "When" } else { "Done when" })];
    first.extend(trigger(scene, piece));
    if !is_beat {
        let shown = vec![words("Shown"), after(scene, piece, "from the start")];
        return Sentence { clauses: vec![first, shown], actions: Vec::new(), addable: Vec::new() };
    }
    let conditions = vec![after(scene, piece, "at any point"), repeat(piece)];
    let delay =
        vec![words("Wait"), Phrase::Blank(declared(scene, piece, "delay")), words("and then")];
    let all = kinds(scene, ACTIONS);
    // Faults are for a programmer's tests. One that a file has is still shown.
    let addable = Vec::from_iter(all.iter().filter(|it| !it.value.starts_with("test ")).cloned());
    let mut actions = Vec::new();
    for (index, action) in actions_of(piece).iter().enumerate() {
        let Some(wording) = Wording::find(ACTIONS, action) else {
            actions.push(vec![Phrase::Words(prose::action(scene, action))]);
            continue;
        };
        let key = format!("{THEN}/{index}");
        let is_addable = addable.iter().any(|it| it.value == wording.lead);
        let options = if is_addable { &addable } else { &all };
        let mut phrases = vec![kind(&key, "Action", wording.lead, options.clone())];
        phrases.extend(blanks(scene, &key, wording, action));
        actions.push(phrases);
    }
    Sentence { clauses: vec![first, conditions, delay], actions, addable }
}

fn trigger(scene: Scene, piece: &Piece) -> Vec<Phrase> {
    let key = trigger_key(piece);
    let trigger = trigger_of(piece);
    let mut options = kinds(scene, TRIGGERS);
    let Some(wording) = Wording::find(TRIGGERS, trigger) else {
        options.insert(0, Offer { disabled: true, ..Offer::word(FROM_A_FILE) });
        let words = Phrase::Words(prose::trigger(scene, trigger));
        return vec![kind(key, "Trigger", FROM_A_FILE, options), words];
    };
    let mut phrases = vec![kind(key, "Trigger", wording.lead, options)];
    phrases.extend(blanks(scene, key, wording, trigger));
    phrases
}

/// One that needs something that the level lacks is listed too, and says what.
fn kinds(scene: Scene, wordings: &[Wording]) -> Vec<Offer> {
    let mut offers = Vec::new();
    for wording in wordings {
        let mut offer = Offer::word(wording.lead);
        if let Err(lacking) = wording.start(scene, &[]) {
            offer.label += &format!(" (no {lacking} yet)");
            offer.disabled = true;
        }
        offers.push(offer);
    }
    offers
}

fn kind(key: &str, label: &str, lead: &str, options: Vec<Offer>) -> Phrase {
    Phrase::Blank(Field::new(key, label, "", Control::Choice { value: lead.into(), options }))
}

fn blanks(scene: Scene, key: &str, wording: &Wording, holder: &Value) -> Vec<Phrase> {
    let storey = wording.parts_in(scene).find_map(|part| match part {
        Part::Blank(blank @ Blank { holds: Holds::Storey, .. }) => Some(blank),
        _ => None,
    });
    let mut phrases = Vec::new();
    for part in wording.parts_in(scene) {
        phrases.push(match part {
            Part::Words(words) => Phrase::Words((*words).into()),
            Part::Blank(blank) => {
                let own_key = format!("{key}{}", blank.path);
                let mut field =
                    Field::new(&own_key, blank.label, "", control(scene, blank, holder));
                if matches!(blank.holds, Holds::Spot) {
                    field.storey_key = storey.map(|storey| format!("{key}{}", storey.path));
                }
                Phrase::Blank(field.naming(blank.subject()))
            }
        });
    }
    phrases
}

fn control(scene: Scene, blank: &Blank, holder: &Value) -> Control {
    let held = holder.pointer(blank.path).unwrap_or(&Value::Null);
    match blank.holds {
        Holds::Number { max, step, unit, .. } => {
            Control::Number { value: held.as_f64().unwrap_or_default(), min: 0.0, max, step, unit }
        }
        Holds::Spot => Control::Spot { value: as_point(held).unwrap_or_default() },
        Holds::Tuning => fields::tuning(held, holder.get("who").is_some()),
        _ => Control::Choice { value: blank.chosen(holder), options: blank.offers(scene, holder) },
    }
}

fn after(scene: Scene, piece: &Piece, absent: &str) -> Phrase {
    let value = piece.text("after").unwrap_or_default().to_owned();
    let mut options = vec![Offer::new("", absent)];
    for beat in Subject::Any(List::Beats).offers(scene.draft) {
        let is_itself = piece.list == List::Beats && beat.value == piece.id();
        if !is_itself || beat.value == value {
            options.push(Offer::new(&beat.value, &format!("only after {}", beat.label)));
        }
    }
    let control = Control::Choice { value, options };
    Phrase::Blank(Field { control, ..declared(scene, piece, "after") })
}

fn repeat(piece: &Piece) -> Phrase {
    let value = piece.fields.get("repeat").is_some_and(|it| *it == true).to_string();
    let options = vec![Offer::new("false", "the first time"), Offer::new("true", "every time")];
    Phrase::Blank(Field::new("repeat", "Repeat", "", Control::Choice { value, options }))
}

/// The field for a key, as the level's format declares it.
fn declared(scene: Scene, piece: &Piece, name: &str) -> Field {
    let key = piece.list.keys().iter().find(|key| key.name == name).expect("a beat has that key");
    let control = fields::control(scene.draft, key, piece.fields.get(name));
    Field::new(name, &tool::capitalised(name), &key.help_text(), control)
}
