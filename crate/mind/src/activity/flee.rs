//! Runs from the player to far-off cover, raising the alarm as she goes.

use super::{Context, Gaze, Step, withdraw};
use crate::{Purpose, moves::Progress, reason::Outcome};
use custodian_model::Param::*;

pub(super) fn step(cx: &mut Context) -> Step {
    let outcome = match cx.progress() {
        Progress::Failed => Outcome::MoveFailed,
        _ if cx.lasted(EngageDuration) => Outcome::TimeUp,
        Progress::Moving => return Step::Go(Gaze::Ahead),
        // She stays in her refuge, facing the way that they would come, until they find her there.
        Progress::Arrived if cx.known.contact().is_some() && cx.lasted(EngageMinTime) => {
            Outcome::Noticed
        }
        Progress::Arrived => return Step::Go(cx.known.believed.map_or(Gaze::Ahead, Gaze::At)),
        Progress::Idle => {
            let Some(to) = withdraw::refuge(&cx.known) else {
                return Step::Stop(Outcome::MoveFailed);
            };
            cx.go(to, Purpose::Cover, MovePursueSpeed);
            return Step::Go(Gaze::Ahead);
        }
    };
    Step::Stop(outcome)
}
