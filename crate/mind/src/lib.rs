//! All that one machine or maniple decides, from what it perceived.
//!
//! A [`Mind`] is handed four things: a [`Floor`] plan with its markers, resolved tuning, its
//! [`Percepts`] each tick, and a [`Referee`] that answers yes or no. It never sees a level, a
//! scenario or the player. Angles are radians.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

#[macro_use(named)]
extern crate custodian_model;

mod activity;
mod alert;
pub mod angle;
pub mod blueprint;
mod brief;
mod cells;
mod closure;
mod dice;
mod floor;
mod gate;
mod group;
pub mod hearing;
mod knowledge;
mod maniple;
mod markers;
mod mind;
mod moves;
mod note;
mod percept;
mod planner;
mod reason;
mod referee;
mod relocation;
pub mod sheet;
mod staging;
mod temper;
pub mod vision;

pub use self::{
    activity::Activity,
    alert::Alert,
    brief::Brief,
    cells::Cell,
    dice::Dice,
    floor::{Fittings, Floor, MarkerSpec, Pose, RoomSpec, Switch},
    gate::{FormationGate, Gate, Need, RelocationGate, ReportGate},
    group::{Call, Claim, Hearsay, Role},
    knowledge::{Attempt, Evidence, Habit, Learnt, Source},
    maniple::{
        Company, Dispatch, Duty, Formation, FormationEnd, FormationNote, FormationPhase, Maniple,
        Petition,
    },
    markers::{Score, Term},
    mind::{Mind, Premise, Survey},
    moves::{
        Completion, Failure, Follower, Lane, Move, Owner, Presence, Purpose, Wait, WaitEnd,
        WaitReason, Whom,
    },
    note::{Note, NoteId, NoteKind},
    percept::{
        Blow, Body, Condition, Deed, Intent, LightSeen, Percepts, Report, Sight, Sighting, Sound,
        Timbre,
    },
    planner::{Band, Choice, Tactic},
    reason::Reason,
    referee::{Question, Referee},
    relocation::{Candidate, Verdict},
};
