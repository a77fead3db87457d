//! Goes from station to station, and works at each.

use super::{Context, Gaze, Step};
use crate::{Purpose, knowledge::Milestone, moves::Progress, reason::Outcome};
use custodian_model::{Param::*, Tick};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Routine {
    /// When she got to her station, or found that she could not.
    stopped: Option<Tick>,
}

impl Routine {
    pub fn step(&mut self, cx: &mut Context) -> Step {
        let Some(station) = cx.known.station() else { return Step::Stop(Outcome::Finished) };
        let station = cx.known.floor.fittings.stations[station];
        let (stay, gaze) = match cx.progress() {
            Progress::Idle if !cx.stands_at(station.at) => {
                cx.go(station.at, Purpose::Station, MoveWalkSpeed);
                return Step::Go(Gaze::Ahead);
            }
            Progress::Moving => return Step::Go(Gaze::Ahead),
            Progress::Failed => (PatrolPause, Gaze::Ahead),
            Progress::Idle | Progress::Arrived => (RoutineWorkTime, Gaze::Facing(station.facing)),
        };
        if cx.passed(*self.stopped.get_or_insert(cx.known.now), stay) {
            cx.halt();
            self.stopped = None;
            cx.known.log(Milestone::Round(cx.known.round.unwrap_or(0) + 1));
            if cx.known.tuning.on(HuntAllowed) && cx.lasted(PatrolDuration) {
                return Step::Stop(Outcome::TimeUp);
            }
        }
        Step::Go(gaze)
    }
}
