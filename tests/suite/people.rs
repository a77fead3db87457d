//! The bots that play as people do. The full ranking is ignored by default:
//! `cargo test --release -p custodian-tests people -- --ignored --nocapture`.

use crate::support::{act, lines, rectangle, run_for, run_until, start};
use custodian_model::{Entrant, Gait, NoFiles, Source, seconds, tick_at};
use custodian_play::Playthrough;
use custodian_runtime::inspect::Whereabouts;
use custodian_sandbox::{Player, World};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

const PEOPLE: [&str; 3] = ["novice", "careful", "veteran"];

/// A key, a fuse, a fuse box, a safe room and a hostile Custodian. Nobody has balanced it.
fn depot() -> Value {
    serde_json::from_str(include_str!("../levels/depot.json")).unwrap()
}

fn has_escaped(world: &World) -> bool {
    world.player.whereabouts == Whereabouts::Escaped
}

/// A hall with the player at one end and the exit at the other, and a side room behind a shut door.
fn hall(light: f64) -> Value {
    json!({
        "rooms": [
            { "id": "hall", "polygon": rectangle(0.0, 0.0, 30.0, 10.0), "light": light },
            { "id": "side", "polygon": rectangle(0.0, 10.0, 30.0, 16.0) },
        ],
        "openings": [{ "id": "door", "from": [3, 10], "to": [4.4, 10] }],
        "exits": [{ "id": "out", "at": [29, 1] }],
        "player": { "at": [1, 1] },
    })
}

/// She looks dangerous, but keeps her post and perceives nothing.
fn statue(at: [f64; 2], facing: f64) -> Value {
    let tuning = json!({ "sight.range": 0, "hearing.sensitivity": 0 });
    json!([{ "id": "c1", "kind": "custodian", "at": at, "facing": facing, "disposition": "procedural", "tuning": tuning }])
}

fn with(mut level: Value, key: &str, value: Value) -> Value {
    level[key] = value;
    level
}

/// The player on each tick, with all that they pressed.
fn track(level: Value, bot: &str, seconds: f64) -> Vec<Player> {
    let mut play = start(json!({ "level": level, "bot": bot }));
    let step = |_| {
        play.step();
        play.world().player.clone()
    };
    (0..tick_at(seconds)).map(step).collect()
}

/// The seconds that a bot takes to get out.
#[track_caller]
fn time_to_escape(scenario: Value, limit: f64) -> f32 {
    let mut play = start(scenario);
    run_until(&mut play, limit, has_escaped);
    seconds(play.tick())
}

#[derive(Debug, Default)]
struct Tally {
    escaped: u32,
    timed_out: u32,
    captures: u32,
}

