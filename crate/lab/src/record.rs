//! The little that is kept of one run. Times are ticks, so a record crosses to the page exactly.

use custodian_model::Tick;
use serde::{Deserialize, Serialize};

/// When something happened, and the machine to look at.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct When {
    pub tick: Tick,
    pub who: Option<usize>,
}

/// How often, or for how many ticks, and when first.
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

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Capture {
    pub when: When,
    /// Since the captor was last calm.
    pub build_up: Tick,
    pub warned: bool,
}

/// From a machine's last evidence until she was calm, or until the run was over.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Calming {
    pub from: When,
    pub ticks: Tick,
    pub ended: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub(crate) arm: usize,
    pub(crate) run: u32,
    /// Of a run that was played to its last tick.
    pub(crate) hash: Option<String>,
    pub(crate) violations: usize,
    pub(crate) first_violation: Option<(When, String)>,
    /// How long the run was to last, and how much of that came before an escape.
    pub(crate) length: Tick,
    pub(crate) played: Tick,
    pub(crate) escape: Option<When>,
    pub(crate) captures: Vec<Capture>,
    pub(crate) calmings: Vec<Calming>,
    pub(crate) watched: Tally,
    pub(crate) stalked: Tally,
    pub(crate) chased: Tally,
    pub(crate) relocations: Tally,
    pub(crate) glimpses: Tally,
    pub(crate) lull: Tally,
    pub(crate) places: Places,
}

/// Tallies by number, with those of nothing left out.
pub type Sparse = Vec<(usize, Tally)>;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Places {
    /// Ticks by zone, with one more for floor that is in none.
    pub stalking: Sparse,
    /// Ticks by zone and gate, in which it failed alone, and in which it failed at all.
    pub sole_blocker: Sparse,
    pub blocker: Sparse,
    pub markers: Sparse,
    /// By cell.
    pub detections: Sparse,
    pub captures: Sparse,
    pub presence: Sparse,
}
