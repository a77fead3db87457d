//! With no evidence, checks the rooms that she has longest left unseen, and first of all any
//! from which she has found an item gone. Restless, she goes faster and opens lockers.

use super::locker::{self, LockerCheck};
use super::{Context, Gaze, Step, sweep::Sweep};
use crate::{
    Dice, Purpose,
    knowledge::{Knowledge, Milestone},
    moves::Progress,
    reason::Outcome,
};
use custodian_model::{LockerId, Param, Param::*, Tick};
use custodian_space::Distances;
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hunt {
    /// The room that she is checking, and since when.
    visit: Option<(usize, Tick)>,
    rooms_done: usize,
    sweep: Option<Sweep>,
    pub locker: Option<LockerCheck>,
}

impl Hunt {
    pub fn step(&mut self, cx: &mut Context) -> Step {
        if let Some(check) = &mut self.locker {
            let (step, is_done) = check.step(cx);
            if is_done {
                cx.halt();
                self.locker = None;
            }
            return step;
        }
        if let Some(gaze) = self.sweep.and_then(|sweep| sweep.gaze(cx)) {
            return Step::Go(gaze);
        }
        let Some((room, since)) = self.visit else { return self.next_room(cx) };
        let inside = || cx.known.floor.space.room_at(cx.known.body.at) == Some(room);
        // With few rooms to choose from, a look from the door would have her step to and fro in it.
        let seen = cx.planning
            && !cx.known.has_just_checked(room, since)
            && cx.known.coverage(room, since) >= cx.known.tuning[HuntCoverage]
            && inside();
        let finished = match cx.progress() {
            _ if seen || cx.passed(since, HuntRoomTime) => true,
            Progress::Idle => !go_to_unseen(room, since, cx),
            Progress::Failed => true,
            Progress::Arrived => {
                self.sweep = Some(Sweep::start(cx));
                false
            }
            Progress::Moving => false,
        };
        if finished {
            cx.known.log(Milestone::RoomChecked(room));
            self.visit = None;
            self.sweep = Some(Sweep::start(cx));
            self.locker = try_a_locker(room, cx);
            self.rooms_done += 1;
        }
        Step::Go(Gaze::Ahead)
    }

    fn next_room(&mut self, cx: &mut Context) -> Step {
        if let Some(room) = cx.known.rooms.robbed {
            self.visit = Some((room, cx.known.now));
            return Step::Go(Gaze::Ahead);
        }
        if !cx.known.tuning.on(HuntAllowed) || self.rooms_done >= cx.known.tuning.count(HuntRooms) {
            return Step::Stop(Outcome::Finished);
        }
        let rooms = 0..cx.known.floor.rooms.len();
        let lures: Vec<f32> = rooms.map(|room| lure(room, &cx.known, cx.dice)).collect();
        match most_tempting(&lures, &cx.known) {
            Some(room) => self.visit = Some((room, cx.known.now)),
            None => {
                self.rooms_done += 1;
                self.sweep = Some(Sweep::start(cx));
            }
        }
        Step::Go(Gaze::Ahead)
    }
}

/// How tempting a room would be if it were beside her.
fn lure(room: usize, known: &Knowledge, dice: &mut Dice) -> f32 {
    let chance = 1.0 + dice.unit() * known.tuning[StalkVariety];
    let interest = if known.restless.is_some() { QuietGoalInterest } else { HuntGoalInterest };
    let worth = if known.has_goal(room) { known.tuning[interest] } else { 1.0 };
    known.neglect(room) * worth * (1.0 + known.habit_of_room(room)) * chance
}

fn speed(known: &Knowledge) -> Param {
    if known.restless.is_some() { QuietSpeed } else { MoveWalkSpeed }
}

/// By chance, when she is restless or knows that the player hides, one of the room's lockers.
fn try_a_locker(room: usize, cx: &mut Context) -> Option<LockerCheck> {
    let known = &*cx.known;
    let (learnt, habit) = locker::habit(known);
    let chance = learnt + known.restless.map_or(0.0, |_| known.tuning[QuietLockerChance]);
    if chance == 0.0 || cx.dice.unit() >= chance {
        return None;
    }
    let floor = &known.floor;
    let fronts = LockerId::enumerate(&floor.fittings.lockers);
    let in_the_room = fronts.filter(|(_, front)| floor.space.room_at(front.at) == Some(room));
    let lockers: Vec<LockerId> = in_the_room.map(|(locker, _)| locker).collect();
    let locker = *cx.dice.pick(&lockers)?;
    Some(LockerCheck::start(locker, habit.or(known.restless), speed(known), cx))
}

/// She looks no further once no room beyond could beat the best.
fn most_tempting(lures: &[f32], known: &Knowledge) -> Option<usize> {
    let floor = &known.floor;
    let reach = known.tuning[HuntReach];
    // Having just reached the player, or given up on them, she leaves the neighbourhood.
    let leaving = known.now < known.encounter.truce_until || known.is_staying_away();
    let appeal = |room: usize, metres: f32| {
        let walk = metres / reach;
        lures[room] * if leaving { (walk * walk).min(1.0) } else { 1.0 } / (1.0 + walk)
    };
    known.widening_floods(2.0 * reach).find_map(|flood| {
        let mut best = None;
        let mut best_beyond = 0.0_f32;
        for room in (0..floor.rooms.len()).filter(|room| known.loaded[*room]) {
            let cells = floor.cells[floor.cells_in(room)].iter();
            match cells.filter_map(|cell| flood.to_spot(cell.spot)).reduce(f32::min) {
                Some(walk) if best.is_some_and(|(_, best)| best > appeal(room, walk)) => {}
                Some(walk) => best = Some((room, appeal(room, walk))),
                None => best_beyond = best_beyond.max(appeal(room, flood.reach())),
            }
        }
        best.filter(|(_, appeal)| *appeal >= best_beyond).map(|(room, _)| room)
    })
}

/// Heads for the middle of what she has not yet seen of the room. False if nothing is left.
fn go_to_unseen(room: usize, since: Tick, cx: &mut Context) -> bool {
    let known = &*cx.known;
    let floor = &cx.known.floor;
    let cells = floor.cells_in(room).filter(|i| known.rooms.seen[*i] < since);
    let cells: Vec<_> = cells.map(|i| &floor.cells[i]).collect();
    let furthest = cells.iter().map(|cell| known.distance_to(cell.at)).reduce(f32::max);
    let Some(furthest) = furthest else { return false };
    let reached = |flood: Distances| -> Vec<Vec2> {
        cells.iter().filter(|cell| flood.to_spot(cell.spot).is_some()).map(|cell| cell.at).collect()
    };
    let unseen = known.widening_floods(2.0 * furthest).map(reached).find(|it| !it.is_empty());
    let unseen = unseen.unwrap_or_default();
    // Stairs count as being at their foot.
    let in_the_room = |at: &Vec2| floor.space.sheet().on_a_storey(*at);
    let middle = unseen.iter().map(in_the_room).sum::<Vec2>() / unseen.len().max(1) as f32;
    let off_centre = |at: &Vec2| known.distance(*at, middle);
    let nearest = unseen.into_iter().min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)));
    let Some(to) = nearest else { return false };
    cx.go(to, Purpose::CheckRoom, speed(&cx.known));
    true
}
