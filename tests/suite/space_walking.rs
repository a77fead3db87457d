//! Routes, and bodies that move against walls.

use custodian_space::{
    Access, DoorState, Material, Obstacle, Opening, OpeningKind, Route, Space, Wall,
};
use glam::{Vec2, vec2};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::space::{CLOSED, LOCKED, OPEN, bake, two_rooms};
use crate::space_plans::{Building, Dice, RADIUS, clearance, direction, place, rectangle};

const WEST: Vec2 = vec2(2.0, 3.0);
const EAST: Vec2 = vec2(14.0, 3.0);

fn route(space: &Space, from: Vec2, to: Vec2, access: Access) -> Route {
    space.route(from, to, access).expect("both ends are near the mesh")
}

fn push(space: &Space, from: Vec2, step: Vec2, access: Access) -> Vec2 {
    (0..60).fold(from, |at, _| space.slide(at, step, access))
}

#[wasm_bindgen_test(unsupported = test)]
fn a_route_passes_a_closed_door_and_says_where() {
    let found = route(&bake(&two_rooms(OpeningKind::Door)), WEST, EAST, CLOSED);
    assert_eq!((found.points, found.length, found.complete), (vec![WEST, EAST], 12.0, true));
    let crossings: Vec<_> =
        found.crossings.iter().map(|it| (it.opening, it.at, it.along)).collect();
    assert_eq!(crossings, [(0, vec2(8.0, 3.0), 6.0)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_route_stops_a_radius_short_of_a_locked_door_or_an_unloaded_room() {
    let space = bake(&two_rooms(OpeningKind::Door));
    for access in [LOCKED, Access { loaded: &[true, false], ..OPEN }] {
        let found = route(&space, WEST, EAST, access);
        assert!(!found.complete && found.crossings.is_empty());
        assert!(found.points[1].abs_diff_eq(vec2(8.0 - RADIUS, 3.0), 0.01), "{found:?}");
        assert!(!space.walkable_line(WEST, EAST, access));
        assert_eq!(space.distances(WEST, access).to(&space, EAST), None);
        let leaning = push(&space, WEST, Vec2::X * 0.5, access);
        assert!((leaning.x - (8.0 - RADIUS - 0.004)).abs() < 0.002, "{leaning}");
        assert!(route(&space, WEST, leaning, access).complete);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_body_can_leave_an_unloaded_room() {
    let space = bake(&two_rooms(OpeningKind::Archway));
    let access = Access { loaded: &[false, true], ..OPEN };
    assert!(route(&space, WEST, EAST, access).complete);
    assert!(push(&space, WEST, Vec2::X * 0.2, access).x > 13.9);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_body_with_a_door_locked_on_it_gets_out_on_its_own_side_only() {
    let space = bake(&two_rooms(OpeningKind::Door));
    for gap in [0.002, 0.05, 0.3] {
        let at = vec2(8.0 - gap, 3.0);
        assert!(route(&space, at, WEST, LOCKED).complete);
        assert!(!route(&space, at, EAST, LOCKED).complete);
        assert!(push(&space, at, Vec2::X * 0.5, LOCKED).x < 8.0);
        assert!(push(&space, at, Vec2::X * -0.1, LOCKED).x < 3.0);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_window_passes_no_body_and_an_outer_archway_lets_none_off_the_floor() {
    let mut plan = two_rooms(OpeningKind::Window);
    plan.openings.push(Opening {
        from: vec2(0.0, 2.0),
        to: vec2(0.0, 4.0),
        kind: OpeningKind::Archway,
    });
    let space = bake(&plan);
    assert!(!route(&space, WEST, EAST, OPEN).complete);
    assert!(push(&space, WEST, Vec2::X * 0.5, OPEN).x < 7.61);
    assert!(push(&space, WEST, Vec2::X * -0.5, OPEN).x > 0.39);
    assert_eq!(space.opening_rooms(1), [None, Some(0)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_door_in_a_free_standing_wall_is_the_only_way_past_it() {
    let mut plan = two_rooms(OpeningKind::Archway);
    plan.walls
        .push(Wall { points: vec![vec2(4.0, 0.0), vec2(4.0, 6.0)], material: Material::Glass });
    plan.openings.push(Opening {
        from: vec2(4.0, 4.0),
        to: vec2(4.0, 5.0),
        kind: OpeningKind::Door,
    });
    let space = bake(&plan);
    let crossings = route(&space, WEST, EAST, CLOSED).crossings;
    assert_eq!(crossings.iter().map(|it| it.opening).collect::<Vec<_>>(), [1, 0]);
    assert!(!route(&space, WEST, EAST, LOCKED).complete);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_one_metre_door_passes_a_body_at_any_angle_and_between_rooms_that_barely_meet() {
    for step in 0..40 {
        let (angle, mut plan) = (step as f32 * 0.16, two_rooms(OpeningKind::Door));
        plan.rooms[1].iter_mut().for_each(|corner| corner.x += 0.015 * (step % 2) as f32);
        place(&mut plan, angle, Vec2::ZERO);
        let [from, to] = [vec2(7.0, 1.0), vec2(9.0, 5.0)].map(|it| direction(angle).rotate(it));
        let space = bake(&plan);
        let found = route(&space, from, to, CLOSED);
        assert!(found.complete && found.crossings.len() == 1, "{angle}: {found:?}");
        follow(&space, &found, CLOSED.doors, 0.1);
    }
}

/// Walks the route as a machine does, opening only the doors that it lists.
fn follow(space: &Space, route: &Route, doors: &[DoorState], pace: f32) {
    let mut doors = doors.to_vec();
    for crossing in &route.crossings {
        doors[crossing.opening] = DoorState::Open;
    }
    let mut at = route.points[0];
    for &point in &route.points[1..] {
        for _ in 0..=(at.distance(point) / pace).ceil() as u32 {
            let step = (point - at).clamp_length_max(pace);
            at = space.slide(at, step, Access::through(&doors));
        }
        assert!(at.distance(point) < 0.005, "stuck at {at} on the way to {point}: {route:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_body_that_follows_a_route_always_arrives() {
    for seed in 0..12 {
        let (building, mut dice) = (Building::random(seed, 4, 3), Dice(seed));
        let (space, access) = (&building.space, building.access());
        let mut from = dice.point_on(space);
        for _ in 0..30 {
            let found = route(space, from, dice.point_on(space), access);
            follow(space, &found, &building.doors, dice.pick(&[0.05, 0.17, 0.5]));
            for leg in found.points.windows(2) {
                assert!(space.walkable_line(leg[0], leg[1], access), "seed {seed}: {leg:?}");
            }
            // Routes that start on a corner of the mesh are the hardest.
            from = dice.pick(&found.points);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_line_is_walkable_only_if_a_body_fits_along_it() {
    for seed in 0..4 {
        let (building, mut dice) = (Building::random(seed, 2, 2), Dice(seed));
        let blockers = building.blockers(&[DoorState::Locked]);
        let is_free = |&point: &Vec2| clearance([point; 2], &blockers) > RADIUS + 0.05;
        for _ in 0..400 {
            let line = [dice.point_on(&building.space), dice.point_on(&building.space)];
            let gap = clearance(line, &blockers);
            if line.iter().all(is_free) && !(RADIUS..RADIUS + 0.05).contains(&gap) {
                let walkable = building.space.walkable_line(line[0], line[1], building.access());
                assert_eq!(walkable, gap > RADIUS, "seed {seed}: {line:?}");
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_blundering_body_never_enters_a_wall_or_goes_where_routes_cannot() {
    for seed in 0..8 {
        let (building, mut dice) = (Building::random(seed, 3, 2), Dice(seed));
        let (space, access) = (&building.space, building.access());
        let blockers = building.blockers(&[DoorState::Closed, DoorState::Locked]);
        let start = dice.point_on(space);
        let (reach, mut at) = (space.distances(start, access), start);
        for _ in 0..150 {
            let step = dice.direction() * dice.between(0.02, 0.5);
            for _ in 0..12 {
                let next = space.slide(at, step, access);
                let least = clearance([at; 2], &blockers).min(RADIUS) - 0.001;
                assert!(clearance([next; 2], &blockers) >= least, "seed {seed}: {at} by {step}");
                assert!(clearance([at, next], &blockers) > 0.0, "seed {seed}: {at} by {step}");
                assert!(space.nearest(next, 0.06).is_some(), "seed {seed}: {at} by {step}");
                assert!(reach.to(space, next).is_some(), "seed {seed}: {at} by {step}");
                at = next;
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_body_that_starts_in_a_wall_never_crosses_it() {
    for seed in 0..4 {
        let (building, mut dice) = (Building::random(seed, 2, 2), Dice(seed));
        let blockers = building.blockers(&[DoorState::Closed, DoorState::Locked]);
        for _ in 0..1000 {
            let [a, b] = dice.pick(&blockers);
            let aside = (b - a).perp().normalize() * dice.pick(&[-0.2, -0.002, 0.002, 0.03]);
            let at = a.lerp(b, dice.between(0.0, 1.0)) + aside;
            let step = dice.direction() * 0.06;
            let next = building.space.slide(at, step, building.access());
            assert!(clearance([at, next], &blockers) > 0.0, "seed {seed}: {at} by {step}");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_body_slides_along_a_wall_and_round_a_door_frame_without_catching() {
    let space = bake(&two_rooms(OpeningKind::Door));
    let along = push(&space, vec2(1.0, 0.4), vec2(0.1, -0.1), OPEN);
    assert!(along.abs_diff_eq(vec2(7.0, 0.4), 0.002), "{along}");
    assert!(push(&space, vec2(6.0, 2.6), Vec2::X * 0.1, OPEN).x > 10.0);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_body_cannot_squeeze_through_a_gap_that_routes_refuse() {
    let mut plan = two_rooms(OpeningKind::Window);
    let polygon = vec![vec2(4.0, 0.81), vec2(5.0, 6.0), vec2(3.0, 6.0)];
    plan.obstacles.push(Obstacle { polygon, material: Material::Solid });
    let space = bake(&plan);
    assert!(!route(&space, vec2(1.0, 1.0), vec2(7.0, 1.0), OPEN).complete);
    for pace in [0.03, 0.2, 0.5] {
        assert!(push(&space, vec2(3.0, 0.405), Vec2::X * pace, OPEN).x < 4.0);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_route_that_must_brush_a_closed_door_lists_it() {
    let mut plan = two_rooms(OpeningKind::Door);
    (plan.openings[0].from.y, plan.openings[0].to.y) = (1.0, 5.0);
    let polygon = rectangle(vec2(0.0, 2.8), vec2(7.4, 3.2));
    plan.obstacles.push(Obstacle { polygon, material: Material::Low });
    let (space, [from, to]) = (bake(&plan), [vec2(4.0, 1.0), vec2(4.0, 5.0)]);
    follow(&space, &route(&space, from, to, CLOSED), CLOSED.doors, 0.1);
    assert!(!route(&space, from, to, LOCKED).complete);
}
