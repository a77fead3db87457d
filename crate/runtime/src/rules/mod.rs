//! The rules between machines. Each is a method of [`State`], in the file named for it.
//!
//! Only this module knows where the player is. That reaches a mind through `senses`, and as the yes
//! or no of `judge`. Start reading at `State::step`.

#![allow(missing_docs, reason = "only Custodian's own tools see it, and most fields are ids")]

mod attack;
mod beats;
mod calls;
mod capture;
mod cast;
mod check;
mod connectors;
mod consultation;
mod deeds;
mod event;
mod groups;
mod hash;
mod intake;
mod journal;
mod judge;
mod lights;
mod locks;
mod machine;
mod maniples;
mod noise;
mod objectives;
mod player;
mod record;
mod retune;
mod script;
mod senses;
mod speech;
mod stage;
mod stakes;
mod state;
mod suppose;
pub mod trace;
mod wake;
mod walks;
mod watch;

pub use attack::{BlowGate, Grip, GripEnd};
pub use beats::{BeatOutcome, BeatRun, Beats, StageGate, Staging};
pub use capture::{Capture, CaptureOutcome, CaptureStep};
pub use connectors::ConnectorState;
pub use consultation::Answers;
pub(crate) use consultation::Overruler;
pub use event::{Event, EventId, EventKind};
pub(crate) use hash::Fnv;
pub use hash::RunHash;
pub use judge::MarkerRoute;
pub use lights::Lights;
pub use locks::{Holder, Locks, Release, Token};
pub use machine::Machine;
pub use noise::{Noise, NoiseKind};
pub use objectives::{ObjectiveState, Objectives};
pub use player::{Player, Whereabouts};
pub use speech::{LineCandidate, Speech, SpeechEnd, SpeechGate, Utterance, Weighing};
pub use stage::{Stage, door_state, facing, locker_outline, point};
pub use state::State;
pub use suppose::{Supposition, WalkAnswers};
pub use wake::{WakeCandidate, WakeGate};
