//! What users write: levels, tuning, scenarios and links, and their validation.
//!
//! A key of a file is one field of its type. [`form`] says how all else follows from that.
//!
//! Units are metres, seconds and degrees; x runs right and y down. Nothing here does I/O.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

#[macro_use]
pub mod words;
#[macro_use]
pub mod form;

mod action;
mod bot;
mod bound;
mod building;
mod decode;
pub mod defaults;
mod dialogue;
mod expectation;
mod game;
mod ids;
mod imported;
mod layout;
mod level;
pub mod limits;
pub mod link;
mod load;
mod patch;
pub mod pattern;
pub mod plane;
mod problem;
mod recording;
mod scenario;
pub mod schema;
pub mod shipped;
mod sort_keys;
mod source;
mod storeys;
mod tape;
mod text;
mod tuning;
pub mod tuning_file;
mod validate;
mod weld;

pub use action::*;
pub use bot::{BotKind, BotName, MAX_BOTS, Skill};
pub use bound::{Bound, Metric};
pub use building::Building;
pub use decode::{Decoded, decode};
pub use defaults::Defaults;
pub use dialogue::{Claim, Context, Dialogue, Line, MAX_LINE, Speaker};
pub use expectation::{Expectation, Pattern};
pub use game::{Beat, Drops, Objective, Stakes};
pub use ids::*;
pub use imported::ImportedValue;
pub use layout::laid_out;
pub use level::*;
pub use limits::MAX_BYTES;
pub use load::{Files, Loaded, NoFiles, Setup, load};
pub use problem::{Findings, Problem, Problems, Severity};
pub use recording::*;
pub use scenario::{LevelRef, MAX_SECONDS, Scenario};
pub use sort_keys::{ascending, descending};
pub use source::{JSON_SYNTAX, Source};
pub use storeys::{Connector, ConnectorKind, Storey};
pub use tape::{Press, Tape};
pub use text::{clipped, counted, escape_unprintable, printable, suggest};
pub use tuning::{
    Adjustment, Dial, Overrides, Param, ParamInfo, Preset, Scale, Setting, Tuning, Unit,
    is_set_by_hand,
};

/// A step of a run. The first is 1; 0 is the state before anything has moved.
pub type Tick = u32;

pub const TICKS_PER_SECOND: u32 = 30;

/// The length of a tick in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

#[inline]
pub fn seconds(ticks: Tick) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

/// The first tick at or after a time.
#[inline]
pub fn tick_at(seconds: f64) -> Tick {
    // Without the allowance, 0.1 s would be 3.0000000000000004 ticks and round up to 4.
    let ticks = seconds * f64::from(TICKS_PER_SECOND) - 1e-6;
    // It rounds up by a cast, since `ceil` is a slow call on x86-64 and every tick comes here often.
    let whole = ticks as Tick;
    whole.saturating_add(Tick::from(f64::from(whole) < ticks))
}

/// To so many decimal places, and never -0, so that it is written short.
#[inline]
pub fn to_places(value: f64, places: u32) -> f64 {
    let scale = f64::from(10u32.pow(places));
    (value * scale).round() / scale + 0.0
}
