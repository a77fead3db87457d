//! Where a beat is on the plan: what sets it off, and what it acts on.

use super::mentions::{Mention, in_action, in_trigger};
use super::spots::{Spot, spots};
use super::{actions_of, trigger_of};
use crate::draft::Draft;
use crate::drawn::Elsewhere;
use crate::piece::{Key, List, Piece};
use crate::stack::Stack;
use crate::subject::Bearer;
use custodian_model::Point;
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeSet;
use ts_rs::TS;

/// A piece or a spot that a beat names.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditBeatMark")]
pub struct BeatMark {
    /// The trigger names it. Otherwise only actions do.
    pub is_trigger: bool,
    /// `None` for a spot.
    pub key: Option<Key>,
    pub at: Point,
    /// Of the circle round a spot, in metres: how near the player must come, or how far a noise carries.
    pub radius: f64,
    /// A line for the trigger and for each action that names it, such as "2 activate".
    pub captions: Vec<String>,
    /// Its storey, if that is not the one that is shown.
    pub elsewhere: Option<Elsewhere>,
}

/// Those on every storey, as seen from the one that the stack shows.
pub fn marks(draft: &Draft, stack: &Stack, piece: &Piece) -> Vec<BeatMark> {
    let trigger = trigger_of(piece);
    let mut marks = places(draft, stack, trigger, in_trigger(trigger));
    for mark in &mut marks {
        mark.is_trigger = true;
        mark.captions.push(if piece.list == List::Beats { "When" } else { "Done" }.into());
    }
    for (index, action) in actions_of(piece).iter().enumerate() {
        let caption = format!("{} {}", index + 1, verb(action));
        for mut place in places(draft, stack, action, in_action(action)) {
            let is_there = |mark: &&mut BeatMark| {
                (mark.at, mark.key, &mark.elsewhere) == (place.at, place.key, &place.elsewhere)
            };
            match marks.iter_mut().find(is_there) {
                Some(mark) => mark.captions.push(caption.clone()),
                None => {
                    place.captions.push(caption.clone());
                    marks.push(place);
                }
            }
        }
    }
    marks
}

/// Its word for `do`, but where the form has another.
fn verb(action: &Value) -> &str {
    match action["do"].as_str().unwrap_or_default() {
        "report" => "tip off",
        "order" => "send",
        "remove" => "destroy",
        "tune" => "sliders",
        "say" => "line",
        word => word,
    }
}

fn places(draft: &Draft, stack: &Stack, holder: &Value, mentions: Vec<Mention>) -> Vec<BeatMark> {
    let mark = |key, at, radius, elsewhere| BeatMark {
        is_trigger: false,
        key,
        at,
        radius,
        captions: Vec::new(),
        elsewhere,
    };
    let mut places = Vec::new();
    for mention in &mentions {
        // A zone on another storey gets one mark, and not one for each of its rooms.
        let mut marked_storeys = BTreeSet::new();
        for Bearer { piece, .. } in mention.subject.named(draft, &mention.name) {
            if stack.shows(piece) {
                places.push(mark(Some(piece.key), stack.heart(piece).into(), 0.0, None));
            } else if piece.list.is_on_the_plan() && marked_storeys.insert(stack.rank_of(piece, 0))
            {
                let storey = Elsewhere::at(stack.rank_of(piece, 0), stack);
                places.push(mark(Some(piece.key), piece.heart().into(), 0.0, storey));
            }
        }
    }
    for spot in spots(holder) {
        places.push(mark(None, spot.at, spot.radius, Elsewhere::at(spot.rank(stack), stack)));
    }
    places
}

/// A spot is a fixed place, as a script's point is, so a room can move out from under it. This says so.
pub fn news_of_spots_left(before: &Draft, after: &Draft) -> Vec<String> {
    let old_stack = before.stack();
    let new_stack = after.stack();
    let storey = |room: &Piece, stack: &Stack| stack.key(stack.rank_of(room, 0));
    let is_left = |spot: &Spot| {
        let at = spot.at.into();
        let was_under =
            |room: &&Piece| room.contains(at) && spot.is_on(old_stack.rank_of(room, 0), &old_stack);
        before.of(List::Rooms).filter(was_under).any(|room| {
            after.get(room.key).is_none_or(|now| {
                let was_on = storey(room, &old_stack);
                !now.contains(at) || (was_on.is_some() && was_on != storey(now, &new_stack))
            })
        })
    };
    let mut news = Vec::new();
    for piece in after.of(List::Beats).chain(after.of(List::Objectives)) {
        let mut parts = actions_of(piece).iter().chain([trigger_of(piece)]);
        if parts.any(|part| spots(part).iter().any(is_left)) {
            news.push(format!("“{}” names a spot there, which has stayed behind.", piece.label()));
        }
    }
    news
}
