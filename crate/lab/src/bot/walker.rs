//! Takes the player to a place, opening doors on the way.

use custodian_mind::{Follower, angle};
use custodian_model::{DT, Gait, Param::*, TICKS_PER_SECOND, Tick};
use custodian_sim::{Usable, World};
use custodian_space::{Access, DoorState};
use glam::Vec2;

/// Nearer than this, in metres, is there.
const THERE: f32 = 0.02;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Leg {
    Going {
        direction: Vec2,
        door: bool,
    },
    /// No progress for a second.
    Stuck,
    /// There, or as near as the way leads.
    Over,
}

#[derive(Debug, Clone)]
pub struct Walker {
    to: Vec2,
    follower: Option<Follower>,
    heading: Vec2,
    closest: f32,
    stalled: Tick,
}

impl Walker {
    /// `doors` are as the walker believes them to be.
    pub fn new(to: Vec2, world: &World, doors: &[DoorState]) -> Self {
        let (space, snap) = (world.stage.space(), world.tuning[MoveSnap]);
        let ends = space.nearest(world.player.at, snap).zip(space.nearest(to, snap));
        let access = Access { doors, loaded: &world.loaded };
        let follower =
            ends.and_then(|(from, to)| space.route(from, to, access).ok()).map(Follower::new);
        let heading = angle::direction(world.player.facing);
        Self { to, follower, heading, closest: f32::INFINITY, stalled: 0 }
    }

    /// The way that the path last led.
    pub fn heading(&self) -> Vec2 {
        self.heading
    }

    pub fn next(&mut self, gait: Gait, world: &World, doors: &[DoorState]) -> Leg {
        let (at, space) = (world.player.at, world.stage.space());
        let access = Access { doors, loaded: &world.loaded };
        if self.follower.as_ref().is_some_and(|follower| follower.is_cut(at, space, access)) {
            *self = Self::new(self.to, world, doors);
        }
        let Some(follower) = &mut self.follower else { return Leg::Over };
        let remaining = follower.remaining(at);
        (self.closest, self.stalled) = if remaining < self.closest - THERE {
            (remaining, 0)
        } else {
            (self.closest, self.stalled + 1)
        };
        if remaining <= THERE {
            return Leg::Over;
        }
        if self.stalled > TICKS_PER_SECOND {
            return Leg::Stuck;
        }
        let full_step = world.player_speed(gait) * DT;
        let step = follower.step(at, full_step);
        self.heading = step.normalize_or(self.heading);
        // A door this near is plain to see, whatever the walker believed.
        let shut = follower.door_ahead(at, world.tuning[DoorReach], space, &world.doors);
        Leg::Going {
            direction: step / full_step,
            door: shut.is_some() && shut.map(Usable::Door) == world.usable(),
        }
    }
}
