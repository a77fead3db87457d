//! What she has tried in this encounter, and seen fail.

use super::Knowledge;
use crate::note::{NoteId, NoteKind, Notes};
use crate::{Gate, Need};
use custodian_model::{Param, Param::*, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

named! {
    /// Something that can fail.
    Attempt {
        /// Nobody came to her ambush, or not near enough.
        Ambush = "ambush",
        /// She waited and watched, and nothing came of it.
        Watch = "watch",
        /// She withdrew, and the player stayed where they were.
        Retreat = "retreat",
        /// She lost the player in a chase, or it ran its time.
        Chase = "chase",
        /// Her blow missed.
        Blow = "blow",
        /// She saw the player get into a locker, or found them in one.
        Locker = "locker",
        /// A clatter had nobody behind it.
        Noise = "noise",
        /// She went to a place that a torch had lit, and found nobody.
        Beam = "beam",
        /// She went to the player's steps, and they kept ahead of her.
        Steps = "steps",
        /// A door that she had just opened was shut on her.
        Door = "door",
        /// She gave up a long walk to her evidence.
        Detour = "detour",
        /// She could not get to her evidence.
        Route = "route",
        /// One who may not go and check turned to a sound, and saw nobody.
        Look = "look",
    }
}

impl Attempt {
    /// Whether its failures count only until her evidence moves on. It may well work elsewhere.
    fn is_local(self) -> bool {
        matches!(self, Attempt::Watch | Attempt::Retreat | Attempt::Route)
    }
}

/// The failures of one attempt.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setback {
    tried: Attempt,
    count: usize,
    /// Where her evidence was at the latest.
    place: Vec2,
    pub note: NoteId,
}

impl Knowledge {
    /// How often it has failed in this encounter.
    pub fn failures(&self, tried: Attempt) -> usize {
        self.setback(tried).map_or(0, |setback| setback.count)
    }

    /// Whether it has failed so often that she does something else.
    pub fn is_worn_out(&self, tried: Attempt) -> bool {
        self.failures(tried) >= self.tuning.count(SetbackLimit)
    }

    /// The gate that closes a tactic once it is worn out.
    pub fn untried(&self, tried: Attempt) -> Gate<Need> {
        let gate = Gate::new(Need::Untried, !self.is_worn_out(tried));
        let value = Some(self.failures(tried) as f32);
        Gate { value, ..gate.governed_by(SetbackLimit, &self.tuning) }
    }

    /// For how many seconds a chase outlasts her sight: longer for each that has failed.
    pub fn lose_time(&self) -> f32 {
        let extra = self.failures(Attempt::Chase) as f32 * self.tuning[SetbackPersistence];
        self.tuning[EngageLoseTime] * (1.0 + extra)
    }

    /// A slider's speed. In a chase she is faster, once she has been led about for too long.
    pub fn speed(&self, slider: Param, is_chase: bool) -> f32 {
        let hastens = is_chase && slider == MovePursueSpeed && self.is_worn_out(Attempt::Chase);
        let pace = crate::sheet::pace_at(self.body.at, self.floor.space.sheet(), &self.tuning);
        self.tuning[slider] * pace * if hastens { self.tuning[SetbackHaste] } else { 1.0 }
    }

    /// How long a shut door holds her up: not at all, once doors or chases have gone against her.
    pub fn door_time(&self) -> Tick {
        let barges = self.is_worn_out(Attempt::Door) || self.is_worn_out(Attempt::Chase);
        if barges { 0 } else { self.tuning.ticks(MoveDoorTime) }
    }

    /// What her failures add to her urge.
    pub fn frustration(&self) -> f32 {
        let failures: usize = self.worn_out().map(|setback| setback.count).sum();
        failures as f32 * self.tuning[SetbackUrge]
    }

    pub fn worn_out(&self) -> impl Iterator<Item = &Setback> {
        self.setbacks.iter().filter(|setback| self.is_worn_out(setback.tried))
    }

    /// The note of its latest failure.
    pub fn setback_note(&self, tried: Attempt) -> Option<NoteId> {
        self.setback(tried).map(|setback| setback.note)
    }

    /// Counts one more failure, and returns the note of it.
    pub(super) fn fail(
        &mut self,
        tried: Attempt,
        cause: Option<NoteId>,
        notes: &mut Notes,
    ) -> NoteId {
        let count = self.failures(tried) + 1;
        let worn_out = count >= self.tuning.count(SetbackLimit);
        let kind = NoteKind::Setback { tried, count, worn_out };
        let note = notes.add(kind, &[cause, self.setback_note(tried)]);
        let place = self.trail.map_or(self.body.at, |lead| lead.at);
        self.setbacks.retain(|setback| setback.tried != tried);
        self.setbacks.push(Setback { tried, count, place, note });
        note
    }

    /// The player is not where she has been waiting for, so those waits say nothing of the next.
    pub(super) fn forget_waits(&mut self) {
        self.setbacks.retain(|setback| setback.tried != Attempt::Watch);
    }

    /// They outlast her standing down, or she would walk home and make the same mistake again.
    pub(super) fn forget_old_setbacks(&mut self) {
        if self.trail.is_some() {
            self.last_roused = self.now;
        } else if self.since(self.last_roused) >= self.tuning[SetbackMemory] {
            self.setbacks.clear();
        }
    }

    fn setback(&self, tried: Attempt) -> Option<&Setback> {
        let setback = self.setbacks.iter().find(|setback| setback.tried == tried)?;
        let range = self.tuning[EvidenceSamePlace];
        let moved_on = self.trail.is_some_and(|lead| self.distance(lead.at, setback.place) > range);
        (!(tried.is_local() && moved_on)).then_some(setback)
    }
}
