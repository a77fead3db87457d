//! The names in triggers and actions, and what becomes of those when a named thing goes.

use super::actions::ACTIONS;
use super::spots::pin_action;
use super::triggers::NOTHING;
use super::{Scene, THEN, actions_of, prose, trigger_key, trigger_of};
use crate::draft::Draft;
use crate::piece::{Key, List, Piece};
use crate::subject::Subject;
use custodian_model::pattern::{EVENTS, Field, Holds, drop_option};
use serde_json::Value;

/// A name in a trigger or an action.
#[derive(Debug, Clone)]
pub struct Mention {
    /// A JSON pointer to it.
    path: String,
    pub subject: Subject,
    pub name: String,
}

/// Those of a beat or an objective, with its trigger's first. Any other piece has none.
pub fn mentions(piece: &Piece) -> Vec<Mention> {
    let mut all = in_trigger(trigger_of(piece));
    all.extend(actions_of(piece).iter().flat_map(in_action));
    all
}

pub fn in_action(action: &Value) -> Vec<Mention> {
    let mut found = Vec::new();
    for wording in ACTIONS.iter().filter(|it| it.fixed()["do"] == action["do"]) {
        for blank in wording.blanks() {
            let name = action.pointer(blank.path).and_then(Value::as_str);
            if let Some((subject, name)) = blank.subject().zip(name) {
                found.push(Mention { path: blank.path.into(), subject, name: name.into() });
            }
        }
    }
    found
}

/// The trace's schema says which fields hold ids, so this serves any pattern from a file too.
pub fn in_trigger(trigger: &Value) -> Vec<Mention> {
    let mut found = Vec::new();
    in_object(trigger, fields_of(trigger), "", &mut found);
    found
}

/// The fields of the event that a trigger waits for.
pub fn fields_of(trigger: &Value) -> &'static [Field] {
    let Some(name) = trigger["event"].as_str() else { return &[] };
    EVENTS.iter().find(|event| event.name == name).map_or(&[], |event| &event.fields)
}

fn in_object(object: &Value, fields: &[Field], path: &str, found: &mut Vec<Mention>) {
    for field in fields {
        if let Some(value) = object.get(&field.key) {
            in_value(value, &field.holds, format!("{path}/{}", field.key), found);
        }
    }
}

fn in_value(value: &Value, holds: &Holds, path: String, found: &mut Vec<Mention>) {
    if let Some(options) = value.get("any") {
        return in_value(options, holds, path + "/any", found);
    }
    match (value, holds) {
        (Value::Array(items), _) => {
            for (index, item) in items.iter().enumerate() {
                in_value(item, holds, format!("{path}/{index}"), found);
            }
        }
        (Value::String(name), Holds::Id(list)) => {
            if let Some(subject) = Subject::of_list(list) {
                found.push(Mention { path, subject, name: name.clone() });
            }
        }
        (_, Holds::Object(fields)) => in_object(value, fields, &path, found),
        (_, Holds::AnyObject) => {
            for mention in in_action(value) {
                found.push(Mention { path: format!("{path}{}", mention.path), ..mention });
            }
        }
        _ => {}
    }
}

/// Gives the name that a mention is to have.
type NewName<'a> = &'a dyn Fn(Subject, &str) -> String;

/// Maps every name in a beat's or an objective's trigger and actions.
pub fn map_names(piece: &mut Piece, to: NewName) {
    if let Some(trigger) = piece.fields.get_mut(trigger_key(piece)) {
        map(trigger, in_trigger, to);
    }
    if let Some(Value::Array(actions)) = piece.fields.get_mut(THEN) {
        for action in actions {
            map(action, in_action, to);
        }
    }
}

fn map(holder: &mut Value, find: fn(&Value) -> Vec<Mention>, to: NewName) {
    for Mention { path, subject, name } in find(holder) {
        if let Some(value) = holder.pointer_mut(&path) {
            *value = to(subject, &name).into();
        }
    }
}

