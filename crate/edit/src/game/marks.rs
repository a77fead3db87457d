//! Where a beat is on the plan: what sets it off, and what it acts on.

use super::mentions::{Mention, in_action, in_trigger};
use super::wording::as_point;
use super::{actions_of, trigger_of};
use crate::draft::Draft;
use crate::piece::{Key, List, Piece};
use custodian_model::{Point, pattern};
use serde::Serialize;
use serde_json::Value;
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
}

pub fn marks(draft: &Draft, piece: &Piece) -> Vec<BeatMark> {
    let trigger = trigger_of(piece);
    let mut marks = places(draft, trigger, in_trigger(trigger));
    for mark in &mut marks {
        mark.is_trigger = true;
        mark.captions.push(if piece.list == List::Beats { "When" } else { "Done" }.into());
    }
    for (index, action) in actions_of(piece).iter().enumerate() {
        let caption = format!("{} {}", index + 1, verb(action));
        for mut place in places(draft, action, in_action(action)) {
            match marks.iter_mut().find(|mark| mark.at == place.at && mark.key == place.key) {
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

fn places(draft: &Draft, holder: &Value, mentions: Vec<Mention>) -> Vec<BeatMark> {
    let mark =
        |key, at, radius| BeatMark { is_trigger: false, key, at, radius, captions: Vec::new() };
    let mut places = Vec::new();
    for mention in mentions.iter().filter(|it| it.subject.is_on_the_plan()) {
        for bearer in mention.subject.named(draft, &mention.name) {
            places.push(mark(Some(bearer.piece.key), bearer.piece.heart().into(), 0.0));
        }
    }
    for (at, radius) in spots(holder) {
        places.push(mark(None, at, radius));
    }
    places
}

/// The points in a trigger or an action, each with the radius of its circle.
fn spots(value: &Value) -> Vec<(Point, f64)> {
    let mut found = Vec::new();
    for item in value.as_array().into_iter().flatten() {
        found.extend(spots(item));
    }
    for (key, inner) in value.as_object().into_iter().flatten() {
        match (key.as_str(), as_point(inner)) {
            ("near", Some(at)) => {
                found.push((at, value["within"].as_f64().unwrap_or(pattern::NEAR)));
            }
            ("at" | "to", Some(at)) => found.push((at, value["range"].as_f64().unwrap_or(0.0))),
            _ => found.extend(spots(inner)),
        }
    }
    found
}

/// A spot is a fixed place, as a script's point is, so a room can move out from under it. This says so.
pub fn news_of_spots_left(before: &Draft, after: &Draft) -> Vec<String> {
    let is_left = |(at, _): &(Point, f64)| {
        let mut rooms = before.of(List::Rooms).filter(|room| room.contains((*at).into()));
        rooms.any(|room| after.get(room.key).is_none_or(|now| !now.contains((*at).into())))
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
