//! When she changes what she is doing. She keeps to a choice until it ends or is outranked.

use super::Mind;
use crate::activity::{CurrentActivity, Step, Task};
use crate::planner::{Occasion, Planner};
use crate::{
    Band, Condition, Failure, Gate, Intent, NoteKind, Percepts, Reason, Referee, Source, Tactic,
    knowledge::Phase,
};
use custodian_model::{Errand, Param::*};

impl Mind {
    /// Asks the planner if news, or the passing of time, may have changed the answer.
    pub(super) fn reconsider(&mut self, news: Option<Reason>, referee: &mut dyn Referee) {
        let current = self.current.tactic;
        if news == Some(Reason::SawCapture) && current.band() != Band::Patrol {
            return self.finish(Reason::SawCapture, referee);
        }
        let Some(cue) = self.cue(news) else { return };
        // An engagement is never dropped for calm without a search.
        if current.band() == Band::Engage && self.known.contact().is_none() {
            self.known.mark_visited();
        }
        let (best, occasion) = self.plan(cue);
        // Mere news never talks her out of a look.
        let calms =
            current == Tactic::Look && best.band() == Band::Patrol && cue != Reason::Retuned;
        let stays_calm = (current.band(), best.band()) == (Band::Patrol, Band::Patrol);
        let called_away =
            matches!(cue, Reason::Approached | Reason::ItemMissing) && current != Tactic::Obey;
        if best != current && !calms && (!stays_calm || called_away) {
            self.last_choice = occasion;
            self.begin(best, cue, referee);
        }
    }

    /// Throws her dice, and finds the best tactic that is open.
    pub(super) fn plan(&mut self, cue: Reason) -> (Tactic, Occasion) {
        let last = self.current.tactic;
        let occasion = Occasion { last, cue, dice: self.dice.clone() };
        let choices = Planner { known: &self.known, last, cue }.weigh(&mut self.dice);
        (Planner::best(&choices), occasion)
    }

    /// The reason to plan again before the present activity has ended, if there is one.
    fn cue(&self, news: Option<Reason>) -> Option<Reason> {
        let known = &self.known;
        let tactic = self.current.tactic;
        let planner = Planner { known, last: tactic, cue: Reason::Provoked };
        let provocation = news
            .filter(|news| matches!(news, Reason::Sighted | Reason::Touched | Reason::SawTheft));
        let provoked = match tactic {
            Tactic::Attack | Tactic::Capture | Tactic::Form => return None,
            Tactic::Pursue | Tactic::Flee => false,
            Tactic::Answer => planner.is_open(Tactic::Challenge) && !self.is_walking_in(),
            Tactic::Challenge => planner.is_open(Tactic::Pursue),
            _ => planner.is_open(Tactic::Challenge),
        };
        match tactic.band() {
            _ if provoked => provocation.or(Some(Reason::Provoked)),
            _ if !self.still_allowed() => Some(Reason::Retuned),
            Band::Engage if tactic == Tactic::Pursue && !Gate::all_pass(&planner.arms()) => {
                Some(Reason::OutOfCharge)
            }
            Band::Engage => None,
            // Having come to inspect, she has found what she came for.
            Band::Support => provocation
                .filter(|_| self.task.call().is_some_and(|call| call.errand == Errand::Inspect)),
            Band::Stalk => self.stalking_cue(news),
            Band::Patrol if tactic != Tactic::Converse && planner.is_open(Tactic::Converse) => {
                Some(Reason::Approached)
            }
            // A machine that takes no notice of the player need not plan on their account.
            Band::Patrol if !self.heeds_the_player() => {
                news.filter(|news| *news == Reason::ItemMissing)
            }
            Band::Patrol => news,
            Band::Search if tactic == Tactic::Search => self.searching_cue(news),
            // What is missing can wait until she is calm.
            Band::Search | Band::Investigate => news.filter(|news| *news != Reason::ItemMissing),
        }
    }

    /// Called to collect a player who is still there, she has no need to charge until she is near.
    fn is_walking_in(&self) -> bool {
        let known = &self.known;
        let call = self.task.call().filter(|call| call.errand == Errand::Collect);
        call.zip(known.contact()).is_some_and(|(call, player)| {
            player.distance(call.post) <= known.tuning[EvidenceSamePlace]
                && player.distance(known.body.at)
                    > 2.0 * known.floor.space.radius() + known.tuning[AttackRange]
        })
    }

    /// Having only just come from checking one noise, she does not turn straight to the next.
    fn searching_cue(&self, news: Option<Reason>) -> Option<Reason> {
        let known = &self.known;
        let CurrentActivity { since, reason, .. } = self.current;
        let from_checking = matches!(reason, Reason::NothingThere | Reason::MoveFailed);
        let committed = from_checking && known.since(since) < known.tuning[PlanCommitTime];
        let put_off = from_checking && known.encounter.phase == Phase::Looked;
        match news.filter(|news| *news != Reason::ItemMissing) {
            Some(Reason::Heard | Reason::Glimpsed) | None if committed => None,
            news => news.or(put_off.then(|| match known.trail.map(|lead| lead.source) {
                Some(Source::Sight) => Reason::Glimpsed,
                _ => Reason::Heard,
            })),
        }
    }

