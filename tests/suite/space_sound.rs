//! How sound travels.

use custodian_space::{DoorState, Heard, Material, Obstacle, Opening, OpeningKind, Plan, Wall};
use glam::{Vec2, vec2};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::space::{CLOSED, OPEN, bake, two_rooms};
use crate::space_plans::{Building, Dice, cross, rectangle};

const WEST: Vec2 = vec2(2.0, 3.0);
const EAST: Vec2 = vec2(10.0, 3.0);
const MUFFLE: f32 = 0.5;

#[track_caller]
fn check(heard: Option<Heard>, remaining: f32, muffled_by: &[usize]) {
    let heard = heard.expect("the sound is heard");
    // Sound rounds a corner a few centimetres wide.
    let tolerance = if heard.path.len() > 3 { 0.15 } else { 0.001 };
    assert!((heard.remaining - remaining).abs() < tolerance, "{heard:?}");
    assert_eq!(heard.muffled_by, muffled_by);
}

fn with_partition(material: Material, length: f32) -> Plan {
    let walls = vec![Wall { points: vec![vec2(4.0, 0.0), vec2(4.0, length)], material }];
    Plan { walls, ..two_rooms(OpeningKind::Archway) }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_sound_carries_its_range_and_no_further() {
    let space = bake(&two_rooms(OpeningKind::Door));
    check(space.hear(WEST, 20.0, EAST, OPEN.doors, MUFFLE), 12.0, &[]);
    assert_eq!(space.hear(WEST, 7.9, EAST, OPEN.doors, MUFFLE), None);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_shut_door_or_a_window_cuts_the_range_that_remains() {
    for kind in [OpeningKind::Door, OpeningKind::Window] {
        let space = bake(&two_rooms(kind));
        check(space.hear(WEST, 20.0, EAST, CLOSED.doors, MUFFLE), 14.0 * MUFFLE - 2.0, &[0]);
        assert_eq!(space.hear(WEST, 9.9, EAST, CLOSED.doors, MUFFLE), None);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_door_does_not_muffle_its_own_sound() {
    let space = bake(&two_rooms(OpeningKind::Door));
    check(space.hear(vec2(8.0, 3.0), 10.0, WEST, CLOSED.doors, MUFFLE), 4.0, &[]);
    check(space.hear(vec2(8.0, 3.0), 10.0, EAST, CLOSED.doors, MUFFLE), 8.0, &[]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_sound_goes_round_by_the_opening_and_never_through_the_wall() {
    let (source, listener) = (vec2(7.0, 0.5), vec2(9.0, 0.5));
    let space = bake(&two_rooms(OpeningKind::Archway));
    check(space.hear(source, 10.0, listener, &[], MUFFLE), 10.0 - 2.0 * 5_f32.sqrt(), &[]);
    assert_eq!(space.hear(source, 4.0, listener, &[], MUFFLE), None);
    let sealed = bake(&Plan { openings: Vec::new(), ..two_rooms(OpeningKind::Door) });
    assert_eq!(sealed.hear(vec2(7.999, 3.0), 100.0, vec2(8.001, 3.0), &[], MUFFLE), None);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_sound_takes_the_way_that_leaves_most_range() {
    let mut plan = two_rooms(OpeningKind::Door);
    plan.openings.push(Opening {
        from: vec2(8.0, 5.0),
        to: vec2(8.0, 6.0),
        kind: OpeningKind::Archway,
    });
    let (space, source) = (bake(&plan), vec2(6.0, 3.0));
    check(space.hear(source, 20.0, EAST, CLOSED.doors, MUFFLE), 20.0 - 2.0 * 8_f32.sqrt(), &[]);
    check(space.hear(source, 20.0, EAST, CLOSED.doors, 0.95), 18.0 * 0.95 - 2.0, &[0]);
}

#[wasm_bindgen_test(unsupported = test)]
fn furniture_curtains_and_low_walls_do_not_stop_sound() {
    for material in [Material::Low, Material::Curtain] {
        let mut plan = with_partition(material, 6.0);
        let polygon = rectangle(vec2(5.0, 0.0), vec2(6.0, 6.0));
        plan.obstacles.push(Obstacle { polygon, material: Material::Solid });
        check(bake(&plan).hear(WEST, 20.0, EAST, &[], MUFFLE), 12.0, &[]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn solid_and_glass_walls_stop_sound_and_their_doors_muffle_it() {
    for material in [Material::Solid, Material::Glass] {
        let mut plan = with_partition(material, 6.0);
        assert_eq!(bake(&plan).hear(WEST, 50.0, EAST, &[], MUFFLE), None);
        plan.openings.push(Opening {
            from: vec2(4.0, 2.0),
            to: vec2(4.0, 4.0),
            kind: OpeningKind::Door,
        });
        check(bake(&plan).hear(WEST, 20.0, EAST, CLOSED.doors, MUFFLE), 18.0 * MUFFLE - 6.0, &[1]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_wall_inside_a_room_stops_a_sound_as_any_other_does() {
    let (source, listener) = (vec2(3.0, 0.5), vec2(5.0, 0.5));
    let hear = |length, range| {
        bake(&with_partition(Material::Solid, length)).hear(source, range, listener, &[], MUFFLE)
    };
    let round_its_end = 2.0 * source.distance(vec2(4.0, 5.0));
    check(hear(5.0, round_its_end + 1.0), 1.0, &[]);
    assert_eq!(hear(5.0, round_its_end - 0.5), None);
    assert_eq!(hear(6.0, 100.0), None);
}

#[wasm_bindgen_test(unsupported = test)]
fn sound_crosses_no_wall_and_is_muffled_by_every_shut_opening_on_its_path() {
    for seed in 0..8 {
        let (building, mut dice) = (Building::random(seed, 4, 3), Dice(seed));
        let (space, doors) = (&building.space, &building.doors);
        let muffles = |index: usize, opening: &Opening| match opening.kind {
            OpeningKind::Door => doors[index] != DoorState::Open,
            kind => kind == OpeningKind::Window,
        };
        for _ in 0..60 {
            let [source, listener] = [dice.point_on(space), dice.point_on(space)];
            let heard = space.hear(source, 200.0, listener, doors, MUFFLE);
            let walk = space.route(source, listener, building.access()).expect("on the mesh");
            let Some(heard) = heard.filter(|_| space.room_at(source) != space.room_at(listener))
            else {
                continue;
            };
            let legs = || heard.path.windows(2).map(|leg| [leg[0], leg[1]]);
            let walls = space.wall_segments().iter().filter(|it| it.material == Material::Solid);
            assert!(!walls.into_iter().any(|it| legs().any(|leg| cross(leg, [it.from, it.to]))));
            for (index, opening) in space.plan().openings.iter().enumerate() {
                let crossed = legs().any(|leg| cross(leg, [opening.from, opening.to]));
                let listed = heard.muffled_by.contains(&index);
                assert!(
                    listed || !(crossed && muffles(index, opening)),
                    "seed {seed}: {opening:?} {heard:?}"
                );
            }
            let is_open = |opening: usize| !muffles(opening, &space.plan().openings[opening]);
            if walk.complete && walk.crossings.iter().all(|it| is_open(it.opening)) {
                assert!(heard.remaining >= 200.0 - walk.length - 0.01, "seed {seed}: {heard:?}");
            }
        }
    }
}
