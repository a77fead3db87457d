//! When she changes what she is doing. She asks the planner again in three cases only: her activity
//! has ended, what it needs has lapsed, or something [urgent enough](super::attention) has happened.

use super::Mind;
use super::attention::{Trigger, Urgency};
use crate::activity::{CurrentActivity, Step, Task, ambush};
use crate::knowledge::{Attempt, Habit};
use crate::planner::{Occasion, Planner};
use crate::reason::Outcome;
use crate::{Band, Failure, NoteId, NoteKind, Reason, Referee, Tactic};

impl Mind {
    /// Before her activity takes its step: has it lapsed, or is it interrupted?
    pub(super) fn reconsider(&mut self, news: Option<Trigger>, referee: &mut dyn Referee) {
        if let Some(outcome) = self.planner(None).lapse() {
            // News that ends her stalk or her encounter says more than that it has ended.
            let cause =
                news.filter(|it| outcome == Outcome::EvidenceFaded && it.urgency > Urgency::Chore);
            let reason = cause.map_or(outcome.into(), |news| news.reason);
            return self.finish(outcome, reason, referee);
        }
        let Some(trigger) = self.attend(news) else { return };
        let (best, occasion) = self.plan(None);
        // Word of the player never sends her back to her chores, nor from one chore to another.
        let is_let_down =
            matches!(best, Tactic::Relight | Tactic::Hunt | Tactic::Routine | Tactic::Patrol)
                && trigger.urgency > Urgency::Chore;
        if best != self.current.tactic && !is_let_down {
            self.last_choice = occasion;
            self.begin(best, trigger.reason, referee);
        }
    }

    /// Steps her activity. If that ends it, the next one takes its first step at once.
    pub(super) fn carry_on(&mut self, planning: bool, referee: &mut dyn Referee) -> Step {
        self.known.note_doing(self.current.tactic);
        let (mut cx, task) = self.context(planning, referee);
        let step = task.step(&mut cx);
        let Step::Stop(outcome) = step else { return step };
        self.finish(outcome, outcome.into(), referee);
        if self.relocator.is_ready() {
            return step;
        }
        let (mut cx, task) = self.context(true, referee);
        task.step(&mut cx)
    }

    /// Ends her activity, and begins the best that is open. `reason` is what she tells of it.
    pub(super) fn finish(&mut self, outcome: Outcome, reason: Reason, referee: &mut dyn Referee) {
        let tactic = self.current.tactic;
        self.known.note_end(self.current, outcome, &mut self.notes);
        let (best, occasion) = self.plan(Some(outcome));
        self.last_choice = occasion;
        if !self.vanishes_instead_of(best, referee) {
            self.take_up(best, reason, Some((tactic, outcome)), referee);
        }
    }

    /// Begins a tactic in place of one that has not ended.
    pub(super) fn begin(
        &mut self,
        tactic: Tactic,
        reason: impl Into<Reason>,
        referee: &mut dyn Referee,
    ) {
        self.take_up(tactic, reason.into(), None, referee);
    }

    pub(super) fn planner(&self, ended: Option<Outcome>) -> Planner<'_> {
        Planner { known: &self.known, last: self.current.tactic, ended }
    }

    /// Throws her dice, and finds the best tactic that is open.
    pub(super) fn plan(&mut self, ended: Option<Outcome>) -> (Tactic, Occasion) {
        let last = self.current.tactic;
        let occasion = Occasion { last, ended, dice: self.dice.clone() };
        let choices = Planner { known: &self.known, last, ended }.weigh(&mut self.dice);
        (Planner::best(&choices), occasion)
    }

    fn take_up(
        &mut self,
        tactic: Tactic,
        reason: Reason,
        after: Option<(Tactic, Outcome)>,
        referee: &mut dyn Referee,
    ) {
        let before = self.current;
        let causes = self.causes_of(tactic, reason);
        let is_calm = tactic.band() == Band::Patrol;
        if is_calm && before.tactic.band() != Band::Patrol && self.known.trail.is_some() {
            self.known.stand_down();
        }
        self.mover.release(Failure::Superseded, &mut self.notes);
        let note = if is_calm && tactic == before.tactic {
            before.note
        } else {
            let from = before.tactic.activity();
            let kind = NoteKind::Activity { from, to: tactic.activity(), tactic, reason };
            Some(self.notes.add(kind, &causes))
        };
        let serial = before.serial + 1;
        self.current =
            CurrentActivity { tactic, serial, since: self.known.now, reason, after, note };
        self.postponed = None;
        self.known.note_start(tactic);
        let (mut cx, task) = self.context(true, referee);
        *task = Task::start(task, &mut cx);
    }

    /// The notes that explain her taking up a tactic now.
    fn causes_of(&self, tactic: Tactic, reason: Reason) -> Vec<Option<NoteId>> {
        let known = &self.known;
        // A calm activity caused nothing that follows it.
        let roused = self.current.note.filter(|_| self.current.tactic.band() != Band::Patrol);
        let is_about_the_player =
            tactic.band() != Band::Patrol || roused.is_some() || tactic == Tactic::Converse;
        let is_aggrieved = matches!(
            reason,
            Reason::SawTheft | Reason::SawHide | Reason::SawCapture | Reason::ItemMissing
        );
        let mut causes = vec![
            known.trail.map(|lead| lead.note).filter(|_| is_about_the_player),
            roused,
            known.grievance.filter(|_| is_aggrieved),
        ];
        match tactic {
            Tactic::Relight => causes.push(known.switch_to_work().map(|(_, note)| note)),
            Tactic::Hunt => causes.push(known.restless),
            Tactic::Inspect | Tactic::Investigate => {
                causes.extend(
                    [Attempt::Detour, Attempt::Steps].map(|tried| known.setback_note(tried)),
                );
            }
            Tactic::Ambush => {
                let door = ambush::expected(known).and_then(|doorway| doorway.opening);
                causes.push(known.habit(Habit::Door, door).map(|habit| habit.note));
            }
            Tactic::Follow
            | Tactic::Advance
            | Tactic::Challenge
            | Tactic::Pursue
            | Tactic::Attack => {
                causes.extend(known.worn_out().map(|setback| Some(setback.note)));
            }
            _ => {}
        }
        causes
    }
}
