//! Seeded floor plans, and geometry that checks the space crate without relying on it.

use std::f32::consts::TAU;

use custodian_space::{
    Access, DoorState, Material, Obstacle, Opening, OpeningKind, Plan, Space, Wall,
};
use glam::{Vec2, vec2};

pub const RADIUS: f32 = 0.4;
const ROOM: Vec2 = vec2(7.0, 6.0);

/// A linear congruential generator, so that the plans never change with a dependency.
pub struct Dice(pub u64);

impl Dice {
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (high - low) * ((self.0 >> 40) as f32 / (1 << 24) as f32)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.between(0.0, items.len() as f32) as usize % items.len()]
    }

    pub fn direction(&mut self) -> Vec2 {
        direction(self.between(0.0, TAU))
    }

    pub fn point_in(&mut self, (low, high): (Vec2, Vec2)) -> Vec2 {
        vec2(self.between(low.x, high.x), self.between(low.y, high.y))
    }

    pub fn point_on(&mut self, space: &Space) -> Vec2 {
        let mut points = std::iter::repeat_with(|| self.point_in(space.bounds())).take(10_000);
        points.find(|&point| space.on_mesh(point)).expect("the plan has walkable ground")
    }
}

pub fn direction(angle: f32) -> Vec2 {
    Vec2::new(libm::cosf(angle), libm::sinf(angle))
}

pub fn rectangle(low: Vec2, high: Vec2) -> Vec<Vec2> {
    vec![low, vec2(high.x, low.y), high, vec2(low.x, high.y)]
}

/// Turns the whole plan about the origin, then moves it.
pub fn place(plan: &mut Plan, angle: f32, offset: Vec2) {
    let walls = plan.walls.iter_mut().map(|wall| &mut wall.points);
    let obstacles = plan.obstacles.iter_mut().map(|obstacle| &mut obstacle.polygon);
    let openings = plan.openings.iter_mut().flat_map(|it| [&mut it.from, &mut it.to]);
    for point in plan.rooms.iter_mut().chain(walls).chain(obstacles).flatten().chain(openings) {
        *point = direction(angle).rotate(*point) + offset;
    }
}

pub struct Building {
    pub space: Space,
    pub doors: Vec<DoorState>,
}

impl Building {
    /// Rooms in a grid, some concave and some sealed, with doors in every state and furniture at
    /// every angle. Odd seeds are rotated, and every fourth is far from the origin.
    pub fn random(seed: u64, columns: u32, rows: u32) -> Self {
        let dice = &mut Dice(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let mut plan = Plan::default();
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |it| (it, row))) {
            let corner = vec2(column as f32, row as f32) * ROOM;
            add_room(&mut plan, corner, dice);
            furnish(&mut plan, corner, dice);
        }
        let angle = if seed % 2 == 1 { dice.between(0.0, TAU) } else { 0.0 };
        place(&mut plan, angle, if seed % 4 == 3 { vec2(900.0, -900.0) } else { Vec2::ZERO });
        let states = [DoorState::Open, DoorState::Open, DoorState::Closed, DoorState::Locked];
        let doors = plan.openings.iter().map(|_| dice.pick(&states)).collect();
        Self { space: Space::bake(&plan, RADIUS).expect("the plan bakes"), doors }
    }

    pub fn access(&self) -> Access<'_> {
        Access::through(&self.doors)
    }

    /// Worked out afresh from the plan: all that stops a body, with doors in the given states.
    pub fn blockers(&self, shut: &[DoorState]) -> Vec<[Vec2; 2]> {
        let plan = self.space.plan();
        let room_edges = plan.rooms.iter().flat_map(|room| sides(room));
        let walls = plan.walls.iter().filter(|it| it.material != Material::Curtain);
        let furniture = plan.obstacles.iter().filter(|it| it.material != Material::Curtain);
        let openings = plan.openings.iter().zip(&self.doors).filter(|(opening, state)| {
            opening.kind == OpeningKind::Window
                || (opening.kind == OpeningKind::Door && shut.contains(state))
        });
        room_edges
            .flat_map(|edge| without_opening(edge, &plan.openings))
            .chain(walls.flat_map(|wall| wall.points.windows(2).map(|it| [it[0], it[1]])))
            .chain(furniture.flat_map(|obstacle| sides(&obstacle.polygon)))
            .chain(openings.map(|(opening, _)| [opening.from, opening.to]))
            .collect()
    }
}

