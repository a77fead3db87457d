//! Floors and all that stands on them, in the light that each room has now.

use super::{Storey, closed, fittings, furniture, props, walls};
use crate::colour::{CARPET, LIT_FLOOR, WALL, WATER};
use crate::cutaway::Cutaway;
use crate::lighting::{gloom, gloom_at};
use crate::shapes::{Finish, Shapes};
use custodian_model::{Level, PropKind, Surface, descending};
use custodian_runtime::inspect::point;
use custodian_space::{Space, polygon};
use glam::Vec2;

/// What the ground was built for.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Lighting {
    /// By room.
    pub lights: Vec<f32>,
    pub eyes: bool,
}

/// How much of its room's gloom lies on each sort of thing.
struct Depths {
    floor: f32,
    furniture: f32,
    fittings: f32,
}

/// A designer must still be able to read a dark room.
const ON_THE_PLAN: Depths = Depths { floor: 0.95, furniture: 0.72, fittings: 0.35 };
const TO_THE_PLAYER: Depths = Depths { floor: 1.0, furniture: 0.97, fittings: 0.92 };

/// `triangles` are those of each room's floor.
pub fn build(
    level: &Level,
    cutaway: Cutaway,
    storey: &Storey,
    triangles: &[Vec<[Vec2; 3]>],
    lighting: &Lighting,
) -> Shapes {
    let depths = if lighting.eyes { TO_THE_PLAYER } else { ON_THE_PLAN };
    let mut shapes = Shapes::default();
    let space = cutaway.space();
    // Under the floors, which hide whatever of them reaches too far.
    for block in &storey.blocks {
        shapes.patch(block.corners[0], &block.corners, WALL);
    }
    for room in largest_first(space).into_iter().filter(|room| cutaway.holds_room(*room)) {
        let (colour, finish) = match level.rooms[room].surface {
            Surface::Carpet => (CARPET, Finish::Carpet),
            Surface::Tile => (LIT_FLOOR, Finish::Tiles),
            Surface::Water => (WATER, Finish::Water),
            Surface::Glass => (LIT_FLOOR, Finish::Shards),
        };
        let start = shapes.bookmark();
        shapes.fill_triangles(&triangles[room], colour, finish);
        shapes.darken(start, depths.floor * gloom(lighting.lights[room]));
    }
    walls::shadows(&mut shapes, &storey.segments);
    closed::borders(&mut shapes, level, cutaway);
    let mut stand = |at: Vec2, depth: f32, draw: &dyn Fn(&mut Shapes)| {
        if !cutaway.holds(at) {
            return;
        }
        let start = shapes.bookmark();
        draw(&mut shapes);
        shapes.darken(start, depth * gloom_at(at, space, &lighting.lights));
    };
    for mouth in &storey.mouths {
        stand(mouth.at, depths.fittings, &|shapes| mouth.draw(shapes));
    }
    for (obstacle, shape) in level.obstacles.iter().zip(&space.plan().obstacles) {
        let at = polygon::centroid(&shape.polygon);
        stand(at, depths.furniture, &|shapes| furniture::draw(shapes, shape, obstacle.look));
    }
    for station in &level.stations {
        stand(point(station.at), depths.fittings, &|shapes| fittings::station(shapes, station));
    }
    for locker in &level.lockers {
        stand(point(locker.at), depths.fittings, &|shapes| fittings::locker(shapes, locker));
    }
    for prop in &level.props {
        // A switch has a pilot light, or nobody could undo a blackout.
        let depth = if prop.kind == PropKind::Switch { 0.0 } else { depths.fittings };
        stand(point(prop.at), depth, &|shapes| props::draw(shapes, prop));
    }
    shapes
}

/// Where rooms overlap, the smallest is the one that counts.
fn largest_first(space: &Space) -> Vec<usize> {
    let outlines = &space.plan().rooms;
    let mut order: Vec<usize> = (0..outlines.len()).collect();
    order.sort_by_cached_key(|it| descending(polygon::area(&outlines[*it])));
    order
}
