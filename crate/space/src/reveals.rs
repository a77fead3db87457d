//! Joins rooms across a wall of real thickness: each reaches into the wall as far as the opening.

use glam::Vec2;

use crate::layout::{Layout, ON_WALL};
use crate::plan::Plan;
use crate::segment::{Segment, edges};

/// The thickest wall that an opening goes through, in metres.
pub const THICKEST_WALL: f32 = 1.0;

/// Where a line out from an opening first meets a room.
#[derive(Clone, Copy)]
struct Face {
    room: usize,
    /// Its index among the room's edges.
    edge: usize,
    line: Segment,
    depth: f32,
}

/// The plan with a reveal added to each room that an opening falls short of. `None` if none does.
pub(crate) fn with_reveals(plan: &Plan, layout: &Layout) -> Option<Plan> {
    let mut widened: Option<Plan> = None;
    for (opening, rooms) in plan.openings.iter().zip(&layout.opening_rooms) {
        let line = Segment::new(opening.from, opening.to);
        if !rooms.contains(&None) || line.length() <= 4.0 * ON_WALL {
            continue;
        }
        let across = line.direction().perp();
        let bare = [across, -across].into_iter().zip(rooms).filter(|(_, room)| room.is_none());
        let sides: Vec<Vec2> = bare.map(|(out, _)| out).collect();
        let depth = |&out: &Vec2| {
            let [_, middle, _] = faces(widened.as_ref().unwrap_or(plan), layout, line, out)?;
            Some(middle.depth)
        };
        let thickness: Option<f32> = sides.iter().map(depth).sum();
        if thickness.is_none_or(|thickness| thickness > THICKEST_WALL + ON_WALL) {
            continue;
        }
        let widened = widened.get_or_insert_with(|| plan.clone());
        for out in sides {
            // Found afresh, as both sides may be one room.
            if let Some(faces) = faces(widened, layout, line, out) {
                add_reveal(&mut widened.rooms[faces[0].room], line, faces);
            }
        }
    }
    widened
}

/// What faces the two ends and the middle of an opening, if that is one room.
fn faces(plan: &Plan, layout: &Layout, line: Segment, out: Vec2) -> Option<[Face; 3]> {
    // An opening may be just as wide as the room beyond it.
    let inner = line.extended(-ON_WALL);
    let first = |from: Vec2| first_face(plan, layout, from, out);
    let faces = [first(inner.from)?, first(inner.at(0.5))?, first(inner.to)?];
    faces.iter().all(|face| face.room == faces[0].room).then_some(faces)
}

fn first_face(plan: &Plan, layout: &Layout, from: Vec2, out: Vec2) -> Option<Face> {
    // It starts just clear of the wall on which the opening lies.
    let ray = Segment::new(from + out * ON_WALL, from + out * (THICKEST_WALL + ON_WALL));
    let mut first: Option<Face> = None;
    for room in layout.rooms_around(from, THICKEST_WALL + ON_WALL) {
        for (edge, line) in edges(&plan.rooms[room]).enumerate().filter(|(_, it)| ray.touches(*it))
        {
            let depth = ray.at(line.fraction_met_by(ray)).distance(from);
            if first.is_none_or(|first| depth < first.depth) {
                first = Some(Face { room, edge, line, depth });
            }
        }
    }
    first
}

/// Takes a room's outline out to the opening, along it, and back.
fn add_reveal(polygon: &mut Vec<Vec2>, line: Segment, [from, middle, to]: [Face; 3]) {
    let mut ends = [(line.from, from), (line.to, to)];
    if middle.line.direction().dot(line.direction()) < 0.0 {
        ends.reverse();
    }
    let [(near, leaves), (far, returns)] = ends;
    let mut outline = vec![leaves.line.closest(near), near, far, returns.line.closest(far)];
    let skipped = (returns.edge + polygon.len() - leaves.edge) % polygon.len();
    outline.extend(polygon.iter().cycle().skip(returns.edge + 1).take(polygon.len() - skipped));
    outline.dedup();
    if outline.first() == outline.last() {
        outline.pop();
    }
    *polygon = outline;
}
