//! One machine's mind, and its tick.

mod attention;
mod decide;
mod relocate;
mod stage;
mod summons;
mod suppose;
mod survey;

pub use suppose::Premise;
pub use survey::Survey;

use crate::activity::{Context, CurrentActivity, Gaze, Step, Task};
use crate::alert::Alertness;
use crate::group::{Petitioner, Reporter};
use crate::knowledge::{Knowledge, Logbook};
use crate::moves::{Bearing, Mover};
use crate::note::Notes;
use crate::planner::Occasion;
use crate::reason::{Outcome, Summons};
use crate::temper::Temper;
use crate::{
    Alert, Band, Blow, Body, Brief, Completion, Condition, Dice, Failure, Floor, Intent, Note,
    Percepts, Reason, Referee, Tactic, angle,
};
use attention::{Trigger, Urgency};
use custodian_model::{DT, Disposition, MarkerId, Param::*, Tick, Tuning};
use relocate::Relocator;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Plain cloneable data. Two minds given the same percepts and answers stay equal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Mind {
    pub(crate) known: Knowledge,
    current: CurrentActivity,
    task: Task,
    mover: Mover,
    alert: Alertness,
    relocator: Relocator,
    reporter: Reporter,
    petitioner: Petitioner,
    temper: Temper,
    /// Why her disposition shifted on the last tick. She plans again once she has its tuning.
    shifted: Option<Trigger>,
    /// News that she was too committed to heed when it came.
    postponed: Option<Trigger>,
    /// Only the inspector reads it.
    last_choice: Occasion,
    dice: Dice,
    notes: Notes,
    /// Spreads different machines' planning over different ticks.
    stagger: Tick,
}

impl Mind {
    pub fn new(floor: Arc<Floor>, brief: Brief, tuning: Tuning, mut dice: Dice) -> Self {
        let (tactic, task) = Task::first(&brief);
        Self {
            temper: Temper::new(brief.nature),
            shifted: None,
            postponed: None,
            reporter: Reporter::default(),
            petitioner: Petitioner::default(),
            known: Knowledge::new(floor, brief, tuning),
            current: CurrentActivity {
                tactic,
                serial: 0,
                since: 0,
                reason: Reason::Finished,
                after: None,
                note: None,
            },
            task,
            mover: Mover::default(),
            alert: Alertness::new(),
            relocator: Relocator::default(),
            last_choice: Occasion { last: tactic, ended: None, dice: dice.clone() },
            stagger: dice.range(0.0, 60.0) as Tick,
            dice,
            notes: Notes::default(),
        }
    }

    /// One tick. Afterwards call [`Mind::relocate`], then [`Mind::take_notes`]. If her
    /// [`Mind::disposition`] has shifted, give her the tuning for it.
    pub fn think(&mut self, percepts: &Percepts, referee: &mut dyn Referee) -> Intent {
        if percepts.body.condition != Condition::Able || percepts.dormant {
            return self.stay_out_of_play(percepts, referee);
        }
        let is_newly_cued = percepts.cue.is_some() && percepts.cue != self.known.cue;
        let news = self.take_in(percepts);
        if self.current.tactic == Tactic::Dormant {
            self.finish(Outcome::Finished, Summons::Activated.into(), referee);
        }
        let due =
            (percepts.now + self.stagger).is_multiple_of(self.known.tuning.ticks(PlanInterval));
        let planning = due || news.is_some() || !percepts.orders.is_empty() || is_newly_cued;
        if planning {
            self.known.ask_what_is_loaded(referee);
            if self.known.keeps_a_map() {
                self.known.look_over_floor();
            }
            self.known.update_believed();
            self.reconsider(news, referee);
            self.take_cue(referee);
        }
        self.heed_summons(percepts, referee);
        self.mover.read_inbox(self.current.serial, &self.known, &mut self.notes);
        let step = self.carry_on(planning, referee);
        self.update_alert();
        if due {
            self.consider_relocating(referee);
        }
        let alarm = matches!(self.current.tactic, Tactic::Challenge | Tactic::Flee);
        let stunned =
            percepts.blow == Some(Blow::Landed) && !self.known.tuning.on(PacifierKnocksOut);
        let warned =
            alarm && self.known.since(self.current.since) >= self.known.tuning[SupportWarning];
        let asks = percepts.may_ask && (warned || stunned);
        // Word of a player whom she is carrying off would only send colleagues to an empty place.
        let reports = self.current.tactic != Tactic::Capture;
        Intent {
            report: reports
                .then(|| self.reporter.step(alarm, &self.known, &mut self.notes))
                .flatten(),
            petition: self.petitioner.step(asks, &self.known, &mut self.notes),
            ..self.act(step, percepts)
        }
    }

    /// What she has decided since this was last called, oldest first.
    pub fn take_notes(&mut self) -> Vec<Note> {
        self.notes.take()
    }

    pub fn set_tuning(&mut self, tuning: Tuning) {
        self.known.tuning = tuning;
    }

    /// Makes this the disposition that she has, and returns to. Give her its tuning too.
    pub fn set_nature(&mut self, nature: Disposition) {
        if self.known.brief.nature != nature {
            self.known.brief.nature = nature;
            self.temper.reset(nature, &mut self.notes);
            self.shifted = Some(Trigger::new(Urgency::Sighting, Reason::Retuned));
        }
    }

