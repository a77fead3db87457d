//! Owned moves. Finishing a path is a transport result; arriving is a gameplay result.

mod avoidance;
mod detour;
mod follower;
mod jam;
mod mover;
mod presence;
mod queue;
mod steering;

pub use follower::Follower;
pub(crate) use mover::{Mover, Progress, Request};
pub use presence::Presence;
pub use queue::Turn;

use crate::{Activity, NoteId};
use custodian_model::{Param, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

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
    speed: Param,
    /// The serial of the activity that it was made for.
    activity: u32,
    pub(crate) note: NoteId,
    /// The least distance that was left, and for how long that has not fallen.
    closest: f32,
    stalled: Tick,
    /// For how long she has been working the door ahead.
    at_door: Tick,
    tried_lock: bool,
    /// For how long she has been in the crowd before a door.
    crowded: Tick,
    /// When she last looked for a way round bodies that stand in her path.
    last_detour: Option<Tick>,
    /// Where she stands aside for another machine, and until when. She does so once in a move.
    giving_way: Option<(Vec2, Tick)>,
}

/// Word from transport that a path was walked to its end. It proves nothing by itself.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Completion {
    pub serial: u32,
    pub destination: Vec2,
}
