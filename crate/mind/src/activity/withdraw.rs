//! Slips out of the player's sight and lies low, so that when they look again she is gone.

use super::{Context, Gaze, Step};
use crate::{
    Purpose,
    knowledge::{Knowledge, Milestone},
    moves::Progress,
    reason::Outcome,
};
use custodian_model::{OpeningId, Param::*, Tick, ascending};
use custodian_space::{Cone, DoorState, polygon};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Cover {
    /// An open door within reach, which would hide her if shut.
    Door(OpeningId),
    Place(Vec2),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Withdraw {
    cover: Option<Cover>,
    hidden_since: Option<Tick>,
    /// She is leaving because of pressure, and so goes further and stays away longer.
    relieving: bool,
}

impl Withdraw {
    pub fn start(cx: &mut Context) -> Self {
        let cover = find_cover(&cx.known);
        if let Some(Cover::Place(to)) = cover {
            cx.go(to, Purpose::Cover, MoveShadowSpeed);
        }
        Self { cover, hidden_since: None, relieving: cx.known.overpressed() }
    }

    pub fn step(&mut self, cx: &mut Context) -> Step {
        if self.relieving {
            cx.known.log(Milestone::Resting);
        }
        let watchful = cx.known.believed.map_or(Gaze::Ahead, Gaze::At);
        if let Some(since) = self.hidden_since {
            if cx.caught_moving() {
                return Step::Stop(Outcome::Noticed);
            }
            if cx.known.noticed() && cx.planning {
                // The player has moved, and her cover no longer hides her.
                *self = Self { relieving: self.relieving, ..Self::start(cx) };
                return Step::Go(watchful);
            }
            let wait = if self.relieving { PressureRest } else { StalkLieLow };
            return if cx.passed(since, wait) {
                Step::Stop(Outcome::InCover)
            } else {
                Step::Go(watchful)
            };
        }
        let hidden = match self.cover {
            Some(Cover::Door(door)) => cx.known.doors[door] != DoorState::Open,
            _ => cx.progress() == Progress::Arrived,
        };
        match self.cover {
            _ if hidden => self.hidden_since = Some(cx.known.now),
            // A walk to far-off cover is bounded by its own deadline.
            _ if cx.lasted(StalkWithdrawTime)
                && !(self.relieving && cx.progress() == Progress::Moving) =>
            {
                return Step::Stop(Outcome::TimeUp);
            }
            Some(Cover::Door(door)) if cx.lasted(MoveDoorTime) => return Step::Shut(door),
            Some(Cover::Door(_)) => {}
            _ if cx.progress() != Progress::Moving => return Step::Stop(Outcome::MoveFailed),
            _ => {}
        }
        // She backs away with her eyes on them, for as long as she has them.
        Step::Go(if cx.known.sighting.is_some() { watchful } else { Gaze::Ahead })
    }
}

/// The nearest way to be out of sight of where she believes the player is.
pub(crate) fn find_cover(known: &Knowledge) -> Option<Cover> {
    let player = known.believed?;
    let tuning = &known.tuning;
    let range = known.tuning[StalkCoverRange];
    let near = || hidden_place(player, tuning[EngageStrikeRange], range, known).map(Cover::Place);
    let relief = known.overpressed().then(|| refuge(known)).flatten().map(Cover::Place);
    relief.or_else(|| door_to_shut(player, known).map(Cover::Door)).or_else(near)
}

/// Cover that is also too far from the player to press them.
pub(crate) fn refuge(known: &Knowledge) -> Option<Vec2> {
    let gap = known.tuning[PressureRange];
    hidden_place(known.believed?, gap, known.tuning[StalkCoverRange] + gap, known)
}

fn door_to_shut(player: Vec2, known: &Knowledge) -> Option<OpeningId> {
    let floor = &known.floor;
    let at = known.body.at;
    let reach = floor.space.radius()..=known.tuning[DoorReach];
    floor.door_spans().map(|(door, ..)| door).find(|&door| {
        if known.doors[door] != DoorState::Open
            || !reach.contains(&floor.distance_to_opening(at, door))
        {
            return false;
        }
        let mut doors = known.doors.clone();
        doors[door] = DoorState::Closed;
        !exposed(at, player, &doors, known)
    })
}

/// Out of sight and at least `gap` from the player, within a walk of `range` that does not pass them.
fn hidden_place(player: Vec2, gap: f32, range: f32, known: &Knowledge) -> Option<Vec2> {
    let floor = &known.floor;
    let at = known.body.at;
    let distances = known.distances_from(at);
    // Ground given up to the player counts as extra walking, so she prefers to go away from them.
    let cost = |cell: usize| {
        let cell = &floor.cells[cell];
        let walk = distances.to_spot(cell.spot).filter(|walk| *walk <= range)?;
        Some((
            cell.at,
            walk + (known.distance_to(player) - known.distance(cell.at, player)).max(0.0),
        ))
    };
    let mut places: Vec<_> = floor.cells_within_a_walk(at, range).filter_map(cost).collect();
    places.sort_by_cached_key(|it| ascending(it.1));
    let safe = |place: &Vec2| {
        known.distance(*place, player) > gap && !exposed(*place, player, &known.doors, known)
    };
    // The way to a place next to one that she has refused leads past the player too.
    let mut refused: Vec<Vec2> = Vec::new();
    for place in places.into_iter().map(|(place, _)| place) {
        let is_new = refused.iter().all(|it| it.distance(place) > known.tuning[EvidenceSamePlace]);
        if !is_new || !safe(&place) {
            continue;
        }
        if keeps_her_distance(place, player, known) {
            return Some(place);
        }
        refused.push(place);
    }
    None
}

/// Whether the way to a place stays half as far from the player as she is, wherever they could see it.
fn keeps_her_distance(place: Vec2, player: Vec2, known: &Knowledge) -> bool {
    let least = known.distance_to(player) / 2.0;
    let passes_them = |leg: &[Vec2]| {
        let nearest = polygon::closest_on_segment(player, leg[0], leg[1]);
        known.distance(nearest, player) < least && known.in_line(nearest, player)
    };
    let route = known.floor.space.route(known.body.at, place, known.access());
    route.is_ok_and(|route| !route.legs().any(passes_them))
}

fn exposed(at: Vec2, player: Vec2, doors: &[DoorState], known: &Knowledge) -> bool {
    let all_round = Cone { at: player, facing: 0.0, fov: TAU, range: f32::INFINITY };
    known.floor.space.sees_disc(all_round, at, known.floor.space.radius(), doors)
}
