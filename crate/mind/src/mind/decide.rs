//! When she changes what she is doing. She keeps to a choice until it ends or is outranked.

use super::Mind;
use crate::activity::{Step, Task, Tenure};
use crate::moves::Request;
use crate::planner::Planner;
use crate::{
    Alert, Band, Condition, Failure, Intent, NoteKind, Owner, Percepts, Purpose, Reason, Referee,
    Tactic, knowledge::Phase,
};
use custodian_model::Param::*;
use glam::Vec2;

impl Mind {
    /// Asks the planner if news, or the passing of time, may have changed the answer.
    pub(super) fn reconsider(&mut self, news: Option<Reason>, referee: &mut dyn Referee) {
        let current = self.tenure.tactic;
        let Some(cue) = self.cue(news) else { return };
        let choices = Planner { known: &self.known, last: current, cue }.weigh(&mut self.dice);
        let best = Planner::best(&choices);
        // Mere news never talks her out of a look.
        let calms = current == Tactic::Look && best.band() == Band::Patrol;
        if best != current
            && !calms
            && (current.band(), best.band()) != (Band::Patrol, Band::Patrol)
        {
            self.choices = choices;
            self.begin(best, cue, referee);
        }
    }

    /// The reason to plan again before the present activity has ended, if there is one.
    fn cue(&self, news: Option<Reason>) -> Option<Reason> {
        let (known, Tenure { tactic, since, .. }) = (&self.known, self.tenure);
        let planner = Planner { known, last: tactic, cue: Reason::Provoked };
        match tactic.band() {
            Band::Engage => {
                let barred = tactic == Tactic::Pursue && !known.tuning.on(EngageCombatAllowed);
                (barred || !known.tuning.on(EngageAllowed)).then_some(Reason::Retuned)
            }
            _ if planner.band_is_open(Band::Engage) => news
                .filter(|news| matches!(news, Reason::Sighted | Reason::Touched))
                .or(Some(Reason::Provoked)),
            Band::Stalk if !known.tuning.on(StalkAllowed) => Some(Reason::Retuned),
            Band::Stalk
                if known.encounter.phase != Phase::Certain || known.evidence.lead().is_none() =>
            {
                Some(Reason::EvidenceFaded)
            }
            Band::Stalk => {
                // Only a walk that was planned without the sighting is made stale by it.
                let stale = tactic == Tactic::Reposition
                    && known.since(since) >= known.tuning[PlanCommitTime];
                news.filter(|news| *news == Reason::Sighted && stale)
            }
            Band::Search | Band::Investigate | Band::Patrol => news,
        }
    }

    /// Steps her activity. If that ends it, the next one takes its first step at once.
    pub(super) fn carry_on(&mut self, planning: bool, referee: &mut dyn Referee) -> Step {
        let (mut cx, task) = self.context(planning, referee);
        let step = task.step(&mut cx);
        let Step::Stop(reason) = step else { return step };
        self.finish(reason, referee);
        let (mut cx, task) = self.context(true, referee);
        task.step(&mut cx)
    }

    pub(super) fn finish(&mut self, reason: Reason, referee: &mut dyn Referee) {
        if matches!(reason, Reason::SearchTimedOut | Reason::ReachedPlayer) {
            self.known.stand_down(reason);
        }
        let planner = Planner { known: &self.known, last: self.tenure.tactic, cue: reason };
        self.choices = planner.weigh(&mut self.dice);
        let best = Planner::best(&self.choices);
        // If she can relocate there is no call to set off on foot first.
        let vanishes =
            best == Tactic::Reposition && self.is_stalking() && self.prepare_relocation(referee);
        if !vanishes {
            self.begin(best, reason, referee);
        }
    }

    fn begin(&mut self, tactic: Tactic, reason: Reason, referee: &mut dyn Referee) {
        let before = self.tenure;
        let evidence = self.known.trail.map(|lead| lead.note);
        if tactic.band() == Band::Patrol
            && before.tactic.band() != Band::Patrol
            && evidence.is_some()
        {
            self.known.stand_down(reason);
        }
        self.mover.release(Failure::Superseded, &mut self.notes);
        let (from, to) = (before.tactic.activity(), tactic.activity());
        let note = if tactic == before.tactic && tactic.band() == Band::Patrol {
            before.note
        } else {
            // A calm activity caused nothing that follows it.
            let cause = [evidence, before.note.filter(|_| before.tactic.band() != Band::Patrol)];
            Some(self.notes.add(NoteKind::Activity { from, to, tactic, reason }, &cause))
        };
        self.tenure =
            Tenure { tactic, serial: before.serial + 1, since: self.known.now, reason, note };
        let (mut cx, task) = self.context(true, referee);
        *task = Task::start(&mut cx);
    }

    /// A calm machine takes an order; any other's body already has an owner.
    pub(super) fn take_orders(&mut self, orders: &[Vec2], referee: &mut dyn Referee) {
        for &to in orders {
            let calm =
                self.alert.level() == Alert::Calm && self.tenure.tactic.band() == Band::Patrol;
            if calm && self.known.body.condition == Condition::Able {
                self.begin(Tactic::Obey, Reason::Ordered, referee);
                let (mut cx, task) = self.context(true, referee);
                *task = Task::obey(to, &mut cx);
            } else {
                let (owner, purpose) = (Owner::Script, Purpose::Order);
                let request =
                    Request { owner, activity: 0, purpose, to, speed: MoveWalkSpeed, cause: None };
                self.mover.refuse(request, &self.known, &mut self.notes);
            }
        }
    }

    /// Unloaded or destroyed, she perceives nothing, and all that was under way ends.
    pub(super) fn lie_dormant(&mut self, percepts: &Percepts, referee: &mut dyn Referee) -> Intent {
        let changed = self.known.body.condition != percepts.body.condition;
        (self.known.now, self.known.body, self.known.sighting) =
            (percepts.now, percepts.body, None);
        if changed {
            let (failure, reason) = match percepts.body.condition {
                Condition::Destroyed => (Failure::NoBody, Reason::Destroyed),
                _ => (Failure::CannotMove, Reason::Unloaded),
            };
            self.mover.release(failure, &mut self.notes);
            self.known.at_marker = None;
            self.begin(Tactic::Patrol, reason, referee);
        }
        self.take_orders(&percepts.orders, referee);
        self.update_alert();
        Intent::hold(percepts.body)
    }
}
