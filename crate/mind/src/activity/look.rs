//! Stops and turns to a first noise or glimpse. The player can still hide.

use super::{Context, Gaze, Step};
use crate::{Reason, knowledge::Phase};
use custodian_model::Param::LookDuration;

pub(super) fn step(cx: &mut Context) -> Step {
    let Some(lead) = cx.known.evidence.lead() else { return Step::Stop(Reason::EvidenceFaded) };
    if !cx.lasted(LookDuration) {
        return Step::Go(Gaze::At(lead.at));
    }
    if cx.known.encounter.phase == Phase::Fresh {
        cx.known.encounter.phase = Phase::Looked;
    }
    Step::Stop(Reason::Looked)
}
