//! The levels and presets that are built in. A released revision never changes.

use crate::{Level, Preset, Source};

/// The newest revision of the default tuning.
pub const DEFAULTS_REVISION: u32 = 1;

pub struct ShippedLevel {
    pub name: &'static str,
    pub revision: u32,
    pub title: &'static str,
    text: &'static str,
}

impl ShippedLevel {
    /// The name that pins this revision, such as `hospital@1`.
    pub fn reference(&self) -> String {
        format!("{}@{}", self.name, self.revision)
    }
}

/// Revisions of one level stand oldest first.
pub const LEVELS: &[ShippedLevel] = &[
    ShippedLevel {
        name: "hospital",
        revision: 1,
        title: "Hospital",
        text: include_str!("../../../levels/hospital.json"),
    },
    ShippedLevel {
        name: "guard-post",
        revision: 1,
        title: "Guard post",
        text: include_str!("../../../levels/guard-post.json"),
    },
];

/// `hospital` is the latest revision; `hospital@1` is that one for ever.
pub fn level(name: &str) -> Option<Source> {
    let found = LEVELS.iter().rev().find(|level| level.name == name || level.reference() == name);
    found.map(|level| Source::new(name, level.text))
}

/// The pinned name of the shipped level that equals this one, if any does.
pub fn reference_to(level: &Level) -> Option<String> {
    let equal = |s: &&ShippedLevel| serde_json::from_str(s.text).is_ok_and(|l: Level| l == *level);
    LEVELS.iter().find(equal).map(ShippedLevel::reference)
}

pub fn presets() -> Vec<Preset> {
    serde_json::from_str(include_str!("../../../levels/presets.json"))
        .expect("the shipped presets are valid")
}