    /// For the same plan baked again, as when the body radius changes.
    pub fn set_floor(&mut self, floor: Arc<Floor>) {
        self.known.set_floor(floor);
        self.mover.detour(&self.known, &mut self.notes);
        // A search holds an index into the old floor's cells.
        if let Task::Search(search) = &mut self.task {
            *search = Default::default();
        }
    }

    /// Gives a mind that was read from a save its floor. Give her her tuning too.
    pub fn restore(&mut self, floor: Arc<Floor>) {
        self.known.restore_floor(floor);
    }

    /// Tells her that something else has put her body there.
    pub fn displace(&mut self, body: Body) {
        self.known.body.at = body.at;
        self.known.body.facing = body.facing;
        self.known.at_marker = None;
        self.mover.detour(&self.known, &mut self.notes);
    }

    pub fn remove_marker(&mut self, marker: MarkerId) {
        self.known.marker_removed[marker] = true;
    }

    /// Hands her a completion from outside. It is judged like her own; false if it is stale.
    pub fn deliver(&mut self, completion: Completion) -> bool {
        self.mover.deliver(completion);
        self.mover.counts(completion, self.current.serial, &self.known)
    }

    /// Ends the move that is under way, because time has run out.
    pub fn end_run(&mut self) {
        self.mover.release(Failure::RunEnded, &mut self.notes);
    }

    fn context<'a>(
        &'a mut self,
        planning: bool,
        referee: &'a mut dyn Referee,
    ) -> (Context<'a>, &'a mut Task) {
        let Self { known, mover, dice, notes, current, task, .. } = self;
        let known = Logbook::new(known);
        (Context { known, mover, dice, notes, referee, current: *current, planning }, task)
    }

    /// Returns her strongest reason, if she has one, to plan at once.
    fn take_in(&mut self, percepts: &Percepts) -> Option<Trigger> {
        let news = self.known.perceive(percepts, &mut self.notes);
        if self.current.tactic.band() == Band::Patrol {
            self.known.forget_idle_evidence();
        }
        let calm = self.alert.level() == Alert::Calm;
        let shifted = self.temper.update(&news, calm, &self.known, &mut self.notes);
        // With another disposition she may want to act on what she already sees.
        let shifted = shifted.map(|reason| Trigger::new(Urgency::Sighting, reason));
        let strongest = news.into_iter().max().map(Trigger::from);
        std::mem::replace(&mut self.shifted, shifted).or(strongest)
    }

    /// Dormant, unloaded or destroyed, she perceives nothing, and all that was under way ends.
    fn stay_out_of_play(&mut self, percepts: &Percepts, referee: &mut dyn Referee) -> Intent {
        let changed = self.known.body.condition != percepts.body.condition
            || self.known.dormant != percepts.dormant;
        self.known.dormant = percepts.dormant;
        self.known.cue = None;
        self.known.now = percepts.now;
        self.known.body = percepts.body;
        self.known.sighting = None;
        if changed {
            let (failure, summons) = match percepts.body.condition {
                Condition::Destroyed => (Failure::NoBody, Summons::Destroyed),
                Condition::Unloaded => (Failure::CannotMove, Summons::Unloaded),
                Condition::Able => (Failure::CannotMove, Summons::Deactivated),
            };
            self.mover.release(failure, &mut self.notes);
            self.known.at_marker = None;
            self.known.duty = None;
            self.mover.pause();
            self.reporter.break_off();
            if percepts.dormant {
                self.mover.freeze();
                self.known.stand_down();
            }
            let tactic = if percepts.dormant { Tactic::Dormant } else { Tactic::Patrol };
            self.begin(tactic, summons, referee);
        }
        self.take_orders(&percepts.orders, referee);
        self.update_alert();
        Intent::hold(percepts.body)
    }

    fn update_alert(&mut self) {
        let CurrentActivity { tactic, reason, note, .. } = self.current;
        self.alert.update(tactic, (reason, note), &self.known, &mut self.notes);
    }

    fn act(&mut self, step: Step, percepts: &Percepts) -> Intent {
        let body = self.known.body;
        if !matches!(step, Step::Go(_) | Step::Pause(_)) {
            self.mover.pause();
        }
        let (gaze, stride) = match step {
            Step::Go(gaze) | Step::Pause(gaze) => {
                let bearing = Bearing {
                    tactic: self.current.tactic,
                    faces_path: gaze == Gaze::Ahead,
                    pauses: matches!(step, Step::Pause(_)),
                };
                (gaze, self.mover.steer(bearing, &percepts.lanes, &self.known, &mut self.notes))
            }
            Step::Strike(locker) => return Intent { strike: true, locker, ..Intent::hold(body) },
            Step::Shut(door) => return Intent { door: Some((door, false)), ..Intent::hold(body) },
            Step::OpenLocker(locker) => {
                return Intent { locker: Some(locker), ..Intent::hold(body) };
            }
            Step::SwitchOn(prop) => return Intent { switch: Some(prop), ..Intent::hold(body) },
            Step::Stop(_) => return Intent::hold(body),
        };
        let wanted = match gaze {
            Gaze::Ahead => stride.heading.unwrap_or(body.facing),
            Gaze::At(point) if point == body.at => body.facing,
            Gaze::At(point) => angle::of(self.known.step_between(body.at, point)),
            Gaze::Facing(facing) => facing,
        };
        let facing = angle::turn(body.facing, wanted, self.known.tuning.radians(MoveTurnRate) * DT);
        Intent {
            step: stride.step,
            facing,
            door: stride.door.map(|door| (door, true)),
            cross: stride.cross,
            ..Intent::default()
        }
    }
}
