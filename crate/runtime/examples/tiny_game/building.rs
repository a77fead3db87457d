//! The game's own building: six rooms on a corridor, with its own walls, doors and collision.

use custodian_runtime::*;
use std::f32::consts::PI;

/// Each with its left, top, right and bottom.
const ROOMS: [(&str, [f32; 4]); 7] = [
    ("corridor", [0.0, 7.0, 30.0, 10.0]),
    ("office", [0.0, 0.0, 10.0, 7.0]),
    ("archive", [10.0, 0.0, 20.0, 7.0]),
    ("vault", [20.0, 0.0, 30.0, 7.0]),
    ("kitchen", [0.0, 10.0, 10.0, 17.0]),
    ("laundry", [10.0, 10.0, 20.0, 17.0]),
    ("garage", [20.0, 10.0, 30.0, 17.0]),
];

/// Each with its facing in half turns.
const MARKERS: [(&str, Point, f32, MarkerKind); 8] = [
    ("west-end", [0.8, 8.5], 0.0, MarkerKind::Sightline),
    ("east-end", [29.2, 8.5], 1.0, MarkerKind::Sightline),
    ("office-corner", [1.0, 1.0], 0.25, MarkerKind::Corner),
    ("archive-door", [16.5, 5.8], 0.75, MarkerKind::Door),
    ("vault-alcove", [29.0, 1.0], 0.75, MarkerKind::Alcove),
    ("kitchen-corner", [1.0, 16.0], 1.75, MarkerKind::Corner),
    ("laundry-door", [13.5, 11.2], 1.75, MarkerKind::Door),
    ("garage-alcove", [29.0, 16.0], 1.25, MarkerKind::Alcove),
];

/// The centre of the locker in the vault, and the spot before its door.
pub const LOCKER: Point = [25.0, 0.5];
pub const BEFORE_LOCKER: Point = [25.0, 1.4];

/// A cloud of steam in the corridor, with its radius. The plan knows nothing of it.
const STEAM: (Point, f32) = ([18.0, 8.5], 1.0);

pub struct Door {
    pub id: OpeningId,
    pub middle: Point,
    pub open: bool,
}

pub struct Building {
    pub doors: Vec<Door>,
    /// Of every body.
    radius: f32,
}

/// Describes the building and its cast, in the same numbers that the game uses.
pub fn plan() -> Plan {
    let mut plan = Plan::new();
    for (id, [left, top, right, bottom]) in ROOMS {
        plan.room(id, &[[left, top], [right, top], [right, bottom], [left, bottom]], 1.0);
    }
    for (id, [x, y]) in doorways() {
        plan.door(&id, [x - 0.7, y], [x + 0.7, y], DoorState::Closed);
    }
    for (id, at, half_turns, kind) in MARKERS {
        plan.marker(id, Pose::new(at, half_turns * PI), kind);
    }
    plan.locker("locker", Pose::new(LOCKER, PI / 2.0));
    plan.wake_point("cot", Pose::new([28.0, 13.0], -PI / 2.0));
    plan.player(Pose::new([15.0, 8.5], PI / 2.0));

    let mut custodian = Brief::new("Custodian", Pose::new([2.0, 8.5], PI), Disposition::Watchful);
    custodian.route = vec![[5.0, 3.0], [5.0, 14.0]];
    plan.machine(custodian);
    for number in 0..8_u8 {
        let post = Pose::new([11.5 + f32::from(number), 16.3], -PI / 2.0);
        let mut bob = Brief::new(&format!("BOB {}", number + 1), post, Disposition::Procedural);
        bob.kind = MachineKind::Bob;
        plan.machine(bob);
    }
    plan
}

/// The id and the middle of each room's door on to the corridor.
fn doorways() -> impl Iterator<Item = (String, Point)> {
    ROOMS[1..].iter().map(|(room, [left, top, right, bottom])| {
        let y = if *top < 7.0 { *bottom } else { *top };
        (format!("{room}-door"), [left.midpoint(*right), y])
    })
}

impl Building {
    pub fn new(floor: &Floor, radius: f32) -> Result<Self, Error> {
        let mut doors = Vec::new();
        for (name, middle) in doorways() {
            doors.push(Door { id: floor.door(&name)?, middle, open: false });
        }
        Ok(Self { doors, radius })
    }

    /// Where a body's step ends. It slides round other bodies, and stops at a wall.
    pub fn walk(&self, from: Point, step: Point, others: &[Point]) -> Point {
        let width = 2.0 * self.radius;
        let mut to = [from[0] + step[0], from[1] + step[1]];
        for &other in others {
            if distance(to, other) < width {
                to = ahead(other, bearing(other, to), width + 0.001);
            }
        }
        let is_free = others.iter().all(|other| distance(to, *other) >= width);
        if is_free && self.is_open_between(from, to) { to } else { from }
    }

    /// Whether no wall or shut door is between two points.
    fn is_open_between(&self, from: Point, to: Point) -> bool {
        ROOMS.iter().all(|&(_, [left, top, right, bottom])| {
            let sides = [left, right].map(|x| crossing(from, to, 0, x, [top, bottom]));
            let ends = [top, bottom].map(|y| crossing(from, to, 1, y, [left, right]));
            sides.into_iter().chain(ends).flatten().all(|at| self.is_open_doorway(at))
        })
    }

    fn is_open_doorway(&self, at: Point) -> bool {
        self.doors.iter().any(|door| door.open && distance(at, door.middle) < 0.7)
    }
}

/// The runtime has already found the line clear on the plan, so only the steam is left to check.
impl Referee for Building {
    fn is_line_clear(&mut self, _: MachineId, from: Point, to: Point) -> bool {
        let (centre, radius) = STEAM;
        let heading = bearing(from, to);
        let along = distance(from, centre) * (bearing(from, centre) - heading).cos();
        let nearest = ahead(from, heading, along.clamp(0.0, distance(from, to)));
        distance(nearest, centre) > radius
    }
}

/// Where a line meets the wall on which coordinate `axis` is `value`, within the wall's `span`.
fn crossing(from: Point, to: Point, axis: usize, value: f32, span: [f32; 2]) -> Option<Point> {
    let other = 1 - axis;
    let share = (value - from[axis]) / (to[axis] - from[axis]);
    let mut met = [value; 2];
    met[other] = from[other] + share * (to[other] - from[other]);
    ((0.0..=1.0).contains(&share) && (span[0]..=span[1]).contains(&met[other])).then_some(met)
}

pub fn distance(a: Point, b: Point) -> f32 {
    (b[0] - a[0]).hypot(b[1] - a[1])
}

pub fn bearing(from: Point, to: Point) -> f32 {
    (to[1] - from[1]).atan2(to[0] - from[0])
}

pub fn ahead([x, y]: Point, facing: f32, distance: f32) -> Point {
    [x + distance * facing.cos(), y + distance * facing.sin()]
}
