//! Lockers, props, ladders and vents; and the items and exits, which change as the player gets on.

use super::super::model::{Builder, Finish, Model, Paint, Ring};
use super::super::place::leads_up;
use super::walls::STEEL;
use super::{CEILING, Site};
use crate::colour::{Colour, GOAL};
use custodian_model::{Locker, PropKind};
use custodian_runtime::inspect::point;
use custodian_space::ConnectorKind;
use glam::{Vec3, vec2, vec3};

const LOCKER: Paint = Finish::Metal.of(0x51707e);
const INSIDE: Paint = Finish::Matt.of(0x1c2326);
const CASE: Paint = Finish::Metal.of(0x8a7a5a);
const HOLE: Paint = Finish::Glowing.of(0x010202);
/// The slats of a locker lie between these heights, round the eyes of one who stands in it.
const LOUVRE: [f32; 2] = [1.28, 1.92];
const SLATS: u8 = 11;
/// Half the width of a hatch or a grille, in metres.
const HATCH: f32 = 0.5;

pub fn build(builder: &mut Builder, site: Site) {
    let level = &site.stage.level;
    let lockers = level.lockers.iter().map(|it| (it.at, it.facing, None));
    let props = level.props.iter().map(|it| (it.at, it.facing, Some(it.kind)));
    for (at, facing, kind) in lockers.chain(props).filter(|it| site.cutaway.holds(point(it.0))) {
        let facing = facing.to_radians() as f32;
        builder.lighting = site.lamps.at(point(at) + glam::Vec2::from_angle(facing) * 0.2);
        builder.facing(point(at), facing, |builder| match kind {
            Some(kind) => prop(builder, kind),
            None => locker(builder),
        });
    }
    for shaft in site.cutaway.sheet().connectors().iter().filter(|it| !it.is_a_flight) {
        for side in (0..2).filter(|side| site.cutaway.holds(shaft.mouths[*side])) {
            builder.lighting = site.lamps.at(shaft.mouths[side]);
            builder.facing(
                shaft.mouths[side],
                shaft.inward(side).to_angle(),
                |builder| match shaft.kind {
                    ConnectorKind::Vent => vent(builder),
                    _ => ladder(builder, leads_up(shaft, side, site.cutaway.space())),
                },
            );
        }
    }
}

/// It is hollow and its slats are real, so the view from inside needs nothing more.
fn locker(builder: &mut Builder) {
    let (half, top) = (Locker::SIZE / 2.0, 2.1);
    for (half, paint) in [(half, LOCKER), (half - 0.01, INSIDE)] {
        let corners = [vec2(half, -half), vec2(-half, -half), vec2(-half, half), vec2(half, half)];
        for side in corners.windows(2) {
            builder.upright([side[0], side[1]], [0.0, top], paint);
        }
        builder.face(&corners.map(|corner| corner.extend(top + half - 0.4)), paint);
        let door = [corners[0], corners[3]];
        builder.upright(door, [0.0, LOUVRE[0]], paint);
        builder.upright(door, [LOUVRE[1], top], paint);
        for edge in door {
            builder.upright([edge, edge * vec2(1.0, 0.9)], LOUVRE, paint);
        }
        for slat in 1..SLATS {
            let height = LOUVRE[0] + (LOUVRE[1] - LOUVRE[0]) * f32::from(slat) / f32::from(SLATS);
            builder.upright(door, [height - 0.009, height + 0.009], paint);
        }
    }
    builder.block([half, 0.26, 0.95], [half + 0.03, 0.29, 1.12], STEEL);
}

