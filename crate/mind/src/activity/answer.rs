//! Goes to a call for support: to look the place over, to stand guard, or to take the player.

use super::{Context, Gaze, Step};
use crate::{Call, Purpose, moves::Progress, reason::Outcome};
use custodian_model::{Errand, Param::*, Tick};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub call: Option<Call>,
    arrived: Option<Tick>,
}

impl Answer {
    pub fn start(cx: &mut Context) -> Self {
        let call = cx.known.call;
        if let Some(call) = call {
            cx.go(call.post, Purpose::Call, MoveShadowSpeed);
        }
        Self { call, arrived: None }
    }

    pub fn step(&mut self, cx: &mut Context) -> Step {
        let Some(call) = self.call else { return Step::Stop(Outcome::Finished) };
        let outcome = match cx.progress() {
            Progress::Failed => Outcome::MoveFailed,
            Progress::Moving if cx.lasted(SupportDuration) => Outcome::TimeUp,
            Progress::Moving => return Step::Go(cx.wary_gaze()),
            _ if call.errand != Errand::Guard && cx.known.contact().is_some() => Outcome::CaughtUp,
            _ if call.errand != Errand::Guard => Outcome::NothingThere,
            _ if cx.passed(*self.arrived.get_or_insert(cx.known.now), SupportGuardTime) => {
                Outcome::Finished
            }
            _ => return Step::Go(Gaze::At(cx.known.fresh_lead().unwrap_or(call.word.at))),
        };
        Step::Stop(outcome)
    }
}
