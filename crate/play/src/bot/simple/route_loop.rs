//! The follower's route: the level's `player.route`, walked in a loop whatever the machines do.

use super::{SimpleBot, Walker};
use custodian_model::{Level, TICKS_PER_SECOND, Tick, tick_at};
use custodian_runtime::inspect::point;
use custodian_sandbox::World;

/// How often it sets off again for a point, after something has stood in its way for a second.
const RETRIES: u8 = 3;

/// How far along its route the follower is.
#[derive(Debug, Clone, Copy)]
pub(super) struct RouteLoop {
    /// An index into the level's routes.
    route: usize,
    /// The point that it is making for, or will once its pause is over.
    next: usize,
    waits_until: Tick,
    retries: u8,
    lap_began: Tick,
}

impl RouteLoop {
    /// `None` if the level gives the player no route.
    pub fn new(level: &Level) -> Option<Self> {
        let id = level.player.route.as_ref()?;
        let route = level.routes.iter().position(|it| it.id == *id && !it.points.is_empty())?;
        Some(Self { route, next: 0, waits_until: 0, retries: 0, lap_began: 0 })
    }
}

impl SimpleBot {
    /// Sets off for the next point, if it is time. After a capture, that is the same point again.
    pub(super) fn follow_route(&mut self, route_loop: RouteLoop, world: &World) {
        if self.walker.is_none() && world.tick >= route_loop.waits_until {
            let to = point(world.stage.level.routes[route_loop.route].points[route_loop.next]);
            self.walker = Some(Walker::new(to, world, &self.doors));
        }
    }

    /// A point that it cannot reach counts as done once it has come as near as it can.
    pub(super) fn end_leg(&mut self, mut route_loop: RouteLoop, stuck: bool, world: &World) {
        let route = &world.stage.level.routes[route_loop.route];
        if stuck && route_loop.retries < RETRIES {
            route_loop.retries += 1;
        } else {
            let pause = route.pauses.get(route_loop.next).map_or(0, |seconds| tick_at(*seconds));
            route_loop.waits_until = world.tick.saturating_add(pause);
            route_loop.next = (route_loop.next + 1) % route.points.len();
            route_loop.retries = 0;
            if route_loop.next == 0 {
                // A round that goes nowhere must not ask for a path on every tick.
                route_loop.waits_until =
                    route_loop.waits_until.max(route_loop.lap_began + TICKS_PER_SECOND);
                route_loop.lap_began = world.tick;
                // A door that it found locked is worth another try.
                self.doors.clone_from(&world.stage.floor.doors);
            }
        }
        self.walker = None;
        self.route_loop = Some(route_loop);
    }
}
