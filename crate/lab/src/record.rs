//! What is kept of one run. Times are in ticks, so a record loses nothing as text.
//!
//! Records are saved. After changing a field's name or meaning, raise `VERSION` in `saved.rs`.

use custodian_model::{MachineId, Tick};
use custodian_sandbox::MomentKind;
use serde::{Deserialize, Serialize};

/// When something happened, and the machine to look at.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct When {
    pub tick: Tick,
    pub who: Option<MachineId>,
}

/// How often something happened, or for how many ticks, and when it first did.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub count: u32,
    pub first: Option<When>,
}

impl Tally {
    pub fn add(&mut self, count: u32, when: When) {
        self.count += count;
        self.first.get_or_insert(when);
    }
}

/// One capture of the player.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Capture {
    pub when: When,
    /// The ticks since the captor was last calm.
    pub build_up: Tick,
    /// The player saw or heard the captor in time to act.
    pub warned: bool,
}

/// The time from a machine's last evidence until she was calm, or until the run was over.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Calming {
    pub from: When,
    pub ticks: Tick,
    /// False if the run was over first.
    pub ended: bool,
}

/// One third of the time played.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Third {
    /// How often the distance between her and the player was sampled.
    pub samples: u32,
    /// How often she was near.
    pub near: Tally,
}

/// What one beat did in a run.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct BeatRecord {
    pub id: String,
    pub fired: Tally,
    pub landed: Tally,
    pub missed: Tally,
    /// Each gate that failed in any of those misses.
    pub gates: Vec<FailedGate>,
}

/// A gate that kept a beat from landing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FailedGate {
    /// Its name in a trace.
    pub gate: String,
    /// The way in which it failed, in a few words.
    pub title: String,
    /// Its first failure in full, with the value and the limit.
    pub text: String,
    /// The key of the slider that governs it.
    pub param: Option<String>,
    pub misses: Tally,
}

/// The player's tension in one run.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TensionRecord {
    /// The sum of the curve over the ticks played, where [`Self::WHOLE`] stands for 1.
    pub total: u64,
    /// The ticks in which the player was tense.
    pub tense: Tick,
    /// When the curve was highest.
    pub peak: Option<When>,
    pub near_misses: Tally,
    /// The curve in hundredths at even times. Only a batch and a comparison keep it.
    pub curve: Vec<u8>,
    /// The best of each kind, and the longest lull. Only a batch and a comparison keep them.
    pub moments: Vec<KeptMoment>,
}

impl TensionRecord {
    pub const WHOLE: f32 = 10_000.0;
}

/// A named moment of one run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptMoment {
    pub kind: MomentKind,
    pub start: When,
    /// How long it lasted.
    pub ticks: Tick,
    /// In hundredths.
    pub tension: u8,
    pub text: String,
}

impl KeptMoment {
    /// The kinds that may count among the best, in the order in which they take turns.
    pub const BEST: [MomentKind; 4] = [
        MomentKind::NearMiss,
        MomentKind::ChaseSurvived,
        MomentKind::FaceToFace,
        MomentKind::Glimpse,
    ];

    /// What moments of one kind are ranked by: a lull's length, and any other's tension.
    pub fn merit(&self) -> u32 {
        if self.kind == MomentKind::LongLull { self.ticks } else { self.tension.into() }
    }
}

/// All that the metrics need from one run.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub(crate) arm: usize,
    pub(crate) run: u32,
    /// Only a run that was played to its last tick has one.
    pub(crate) hash: Option<String>,
    pub(crate) violations: usize,
    /// When a rule was first broken, and which.
    pub(crate) first_violation: Option<(When, String)>,
    /// How long the run was to last.
    pub(crate) length: Tick,
    /// How much of that came before the player escaped or lost.
    pub(crate) played: Tick,
    pub(crate) escape: Option<When>,
    /// When the player lost their last life.
    pub(crate) loss: Option<When>,
    pub(crate) thirds: [Third; 3],
    pub(crate) captures: Vec<Capture>,
    pub(crate) calmings: Vec<Calming>,
    /// The ticks in which a measured machine saw the player.
    pub(crate) watched: Tally,
    /// The ticks in which one stalked.
    pub(crate) stalked: Tally,
    /// The ticks in which one pursued or attacked.
    pub(crate) chased: Tally,
    pub(crate) relocations: Tally,
    pub(crate) glimpses: Tally,
    /// The longest stretch with no sign of danger: its ticks, and its start.
    pub(crate) lull: Tally,
    pub(crate) tension: TensionRecord,
    /// The beats that fired, in the order in which they first did.
    pub(crate) beats: Vec<BeatRecord>,
    /// Empty unless the run was part of a batch.
    pub(crate) places: PlaceTallies,
}

impl Record {
    /// When the player escaped or lost. A run that timed out has none.
    pub(crate) fn ending(&self) -> Option<When> {
        self.escape.or(self.loss)
    }

    /// What the beat with this id did, if it fired.
    pub(crate) fn beat(&self, id: &str) -> Option<&BeatRecord> {
        self.beats.iter().find(|beat| beat.id == id)
    }
}

/// Tallies by key, in order. A key for which nothing was counted is left out.
pub type SparseTallies = Vec<(usize, Tally)>;

/// Where things happened in one run.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct PlaceTallies {
    /// The ticks of stalking, by zone. Floor that is in no zone has the index after the last.
    pub stalking: SparseTallies,
    /// The ticks in which a relocation gate was the only one to fail, by `zone * GATES + gate`.
    pub sole_blocker: SparseTallies,
    /// The ticks in which it failed at all, by the same key.
    pub blocker: SparseTallies,
    /// Visits, by marker.
    pub markers: SparseTallies,
    /// Detections, by the player's cell of the grid.
    pub detections: SparseTallies,
    /// Captures, by cell.
    pub captures: SparseTallies,
    /// The ticks that measured machines spent in each cell.
    pub presence: SparseTallies,
    /// The ticks that the player spent in each cell.
    pub player: SparseTallies,
    /// The ticks that the player spent in each room.
    pub player_rooms: SparseTallies,
}
