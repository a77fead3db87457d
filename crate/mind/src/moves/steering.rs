//! What her body does on one tick: it makes way, walks her move, or goes back to where she stood.

use super::precedence::Priority;
use super::right_of_way::RightOfWay;
use super::walk::{STILL, Stride, Walk};
use super::yielding::{Trip, Yielding};
use super::{Completion, Failure, Follower, Lane, Mover, Presence, WaitEnd, WaitReason, Whom};
use crate::{Tactic, knowledge::Knowledge, note::Notes};
use custodian_model::{MachineId, Param::*};
use glam::Vec2;
use std::sync::Arc;

/// Less than this, in metres, is no distance.
const THERE: f32 = 0.001;

/// What her activity asks of her body on one tick.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Bearing {
    pub tactic: Tactic,
    /// She slows down until she has turned the way that she is going.
    pub faces_path: bool,
    /// She stands, without that counting against her move.
    pub pauses: bool,
}

impl Mover {
    /// `lanes` are those that the machines near her signal, if she [reads them](Self::reads_lanes).
    pub fn steer(
        &mut self,
        bearing: Bearing,
        lanes: &[Arc<Lane>],
        known: &Knowledge,
        notes: &mut Notes,
    ) -> Stride {
        self.paused = if bearing.pauses { self.paused + 1 } else { 0 };
        self.is_parked = self.paused > 0 && self.paused > known.tuning.ticks(MoveBlockedTime) / 2;
        self.is_fixed = self.has_a_place_to_keep(bearing.tactic, known);
        self.follow_across(known, notes);
        self.watch_over(known, notes);
        if self.reads_lanes(known.now) {
            self.review(Priority::of(bearing.tactic), lanes, known, notes);
        } else if let Some(lane) = &mut self.way.lane
            && lane.stretch.start() != known.body.at
        {
            Arc::make_mut(lane).stretch.advance(known.body.at);
        }
        match self.reason_to_wait(known) {
            Some(reason) => self.keep_waiting(reason, known, notes),
            None => self.end_wait(WaitEnd::Cleared, notes),
        }
        let pace = self.way.leader.map_or(1.0, |(_, pace)| pace);
        if let Some(yielding) = &mut self.way.yielding {
            return yielding.stride(bearing.faces_path, pace, known);
        }
        if bearing.pauses {
            self.pause();
            return Stride::default();
        }
        self.way_back.take_if(|trip| trip.is_over(known));
        match &mut self.way_back {
            Some(trip) => trip.walk.stride(&mut trip.follower, bearing.faces_path, pace, known),
            None => self.walk_her_move(bearing.faces_path, pace, known),
        }
    }

    /// Stands still for a tick, without that counting against the move.
    pub fn pause(&mut self) {
        if let Some(current) = &mut self.current {
            current.deadline += 1;
        }
    }

    /// Whether she is walking, or trying to.
    pub fn is_under_way(&self) -> bool {
        match &self.way.yielding {
            Some(yielding) => yielding.trip.is_some(),
            None => self.own_walk().is_some(),
        }
    }

    /// Whether it is of no use to wait for her to make way.
    pub fn stands_firm(&self) -> bool {
        self.is_fixed || self.way.yielding.as_ref().is_some_and(Yielding::is_boxed_in)
    }

    /// The walk that she would be on if she were making way for nobody.
    pub(super) fn own_walk(&self) -> Option<&Walk> {
        let current = self.current.as_ref().map(|current| &current.walk);
        current.or(self.way_back.as_ref().map(|trip| &trip.walk)).filter(|_| !self.is_parked)
    }

    /// The path of that walk.
    pub(super) fn own_path(&mut self) -> Option<&mut Follower> {
        let current = self.current.as_mut().map(|current| &mut current.follower);
        current
            .or(self.way_back.as_mut().map(|trip| &mut trip.follower))
            .filter(|_| !self.is_parked)
    }

