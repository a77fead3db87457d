//! The queries that go from one panel of the sheet to another.

mod crossing;
mod route;
mod sight;
mod sound;

pub use sound::Muffling;
