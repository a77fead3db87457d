use crate::Pose;
use custodian_model::{Disposition, MachineId, MachineKind, Shape, StationId, Tick, ZoneId};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// One machine's standing instructions.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Brief {
    pub kind: MachineKind,
    /// The formation that a BOB or a Pacifier asks for.
    pub shape: Shape,
    pub post: Pose,
    /// The disposition that she starts with, and returns to.
    pub nature: Disposition,
    /// She starts dormant.
    pub dormant: bool,
    /// Different for each machine. It settles ties when they share out work.
    pub rank: MachineId,
    /// Walked in a loop. With none, she keeps to her post or hunts.
    pub route: Vec<Vec2>,
    /// By point of the route: how long she stops there. None, or 0, leaves it to `patrol.pause`.
    pub pauses: Vec<Tick>,
    /// Worked at in turn, in place of a patrol.
    pub stations: Vec<StationId>,
    /// The zones whose markers she may use. Empty means all.
    pub zones: Vec<ZoneId>,
    pub avoid_tags: Vec<String>,
}
