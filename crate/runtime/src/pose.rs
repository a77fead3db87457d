//! Places, as a game gives them.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// x and y, in metres. It is an array so that it ties a game to no library's vectors.
///
/// In a level with storeys or connectors, a point also says which of those it is on. Make one with
/// [`Floor::point_at_height`](crate::Floor::point_at_height), and read one with [`Floor::locate`](crate::Floor::locate).
pub type Point = [f32; 2];

/// Where a body stands, and which way it faces.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pose {
    /// Its centre.
    pub at: Point,
    /// In radians.
    pub facing: f32,
}

impl Pose {
    /// `facing` is in radians.
    pub fn new(at: Point, facing: f32) -> Self {
        Self { at, facing }
    }

    pub(crate) fn of(at: Vec2, facing: f32) -> Self {
        Self { at: at.into(), facing }
    }
}
