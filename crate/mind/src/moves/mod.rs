//! Owned moves. Finishing a path is a transport result; arriving is a gameplay result.

mod avoidance;
mod detour;
mod follower;
mod lane;
mod lay_by;
mod mover;
mod precedence;
mod presence;
mod right_of_way;
mod steering;
mod wait;
mod walk;
mod yielding;

pub use follower::Follower;
pub use lane::Lane;
pub(crate) use mover::{Mover, Progress, Request};
pub use presence::Presence;
pub(crate) use steering::Bearing;
pub use wait::{Wait, WaitEnd, WaitReason, Whom};

use crate::{Activity, NoteId};
use custodian_model::Tick;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use walk::Walk;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Owner {
    Activity(Activity),
    /// An outside owner, such as a level script.
    Script,
    Maniple,
}

impl Owner {
    pub fn name(self) -> &'static str {
        match self {
            Owner::Activity(activity) => activity.name(),
            Owner::Script => "script",
            Owner::Maniple => "maniple",
        }
    }
}

named! {
    Purpose {
        RoutePoint = "route_point",
        Post = "post",
        Station = "station",
        CheckRoom = "check_room",
        Evidence = "evidence",
        SearchPoint = "search_point",
        Slot = "slot",
        Locker = "locker",
        Ambush = "ambush",
        Marker = "marker",
        Follow = "follow",
        Advance = "advance",
        Cover = "cover",
        Chase = "chase",
        Order = "order",
        Formation = "formation",
        Call = "call",
        Switch = "switch",
    }
}

named! {
    /// Why a move did not arrive. A move reports every one that applies, in this order.
    Failure {
        NoBody = "no_body",
        CannotMove = "cannot_move",
        OffMesh = "off_mesh",
        NoPath = "no_path",
        PartialPath = "partial_path",
        OwnedByAnother = "owned_by_another",
        Blocked = "blocked",
        TimedOut = "timed_out",
        Superseded = "superseded",
        RunEnded = "run_ended",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub serial: u32,
    pub owner: Owner,
    pub purpose: Purpose,
    pub requested: Vec2,
    /// The requested point, on the mesh.
    pub resolved: Vec2,
    pub deadline: Tick,
    pub follower: Follower,
    walk: Walk,
    /// The serial of the activity that it was made for.
    activity: u32,
    pub(crate) note: NoteId,
    tried_lock: bool,
    /// For how long she has waited for others since she last got on, and how far she had to go then.
    waited: Tick,
    waited_from: f32,
    /// Making way has taken her off the path that she last announced.
    has_strayed: bool,
}

/// Word from transport that a path was walked to its end. It proves nothing by itself.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Completion {
    pub serial: u32,
    pub destination: Vec2,
}
