//! Goes to a call for support: to look the place over, to stand guard, or to take the player.

use super::{Context, Gaze, Step};
use crate::{Call, Purpose, Reason, moves::Progress};
use custodian_model::{Errand, Param::*, Tick};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub call: Option<Call>,
    arrived: Option<Tick>,
}

impl Answer {
    pub fn start(cx: &mut Context) -> Self {
        let call = cx.known.call.take();
        if let Some(call) = call {
            cx.known.encounter.collecting = call.errand == Errand::Collect;
            cx.go(call.post, Purpose::Call, MoveShadowSpeed);
        }
        Self { call, arrived: None }
    }

    pub fn step(&mut self, cx: &mut Context) -> Step {
        let Some(call) = self.call else { return Step::Stop(Reason::Finished) };
        let reason = match cx.progress() {
            Progress::Failed => Reason::MoveFailed,
            Progress::Moving if cx.lasted(SupportDuration) => Reason::TimeUp,
            Progress::Moving => return Step::Go(cx.wary_gaze()),
            _ if call.errand != Errand::Guard => Reason::NothingThere,
            _ if cx.passed(*self.arrived.get_or_insert(cx.known.now), SupportGuardTime) => {
                Reason::Finished
            }
            _ => return Step::Go(Gaze::At(cx.known.fresh_lead().unwrap_or(call.word.at))),
        };
        if cx.known.contact().is_none() {
            cx.known.mark_visited();
        }
        Step::Stop(reason)
    }
}
