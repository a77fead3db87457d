//! Starts and ends moves. Each ends exactly once, in `end`.

use super::right_of_way::RightOfWay;
use super::walk::Walk;
use super::yielding::Trip;
use super::{Completion, Failure, Follower, Move, Owner, Purpose, Wait, WaitEnd};
use crate::note::{NoteId, NoteKind, Notes};
use crate::{Condition, knowledge::Knowledge, sheet};
use custodian_model::{OpeningId, Param, Param::*, Tick, seconds, tick_at};
use custodian_space::{Access, ConnectorKind, DoorState, Route};
use glam::Vec2;
use serde::{Deserialize, Serialize};

pub(crate) struct Request {
    pub owner: Owner,
    /// The serial of the activity that asks.
    pub activity: u32,
    pub purpose: Purpose,
    pub to: Vec2,
    pub speed: Param,
    pub cause: Option<NoteId>,
}

/// How the present activity's last move stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Progress {
    #[default]
    Idle,
    Moving,
    Arrived,
    Failed,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mover {
    pub(super) current: Option<Move>,
    /// Sent on one tick and read on the next, as an engine's callback would be.
    pub(super) inbox: Vec<Completion>,
    progress: Progress,
    pub last_serial: u32,
    pub(super) way: RightOfWay,
    pub(super) wait: Option<Wait>,
    /// The walk back to where she stood, with no move, until she made way.
    pub(super) way_back: Option<Trip>,
    /// While she makes way: where her own path starts.
    pub(super) routed_from: Vec2,
    /// Where she was when she last steered.
    pub(super) last_place: Vec2,
    /// For how long her activity has had her stand, though she may have a move.
    pub(super) paused: Tick,
    /// That has been too long for her to keep others waiting.
    pub(super) is_parked: bool,
    /// Her activity needs her just where she is, so she makes way for nobody.
    pub(super) is_fixed: bool,
    /// A door that she found someone standing in, and when.
    pub(super) obstructed: Option<(OpeningId, Tick)>,
    /// Where she last asked to go, and when.
    pub last_request: (Vec2, Tick),
}

/// A request after every check that can be made before setting off.
struct Checked {
    resolved: Option<Vec2>,
    route: Option<Route>,
    failed: Vec<Failure>,
}

