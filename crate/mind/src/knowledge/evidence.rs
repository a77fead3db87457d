//! Facts about the player. Each ages and expires.

use crate::NoteId;
use custodian_model::{Param, Tick, Tuning, seconds};
use glam::Vec2;
use serde::{Deserialize, Serialize};

named! {
    Source as "EvidenceSource" {
        Sight = "sight",
        Sound = "sound",
        Touch = "touch",
        Scripted = "scripted",
        Shared = "shared",
        /// A door that she saw move.
        Door = "door",
        /// A place that a torch has lit, or the switch of a light that changed before her eyes.
        Light = "light",
    }
}

impl Source {
    pub fn is_first_hand(self) -> bool {
        matches!(self, Source::Sight | Source::Sound | Source::Touch | Source::Door | Source::Light)
    }

    /// The parameter that says how long evidence from this source lives.
    pub fn life(self) -> Param {
        match self {
            Source::Sight | Source::Touch => Param::EvidenceSightLife,
            Source::Sound | Source::Door | Source::Light => Param::EvidenceSoundLife,
            Source::Scripted | Source::Shared => Param::EvidenceReportLife,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub source: Source,
    pub at: Vec2,
    /// The player's velocity, where she perceived it.
    pub velocity: Vec2,
    /// At its origin.
    pub confidence: f32,
    pub origin: Tick,
    pub(crate) note: NoteId,
    pub(crate) noted: Tick,
}

impl Evidence {
    pub fn confidence_at(&self, now: Tick, tuning: &Tuning) -> f32 {
        self.confidence * (1.0 - seconds(now - self.origin) / tuning[self.source.life()]).max(0.0)
    }
}

/// The newest evidence from each source.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Evidence>", into = "Vec<Evidence>")]
pub(crate) struct EvidenceStore([Option<Evidence>; Source::ALL.len()]);

impl From<Vec<Evidence>> for EvidenceStore {
    fn from(all: Vec<Evidence>) -> Self {
        let mut store = Self::default();
        for evidence in all {
            store.record(evidence);
        }
        store
    }
}

impl From<EvidenceStore> for Vec<Evidence> {
    fn from(store: EvidenceStore) -> Self {
        store.all().copied().collect()
    }
}

impl EvidenceStore {
    pub fn all(&self) -> impl Iterator<Item = &Evidence> {
        self.0.iter().flatten()
    }

    pub fn from(&self, source: Source) -> Option<&Evidence> {
        self.0[source as usize].as_ref()
    }

    /// What she acts on: the newest, and of those the surest.
    pub fn lead(&self) -> Option<&Evidence> {
        self.all()
            .max_by(|a, b| a.origin.cmp(&b.origin).then(a.confidence.total_cmp(&b.confidence)))
    }

    pub fn record(&mut self, evidence: Evidence) {
        self.0[evidence.source as usize] = Some(evidence);
    }

    pub fn expire(&mut self, now: Tick, tuning: &Tuning) {
        for slot in &mut self.0 {
            slot.take_if(|evidence| evidence.confidence_at(now, tuning) <= 0.0);
        }
    }
}
