//! Keys, locks and lights: the fields that only some kinds of opening or prop can have.

use crate::draft::Draft;
use crate::piece::{List, Piece};
use crate::subject::Subject;
use serde_json::Value;

/// Whether a piece of its kind has any use for the field.
pub fn suits(piece: &Piece, field: &str) -> bool {
    match field {
        "state" => piece.is_door(),
        "key" => piece.is_door() || piece.is_usable_prop(),
        "lights" => piece.text("kind") == Some("switch"),
        "closed_to" => piece.text("kind") != Some("window"),
        _ => true,
    }
}

/// Takes the key or the lights from each piece that has become a kind that cannot have them.
/// Returns what was lost, in words.
pub fn drop_unsuited(draft: &mut Draft) -> Vec<String> {
    let mut news = Vec::new();
    for field in ["key", "lights"] {
        let unsuited =
            draft.everything().filter(|it| !it.names(field).is_empty() && !suits(it, field));
        for key in Vec::from_iter(unsuited.map(|piece| piece.key)) {
            draft.change(key, |piece| {
                piece.set(field, Value::Null);
                news.push(format!("{} has lost its {field}.", piece.label()));
            });
        }
    }
    news
}

/// A new switch works the room that it stands in.
pub fn light_own_room(draft: &Draft, switch: &mut Piece) {
    let rooms = draft.here(List::Rooms).filter(|room| room.holds(switch.points[0]));
    if let Some(room) = rooms.min_by(|a, b| a.area().total_cmp(&b.area())) {
        switch.set("lights", vec![room.id()].into());
    }
}

/// A room's id hides a zone of the same name from switches and beats, so a rename can darken other
/// rooms than before. This says so.
pub fn news_of_hidden_zones(before: &Draft, after: &Draft) -> Vec<String> {
    let hidden = |draft: &Draft| {
        let mut zones = Subject::Zones.known(draft);
        let rooms = Subject::Any(List::Rooms).known(draft);
        zones.retain(|zone| rooms.contains(zone));
        zones
    };
    let was_hidden = hidden(before);
    let mut news = Vec::new();
    for name in hidden(after).difference(&was_hidden) {
        let is_named = after.everything().any(|piece| {
            let in_beat = crate::game::mentions(piece);
            piece.names("lights").contains(&name.as_str())
                || in_beat.iter().any(|it| it.subject == Subject::Lights && it.name == *name)
        });
        if is_named {
            news.push(format!("“{name}” is now a room and a zone. Its lights are the room's."));
        }
    }
    news
}
