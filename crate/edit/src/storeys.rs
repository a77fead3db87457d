//! Adding, copying, reordering and emptying storeys. Each works on the one that is shown.

use crate::draft::{Draft, Keys};
use crate::piece::{Key, List, Piece};
use crate::tool::{is_named_after_id, name_after_id};
use crate::{game, transform};
use custodian_model::{counted, to_places};
use serde_json::json;

/// From a new storey's floor to its neighbour's, in metres.
const HEIGHT: f64 = 3.5;
/// What a copy of a storey has: the building and its furniture, and nothing of the game.
const COPIED: [List; 5] =
    [List::Rooms, List::Openings, List::Walls, List::Obstacles, List::Lockers];

/// Adds an empty storey next to the one that is shown, and shows it. Those beyond it make way.
pub fn add(draft: &mut Draft, is_above: bool) {
    if draft.of(List::Storeys).next().is_none() {
        let ground = json!({ "id": "ground", "name": "Ground floor", "elevation": 0.0 });
        draft.add(vec![Piece::new(List::Storeys, Vec::new(), ground)]);
    }
    let stack = draft.stack();
    let shown = stack.get(stack.shown).expect("a storey is listed");
    if stack.count() == 1 {
        draft.change_all(|piece| game::pin_trigger(piece, shown.id()));
    }
    let rise = if is_above { HEIGHT } else { -HEIGHT };
    let beyond = if is_above { stack.shown + 1..stack.count() } else { 0..stack.shown };
    for storey in beyond.filter_map(|rank| stack.get(rank)) {
        set_elevation(draft, storey.key, storey.elevation() + rise);
    }
    let elevation = to_places(shown.elevation() + rise, 3);
    let id = if elevation < 0.0 { "basement-1" } else { "floor-1" };
    let fields = json!({ "id": id, "elevation": elevation });
    let key = draft.add(vec![Piece::new(List::Storeys, Vec::new(), fields)])[0];
    draft.change(key, name_after_id);
    draft.shown = Some(key);
}

/// Adds a copy above the storey that is shown, and shows it. Returns what was copied, in words.
pub fn copy(draft: &mut Draft) -> String {
    let copied = draft.pieces().filter(|piece| COPIED.contains(&piece.list));
    let mut copies = Vec::from_iter(copied.cloned());
    add(draft, true);
    let stack = draft.stack();
    for copy in &mut copies {
        stack.put_on(copy, stack.shown);
    }
    let words = tally(&Vec::from_iter(&copies), 0);
    // Two rooms called "Room 1" could not be told apart in a beat or a story.
    let is_unnamed = Vec::from_iter(copies.iter().map(is_named_after_id));
    for (key, _) in draft.add(copies).into_iter().zip(is_unnamed).filter(|(_, is)| *is) {
        draft.change(key, name_after_id);
    }
    format!("{} has a copy of {words}.", stack.label(stack.shown))
}

/// Swaps it with its neighbour, in the building and in the file. Each keeps all that is on it.
pub fn swap(draft: &mut Draft, is_upwards: bool) {
    let stack = draft.stack();
    let other = stack.shown.checked_add_signed(if is_upwards { 1 } else { -1 });
    let (Some(shown), Some(other)) = (stack.get(stack.shown), other.and_then(|it| stack.get(it)))
    else {
        return;
    };
    let first = draft.of(List::Storeys).next().map(|storey| storey.key);
    if first == Some(shown.key) || first == Some(other.key) {
        pin(draft);
    }
    set_elevation(draft, shown.key, other.elevation());
    set_elevation(draft, other.key, shown.elevation());
    let mut order = Vec::from_iter(draft.everything().map(|piece| piece.key));
    for key in &mut order {
        if *key == shown.key {
            *key = other.key;
        } else if *key == other.key {
            *key = shown.key;
        }
    }
    draft.reorder(order.into_iter());
    draft.shown = Some(shown.key);
}

/// Has all that names no storey name the first, so that it stays there when another is first.
pub fn pin(draft: &mut Draft) {
    let Some(first) = draft.of(List::Storeys).next().map(|it| it.id().to_owned()) else { return };
    draft.change_all(|piece| {
        for field in piece.list.storey_keys() {
            if piece.text(field).is_none() {
                piece.set(field, first.as_str().into());
            }
        }
        game::pin_actions(piece, &first);
    });
}

/// All that goes with a storey. The player does not.
pub struct Contents {
    pieces: Keys,
    /// Each of a route that has others elsewhere, and its place in that.
    route_points: Vec<(Key, usize)>,
}

impl Contents {
    pub fn of_shown(draft: &Draft) -> Self {
        let stack = draft.stack();
        let mut contents = Self { pieces: Keys::new(), route_points: Vec::new() };
        for piece in draft.pieces().filter(|piece| piece.list != List::Player) {
            if piece.list == List::Routes && !stack.shows_all(piece) {
                let shown = (0..piece.points.len()).filter(|it| stack.shows_point(piece, *it));
                contents.route_points.extend(shown.map(|point| (piece.key, point)));
            } else {
                contents.pieces.insert(piece.key);
            }
        }
        contents
    }

    /// Such as "3 rooms, 2 openings and 1 connector".
    pub fn words(&self, draft: &Draft) -> String {
        tally(&Vec::from_iter(draft.among(&self.pieces)), self.route_points.len())
    }

    pub fn remove_from(&self, draft: &mut Draft) {
        draft.remove(&self.pieces);
        // From the last, so that each point still has its place when its turn comes.
        for (route, point) in self.route_points.iter().rev() {
            draft.change(*route, |route| transform::remove_corner(route, *point));
        }
    }
}

fn set_elevation(draft: &mut Draft, storey: Key, metres: f64) {
    draft.change(storey, |storey| storey.set("elevation", to_places(metres, 3).into()));
}

fn tally(pieces: &[&Piece], route_points: usize) -> String {
    let mut parts = Vec::new();
    for &list in List::ALL {
        let count = pieces.iter().filter(|piece| piece.list == list).count();
        if count > 0 {
            parts.push(counted(count, &list.noun()));
        }
    }
    if route_points > 0 {
        parts.push(counted(route_points, "route point"));
    }
    match parts.split_last() {
        None => "nothing".into(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} and {last}", rest.join(", ")),
    }
}
