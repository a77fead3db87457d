//! The levels and presets that are built in. A released revision never changes.

use crate::{Level, Line, Preset, Source};
use std::sync::LazyLock;

/// The newest revision of the default tuning.
pub const DEFAULTS_REVISION: u32 = 2;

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
pub static LEVELS: &[ShippedLevel] = &[
    ShippedLevel {
        name: "hospital",
        revision: 1,
        title: "Hospital",
        text: include_str!("../../../levels/earlier/hospital@1.json"),
    },
    ShippedLevel {
        name: "hospital",
        revision: 2,
        title: "Hospital",
        text: include_str!("../../../levels/hospital.json"),
    },
    ShippedLevel {
        name: "guard-post",
        revision: 1,
        title: "Guard post",
        text: include_str!("../../../levels/earlier/guard-post@1.json"),
    },
    ShippedLevel {
        name: "guard-post",
        revision: 2,
        title: "Guard post",
        text: include_str!("../../../levels/earlier/guard-post@2.json"),
    },
    ShippedLevel {
        name: "guard-post",
        revision: 3,
        title: "Guard post",
        text: include_str!("../../../levels/guard-post.json"),
    },
    ShippedLevel {
        name: "night-ward",
        revision: 1,
        title: "Night ward (capture)",
        text: include_str!("../../../levels/night-ward.json"),
    },
    ShippedLevel {
        name: "laundry",
        revision: 1,
        title: "Laundry (formations)",
        text: include_str!("../../../levels/laundry.json"),
    },
    ShippedLevel {
        name: "asylum",
        revision: 1,
        title: "Asylum (three storeys)",
        text: include_str!("../../../levels/asylum.json"),
    },
];

/// `hospital` is the latest revision; `hospital@1` is that one for ever.
pub fn level(name: &str) -> Option<Source> {
    let lower = name.to_ascii_lowercase();
    let found = LEVELS.iter().rev().find(|level| level.name == lower || level.reference() == lower);
    found.map(|level| Source::new(name, level.text))
}

/// The pinned name of the shipped level that equals this one, if any does.
pub fn reference_to(level: &Level) -> Option<String> {
    all().find(|(_, shipped)| *shipped == level).map(|(shipped, _)| shipped.reference())
}

/// Each revision, with its level.
pub(crate) fn all() -> impl Iterator<Item = (&'static ShippedLevel, &'static Level)> {
    static READ: LazyLock<Vec<Level>> = LazyLock::new(|| {
        LEVELS.iter().map(|it| read(it.text).expect("the shipped levels are valid")).collect()
    });
    LEVELS.iter().zip(READ.iter())
}

pub fn presets() -> Vec<Preset> {
    read(include_str!("../../../levels/presets.json")).expect("the shipped presets are valid")
}

/// They belong to the defaults, and are pinned with them.
pub fn lines() -> &'static [Line] {
    static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
        read(include_str!("../../../levels/lines.json")).expect("the shipped lines are valid")
    });
    &LINES
}

/// By way of the loader's own parser, so that a shipped file is read as a user's is.
pub(crate) fn read<T: serde::de::DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_value(Source::new("shipped", text).json().ok()?.0).ok()
}
