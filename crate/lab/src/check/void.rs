//! Furniture, walls and tannoys that stand outside every room.
//!
//! Anything else that does so is off the mesh or out of reach, which `placement` tells.

use super::outline;
use custodian_model::plane::Segment;
use custodian_model::{Findings, Level, Point, PropKind};
use custodian_sim::{Stage, point};
use custodian_space::polygon::{self, Overlap};
use glam::{DVec2, Vec2};

/// What is this near to a room, in metres, is on its wall.
const ON_WALL: f32 = 0.05;

pub const IN_THE_VOID: &str = "is outside every room; move it into one, or delete it";

pub fn check(stage: &Stage, found: &mut Findings) {
    let level = &stage.level;
    let mut warn = |path: String, id: &str| found.warn(path, format!("`{id}` {IN_THE_VOID}"));
    for (i, wall) in level.walls.iter().enumerate() {
        if !is_line_on_floor(stage, &wall.points) {
            warn(format!("walls/{i}"), &wall.id);
        }
    }
    for (i, obstacle) in level.obstacles.iter().enumerate() {
        if !is_area_on_floor(stage, &outline(&obstacle.polygon)) {
            warn(format!("obstacles/{i}"), &obstacle.id);
        }
    }
    for (i, prop) in level.props.iter().enumerate() {
        if prop.kind == PropKind::Tannoy && !is_on_floor(stage, point(prop.at)) {
            warn(format!("props/{i}/at"), &prop.id);
        }
    }
}

/// Whether a place is in a room or on its wall.
pub fn is_on_floor(stage: &Stage, at: Vec2) -> bool {
    let steps = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    steps.into_iter().any(|step| stage.space().room_at(at + step * ON_WALL).is_some())
}

/// Touching a room from outside with one end is not enough.
fn is_line_on_floor(stage: &Stage, points: &[Point]) -> bool {
    let legs = points.windows(2).map(|ends| Segment::new(ends[0].into(), ends[1].into()));
    legs.clone().any(|leg| is_on_floor(stage, leg.middle().as_vec2()))
        || legs.into_iter().any(|leg| enters_a_room(&stage.level, leg))
}

fn enters_a_room(level: &Level, leg: Segment) -> bool {
    level.rooms.iter().any(|room| {
        let corners = room.polygon.iter().map(|corner| DVec2::from(*corner));
        let next = corners.clone().cycle().skip(1);
        corners.zip(next).any(|(from, to)| leg.crosses(Segment::new(from, to)))
    })
}

fn is_area_on_floor(stage: &Stage, area: &[Vec2]) -> bool {
    let centre = polygon::centroid(area);
    if polygon::contains(area, centre) && stage.space().room_at(centre).is_some() {
        return true;
    }
    let mut rooms = stage.level.rooms.iter();
    rooms.any(|room| polygon::overlap(area, &outline(&room.polygon)) != Overlap::Apart)
}
