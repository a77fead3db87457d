//! The picture shows no more than the referee counts as in view. The full counts are ignored by default:
//! `cargo test --release -p custodian-view -- --ignored --nocapture`.

use super::*;
use custodian_mind::NoteKind;
use custodian_model::{Gait, LockerId, NoFiles};
use custodian_play::Playthrough;
use custodian_runtime::inspect::EventKind;
use custodian_space::DoorState;

const LEVELS: [&str; 2] = ["hospital", "asylum"];
const TICKS: u32 = 300 * 30;
/// The tangent of half of 160°, against the player's 110°.
const WIDENED: f32 = 5.7;

/// She relocates often and near, with no margin to spare the picture.
fn eager() -> Value {
    json!({
        "relocation.view_margin": 0, "relocation.angle_margin": 0, "relocation.cooldown": 2,
        "relocation.unseen_time": 2, "relocation.sight_absent": 1, "relocation.min_player_distance": 4,
        "relocation.speed": 10, "relocation.recent_distance": 1,
    })
}

fn run(level: &str, seed: u32, tuning: &Value) -> Playthrough {
    let scenario = json!({
        "format": "custodian-scenario", "version": 1, "level": level, "seed": seed, "bot": "explorer",
        "tuning": tuning, "script": [{ "t": 0, "do": "activate", "who": "c1" }],
    });
    let loaded = custodian_model::load(Source::new("test", &scenario.to_string()), &NoFiles);
    Playthrough::new(loaded.unwrap().setup).unwrap()
}

#[derive(Debug, Default)]
struct Tally {
    seeds: u32,
    relocations: usize,
    /// Those at which a pixel of her is drawn, by the true camera and by a widened one.
    seen: usize,
    seen_if_widened: usize,
}

/// Plays seeds from 1 until there have been so many.
fn relocations(level: &str, wanted: usize, tuning: &Value) -> Tally {
    let mut tally = Tally::default();
    while tally.relocations < wanted {
        tally.seeds += 1;
        let seed = tally.seeds;
        assert!(seed as usize <= 5 * wanted, "she hardly relocates: {tally:?}");
        let mut play = run(level, seed, tuning);
        let mut view = FirstPersonView::new(&play.world().stage);
        let mut before = play.world().frame();
        for _ in 0..TICKS {
            let known = play.journal().events().len();
            play.step();
            let (world, after) = (play.world(), play.world().frame());
            for event in &play.journal().events()[known..] {
                if let (EventKind::Mind(NoteKind::Relocated { from, to, .. }), Some(who)) =
                    (&event.kind, event.who)
                {
                    let ticks = [&before, &after].map(|frame| alone(frame, who));
                    let [start, end] = [0, 1].map(|tick| ticks[tick].machines[0].at);
                    assert!(world.stage.space().distance(start, *from) < 1.0 && end == *to);
                    tally.relocations += 1;
                    tally.seen += usize::from(is_seen(&mut view, world, &ticks, None));
                    tally.seen_if_widened +=
                        usize::from(is_seen(&mut view, world, &ticks, Some(WIDENED)));
                }
            }
            before = after;
        }
    }
    tally
}

/// On either tick or between them, on a phone, a desktop or a very wide screen.
fn is_seen(
    view: &mut FirstPersonView,
    world: &World,
    ticks: &[Frame; 2],
    spread: Option<f32>,
) -> bool {
    let [before, after] = ticks;
    let between = crate::between(before, after, 0.5, world.stage.space().sheet());
    let moments =
        [(before, [before, before]), (&between, [before, after]), (after, [before, after])];
    moments.into_iter().any(|(frame, ticks)| {
        let scene = Scene { ticks, ..bare_scene(world, frame) };
        [0.5, 1.6, 4.0].into_iter().any(|aspect| {
            let mut lens = view.players_lens(&scene, aspect);
            lens.spread *= spread.map_or(1.0, |wide| wide / lens.spread.x);
            pixels_of_the_cast(&view.through(lens, None, &scene, SCREEN, f32::INFINITY)) > 0
        })
    })
}

#[test]
fn she_is_never_seen_to_relocate_but_would_be_by_a_wider_camera() {
    let tallies = LEVELS.map(|level| relocations(level, 12, &eager()));
    assert!(tallies.iter().all(|it| it.seen == 0), "{tallies:?}");
    assert!(tallies.iter().any(|it| it.seen_if_widened > 0), "{tallies:?}");
}