    /// As she starts to make way. With no move, she will come back here.
    pub(super) fn leave_her_way(&mut self, known: &Knowledge) {
        self.routed_from = known.body.at;
        if self.current.is_none() && self.way_back.is_none() {
            let here = known.floor.space.route_along(vec![known.body.at], known.passage());
            self.way_back = Some(Trip::new(here, MoveWalkSpeed));
        }
    }

    /// While she makes way, her own path has to start from wherever that has taken her.
    pub(super) fn find_the_way_from_here(&mut self, known: &Knowledge) {
        let at = known.body.at;
        if at.distance(self.routed_from) <= STILL {
            return;
        }
        self.routed_from = at;
        if let Some(route) = self.route_from_here(known)
            && let Some(current) = &mut self.current
        {
            current.follower = Follower::new(route);
            current.has_strayed = true;
        }
        let back = |trip: Trip| known.floor.space.route(at, trip.end(), known.passage()).ok();
        self.way_back = self.way_back.take().and_then(back).map(|it| Trip::new(it, MoveWalkSpeed));
    }

    /// When she has made way, and may go on.
    pub(super) fn resume(&mut self, known: &Knowledge, notes: &mut Notes) {
        if self.way.yielding.as_ref().is_some_and(|yielding| yielding.whom == Whom::Player) {
            // To go back would only shut them in, or out, again.
            self.way_back = None;
        }
        let Some(current) = &mut self.current else { return };
        current.walk.start_afresh();
        if std::mem::take(&mut current.has_strayed) {
            self.allow_for_a_new_way(known, notes);
        }
    }

    /// A BOB on its slot has, and so has a machine that has got to the player.
    fn has_a_place_to_keep(&self, tactic: Tactic, known: &Knowledge) -> bool {
        let at = known.body.at;
        let reach = 2.0 * known.floor.space.radius() + known.tuning[AttackRange];
        match tactic {
            Tactic::Attack | Tactic::Capture => true,
            Tactic::Pursue => known.obstacle.is_some_and(|player| player.distance(at) <= reach),
            Tactic::Form => known.duty.is_some_and(|duty| duty.is_met_at(at)),
            _ => false,
        }
    }

    fn reason_to_wait(&mut self, known: &Knowledge) -> Option<(WaitReason, Whom, Vec2)> {
        let at = known.body.at;
        if let Some(yielding) = &self.way.yielding {
            let lay_by = yielding.trip.as_ref().map_or(at, Trip::end);
            return Some((yielding.reason, yielding.whom, lay_by));
        }
        let other = self.held_up_by(known)?;
        // A stall that has a reason is no failure.
        self.current.as_mut()?.walk.stalled = Walk::notice(known) + 1;
        Some((WaitReason::HeldUp, Whom::Machine(other), at))
    }

    /// The machine that stalls her move, unless some body that will not make way does too.
    fn held_up_by(&self, known: &Knowledge) -> Option<MachineId> {
        let current =
            self.current.as_ref().filter(|it| self.paused == 0 && it.walk.is_held_up(known))?;
        let at = known.body.at;
        let ahead = *current.follower.ahead().first()? - at;
        let in_front =
            || current.walk.bodies_against(known).filter(|it| (it.at - at).dot(ahead) > 0.0);
        if in_front().any(|other| other.stands_firm) {
            return None;
        }
        let nearest = in_front().min_by(|a, b| a.at.distance(at).total_cmp(&b.at.distance(at)));
        self.way.leader.map(|(leader, _)| leader).or(nearest.map(|other| other.rank))
    }