fn prop(builder: &mut Builder, kind: PropKind) {
    let conduit = |builder: &mut Builder, from: f32| {
        builder.rod(vec3(0.0, 0.0, from), vec3(0.0, 0.0, CEILING), 0.015, STEEL);
    };
    match kind {
        PropKind::Tannoy => {
            conduit(builder, 2.6);
            let horn = [(0.0, 0.0), (0.02, 0.05), (0.2, 0.07), (0.34, 0.17)];
            builder.tube(
                &horn.map(|(x, wide)| Ring::round(vec3(x, 0.0, 2.62 - 0.3 * x), wide)),
                8,
                CASE,
            );
        }
        PropKind::Vending => {
            builder.block([-0.3, -0.45, 0.0], [0.3, 0.45, 1.85], Finish::Metal.of(0x6e3a34));
            let front = [vec2(0.305, -0.37), vec2(0.305, 0.15)];
            for shelf in [0.7, 0.97, 1.24, 1.51] {
                builder.upright(front, [shelf, shelf + 0.22], Finish::Glowing.of(0x53695f));
            }
        }
        PropKind::Switch | PropKind::Lever => {
            conduit(builder, 1.45);
            builder.block([-0.03, -0.12, 1.15], [0.14, 0.12, 1.48], CASE);
            let reach = if kind == PropKind::Lever { 0.4 } else { 0.2 };
            builder.rod(vec3(0.1, 0.0, 1.25), vec3(reach, 0.0, 1.1 + reach * 0.8), 0.016, STEEL);
            builder.ball(vec3(0.14, 0.07, 1.43), Vec3::splat(0.015), Finish::Glowing.of(0xffd98a));
        }
    }
}

fn hatch(builder: &mut Builder, height: f32) {
    let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
    builder.face(&corners.map(|[x, y]| vec3(x * HATCH, y * HATCH, height)), HOLE);
}

fn ladder(builder: &mut Builder, leads_up: bool) {
    hatch(builder, if leads_up { CEILING - 0.01 } else { 0.01 });
    let (x, top) = (HATCH - 0.08, if leads_up { CEILING } else { 1.1 });
    for y in [-0.25, 0.25] {
        builder.rod(vec3(x, y, 0.0), vec3(x, y, top), 0.025, CASE);
    }
    for height in (1..).map(|rung| 0.3 * rung as f32).take_while(|height| *height < top) {
        builder.rod(vec3(x, -0.25, height), vec3(x, 0.25, height), 0.018, CASE);
    }
}

fn vent(builder: &mut Builder) {
    hatch(builder, 0.01);
    grille(builder);
}

/// The bars over the mouth of a vent.
pub fn grille(builder: &mut Builder) {
    for bar in 0..8 {
        let x = HATCH * (bar as f32 / 3.5 - 1.0);
        builder.block([x - 0.02, -HATCH, 0.01], [x + 0.02, HATCH, 0.035], STEEL);
    }
    for y in [-HATCH, HATCH] {
        builder.block([-HATCH, y - 0.03, 0.0], [HATCH, y + 0.03, 0.04], STEEL);
    }
}

/// The items that are left, and the exits. They glow, as a game's would.
pub fn things(site: Site, stolen: &[bool]) -> Model {
    let (mut builder, level) = (site.builder(), &site.stage.level);
    let items = level.items.iter().zip(stolen).filter(|(_, stolen)| !**stolen);
    for at in items.map(|(item, _)| point(item.at)).filter(|at| site.cutaway.holds(*at)) {
        builder.ball(at.extend(1.15), vec3(0.05, 0.05, 0.08), Finish::Glowing.coloured(GOAL));
        builder.halo(at.extend(1.15), 0.35, GOAL.faded(0.6));
    }
    let colour = Colour::hex(if stolen.contains(&false) { 0x245c3c } else { 0x5cf09a });
    for at in level.exits.iter().map(|it| point(it.at)).filter(|at| site.cutaway.holds(*at)) {
        builder.facing(at, 0.0, |builder| {
            builder.block(
                [-0.16, -0.16, 2.55],
                [0.16, 0.16, 2.75],
                Finish::Glowing.coloured(colour),
            );
            builder.rod(vec3(0.0, 0.0, 2.75), vec3(0.0, 0.0, CEILING), 0.015, HOLE);
            builder.pool(vec3(0.0, 0.0, 0.012), 1.2, colour.faded(0.35));
            builder.halo(vec3(0.0, 0.0, 2.6), 0.8, colour.faded(0.5));
        });
    }
    builder.finish()
}
