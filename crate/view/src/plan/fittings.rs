//! Lockers and stations, which never change. Items and exits do, and are in `things.rs`.

use crate::colour::{DARK_FLOOR, FURNITURE, LOCKER};
use crate::outlines::{arc, posed};
use crate::shapes::{Pen, Shapes};
use custodian_model::{Locker, Station};
use custodian_runtime::inspect::{locker_outline, point};
use std::f32::consts::TAU;

/// A box with slats, and a heavy edge for its door.
pub fn locker(shapes: &mut Shapes, locker: &Locker) {
    let corners = locker_outline(locker);
    let [left, right, back_right, back_left] = corners;
    shapes.blob(&corners, DARK_FLOOR.mix(LOCKER, 0.22), Pen::pixels(LOCKER, 1.0));
    for depth in [0.38, 0.66] {
        let (from, to) = (left.lerp(back_left, depth), right.lerp(back_right, depth));
        shapes.line(&[from.lerp(to, 0.25), from.lerp(to, 0.75)], Pen::pixels(LOCKER, 0.8));
    }
    shapes.line(&[left, right], Pen { colour: LOCKER, metres: 0.1, pixels: 2.0 });
}

/// A mark on the floor, open on the side that she faces.
pub fn station(shapes: &mut Shapes, station: &Station) {
    let (at, facing) = (point(station.at), station.facing.to_radians() as f32);
    let pen = Pen::pixels(FURNITURE.faded(0.4), 1.0);
    shapes.line(&arc(at, 0.32, facing + 0.9, TAU - 1.8), pen);
    shapes.line(&posed(&[[0.0, 0.0], [0.45, 0.0]], at, facing, 1.0), pen);
}
