//! Markers alone do not make a plan playable: it needs someone to use them, and places to wake.

use super::rounded;
use crate::draft::Draft;
use crate::panel::Panel;
use crate::piece::Piece;
use crate::{List, Tool};
use custodian_model::ascending;
use custodian_runtime::inspect::Stage;
use custodian_space::Distances;
use glam::Vec2;

const WAKE_POINTS: usize = 3;

/// Adds what the level wholly lacks to the storey that is shown, and says so.
pub fn complete(draft: &mut Draft, stage: &Stage, panel: Panel, from_player: &Distances) -> String {
    let mut rooms: Vec<(Vec2, f32)> = middles(draft, stage, panel)
        .filter_map(|at| Some((at, from_player.to(stage.space(), at)?)))
        .collect();
    rooms.sort_by_cached_key(|it| ascending(it.1));
    let mut said = String::new();
    if let Some((furthest, _)) = rooms.last().filter(|_| stage.level.machines.is_empty()) {
        Tool::Custodian.make(draft, vec![panel.to_plan(*furthest)]);
        said.push_str(" A watchful Custodian starts in the furthest room.");
        // No one could wake there, so it gets a wake point only if it is the only room.
        rooms.truncate((rooms.len() - 1).max(1));
    }
    if draft.of(List::WakePoints).next().is_none() && !rooms.is_empty() {
        let count = WAKE_POINTS.min(rooms.len());
        // Spread from the player's room outwards, so that one is always away from her.
        for index in (0..count).map(|i| i * (rooms.len() - 1) / (count - 1).max(1)) {
            let middle = rooms[index].0;
            let aside = rounded(middle + Vec2::new(-1.5, 1.0));
            let fits = stage.space().on_mesh(aside)
                && stage.space().room_at(aside) == stage.space().room_at(middle);
            Tool::WakePoint.make(draft, vec![panel.to_plan(if fits { aside } else { middle })]);
        }
        said.push_str(" Wake points were added too, for a player who is caught.");
    }
    said
}

/// The walkable point nearest to the middle of each room.
fn middles(draft: &Draft, stage: &Stage, panel: Panel) -> impl Iterator<Item = Vec2> {
    let middle = move |room: &Piece| stage.space().nearest(panel.to_sheet(room.heart()), 3.0);
    draft.here(List::Rooms).filter_map(middle).map(rounded)
}
