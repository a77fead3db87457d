//! Storeys, stairs, ladders, vents and thick walls.

use super::*;
use crate::cutaway::Cutaway;
use custodian_mind::Source as Sense;
use custodian_model::Gait;
use custodian_sandbox::frame::{EvidenceFrame, SoundFrame};
use custodian_sandbox::{Controls, SoundKind};
use std::cell::RefCell;
use std::f32::consts::FRAC_PI_2;
use std::rc::Rc;

const GROUND: usize = 0;
const UPPER: usize = 1;
const CELLAR: usize = 2;
const STAIRS: usize = 0;
const DUCT: usize = 2;

fn tower() -> World {
    world(Source::new("tower", include_str!("../../../../tests/levels/tower.json")))
}

fn on(storey: usize, [x, y]: [f32; 2], world: &World) -> Vec2 {
    world.stage.space().sheet().place(vec2(x, y), storey)
}

fn along(connector: usize, share: f32, world: &World) -> Vec2 {
    let [from, to] = world.stage.space().sheet().connectors()[connector].ends;
    from.lerp(to, share)
}

/// Keeps all the words that it is given.
struct Notebook(Rc<RefCell<Vec<String>>>);

impl Typesetter for Notebook {
    fn set(&mut self, line: &str, style: Style, max_width: u16) -> Bitmap {
        self.0.borrow_mut().push(line.into());
        Blocks.set(line, style, max_width)
    }
}

#[track_caller]
fn assert_says(world: &World, scene: &Scene, wanted: &[&str]) {
    let words = Rc::new(RefCell::new(Vec::new()));
    let mut view = View::new(&world.stage, Box::new(Notebook(words.clone())));
    view.resize(SCREENS[2], 1.0);
    view.compose(scene);
    let words = words.borrow();
    for ending in wanted {
        assert!(words.iter().any(|line| line.ends_with(ending)), "no {ending:?} in {words:?}");
    }
}

fn sound(kind: SoundKind, at: Vec2, paths: Vec<Vec<Vec2>>) -> SoundFrame {
    SoundFrame { kind, at, range: 12.0, faded: 0.3, paths, heard_by_player: true }
}

#[test]
fn nothing_is_drawn_off_the_storey_on_show_wherever_she_is() {
    let world = tower();
    let sheet = world.stage.space().sheet();
    let mut places = Vec::from_iter([GROUND, UPPER, CELLAR].map(|it| on(it, [8.0, 5.0], &world)));
    places.extend((0..3).map(|connector| along(connector, 0.3, &world)));
    let everywhere = Vec::from_iter(places.iter().map(|at| at.to_array()));
    for (storey, &hers) in (0..3).flat_map(|storey| places.iter().map(move |at| (storey, at))) {
        let mut frame = world.frame();
        let her = &mut frame.machines[0];
        her.at = hers;
        her.cones.iter_mut().for_each(|cone| cone.at = hers);
        her.route = places.clone();
        her.wind_up = Some(0.5);
        let piece = |&at| EvidenceFrame { source: Sense::Sound, at, confidence: 1.0, age: 2.0 };
        her.evidence = places.iter().map(piece).collect();
        frame.sounds =
            places.iter().map(|at| sound(SoundKind::Machine, *at, vec![vec![*at, hers]])).collect();
        let heat = Vec::from_iter(places.iter().map(|at| (*at, 1.0)));
        let jumps = Vec::from_iter(places.iter().map(|&to| Jump { from: hers, to, faded: 0.0 }));
        let posts = Vec::from_iter(places.iter().map(|&at| Post { at, duty: Duty::Ambush }));
        let step =
            |&at| Waymark { number: 1, machine: None, at, way: everywhere.clone(), picked: true };
        let trail = Vec::from_iter(everywhere.iter().map(step));
        let ghost = Ghost { name: "B", frame: world.frame() };
        let sign =
            |index| MarkerSign { index, verdict: Verdict::Chosen, shortlisted: true, score: 0.0 };
        let markers = Vec::from_iter(MarkerId::all(3).map(sign));
        let mut scene = Scene {
            storey,
            heat: &heat,
            jumps: &jumps,
            posts: &posts,
            trail: &trail,
            markers: &markers,
            ghost: Some(&ghost),
            ..bare_scene(&world, &frame)
        };
        scene.options.overlays = Overlays {
            cones: true,
            view: true,
            sounds: true,
            evidence: true,
            belief: true,
            route: true,
            markers: true,
            formations: true,
            wake: true,
            mesh: true,
        };
        let mut view = View::new(&world.stage, Box::new(Blocks));
        view.resize(SCREENS[2], 1.0);
        let building = Area { least: Vec2::ZERO, most: vec2(20.0, 15.0) }.grown(6.0);
        for [x, y, _] in corners(&view.compose(&scene)) {
            let at = vec2(x, y) - sheet.offset(storey);
            assert!(building.holds(Area::round([at])), "{at} on {storey}, with her at {hers}");
        }
    }
}

