//! What she can be doing. Each activity has a start, a step and its reasons to stop.

pub(crate) mod ambush;
mod answer;
mod attack;
mod challenge;
mod converse;
mod flee;
mod form;
mod hunt;
mod investigate;
mod locker;
mod look;
mod lurk;
mod obey;
mod observe;
mod patrol;
pub(crate) mod pursue;
mod relight;
mod routine;
mod search;
mod shadow;
mod stage;
mod sweep;
pub(crate) mod withdraw;

use crate::moves::{Mover, Progress, Request};
use crate::note::{NoteId, Notes};
use crate::{
    Brief, Call, Dice, Failure, Owner, Purpose, Reason, Referee, Tactic,
    knowledge::{Knowledge, Logbook, Milestone},
    reason::Outcome,
};
use custodian_model::{LockerId, MarkerId, OpeningId, Param, PropId, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

named! {
    Activity {
        Patrol = "patrol",
        Routine = "routine",
        Converse = "converse",
        Hunt = "hunt",
        Look = "look",
        Investigate = "investigate",
        Inspect = "inspect",
        Search = "search",
        Observe = "observe",
        Shadow = "shadow",
        Ambush = "ambush",
        Withdraw = "withdraw",
        Challenge = "challenge",
        Pursue = "pursue",
        Attack = "attack",
        Capture = "capture",
        Support = "support",
        Flee = "flee",
        Lurk = "lurk",
        Relight = "relight",
        Stage = "stage",
        Dormant = "dormant",
    }
}

/// Where she looks. Only the present activity says, so facing has one owner.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Gaze {
    /// Along her path; if she has none, she keeps her facing.
    Ahead,
    At(Vec2),
    Facing(f32),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Step {
    /// Carry on, walking any move that is under way.
    Go(Gaze),
    /// Stand still for this tick, keeping the move.
    Pause(Gaze),
    Shut(OpeningId),
    OpenLocker(LockerId),
    SwitchOn(PropId),
    /// The blow falls, as she tears open the locker if one is given.
    Strike(Option<LockerId>),
    Stop(Outcome),
}

/// The activity that owns her body now, and when and why it began.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct CurrentActivity {
    pub tactic: Tactic,
    pub serial: u32,
    pub since: Tick,
    pub reason: Reason,
    /// What she was doing before and how that ended, unless something interrupted it.
    pub after: Option<(Tactic, Outcome)>,
    pub note: Option<NoteId>,
}

/// All that an activity may use.
pub(crate) struct Context<'a> {
    pub known: Logbook<'a>,
    pub mover: &'a mut Mover,
    pub dice: &'a mut Dice,
    pub notes: &'a mut Notes,
    pub referee: &'a mut dyn Referee,
    pub current: CurrentActivity,
    /// True on the ticks when she plans, so that costly work need not be done on every tick.
    pub planning: bool,
}