/// A part of a beat or an objective that went, because it named something that is no longer there.
#[derive(Debug, Clone)]
pub struct Loss {
    holder: Key,
    was: Value,
    part: LostPart,
}

#[derive(Debug, Clone)]
enum LostPart {
    /// With what is left of it.
    Trigger(Value),
    /// With its place among the actions.
    Action(usize),
}

/// Takes out each action that names what the draft lacks, and leaves such a trigger waiting for
/// whatever else it named, or for nothing. No beat or objective is deleted.
pub fn drop_dangling(draft: &mut Draft) -> Vec<Loss> {
    let mut losses = Vec::new();
    let is_gone = |it: &Mention| it.subject.named(draft, &it.name).is_empty();
    for piece in draft.of(List::Beats).chain(draft.of(List::Objectives)) {
        let mut lose = |was: &Value, part| {
            losses.push(Loss { holder: piece.key, was: was.clone(), part });
        };
        let mut left = trigger_of(piece).clone();
        while let Some(gone) = in_trigger(&left).into_iter().find(is_gone) {
            if !drop_option(&mut left, &gone.path) {
                left = NOTHING.fixed();
            }
        }
        if left != *trigger_of(piece) {
            lose(trigger_of(piece), LostPart::Trigger(left));
        }
        for (index, action) in actions_of(piece).iter().enumerate() {
            if in_action(action).iter().any(is_gone) {
                lose(action, LostPart::Action(index));
            }
        }
    }
    // From the last, so that each action still has its place when its turn comes.
    for loss in losses.iter().rev() {
        draft.change(loss.holder, |piece| match &loss.part {
            LostPart::Trigger(left) => piece.set(trigger_key(piece), left.clone()),
            LostPart::Action(index) => {
                let mut actions = actions_of(piece).to_vec();
                actions.remove(*index);
                piece.set(THEN, actions.into());
            }
        });
    }
    losses
}

impl Loss {
    /// `before` has the lost thing, to give its name. `after` has the beat.
    pub fn news(&self, before: Scene, after: &Draft) -> String {
        let holder = after.get(self.holder).map(Piece::label).unwrap_or_default();
        match &self.part {
            LostPart::Trigger(left) if *left == NOTHING.fixed() => {
                let was = prose::trigger(before, &self.was);
                format!("“{holder}” needs a new trigger: it waited until {was}.")
            }
            LostPart::Trigger(left) => {
                format!("“{holder}” now waits only until {}.", prose::trigger(before, left))
            }
            LostPart::Action(_) => {
                format!("“{holder}” will no longer {}.", prose::action(before, &self.was))
            }
        }
    }

    /// With this storey, if it is an action that names a spot and no storey.
    pub fn pinned(&self, storey: Option<&str>) -> Self {
        let mut loss = self.clone();
        if let (LostPart::Action(_), Some(storey)) = (&loss.part, storey) {
            pin_action(&mut loss.was, storey);
        }
        loss
    }

    /// With the names that its things have now.
    pub fn renamed(&self, to: NewName) -> Self {
        let mut loss = self.clone();
        match &mut loss.part {
            LostPart::Trigger(left) => {
                map(left, in_trigger, to);
                map(&mut loss.was, in_trigger, to);
            }
            LostPart::Action(_) => map(&mut loss.was, in_action, to),
        }
        loss
    }

    /// Puts it back, unless it is a trigger and the designer has chosen another since.
    pub fn restore(self, draft: &mut Draft) {
        draft.change(self.holder, |piece| match self.part {
            LostPart::Trigger(left) if left == *trigger_of(piece) => {
                piece.set(trigger_key(piece), self.was);
            }
            LostPart::Trigger(_) => {}
            LostPart::Action(index) => {
                let mut actions = actions_of(piece).to_vec();
                actions.insert(index.min(actions.len()), self.was);
                piece.set(THEN, actions.into());
            }
        });
    }
}
