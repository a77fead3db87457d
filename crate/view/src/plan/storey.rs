//! One storey of the building. Each is built when it first comes on show.

use super::connectors::Mouth;
use super::ground::Lighting;
use super::thickness::{self, Block};
use super::{closed, walls};
use crate::colour::{GHOST, WALL};
use crate::cutaway::Cutaway;
use crate::shapes::{Pen, Shapes};
use custodian_model::Level;
use custodian_space::{Material, WallSegment};
use std::rc::Rc;

pub struct Storey {
    pub mouths: Vec<Mouth>,
    /// With a gap wherever a flight goes through one.
    pub(super) segments: Vec<WallSegment>,
    pub(super) blocks: Vec<Block>,
    pub(super) ground: Option<(Lighting, Rc<Shapes>)>,
    pub walls: Rc<Shapes>,
    /// What only the designer sees: the walls of the storey beneath, and the ducts of vents.
    pub hidden: Rc<Shapes>,
    /// The bare walls and the ways off it, as the player would remember them. None of it can change.
    pub remembered: Rc<Shapes>,
}

impl Storey {
    pub fn new(level: &Level, cutaway: Cutaway) -> Self {
        let mouths = Mouth::all(level, cutaway);
        let whole = walls_of(cutaway);
        let blocks =
            thickness::blocks(&walls::solid_pieces(&whole, cutaway.space()), cutaway.space());
        let cut = |walls: Vec<WallSegment>, mouth: &Mouth| {
            walls.into_iter().flat_map(|wall| mouth.cut(wall)).collect()
        };
        let segments = mouths.iter().fold(whole, cut);
        let mut walls = walls::build(&segments, &blocks, cutaway);
        closed::door_signs(&mut walls, level, cutaway);
        Self {
            walls: walls.into(),
            hidden: hidden(&mouths, cutaway).into(),
            remembered: remembered(&segments, &mouths).into(),
            ground: None,
            mouths,
            segments,
            blocks,
        }
    }
}

fn walls_of(cutaway: Cutaway) -> Vec<WallSegment> {
    cutaway.space().wall_segments().iter().filter(|it| cutaway.holds(it.from)).copied().collect()
}

fn hidden(mouths: &[Mouth], cutaway: Cutaway) -> Shapes {
    let mut shapes = Shapes::default();
    let beneath = cutaway.beneath().map(walls_of).unwrap_or_default();
    for wall in beneath.iter().filter(|wall| wall.material == Material::Solid) {
        let ends = [wall.from, wall.to].map(|end| cutaway.project(end));
        shapes.dashes(&ends, 0.14, Pen::pixels(GHOST.faded(0.16), 1.0));
    }
    for mouth in mouths {
        mouth.draw_duct(&mut shapes);
    }
    shapes
}

fn remembered(walls: &[WallSegment], mouths: &[Mouth]) -> Shapes {
    let mut shapes = Shapes::default();
    for wall in walls.iter().filter(|wall| wall.material == Material::Solid) {
        shapes.line(&[wall.from, wall.to], Pen::pixels(WALL.faded(0.22), 1.0));
    }
    for mouth in mouths {
        for tread in mouth.treads() {
            tread.draw(&mut shapes, 0.16);
        }
    }
    shapes
}
