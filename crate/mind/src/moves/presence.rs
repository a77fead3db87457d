use custodian_model::MachineId;
use custodian_space::polygon;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Slower than this, in metres a second, a body is walked round rather than dodged.
const STANDING: f32 = 0.2;

/// What a machine signals to those near it, so that they can share the floor. It says nothing of
/// the player, and is never evidence.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Presence {
    pub rank: MachineId,
    pub at: Vec2,
    pub velocity: Vec2,
    /// It is walking, or trying to.
    pub under_way: bool,
    /// It will not make way, or cannot.
    pub stands_firm: bool,
    /// It stands on its slot in a formation.
    pub slotted: bool,
}

impl Presence {
    /// Whether it is part of a rank that stands between two bodies, so that no blow can pass.
    pub fn screens(&self, a: Vec2, b: Vec2, radius: f32) -> bool {
        self.slotted && polygon::distance_to_segment(self.at, a, b) < 1.8 * radius
    }

    /// Whether it is between two bodies and can get no further out of the way, though it is in no rank.
    pub(crate) fn is_wedged_between(&self, a: Vec2, b: Vec2, radius: f32) -> bool {
        self.stands_firm
            && !self.slotted
            && (self.at - a).dot(b - self.at) > 0.0
            && polygon::distance_to_segment(self.at, a, b) < 2.0 * radius
    }

    pub(super) fn is_standing(&self) -> bool {
        self.velocity.length_squared() < STANDING * STANDING
    }
}
