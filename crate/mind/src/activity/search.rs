//! Visits likely places from her belief map, and some lockers, until the timer ends it.

use super::locker::{self, LockerCheck};
use super::{Context, Step, sweep::Sweep};
use crate::{NoteId, Purpose, moves::Progress, reason::Outcome};
use custodian_model::{LockerId, Param::*, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Search {
    #[default]
    Choosing,
    /// Heading for a cell, since a tick.
    ToCell(usize, Tick),
    Locker(LockerCheck),
    Sweeping(Sweep),
}

impl Search {
    pub fn step(&mut self, cx: &mut Context) -> Step {
        let to_open = cx.known.locker_to_open().map(|(locker, _)| locker);
        // Her move's own deadline bounds the walk to a locker that she has cause to open.
        if cx.lasted(SearchDuration) && to_open.is_none() {
            return Step::Stop(Outcome::SearchTimedOut);
        }
        let is_on_it = matches!(*self, Search::Locker(check) if Some(check.locker) == to_open);
        if *self == Search::Choosing || (to_open.is_some() && !is_on_it) {
            *self = choose(cx);
        }
        match self {
            Search::ToCell(cell, since)
                if cx.progress() != Progress::Moving || checked(*cell, *since, cx) =>
            {
                *self = Search::Sweeping(Sweep::start(cx));
            }
            Search::Locker(check) => {
                let (step, is_done) = check.step(cx);
                if is_done {
                    *self = Search::Sweeping(Sweep::start(cx));
                }
                return step;
            }
            Search::Sweeping(sweep) => match sweep.gaze(cx) {
                Some(gaze) => return Step::Go(gaze),
                None => *self = Search::Choosing,
            },
            _ => {}
        }
        Step::Go(cx.wary_gaze())
    }
}

fn choose(cx: &mut Context) -> Search {
    if !cx.known.tuning.on(InvestigateWalks) {
        return Search::Sweeping(Sweep::start(cx));
    }
    if let Some((locker, because)) = cx.known.locker_to_open().or_else(|| likely_locker(cx)) {
        return Search::Locker(LockerCheck::start(locker, because, MoveSearchSpeed, cx));
    }
    // With nowhere to go she looks about, for the map may yet spread.
    let Some(cell) = likely_cell(cx) else { return Search::Sweeping(Sweep::start(cx)) };
    cx.go(cx.known.floor.cells[cell].at, Purpose::SearchPoint, MoveSearchSpeed);
    Search::ToCell(cell, cx.known.now)
}

/// Near enough, and seen to be empty: she need not stand on the very spot.
fn checked(cell: usize, since: Tick, cx: &Context) -> bool {
    let known = &*cx.known;
    let near =
        known.floor.cells[cell].at.distance(known.body.at) <= known.tuning[InvestigateStandOff];
    near && known.rooms.seen[cell] > since
}

/// By chance, the nearest locker to her evidence that she has not opened, and any habit behind that.
fn likely_locker(cx: &mut Context) -> Option<(LockerId, Option<NoteId>)> {
    let known = &*cx.known;
    let distances = known.distances_from(known.trail?.at);
    let unopened = LockerId::enumerate(&known.floor.fittings.lockers)
        .filter(|(i, front)| !known.encounter.lockers_opened.contains(i) && !taken(front.at, cx));
    let walks =
        unopened.filter_map(|(i, front)| Some((i, distances.to(&known.floor.space, front.at)?)));
    let (locker, walk) = walks.min_by(|a, b| a.1.total_cmp(&b.1))?;
    let (learnt, habit) = locker::habit(known);
    let chance = known.tuning[SearchLockerChance] + learnt;
    (walk <= known.tuning[SearchSpread] && cx.dice.unit() < chance).then_some((locker, habit))
}

/// A likely, reachable place away from where she stands, with some chance mixed in.
fn likely_cell(cx: &mut Context) -> Option<usize> {
    best_cell(cx.known.belief(), cx).or_else(|| {
        // All that she suspects is shut off from her, so she checks her own side of it.
        let known = &*cx.known;
        let range = cx.known.tuning[SearchSpread];
        let near = known.floor.cells_within(known.body.at, range);
        best_cell(near.map(|cell| (cell, 1.0 + known.since(known.rooms.seen[cell]))).collect(), cx)
    })
}

fn best_cell(mut cells: Vec<(usize, f32)>, cx: &mut Context) -> Option<usize> {
    let known = &*cx.known;
    cells.retain(|(cell, _)| {
        known.loaded[known.floor.cells[*cell].room] && !taken(known.floor.cells[*cell].at, cx)
    });
    let distances = known.distances_from(known.body.at);
    let appeal = |(cell, probability): (usize, f32)| {
        let walk = distances.to_spot(known.floor.cells[cell].spot)?;
        let chance = 1.0 + cx.dice.unit() * known.tuning[StalkVariety];
        let appeal = probability * chance / (1.0 + walk / known.tuning[SearchSpread]);
        (walk > known.tuning[EvidenceSamePlace]).then_some((cell, appeal))
    };
    cells.into_iter().filter_map(appeal).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}

/// Whether a colleague is there, or on her way.
fn taken(place: Vec2, cx: &Context) -> bool {
    cx.known
        .claims
        .iter()
        .any(|claim| claim.goal.distance(place) <= cx.known.tuning[EvidenceSamePlace])
}
