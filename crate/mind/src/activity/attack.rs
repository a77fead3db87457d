//! Winds up and strikes. The world says what comes of it, and owns the hold and the capture.

use super::{Context, Gaze, Step};
use crate::knowledge::{Attempt, Milestone};
use crate::{Blow, Purpose, reason::Outcome};
use custodian_model::{Param::*, Tick};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Attack {
    #[default]
    WindingUp,
    /// She waits to learn what came of the blow that she struck, or landed, on this tick.
    Waiting(Tick),
    Staggering(Tick, Outcome),
}

impl Attack {
    pub fn step(&mut self, cx: &mut Context) -> Step {
        let now = cx.known.now;
        match cx.known.blow {
            Some(Blow::Missed) => *self = Attack::Staggering(now, Outcome::Missed),
            Some(Blow::BrokeFree) => *self = Attack::Staggering(now, Outcome::BrokeFree),
            Some(Blow::StunOver) => return Step::Stop(Outcome::StunOver),
            _ => {}
        }
        // Her own deadline, in case the world never answers.
        let overdue = |since| {
            cx.known.since(since)
                > 2.0 * cx.known.tuning[AttackHoldTime].max(cx.known.tuning[PacifierStunTime])
        };
        match *self {
            Attack::WindingUp if cx.lasted(AttackWindUp) => {
                cx.halt();
                *self = Attack::Waiting(now);
                let locker = cx.known.locker_to_wrench();
                if let Some(locker) = locker {
                    let because = cx.known.setback_note(Attempt::Locker);
                    cx.known.log(Milestone::LockerTried(locker, because));
                }
                return Step::Strike(locker);
            }
            Attack::WindingUp => close_in(cx),
            Attack::Waiting(since) if overdue(since) => return Step::Stop(Outcome::TimeUp),
            Attack::Staggering(since, why) if cx.passed(since, AttackRecovery) => {
                return Step::Stop(why);
            }
            Attack::Waiting(_) | Attack::Staggering(..) => {}
        }
        Step::Go(cx.known.believed.map_or(Gaze::Ahead, Gaze::At))
    }
}

/// Only far enough to keep them in reach: she does not barge in. Once her blows keep missing she
/// lunges, which outpaces a sprint.
fn close_in(cx: &mut Context) {
    let known = &*cx.known;
    let Some(player) = known.prey() else { return };
    let gap = known.distance_to(player) - 2.0 * known.floor.space.radius();
    let near_enough = known.tuning[PursueReach].min(known.tuning[AttackRange]) / 2.0;
    let speed = if known.is_worn_out(Attempt::Blow) { AttackLungeSpeed } else { AttackSpeed };
    if gap > near_enough {
        cx.head_for(player, Purpose::Chase, speed);
    } else {
        cx.halt();
    }
}

/// She stands over the player until the transaction is over.
pub(super) fn capture(cx: &mut Context) -> Step {
    let tuning = &cx.known.tuning;
    let overdue =
        cx.known.since(cx.current.since) > 2.0 * (tuning[CaptureTimeout] + tuning[CaptureFadeIn]);
    if cx.known.blow == Some(Blow::Done) || overdue {
        Step::Stop(Outcome::CaptureOver)
    } else {
        Step::Go(Gaze::Ahead)
    }
}
