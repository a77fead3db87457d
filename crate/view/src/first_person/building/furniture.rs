//! Furniture, by its look. Its material sets its height: what stops sight in the plan is taller than
//! she is, and what is low comes up to a crouching player's eyes or near them.

use super::super::model::{Builder, Finish, Paint, Ring};
use super::walls::{PLASTER, STEEL, curtain, pane};
use super::{CEILING, LOW, Site, TALL};
use crate::plan::footprint::Footprint;
use custodian_model::Look;
use custodian_space::{Material, Obstacle, polygon};
use glam::{Affine3A, Vec2, Vec3, vec3};
use std::f32::consts::TAU;

const PLAIN: Paint = Finish::Metal.of(0x7d847e);
const WOOD: Paint = Finish::Matt.of(0x6b5843);
const DARK: Paint = Finish::Matt.of(0x23282a);
const LINEN: Paint = Finish::Cloth.of(0xcfd0c4);
const BLANKET: Paint = Finish::Cloth.of(0x6f9690);
const LEAVES: Paint = Finish::Matt.of(0x41603f);
const STOCK: [u32; 5] = [0x8a7a5c, 0xa9aa9c, 0x55686e, 0x7a5a48, 0x94896e];
/// However long a piece is, it has no more parts than this.
const MOST_BAYS: f32 = 40.0;

pub fn build(builder: &mut Builder, site: Site) {
    // The space's obstacles go on to include the lockers, which have no entry here.
    let pieces = site.cutaway.space().plan().obstacles.iter().zip(&site.stage.level.obstacles);
    for (obstacle, written) in pieces.filter(|(it, _)| site.cutaway.holds(it.polygon[0])) {
        builder.lighting = site.lamps.at(polygon::centroid(&obstacle.polygon));
        piece(builder, obstacle, written.look);
    }
}

fn piece(
    builder: &mut Builder,
    Obstacle { polygon: outline, material }: &Obstacle,
    look: Option<Look>,
) {
    let Some(footprint) = Footprint::new(outline, look) else { return };
    let Footprint { origin, axes, size } = footprint;
    let frame = Affine3A::from_cols(
        axes[0].extend(0.0).into(),
        axes[1].extend(0.0).into(),
        Vec3::Z.into(),
        origin.extend(0.0).into(),
    );
    let look =
        look.filter(|look| footprint.fits(outline) || matches!(look, Look::Plant | Look::Pillar));
    match (material, look) {
        (Material::Curtain, _) => {
            polygon::sides(outline).for_each(|(a, b)| curtain(builder, [a, b]))
        }
        (Material::Glass, _) => {
            polygon::sides(outline).for_each(|(a, b)| pane(builder, [a, b], [0.0, TALL]))
        }
        (Material::Solid, None | Some(Look::Pillar)) => {
            builder.prism(outline, [0.0, CEILING], PLASTER)
        }
        (Material::Solid, Some(Look::Plant)) => {
            builder.prism(outline, [0.0, TALL], LEAVES);
            builder.within(frame, |builder| leaves(builder, size, TALL - 0.7));
        }
        (Material::Solid, Some(look)) => {
            builder.prism(outline, [0.0, TALL], if look == Look::Shelf { DARK } else { PLAIN });
            builder.within(frame, |builder| fronts(builder, look, size, TALL));
        }
        (Material::Low, None | Some(Look::Pillar)) => builder.prism(outline, [0.0, LOW], PLAIN),
        (Material::Low, Some(Look::Plant)) => {
            builder.prism(outline, [0.0, 0.6], WOOD);
            builder.within(frame, |builder| leaves(builder, size, 0.6));
        }
        (Material::Low, Some(look)) => builder.within(frame, |builder| low(builder, look, size)),
    }
}

/// In the box round a piece, from here on.
fn low(builder: &mut Builder, look: Look, size: Vec2) {
    let [long, wide] = size.to_array();
    match look {
        Look::Bed => bed(builder, size),
        Look::Slab => {
            builder.block([0.3 * long, 0.2 * wide, 0.0], [0.7 * long, 0.8 * wide, 0.85], PLAIN);
            builder.block([0.0, 0.0, 0.85], [long, wide, 0.95], STEEL);
            builder.ball(
                vec3(long / 2.0, wide / 2.0, 0.95),
                vec3(0.42 * long, 0.3 * wide, 0.16),
                LINEN,
            );
        }
        Look::Desk => {
            builder.block([0.05, 0.05, 0.0], [long - 0.05, wide - 0.05, 0.9], PLAIN);
            builder.block([0.0, 0.0, 0.9], [long, wide, 0.95], WOOD);
            for [from, _] in bays(long, 1.6) {
                builder.block(
                    [from + 0.2, 0.3 * wide, 0.95],
                    [from + 0.5, 0.6 * wide, 0.98],
                    LINEN,
                );
            }
        }
        Look::Table => {
            legs(builder, size, 0.8);
            builder.block([0.0, 0.0, 0.8], [long, wide, 0.86], WOOD);
        }
        Look::Seats => {
            legs(builder, size, 0.42);
            for [from, to] in bays(long, 0.7) {
                builder.block([from + 0.04, 0.0, 0.42], [to - 0.04, wide, 0.48], BLANKET);
                builder.block([from + 0.04, 0.0, 0.5], [to - 0.04, 0.07, LOW], BLANKET);
            }
        }
        _ => {
            builder.block(
                [0.0; 3],
                [long, wide, LOW],
                if look == Look::Shelf { DARK } else { PLAIN },
            );
            fronts(builder, look, size, LOW);
        }
    }
}

