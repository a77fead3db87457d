//! Whole pictures, composed without a graphics card.

mod cast;
mod game;
mod storeys;

use crate::area::Area;
use crate::*;
use custodian_model::{Adjustment, Disposition, MachineId, MarkerId, NoFiles, Source, shipped};
use custodian_sandbox::{Frame, Input, World};
use glam::{Vec2, vec2};

const SCREENS: [Vec2; 3] = [vec2(380.0, 500.0), vec2(760.0, 520.0), vec2(1290.0, 840.0)];

/// Every letter is half as wide as it is high.
pub(crate) struct Blocks;

impl Typesetter for Blocks {
    fn set(&mut self, line: &str, style: Style, _: u16) -> Bitmap {
        Bitmap {
            size: [line.chars().count() as u16 * style.size / 2, style.size],
            rgba: Vec::new(),
        }
    }
}

pub(crate) fn world(source: Source) -> World {
    World::new(&custodian_model::load(source, &NoFiles).unwrap().setup).unwrap()
}

fn hospital() -> World {
    world(shipped::level("hospital").unwrap())
}

fn compose(world: &World, size: Vec2, eyes: bool) -> Picture {
    compose_with(world, &world.frame(), size, |scene| scene.options.eyes = eyes)
}

/// With every marker rejected, and asking for a label.
fn compose_with(world: &World, frame: &Frame, size: Vec2, change: impl Fn(&mut Scene)) -> Picture {
    let verdict = Verdict::Rejected("used lately");
    let sign = |index| MarkerSign { index, verdict, shortlisted: true, score: 0.0 };
    let overlays = Overlays {
        markers: true,
        cones: true,
        mesh: true,
        sounds: true,
        route: true,
        formations: true,
        wake: true,
        ..Overlays::default()
    };
    let mut view = View::new(&world.stage, Box::new(Blocks));
    view.resize(size, 1.0);
    let markers: Vec<_> = MarkerId::all(world.stage.level.markers.len()).map(sign).collect();
    let options = Options { overlays, ..Options::default() };
    let mut scene = Scene { options, markers: &markers, ..bare_scene(world, frame) };
    change(&mut scene);
    view.compose(&scene)
}

pub(crate) fn bare_scene<'a>(world: &'a World, frame: &'a Frame) -> Scene<'a> {
    Scene {
        stage: &world.stage,
        frame,
        ticks: [frame; 2],
        gaze: Gaze::default(),
        seconds: 0.0,
        options: Options::default(),
        storey: 0,
        selected: Some(MachineId::new(0)),
        markers: &[],
        heat: &[],
        jumps: &[],
        reports: &[],
        posts: &[],
        setbacks: &[],
        wake_points: &[],
        stagings: &[],
        mistaken_lights: &[],
        dropped: &[],
        torch_range: 10.0,
        prompt: None,
        ghost: None,
        trail: &[],
        coverage: &[],
        probing: false,
    }
}

fn corners(picture: &Picture) -> Vec<[f32; 3]> {
    let meshes = picture.layers.iter().flat_map(|layer| &layer.meshes);
    meshes.flat_map(|mesh| &mesh.vertices).map(|vertex| vertex.position).collect()
}

fn assert_labels_are_apart(picture: &Picture) {
    let covered = |stamp: &text::Stamp| {
        let extent = stamp.text.extent;
        Area::centred(stamp.centre, if stamp.upright { extent } else { vec2(extent.y, extent.x) })
    };
    let areas: Vec<Area> = picture.stamps.iter().map(covered).collect();
    for (i, area) in areas.iter().enumerate() {
        let overlap = areas[..i].iter().find(|other| other.grown(-0.01).overlaps(*area));
        assert_eq!(overlap, None, "overlaps {area:?} at {}", picture.camera.size);
    }
}

#[test]
fn no_two_labels_overlap_on_any_screen() {
    for size in SCREENS {
        let picture = compose(&hospital(), size, false);
        assert!(picture.stamps.len() > 20, "only {} labels at {size}", picture.stamps.len());
        assert_labels_are_apart(&picture);
    }
}

#[test]
fn the_players_eyes_show_nothing_of_a_machine_out_of_view() {
    let (here, mut there) = (hospital(), hospital());
    there.bodies[0].at = vec2(3.0, 4.5);
    let same = |eyes| {
        let [a, b] =
            [&here, &there].map(|world| corners(&compose(world, vec2(900.0, 700.0), eyes)));
        a == b
    };
    assert!(same(true));
    assert!(!same(false));
}

#[test]
fn a_friendly_machine_differs_in_shape_from_a_threatening_one() {
    let drawn = |disposition| {
        let adjustment = Adjustment { disposition: Some(disposition), ..Adjustment::default() };
        let world = hospital().retuned(&Input::Adjust(MachineId::new(1), adjustment));
        corners(&compose(&world, vec2(900.0, 700.0), false))
    };
    assert!(drawn(Disposition::Watchful) == drawn(Disposition::Hostile));
    assert!(drawn(Disposition::Watchful) != drawn(Disposition::Friendly));
}

#[test]
fn every_look_draws_on_a_slanted_or_concave_piece() {
    let looks = "bed slab desk table seats shelf cabinet equipment plant pillar".split(' ');
    let shapes = ["[[0,2],[1,1],[3,3],[2,4]]", "[[4,1],[7,1],[7,2],[5,2],[5,4],[4,4]]"];
    for (look, polygon) in looks.flat_map(|look| shapes.map(|polygon| (look, polygon))) {
        let level = format!(
            r#"{{"format": "custodian-level", "version": 1, "player": {{"at": [0, 8]}},
                "rooms": [{{"id": "wedge", "polygon": [[-4,0],[12,-1],[0,12]]}}],
                "obstacles": [{{"id": "piece", "polygon": {polygon}, "look": "{look}"}}]}}"#
        );
        let picture = compose(&world(Source::new("level", &level)), vec2(600.0, 600.0), false);
        let is_near = |[x, y, _]: &[f32; 3]| x.abs() < 20.0 && y.abs() < 20.0;
        assert!(corners(&picture).iter().all(is_near), "{look} on {polygon}");
    }
}
