//! What can be walked to from where, on the very mesh that the level will be played on.

use custodian_model::{Level, Param, Tuning};
use custodian_space::{Access, Islands};
use glam::DVec2;

pub struct Reach {
    floor: custodian_mind::Floor,
    /// With the doors as they are.
    now: Islands,
    /// With every door unlocked.
    with_keys: Islands,
}

impl Reach {
    /// Of the rooms, openings, walls and obstacles of a valid level of one storey.
    pub fn new(level: &Level) -> Result<Self, String> {
        let radius = Tuning::default()[Param::BodyRadius];
        let floor = custodian_mind::Floor::bake(level, radius);
        let floor = floor.map_err(|error| error.to_string())?;
        let islands = |doors| floor.space.islands(Access::through(doors));
        Ok(Self { now: islands(&floor.doors), with_keys: islands(&[]), floor })
    }

    /// Whether a body fits at a point.
    pub fn holds(&self, at: DVec2) -> bool {
        self.floor.space.on_mesh(at.as_vec2())
    }

    /// A number that a point shares with all that it is connected to, even through locked doors.
    pub fn part(&self, at: DVec2) -> Option<usize> {
        self.with_keys.at(&self.floor.space, at.as_vec2())
    }

    /// The same, by ways that need no key.
    pub fn unlocked_part(&self, at: DVec2) -> Option<usize> {
        self.now.at(&self.floor.space, at.as_vec2())
    }
}
