//! Goes to the switch of a room that she has found dark, and turns it on.

use super::{Context, Gaze, Step};
use crate::{Purpose, knowledge::Milestone, moves::Progress, reason::Outcome};
use custodian_model::{Param::*, PropId, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Relight {
    switch: Option<(PropId, Vec2)>,
    arrived: Option<Tick>,
}

impl Relight {
    pub fn start(cx: &mut Context) -> Self {
        let switch = cx.known.switch_to_work().map(|(switch, _)| (switch.prop, switch.at));
        if let Some((_, at)) = switch {
            let stand = cx.known.floor.space.nearest(at, cx.known.tuning[DoorReach]);
            cx.go(stand.unwrap_or(at), Purpose::Switch, MoveWalkSpeed);
        }
        Self { switch, arrived: None }
    }

    pub fn step(&mut self, cx: &mut Context) -> Step {
        let Some((prop, at)) = self.switch.filter(|(prop, _)| cx.known.means_to_work(*prop)) else {
            return Step::Stop(Outcome::Finished);
        };
        if cx.progress() == Progress::Moving {
            return Step::Go(Gaze::Ahead);
        }
        // A body may have stopped her short of her spot, and yet near enough.
        let is_at_hand = at.distance(cx.known.body.at) <= cx.known.tuning[DoorReach];
        if is_at_hand && !cx.passed(*self.arrived.get_or_insert(cx.known.now), MoveDoorTime) {
            return Step::Go(Gaze::At(at));
        }
        cx.known.log(Milestone::SwitchTried(prop));
        if is_at_hand { Step::SwitchOn(prop) } else { Step::Stop(Outcome::MoveFailed) }
    }
}