/// Openings go in the top and left walls, clear of the corner that a concave room lacks.
fn add_room(plan: &mut Plan, corner: Vec2, dice: &mut Dice) {
    let mut room = rectangle(corner, corner + ROOM);
    if dice.between(0.0, 1.0) < 0.3 {
        let notch = [vec2(0.0, -2.0), vec2(dice.between(-2.0, -1.0), -1.5), vec2(-2.0, 0.0)];
        room.splice(2..3, notch.map(|offset| corner + ROOM + offset));
    }
    if dice.pick(&[true, false]) {
        room.reverse();
    }
    plan.rooms.push(room);
    for (along, is_inner) in [(Vec2::X, corner.y > 0.0), (Vec2::Y, corner.x > 0.0)] {
        use OpeningKind::{Archway, Door, Window};
        let kind = dice.pick(&[Door, Door, Door, Door, Door, Archway, Archway, Window]);
        let from = corner + along * dice.between(0.3, 1.8);
        if is_inner && dice.between(0.0, 1.0) < 0.9 {
            let to = from + along * dice.pick(&[1.0, 1.0, 1.4, 2.0]);
            plan.openings.push(Opening { from, to, kind });
        }
    }
}

fn furnish(plan: &mut Plan, corner: Vec2, dice: &mut Dice) {
    let materials = [Material::Solid, Material::Low, Material::Glass, Material::Curtain];
    let inside = (corner + 1.8, corner + ROOM - 0.8);
    for _ in 0..dice.pick(&[1, 2, 3]) {
        let (centre, turn) = (dice.point_in(inside), dice.direction());
        let half = vec2(dice.between(0.2, 1.0), dice.between(0.2, 0.5));
        let mut polygon = rectangle(-half, half);
        if dice.between(0.0, 1.0) < 0.2 {
            polygon.insert(1, Vec2::ZERO);
        }
        let polygon = polygon.into_iter().map(|point| centre + turn.rotate(point)).collect();
        plan.obstacles.push(Obstacle { polygon, material: dice.pick(&materials) });
    }
    if dice.between(0.0, 1.0) < 0.3 {
        let start = dice.point_in(inside);
        let points = vec![start, start + dice.direction() * 1.5];
        plan.walls.push(Wall { points, material: dice.pick(&materials) });
    }
}

fn sides(polygon: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> + '_ {
    (0..polygon.len()).map(|index| [polygon[index], polygon[(index + 1) % polygon.len()]])
}

/// No edge of a random building has more than one opening.
fn without_opening([a, b]: [Vec2; 2], openings: &[Opening]) -> Vec<[Vec2; 2]> {
    let lies_on = |it: &&Opening| distance(it.from, [a, b]).max(distance(it.to, [a, b])) < 0.01;
    match openings.iter().find(lies_on) {
        Some(it) if it.from.distance(a) < it.to.distance(a) => vec![[a, it.from], [it.to, b]],
        Some(it) => vec![[a, it.to], [it.from, b]],
        None => vec![[a, b]],
    }
}

pub fn distance(point: Vec2, [a, b]: [Vec2; 2]) -> f32 {
    let along = ((point - a).dot(b - a) / (b - a).length_squared().max(1e-12)).clamp(0.0, 1.0);
    (point - a).distance((b - a) * along)
}

pub fn cross([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> bool {
    (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
        && (d - c).perp_dot(a - c) * (d - c).perp_dot(b - c) < 0.0
}

/// How near `path` comes to any of the blockers.
pub fn clearance(path: [Vec2; 2], blockers: &[[Vec2; 2]]) -> f32 {
    let gap = |&blocker: &[Vec2; 2]| {
        let gaps = [path.map(|it| distance(it, blocker)), blocker.map(|it| distance(it, path))];
        if cross(path, blocker) { 0.0 } else { gaps.concat().into_iter().fold(f32::MAX, f32::min) }
    };
    blockers.iter().map(gap).fold(f32::MAX, f32::min)
}
