//! Takes the player to a place, opening doors on the way.

use custodian_mind::{Follower, angle};
use custodian_model::{DT, Gait, Param::*, TICKS_PER_SECOND, Tick};
use custodian_sandbox::{Usable, World};
use custodian_space::{Access, DoorState};
use glam::Vec2;

/// Nearer than this, in metres, is there.
const ARRIVAL_DISTANCE: f32 = 0.02;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum WalkStatus {
    Going {
        direction: Vec2,
        door: bool,
    },
    /// No progress for a second.
    Stuck,
    /// There, or as near as the way leads.
    Arrived,
}

#[derive(Debug, Clone)]
pub struct Walker {
    to: Vec2,
    follower: Option<Follower>,
    heading: Vec2,
    /// Where the player was on the last tick.
    at: Vec2,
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
        Self { to, follower, heading, at: world.player.at, closest: f32::INFINITY, stalled: 0 }
    }

    /// The way that the path last led.
    pub fn heading(&self) -> Vec2 {
        self.heading
    }

    pub fn next(&mut self, gait: Gait, world: &World, doors: &[DoorState]) -> WalkStatus {
        let (at, space) = (world.player.at, world.stage.space());
        let access = Access { doors, loaded: &world.loaded };
        let carried = std::mem::replace(&mut self.at, at).distance(at) > 2.0 * space.radius();
        if carried
            || self.follower.as_ref().is_some_and(|follower| follower.is_cut(at, space, access))
        {
            *self = Self::new(self.to, world, doors);
        }
        let Some(follower) = &mut self.follower else { return WalkStatus::Arrived };
        let remaining = follower.remaining(at);
        (self.closest, self.stalled) = if remaining < self.closest - ARRIVAL_DISTANCE {
            (remaining, 0)
        } else {
            (self.closest, self.stalled + 1)
        };
        if remaining <= ARRIVAL_DISTANCE {
            return WalkStatus::Arrived;
        }
        if self.stalled > TICKS_PER_SECOND {
            return WalkStatus::Stuck;
        }
        let full_step = world.player_speed(gait) * DT;
        let step = follower.step(at, full_step);
        self.heading = step.normalize_or(self.heading);
        // A door this near is plain to see, whatever the walker believed.
        let shut = follower.door_ahead(at, world.tuning[DoorReach], space, &world.doors);
        let direction = steer_round_machines(step / full_step, remaining, world);
        if direction != step / full_step {
            follower.cut_corner(at, space, access);
        }
        WalkStatus::Going {
            direction,
            door: shut.is_some() && shut.map(Usable::Door) == world.usable(),
        }
    }
}

/// Bends the way round the nearest machine that stands in it. One so near is plain to see.
fn steer_round_machines(direction: Vec2, remaining: f32, world: &World) -> Vec2 {
    let (at, space, ahead) = (world.player.at, world.stage.space(), direction.normalize_or_zero());
    let width = 2.0 * space.radius();
    let bodies =
        world.machines().iter().filter_map(|machine| Some(machine.presence(world.tick)?.at));
    let in_the_way = |body: &Vec2| {
        (0.0..remaining.min(2.5 * width)).contains(&ahead.dot(*body - at))
            && ahead.perp_dot(*body - at).abs() < width
            && space.sight_line(at, *body, &world.doors, false)
    };
    let Some(body) =
        bodies.filter(in_the_way).min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
    else {
        return direction;
    };
    let away = if ahead.perp_dot(body - at) > 0.0 { -ahead.perp() } else { ahead.perp() };
    let side = [away, -away].into_iter().find(|side| space.on_mesh(body + *side * width));
    (ahead + side.unwrap_or_default()).normalize_or_zero() * direction.length()
}
