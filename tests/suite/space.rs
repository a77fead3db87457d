//! Baking: the layout, the mesh, and plans that make no sense.

use custodian_space::{
    Access, BakeError, Cone, DoorState, Material, Obstacle, Opening, OpeningKind, Plan, RouteError,
    Space, Wall, polygon,
};
use glam::{Vec2, vec2};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::space_plans::{Building, Dice, RADIUS, clearance, rectangle};

pub const OPEN: Access = Access::through(&[DoorState::Open; 4]);
pub const CLOSED: Access = Access::through(&[DoorState::Closed; 4]);
pub const LOCKED: Access = Access::through(&[DoorState::Locked; 4]);

/// Two rooms of 8 by 6 m, side by side, with a 1 m opening centred on (8, 3).
pub fn two_rooms(kind: OpeningKind) -> Plan {
    Plan {
        rooms: vec![
            rectangle(vec2(0.0, 0.0), vec2(8.0, 6.0)),
            rectangle(vec2(8.0, 0.0), vec2(16.0, 6.0)),
        ],
        openings: vec![Opening { from: vec2(8.0, 2.5), to: vec2(8.0, 3.5), kind }],
        ..Plan::default()
    }
}

pub fn bake(plan: &Plan) -> Space {
    Space::bake(plan, RADIUS).expect("the plan bakes")
}

