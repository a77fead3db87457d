//! Light, keys, safe rooms and stakes.

use super::*;
use crate::lighting::SILHOUETTE;
use custodian_model::{ItemId, PropId, RoomId};
use custodian_runtime::inspect::Whereabouts;
use std::rc::Rc;

const LEVEL: &str = r#"{"format": "custodian-level", "version": 1, "player": {"at": [2, 3]},
    "rooms": [{"id": "ward", "polygon": [[0,0],[14,0],[14,6],[0,6]]},
              {"id": "office", "polygon": [[14,0],[20,0],[20,6],[14,6]]}],
    "openings": [{"id": "door", "from": [14,2], "to": [14,3.4], "state": "locked"}],
    "obstacles": [{"id": "bed", "polygon": [[6,4],[7,4],[7,6],[6,6]], "look": "bed"}],
    "markers": [{"id": "corner", "at": [12, 1]}],
    "items": [{"id": "card", "at": [4, 1]}],
    "props": [{"id": "switch", "kind": "switch", "at": [1, 1], "lights": ["ward"]}],
    "machines": [{"id": "c1", "kind": "custodian", "at": [9, 3]}]}"#;

fn ward(text: &str) -> World {
    world(Source::new("level", text))
}

fn picture(change_frame: impl Fn(&mut Frame), change_scene: impl Fn(&mut Scene)) -> Picture {
    let world = ward(LEVEL);
    let mut frame = world.frame();
    frame.machines[0].watched = true;
    change_frame(&mut frame);
    compose_with(&world, &frame, SCREENS[2], change_scene)
}

/// The gloom of each vertex within a metre of a point.
fn glooms(picture: &Picture, at: Vec2) -> Vec<f32> {
    let near = corners(picture).into_iter().filter(|[x, y, _]| vec2(*x, *y).distance(at) < 1.0);
    near.map(|[_, _, z]| z.fract() / 0.4).collect()
}

fn deepest(picture: &Picture, at: Vec2) -> f32 {
    glooms(picture, at).into_iter().fold(0.0, f32::max)
}

fn outlines(picture: &Picture) -> Vec<[f32; 2]> {
    corners(picture).into_iter().map(|[x, y, _]| [x, y]).collect()
}

#[test]
fn a_blackout_darkens_its_own_floor_and_furniture_and_has_a_sign() {
    let [lit, dark] = [1.0, 0.0].map(|light| picture(|frame| frame.lights[0] = light, |_| {}));
    let [floor, bed, next_door] = [Vec2::ZERO, vec2(6.5, 5.0), vec2(20.0, 0.0)];
    assert_eq!([floor, bed].map(|at| deepest(&lit, at)), [0.0; 2]);
    assert!(deepest(&dark, floor) > 0.9 && deepest(&dark, bed) > 0.5);
    assert_eq!(deepest(&dark, next_door), 0.0);
    assert!(outlines(&lit) != outlines(&dark));
}

#[test]
fn the_ground_is_built_again_only_when_a_light_changes() {
    let world = ward(LEVEL);
    let mut view = View::new(&world.stage, Box::new(Blocks));
    let mut ground = |light| {
        let mut frame = world.frame();
        frame.lights[0] = light;
        view.compose(&bare_scene(&world, &frame)).layers[0].clone()
    };
    let [first, same, other] = [ground(1.0), ground(1.0), ground(0.2)];
    assert!(Rc::ptr_eq(&first, &same) && !Rc::ptr_eq(&same, &other));
}

#[test]
fn in_the_dark_the_player_loses_the_furniture_but_keeps_her_outline_and_the_switch() {
    let seen = |light| picture(|frame| frame.lights[0] = light, |scene| scene.options.eyes = true);
    let (lit, dark, her) = (seen(1.0), seen(0.0), vec2(9.0, 3.0));
    assert!(deepest(&dark, vec2(6.5, 5.0)) > 0.95);
    assert_eq!(glooms(&dark, her).len(), glooms(&lit, her).len());
    assert!((deepest(&dark, her) - SILHOUETTE).abs() < 0.01);
    assert_eq!(deepest(&dark, vec2(1.3, 1.3)), 0.0);
}