#[test]
fn the_camera_fits_the_plan_and_holds_still_from_storey_to_storey() {
    let (world, size) = (tower(), SCREENS[1]);
    let frame = world.frame();
    let mut view = View::new(&world.stage, Box::new(Blocks));
    view.resize(size, 1.0);
    let cameras = [GROUND, UPPER, CELLAR].map(|storey| {
        let picture = view.compose(&Scene { storey, ..bare_scene(&world, &frame) });
        let middle = picture.camera.to_screen(on(storey, [10.0, 7.5], &world));
        assert!(middle.abs_diff_eq(size / 2.0, 0.1), "{middle} on {storey}");
        view.camera()
    });
    assert_eq!(cameras, [cameras[0]; 3]);
    assert!(cameras[0].scale * 15.0 > 0.9 * size.y);
}

#[test]
fn whoever_is_on_another_storey_is_said_to_be_above_or_below() {
    let world = tower();
    let frame = world.frame();
    let scene = |storey| Scene { storey, ..bare_scene(&world, &frame) };
    assert_says(&world, &scene(GROUND), &["Player", " · above", "up to Upper floor"]);
    assert_says(&world, &scene(UPPER), &["Player · below", "down to Ground floor"]);
    assert_says(&world, &scene(CELLAR), &[" · 2 floors above", "vent up to Ground floor"]);
}

#[test]
fn the_player_glides_up_the_stairs_without_a_jump() {
    let mut world = tower();
    let south = [Input::Controls(Controls::default().moving(Vec2::Y, Gait::Walk))];
    let mut last = world.player.at;
    for _ in 0..300 {
        let before = world.frame();
        world.step(&south);
        let space = world.stage.space();
        for share in [0.25, 0.5, 0.75, 1.0] {
            let player = between(&before, &world.frame(), share, space.sheet()).player.at;
            let cutaway = Cutaway::new(space, space.sheet().locate(player).storey);
            let drawn = cutaway.place(player).unwrap() - cutaway.offset();
            assert!((-0.001..0.035).contains(&(drawn.y - last.y)), "from {last} to {drawn}");
            last = drawn;
        }
    }
    assert_eq!(world.stage.space().sheet().locate(world.player.at).storey, UPPER);
    assert!(last.y > 13.0);
}

#[test]
fn a_body_that_crosses_off_the_middle_of_a_mouth_is_drawn_where_it_was() {
    let world = tower();
    let space = world.stage.space();
    for connector in space.sheet().connectors() {
        for side in 0..2 {
            let cutaway = Cutaway::new(space, connector.storeys[side]);
            for off in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| way * 0.4) {
                let drawn = cutaway.place(connector.ends[side] + off).unwrap();
                assert!(drawn.abs_diff_eq(connector.mouths[side] + off, 1e-3), "{connector:?}");
            }
        }
    }
}

