//! Takes a slot in a formation and keeps it, until the maniple says otherwise.

use super::{Context, Gaze, Step};
use crate::{Purpose, moves::Progress, reason::Outcome};
use custodian_model::{Param::*, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Form {
    bound_for: Option<Vec2>,
    /// When its last move failed.
    blocked: Option<Tick>,
}

impl Form {
    pub fn step(&mut self, cx: &mut Context) -> Step {
        let Some(duty) = cx.known.duty else { return Step::Stop(Outcome::Dismissed) };
        let known = &*cx.known;
        let at = cx.known.body.at;
        let width = 2.0 * known.floor.space.radius();
        if cx.progress() == Progress::Failed {
            self.blocked.get_or_insert(known.now);
        }
        // Shoving would get it nowhere, so it waits. The maniple's deadline bounds these retries.
        let taken = known.obstacle.is_some_and(|player| {
            player.distance(duty.slot.at) < width && player.distance(at) < 2.0 * width
        });
        let waits = taken
            || self
                .blocked
                .is_some_and(|since| known.since(since) < 2.0 * known.tuning[MoveBlockedTime]);
        let idle = !duty.is_met_at(at) && cx.progress() != Progress::Moving;
        let retries = idle && !waits && cx.passed(cx.mover.last_request.1, PlanInterval);
        if taken {
            cx.halt();
        } else if self.bound_for.replace(duty.slot.at) != Some(duty.slot.at) || retries {
            self.blocked = None;
            cx.go(duty.slot.at, Purpose::Formation, MoveFormSpeed);
        }
        let near = cx.known.body.at.distance(duty.slot.at) <= cx.known.tuning[FormationOpening];
        Step::Go(if near { Gaze::Facing(duty.slot.facing) } else { Gaze::Ahead })
    }
}
