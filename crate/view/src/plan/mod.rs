//! The building, built once for each level, and its ground again whenever a light changes.

pub mod closed;
pub mod connectors;
pub mod doors;
mod fittings;
pub mod footprint;
mod furniture;
mod ground;
mod names;
mod props;
mod storey;
mod thickness;
pub mod walls;

pub use doors::Door;
pub use names::RoomNames;
pub use storey::Storey;

use crate::Scene;
use crate::shapes::Shapes;
use custodian_model::Level;
use custodian_space::{Space, polygon};
use glam::Vec2;
use ground::Lighting;
use std::rc::Rc;

pub struct Plan {
    /// Of all its storeys together, in the plan.
    pub bounds: (Vec2, Vec2),
    /// The triangles of each room's floor.
    pub rooms: Vec<Vec<[Vec2; 3]>>,
    pub doors: Vec<Door>,
    pub names: RoomNames,
    storeys: Vec<Option<Storey>>,
}

impl Plan {
    pub fn new(level: &Level, space: &Space) -> Self {
        Self {
            bounds: bounds(space),
            rooms: space.plan().rooms.iter().map(|room| polygon::triangulate(room)).collect(),
            doors: Door::all(level, space),
            names: RoomNames::new(level, space),
            storeys: (0..space.sheet().storey_count()).map(|_| None).collect(),
        }
    }

    /// The one on show.
    pub fn storey(&mut self, scene: &Scene) -> &Storey {
        built(&mut self.storeys, scene)
    }

    /// Floors and furniture, as the scene lights them.
    pub fn ground(&mut self, scene: &Scene) -> Rc<Shapes> {
        let lighting = Lighting { lights: scene.frame.lights.clone(), eyes: scene.options.eyes };
        let storey = built(&mut self.storeys, scene);
        if let Some((built_for, shapes)) = &storey.ground
            && *built_for == lighting
        {
            return shapes.clone();
        }
        let level = &scene.stage.level;
        let shapes = Rc::new(ground::build(level, scene.cutaway(), storey, &self.rooms, &lighting));
        storey.ground = Some((lighting, shapes.clone()));
        shapes
    }
}

fn built<'a>(storeys: &'a mut [Option<Storey>], scene: &Scene) -> &'a mut Storey {
    let cutaway = scene.cutaway();
    storeys[cutaway.storey].get_or_insert_with(|| Storey::new(&scene.stage.level, cutaway))
}

fn bounds(space: &Space) -> (Vec2, Vec2) {
    let (plan, sheet) = (space.plan(), space.sheet());
    if sheet.is_flat() {
        return space.bounds();
    }
    let walls = plan.walls.iter().map(|wall| &wall.points);
    let obstacles = plan.obstacles.iter().map(|obstacle| &obstacle.polygon);
    let points = plan.rooms.iter().chain(walls).chain(obstacles).flatten();
    polygon::bounds(points.map(|point| sheet.locate(*point).at))
}