#[test]
#[ignore = "slow"]
fn nor_in_hundreds_of_relocations() {
    for level in LEVELS {
        for (name, tuning) in [("as shipped", json!({})), ("with no margins", eager())] {
            let tally = relocations(level, 200, &tuning);
            println!("{level}, {name}: {tally:?}");
            assert!(tally.seen == 0 && tally.seen_if_widened > 0);
        }
    }
}

/// Of the machines in front of the player every so many ticks: how many the referee counts as hidden,
/// and how many of those the building leaves any pixel of.
fn hidden_and_showing(level: &str, seed: u32, every: u32) -> [usize; 2] {
    let mut play = run(level, seed, &json!({}));
    let mut view = FirstPersonView::new(&play.world().stage);
    let [mut hidden, mut showing] = [0; 2];
    for tick in 1..=TICKS {
        play.step();
        if !tick.is_multiple_of(every) {
            continue;
        }
        let (world, frame) = (play.world(), play.world().frame());
        let sheet = world.stage.space().sheet();
        for machine in frame.machines.iter().filter(|it| !it.watched && !sheet.is_in_a_vent(it.at))
        {
            let is_near = sheet.distance(machine.at, frame.player.at) < 15.0;
            let way = sheet.step_between(frame.player.at, machine.at);
            // Only then does an arm leave her disc. It is left out with the rest of her.
            let is_reaching =
                machine.tell || machine.wind_up.is_some() || machine.motion.since_blow < 1.0;
            if is_reaching || !is_near || way.dot(Vec2::from_angle(frame.player.facing)) < 0.0 {
                continue;
            }
            let frame = alone(&frame, machine.id);
            let scene = bare_scene(world, &frame);
            let picture =
                view.through(view.players_lens(&scene, 1.6), None, &scene, SCREEN, f32::INFINITY);
            let pixels = pixels_past_the_walls(&picture, &scene);
            hidden += 1;
            if pixels > 0 {
                showing += 1;
                println!(
                    "{level}, seed {seed}, tick {tick}: {pixels} pixels of {:?} {:?} from {:?}",
                    machine.kind,
                    sheet.locate(machine.at),
                    sheet.locate(frame.player.at)
                );
            }
        }
    }
    [hidden, showing]
}

#[test]
fn the_walls_alone_hide_whoever_is_out_of_view_so_nobody_pops_in() {
    for level in LEVELS {
        let [hidden, showing] = hidden_and_showing(level, 1, 150);
        assert!(hidden >= 10 && showing == 0, "{showing} of {hidden} in the {level}");
    }
}

#[test]
#[ignore = "slow"]
fn nor_in_thousands_of_moments() {
    for level in LEVELS {
        let counts = Vec::from_iter((1..21).map(|seed| hidden_and_showing(level, seed, 30)));
        let [hidden, showing] =
            [0, 1].map(|which| counts.iter().map(|it| it[which]).sum::<usize>());
        println!("{level}: {showing} of {hidden} hidden machines show past the walls");
        assert!(hidden >= 1000 && showing == 0);
    }
}

/// The player faces her across 6 m, with whatever is given between them.
fn facing_her(mut keys: Value) -> World {
    keys["rooms"] = keys.get("rooms").cloned().unwrap_or(json!([room("hall", 0.0, 10.0)]));
    keys["machines"] = json!([{ "id": "c1", "kind": "custodian", "at": [8, 3], "facing": 180 }]);
    keys["player"] = json!({ "at": [2, 3] });
    level(keys)
}

fn pixels_of_her(world: &World, gait: Gait) -> usize {
    let mut frame = world.frame();
    frame.player.gait = gait;
    let scene = bare_scene(world, &frame);
    pixels_past_the_walls(
        &compose(&mut FirstPersonView::new(&world.stage), &scene, Eyes::Player),
        &scene,
    )
}

#[test]
fn whatever_stops_sight_hides_all_of_her_and_nothing_else_does() {
    let in_the_open = pixels_of_her(&facing_her(json!({})), Gait::Walk);
    let looks =
        custodian_model::Look::ALL.iter().map(|look| json!(look.name())).chain([Value::Null]);
    let polygon = json!([[6, 1], [7, 1], [7, 5], [6, 5]]);
    for (material, hides) in [("solid", true), ("curtain", true), ("low", false), ("glass", false)]
    {
        let piece = |look| json!({ "obstacles": [{ "id": "it", "polygon": polygon, "material": material, "look": look }] });
        let wall =
            json!({ "walls": [{ "id": "it", "points": [[7, 1], [7, 5]], "material": material }] });
        for keys in looks.clone().map(piece).chain([wall]) {
            let world = facing_her(keys.clone());
            for gait in [Gait::Walk, Gait::Crouch] {
                let pixels = pixels_of_her(&world, gait);
                assert!(
                    if hides { pixels == 0 } else { pixels > in_the_open / 5 },
                    "{pixels} past {keys}"
                );
            }
        }
    }
}

