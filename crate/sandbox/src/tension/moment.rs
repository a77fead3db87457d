//! A stretch of a run that the player would remember.

use custodian_model::{LockerId, MachineId, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// What sort of moment it was. Least telling first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MomentKind {
    /// The first sound of a threat for a while.
    Heard,
    /// The first sight of a threat for a while.
    Glimpse,
    /// A long time with no sight or sound of any threat.
    LongLull,
    /// A threat that the player perceives came within 3 m and saw them, but gave no chase.
    FaceToFace,
    /// The player knew that they were chased, and it ended without a capture.
    ChaseSurvived,
    /// The player was captured.
    Caught,
    /// A threat that the player perceives came within 3 m, and did not find them.
    NearMiss,
}

/// One named moment.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Moment {
    pub kind: MomentKind,
    /// When it began. For a capture, that is when its chase did.
    pub from: Tick,
    /// Its tensest tick. For a capture it is that of the capture, and for a lull the one that made it long.
    pub tick: Tick,
    /// The last tick on which it was going on.
    pub until: Tick,
    /// The curve at `tick`.
    pub tension: f32,
    /// The threat. A lull has none.
    pub who: Option<MachineId>,
    /// In metres: the nearest that the player knew her to be.
    pub distance: Option<f32>,
    /// Where the player was at `tick`, or when a lull began.
    pub at: Vec2,
    /// The locker that they were in then.
    pub locker: Option<LockerId>,
    /// They were held or stunned in it.
    pub was_seized: bool,
}
