//! A small game that hosts the runtime: a player, bodies, doors, things to use, and streaming.
//!
//! It holds none of the machines' rules. It tells the runtime facts, steps it and carries out its
//! commands, as any game does. Start reading at [`World::step`].
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

mod actions;
mod bodies;
mod climbing;
mod commands;
mod doors;
pub mod frame;
mod input;
mod journal;
mod motion;
mod player;
mod sounds;
mod suppose;
mod tension;
mod things;
mod world;
mod zones;

pub use bodies::MachineBody;
pub use frame::Frame;
pub use input::{Controls, Input};
pub use journal::Journal;
pub use player::Player;
pub use sounds::{Sound, SoundKind};
pub use tension::{Moment, MomentKind, Tension};
pub use things::Usable;
pub use world::World;
