//! What stands round a gap in a wall: lintels, frames, sills and windows. The doors are in `doors.rs`.

use super::super::model::{Builder, Finish, Paint};
use super::walls::{HALF_THICKNESS, Slab, pane};
use super::{CEILING, Site};
use crate::colour::Colour;
use custodian_space::{Opening, OpeningKind, Space, THICKEST_WALL};
use glam::Vec2;

/// The height of a doorway or the top of a window, in metres. She must stoop to pass under it.
pub const DOOR_HEAD: f32 = 2.25;
const ARCH_HEAD: f32 = 2.6;
/// Lower than the eyes of one who crouches, since a window hides nobody.
const SILL: f32 = 0.7;
/// How far light falls through a gap.
const SPILL: f32 = 3.0;
const LAMPLIGHT: Colour = Colour::hex(0xb8bea6);
const FRAME: Paint = Finish::Matt.of(0x3d4a48);

pub fn build(builder: &mut Builder, site: Site) {
    let space = site.cutaway.space();
    for (opening, &Opening { from, to, kind }) in space.plan().openings.iter().enumerate() {
        if !site.cutaway.holds(from) || from == to {
            continue;
        }
        let head = if kind == OpeningKind::Archway { ARCH_HEAD } else { DOOR_HEAD };
        for line in lines_through_the_wall([from, to], space) {
            Slab::new(line, head, CEILING).build(builder, site);
            if kind == OpeningKind::Window {
                Slab::new(line, 0.0, SILL).build(builder, site);
            }
        }
        builder.lighting = site.lamps.round(from.midpoint(to));
        match kind {
            OpeningKind::Window => pane(builder, [from, to], [SILL, head]),
            OpeningKind::Door => frame(builder, [from, to]),
            OpeningKind::Archway => spill(builder, opening, 1.0, site),
        }
    }
}

/// The opening's own line, and in a thick wall as many beside it as it takes to fill that.
fn lines_through_the_wall([from, to]: [Vec2; 2], space: &Space) -> Vec<[Vec2; 2]> {
    let out = (to - from).perp().normalize();
    let mut lines = vec![[from, to]];
    for out in [out, -out] {
        let depth = jamb(from, out, space).min(jamb(to, out, space));
        let layers = (depth / (2.0 * HALF_THICKNESS)).ceil();
        let offsets = (1..=layers as u32).map(|layer| out * depth * layer as f32 / layers);
        lines.extend(offsets.map(|offset| [from + offset, to + offset]));
    }
    lines
}

/// How far the side of a way through a thick wall runs from the end of an opening, or else 0.
fn jamb(end: Vec2, out: Vec2, space: &Space) -> f32 {
    let both_ways =
        space.wall_segments().iter().flat_map(|it| [(it.from, it.to), (it.to, it.from)]);
    let from_here = both_ways.filter(|(start, _)| start.distance(end) < 0.03);
    let depths = from_here.filter(|(_, far)| (*far - end).perp_dot(out).abs() < 0.03);
    let depths = depths.map(|(_, far)| (far - end).dot(out));
    depths.filter(|depth| *depth <= THICKEST_WALL).fold(0.0, f32::max)
}

fn frame(builder: &mut Builder, [from, to]: [Vec2; 2]) {
    let (width, out) = (from.distance(to), HALF_THICKNESS + 0.02);
    builder.facing(from, (to - from).to_angle(), |builder| {
        for x in [0.0, width] {
            builder.block([x - 0.07, -out, 0.0], [x + 0.07, out, DOOR_HEAD - 0.02], FRAME);
        }
        builder.block(
            [-0.07, -out, DOOR_HEAD - 0.02],
            [width + 0.07, out, DOOR_HEAD + 0.08],
            FRAME,
        );
    });
}

/// Light from the brighter side of a gap, across the floor of the darker. `open` is from 0 to 1.
pub fn spill(builder: &mut Builder, opening: usize, open: f32, site: Site) {
    let Opening { from, to, kind } = site.cutaway.space().plan().openings[opening];
    let (middle, left) = (from.midpoint(to), (to - from).perp().normalize());
    let power = |way: Vec2| site.lamps.at(middle + way * 0.7).level.powi(2);
    let excess = power(left) - power(-left);
    let out = -left * excess.signum();
    let end = site.cutaway.space().beam_reach(middle + out * 0.1, middle + out * SPILL, &[]);
    let flare = (to - from).normalize() * 0.15 * end.distance(middle);
    let corners = [from, to, to + (end - middle) + flare, from + (end - middle) - flare];
    let paint = Finish::Film.coloured(LAMPLIGHT.faded(0.45 * excess.abs() * open));
    // A film hides any under it that is drawn later. So they rise in the order in which they are drawn:
    // shadows, doors, and then archways.
    let height =
        if kind == OpeningKind::Door { 0.006 } else { 0.016 } + 0.0001 * (opening % 100) as f32;
    builder
        .shaded_face(&corners.map(|it| it.extend(height)), paint, |corner| f32::from(corner < 2));
}
