//! The fixed places that triggers and actions name, and the storeys that those are on.

use super::wording::as_point;
use super::{THEN, trigger_key};
use crate::piece::Piece;
use crate::stack::{Rank, Stack};
use custodian_model::{Point, pattern};
use serde_json::Value;

pub struct Spot<'a> {
    pub at: Point,
    /// Of its circle, in metres.
    pub radius: f64,
    storey: Option<&'a str>,
    /// With no storey, a trigger's is on them all, and an action's on the first.
    is_awaited: bool,
}

impl Spot<'_> {
    pub fn is_on(&self, rank: Rank, stack: &Stack) -> bool {
        (self.is_awaited && self.storey.is_none()) || stack.rank(self.storey) == rank
    }

    /// For one that is on every storey, the one that is shown.
    pub fn rank(&self, stack: &Stack) -> Rank {
        if self.is_on(stack.shown, stack) { stack.shown } else { stack.rank(self.storey) }
    }
}

/// Those in a trigger or an action.
pub fn spots(holder: &Value) -> Vec<Spot<'_>> {
    let mut found = Vec::new();
    collect(holder, None, &mut found);
    found
}

fn collect<'a>(value: &'a Value, storey: Option<&'a str>, found: &mut Vec<Spot<'a>>) {
    let storey = value["storey"].as_str().or(storey);
    for item in value.as_array().into_iter().flatten() {
        collect(item, storey, found);
    }
    for (key, inner) in value.as_object().into_iter().flatten() {
        match (key.as_str(), as_point(inner)) {
            ("near", Some(at)) => {
                let radius = value["within"].as_f64().unwrap_or(pattern::NEAR);
                found.push(Spot { at, radius, storey, is_awaited: true });
            }
            ("at" | "to", Some(at)) => {
                let radius = value["range"].as_f64().unwrap_or(0.0);
                found.push(Spot { at, radius, storey, is_awaited: false });
            }
            _ => collect(inner, storey, found),
        }
    }
}

/// Gives this storey to each of a beat's actions that names a spot and no storey.
pub fn pin_actions(beat: &mut Piece, storey: &str) {
    if let Some(Value::Array(actions)) = beat.fields.get_mut(THEN) {
        for action in actions {
            pin_action(action, storey);
        }
    }
}

pub(super) fn pin_action(action: &mut Value, storey: &str) {
    if spots(action).iter().any(|spot| spot.storey.is_none()) {
        action["storey"] = storey.into();
    }
}

/// Keeps a trigger that waits for the player at a spot from firing above or below it.
pub fn pin_trigger(piece: &mut Piece, storey: &str) {
    let trigger = piece.fields.get_mut(trigger_key(piece));
    if let Some(Value::Object(player)) = trigger.and_then(|trigger| trigger.get_mut("player"))
        && player.contains_key("at")
    {
        player.entry("storey").or_insert(storey.into());
    }
}