impl Context<'_> {
    fn go(&mut self, to: Vec2, purpose: Purpose, speed: Param) {
        let CurrentActivity { tactic, serial: activity, note: cause, .. } = self.current;
        let owner = match tactic {
            Tactic::Obey => Owner::Script,
            Tactic::Form => Owner::Maniple,
            _ => Owner::Activity(tactic.activity()),
        };
        self.known.log(Milestone::SetOff);
        let request = Request { owner, activity, purpose, to, speed, cause };
        self.mover.start(request, &self.known, self.notes);
    }

    /// Like `go`, for a destination that moves: she keeps her path until it is well out of date.
    fn head_for(&mut self, to: Vec2, purpose: Purpose, speed: Param) {
        let gap = self.known.distance_to(to);
        let width = 2.0 * self.known.floor.space.radius();
        let outdated = match self.mover.current() {
            Some(current) => current.requested.distance(to) > width.max(gap / 4.0),
            None if self.progress() == Progress::Idle => true,
            // Her last move is over, so only a new place or a pause is reason to ask again.
            None => {
                let (last, asked) = self.mover.last_request;
                gap > width
                    && (last.distance(to) > width / 2.0
                        || self.passed(asked, Param::MoveBlockedTime))
            }
        };
        if outdated {
            self.go(to, purpose, speed);
        }
    }

    fn halt(&mut self) {
        self.mover.release(Failure::Superseded, self.notes);
    }

    fn progress(&self) -> Progress {
        self.mover.progress()
    }

    /// Whether this activity has gone on for as long as the parameter says.
    fn lasted(&self, seconds: Param) -> bool {
        self.passed(self.current.since, seconds)
    }

    fn passed(&self, since: Tick, seconds: Param) -> bool {
        self.known.now - since >= self.known.tuning.ticks(seconds)
    }

    /// Whether to freeze because the player is facing her. Just after setting off she does not.
    fn caught_moving(&self) -> bool {
        self.known.noticed() && self.lasted(Param::PlanCommitTime)
    }

    /// Whether she is already at a point, or at the nearest floor to it.
    fn stands_at(&self, point: Vec2) -> bool {
        let known = &*self.known;
        let near =
            |point: Vec2| point.distance(known.body.at) <= known.tuning[Param::MoveTolerance];
        near(point)
            || known.floor.space.nearest(point, known.tuning[Param::MoveSnap]).is_some_and(near)
    }

    /// At evidence that is new, or else ahead.
    fn wary_gaze(&self) -> Gaze {
        let in_line = |at: &Vec2| self.known.in_line(self.known.body.at, *at);
        self.known.fresh_lead().filter(in_line).map_or(Gaze::Ahead, Gaze::At)
    }
}

/// An activity's own state.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Task {
    Patrol(patrol::Patrol),
    Hunt(hunt::Hunt),
    Routine(routine::Routine),
    Converse,
    Look(look::Look),
    Ambush(ambush::Ambush),
    Investigate(investigate::Investigate),
    Search(search::Search),
    Observe(observe::Observe),
    Reposition(shadow::Reposition),
    Follow(shadow::Follow),
    Advance,
    Withdraw(withdraw::Withdraw),
    Challenge,
    Flee,
    Pursue(pursue::Pursue),
    Attack(attack::Attack),
    Capture,
    Answer(answer::Answer),
    Form(form::Form),
    Obey(obey::Obey),
    Lurk(lurk::Lurk),
    Relight(relight::Relight),
    Stage(stage::Stage),
    Dormant,
}

impl Task {
    pub fn first(brief: &Brief) -> (Tactic, Self) {
        if brief.dormant {
            (Tactic::Dormant, Task::Dormant)
        } else if brief.stations.is_empty() {
            (Tactic::Patrol, Task::Patrol(Default::default()))
        } else {
            (Tactic::Routine, Task::Routine(Default::default()))
        }
    }

    /// `last` is the task that it follows.
    pub fn start(last: &Task, cx: &mut Context) -> Self {
        match cx.current.tactic {
            Tactic::Patrol => Task::Patrol(patrol::Patrol::start(cx)),
            Tactic::Hunt => Task::Hunt(Default::default()),
            Tactic::Routine => Task::Routine(Default::default()),
            Tactic::Converse => Task::Converse,
            Tactic::Look => Task::Look(Default::default()),
            Tactic::Ambush => Task::Ambush(ambush::Ambush::start(cx)),
            Tactic::Investigate | Tactic::Inspect => Task::Investigate(Default::default()),
            Tactic::Search => Task::Search(Default::default()),
            Tactic::Observe => Task::Observe(observe::Observe::start(cx)),
            Tactic::Reposition => Task::Reposition(Default::default()),
            Tactic::Follow => Task::Follow(Default::default()),
            Tactic::Advance => Task::Advance,
            Tactic::Withdraw => Task::Withdraw(withdraw::Withdraw::start(cx)),
            Tactic::Challenge => Task::Challenge,
            Tactic::Flee => Task::Flee,
            Tactic::Pursue => Task::Pursue(pursue::Pursue::start(last, cx)),
            Tactic::Attack => Task::Attack(Default::default()),
            Tactic::Capture => Task::Capture,
            Tactic::Answer => Task::Answer(answer::Answer::start(cx)),
            Tactic::Form => Task::Form(Default::default()),
            Tactic::Obey => Task::Obey(Default::default()),
            Tactic::Lurk => Task::Lurk(lurk::Lurk::start(cx)),
            Tactic::Relight => Task::Relight(relight::Relight::start(cx)),
            Tactic::Stage => Task::Stage(stage::Stage::start(cx)),
            Tactic::Dormant => Task::Dormant,
        }
    }

