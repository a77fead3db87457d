//! The building, built once for each level, and its ground again whenever a light changes.

pub mod closed;
mod doors;
mod fittings;
mod furniture;
mod ground;
mod names;
mod props;
mod walls;

pub use doors::Door;
pub use names::RoomNames;

use crate::Scene;
use crate::shapes::Shapes;
use custodian_model::Level;
use custodian_space::{Space, polygon};
use glam::Vec2;
use ground::Lighting;
use std::rc::Rc;

pub struct Plan {
    pub bounds: (Vec2, Vec2),
    ground: Option<(Lighting, Rc<Shapes>)>,
    pub walls: Rc<Shapes>,
    /// The triangles of each room's floor.
    pub rooms: Vec<Vec<[Vec2; 3]>>,
    pub doors: Vec<Door>,
    pub names: RoomNames,
}

impl Plan {
    pub fn new(level: &Level, space: &Space) -> Self {
        let mut walls = walls::build(space);
        closed::door_signs(&mut walls, level);
        Self {
            bounds: space.bounds(),
            ground: None,
            walls: Rc::new(walls),
            rooms: space.plan().rooms.iter().map(|room| polygon::triangulate(room)).collect(),
            doors: Door::all(level, space),
            names: RoomNames::new(level, space),
        }
    }

    /// Floors and furniture, as the scene lights them.
    pub fn ground(&mut self, scene: &Scene) -> Rc<Shapes> {
        let lighting = Lighting { lights: scene.frame.lights.clone(), eyes: scene.options.eyes };
        if let Some((built_for, shapes)) = &self.ground
            && *built_for == lighting
        {
            return shapes.clone();
        }
        let stage = scene.stage;
        let shapes = Rc::new(ground::build(&stage.level, stage.space(), &self.rooms, &lighting));
        self.ground = Some((lighting, shapes.clone()));
        shapes
    }
}
