//! Takes a slot in a formation and keeps it, until the maniple says otherwise.

use super::{Context, Gaze, Step};
use crate::{Purpose, Reason, moves::Progress};
use custodian_model::Param::*;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Form {
    bound_for: Option<glam::Vec2>,
}

impl Form {
    pub fn step(&mut self, cx: &mut Context) -> Step {
        let Some(duty) = cx.known.duty else {
            // One that was on the player's trail looks about before it goes back to work.
            if cx.known.trail.is_some() && cx.known.contact().is_none() {
                cx.known.mark_visited();
            }
            return Step::Stop(Reason::Dismissed);
        };
        let (there, moving) = (duty.is_met_at(cx.known.body.at), cx.progress() == Progress::Moving);
        // The maniple's deadline bounds these retries.
        let retries = !there && !moving && cx.passed(cx.mover.last_request.1, PlanInterval);
        if self.bound_for.replace(duty.slot.at) != Some(duty.slot.at) || retries {
            cx.go(duty.slot.at, Purpose::Formation, MoveFormSpeed);
        }
        let near = cx.known.body.at.distance(duty.slot.at) <= cx.known.tuning[FormationOpening];
        Step::Go(if near { Gaze::Facing(duty.slot.facing) } else { Gaze::Ahead })
    }
}
