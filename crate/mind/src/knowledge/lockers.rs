//! Which lockers she has cause to open.

use super::{Attempt, Habit, Knowledge};
use crate::note::{NoteId, Notes};
use custodian_model::{LockerId, Param::*, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// In metres: one who is turned out of a locker is put this near its front.
const AT_THE_FRONT: f32 = 0.01;

/// The last locker that she opened.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Opened {
    locker: LockerId,
    tick: Tick,
    /// It is no lesson if she saw the player get in, having learnt from that, or sees them outside it.
    could_teach: bool,
    /// The note of the sound, habit or restlessness that made her pick it.
    pub because: Option<NoteId>,
}

impl Knowledge {
    /// A locker that she saw the player get into or heard shut, with the note of that sound.
    pub fn locker_to_open(&self) -> Option<(LockerId, Option<NoteId>)> {
        let seen = self.encounter.hider.map(|locker| (locker, None));
        let heard = self.encounter.suspects.first().map(|(locker, note)| (*locker, Some(*note)));
        seen.or(heard).filter(|_| self.tuning.on(InvestigateWalks))
    }

    /// The front of a locker that the player keeps ducking into, while they are in it. After a whole engagement she only searches.
    pub fn cornered_at(&self) -> Option<Vec2> {
        let locker = self.encounter.hider?;
        let is_recent = self.since_sighting()? < self.tuning[EngageDuration];
        (is_recent && self.is_worn_out(Attempt::Locker))
            .then(|| self.floor.fittings.lockers[locker].at)
    }

    /// The locker at hand that the player keeps ducking into. She tears it open as she strikes.
    pub fn locker_to_wrench(&self) -> Option<LockerId> {
        let locker = self.encounter.bolthole.filter(|_| self.is_worn_out(Attempt::Locker))?;
        let gap = self.floor.fittings.lockers[locker].at.distance(self.body.at);
        (gap <= self.tuning.locker_reach()).then_some(locker)
    }

    pub(super) fn note_locker_tried(&mut self, locker: LockerId, because: Option<NoteId>) {
        let encounter = &mut self.encounter;
        let saw_them_hide = encounter.hider.take_if(|hider| *hider == locker).is_some();
        encounter.suspects.retain(|(suspect, _)| *suspect != locker);
        if !encounter.lockers_opened.contains(&locker) {
            encounter.lockers_opened.push(locker);
        }
        let could_teach = !saw_them_hide && self.sighting.is_none();
        self.opened = Some(Opened { locker, tick: self.now, could_teach, because });
    }

    /// To have the player in her hands just after opening a locker is to have found them in it.
    pub(super) fn learn_from_locker(&mut self, player: Vec2, touch: NoteId, notes: &mut Notes) {
        let Some(opened) = self.opened.take() else { return };
        let is_from_it = player.distance(self.floor.fittings.lockers[opened.locker].at)
            < AT_THE_FRONT
            && self.since(opened.tick) <= self.tuning[LookDuration];
        if is_from_it && opened.could_teach {
            self.fail(Attempt::Locker, Some(touch), notes);
            self.learn(Habit::Lockers, None, touch, notes);
        }
    }
}
