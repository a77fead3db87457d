//! With no evidence, checks the rooms that she has longest left unseen, and first of all any
//! from which she has found an item gone.

use super::{Context, Gaze, Step, sweep::Sweep};
use crate::{Purpose, Reason, moves::Progress};
use custodian_model::{Param::*, Tick};
use glam::Vec2;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Hunt {
    /// The room that she is checking, and since when.
    visit: Option<(usize, Tick)>,
    rooms_done: usize,
    sweep: Option<Sweep>,
}

impl Hunt {
    pub fn step(&mut self, cx: &mut Context) -> Step {
        if let Some(gaze) = self.sweep.and_then(|sweep| sweep.gaze(cx)) {
            return Step::Go(gaze);
        }
        let Some((room, since)) = self.visit else { return self.next_room(cx) };
        let inside = || cx.known.floor.space.room_at(cx.known.body.at) == Some(room);
        let seen = cx.planning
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
            cx.known.rooms.check_off(room, cx.known.now);
            (self.visit, self.sweep) = (None, Some(Sweep::start(cx)));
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
            return Step::Stop(Reason::Finished);
        }
        let (known, floor) = (&*cx.known, &cx.known.floor);
        let distances = known.distances_from(known.body.at);
        let appeal = |room: usize| {
            let walks =
                floor.cells[floor.cells_in(room)].iter().filter_map(|c| distances.to_spot(c.spot));
            let walk = walks.reduce(f32::min)? / known.tuning[HuntReach];
            // Having just reached the player, she leaves the neighbourhood.
            let leaving = known.now < known.encounter.truce_until;
            let nearness = if leaving { (walk * walk).min(1.0) } else { 1.0 } / (1.0 + walk);
            let chance = 1.0 + cx.dice.unit() * known.tuning[StalkVariety];
            let worth = if known.has_goal(room) { known.tuning[HuntGoalInterest] } else { 1.0 };
            Some((room, known.neglect(room) * nearness * worth * chance))
        };
        let best = (0..floor.rooms.len())
            .filter(|room| known.loaded[*room])
            .filter_map(appeal)
            .max_by(|a, b| a.1.total_cmp(&b.1));
        match best {
            Some((room, _)) => self.visit = Some((room, known.now)),
            None => (self.rooms_done, self.sweep) = (self.rooms_done + 1, Some(Sweep::start(cx))),
        }
        Step::Go(Gaze::Ahead)
    }
}

/// Heads for the middle of what she has not yet seen of the room. False if nothing is left.
fn go_to_unseen(room: usize, since: Tick, cx: &mut Context) -> bool {
    let (known, floor) = (&*cx.known, &cx.known.floor);
    let distances = known.distances_from(known.body.at);
    let open = |i: &usize| {
        known.rooms.seen[*i] < since && distances.to_spot(floor.cells[*i].spot).is_some()
    };
    let unseen: Vec<Vec2> = floor.cells_in(room).filter(open).map(|i| floor.cells[i].at).collect();
    let middle = unseen.iter().sum::<Vec2>() / unseen.len().max(1) as f32;
    let nearest =
        unseen.into_iter().min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)));
    nearest.inspect(|to| cx.go(*to, Purpose::CheckRoom, MoveWalkSpeed)).is_some()
}
