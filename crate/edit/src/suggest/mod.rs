//! "Suggest markers": places for her from the geometry, and whatever else a bare plan needs.

mod cast;
mod spots;

use crate::draft::{Draft, Keys};
use crate::panel::Panel;
use crate::piece::{List, Piece};
use custodian_model::plane::{as_facing, degrees_of};
use custodian_model::{Entrant, MarkerKind, counted, descending};
use custodian_runtime::inspect::{Stage, point};
use custodian_space::{Access, Closed, Distances, polygon};
use glam::Vec2;
use serde_json::json;
use spots::Spot;

/// Metres between markers of one room. Any nearer, and using one would bar the other as recent.
const SPACING: f32 = 3.0;
/// Square metres of a room for each marker after its first two.
const AREA_EACH: f32 = 30.0;

pub struct Added {
    pub keys: Keys,
    pub summary: String,
}

/// On the storey that is shown. The markers that are there stay, and count against each room's share.
pub fn furnish(draft: &mut Draft, stage: &Stage) -> Added {
    let (space, level) = (stage.space(), &stage.level);
    let connectors = level.connectors.iter().map(|it| it.is_closed_to(Entrant::Player)).collect();
    let closed = Closed { connectors, ..Closed::default() };
    let access = Access { closed: &closed, ..Access::through(&stage.floor.doors) };
    let from_player = space.distances(point(level.player.at), access);
    let stack = draft.stack();
    let panel = Panel::of(stage, stack.id(stack.shown));
    let chosen = choose(stage, panel, &from_player);
    let count = |kind| chosen.iter().filter(|(_, spot)| spot.kind == kind).count();
    let kinds = MarkerKind::ALL.iter().filter(|kind| count(**kind) > 0);
    let tally: Vec<String> = kinds.map(|it| format!("{} {}", count(*it), it.name())).collect();
    let mut summary = match chosen.len() {
        0 => "No more markers fit in the rooms that the player can reach.".into(),
        total => format!("Added {}: {}.", counted(total, "marker"), tally.join(", ")),
    };
    let mut markers = markers(stage, panel, &chosen);
    for marker in &mut markers {
        stack.put_on(marker, stack.shown);
    }
    let keys = Keys::from_iter(draft.add(markers));
    summary.push_str(&cast::complete(draft, stage, panel, &from_player));
    Added { keys, summary }
}

/// The best spots that are far enough apart, each with its room.
fn choose(stage: &Stage, panel: Panel, from_player: &Distances) -> Vec<(usize, Spot)> {
    let space = stage.space();
    let mut taken: Vec<Vec<Vec2>> = vec![Vec::new(); stage.level.rooms.len()];
    for marker in &stage.floor.markers {
        space.room_at(marker.at).into_iter().for_each(|room| taken[room].push(marker.at));
    }
    let share = |room: &Vec<Vec2>| 2 + (polygon::area(room) / AREA_EACH) as usize;
    let shares: Vec<usize> = space.plan().rooms.iter().map(share).collect();
    let mut spots = spots::all(stage);
    spots.retain(|spot| panel.holds(spot.at));
    spots.sort_by_cached_key(|it| descending(it.worth));
    let mut chosen = Vec::new();
    for spot in spots {
        let Some(room) = space.room_at(spot.at) else { continue };
        let clear = || taken[room].iter().all(|other| other.distance(spot.at) >= SPACING);
        if taken[room].len() < shares[room] && clear() && from_player.to(space, spot.at).is_some() {
            taken[room].push(spot.at);
            chosen.push((room, spot));
        }
    }
    chosen.sort_by_cached_key(|(room, _)| *room);
    chosen
}

/// Each is named for its room and kind, since reasons and the timeline speak of markers by name.
fn markers(stage: &Stage, panel: Panel, chosen: &[(usize, Spot)]) -> Vec<Piece> {
    let mut names: std::collections::BTreeSet<String> =
        stage.level.markers.iter().map(|marker| marker.label().to_owned()).collect();
    let marker = |(room, spot): &(usize, Spot)| {
        let stem = format!("{} {}", stage.level.rooms[*room].label(), spot.kind.name());
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let name = [stem.clone()].into_iter().chain(numbered).find(|it| names.insert(it.clone()));
        let facing = as_facing((degrees_of(spot.facing.as_dvec2()) / 5.0).round() * 5.0);
        let fields = json!({ "id": "marker-1", "name": name, "facing": facing, "kind": spot.kind });
        Piece::new(List::Markers, vec![panel.to_plan(spot.at)], fields)
    };
    chosen.iter().map(marker).collect()
}

/// To ten centimetres, which keeps files and links short.
fn rounded(point: Vec2) -> Vec2 {
    (point * 10.0).round() / 10.0
}