fn rank(seeds: u32) {
    let [novice, careful, veteran] = PEOPLE.map(|bot| {
        let mut tally = Tally::default();
        for seed in 1..=seeds {
            let mut play = start(json!({ "level": depot(), "bot": bot, "seed": seed }));
            while play.tick() < tick_at(600.0) && play.world().runtime().outcome().is_none() {
                play.step();
            }
            tally.escaped += u32::from(has_escaped(play.world()));
            tally.timed_out += u32::from(play.world().runtime().outcome().is_none());
            tally.captures += play.world().runtime().captures();
        }
        println!("{bot}, of {seeds} runs: {tally:?}");
        assert!(tally.timed_out * 100 < seeds * 15, "{bot}: {tally:?}");
        tally
    });
    assert!(veteran.captures < careful.captures && careful.captures < novice.captures);
    assert!(veteran.escaped >= careful.escaped && careful.escaped > novice.escaped);
    assert!(seeds < 100 || veteran.escaped > careful.escaped);
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn skill_pays_on_a_level_that_nobody_balanced() {
    rank(10);
}

#[test]
#[ignore = "plays 300 runs"]
fn skill_pays_over_100_seeds() {
    rank(100);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_machine_that_is_not_perceived_changes_nothing_that_a_bot_does() {
    for bot in PEOPLE {
        let alone = track(hall(1.0), bot, 4.0);
        let behind_the_wall = with(hall(1.0), "machines", statue([12.0, 11.0], 180.0));
        assert!(track(behind_the_wall, bot, 4.0) == alone, "{bot}");
        let in_view = with(hall(1.0), "machines", statue([9.0, 2.0], 180.0));
        assert!(track(in_view, bot, 4.0) != alone, "{bot}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn in_the_dark_a_bot_sees_a_machine_only_near_by_or_in_its_beam() {
    let lurking = |light, at| with(hall(light), "machines", statue(at, 180.0));
    let is_noticed = |light, at, bot, seconds| {
        track(lurking(light, at), bot, seconds) != track(hall(light), bot, seconds)
    };
    assert!(!is_noticed(0.0, [14.0, 5.0], "veteran", 20.0));
    assert!(is_noticed(1.0, [14.0, 5.0], "veteran", 20.0));
    assert!(is_noticed(0.0, [14.0, 2.0], "veteran", 20.0));
    // Only the novice has a torch lit.
    assert!(is_noticed(0.0, [7.0, 1.0], "novice", 1.5));
    assert!(!is_noticed(0.0, [7.0, 1.0], "veteran", 1.5));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_novice_knows_nothing_of_an_item_a_lock_or_a_light_until_it_finds_them() {
    let level = |item: [f64; 2], state: &str, light: f64| {
        let mut level = with(hall(1.0), "items", json!([{ "id": "key", "at": item }]));
        level["openings"][0]["state"] = json!(state);
        level["rooms"][1]["light"] = json!(light);
        level
    };
    let levels = [level([2.0, 15.0], "closed", 1.0), level([28.0, 15.0], "locked", 0.0)];
    let [novice, other] = levels.clone().map(|level| track(level, "novice", 90.0));
    let door = glam::vec2(3.7, 10.0);
    let at_the_door = novice.iter().position(|player| player.at.distance(door) < 1.5).unwrap();
    assert!(at_the_door > 100 && novice[..at_the_door] == other[..at_the_door]);
    assert!(novice != other);
    let [veteran, other] = levels.map(|level| track(level, "veteran", 3.0));
    assert!(veteran != other);
}

#[wasm_bindgen_test(unsupported = test)]
fn every_bot_that_wants_to_leave_uses_the_key_and_the_fuse_and_keeps_out_of_closed_rooms() {
    let mut level = with(depot(), "machines", json!([]));
    level["rooms"][8]["closed_to"] = json!(["player"]);
    for bot in ["novice", "careful", "veteran", "runner", "sneaker"] {
        let mut play = start(json!({ "level": level, "bot": bot }));
        run_until(&mut play, 500.0, has_escaped);
        assert_eq!(lines(&play, "key_used").len(), 1, "{bot}");
        let fittings = lines(&play, "used").into_iter().filter(|it| it["prop"] == "fuse-box");
        assert_eq!(fittings.count(), 1, "{bot}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bot_that_is_stuck_tries_the_levers() {
    let mut level = with(hall(1.0), "exits", json!([{ "id": "out", "at": [2, 15] }]));
    level["openings"][0]["state"] = json!("locked");
    level["props"] = json!([
        { "id": "dud", "kind": "lever", "at": [6, 0.2] },
        { "id": "release", "kind": "lever", "at": [20, 0.2] },
    ]);
    let opens = json!([{ "do": "door", "id": "door", "state": "closed" }]);
    level["beats"] =
        json!([{ "id": "b", "when": { "event": "used", "prop": "release" }, "then": opens }]);
    for bot in ["novice", "careful", "veteran", "runner", "sneaker"] {
        time_to_escape(json!({ "level": level, "bot": bot }), 200.0);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bot_goes_to_the_room_that_an_objective_names_and_fetches_again_what_it_drops() {
    let mut level = with(hall(1.0), "items", json!([{ "id": "key", "at": [2, 2] }]));
    let until = json!({ "event": "entered", "room": "side" });
    level["objectives"] = json!([{ "id": "o", "text": "Look next door", "until": until }]);
    // The exit is in a porch, which opens only once the player has been next door.
    let porch = json!({ "id": "porch", "polygon": rectangle(30.0, 0.0, 34.0, 4.0) });
    let gate = json!({ "id": "gate", "from": [30, 1], "to": [30, 2.4], "state": "locked" });
    level["rooms"].as_array_mut().unwrap().push(porch);
    level["openings"].as_array_mut().unwrap().push(gate);
    level["exits"][0]["at"] = json!([33, 2]);
    let opens = json!([{ "do": "door", "id": "gate", "state": "closed" }]);
    level["beats"] = json!([{ "id": "b", "when": until, "then": opens }]);
    level["stakes"] = json!({ "drops": "all" });
    level["wake_points"] = json!([{ "id": "cot", "at": [20, 8] }]);
    level["machines"] = json!([{ "id": "c1", "kind": "custodian", "at": [28, 15], "dormant": true, "disposition": "procedural" }]);
    for bot in ["novice", "veteran", "runner"] {
        let tuning = json!({ "bot.struggle": 0, "attack.wind_up": 0.1, "attack.range": 3, "pursue.tell": 0, "pursue.reach": 2, "sight.confirm_time": 0.05, "sight.fov": 360 });
        let mut play = start(json!({ "level": level, "bot": bot, "tuning": tuning }));
        run_until(&mut play, 20.0, |world| world.stolen[0]);
        let beside = play.world().player.at + glam::vec2(0.7, 0.0);
        act(
            &mut play,
            json!({ "do": "place", "who": "c1", "to": beside.to_array(), "facing": 180 }),
        );
        act(&mut play, json!({ "do": "activate", "who": "c1" }));
        run_until(&mut play, 20.0, |world| !world.stolen[0]);
        run_for(&mut play, 2.5);
        act(&mut play, json!({ "do": "remove", "id": "c1" }));
        run_until(&mut play, 120.0, has_escaped);
        assert_eq!(lines(&play, "stole").len(), 2, "{bot}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_novice_finds_an_item_sooner_if_the_objective_says_where_it_is() {
    let total = |text: &str| -> f32 {
        let mut level = with(depot(), "machines", json!([]));
        level["objectives"] =
            json!([{ "id": "o", "text": text, "until": { "event": "stole", "item": "key" } }]);
        let time = |seed| {
            let mut play = start(json!({ "level": level, "bot": "novice", "seed": seed }));
            run_until(&mut play, 400.0, |world| world.stolen[0]);
            seconds(play.tick())
        };
        (1..=3).map(time).sum()
    };
    assert!(total("Take the key from the pump room") < 0.7 * total("Find the key"));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_novice_that_cannot_see_the_item_looks_behind_the_furniture() {
    let shelf =
        |id: &str, x: f64, y: f64| json!({ "id": id, "polygon": rectangle(x, y, 5.0, y + 0.6) });
    for text in ["Take the key from the store", "Find the key"] {
        // The floor can all be seen from the door's side, but the end of the middle shelf cannot.
        let level = json!({
            "rooms": [
                { "id": "store", "name": "Store", "polygon": rectangle(0.0, 0.0, 7.0, 5.0) },
                { "id": "passage", "polygon": rectangle(7.0, 0.0, 10.0, 5.0) },
            ],
            "openings": [{ "id": "door", "from": [7, 1.8], "to": [7, 3.2] }],
            "obstacles": [shelf("a", 0.1, 0.1), shelf("b", 1.8, 2.2), shelf("c", 0.1, 4.3)],
            "items": [{ "id": "key", "at": [1.5, 2.5] }],
            "objectives": [{ "id": "o", "text": text, "until": { "event": "stole", "item": "key" } }],
            "player": { "at": [9, 2.5], "facing": 180 },
        });
        for seed in 1..=5 {
            let mut play = start(json!({ "level": level, "bot": "novice", "seed": seed }));
            run_until(&mut play, 90.0, |world| world.stolen[0]);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_chased_bot_runs_to_a_safe_room_and_leaves_once_she_has_gone() {
    let mut level = hall(1.0);
    level["rooms"][1]["closed_to"] = json!(["custodian"]);
    level["player"] = json!({ "at": [6, 6] });
    level["machines"] = json!([{ "id": "c1", "kind": "custodian", "at": [14, 4], "facing": 170, "disposition": "procedural" }]);
    let is_safe =
        |world: &World| world.stage.floor.is_closed_at(Entrant::Custodian, world.player.at);
    let mut play = start(json!({ "level": level, "bot": "veteran" }));
    run_until(&mut play, 8.0, is_safe);
    run_for(&mut play, 8.0);
    assert!(is_safe(play.world()));
    act(&mut play, json!({ "do": "remove", "id": "c1" }));
    run_until(&mut play, 70.0, has_escaped);
    assert_eq!(play.world().runtime().captures(), 0);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_veteran_creeps_only_near_her_and_throws_a_decoy_when_she_guards_the_exit() {
    let crouches = |level| track(level, "veteran", 12.0).iter().any(|it| it.gait == Gait::Crouch);
    assert!(!crouches(hall(1.0)));
    assert!(crouches(with(hall(1.0), "machines", statue([15.0, 8.0], 90.0))));

    let mut level = with(hall(1.0), "machines", statue([27.0, 1.0], 0.0));
    level["player"] = json!({ "at": [14, 1] });
    for (bot, throws) in [("veteran", true), ("novice", false)] {
        let mut play = start(json!({ "level": level, "bot": bot }));
        run_until(&mut play, 150.0, has_escaped);
        let has_thrown = lines(&play, "noise").iter().any(|it| it["kind"] == "thrown");
        assert_eq!(has_thrown, throws, "{bot}");
    }
}

/// Two ways of about one length to the exit, by the `north` and by the `south`. The north is shorter.
fn fork(north: Value) -> Value {
    let arch = |id: &str, x: f64, y: f64| json!({ "id": id, "kind": "archway", "from": [x, y], "to": [x, y + 0.9] });
    let mut level = json!({
        "rooms": [
            { "id": "north", "polygon": rectangle(4.0, 0.0, 24.0, 4.0), "light": 0.5 },
            { "id": "south", "polygon": rectangle(4.0, 4.0, 24.0, 8.0), "light": 0.5 },
            { "id": "west", "polygon": rectangle(0.0, 0.0, 4.0, 8.0) },
            { "id": "east", "polygon": rectangle(24.0, 0.0, 28.0, 8.0) },
        ],
        "openings": [arch("nw", 4.0, 2.0), arch("ne", 24.0, 2.0), arch("sw", 4.0, 5.0), arch("se", 24.0, 5.0)],
        "exits": [{ "id": "out", "at": [27, 3] }],
        "player": { "at": [1, 3] },
    });
    for (key, value) in north.as_object().unwrap() {
        level["rooms"][0][key] = value.clone();
    }
    level
}

fn goes_south(level: Value, bot: &str) -> bool {
    let mut play = start(json!({ "level": level, "bot": bot }));
    run_until(&mut play, 90.0, has_escaped);
    lines(&play, "entered").iter().any(|it| it["room"] == "south")
}

#[wasm_bindgen_test(unsupported = test)]
fn a_veteran_goes_round_light_broken_glass_and_the_place_where_it_saw_her() {
    assert!(!goes_south(fork(json!({})), "veteran"));
    assert!(goes_south(fork(json!({ "light": 1 })), "veteran"));
    assert!(goes_south(fork(json!({ "surface": "glass" })), "veteran"));
    assert!(goes_south(with(fork(json!({})), "machines", statue([14.0, 2.4], 0.0)), "veteran"));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bot_takes_another_way_when_a_body_stops_a_doorway() {
    let bob = json!([{ "id": "b1", "kind": "bob", "at": [24, 2.45], "dormant": true }]);
    assert!(goes_south(with(fork(json!({})), "machines", bob), "veteran"));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_novice_puts_a_light_on_and_a_veteran_puts_one_out_when_she_is_about() {
    let switch = json!([{ "id": "s", "kind": "switch", "at": [8, 0.2], "lights": ["hall"] }]);
    let flips = |level: Value, bot: &str| {
        let mut play = start(json!({ "level": with(level, "props", switch.clone()), "bot": bot }));
        run_for(&mut play, 0.5);
        act(&mut play, json!({ "do": "remove", "id": "c1" }));
        run_until(&mut play, 200.0, has_escaped);
        lines(&play, "used").len()
    };
    let haunted = |light| with(hall(light), "machines", statue([20.0, 9.0], 90.0));
    assert_eq!([flips(haunted(0.0), "novice"), flips(haunted(1.0), "novice")], [1, 0]);
    assert_eq!([flips(haunted(1.0), "veteran"), flips(hall(1.0), "veteran")], [1, 0]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_saved_bot_with_the_veterans_sliders_is_the_veteran_and_each_slider_changes_it() {
    let hash = |bot: &str, changes: Value| {
        let mut saved = json!({ "name": "Mine", "caution": 0.9, "nerve": 0.9, "reaction": 0.25, "mistakes": 0.05, "knowledge": 1 });
        for (key, value) in changes.as_object().unwrap() {
            saved[key] = value.clone();
        }
        let mut play: Playthrough = start(json!({ "level": depot(), "bots": [saved], "bot": bot }));
        run_for(&mut play, 60.0);
        play.hash()
    };
    let veteran = hash("veteran", json!({}));
    assert_eq!(hash("Mine", json!({})), veteran);
    for (slider, value) in
        [("caution", 0), ("nerve", 0), ("reaction", 2), ("mistakes", 1), ("knowledge", 0)]
    {
        assert_ne!(hash("Mine", json!({ slider: value })), veteran, "{slider}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_file_is_refused_for_a_bot_that_it_lacks_or_cannot_save() {
    let nora = json!([{ "name": "Nora" }]);
    let bound = json!([{ "metric": "captures", "bot": "Zed", "max": 1 }]);
    for (mut scenario, message) in [
        (json!({ "bot": "Norah", "bots": nora }), "unknown bot `Norah`; did you mean `Nora`?"),
        (json!({ "bot": "veteren" }), "did you mean `veteran`?"),
        (json!({ "bounds": bound }), "unknown bot `Zed`"),
        (
            json!({ "bots": [{ "name": "Nora" }, { "name": "nora" }] }),
            "already a bot called `nora`",
        ),
        (json!({ "bots": [{ "name": "Runner" }] }), "already a bot called `Runner`"),
        (json!({ "bots": [{ "name": "a,b" }] }), "`a,b` cannot be a bot's name"),
        (json!({ "bots": [{ "name": "a", "nerve": 2 }] }), "`nerve` must be from 0 to 1"),
    ] {
        scenario["format"] = json!("custodian-scenario");
        scenario["version"] = json!(1);
        scenario["level"] = json!("guard-post");
        let source = Source::new("s", &scenario.to_string());
        let problems = custodian_model::load(source, &NoFiles).unwrap_err().to_string();
        assert!(problems.contains(message), "{problems}");
    }
}
