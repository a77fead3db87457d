//! The building, built once for each level.

mod doors;
mod fittings;
mod furniture;
mod names;
mod props;
mod walls;

pub use doors::Door;
pub use names::RoomNames;

use crate::colour;
use crate::shapes::{Finish, Shapes};
use custodian_model::{Level, descending};
use custodian_space::{Space, polygon};
use glam::Vec2;
use std::rc::Rc;

pub struct Plan {
    pub bounds: (Vec2, Vec2),
    /// Floors and furniture.
    pub ground: Rc<Shapes>,
    pub walls: Rc<Shapes>,
    /// The triangles of each room's floor.
    pub rooms: Vec<Vec<[Vec2; 3]>>,
    pub doors: Vec<Door>,
    pub names: RoomNames,
}

impl Plan {
    pub fn new(level: &Level, space: &Space) -> Self {
        let outlines = &space.plan().rooms;
        let rooms: Vec<_> = outlines.iter().map(|room| polygon::triangulate(room)).collect();
        let mut ground = floors(level, outlines, &rooms);
        walls::shadows(&mut ground, space);
        for (obstacle, shape) in level.obstacles.iter().zip(&space.plan().obstacles) {
            let room = space.room_at(polygon::centroid(&shape.polygon));
            let light = room.map_or(0.0, |room| level.rooms[room].light as f32);
            furniture::draw(&mut ground, shape, obstacle.look, light);
        }
        fittings::draw(&mut ground, level);
        level.props.iter().for_each(|prop| props::draw(&mut ground, prop));
        Self {
            bounds: space.bounds(),
            ground: Rc::new(ground),
            walls: Rc::new(walls::build(space)),
            rooms,
            doors: Door::all(space),
            names: RoomNames::new(level, space),
        }
    }
}

/// Largest first: where rooms overlap, the smallest is the one that counts.
fn floors(level: &Level, outlines: &[Vec<Vec2>], triangles: &[Vec<[Vec2; 3]>]) -> Shapes {
    let mut order: Vec<usize> = (0..outlines.len()).collect();
    order.sort_by_cached_key(|it| descending(polygon::area(&outlines[*it])));
    let mut shapes = Shapes::default();
    for room in order {
        let colour = colour::floor(level.rooms[room].light as f32);
        shapes.fill_triangles(&triangles[room], colour, Finish::Tiles);
    }
    shapes
}
