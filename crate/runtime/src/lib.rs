//! A stealth-horror enemy that does not cheat. This crate runs all the machines of a level, with the
//! same rules that the page's sandbox runs, so the enemy that a designer tuned is the one that ships.
//!
//! Load a [`Tuning`] and a [`Floor`], and make a [`Runtime`]. Then, every [`TICK`]:
//!
//! 1. [`tell`](Runtime::tell) it each [`Fact`]: where bodies are, and what has happened.
//! 2. [`step`](Runtime::step) it, with a [`Referee`] that may refuse what the plan would allow.
//! 3. Carry out each [`Command`], as far as your world allows.
//!
//! Units are metres, seconds and radians. Facing 0 is +x, and a quarter turn is +y. The runtime does
//! no I/O and reads no clock: the same facts and answers give the same run on every platform.
//!
//! ```
//! use custodian_runtime::*;
//!
//! let mut her = Pose::new([2.0, 3.0], 0.0);
//! let mut plan = Plan::new();
//! plan.room("hall", &[[0.0, 0.0], [40.0, 0.0], [40.0, 6.0], [0.0, 6.0]], 1.0);
//! plan.machine(Brief::new("c1", her, Disposition::Procedural));
//! plan.player(Pose::new([38.0, 3.0], 0.0));
//! let tuning = Tuning::default();
//! let mut runtime = Runtime::new(&plan.bake(&tuning)?, &tuning, 1)?;
//!
//! runtime.tell(Fact::Noise { at: [12.0, 3.0], range: 15.0 })?;
//! for _ in 0..150 {
//!     runtime.step(&mut ByThePlan);
//!     while let Some(command) = runtime.next_command() {
//!         if let Command::Move { machine, step, facing } = command {
//!             her = Pose::new([her.at[0] + step[0], her.at[1] + step[1]], facing);
//!             runtime.tell(Fact::Machine { machine, pose: her })?;
//!         }
//!     }
//! }
//! let c1 = runtime.machine(runtime.machine_id("c1")?)?;
//! assert_eq!(c1.activity, Activity::Investigate);
//! assert!(her.at[0] > 3.0);
//! # Ok::<(), Error>(())
//! ```
//!
//! Later releases add types, fields and variants, so give each `match` a default arm.

#![deny(missing_docs)]

mod bytes;
mod command;
mod error;
mod fact;
mod floor;
mod overlay;
mod plan;
mod pose;
mod progress;
mod referee;
mod rules;
mod runtime;
mod save;
mod status;
mod step;
mod storeys;
mod tape;
mod tuning;

pub use command::{Command, Voice};
pub use custodian_mind::{Activity, Alert, Condition, FormationPhase};
pub use custodian_model::{
    Action, Axis, Disposition, Entrant, Errand, ExitId, Gait, ItemId, LockerId, MachineId,
    MachineKind, MarkerKind, Material, OpeningId, PropId, RoomId, Shape, Surface, ZoneId,
};
pub use custodian_space::DoorState;
pub use error::Error;
pub use fact::{Fact, Figure};
pub use floor::Floor;
pub use plan::{Brief, Plan};
pub use pose::{Point, Pose};
pub use progress::{Ending, ObjectiveStatus};
pub use referee::{ByThePlan, Referee};
pub use runtime::Runtime;
pub use status::{FormationStatus, MachineStatus};
pub use storeys::Location;
pub use tape::Tape;
pub use tuning::Tuning;

/// The seconds between two calls of [`Runtime::step`].
pub const TICK: f32 = custodian_model::DT;

/// What Custodian's own tools read: the journal's events, and every mind. None of it can change a
/// run, and any release may change it.
#[doc(hidden)]
pub mod inspect {
    pub use crate::overlay::Overlay;
    pub use crate::referee::{Query, Refusal};
    pub use crate::rules::*;
    pub use crate::step::{MoveDeadline, Sensed, Step};
}