    fn stalking_cue(&self, news: Option<Reason>) -> Option<Reason> {
        let known = &self.known;
        let CurrentActivity { tactic, since, .. } = self.current;
        let committed = known.since(since) < known.tuning[PlanCommitTime];
        if known.encounter.phase != Phase::Certain || known.evidence.lead().is_none() {
            return news.filter(|news| *news == Reason::SawHide).or(Some(Reason::EvidenceFaded));
        }
        let planner = Planner { known, last: tactic, cue: Reason::Pressure };
        if known.overpressed()
            && !committed
            && tactic != Tactic::Withdraw
            && planner.is_open(Tactic::Withdraw)
        {
            return Some(Reason::Pressure);
        }
        // Only a walk that was planned without the sighting is made stale by it.
        news.filter(|news| *news == Reason::Sighted && tactic == Tactic::Reposition && !committed)
    }

    fn still_allowed(&self) -> bool {
        let tactic = self.current.tactic;
        let on = |switch| self.known.tuning.on(switch);
        match tactic.band() {
            Band::Engage => {
                on(EngageAllowed)
                    && (tactic != Tactic::Pursue || on(EngageCombatAllowed))
                    && (tactic != Tactic::Flee || on(EngageFlees))
            }
            Band::Support => on(SupportAllowed),
            Band::Stalk => on(StalkAllowed),
            Band::Search | Band::Investigate => on(InvestigateAllowed),
            Band::Patrol => true,
        }
    }

    fn heeds_the_player(&self) -> bool {
        self.known.tuning.on(InvestigateAllowed) || self.known.tuning.on(StalkAllowed)
    }

    /// Steps her activity. If that ends it, the next one takes its first step at once.
    pub(super) fn carry_on(&mut self, planning: bool, referee: &mut dyn Referee) -> Step {
        let (mut cx, task) = self.context(planning, referee);
        let step = task.step(&mut cx);
        let Step::Stop(reason) = step else { return step };
        self.finish(reason, referee);
        if self.relocator.is_ready() {
            return step;
        }
        let (mut cx, task) = self.context(true, referee);
        task.step(&mut cx)
    }

    pub(super) fn finish(&mut self, reason: Reason, referee: &mut dyn Referee) {
        if matches!(reason, Reason::SearchTimedOut | Reason::CaptureOver | Reason::SawCapture) {
            self.known.stand_down(reason);
            self.reporter.break_off();
        }
        let (best, occasion) = self.plan(reason);
        self.last_choice = occasion;
        let watched_in_vain = (self.current.tactic, best, reason)
            == (Tactic::Observe, Tactic::Observe, Reason::TimeUp);
        if watched_in_vain && !self.known.tracking() {
            // She has no way left to stalk, and standing there again would show her nothing.
            self.known.encounter.phase = Phase::Stale;
            return self.finish(Reason::NothingThere, referee);
        }
        // If she can relocate, she goes straight from observing at one marker to the next.
        let vanishes =
            best == Tactic::Reposition && self.is_stalking() && self.prepare_relocation(referee);
        if !vanishes || self.current.tactic != Tactic::Observe {
            self.begin(best, reason, referee);
        }
    }

    pub(super) fn begin(&mut self, tactic: Tactic, reason: Reason, referee: &mut dyn Referee) {
        let before = self.current;
        let evidence = self.known.trail.map(|lead| lead.note);
        if tactic.band() == Band::Patrol
            && before.tactic.band() != Band::Patrol
            && evidence.is_some()
        {
            self.known.stand_down(reason);
        }
        self.mover.release(Failure::Superseded, &mut self.notes);
        if !matches!(tactic, Tactic::Patrol | Tactic::Routine | Tactic::Converse | Tactic::Look) {
            // Away from her route she will pick it up at the nearest point; stations keep their turn.
            self.known.round.take_if(|_| self.known.brief.stations.is_empty());
        }
        let from = before.tactic.activity();
        let to = tactic.activity();
        let note = if tactic == before.tactic && tactic.band() == Band::Patrol {
            before.note
        } else {
            // A calm activity caused nothing that follows it.
            let roused = before.note.filter(|_| before.tactic.band() != Band::Patrol);
            let aggrieved = matches!(
                reason,
                Reason::SawTheft | Reason::SawHide | Reason::SawCapture | Reason::ItemMissing
            );
            let about_the_player =
                tactic.band() != Band::Patrol || roused.is_some() || tactic == Tactic::Converse;
            let cause = [
                evidence.filter(|_| about_the_player),
                roused,
                self.known.grievance.filter(|_| aggrieved),
            ];
            Some(self.notes.add(NoteKind::Activity { from, to, tactic, reason }, &cause))
        };
        self.current = CurrentActivity {
            tactic,
            serial: before.serial + 1,
            since: self.known.now,
            reason,
            note,
        };
        let (mut cx, task) = self.context(true, referee);
        *task = Task::start(&mut cx);
    }

    /// Unloaded or destroyed, she perceives nothing, and all that was under way ends.
    pub(super) fn lie_dormant(&mut self, percepts: &Percepts, referee: &mut dyn Referee) -> Intent {
        let changed = self.known.body.condition != percepts.body.condition;
        self.known.now = percepts.now;
        self.known.body = percepts.body;
        self.known.sighting = None;
        if changed {
            let (failure, reason) = match percepts.body.condition {
                Condition::Destroyed => (Failure::NoBody, Reason::Destroyed),
                _ => (Failure::CannotMove, Reason::Unloaded),
            };
            self.mover.release(failure, &mut self.notes);
            self.known.at_marker = None;
            self.known.duty = None;
            self.mover.pause();
            self.reporter.break_off();
            self.begin(Tactic::Patrol, reason, referee);
        }
        self.take_orders(&percepts.orders, referee);
        self.update_alert();
        Intent::hold(percepts.body)
    }
}
