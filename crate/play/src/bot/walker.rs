//! Takes the player to a place, opening doors on the way.

use custodian_mind::{Follower, angle};
use custodian_model::{ConnectorId, DT, Gait, Param::*, TICKS_PER_SECOND, Tick};
use custodian_sandbox::{Usable, World};
use custodian_space::{Access, DoorState, Route};
use glam::Vec2;
use std::f32::consts::FRAC_PI_3;

/// The player has arrived when this near, in metres.
const ARRIVAL_DISTANCE: f32 = 0.02;

/// How a walk stands on one tick.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum WalkStatus {
    /// Move in `direction`, and press the use key if it `uses` a shut door or a ladder that is in reach.
    Going { direction: Vec2, uses: bool },
    /// No progress for a second.
    Stuck,
    /// At the destination, or as near as the path leads.
    Arrived,
}

/// One walk to one destination.
#[derive(Debug, Clone)]
pub struct Walker {
    to: Vec2,
    follower: Option<Follower>,
    heading: Vec2,
    /// Where the player was on the last tick.
    at: Vec2,
    /// The least distance that has been left to walk.
    closest: f32,
    /// For how long that has not fallen.
    stalled: Tick,
}

impl Walker {
    /// `doors` are as the walker believes them to be.
    pub fn new(to: Vec2, world: &World, doors: &[DoorState]) -> Self {
        let space = world.stage.space();
        let snap = world.tuning[MoveSnap];
        let ends = space.nearest(world.player.at, snap).zip(space.nearest(to, snap));
        let access = Access { doors, ..world.access() };
        let follower =
            ends.and_then(|(from, to)| space.route(from, to, access).ok()).map(Follower::new);
        Self::following(follower, to, world)
    }

    /// By a route that starts where the player is.
    pub fn along(route: Route, world: &World) -> Self {
        let to = route.end();
        Self::following(Some(Follower::new(route)), to, world)
    }

    fn following(follower: Option<Follower>, to: Vec2, world: &World) -> Self {
        let heading = angle::direction(world.player.facing);
        Self { to, follower, heading, at: world.player.at, closest: f32::INFINITY, stalled: 0 }
    }

    /// The corner of the path that it is heading for.
    pub fn next_corner(&self) -> Option<Vec2> {
        self.follower.as_ref()?.ahead().first().copied()
    }

    /// The way that the path last led.
    pub fn heading(&self) -> Vec2 {
        self.heading
    }

    /// What to do on the coming tick. It finds a new path if the old one no longer serves.
    pub fn next(&mut self, gait: Gait, world: &World, doors: &[DoorState]) -> WalkStatus {
        let at = world.player.at;
        let space = world.stage.space();
        let access = Access { doors, ..world.access() };
        let was_teleported = space.distance(self.at, at) > 2.0 * space.radius();
        self.at = at;
        let is_astray =
            self.follower.as_mut().is_some_and(|it| !it.follow_across(at, space.sheet()));
        if was_teleported
            || is_astray
            || self.follower.as_ref().is_some_and(|it| it.is_cut(at, space, access))
        {
            *self = Self::new(self.to, world, doors);
        }
        let Some(follower) = &mut self.follower else { return WalkStatus::Arrived };
        let remaining = follower.remaining(at);
        if remaining < self.closest - ARRIVAL_DISTANCE {
            self.closest = remaining;
            self.stalled = 0;
        } else {
            self.stalled += 1;
        }
        if remaining <= ARRIVAL_DISTANCE && follower.route().onward.is_empty() {
            return WalkStatus::Arrived;
        }
        if self.stalled > TICKS_PER_SECOND {
            return WalkStatus::Stuck;
        }
        let full_step = world.player_speed(gait) * DT;
        let step = follower.step(at, full_step);
        let reach = if self.stalled > 0 { space.seam_reach() } else { full_step };
        if let Some(seam) = follower.seam_within(at, reach) {
            self.heading = space.sheet().heading_over(seam);
            let uses = world.usable() == Some(Usable::Connector(ConnectorId::new(seam.connector)));
            let is_walked =
                !seam.is_inward || space.sheet().connectors()[seam.connector].is_a_flight;
            let direction = if is_walked { self.heading } else { Vec2::ZERO };
            return WalkStatus::Going { direction, uses };
        }
        self.heading = step.normalize_or(self.heading);
        // A door this near is plain to see, whatever the walker believed.
        let shut =
            follower.door_ahead(at, world.tuning[DoorReach], &world.stage.floor, &world.doors);
        let direction = steer_round_machines(step / full_step, remaining, world);
        if direction != step / full_step {
            follower.cut_corner(at, space, access);
        }
        let uses = shut.is_some_and(|door| world.usable() == Some(Usable::Door(door)));
        let next_seam = follower.route().onward.first().map(|next| next.seam);
        let direction = match world.seam_ahead(direction * full_step) {
            Some(seam) if seam.is_inward && Some(seam) != next_seam => {
                edge_past(space.sheet().heading_over(seam), direction)
            }
            _ => direction,
        };
        WalkStatus::Going { direction, uses }
    }
}

/// A way may lead across the foot of stairs that it does not take. Only a step that is head on climbs them.
fn edge_past(stairs: Vec2, direction: Vec2) -> Vec2 {
    let turn = FRAC_PI_3.copysign(stairs.perp_dot(direction));
    angle::direction(turn).rotate(stairs) * direction.length()
}

/// Bends the way round the nearest machine that stands in it. One so near is plain to see.
fn steer_round_machines(direction: Vec2, remaining: f32, world: &World) -> Vec2 {
    let at = world.player.at;
    let space = world.stage.space();
    let ahead = direction.normalize_or_zero();
    let width = 2.0 * space.radius();
    let bodies =
        world.machines().iter().filter_map(|machine| Some(machine.presence(world.tick)?.at));
    let in_the_way = bodies.filter(|body| {
        let offset = *body - at;
        (0.0..remaining.min(2.5 * width)).contains(&ahead.dot(offset))
            && ahead.perp_dot(offset).abs() < width
            && space.sight_line(at, *body, &world.doors, false)
    });
    let Some(body) = in_the_way.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at))) else {
        return direction;
    };
    let away = if ahead.perp_dot(body - at) > 0.0 { -ahead.perp() } else { ahead.perp() };
    let side = [away, -away].into_iter().find(|side| space.on_mesh(body + *side * width));
    (ahead + side.unwrap_or_default()).normalize_or_zero() * direction.length()
}