    pub fn obey(to: Vec2, cx: &mut Context) -> Self {
        Task::Obey(obey::Obey::start(to, cx))
    }

    pub fn step(&mut self, cx: &mut Context) -> Step {
        match self {
            Task::Patrol(task) => task.step(cx),
            Task::Hunt(task) => task.step(cx),
            Task::Routine(task) => task.step(cx),
            Task::Converse => converse::step(cx),
            Task::Look(task) => task.step(cx),
            Task::Ambush(task) => task.step(cx),
            Task::Investigate(task) => task.step(cx),
            Task::Search(task) => task.step(cx),
            Task::Observe(task) => task.step(cx),
            Task::Reposition(task) => task.step(cx),
            Task::Follow(task) => task.step(cx),
            Task::Advance => shadow::advance(cx),
            Task::Withdraw(task) => task.step(cx),
            Task::Challenge => challenge::step(cx),
            Task::Flee => flee::step(cx),
            Task::Pursue(task) => task.step(cx),
            Task::Attack(task) => task.step(cx),
            Task::Capture => attack::capture(cx),
            Task::Answer(task) => task.step(cx),
            Task::Form(task) => task.step(cx),
            Task::Obey(task) => task.step(cx),
            Task::Lurk(task) => task.step(cx),
            Task::Relight(task) => task.step(cx),
            Task::Stage(task) => task.step(cx),
            Task::Dormant => Step::Stop(Outcome::Finished),
        }
    }

    /// How many seconds after it began a slider ends it, if one does.
    pub fn time_limit(&self, known: &Knowledge) -> Option<f32> {
        let slider = match self {
            // She always finishes the walk to a locker that she has cause to open.
            Task::Search(_) if known.locker_to_open().is_none() => Param::SearchDuration,
            Task::Investigate(task) => return Some(task.time_limit(known)),
            Task::Observe(task) => task.time_limit(known)?,
            Task::Ambush(_) => Param::AmbushDuration,
            Task::Follow(_) | Task::Reposition(_) => Param::StalkShadowTime,
            Task::Advance => Param::StalkAdvanceTime,
            Task::Challenge | Task::Flee | Task::Pursue(_) => Param::EngageDuration,
            Task::Converse => Param::ConverseDuration,
            _ => return None,
        };
        Some(known.tuning[slider])
    }

    /// The call that she is answering.
    pub fn call(&self) -> Option<Call> {
        if let Task::Answer(task) = self { task.call } else { None }
    }

    /// The note of why she is going to a locker, if she is.
    pub fn locker_note(&self) -> Option<NoteId> {
        match self {
            Task::Search(search::Search::Locker(check)) => check.note(),
            Task::Hunt(hunt) => hunt.locker?.note(),
            _ => None,
        }
    }

    /// The marker that she has been cued to, while she goes there and while she stands there.
    pub fn stage(&self) -> Option<MarkerId> {
        if let Task::Stage(task) = self { task.marker } else { None }
    }

    /// She has raised her arm, and not yet struck.
    pub fn is_winding_up(&self) -> bool {
        *self == Task::Attack(attack::Attack::WindingUp)
    }

    /// The marker that she is on her way to.
    pub fn bound_for(&self) -> Option<MarkerId> {
        match self {
            Task::Reposition(task) => task.marker(),
            Task::Ambush(task) => task.marker(),
            Task::Stage(task) => task.bound_for(),
            _ => None,
        }
    }
}