    fn walk_her_move(&mut self, faces_path: bool, pace: f32, known: &Knowledge) -> Stride {
        let Some(current) = &mut self.current else { return Stride::default() };
        let remaining = current.follower.remaining(known.body.at);
        let pressed =
            current.walk.has_stopped_gaining(known) && remaining <= known.tuning[MoveTolerance];
        let goes_on = !current.follower.route().onward.is_empty();
        if goes_on || (remaining > THERE && !pressed) {
            return current.walk.stride(&mut current.follower, faces_path, pace, known);
        }
        // A lock that stops her path may have been undone, so she tries it before giving up.
        let lock = known.locked_door_at_hand().filter(|_| !current.follower.is_complete());
        if lock.is_some() && !std::mem::replace(&mut current.tried_lock, true) {
            return Stride { door: lock, ..Stride::default() };
        }
        self.inbox.push(Completion { serial: current.serial, destination: current.resolved });
        Stride::default()
    }

    /// Takes up her path beyond a seam that she has crossed.
    fn follow_across(&mut self, known: &Knowledge, notes: &mut Notes) {
        let sheet = known.floor.space.sheet();
        if self.cross_over(known, notes)
            && self
                .current
                .as_mut()
                .is_some_and(|it| !it.follower.follow_across(known.body.at, sheet))
        {
            self.allow_for_a_new_way(known, notes);
        }
    }

    /// True if she has crossed a seam, which leaves her lane and any wait behind.
    pub(super) fn cross_over(&mut self, known: &Knowledge, notes: &mut Notes) -> bool {
        let last = std::mem::replace(&mut self.last_place, known.body.at);
        let has_crossed = !known.floor.space.sheet().share_a_panel(last, known.body.at);
        if has_crossed {
            self.give_up_her_place(WaitEnd::Cleared, notes);
        }
        has_crossed
    }

    /// Ends what has run out of time, and mends a path that no longer serves.
    fn watch_over(&mut self, known: &Knowledge, notes: &mut Notes) {
        let patience = known.tuning.ticks(MoveBlockedTime);
        self.way_back.take_if(|trip| trip.walk.stalled >= patience);
        if self.wait.is_some_and(|wait| known.now >= wait.deadline) {
            // If she tries again at once, she does not go to the back of the queue.
            let needed = self.way.needed;
            self.give_up_her_place(WaitEnd::TimedOut, notes);
            self.end(Failure::Blocked, notes);
            self.way.needed = needed;
        }
        let Some(current) = &mut self.current else { return };
        let checks = [
            (Failure::Blocked, current.walk.stalled >= patience),
            (Failure::TimedOut, known.now >= current.deadline),
        ];
        let failed: Vec<_> = checks.into_iter().filter_map(|(f, is)| is.then_some(f)).collect();
        if !failed.is_empty() {
            self.note_the_obstructed_door(known);
            return self.conclude(failed, notes);
        }
        let unlocked = current.tried_lock && known.locked_door_at_hand().is_none();
        current.tried_lock &= !unlocked;
        let space = &known.floor.space;
        let is_off_her_line = || {
            current.walk.stalled > 0
                && known.now >= self.way.next_review
                && self.way.yielding.is_none()
                && current.follower.is_off_its_line(known.body.at, space, known.passage())
        };
        let has_a_new_way = unlocked || known.heard_a_way_open == Some(known.now);
        if has_a_new_way || current.follower.is_cut(known.body.at, space, known.passage()) {
            self.allow_for_a_new_way(known, notes);
        } else if is_off_her_line() {
            // A swerve has put a wall between her and her next corner. That earns her no more time.
            self.reroute(known, notes);
        }
    }

    fn note_the_obstructed_door(&mut self, known: &Knowledge) {
        let Some(current) = &self.current else { return };
        let door = |body: Presence| current.follower.opening_near(body.at, known.tuning[DoorReach]);
        let near =
            |body: &Presence| body.at.distance(known.body.at) <= known.tuning[CrowdDoorRange];
        if let Some(door) = current.walk.neighbours(known).filter(near).find_map(door) {
            self.obstructed = Some((door, known.now));
        }
    }

    /// Ends any wait, and forgets her lane and her seniority.
    pub(super) fn give_up_her_place(&mut self, outcome: WaitEnd, notes: &mut Notes) {
        self.end_wait(outcome, notes);
        self.way = RightOfWay::default();
        self.way_back = None;
    }
}
