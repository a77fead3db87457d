//! What she has learnt of this player's ways. Unlike her setbacks, these outlast an encounter.

use super::Knowledge;
use crate::note::{NoteId, NoteKind, Notes};
use custodian_model::{Claim, OpeningId, Param, Param::*, Tick, Tuning, seconds};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Opening a door, going through and shutting it teach her once. So do any within these seconds.
pub(super) const ONE_OCCASION: f32 = 5.0;

named! {
    /// Something that a player keeps doing.
    Habit {
        /// They hide in lockers.
        Lockers = "lockers",
        /// They make noises where they are not.
        Decoys = "decoys",
        /// They keep using one door.
        Door = "door",
    }
}

impl Habit {
    /// The slider for how much it sways her.
    pub fn slider(self) -> Param {
        match self {
            Habit::Lockers => HabitLockers,
            Habit::Decoys => HabitDecoys,
            Habit::Door => HabitDoors,
        }
    }

    /// The habit that a line claims her to be sure of, if it does.
    pub fn claimed_by(claim: Claim) -> Option<Self> {
        match claim {
            Claim::KnowsLockers => Some(Habit::Lockers),
            Claim::KnowsDecoys => Some(Habit::Decoys),
            Claim::KnowsDoor => Some(Habit::Door),
            _ => None,
        }
    }
}

/// One habit, as far as she has learnt it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Learnt {
    pub habit: Habit,
    /// Which door or archway, if it is about one.
    pub door: Option<OpeningId>,
    /// She acts on it.
    pub sure: bool,
    /// Its strength at her last lesson, and when that was.
    peak: f32,
    taught: Tick,
    /// The note of that lesson.
    pub note: NoteId,
}

impl Learnt {
    /// From 0 to 1.
    pub fn strength(&self, now: Tick, tuning: &Tuning) -> f32 {
        (self.peak - seconds(now - self.taught) / tuning[HabitMemory]).max(0.0)
    }
}

impl Knowledge {
    /// A habit that she acts on.
    pub fn habit(&self, habit: Habit, door: Option<OpeningId>) -> Option<&Learnt> {
        self.habits.iter().find(|it| it.sure && (it.habit, it.door) == (habit, door))
    }

    /// Its strength times its slider, or 0 until she is sure of it.
    pub fn sway_of(&self, habit: Habit, door: Option<OpeningId>) -> f32 {
        let strength = |learnt: &Learnt| learnt.strength(self.now, &self.tuning);
        self.habit(habit, door).map_or(0.0, strength) * self.tuning[habit.slider()]
    }

    /// `cause` is the note of what she perceived.
    pub(super) fn learn(
        &mut self,
        habit: Habit,
        door: Option<OpeningId>,
        cause: NoteId,
        notes: &mut Notes,
    ) {
        let is_same = |it: &Learnt| (it.habit, it.door) == (habit, door);
        let before = self.habits.iter().copied().find(is_same);
        let learns =
            self.keeps_a_map() && self.tuning.on(habit.slider()) && self.tuning.on(HabitLesson);
        if !learns || before.is_some_and(|it| self.since(it.taught) < ONE_OCCASION) {
            return;
        }
        let kept = before.map_or(0.0, |it| it.strength(self.now, &self.tuning));
        let strength = (kept + self.tuning[HabitLesson]).min(1.0);
        let sure = strength >= self.tuning[HabitSure];
        let kind = NoteKind::Habit { habit, door, strength, sure, faded: false };
        let note = notes.add(kind, &[Some(cause), before.map(|it| it.note)]);
        self.habits.retain(|it| !is_same(it));
        self.habits.push(Learnt { habit, door, sure, peak: strength, taught: self.now, note });
    }

    pub(super) fn fade_habits(&mut self, notes: &mut Notes) {
        let Self { habits, tuning, now, .. } = self;
        habits.retain_mut(|learnt| {
            let strength = learnt.strength(*now, tuning);
            let holds = strength >= tuning[HabitSure] && tuning.on(learnt.habit.slider());
            if learnt.sure && !holds {
                learnt.sure = false;
                let Learnt { habit, door, note, .. } = *learnt;
                let kind = NoteKind::Habit { habit, door, strength, sure: false, faded: true };
                notes.add(kind, &[Some(note)]);
            }
            strength > 0.0
        });
    }

    /// The door or archway by which a player who was seen at one place has come to another.
    pub(super) fn opening_between(&self, from: Vec2, to: Vec2) -> Option<OpeningId> {
        let space = &self.floor.space;
        let left = space.room_at(from)?;
        let entered = space.room_at(to).filter(|room| *room != left)?;
        let ways = self.floor.ways_out(left).iter();
        let joining = ways.filter(|way| space.room_at(way.beyond) == Some(entered));
        let nearest =
            joining.min_by(|a, b| a.beyond.distance(to).total_cmp(&b.beyond.distance(to)));
        // A player who has been put somewhere else went through no door.
        let run = self.tuning[PlayerRunSpeed] * self.tuning[SightFadeTime];
        nearest
            .map(|way| way.opening)
            .filter(|door| self.floor.distance_to_opening(to, *door) <= run)
    }
}
