//! Winds up and strikes. The world says what comes of it, and owns the hold and the capture.

use super::{Context, Gaze, Step};
use crate::{Blow, Purpose, Reason};
use custodian_model::{Param::*, Tick};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Attack {
    #[default]
    WindingUp,
    /// She waits to learn what came of the blow that she struck, or landed, on this tick.
    Waiting(Tick),
    Staggering(Tick, Reason),
}

impl Attack {
    pub fn step(&mut self, cx: &mut Context) -> Step {
        let now = cx.known.now;
        cx.known.last_attack = Some(now);
        match cx.known.blow {
            Some(Blow::Missed) => *self = Attack::Staggering(now, Reason::Missed),
            Some(Blow::BrokeFree) => *self = Attack::Staggering(now, Reason::BrokeFree),
            Some(Blow::StunOver) => return stop(Reason::StunOver, cx),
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
                return Step::Strike;
            }
            Attack::WindingUp => close_in(cx),
            Attack::Waiting(since) if overdue(since) => return stop(Reason::TimeUp, cx),
            Attack::Staggering(since, why) if cx.passed(since, AttackRecovery) => {
                return stop(why, cx);
            }
            Attack::Waiting(_) | Attack::Staggering(..) => {}
        }
        Step::Go(cx.known.believed.map_or(Gaze::Ahead, Gaze::At))
    }
}

/// Only far enough to keep them in reach: she does not barge in.
fn close_in(cx: &mut Context) {
    let known = &cx.known;
    let width = 2.0 * cx.known.floor.space.radius();
    let beyond =
        |at: &glam::Vec2| at.distance(known.body.at) > width + known.tuning[PursueReach] / 2.0;
    match known.contact() {
        Some(player) if beyond(&player) => cx.head_for(player, Purpose::Chase, AttackSpeed),
        Some(_) => cx.halt(),
        None => {}
    }
}

/// An attack that has lost the player leads to a search, as a pursuit does.
fn stop(reason: Reason, cx: &mut Context) -> Step {
    if cx.known.contact().is_none() {
        cx.known.mark_visited();
        cx.known.encounter.chased = true;
    }
    Step::Stop(reason)
}

/// She stands over the player until the transaction is over.
pub(super) fn capture(cx: &mut Context) -> Step {
    let tuning = &cx.known.tuning;
    let overdue =
        cx.known.since(cx.current.since) > 2.0 * (tuning[CaptureTimeout] + tuning[CaptureFadeIn]);
    if cx.known.blow == Some(Blow::Done) || overdue {
        Step::Stop(Reason::CaptureOver)
    } else {
        Step::Go(Gaze::Ahead)
    }
}
