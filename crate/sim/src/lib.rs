//! The world: bodies, senses, referee, doors, zones and journal.
//!
//! Only this crate knows where the player is. That reaches a mind through the senses, and as the
//! referee's yes or no.

mod actions;
mod bodies;
mod doors;
pub mod frame;
mod groups;
mod input;
mod journal;
mod machine;
mod noise;
mod player;
mod referee;
mod senses;
mod stage;
mod things;
mod tuning;
mod watch;
mod world;

pub use frame::Frame;
pub use input::{Controls, Input};
pub use journal::{Event, EventId, EventKind, Journal};
pub use machine::Machine;
pub use noise::{Noise, NoiseKind};
pub use player::{Player, Whereabouts};
pub use stage::{Stage, door_state, locker_outline, point};
pub use things::Usable;
pub use world::{Answers, World};
