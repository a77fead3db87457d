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
    /// Of the rooms, openings, walls and obstacles of a valid level.
    pub fn new(level: &Level) -> Result<Self, String> {
        let radius = Tuning::default()[Param::BodyRadius];
        let floor = custodian_mind::Floor::bake(level, radius);
        let floor = floor.map_err(|error| error.to_string())?;
        let islands = |doors| floor.space.islands(Access::through(doors));
        Ok(Self { now: islands(&floor.doors), with_keys: islands(&[]), floor })
    }

    /// A number that a point shares with all that it is connected to, even through locked doors.
    pub fn part(&self, at: DVec2) -> Option<usize> {
        self.with_keys.at(&self.floor.space, at.as_vec2())
    }

    /// Whether there is a way between two points, though it may be locked.
    pub fn connects(&self, from: DVec2, to: DVec2) -> bool {
        self.part(from).is_some_and(|part| self.part(to) == Some(part))
    }

    /// Whether there is one that needs no key.
    pub fn walks(&self, from: DVec2, to: DVec2) -> bool {
        let [from, to] = [from, to].map(|at| self.now.at(&self.floor.space, at.as_vec2()));
        from.is_some() && from == to
    }
}
