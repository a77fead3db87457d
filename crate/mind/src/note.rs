//! What a mind says of its own decisions. Notes hold data; words are made at the edge.

use crate::{
    Activity, Alert, Attempt, Deed, Failure, Gate, Habit, Hearsay, Need, Owner, Purpose, Reason,
    Role, Score, Source, Tactic, Verdict, WaitEnd, WaitReason, Whom,
};
use custodian_model::{Disposition, Errand, ItemId, MarkerId, OpeningId, RoomId, Shape, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Counts one machine's notes from 0, so that nothing else in the world shows in her state.
pub type NoteId = u32;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub id: NoteId,
    pub cause: Vec<NoteId>,
    pub kind: NoteKind,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum NoteKind {
    /// `percept` is the index of the sound, report or hearsay behind it.
    Evidence {
        source: Source,
        at: Vec2,
        confidence: f32,
        origin: Tick,
        percept: Option<usize>,
    },
    Alert {
        from: Alert,
        to: Alert,
        reason: Reason,
        time_to_calm: Option<f32>,
    },
    Activity {
        from: Activity,
        to: Activity,
        tactic: Tactic,
        reason: Reason,
    },
    MoveStarted {
        serial: u32,
        owner: Owner,
        purpose: Purpose,
        requested: Vec2,
        resolved: Option<Vec2>,
        path: Vec<Vec2>,
        /// Seconds from the start of the run.
        deadline: f32,
    },
    MoveRerouted {
        serial: u32,
        path: Vec<Vec2>,
    },
    /// It arrived if nothing failed.
    MoveEnded {
        serial: u32,
        failed: Vec<Failure>,
    },
    /// A wait has begun, or its reason has changed.
    Waiting {
        reason: WaitReason,
        whom: Whom,
        at: Vec2,
        /// Seconds from the start of the run.
        deadline: f32,
    },
    WaitEnded {
        outcome: WaitEnd,
    },
    MarkerChosen {
        marker: MarkerId,
        score: Score,
    },
    Relocated {
        from: Vec2,
        to: Vec2,
        marker: MarkerId,
    },
    RelocationRefused(Verdict),
    /// Her report has gone out.
    Reported(Hearsay),
    /// Her part in checking a lead that others have too. `at` is where she will stand.
    Slot {
        slot: usize,
        role: Role,
        at: Vec2,
    },
    /// She has asked her maniple for a formation.
    Petitioned {
        shape: Shape,
        at: Vec2,
    },
    /// She has weighed a call for support, and accepts it if every need is met.
    CallWeighed {
        errand: Errand,
        needs: Vec<Gate<Need>>,
    },
    Witnessed(Deed),
    /// A fact about the place, not about the player.
    ItemMissing {
        item: ItemId,
    },
    /// A room is lit otherwise than she remembered.
    SawLight {
        room: RoomId,
        level: f32,
        was: f32,
    },
    /// Something that she tried has failed, for the `count`th time in this encounter.
    Setback {
        tried: Attempt,
        count: usize,
        /// It has now failed `setback.limit` times.
        worn_out: bool,
    },
    /// A habit has grown to this strength, or has faded until she is no longer `sure` of it.
    Habit {
        habit: Habit,
        door: Option<OpeningId>,
        strength: f32,
        sure: bool,
        faded: bool,
    },
    /// She takes a clatter for one more decoy. `percept` is the index of the sound.
    NoiseIgnored {
        at: Vec2,
        percept: usize,
    },
    /// She has had no evidence for `quiet.limit`.
    Restless,
    Disposition {
        from: Disposition,
        to: Disposition,
        reason: Reason,
    },
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Notes {
    next: NoteId,
    unread: Vec<Note>,
}

impl Notes {
    pub fn add(&mut self, kind: NoteKind, cause: &[Option<NoteId>]) -> NoteId {
        let id = self.next;
        self.next += 1;
        self.unread.push(Note { id, cause: cause.iter().flatten().copied().collect(), kind });
        id
    }

    pub fn causes_of_unread(&self) -> impl Iterator<Item = NoteId> {
        self.unread.iter().flat_map(|note| &note.cause).copied()
    }

    pub fn take(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.unread)
    }
}