#[wasm_bindgen_test(unsupported = test)]
fn a_shared_wall_is_listed_once_with_its_opening_cut_out() {
    let space = bake(&two_rooms(OpeningKind::Door));
    let length: f32 = space.wall_segments().iter().map(|it| it.from.distance(it.to)).sum();
    assert!((length - (2.0 * 16.0 + 3.0 * 6.0 - 1.0)).abs() < 1e-4, "{length}");
    assert_eq!(space.opening_rooms(0), [Some(0), Some(1)]);
    assert!(space.opening_on_wall(0));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_search_for_a_sealed_room_does_not_go_round_a_pillar_for_ever() {
    let mut plan = two_rooms(OpeningKind::Window);
    let polygon = rectangle(vec2(3.0, 2.0), vec2(5.0, 4.0));
    plan.obstacles.push(Obstacle { polygon, material: Material::Solid });
    let space = bake(&plan);
    for from in [vec2(0.5, 0.5), vec2(1.0, 3.0), vec2(7.5, 5.5), vec2(4.0, 5.0)] {
        let route = space.route(from, vec2(12.0, 3.0), OPEN).unwrap();
        let end = route.points[route.points.len() - 1];
        assert!(!route.complete && end.distance(vec2(8.0 - RADIUS, 3.0)) < 0.05, "{route:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn an_opening_cuts_a_wall_within_two_centimetres_and_no_further() {
    for (offset, cuts) in [(0.02, true), (-0.02, true), (0.05, false)] {
        let mut plan = two_rooms(OpeningKind::Door);
        plan.openings[0].from.x += offset;
        plan.openings[0].to.x += offset;
        let space = bake(&plan);
        assert_eq!(space.opening_on_wall(0), cuts);
        assert_eq!(space.walkable_line(vec2(2.0, 3.0), vec2(12.0, 3.0), OPEN), cuts);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_room_inside_another_is_the_one_found() {
    let mut plan = two_rooms(OpeningKind::Door);
    plan.rooms.push(rectangle(vec2(2.0, 2.0), vec2(4.0, 4.0)));
    let rooms = [3.0, 5.0, 9.0, 17.0].map(|x| bake(&plan).room_at(vec2(x, 3.0)));
    assert_eq!(rooms, [Some(2), Some(0), Some(1), None]);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_mesh_keeps_a_radius_from_blockers_and_covers_all_other_floor() {
    for seed in 0..8 {
        let building = Building::random(seed, 3, 2);
        let (space, blockers) = (&building.space, building.blockers(&[]));
        for [a, b, c] in space.triangles() {
            assert!([[a, b], [b, c], [c, a]].iter().all(|&it| clearance(it, &blockers) >= RADIUS));
        }
        let (plan, mut dice) = (space.plan(), Dice(seed));
        for point in (0..500).map(|_| dice.point_in(space.bounds())) {
            let mut furniture = plan.obstacles.iter().filter(|it| it.material != Material::Curtain);
            let is_floor = plan.rooms.iter().any(|room| polygon::contains(room, point))
                && !furniture.any(|it| polygon::contains(&it.polygon, point));
            if !is_floor || clearance([point; 2], &blockers) > RADIUS + 0.05 {
                assert_eq!(space.on_mesh(point), is_floor, "seed {seed}, {point}");
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_nearest_walkable_point_is_never_behind_a_wall() {
    let mut plan = two_rooms(OpeningKind::Door);
    let polygon = rectangle(vec2(5.0, 4.0), vec2(8.0, 6.0));
    plan.obstacles.push(Obstacle { polygon, material: Material::Low });
    let space = bake(&plan);
    let in_bed = vec2(7.9, 5.5);
    let found = space.nearest(in_bed, 3.0).expect("there is floor beside the bed");
    assert!(found.x < 8.0 && space.on_mesh(found), "{found}");
    assert_eq!(space.nearest(in_bed, 1.0), None);
    assert_eq!(space.nearest(vec2(-0.1, 3.0), 3.0), None);
    assert_eq!(space.nearest(vec2(2.0, 2.0), 0.0), Some(vec2(2.0, 2.0)));
}

#[wasm_bindgen_test(unsupported = test)]
fn polygons_are_measured_whichever_way_they_wind() {
    let corners = [(0.0, 0.0), (4.0, 0.0), (4.0, 2.0), (2.0, 2.0), (2.0, 4.0), (0.0, 4.0)];
    let mut ell = corners.map(Vec2::from);
    for _ in 0..2 {
        assert_eq!(polygon::area(&ell), 12.0);
        assert!(polygon::centroid(&ell).abs_diff_eq(Vec2::splat(5.0 / 3.0), 1e-6));
        assert!(
            polygon::contains(&ell, vec2(1.0, 2.0)) && !polygon::contains(&ell, vec2(3.0, 3.0))
        );
        assert_eq!(
            polygon::triangulate(&ell).iter().map(|it| polygon::area(it)).sum::<f32>(),
            12.0
        );
        ell.reverse();
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn numbers_that_cannot_be_baked_are_refused() {
    let mut plan = two_rooms(OpeningKind::Door);
    assert_eq!(Space::bake(&plan, 0.0).err(), Some(BakeError::BadRadius));
    plan.rooms[0][0].x = f32::NAN;
    assert_eq!(Space::bake(&plan, RADIUS).err(), Some(BakeError::BadCoordinate));
}

#[wasm_bindgen_test(unsupported = test)]
fn an_empty_plan_has_nowhere_to_walk() {
    let space = bake(&Plan::default());
    assert_eq!(space.triangles().count(), 0);
    assert_eq!(space.route(Vec2::ZERO, Vec2::ONE, OPEN), Err(RouteError::StartOffMesh));
    ask_everything(&space, Vec2::ZERO, Vec2::ONE);
}

#[wasm_bindgen_test(unsupported = test)]
fn scribbled_plans_bake_and_answer_every_query() {
    for seed in 0..120 {
        let dice = &mut Dice(seed);
        let (unit, jitter) = (dice.pick(&[0.001, 0.41, 1.0, 3.0, 250.0]), dice.pick(&[0.0, 0.002]));
        // A coarse lattice makes points coincide and edges overlap.
        let point = |dice: &mut Dice| {
            dice.point_in((Vec2::splat(-4.0), Vec2::splat(4.0))).round() * unit
                + dice.direction() * jitter
        };
        let space = Space::bake(&scribble(dice, point), dice.pick(&[0.01, RADIUS, RADIUS]));
        let space = space.unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        for _ in 0..4 {
            let [from, to] = [point(dice), point(dice)];
            ask_everything(&space, from, to);
            ask_everything(&space, from + dice.direction() * unit, to + dice.direction() * unit);
        }
    }
}

fn scribble(dice: &mut Dice, point: impl Fn(&mut Dice) -> Vec2) -> Plan {
    let points =
        |dice: &mut Dice| (0..dice.pick(&[0, 1, 2, 3, 4, 7])).map(|_| point(dice)).collect();
    let mut plan = Plan::default();
    for _ in 0..3 {
        let material = dice.pick(&[Material::Solid, Material::Low, Material::Curtain]);
        let kind = dice.pick(&[OpeningKind::Door, OpeningKind::Archway, OpeningKind::Window]);
        let room = rectangle(point(dice), point(dice));
        plan.openings.push(Opening { from: room[0], to: room[1], kind });
        plan.openings.push(Opening { from: point(dice), to: point(dice), kind });
        plan.rooms.extend([room, points(dice)]);
        plan.walls.push(Wall { points: points(dice), material });
        plan.obstacles.push(Obstacle { polygon: points(dice), material });
    }
    plan
}

fn ask_everything(space: &Space, from: Vec2, to: Vec2) {
    let cone = Cone { at: from, facing: 1.0, fov: 7.0, range: f32::INFINITY };
    let route = space.route(from, to, LOCKED).ok();
    let walk = space.distances(from, LOCKED).to(space, to);
    assert_eq!(route.as_ref().is_some_and(|it| it.complete), walk.is_some());
    let heard = space.hear(from, 3000.0, to, CLOSED.doors, 0.5);
    let points = [
        route.map_or(Vec::new(), |route| route.points),
        heard.map_or(Vec::new(), |heard| heard.path),
        space.view_polygon(cone, CLOSED.doors),
        vec![space.slide(from, to - from, CLOSED), space.throw_reach(from, to, CLOSED.doors)],
    ];
    assert!(points.concat().iter().all(|point| point.is_finite()));
    space.walkable_line(from, to, LOCKED);
    space.sees_disc(cone, to, RADIUS, CLOSED.doors);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_space_can_be_shared_between_threads() {
    fn shareable<T: Send + Sync>() {}
    shareable::<Space>();
}

/// The same figure must come out natively and in wasm. Pin it anew when baking changes on purpose.
#[wasm_bindgen_test(unsupported = test)]
fn a_rotated_plan_gives_the_same_bits_everywhere() {
    let building = Building::random(1, 4, 3);
    let (space, access, mut dice) = (&building.space, building.access(), Dice(1));
    let mut points: Vec<Vec2> = space.triangles().flatten().collect();
    for _ in 0..40 {
        let [from, to] = [dice.point_on(space), dice.point_on(space)];
        let cone = Cone { at: from, facing: dice.between(-3.0, 3.0), fov: 2.0, range: 15.0 };
        points.extend(space.route(from, to, access).expect("both are on the mesh").points);
        points.extend(
            space.hear(from, 40.0, to, access.doors, 0.5).into_iter().flat_map(|it| it.path),
        );
        points.extend(space.view_polygon(cone, access.doors));
        points.push(space.slide(from, dice.direction() * 0.5, access));
    }
    let words = points.iter().flat_map(|point| point.to_array()).map(f32::to_bits);
    let hash =
        words.fold(0_u64, |hash, word| (hash ^ u64::from(word)).wrapping_mul(0x100_0000_01b3));
    assert_eq!(hash, 0xccbc_5553_5646_ad31, "{hash:#x}");
}
