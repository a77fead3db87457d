//! Which way it takes to a place: the shortest, or one that keeps clear of her, of light and of
//! loud floors.

use super::{Person, cheapest, since};
use custodian_model::{Entrant, Param::*, Surface};
use custodian_sandbox::World;
use custodian_space::{Access, Closed, Route};
use glam::{FloatExt, Vec2};

/// A way is judged at points this many metres apart.
const STRIDE: f32 = 1.5;
/// A place is dangerous within this many metres of where she was.
const DANGER_RANGE: f32 = 10.0;
/// To the most cautious, a metre right beside her is as bad as this many more.
const DANGER_COST: f32 = 12.0;
/// The same for a metre in full light, and on a floor twice as loud as tile.
const LIGHT_COST: f32 = 0.5;
const NOISE_COST: f32 = 1.5;
/// It would walk this many metres further rather than brush past her.
const BLOCKED_COST: f32 = 80.0;

/// A route, and what it makes of it.
#[derive(Debug, Clone)]
pub(super) struct Way {
    pub route: Route,
    /// Its length, and its risks as more metres.
    pub cost: f32,
    /// It leads right past where she is.
    pub is_blocked: bool,
    /// The room on it that adds most to its cost, other than those at its ends.
    worst_room: Option<usize>,
}

impl Person {
    /// The best of the shortest way and up to two others, each without the worst room of the last.
    pub(super) fn way_to(&self, to: Vec2, world: &World) -> Option<Way> {
        let mut closed = self.closed_but_for(to, world);
        let mut ways = Vec::new();
        for _ in 0..3 {
            let Some(route) = self.route(to, &closed, world) else { break };
            let way = self.judge(route, world);
            let (cost, worst_room) = (way.cost, way.worst_room);
            ways.push((way, cost));
            let Some(room) = worst_room else { break };
            closed.rooms[room] = true;
        }
        cheapest(ways)
    }

    pub(super) fn shortest_way_to(&self, to: Vec2, world: &World) -> Option<Route> {
        self.route(to, &self.closed_but_for(to, world), world)
    }

    /// A way may end in a room that it does not know, but not lead through one.
    fn closed_but_for(&self, to: Vec2, world: &World) -> Closed {
        let mut closed = self.memory.closed(world);
        if let Some(room) = world.stage.space().room_at(to) {
            closed.rooms[room] = world.stage.floor.closed_to(Entrant::Player).has_room(room);
        }
        closed
    }

    fn route(&self, to: Vec2, closed: &Closed, world: &World) -> Option<Route> {
        let access = Access { closed, ..Access::through(self.memory.doors()) };
        world.stage.space().route(world.player.at, to, access).ok().filter(|route| route.complete)
    }

    fn judge(&self, route: Route, world: &World) -> Way {
        let space = world.stage.space();
        let ends = [route.points.first(), route.last_part().last()];
        let ends = ends.map(|end| end.and_then(|at| space.room_at(*at)));
        let mut by_room = vec![0.0; space.plan().rooms.len()];
        let mut is_blocked = false;
        for at in points_along(&route) {
            let Some(room) = space.room_at(at) else { continue };
            by_room[room] += STRIDE * self.risk_at(at, room, world);
            if !is_blocked && self.is_too_near_her(at, world) {
                is_blocked = true;
                by_room[room] += BLOCKED_COST;
            }
        }
        let cost = route.length + by_room.iter().sum::<f32>();
        let avoidable = by_room.into_iter().enumerate();
        let avoidable =
            avoidable.filter(|(room, risk)| *risk > 2.0 && !ends.contains(&Some(*room)));
        let worst_room = cheapest(avoidable.map(|(room, risk)| (room, -risk)).collect());
        Way { route, cost, is_blocked, worst_room }
    }

    /// How many more metres a metre here is as bad as.
    fn risk_at(&self, at: Vec2, room: usize, world: &World) -> f32 {
        let caution = self.skill.caution;
        let loudness = (loudness(room, world) - 1.0).max(-0.2);
        let mut risk = caution * (LIGHT_COST * self.memory.light(room) + NOISE_COST * loudness);
        for sign in self.danger.signs() {
            let nearness = 1.0 - world.stage.space().distance(sign.at, at) / DANGER_RANGE;
            if nearness > 0.0 {
                let freshness = 1.0 - since(sign.tick, world) / self.memory_span();
                let cover = if self.is_in_line(sign.at, at, world) { 1.0 } else { 0.3 };
                risk += DANGER_COST * caution.max(0.3) * nearness * freshness * cover;
            }
        }
        risk
    }

    /// Whether going there would bring it nearer to her than it is, and nearer than it dares.
    pub(super) fn is_too_near_her(&self, at: Vec2, world: &World) -> bool {
        let lasts = 3f32.lerp(6.0, self.skill.caution);
        self.danger.signs().iter().filter(|sign| since(sign.tick, world) < lasts).any(|sign| {
            let berth = self.flight_distance().min(world.distance_to(sign.at) - 1.0);
            world.stage.space().distance(sign.at, at) < berth && self.is_in_line(sign.at, at, world)
        })
    }

    /// Whether one place shows from another, with the doors as it remembers them.
    pub(super) fn is_in_line(&self, from: Vec2, to: Vec2, world: &World) -> bool {
        world.stage.space().sight_line(from, to, self.memory.doors(), false)
    }
}

/// How far steps carry in a room, against tile.
pub(super) fn loudness(room: usize, world: &World) -> f32 {
    match world.stage.floor.rooms[room].surface {
        Surface::Carpet => world.tuning[NoiseCarpet],
        Surface::Tile => 1.0,
        Surface::Water => world.tuning[NoiseWater],
        Surface::Glass => world.tuning[NoiseGlass],
    }
}

/// Points a `STRIDE` apart, from the first step of a route to its end.
pub(super) fn points_along(route: &Route) -> Vec<Vec2> {
    let mut points = Vec::new();
    let mut to_next = STRIDE;
    for leg in route.legs() {
        let length = leg[0].distance(leg[1]);
        while to_next <= length {
            points.push(leg[0].move_towards(leg[1], to_next));
            to_next += STRIDE;
        }
        to_next -= length;
    }
    points.push(route.end());
    points
}
