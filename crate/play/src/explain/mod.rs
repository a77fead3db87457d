//! Puts a run into words and data for people: the story, the trace, chains of causes, the timeline
//! and the inspector. It only reads a run.

pub(crate) mod breach;
pub(crate) mod event_pattern;
pub mod inspection;
mod perceived;
pub mod players_side;
pub(crate) mod story_log;
#[cfg(test)]
mod tests;
pub mod timeline;
pub mod trace;
pub(crate) mod trigger;
pub mod why;
pub(crate) mod words;
