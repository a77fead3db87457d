//! Waiting and making way, in words.

use super::{Tone, place};
use custodian_mind::{WaitEnd, WaitReason, Whom};
use custodian_runtime::inspect::Stage;
use glam::Vec2;

/// "Makes way for c1 in Ward A".
pub(crate) fn wait(reason: WaitReason, whom: Whom, at: Vec2, stage: &Stage) -> String {
    let other = match whom {
        Whom::Machine(other) => stage.level.machines[other].label(),
        Whom::Player => "the player",
    };
    let place = place(at, stage);
    match reason {
        WaitReason::Turn => format!("Waits {place} for {other} to come through"),
        WaitReason::MakingWay => format!("Makes way for {other} {place}"),
        WaitReason::Cornered => {
            format!("Is cornered by {other}, and comes out to make way {place}")
        }
        WaitReason::NoRoom => format!("Has no room to make way for {other} {place}"),
        WaitReason::HeldUp => format!("Is held up behind {other} {place}"),
    }
}

pub(super) fn begun(reason: WaitReason, whom: Whom, at: Vec2, stage: &Stage) -> (Tone, String) {
    let tone = match reason {
        WaitReason::HeldUp => Tone::Detail,
        WaitReason::NoRoom => Tone::Refusal,
        WaitReason::Turn | WaitReason::MakingWay | WaitReason::Cornered => Tone::Plain,
    };
    (tone, wait(reason, whom, at, stage))
}

pub(super) fn ended(outcome: WaitEnd) -> (Tone, String) {
    match outcome {
        WaitEnd::Cleared => (Tone::Detail, "Goes on".into()),
        WaitEnd::TimedOut => (Tone::Refusal, "Gives up waiting".into()),
        WaitEnd::CutShort => (Tone::Detail, "Stops waiting".into()),
    }
}