/// Its head is at y = 0.
fn bed(builder: &mut Builder, size: Vec2) {
    let [wide, long] = size.to_array();
    builder.block([0.02, 0.03, 0.4], [wide - 0.02, long - 0.03, 0.68], LINEN);
    builder.block([0.0, 0.32 * long, 0.25], [wide, long - 0.02, 0.71], BLANKET);
    builder.ball(vec3(wide / 2.0, 0.15 * long, 0.7), vec3(0.33 * wide, 0.1 * long, 0.09), LINEN);
    for (y, top) in [(0.0, 1.15), (long, LOW)] {
        builder.rod(vec3(0.0, y, top), vec3(wide, y, top), 0.02, STEEL);
        for bar in 0..5 {
            let (x, is_leg) = (wide * bar as f32 / 4.0, bar % 4 == 0);
            builder.rod(vec3(x, y, if is_leg { 0.0 } else { 0.4 }), vec3(x, y, top), 0.016, STEEL);
        }
    }
}

fn legs(builder: &mut Builder, size: Vec2, height: f32) {
    for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
        let at = corner * (size - 0.12) + 0.06;
        builder.rod(at.extend(0.0), at.extend(height), 0.025, STEEL);
    }
}

/// Shelves, doors or dials, on both long sides.
fn fronts(builder: &mut Builder, look: Look, size: Vec2, top: f32) {
    for (face, out) in [(0.0, -1.0), (size.y, 1.0)] {
        let mut relief = |[from, to]: [f32; 2], [low, high]: [f32; 2], depth: f32, paint: Paint| {
            builder.block([from, face, low], [to, face + out * depth, high], paint);
        };
        for (bay, [from, to]) in bays(size.x, 0.9).enumerate() {
            let part = |a: f32, b: f32| [a, b].map(|share| from + (to - from) * share);
            for (row, [low, high]) in
                bays(top, if look == Look::Shelf { 0.45 } else { 1.2 }).enumerate()
            {
                let pick = bay * 3 + row * 2;
                match look {
                    Look::Shelf => {
                        relief([from, to], [high - 0.04, high], 0.05, STEEL);
                        let (start, tall) = ([0.08, 0.4, 0.2][pick % 3], [0.3, 0.2][pick % 2]);
                        relief(
                            part(start, start + 0.45),
                            [low, low + tall],
                            0.035,
                            Finish::Matt.of(STOCK[pick % 5]),
                        );
                    }
                    Look::Equipment => {
                        relief(part(0.1, 0.9), [high - 0.5, high - 0.1], 0.02, DARK);
                        relief(
                            part(0.2, 0.24),
                            [high - 0.22, high - 0.19],
                            0.03,
                            Finish::Glowing.of(0x3f9a68),
                        );
                    }
                    _ => {
                        relief(part(0.04, 0.96), [low + 0.06, high - 0.04], 0.02, STEEL);
                        relief(part(0.8, 0.84), [low + 0.45, low + 0.65], 0.05, DARK);
                    }
                }
            }
        }
    }
}

/// A spray that rises from this height.
fn leaves(builder: &mut Builder, size: Vec2, base: f32) {
    let root = (size / 2.0).extend(base);
    for leaf in 0..13 {
        let reach = [0.55, 0.3, 0.42][leaf % 3];
        let out = (Vec2::from_angle(TAU * leaf as f32 / 13.0) * size * reach).extend(0.0);
        let rise = Vec3::Z * (1.2 - reach * 1.3);
        let spine = [
            Ring(root, 0.01, 0.01),
            Ring(root + out * 0.5 + rise, 0.07, 0.07),
            Ring(root + out + rise * 0.85, 0.0, 0.0),
        ];
        builder.tube(&spine, 3, LEAVES);
    }
}

/// Divides a length into parts of about this size.
fn bays(length: f32, size: f32) -> impl Iterator<Item = [f32; 2]> {
    let count = (length / size).round().clamp(1.0, MOST_BAYS);
    (0..count as u32).map(move |bay| [bay, bay + 1].map(|edge| length * edge as f32 / count))
}
