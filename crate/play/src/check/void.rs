//! Furniture, walls and tannoys that stand outside every room.
//!
//! Anything else that does so is off the mesh or out of reach, which `placement` tells.

use super::outline;
use custodian_model::plane::{Bounds, Segment};
use custodian_model::{Findings, Point, PropKind};
use custodian_runtime::inspect::{Stage, point};
use custodian_space::polygon::{self, Overlap};
use glam::{DVec2, Vec2};

/// What is this near to a room, in metres, is on its wall.
const ON_WALL: f32 = 0.05;

/// The warning, which follows the thing's id.
pub const OUTSIDE_ROOMS: &str = "is outside every room; move it into one, or delete it";

/// Warns of each wall, obstacle and tannoy that touches no room's floor.
pub fn check(stage: &Stage, found: &mut Findings) {
    let level = &stage.level;
    let rooms = Vec::from_iter(level.rooms.iter().map(|room| Room::new(&room.polygon)));

    for (i, wall) in level.walls.iter().enumerate() {
        if !is_line_on_floor(stage, &rooms, &wall.points) {
            found.warn(format!("walls/{i}"), format!("`{}` {OUTSIDE_ROOMS}", wall.id));
        }
    }
    for (i, obstacle) in level.obstacles.iter().enumerate() {
        if !is_area_on_floor(stage, &rooms, &obstacle.polygon) {
            found.warn(format!("obstacles/{i}"), format!("`{}` {OUTSIDE_ROOMS}", obstacle.id));
        }
    }
    for (i, prop) in level.props.iter().enumerate() {
        if prop.kind == PropKind::Tannoy && !is_on_floor(stage, point(prop.at)) {
            found.warn(format!("props/{i}/at"), format!("`{}` {OUTSIDE_ROOMS}", prop.id));
        }
    }
}

/// Whether a place is in a room or on its wall.
pub fn is_on_floor(stage: &Stage, at: Vec2) -> bool {
    let steps = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    steps.into_iter().any(|step| stage.space().room_at(at + step * ON_WALL).is_some())
}

/// A room's outline, and the box round it, which rules most rooms out at once.
struct Room<'a> {
    polygon: &'a [Point],
    bounds: Bounds,
}

impl<'a> Room<'a> {
    fn new(polygon: &'a [Point]) -> Self {
        Self { polygon, bounds: bounds(polygon) }
    }

    fn is_crossed_by(&self, leg: Segment) -> bool {
        let corners = self.polygon.iter().map(|corner| DVec2::from(*corner));
        let next = corners.clone().cycle().skip(1);
        self.bounds.overlaps(Bounds::of(&leg.ends()))
            && corners.zip(next).any(|(from, to)| leg.crosses(Segment::new(from, to)))
    }
}

fn bounds(points: &[Point]) -> Bounds {
    Bounds::around(points.iter().map(|at| DVec2::from(*at))).unwrap_or_default()
}

/// Touching a room from outside with one end is not enough.
fn is_line_on_floor(stage: &Stage, rooms: &[Room], points: &[Point]) -> bool {
    let mut legs = points.windows(2).map(|ends| Segment::new(ends[0].into(), ends[1].into()));
    legs.clone().any(|leg| is_on_floor(stage, leg.middle().as_vec2()))
        || legs.any(|leg| rooms.iter().any(|room| room.is_crossed_by(leg)))
}

fn is_area_on_floor(stage: &Stage, rooms: &[Room], corners: &[Point]) -> bool {
    let area = outline(corners);
    let centre = polygon::centroid(&area);
    if polygon::contains(&area, centre) && stage.space().room_at(centre).is_some() {
        return true;
    }
    let bounds = bounds(corners);
    let mut near = rooms.iter().filter(|room| room.bounds.overlaps(bounds));
    near.any(|room| polygon::overlap(&area, &outline(room.polygon)) != Overlap::Apart)
}