#[test]
fn a_door_hides_her_from_the_tick_that_it_shuts_though_it_still_swings() {
    let world = facing_her(json!({
        "rooms": [room("near", 0.0, 5.0), room("far", 5.0, 10.0)],
        "openings": [{ "id": "door", "from": [5, 2.3], "to": [5, 3.7], "state": "open" }],
    }));
    let (mut view, mut frame) = (FirstPersonView::new(&world.stage), world.frame());
    let before = world.frame();
    let mut look = |frame: &Frame, seconds| {
        let scene = Scene { seconds, ticks: [&before, frame], ..bare_scene(&world, frame) };
        let picture = compose(&mut view, &scene, Eyes::Player);
        let is_swinging = !picture.models[2].solid.is_empty();
        (pixels_past_the_walls(&picture, &scene) > 0, is_swinging)
    };
    assert_eq!(look(&frame, 0.0), (true, false));
    frame.doors[0] = DoorState::Closed;
    assert_eq!(look(&frame, 0.02), (false, true));
    assert_eq!(look(&frame, 1.0), (false, false));

    // The same moment of another run, with no tick before it.
    let other = Scene { seconds: 1.0, ..bare_scene(&world, &before) };
    assert!(pixels_past_the_walls(&compose(&mut view, &other, Eyes::Player), &other) > 0);
}

#[test]
fn she_is_hidden_at_every_step_up_to_a_curtain() {
    let world = facing_her(
        json!({ "walls": [{ "id": "it", "points": [[4, 1], [4, 5]], "material": "curtain" }] }),
    );
    for centimetres in 0..40_u8 {
        let mut frame = world.frame();
        frame.player.at.x = 3.999 - f32::from(centimetres) / 100.0;
        let scene = bare_scene(&world, &frame);
        let picture = compose(&mut FirstPersonView::new(&world.stage), &scene, Eyes::Player);
        assert_eq!(pixels_past_the_walls(&picture, &scene), 0, "at {centimetres} cm");
        assert!(centimetres < 30 || picture.fade == 0.0);
    }
}

#[test]
fn she_is_seen_through_the_slats_of_a_locker() {
    let world = facing_her(json!({ "lockers": [{ "id": "locker", "at": [2, 1] }] }));
    let mut frame = world.frame();
    frame.player.at = vec2(2.0, 1.0);
    frame.player.view.at = frame.player.at;
    let picture =
        compose(&mut FirstPersonView::new(&world.stage), &bare_scene(&world, &frame), Eyes::Player);
    let bare = raster::pixels(&picture.models[0], [].into_iter(), &picture.lens);
    let through_slats = pixels_of_the_cast(&picture);
    assert!(bare / 3 < through_slats && through_slats < bare * 9 / 10, "{through_slats} of {bare}");
}

#[test]
fn her_side_shows_the_player_only_while_she_is_noticing_them() {
    let world = facing_her(
        json!({ "walls": [{ "id": "rail", "points": [[3, 1], [3, 5]], "material": "low" }] }),
    );
    let is_drawn = |awareness, gait, whereabouts| {
        let mut frame = world.frame();
        frame.machines[0].awareness = awareness;
        frame.player.gait = gait;
        frame.player.whereabouts = whereabouts;
        let scene = bare_scene(&world, &frame);
        let picture = compose(&mut FirstPersonView::new(&world.stage), &scene, Eyes::Machine);
        *picture.models[0] != Model::default()
    };
    assert!(is_drawn(0.5, Gait::Walk, Whereabouts::Floor));
    assert!(!is_drawn(0.0, Gait::Walk, Whereabouts::Floor));
    assert!(!is_drawn(0.5, Gait::Crouch, Whereabouts::Floor));
    assert!(!is_drawn(0.5, Gait::Walk, Whereabouts::Locker(LockerId::new(0))));
}

#[test]
fn the_players_picture_holds_nothing_of_her_mind() {
    let world = facing_her(json!({}));
    let (frame, heat) = (world.frame(), [(vec2(4.0, 3.0), 1.0)]);
    let mut scene = Scene { heat: &heat, ..bare_scene(&world, &frame) };
    scene.options.overlays.belief = true;
    let has_thoughts = |eyes| {
        !compose(&mut FirstPersonView::new(&world.stage), &scene, eyes).thoughts.clear.is_empty()
    };
    assert_eq!([has_thoughts(Eyes::Player), has_thoughts(Eyes::Machine)], [false, true]);
}