impl Mover {
    pub fn current(&self) -> Option<&Move> {
        self.current.as_ref()
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// Replaces any move under way. A partial path is walked, but never arrives.
    pub fn start(&mut self, request: Request, known: &Knowledge, notes: &mut Notes) {
        self.end(Failure::Superseded, notes);
        self.last_request = (request.to, known.now);
        self.way_back = None;
        self.routed_from = known.body.at;
        self.cross_over(known, notes);
        // Whatever she was waiting for may have nothing to do with the new way.
        self.way.next_review = self.way.next_review.min(known.now + 1);
        let checked = self.check(request.to, known);
        let deadline = deadline(checked.route.as_ref(), request.speed, known);
        let (serial, note) = self.announce(&request, &checked, deadline, notes);
        let walkable = checked.failed.iter().all(|failure| *failure == Failure::PartialPath);
        let (Some(resolved), Some(route), true) = (checked.resolved, checked.route, walkable)
        else {
            notes.add(NoteKind::MoveEnded { serial, failed: checked.failed }, &[Some(note)]);
            self.progress = Progress::Failed;
            return;
        };
        let Request { owner, activity, purpose, to: requested, speed, .. } = request;
        self.progress = Progress::Moving;
        self.current = Some(Move {
            serial,
            owner,
            purpose,
            requested,
            resolved,
            deadline,
            follower: Follower::new(route),
            walk: Walk::new(speed, purpose == Purpose::Chase),
            activity,
            note,
            tried_lock: false,
            waited: 0,
            waited_from: f32::INFINITY,
            has_strayed: false,
        });
    }

    /// Starts and ends a move that cannot have her body, leaving the present one alone.
    pub fn refuse(&mut self, request: Request, known: &Knowledge, notes: &mut Notes) {
        let mut checked = self.check(request.to, known);
        if known.body.condition == Condition::Able {
            checked.failed.push(Failure::OwnedByAnother);
        }
        let (serial, note) = self.announce(&request, &checked, known.now, notes);
        notes.add(NoteKind::MoveEnded { serial, failed: checked.failed }, &[Some(note)]);
    }

    /// Ends any move and forgets how it went.
    pub fn release(&mut self, why: Failure, notes: &mut Notes) {
        if why != Failure::Superseded {
            self.give_up_her_place(WaitEnd::CutShort, notes);
        }
        self.end(why, notes);
        self.way_back = None;
        self.progress = Progress::Idle;
    }

    /// For one who has gone dormant: she needs no lane, and makes way for nobody.
    pub fn freeze(&mut self) {
        self.way = RightOfWay::default();
    }

    pub fn deliver(&mut self, completion: Completion) {
        self.inbox.push(completion);
    }

    /// Judges completions. One that is stale in any way changes nothing.
    pub fn read_inbox(&mut self, activity: u32, known: &Knowledge, notes: &mut Notes) {
        for completion in std::mem::take(&mut self.inbox) {
            if self.counts(completion, activity, known) {
                self.conclude(Vec::new(), notes);
            }
        }
    }

    pub fn counts(&self, completion: Completion, activity: u32, known: &Knowledge) -> bool {
        self.current.as_ref().is_some_and(|current| {
            let end = current.follower.route().end();
            completion.serial == current.serial
                && current.activity == activity
                && completion.destination == current.resolved
                && known.body.at.distance(end) <= known.tuning[MoveTolerance]
        })
    }

    pub(super) fn end(&mut self, why: Failure, notes: &mut Notes) {
        self.conclude(vec![why], notes);
    }

    pub(super) fn conclude(&mut self, mut failed: Vec<Failure>, notes: &mut Notes) {
        let Some(ended) = self.current.take() else { return };
        if !ended.follower.is_complete() {
            failed.push(Failure::PartialPath);
        }
        // A move cut short is known by what cut it, so that comes first.
        failed.sort_by_cached_key(|f| (!matches!(f, Failure::Superseded | Failure::RunEnded), *f));
        if failed.first() != Some(&Failure::Superseded) {
            self.way.needed = None;
        }
        self.progress = if failed.is_empty() { Progress::Arrived } else { Progress::Failed };
        notes.add(NoteKind::MoveEnded { serial: ended.serial, failed }, &[Some(ended.note)]);
    }

    /// Finds her way again, because the floor or her place on it has changed.
    pub fn detour(&mut self, known: &Knowledge, notes: &mut Notes) {
        self.give_up_her_place(WaitEnd::Cleared, notes);
        self.allow_for_a_new_way(known, notes);
    }

    /// Reroutes, and allows time for the new way.
    pub(super) fn allow_for_a_new_way(&mut self, known: &Knowledge, notes: &mut Notes) {
        self.reroute(known, notes);
        if let Some(current) = &mut self.current {
            let needed = deadline(Some(current.follower.route()), current.walk.speed, known);
            current.deadline = current.deadline.max(needed);
        }
    }

    /// Finds a new way to the same place. If there is none, the move ends.
    pub(super) fn reroute(&mut self, known: &Knowledge, notes: &mut Notes) {
        let Some(to) = self.current.as_ref().map(|current| current.resolved) else { return };
        let Checked { route, mut failed, .. } = self.check(to, known);
        let Some(current) = &mut self.current else { return };
        let was_complete = current.follower.is_complete();
        match route.filter(|route| route.complete || !was_complete) {
            Some(route) => {
                let serial = current.serial;
                let path = route.whole_path();
                notes.add(NoteKind::MoveRerouted { serial, path }, &[Some(current.note)]);
                current.walk.closest = route.length;
                current.follower = Follower::new(route);
            }
            None => {
                failed.retain(|failure| was_complete || *failure != Failure::PartialPath);
                failed.push(Failure::Blocked);
                self.conclude(failed, notes);
            }
        }
    }

    /// A path for her move from where she is, if there is one as good as she has.
    pub(super) fn route_from_here(&self, known: &Knowledge) -> Option<Route> {
        let current = self.current.as_ref()?;
        let route = self.check(current.resolved, known).route;
        route.filter(|route| route.complete || !current.follower.is_complete())
    }

    /// By a way that avoids an obstructed door, if there is one.
    fn check(&self, to: Vec2, known: &Knowledge) -> Checked {
        let recent =
            self.obstructed.filter(|(_, since)| known.since(*since) < known.tuning[MoveAvoidTime]);
        let way_round = recent.map(|(door, _)| {
            let mut doors = known.doors.clone();
            doors[door] = DoorState::Locked;
            check(to, Access { doors: &doors, ..known.passage() }, known)
        });
        way_round
            .filter(|checked| checked.failed.is_empty())
            .unwrap_or_else(|| check(to, known.passage(), known))
    }

    fn announce(
        &mut self,
        request: &Request,
        checked: &Checked,
        deadline: Tick,
        notes: &mut Notes,
    ) -> (u32, NoteId) {
        self.last_serial += 1;
        let kind = NoteKind::MoveStarted {
            serial: self.last_serial,
            owner: request.owner,
            purpose: request.purpose,
            requested: request.to,
            resolved: checked.resolved,
            path: checked.route.as_ref().map_or_else(Vec::new, Route::whole_path),
            deadline: seconds(deadline),
        };
        (self.last_serial, notes.add(kind, &[request.cause]))
    }
}

fn check(to: Vec2, access: Access, known: &Knowledge) -> Checked {
    let space = &known.floor.space;
    let snap = known.tuning[MoveSnap];
    let mut failed = match known.body.condition {
        Condition::Able => vec![],
        Condition::Unloaded => vec![Failure::CannotMove],
        Condition::Destroyed => vec![Failure::NoBody],
    };
    let resolved = space.nearest(to, snap);
    let ends = space.nearest(known.body.at, snap).zip(resolved);
    let route = ends.and_then(|(from, to)| space.route(from, to, access).ok());
    if route.is_none() {
        failed.push(Failure::OffMesh);
    }
    let route = route.filter(|route| {
        route.complete
            || route.length > known.tuning[MoveTolerance]
            || known.locked_door_at_hand().is_some()
    });
    match &route {
        None => failed.push(Failure::NoPath),
        Some(route) if !route.complete => failed.push(Failure::PartialPath),
        Some(_) => {}
    }
    Checked { resolved, route, failed }
}

fn deadline(route: Option<&Route>, speed: Param, known: &Knowledge) -> Tick {
    let Some(route) = route else { return known.now };
    let t = &known.tuning;
    let turning = 180.0 / t[MoveTurnRate];
    let expected = route.length / t[speed]
        + route.crossings.len() as f32 * t[MoveDoorTime]
        + turning
        + climbing(route, t[speed], known);
    known.now + tick_at(f64::from(expected * t[MovePatience] + t[MoveBlockedTime]))
}

/// The seconds that a route's connectors take, beyond what their length would on the flat.
fn climbing(route: &Route, speed: f32, known: &Knowledge) -> f32 {
    let mut seconds = 0.0;
    // One who starts in a connector only leaves it, and one who ends there only enters.
    for (index, next) in route.onward.iter().enumerate() {
        if !next.seam.is_inward || index + 1 == route.onward.len() {
            let connector = &known.floor.space.sheet().connectors()[next.seam.connector];
            let pace = sheet::pace_in(connector.kind, &known.tuning);
            let tell =
                if connector.kind == ConnectorKind::Vent { known.tuning[VentTell] } else { 0.0 };
            seconds += connector.length / speed * (1.0 / pace - 1.0) + tell;
        }
    }
    if route.onward.is_empty() {
        let pace = sheet::pace_at(known.body.at, known.floor.space.sheet(), &known.tuning);
        seconds += route.length / speed * (1.0 / pace - 1.0);
    }
    seconds
}
