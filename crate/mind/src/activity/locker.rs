//! Going to a locker and opening it, which a search and a hunt both do.

use super::{Context, Gaze, Step};
use crate::knowledge::{Habit, Knowledge, Milestone};
use crate::{NoteId, Purpose, angle, moves::Progress};
use custodian_model::{LockerId, Param, Param::*, Tick};
use serde::{Deserialize, Serialize};

/// In body radii: how far from its front she stands, which leaves room for whoever is inside.
const STAND_OFF: f32 = 2.2;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct LockerCheck {
    pub locker: LockerId,
    /// The note of what made her pick it, if that was more than chance.
    because: Option<NoteId>,
    arrived: Option<Tick>,
}

impl LockerCheck {
    pub fn start(
        locker: LockerId,
        because: Option<NoteId>,
        speed: Param,
        cx: &mut Context,
    ) -> Self {
        let front = cx.known.floor.fittings.lockers[locker];
        let stand_off = STAND_OFF * cx.known.floor.space.radius();
        cx.go(front.at + angle::direction(front.facing) * stand_off, Purpose::Locker, speed);
        Self { locker, because, arrived: None }
    }

    /// Her step, and whether she has now done with the locker.
    pub fn step(&mut self, cx: &mut Context) -> (Step, bool) {
        if cx.progress() == Progress::Moving {
            return (Step::Go(cx.wary_gaze()), false);
        }
        let front = cx.known.floor.fittings.lockers[self.locker].at;
        // Furniture or a body may have stopped her short of her spot, and yet near enough.
        let is_at_hand = front.distance(cx.known.body.at) <= cx.known.tuning.locker_reach();
        if is_at_hand && !cx.passed(*self.arrived.get_or_insert(cx.known.now), LookDuration) {
            return (Step::Go(Gaze::At(front)), false);
        }
        cx.known.log(Milestone::LockerTried(self.locker, self.because));
        (if is_at_hand { Step::OpenLocker(self.locker) } else { Step::Go(Gaze::Ahead) }, true)
    }

    pub fn note(&self) -> Option<NoteId> {
        self.because
    }
}

/// What the player's habit adds to her chance of opening a locker, and the note of that habit.
pub(super) fn habit(known: &Knowledge) -> (f32, Option<NoteId>) {
    let note = known.habit(Habit::Lockers, None).map(|habit| habit.note);
    (known.sway_of(Habit::Lockers, None), note)
}
