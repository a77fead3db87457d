//! Carries out an outside owner's move, and pauses before going back to work.

use super::{Context, Gaze, Step};
use crate::{Purpose, moves::Progress, reason::Outcome};
use custodian_model::{Param::*, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Obey {
    ended: Option<Tick>,
}

impl Obey {
    pub fn start(to: Vec2, cx: &mut Context) -> Self {
        cx.go(to, Purpose::Order, MoveWalkSpeed);
        Self::default()
    }

    pub fn step(&mut self, cx: &mut Context) -> Step {
        let progress = cx.progress();
        if progress != Progress::Moving
            && cx.passed(*self.ended.get_or_insert(cx.known.now), PatrolPause)
        {
            return Step::Stop(if progress == Progress::Arrived {
                Outcome::Finished
            } else {
                Outcome::MoveFailed
            });
        }
        Step::Go(Gaze::Ahead)
    }
}