#[test]
fn only_the_designer_sees_her_in_a_vent_and_both_see_her_on_the_stairs() {
    let world = tower();
    let drawn = |connector, share, eyes| {
        let mut frame = world.frame();
        frame.machines[0].at = along(connector, share, &world);
        frame.machines[0].watched = true;
        corners(&compose_with(&world, &frame, SCREENS[2], |scene| scene.options.eyes = eyes))
    };
    assert!(drawn(DUCT, 0.6, true) == drawn(DUCT, 0.9, true));
    assert!(drawn(DUCT, 0.6, false) != drawn(DUCT, 0.9, false));
    assert!(drawn(STAIRS, 0.2, true) != drawn(STAIRS, 0.4, true));
}

#[test]
fn the_player_is_told_of_steps_overhead_of_crawling_and_of_a_rattle() {
    let world = tower();
    let mut frame = world.frame();
    frame.sounds = vec![
        sound(SoundKind::Machine, on(UPPER, [4.0, 5.0], &world), Vec::new()),
        sound(SoundKind::Crawl, along(DUCT, 0.1, &world), Vec::new()),
        sound(SoundKind::Rattle, vec2(5.0, 0.5), Vec::new()),
    ];
    // The player's eyes keep to their own storey.
    let mut scene = Scene { storey: CELLAR, ..bare_scene(&world, &frame) };
    scene.options.eyes = true;
    assert_says(&world, &scene, &["steps overhead", "crawling below", "a rattle"]);
}

#[test]
fn a_rattle_shows_at_its_mouth() {
    let world = tower();
    let near_the_mouth = |rattling| {
        let mut frame = world.frame();
        frame.machines[0].rattling = rattling;
        let all = corners(&compose_with(&world, &frame, SCREENS[2], |_| {}));
        all.iter().filter(|[x, y, _]| vec2(*x, *y).distance(vec2(5.0, 0.5)) < 1.0).count()
    };
    assert!(near_the_mouth(Some(vec2(5.0, 0.5))) > near_the_mouth(None));
}

#[test]
fn from_the_stairs_the_hall_is_seen_through_their_foot() {
    let world = tower();
    let frame = world.frame();
    let at = along(STAIRS, 0.4, &world);
    let cone = custodian_space::Cone { at, facing: -FRAC_PI_2, fov: 2.0, ..frame.player.view };
    let rim = outlook::of(cone, &bare_scene(&world, &frame)).unwrap().rim;
    let sees = |point| custodian_space::polygon::contains(&rim, point);
    assert!(sees(vec2(2.0, 1.0)) && !sees(vec2(9.0, 6.0)));
}

#[test]
fn a_thick_wall_is_solid_but_for_its_doorways_and_stairs_go_through_a_wall() {
    let picture = compose(&tower(), SCREENS[2], false);
    let covers = |layer: usize, point: Vec2| {
        picture.layers[layer].meshes.iter().any(|mesh| {
            let corner = |index: u16| Vec2::from_slice(&mesh.vertices[usize::from(index)].position);
            let mut triangles = mesh.indices.chunks(3).map(|it| [it[0], it[1], it[2]].map(corner));
            triangles.any(|it| custodian_space::polygon::contains(&it, point))
        })
    };
    // Between the hall and the store, between the store and the office, and where those two meet.
    assert!([[10.4, 3.1], [14.1, 4.05], [10.45, 4.1]].iter().all(|at| covers(0, (*at).into())));
    assert!(!covers(0, vec2(14.0, 9.5)));

    let world = tower();
    let cutaway = Cutaway::new(world.stage.space(), GROUND);
    let walls = plan::Storey::new(&world.stage.level, cutaway).walls;
    let ends = walls.meshes.iter().flat_map(|mesh| &mesh.vertices).map(|vertex| vertex.position);
    let south = Vec::from_iter(ends.filter(|[_, y, _]| *y == 8.0).map(|[x, _, _]| x));
    assert!([1.125, 2.875].iter().all(|jamb| south.iter().any(|x| (x - jamb).abs() < 0.01)));
}