#[test]
fn the_torch_lifts_the_dark_only_through_the_players_eyes_and_only_while_it_is_on() {
    let reach = |eyes, beam| {
        picture(|frame| frame.player.beam = beam, |scene| scene.options.eyes = eyes).lamp.torch
    };
    let on = Some(vec2(12.0, 3.0));
    assert_eq!([reach(true, on), reach(true, None), reach(false, on)], [10.0, 0.0, 0.0]);
}

#[test]
fn each_state_of_the_game_differs_in_shape() {
    let states: [fn(&mut Frame); 5] = [
        |_| {},
        |frame| frame.player.beam = Some(vec2(12.0, 3.0)),
        |frame| frame.machines[0].dormant = true,
        |frame| frame.player.whereabouts = Whereabouts::Escaped,
        |frame| frame.player.whereabouts = Whereabouts::Lost,
    ];
    for eyes in [false, true] {
        let drawn =
            states.map(|state| outlines(&picture(state, |scene| scene.options.eyes = eyes)));
        assert!((1..drawn.len()).all(|i| !drawn[..i].contains(&drawn[i])), "eyes: {eyes}");
    }
}

#[test]
fn each_kind_of_room_and_door_differs_in_more_than_colour() {
    let (room, door) = (r#""id": "office""#, r#""id": "door""#);
    let variants = [
        (room, r#""surface": "tile""#),
        (room, r#""surface": "carpet""#),
        (room, r#""surface": "water""#),
        (room, r#""surface": "glass""#),
        (room, r#""closed_to": ["custodian"]"#),
        (room, r#""closed_to": ["player"]"#),
        (door, r#""closed_to": ["custodian"]"#),
        (door, r#""closed_to": ["player"]"#),
        (door, r#""key": "card""#),
    ];
    let drawn = variants.map(|(piece, key)| {
        let world = ward(&LEVEL.replace(piece, &format!("{piece}, {key}")));
        corners(&compose(&world, SCREENS[2], false))
    });
    assert!((1..drawn.len()).all(|i| !drawn[..i].contains(&drawn[i])));
}

#[test]
fn a_room_is_called_safe_only_if_it_keeps_out_every_machine_of_the_level() {
    use custodian_model::Entrant::*;
    let world = ward(LEVEL);
    let words = |closed_to: &[_]| plan::closed::words(closed_to, &world.stage.level);
    assert_eq!(words(&[Custodian]), "safe room");
    assert_eq!(words(&[Bob, Pacifier]), "no BOBs, Pacifiers");
    assert_eq!(words(&[Player]), "staff only");
    assert_eq!(words(&[Player, Custodian]), "no player, Custodians");
}

#[test]
fn the_players_eyes_show_a_dropped_item_but_no_staging_wire_or_memory() {
    const MISTAKE: MistakenLight = MistakenLight { room: RoomId::new(0), brighter: true };
    const CARD: ItemId = ItemId::new(0);
    let shows = |eyes, sign: fn(&mut Scene)| {
        let [without, with] = [|_: &mut Scene| {}, sign].map(|sign| {
            corners(&picture(
                |_| {},
                |scene| {
                    scene.options.eyes = eyes;
                    scene.options.overlays.evidence = true;
                    sign(scene);
                },
            ))
        });
        without != with
    };
    let secrets: [fn(&mut Scene); 3] = [
        |scene| scene.mistaken_lights = &[MISTAKE],
        |scene| scene.options.switch = Some(PropId::new(0)),
        |scene| {
            let (who, marker) = (MachineId::new(0), MarkerId::new(0));
            scene.stagings = vec![Staging { who, marker, words: "in view".into() }].leak();
        },
    ];
    for (i, secret) in secrets.into_iter().enumerate() {
        assert!(shows(false, secret) && !shows(true, secret), "secret {i}");
    }
    assert!(shows(true, |scene| scene.dropped = &[CARD]));
}
