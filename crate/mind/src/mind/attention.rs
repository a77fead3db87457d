//! What may interrupt what. Everything that happens to her has an urgency, and every tactic a bar.

use super::Mind;
use crate::activity::CurrentActivity;
use crate::reason::{Impulse, News, Outcome};
use crate::{Band, Reason, Tactic};
use custodian_model::{Errand, Param::*};
use serde::{Deserialize, Serialize};

/// Lowest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Urgency {
    /// It can wait until she is calm.
    Chore,
    /// The player may be there.
    Hint,
    /// The player is there.
    Sighting,
    /// She has leant on them for too long.
    Pressure,
    /// She is ready to strike, or they have hidden.
    Provocation,
    /// Nothing is this urgent.
    Never,
}

/// A reason to think again, before her activity has ended.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Trigger {
    pub urgency: Urgency,
    pub reason: Reason,
}

impl Trigger {
    pub fn new(urgency: Urgency, reason: impl Into<Reason>) -> Self {
        Self { urgency, reason: reason.into() }
    }
}

impl From<News> for Trigger {
    fn from(news: News) -> Self {
        let urgency = match news {
            News::ItemMissing | News::FoundDark => Urgency::Chore,
            News::Told
            | News::Shared
            | News::Heard
            | News::DoorMoved
            | News::LightChanged
            | News::SawBeam
            | News::Glimpsed => Urgency::Hint,
            News::Touched | News::Sighted | News::SawTheft => Urgency::Sighting,
            News::SawHide | News::SawCapture => Urgency::Provocation,
        };
        Self::new(urgency, news)
    }
}

impl Mind {
    /// The trigger that clears her bar now, if any. One that will clear it later is kept until then.
    pub(super) fn attend(&mut self, news: Option<Trigger>) -> Option<Trigger> {
        let (at_first, later) = self.bars();
        let is_committed = self.known.since(self.current.since) < self.known.tuning[PlanCommitTime];
        let bar = if is_committed { at_first } else { later };
        let news = news.filter(|news| news.urgency == Urgency::Chore || self.heeds_the_player());
        let triggers = [self.postponed.take(), news, self.impulse(bar, news)];
        let strongest = triggers.into_iter().flatten().max_by_key(|trigger| trigger.urgency)?;
        if strongest.urgency >= bar {
            return Some(strongest);
        }
        self.postponed = Some(strongest).filter(|trigger| trigger.urgency >= later);
        None
    }

    /// The least urgency that interrupts her: for the first `plan.commit_time`, and after that.
    fn bars(&self) -> (Urgency, Urgency) {
        use Urgency::*;
        let CurrentActivity { tactic, after, .. } = self.current;
        let errand = self.task.call().map(|call| call.errand);
        let has_just_checked =
            matches!(after, Some((_, Outcome::NothingThere | Outcome::MoveFailed)));
        match tactic {
            Tactic::Patrol
            | Tactic::Routine
            | Tactic::Hunt
            | Tactic::Converse
            | Tactic::Relight => (Chore, Chore),
            // Turning from one noise straight to the next would get her nowhere.
            Tactic::Search if has_just_checked => (Sighting, Hint),
            Tactic::Obey
            | Tactic::Look
            | Tactic::Investigate
            | Tactic::Inspect
            | Tactic::Search
            | Tactic::Lurk => (Hint, Hint),
            // Only a walk that was planned without the sighting is made stale by it.
            Tactic::Reposition => (Provocation, Sighting),
            Tactic::Observe | Tactic::Follow | Tactic::Advance | Tactic::Ambush => {
                (Provocation, Pressure)
            }
            Tactic::Answer if errand == Some(Errand::Inspect) => (Sighting, Sighting),
            Tactic::Answer if self.is_walking_in() => (Never, Never),
            Tactic::Answer
            | Tactic::Stage
            | Tactic::Withdraw
            | Tactic::Challenge
            | Tactic::Pursue => (Provocation, Provocation),
            Tactic::Flee | Tactic::Attack | Tactic::Capture | Tactic::Form | Tactic::Dormant => {
                (Never, Never)
            }
        }
    }

    /// Her strongest impulse that clears the bar. An impulse lasts, so none need be kept for later.
    fn impulse(&self, bar: Urgency, news: Option<Trigger>) -> Option<Trigger> {
        let known = &self.known;
        let tactic = self.current.tactic;
        let planner = self.planner(None);
        let is_a_step_up = |next: Tactic| {
            (tactic.band() != Band::Engage || next.precedence() > tactic.precedence())
                && planner.is_open(next)
        };
        if bar <= Urgency::Provocation
            && known.quarry().is_some()
            && (is_a_step_up(Tactic::Challenge) || is_a_step_up(Tactic::Pursue))
        {
            // If a sighting has tipped her, that is the reason to tell.
            let sighting = news.filter(|news| news.urgency >= Urgency::Sighting);
            let reason = sighting.map_or(Impulse::Provoked.into(), |news| news.reason);
            return Some(Trigger::new(Urgency::Provocation, reason));
        }
        let stalks = tactic.band() == Band::Stalk;
        if bar <= Urgency::Pressure
            && stalks
            && known.overpressed()
            && planner.is_open(Tactic::Withdraw)
        {
            return Some(Trigger::new(Urgency::Pressure, Impulse::Pressure));
        }
        if bar > Urgency::Chore || tactic == Tactic::Converse {
            return None;
        }
        if known.contact().is_some() && planner.is_open(Tactic::Converse) {
            // Not a chore, or the sighting that comes with it would be told as the reason.
            return Some(Trigger::new(Urgency::Sighting, Impulse::Approached));
        }
        if tactic == Tactic::Relight {
            return None;
        }
        if known.switch_to_work().is_some() && planner.is_open(Tactic::Relight) {
            return Some(Trigger::new(Urgency::Chore, News::FoundDark));
        }
        let is_restless = known.restless.is_some() && tactic != Tactic::Hunt;
        is_restless.then(|| Trigger::new(Urgency::Chore, Impulse::Restless))
    }

    /// Called to collect a player who is still there, she has no need to charge until she is near.
    fn is_walking_in(&self) -> bool {
        let known = &self.known;
        let call = self.task.call().filter(|call| call.errand == Errand::Collect);
        let Some((call, player)) = call.zip(known.contact()) else { return false };
        let reach = 2.0 * known.floor.space.radius() + known.tuning[AttackRange];
        player.distance(call.post) <= known.tuning[EvidenceSamePlace]
            && player.distance(known.body.at) > reach
    }

    /// A calm machine that takes no notice of the player need not plan on their account.
    fn heeds_the_player(&self) -> bool {
        let tuning = &self.known.tuning;
        self.current.tactic.band() != Band::Patrol
            || tuning.on(InvestigateAllowed)
            || tuning.on(StalkAllowed)
    }
}
