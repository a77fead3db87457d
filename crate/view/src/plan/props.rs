//! Things that speak or can be used, each facing into its room.

use crate::colour::{DOOR, GROUND, LAMP};
use crate::outlines::{arc, posed};
use crate::shapes::{Pen, Shapes};
use custodian_model::{Prop, PropKind};
use custodian_runtime::inspect::point;

pub fn draw(shapes: &mut Shapes, prop: &Prop) {
    let (at, facing) = (point(prop.at), prop.facing.to_radians() as f32);
    let pose = |points: &[[f32; 2]]| posed(points, at, facing, 1.0);
    let (fill, pen) = (GROUND.mix(DOOR, 0.22), Pen::pixels(DOOR.faded(0.85), 1.0));
    match prop.kind {
        PropKind::Tannoy => {
            shapes.blob(&pose(&[[0.0, -0.1], [0.4, -0.3], [0.4, 0.3], [0.0, 0.1]]), fill, pen);
            shapes.line(&arc(at, 0.62, facing - 0.45, 0.9), pen);
        }
        PropKind::Vending => {
            shapes.blob(
                &pose(&[[-0.3, -0.45], [0.3, -0.45], [0.3, 0.45], [-0.3, 0.45]]),
                fill,
                pen,
            );
            for can in pose(&[[-0.08, -0.24], [-0.08, 0.0], [-0.08, 0.24]]) {
                shapes.disc(can, 0.05, DOOR);
            }
            shapes.line(&pose(&[[0.16, -0.25], [0.16, 0.25]]), pen);
        }
        PropKind::Switch => {
            let plate = pose(&[[-0.28, -0.28], [0.28, -0.28], [0.28, 0.28], [-0.28, 0.28]]);
            shapes.blob(&plate, fill, Pen::pixels(LAMP.faded(0.85), 1.0));
            let bolt = [[0.06, -0.2], [-0.1, 0.03], [0.1, -0.03], [-0.06, 0.2]];
            shapes.line(&posed(&bolt, at, 0.0, 1.0), Pen::metres(LAMP, 0.05));
        }
        PropKind::Lever => {
            shapes.blob(
                &pose(&[[-0.05, -0.3], [0.15, -0.3], [0.15, 0.3], [-0.05, 0.3]]),
                fill,
                pen,
            );
            let handle = pose(&[[0.1, 0.0], [0.52, 0.22]]);
            shapes.line(&handle, Pen::metres(DOOR, 0.06));
            shapes.disc(handle[1], 0.11, DOOR);
        }
    }
}
