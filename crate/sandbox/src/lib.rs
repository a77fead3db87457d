//! The world: bodies, senses, referee, doors, zones, capture, locks, speech and journal.
//!
//! Only this crate knows where the player is. That reaches a mind through the senses, and as the
//! referee's yes or no.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

mod actions;
mod attack;
mod bodies;
mod calls;
mod capture;
mod doors;
pub mod frame;
mod groups;
mod input;
mod journal;
mod locks;
mod machine;
mod maniples;
mod nearby;
mod noise;
mod player;
mod record;
mod referee;
mod senses;
mod speech;
mod stage;
mod suppose;
mod things;
mod tuning;
mod wake;
mod watch;
mod world;
mod zones;

pub use attack::{BlowGate, Grip, GripEnd};
pub use capture::{Capture, CaptureOutcome, CaptureStep};
pub use frame::Frame;
pub use input::{Controls, Input};
pub use journal::{Event, EventId, EventKind, Journal};
pub use locks::{Holder, Locks, Release, Token};
pub use machine::Machine;
pub use noise::{Noise, NoiseKind};
pub use player::{Player, Whereabouts};
pub use referee::Way;
pub use speech::{LineCandidate, Speech, SpeechEnd, SpeechGate, Utterance, Voice, Weighing};
pub use stage::{Stage, door_state, locker_outline, point};
pub use suppose::{Supposition, Walks};
pub use things::Usable;
pub use wake::{WakeCandidate, WakeGate};
pub use world::{Answers, World};
