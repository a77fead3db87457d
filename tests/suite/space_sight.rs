//! Sight lines, discs, view polygons and throws.

use std::f32::consts::TAU;

use custodian_space::{Cone, Material, Obstacle, OpeningKind, Plan, Space, Wall, polygon};
use glam::{Vec2, vec2};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::space::{CLOSED, LOCKED, OPEN, bake, two_rooms};
use crate::space_plans::{Building, Dice, RADIUS, direction, distance, place, rectangle};

const WEST: Vec2 = vec2(2.0, 3.0);
const EAST: Vec2 = vec2(14.0, 3.0);

fn all_round(at: Vec2) -> Cone {
    Cone { at, facing: 0.0, fov: TAU, range: f32::INFINITY }
}

fn hall_with(walls: &[[Vec2; 2]], material: Material) -> Plan {
    Plan {
        rooms: vec![rectangle(Vec2::splat(-20.0), Vec2::splat(20.0))],
        walls: walls.iter().map(|wall| Wall { points: wall.to_vec(), material }).collect(),
        ..Plan::default()
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn sight_passes_windows_archways_and_open_doors_but_not_walls_or_shut_doors() {
    for (kind, access, clear) in [
        (OpeningKind::Door, OPEN, true),
        (OpeningKind::Door, CLOSED, false),
        (OpeningKind::Door, LOCKED, false),
        (OpeningKind::Archway, LOCKED, true),
        (OpeningKind::Window, LOCKED, true),
    ] {
        let space = bake(&two_rooms(kind));
        assert_eq!(space.sight_line(WEST, EAST, access.doors, false), clear);
        assert_eq!(space.sees_disc(all_round(WEST), EAST, RADIUS, access.doors), clear);
        assert!(!space.sight_line(WEST, vec2(9.0, 1.0), access.doors, false));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn each_material_stops_what_it_should_as_a_wall_and_as_furniture() {
    let (from, to) = (vec2(-3.0, 0.0), vec2(3.0, 0.0));
    // Whether it passes sight, sight of one who crouches, a throw and a body.
    for (material, passes) in [
        (Material::Solid, [false, false, false, false]),
        (Material::Low, [true, false, true, false]),
        (Material::Glass, [true, true, false, false]),
        (Material::Curtain, [false, false, true, true]),
    ] {
        let obstacles = vec![Obstacle { polygon: rectangle(-Vec2::ONE, Vec2::ONE), material }];
        let furnished = Plan { obstacles, ..hall_with(&[], material) };
        for space in [hall_with(&[[-Vec2::Y, Vec2::Y]], material), furnished].iter().map(bake) {
            let found = [
                space.sight_line(from, to, &[], false),
                space.sight_line(from, to, &[], true),
                space.throw_reach(from, to, &[]) == to,
                space.walkable_line(from, to, OPEN),
            ];
            assert_eq!(found, passes, "{material:?}");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_thrown_thing_lands_just_short_of_a_window_or_shut_door() {
    for kind in [OpeningKind::Door, OpeningKind::Window] {
        let landed = bake(&two_rooms(kind)).throw_reach(WEST, EAST, CLOSED.doors);
        assert!(landed.abs_diff_eq(vec2(7.9, 3.0), 1e-4), "{landed}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn no_sight_passes_the_point_where_walls_meet() {
    let [north, south, west, east] = [-Vec2::Y, Vec2::Y, -Vec2::X, Vec2::X].map(|it| it * 9.0);
    let spokes = |ends: &[Vec2]| ends.iter().map(|&end| [end, Vec2::ZERO]).collect::<Vec<_>>();
    let junctions = [
        spokes(&[east, south]),
        vec![[west, east], [Vec2::ZERO, south]],
        vec![[west, east], [vec2(0.0, 0.003), south]],
        vec![[west, east], [north, south]],
        spokes(&[north, south, west, east]),
    ];
    let mut dice = Dice(3);
    for (walls, round) in junctions.iter().flat_map(|it| (0..12).map(move |round| (it, round))) {
        let angle = if round == 0 { 0.0 } else { dice.between(0.0, TAU) };
        let joint = dice.direction() * [0.0, 7.0, 900.0][round % 3];
        let mut plan = hall_with(walls, dice.pick(&[Material::Solid, Material::Curtain]));
        place(&mut plan, angle, joint);
        let space = bake(&plan);
        for _ in 0..50 {
            let bearing = dice.between(0.1, 1.47);
            let ray = direction(angle + bearing) * 3.0;
            let ray = if round == 0 { ray.ceil() } else { ray };
            assert!(!space.sight_line(joint + ray, joint - ray, &[], false));
            assert!(!space.sight_line(joint - ray, joint + ray, &[], false));
            assert!(!space.sees_disc(all_round(joint + ray), joint - ray, RADIUS, &[]));
        }
        // Past the foot of the stem, where a wall that falls short leaves a crack.
        let [a, b] = [-3.0, 3.0].map(|x| joint + direction(angle).rotate(vec2(x, 0.0015)));
        assert!(!space.sight_line(a, b, &[], false));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn no_sight_passes_between_a_shut_door_and_its_frame() {
    let mut dice = Dice(4);
    for round in 0..30 {
        let (angle, mut plan) = (round as f32 * 0.37, two_rooms(OpeningKind::Door));
        let offset = [0.0, 0.019, -0.01][round % 3];
        (plan.openings[0].from.x, plan.openings[0].to.x) = (8.0 + offset, 8.0 + offset);
        place(&mut plan, angle, Vec2::ZERO);
        let space = bake(&plan);
        for _ in 0..100 {
            let jamb = vec2(8.0 + offset / 2.0, dice.pick(&[2.5, 3.5]));
            let ray = direction(dice.between(-1.5, 1.5)) * 2.0;
            let [a, b] = [jamb - ray, jamb + ray].map(|it| direction(angle).rotate(it));
            assert!(!space.sight_line(a, b, CLOSED.doors, false), "round {round}: {ray}");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_sliver_of_a_disc_between_two_screens_is_seen() {
    for (gap, seen) in [(0.002, true), (-0.002, false)] {
        let near = [vec2(3.0, -2.0), vec2(3.0, 0.06)];
        let far = [vec2(6.0, 0.12 + 2.0 * gap), vec2(6.0, 2.0)];
        let space = bake(&hall_with(&[near, far], Material::Solid));
        assert_eq!(space.sees_disc(all_round(Vec2::ZERO), vec2(10.0, 0.0), RADIUS, &[]), seen);
    }
}

fn sees_point(space: &Space, cone: Cone, point: Vec2, building: &Building) -> bool {
    let offset = point - cone.at;
    offset.length() <= cone.range
        && custodian_mind::angle::off(Vec2::ZERO, cone.facing, offset) <= cone.fov / 2.0
        && space.sight_line(cone.at, point, &building.doors, false)
}

fn random_cone(space: &Space, dice: &mut Dice) -> Cone {
    let (fov, range) = (dice.pick(&[0.3, 2.0, 4.0, TAU]), dice.pick(&[3.0, 8.0, f32::INFINITY]));
    Cone { at: dice.point_on(space), facing: dice.between(-7.0, 7.0), fov, range }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_disc_is_seen_when_dense_sampling_sees_some_of_it() {
    let mut partly_hidden = 0;
    for seed in 0..6 {
        let (building, mut dice) = (Building::random(seed, 2, 2), Dice(seed));
        let space = &building.space;
        for _ in 0..400 {
            let cone = random_cone(space, &mut dice);
            let centre = cone.at + dice.direction() * dice.between(0.7, 8.0);
            // A line to any point of the disc passes through its rim first.
            let rim_shows = |radius: f32, samples: u32| {
                let rim = (0..samples).map(|it| direction(TAU * it as f32 / samples as f32));
                rim.into_iter().any(|it| sees_point(space, cone, centre + it * radius, &building))
            };
            if space.sees_disc(cone, centre, 0.6, &building.doors) {
                assert!(
                    rim_shows(0.6, 90) || rim_shows(0.6, 20_000),
                    "seed {seed}: {cone:?} {centre}"
                );
                partly_hidden += u32::from(!sees_point(space, cone, centre, &building));
            } else {
                assert!(!rim_shows(0.6, 360), "seed {seed}: {cone:?} {centre}");
            }
        }
    }
    assert!(partly_hidden > 100, "only {partly_hidden} hard cases");
}

#[wasm_bindgen_test(unsupported = test)]
fn the_view_polygon_holds_just_what_can_be_seen() {
    for seed in 0..6 {
        let (building, mut dice) = (Building::random(seed, 3, 2), Dice(seed));
        let space = &building.space;
        for _ in 0..20 {
            let cone = random_cone(space, &mut dice);
            let fan =
                [vec![cone.at], space.view_polygon(cone, &building.doors), vec![cone.at]].concat();
            for point in (0..200).map(|_| cone.at + dice.direction() * dice.between(0.1, 9.0)) {
                let on_rim = || fan.windows(2).any(|it| distance(point, [it[0], it[1]]) < 0.004);
                let agrees =
                    polygon::contains(&fan, point) == sees_point(space, cone, point, &building);
                assert!(agrees || on_rim(), "seed {seed}: {cone:?} {point}");
            }
        }
    }
}
