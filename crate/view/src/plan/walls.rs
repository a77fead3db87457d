//! Walls, windows, curtains and thresholds.

use super::thickness::{Block, caps, outward};
use crate::colour::{CURTAIN, GLASS, GROUND, OUTER_WALL, SHADOW, WALL};
use crate::cutaway::Cutaway;
use crate::shapes::{Pen, Shapes};
use custodian_model::ascending;
use custodian_space::polygon::distance_to_segment;
use custodian_space::{Material, Opening, OpeningKind, Space, WallSegment};
use glam::Vec2;
use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_4;

const INNER: Pen = Pen { colour: WALL, metres: 0.17, pixels: 1.5 };
const OUTER: Pen = Pen { colour: OUTER_WALL, metres: 0.27, pixels: 2.0 };
/// A face of a thick wall is drawn fine, or it would narrow the doorways through it.
const FACE: Pen = Pen { colour: WALL, metres: 0.07, pixels: 1.5 };
/// The length of one fold of a curtain, in metres.
const FOLD: f32 = 0.42;

pub fn shadows(shapes: &mut Shapes, walls: &[WallSegment]) {
    for wall in solid(walls) {
        shapes.soft_line(wall.from, wall.to, Pen::metres(SHADOW.faded(0.5), 2.0));
    }
}

pub fn build(walls: &[WallSegment], blocks: &[Block], cutaway: Cutaway) -> Shapes {
    let space = cutaway.space();
    let mut shapes = Shapes::default();
    for wall in walls {
        match wall.material {
            Material::Curtain => curtain(&mut shapes, wall.from, wall.to),
            Material::Glass => glass(&mut shapes, wall.from, wall.to, 0.12),
            Material::Low => rail(&mut shapes, wall.from, wall.to),
            Material::Solid => {}
        }
    }
    for opening in space.plan().openings.iter().filter(|it| cutaway.holds(it.from)) {
        draw_opening(&mut shapes, opening);
    }
    let is_a_face = |wall: &WallSegment| {
        outward(wall, space).is_some_and(|out| blocks.iter().any(|it| it.is_behind(wall, out)))
    };
    let pieces = solid_pieces(walls, space)
        .into_iter()
        .flat_map(|wall| cut_at(&wall, blocks.iter().flat_map(|block| block.corners)));
    let (faces, thin): (Vec<_>, Vec<_>) = pieces.partition(is_a_face);
    let (mut outer, inner): (Vec<_>, Vec<_>) =
        thin.into_iter().partition(|wall| is_outer(wall, space));
    outer.extend(caps(blocks, space));
    masonry(&mut shapes, &faces, FACE);
    masonry(&mut shapes, &inner, INNER);
    masonry(&mut shapes, &outer, OUTER);
    shapes
}

/// Each has the same room along all of each side.
pub fn solid_pieces(walls: &[WallSegment], space: &Space) -> Vec<WallSegment> {
    solid(walls).flat_map(|wall| cut_at_room_corners(wall, space)).collect()
}

fn solid(walls: &[WallSegment]) -> impl Iterator<Item = &WallSegment> {
    walls.iter().filter(|wall| wall.material == Material::Solid)
}

/// One straight wall can run from between two rooms to the outside.
fn cut_at_room_corners(wall: &WallSegment, space: &Space) -> Vec<WallSegment> {
    cut_at(wall, space.plan().rooms.iter().flatten().copied())
}

/// At those of the points that lie on it.
fn cut_at(wall: &WallSegment, points: impl Iterator<Item = Vec2>) -> Vec<WallSegment> {
    let corners = points.filter(|at| distance_to_segment(*at, wall.from, wall.to) < 0.01);
    let mut cuts: Vec<Vec2> = [wall.from, wall.to].into_iter().chain(corners).collect();
    cuts.sort_by_cached_key(|it| ascending(it.distance(wall.from)));
    cuts.dedup_by(|a, b| a.distance(*b) < 0.02);
    cuts.windows(2).map(|ends| WallSegment { from: ends[0], to: ends[1], ..*wall }).collect()
}

fn is_outer(wall: &WallSegment, space: &Space) -> bool {
    let (middle, side) = (wall.from.midpoint(wall.to), (wall.to - wall.from).perp());
    [0.05, -0.05]
        .iter()
        .any(|step| space.room_at(middle + side.normalize_or_zero() * *step).is_none())
}

/// Where just two walls meet, an elbow fills the notch that their square ends leave.
fn masonry(shapes: &mut Shapes, walls: &[WallSegment], pen: Pen) {
    let mut corners: BTreeMap<[i32; 2], Vec<(Vec2, Vec2)>> = BTreeMap::new();
    for wall in walls {
        shapes.line(&[wall.from, wall.to], pen);
        for (end, other) in [(wall.from, wall.to), (wall.to, wall.from)] {
            let key = (end * 100.0).round().as_ivec2().to_array();
            corners.entry(key).or_default().push((end, end.move_towards(other, pen.metres * 0.6)));
        }
    }
    for arms in corners.values() {
        if let [(corner, one), (_, other)] = arms[..]
            && (one - corner).perp_dot(other - corner).abs() > 1e-4
        {
            shapes.line(&[one, corner, other], pen);
        }
    }
}

fn draw_opening(shapes: &mut Shapes, &Opening { from, to, kind }: &Opening) {
    match kind {
        OpeningKind::Window => glass(shapes, from, to, 0.2),
        OpeningKind::Archway => shapes.dashes(&[from, to], 0.2, Pen::pixels(WALL.faded(0.3), 1.0)),
        OpeningKind::Door => {}
    }
}

fn glass(shapes: &mut Shapes, from: Vec2, to: Vec2, thickness: f32) {
    let side = (to - from).perp().normalize_or_zero() * thickness / 2.0;
    let pane = [from + side, to + side, to - side, from - side];
    shapes.blob(&pane, GROUND.mix(GLASS, 0.2), Pen::pixels(GLASS.faded(0.7), 0.8));
}

fn rail(shapes: &mut Shapes, from: Vec2, to: Vec2) {
    shapes.line(&[from, to], Pen::metres(WALL.faded(0.3), 0.16));
    shapes.dashes(&[from, to], 0.25, Pen::metres(WALL, 0.06));
}

fn curtain(shapes: &mut Shapes, from: Vec2, to: Vec2) {
    let steps = 8 * (from.distance(to) / FOLD).round().clamp(1.0, 500.0) as u32;
    let side = (to - from).perp().normalize_or_zero() * 0.07;
    let point = |step: u32| {
        from.lerp(to, step as f32 / steps as f32) + side * libm::sinf(step as f32 * FRAC_PI_4)
    };
    shapes.line(&(0..=steps).map(point).collect::<Vec<_>>(), Pen::metres(CURTAIN.faded(0.9), 0.04));
}
