//! Routes with pauses, as the follower bot and a patrol walk them.

use crate::support::{act, hospital, lines, rectangle, run_for, run_until, start};
use custodian_model::{BotKind, NoFiles, Source, seconds};
use custodian_play::Playthrough;
use custodian_sandbox::World;
use glam::{Vec2, vec2};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

const CORNERS: [Vec2; 3] = [vec2(2.0, 2.0), vec2(9.0, 2.0), vec2(2.0, 5.0)];

/// Two rooms with a shut door between them, and a vault that has none.
fn level(points: Value, pauses: Value) -> Value {
    json!({
        "format": "custodian-level", "version": 1,
        "rooms": [
            { "id": "west", "polygon": rectangle(0.0, 0.0, 6.0, 6.0) },
            { "id": "east", "polygon": rectangle(6.0, 0.0, 12.0, 6.0) },
            { "id": "vault", "polygon": rectangle(0.0, 6.0, 6.0, 12.0) },
        ],
        "openings": [{ "id": "door", "from": [6, 2], "to": [6, 3.4] }],
        "routes": [{ "id": "round", "points": points, "pauses": pauses }],
        "player": { "at": [1, 1], "route": "round" },
    })
}

fn triangle(pauses: Value) -> Value {
    level(json!(CORNERS.map(|at| at.to_array())), pauses)
}

/// Each corner that a body comes to, and the whole seconds for which it stands still there.
fn stops(play: &mut Playthrough, ticks: u32, body: fn(&World) -> Vec2) -> Vec<(usize, u32)> {
    let mut stops: Vec<(usize, u32)> = Vec::new();
    for _ in 0..ticks {
        let before = body(play.world());
        play.step();
        let at = body(play.world());
        match (CORNERS.iter().position(|corner| corner.distance(at) < 0.4), stops.last_mut()) {
            (Some(corner), Some(last)) if last.0 == corner => last.1 += u32::from(at == before),
            (corner, _) => stops.extend(corner.map(|corner| (corner, 0))),
        }
    }
    assert_eq!(play.violations(), []);
    stops.into_iter().map(|(corner, still)| (corner, seconds(still).round() as u32)).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bare_level_with_a_route_is_walked_in_a_loop_through_doors_with_its_pauses() {
    let source = Source::new("level", &triangle(json!([0, 3])).to_string());
    let mut play = Playthrough::new(custodian_play::open(source, &NoFiles).unwrap().setup).unwrap();
    assert_eq!(play.bot(), Some(BotKind::Follower));
    let stops = stops(&mut play, 1200, |world| world.player.at);
    assert_eq!(stops[..6], [(0, 0), (1, 3), (2, 0), (0, 0), (1, 3), (2, 0)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_follower_passes_over_points_that_are_sealed_off_or_outside_the_level() {
    let level = level(json!([[2, 2], [5, 9], [9, 2], [40, 40]]), json!([]));
    let mut play = start(json!({ "level": level, "bot": "follower" }));
    assert_eq!(
        stops(&mut play, 1200, |world| world.player.at)[..4],
        [(0, 0), (1, 0), (0, 0), (1, 0)]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn the_follower_gives_up_on_a_locked_door_and_tries_it_on_a_later_lap() {
    let mut play = start(json!({ "level": triangle(json!([])), "bot": "follower" }));
    act(&mut play, json!({ "do": "door", "id": "door", "state": "locked" }));
    assert_eq!(stops(&mut play, 600, |world| world.player.at)[..3], [(0, 0), (2, 0), (0, 0)]);
    act(&mut play, json!({ "do": "door", "id": "door", "state": "closed" }));
    run_until(&mut play, 25.0, |world| world.player.at.distance(CORNERS[1]) < 0.1);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_follower_takes_up_its_round_after_a_capture() {
    let mut level = triangle(json!([]));
    level["machines"] = json!([{ "id": "c1", "kind": "custodian", "at": [5, 1], "facing": 180 }]);
    level["wake_points"] = json!([{ "id": "cot", "at": [11, 5] }]);
    let tuning = json!({ "bot.struggle": 0, "wake.machine_distance": 0, "sight.range": 3, "sight.lose_margin": 0 });
    let mut play = start(json!({ "level": level, "bot": "follower", "tuning": tuning }));
    run_until(&mut play, 30.0, |world| world.inspect().capture.is_some());
    run_until(&mut play, 10.0, |world| world.inspect().capture.is_none());
    assert_eq!(lines(&play, "woke").len(), 1);
    act(&mut play, json!({ "do": "remove", "id": "c1" }));
    let corners: Vec<_> =
        stops(&mut play, 900, |world| world.player.at).iter().map(|it| it.0).collect();
    assert!(corners.windows(3).any(|lap| lap == [0, 1, 2]), "{corners:?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn with_no_route_the_follower_explores_and_says_so() {
    let scenario = json!({ "format": "custodian-scenario", "version": 1, "level": "hospital", "bot": "follower" });
    let loaded = custodian_play::open(Source::new("s", &scenario.to_string()), &NoFiles).unwrap();
    assert!(loaded.warnings[0].message.starts_with("the follower has no route, so it explores"));
    let mut plays = [Playthrough::new(loaded.setup).unwrap(), hospital(1)];
    plays.iter_mut().for_each(|play| run_for(play, 8.0));
    assert_eq!((plays[0].bot(), plays[0].hash()), (Some(BotKind::Follower), plays[1].hash()));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_patrol_waits_out_the_routes_pauses_and_elsewhere_its_own() {
    let mut level = triangle(json!([0, 5]));
    level["player"] = json!({ "at": [3, 11] });
    level["machines"] =
        json!([{ "id": "c1", "kind": "custodian", "at": [1, 1], "route": "round" }]);
    let mut play = start(json!({ "level": level, "tuning": { "patrol.pause": 2 } }));
    let stops = stops(&mut play, 1200, |world| world.machines()[0].body.at);
    assert_eq!(stops[..4], [(0, 2), (1, 5), (2, 2), (0, 2)]);
}
