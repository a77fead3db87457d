//! What `custodian check` and the editor warn of, and what they leave alone.

use crate::support::{rectangle, setup};
use custodian_model::{NoFiles, shipped};
use custodian_play::level_warnings;
use custodian_sandbox::World;
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

/// Three rooms in a row, with nothing wrong. She starts in the last, and the player in the first.
fn sound() -> Value {
    json!({ "level": {
        "rooms": [
            { "id": "ward", "polygon": rectangle(0.0, 0.0, 10.0, 6.0), "zone": "west" },
            { "id": "hall", "polygon": rectangle(10.0, 0.0, 20.0, 6.0) },
            { "id": "store", "polygon": rectangle(20.0, 0.0, 30.0, 6.0), "zone": "east" },
        ],
        "openings": [
            { "id": "ward-door", "from": [10, 2], "to": [10, 3.4] },
            { "id": "store-door", "from": [20, 2], "to": [20, 3.4] },
        ],
        "markers": [
            { "id": "a", "at": [1, 1] }, { "id": "b", "at": [9, 5] },
            { "id": "c", "at": [21, 1] }, { "id": "d", "at": [29, 5] },
        ],
        "wake_points": [{ "id": "cot", "at": [2, 5] }],
        "machines": [{ "id": "c1", "kind": "custodian", "at": [25, 3], "disposition": "watchful" }],
        "player": { "at": [5, 3] },
    }})
}

/// Changes the sound scenario at paths such as `level/rooms/0/zone`. One past a list's end adds to it.
fn changed(changes: &Value) -> Value {
    let mut scenario = sound();
    for (path, value) in changes.as_object().unwrap() {
        let slot = path.split('/').fold(&mut scenario, |at, key| match key.parse::<usize>() {
            Ok(index) => {
                let list = at.as_array_mut().unwrap();
                list.resize(list.len().max(index + 1), Value::Null);
                &mut list[index]
            }
            Err(_) => &mut at[key],
        });
        *slot = value.clone();
    }
    scenario
}

/// Each warning's path and message.
fn found(changes: Value) -> Vec<(String, String)> {
    let setup = setup(changed(&changes));
    let found = level_warnings(&World::new(&setup).unwrap().stage, &setup.scenario);
    found.iter().map(|(_, path, message)| (path.into(), message.into())).collect()
}

/// The warnings must be these and no others: each a path, and words from its message.
#[track_caller]
fn check(changes: Value, expected: &[(&str, &str)]) {
    let found = found(changes);
    let agrees = |(got, wanted): (&(String, String), &(&str, &str))| {
        got.0 == wanted.0 && got.1.contains(wanted.1) && got.1.contains("; ")
    };
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(agrees), "{found:#?}");
}

fn closet() -> Value {
    json!({ "id": "closet", "polygon": rectangle(10.0, 6.0, 14.0, 10.0) })
}

fn closet_door(state: &str) -> Value {
    json!({ "id": "closet-door", "from": [11, 6], "to": [12.4, 6], "state": state })
}

#[wasm_bindgen_test(unsupported = test)]
fn a_sound_level_and_every_shipped_one_get_no_warning() {
    check(json!({}), &[]);
    for level in shipped::LEVELS {
        let loaded = custodian_play::open(shipped::level(level.name).unwrap(), &NoFiles).unwrap();
        assert_eq!(loaded.warnings, [], "{}", level.name);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_room_is_sealed_without_a_door_that_a_body_can_use() {
    let sealed = [("rooms/3", "`closet` is sealed off from the rest of the level; add a door")];
    let with = |door: Value| json!({ "level/rooms/3": closet(), "level/openings/2": door });
    check(json!({ "level/rooms/3": closet() }), &sealed);
    check(with(closet_door("closed")), &[]);
    check(with(json!({ "id": "pane", "from": [11, 6], "to": [13, 6], "kind": "window" })), &sealed);
    let mut blocked = with(closet_door("open"));
    blocked["level/obstacles"] =
        json!([{ "id": "shelf", "polygon": rectangle(10.0, 6.9, 14.0, 7.3) }]);
    check(blocked, &sealed);
    let mut locked = with(closet_door("locked"));
    check(locked.clone(), &[("rooms/3", "unlock `closet-door`")]);
    locked["script"] = json!([{ "t": 9, "do": "door", "id": "closet-door", "state": "open" }]);
    check(locked, &[]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_sealed_wing_gets_one_warning_and_it_is_the_smaller_part_that_is_named() {
    let annex = json!({ "id": "annex", "polygon": rectangle(14.0, 6.0, 18.0, 10.0) });
    let arch = json!({ "id": "arch", "from": [14, 7], "to": [14, 9], "kind": "archway" });
    check(
        json!({ "level/rooms/3": closet(), "level/rooms/4": annex, "level/openings/2": arch }),
        &[("rooms/3", "with 1 room joined to it")],
    );
    check(
        json!({ "level/rooms/3": closet(), "level/player/at": [12, 8] }),
        &[("rooms/3", "sealed"), ("wake_points/0/at", "cannot walk back")],
    );
    let slot = json!({ "id": "slot", "polygon": rectangle(10.0, 6.0, 14.0, 6.5) });
    check(json!({ "level/rooms/3": slot }), &[("rooms/3", "no floor that a body fits on")]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_door_must_lie_on_a_wall_and_be_as_wide_as_the_cure_says() {
    let door = |from: [f64; 2], to: [f64; 2]| json!({ "level/rooms/3": closet(), "level/openings/2": { "id": "x", "from": from, "to": to } });
    let sealed = ("rooms/3", "sealed");
    check(door([11.0, 5.0], [12.4, 5.0]), &[("openings/2", "lies on no wall"), sealed]);
    check(door([11.0, 6.0], [11.7, 6.0]), &[("openings/2", "widen it to 0.8 m"), sealed]);
    check(door([11.0, 6.0], [11.8, 6.0]), &[]);
}

#[wasm_bindgen_test(unsupported = test)]
fn markers_and_route_points_must_be_on_the_mesh_and_within_reach() {
    let marker = |at: Value| json!({ "id": "e", "at": at });
    check(
        json!({ "level/markers/4": marker(json!([15, 9])) }),
        &[("markers/4/at", "where no body can stand")],
    );
    check(json!({ "level/markers/4": marker(json!([15, 5.9])) }), &[]);
    let mut shut_in = json!({
        "level/rooms/3": closet(),
        "level/markers/4": marker(json!([12, 8])),
        "level/routes": [{ "id": "round", "points": [[5, 3], [13, 9]] }],
        "level/player/route": "round",
    });
    let [sealed, point] = [("rooms/3", "sealed"), ("routes/0/points/1", "the player cannot reach")];
    check(shut_in.clone(), &[sealed, ("markers/4/at", "no machine can reach `e`"), point]);
    shut_in["level/machines/1"] = json!({ "id": "b1", "kind": "bob", "at": [11, 7] });
    check(shut_in, &[sealed, point]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_level_needs_a_safe_wake_point_only_if_something_can_capture() {
    let none = [("machines/0", "`c1` can capture, but there is no wake point")];
    let without = |path: &str, value: Value| json!({ "level/wake_points": [], path: value });
    let pacifier = |knocks_out: bool| json!({ "id": "c1", "kind": "pacifier", "at": [25, 3], "tuning": { "pacifier.knocks_out": knocks_out } });
    check(json!({ "level/wake_points": [] }), &none);
    check(without("tuning", json!({ "engage.combat_allowed": false })), &[]);
    check(without("level/machines/0/kind", json!("bob")), &[]);
    check(without("level/machines/0", pacifier(true)), &none);
    check(without("level/machines/0", pacifier(false)), &[]);
    let mut friendly = without("level/machines/0/disposition", json!("friendly"));
    check(friendly.clone(), &[]);
    friendly["level/items"] = json!([{ "id": "key", "at": [15, 3] }]);
    check(friendly, &none);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_wake_point_is_safe_by_the_gates_of_a_capture() {
    let unsafe_one = [("wake_points/0", "no wake point is safe")];
    let mut in_line = json!({ "level/wake_points/0/at": [12, 2.7] });
    check(in_line.clone(), &[]);
    in_line["level/openings/1/state"] = json!("open");
    check(in_line.clone(), &unsafe_one);
    in_line["level/wake_points/1"] = json!({ "id": "bed", "at": [2, 5] });
    check(in_line, &[]);
    check(json!({ "tuning": { "wake.machine_distance": 30 } }), &unsafe_one);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_zone_needs_two_markers_that_a_stalker_could_relocate_to() {
    let west = |words| [("rooms/0/zone", words)];
    check(json!({ "level/markers/1/at": [15, 5] }), &west("it has 1 marker that"));
    check(
        json!({ "level/markers/1/tags": ["no_relocate"] }),
        &west("besides 1 tagged `no_relocate`"),
    );
    let mut tagged = json!({ "level/markers/1/tags": ["lit"] });
    check(tagged.clone(), &[]);
    tagged["level/machines/0/avoid_tags"] = json!(["lit"]);
    check(tagged.clone(), &west("besides 1 with a tag that she avoids"));
    for (path, value) in [
        ("level/machines/0/zones", json!(["east"])),
        ("level/machines/0/disposition", json!("procedural")),
        ("level/rooms/0/zone", Value::Null),
        (
            "level/machines/1",
            json!({ "id": "c2", "kind": "custodian", "at": [27, 3], "disposition": "hostile" }),
        ),
    ] {
        let mut excused = tagged.clone();
        excused[path] = value;
        check(excused, &[]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_stalker_that_can_never_relocate_is_named_with_the_causes() {
    let never = |words| ("machines/0", words);
    check(json!({ "level/markers": [] }), &[never("can never relocate: the level has 0 markers")]);
    check(json!({ "level/markers": [], "tuning": { "stalk.allowed": false } }), &[]);
    check(
        json!({ "level/machines/0/zones": ["west"], "level/markers/0/at": [15, 1] }),
        &[never("1 marker that she could relocate to (besides 3 outside her zones)")],
    );
    check(
        json!({ "tuning": { "relocation.min_player_distance": 35 } }),
        &[never("besides 4 never `relocation.min_player_distance` from the player")],
    );
    check(
        json!({ "level/openings/1/state": "locked", "level/markers/3/at": [15, 5] }),
        &[
            ("rooms/2", "unlock `store-door`"),
            ("markers/0/at", "reach"),
            ("markers/1/at", "reach"),
            ("markers/3/at", "reach"),
            never("besides 3 out of her reach"),
        ],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn rooms_may_meet_or_nest_but_not_overlap() {
    let with = |polygon: Value, door_y: f64| {
        let door = json!({ "id": "way-in", "from": [11, door_y], "to": [12.4, door_y] });
        json!({ "level/rooms/3": { "id": "closet", "polygon": polygon }, "level/openings/2": door })
    };
    check(with(rectangle(10.0, 6.0, 14.0, 10.0), 6.0), &[]);
    check(with(rectangle(10.0, 4.0, 14.0, 6.0), 4.0), &[]);
    let mut across = with(rectangle(10.0, 4.0, 14.0, 10.0), 4.0);
    across["level/openings/3"] = json!({ "id": "inner", "from": [11, 6], "to": [12.4, 6] });
    check(across, &[("rooms/3", "`closet` overlaps `hall`")]);
    let twin = json!({ "id": "twin", "polygon": rectangle(10.0, 0.0, 20.0, 6.0) });
    let found = found(json!({ "level/rooms/3": twin }));
    assert!(found[0].1.starts_with("`twin` lies on top of `hall`"), "{found:?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_hair_of_overlap_along_a_slanting_wall_is_only_rounding() {
    let slanted = |gap: f64| {
        let changes = json!({
            "level/rooms/3": { "id": "upper", "polygon": [[0, 10], [30, 10], [30, 40]] },
            "level/rooms/4": { "id": "lower", "polygon": [[10.0 + gap, 20], [20.0 + gap, 30], [10, 30]] },
        });
        found(changes).iter().any(|(_, message)| message.contains("overlaps"))
    };
    assert!(!slanted(0.002));
    assert!(slanted(0.1));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_thing_that_is_there_twice_is_named_with_its_twin() {
    let things = [
        ("walls", json!({ "points": [[15, 0], [15, 1]] })),
        ("obstacles", json!({ "polygon": rectangle(14.0, 4.0, 15.0, 5.0) })),
        ("routes", json!({ "points": [[15, 3], [16, 3]] })),
        ("openings", json!({ "from": [14, 0], "to": [16, 0], "kind": "window" })),
        ("machines", json!({ "kind": "bob", "at": [15, 3] })),
        ("props", json!({ "kind": "lever", "at": [15, 3] })),
    ];
    let points = ["markers", "wake_points", "stations", "lockers", "items", "exits"];
    for (list, thing) in things.into_iter().chain(points.map(|it| (it, json!({ "at": [15, 3] })))) {
        let next = sound()["level"][list].as_array().map_or(0, Vec::len);
        let mut items = sound()["level"][list].as_array().cloned().unwrap_or_default();
        for id in ["first", "second"] {
            items.push(thing.clone());
            items.last_mut().unwrap()["id"] = json!(id);
        }
        let path = format!("{list}/{}", next + 1);
        check(
            json!({ format!("level/{list}"): items }),
            &[(&path, "`second` lies on top of `first`")],
        );
    }
    check(json!({ "level/markers/4": { "id": "e", "at": [1, 1], "facing": 90 } }), &[]);
}

#[wasm_bindgen_test(unsupported = test)]
fn furniture_walls_and_fixtures_must_not_stand_outside_every_room() {
    let outside = |path| [(path, "`x` is outside every room")];
    let bed = |y: f64| json!({ "level/obstacles": [{ "id": "x", "polygon": rectangle(14.0, y, 15.0, y + 2.0) }] });
    check(bed(6.0), &outside("obstacles/0"));
    check(bed(5.5), &[]);
    let wall = |from: [f64; 2], to: [f64; 2]| json!({ "level/walls": [{ "id": "x", "points": [from, to] }] });
    check(wall([15.0, 6.0], [15.0, 9.0]), &outside("walls/0"));
    check(wall([15.0, 5.5], [15.0, 9.0]), &[]);
    check(wall([14.0, 6.0], [16.0, 6.0]), &[]);
    let tannoy =
        |y: f64| json!({ "level/props": [{ "id": "x", "kind": "tannoy", "at": [15, y] }] });
    check(tannoy(7.0), &outside("props/0/at"));
    check(tannoy(6.0), &[]);
    check(json!({ "level/lockers": [{ "id": "x", "at": [15, 9] }] }), &outside("lockers/0/at"));
}

/// The closet is locked, and has the way out. The card is in the ward.
fn keyed(more: Value) -> Value {
    let mut door = closet_door("locked");
    door["key"] = json!("card");
    let mut changes = json!({
        "level/rooms/3": closet(), "level/openings/2": door,
        "level/items": [{ "id": "card", "at": [3, 3] }], "level/exits": [{ "id": "out", "at": [12, 9] }],
    });
    changes.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    changes
}

#[wasm_bindgen_test(unsupported = test)]
fn a_level_that_cannot_be_finished_names_the_door() {
    check(keyed(json!({})), &[]);
    check(
        keyed(json!({ "level/items/0/at": [13, 9] })),
        &[
            ("items/0", "`card` is behind `closet-door`, which it is the key to"),
            ("exits/0", "whose key `card`"),
        ],
    );
    check(
        keyed(json!({ "level/rooms/3/closed_to": ["player"] })),
        &[("exits/0", "`out` is where the player may not go")],
    );
    let opens = |when: Value| {
        let then = json!([{ "do": "door", "id": "closet-door", "state": "open" }]);
        keyed(
            json!({ "level/openings/2/key": null, "level/beats": [{ "id": "b", "when": when, "then": then }] }),
        )
    };
    check(opens(json!({ "event": "stole" })), &[]);
    check(
        opens(json!({ "event": "entered", "room": "closet" })),
        &[
            ("exits/0", "which nothing unlocks"),
            ("beats/0", "the player cannot get into that room"),
        ],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_beat_that_can_never_fire_says_why() {
    let beats = |beats: Value| json!({ "level/machines/0/dormant": true, "level/beats": beats });
    let wake = json!([{ "do": "activate", "who": "c1" }]);
    let seen = json!({ "event": "evidence", "who": "c1" });
    let start = json!({ "event": "entered" });
    check(
        beats(json!([{ "id": "a", "when": seen }, { "id": "b", "when": start, "then": wake }])),
        &[],
    );
    check(
        beats(json!([{ "id": "a", "when": seen, "then": wake }])),
        &[("beats/0", "is ever awake")],
    );
    check(
        beats(
            json!([{ "id": "a", "when": start, "after": "b" }, { "id": "b", "when": start, "after": "a" }]),
        ),
        &[("beats/0", "after `b`, which never fires"), ("beats/1", "after `a`")],
    );
    let missed = json!({ "event": "beat", "beat": "a", "outcome": "missed" });
    check(
        beats(json!([{ "id": "a", "when": start }, { "id": "b", "when": missed }])),
        &[("beats/1", "never comes")],
    );
    check(
        beats(json!([{ "id": "a", "when": { "event": "life_lost" } }])),
        &[("beats/0", "no lives")],
    );
    let objective = json!({ "id": "o", "text": "Take it", "until": { "event": "stole" } });
    check(json!({ "level/objectives": [objective] }), &[("objectives/0", "can never be done")]);
    let objective = json!({ "id": "o", "text": "Go in", "until": start });
    let shown = json!([{ "id": "a", "when": { "event": "objective", "state": "shown" } }]);
    check(
        json!({ "level/objectives": [objective], "level/beats": shown }),
        &[("beats/0", "on show from the start")],
    );
    let marker = &sound()["level"]["markers"][0]["id"];
    let stage = json!({ "do": "stage", "who": "c1", "marker": marker, "within": 9 });
    let glimpse = json!([{ "id": "a", "when": start, "then": [stage] }]);
    check(json!({ "level/beats": glimpse }), &[]);
    check(
        json!({ "level/beats": glimpse, "level/machines/0/dormant": true }),
        &[("beats/0/then/0", "nothing wakes `c1`")],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn keys_switches_and_closed_rooms_that_cannot_work_as_meant_are_named() {
    check(
        keyed(json!({ "level/openings/2/state": "closed" })),
        &[("openings/2/key", "never locked")],
    );
    check(
        json!({ "level/props": [{ "id": "s", "kind": "switch", "at": [3, 3] }] }),
        &[("props/0", "no lights")],
    );
    check(
        json!({ "level/rooms/0/closed_to": ["custodian", "player"] }),
        &[
            ("wake_points/0/at", "closed to the player"),
            ("markers/0/at", "no Custodian"),
            ("markers/1/at", "no Custodian"),
        ],
    );
    check(
        json!({
            "level/openings/1/closed_to": ["player"],
            "level/wake_points/1": { "id": "staff", "at": [29, 5] },
        }),
        &[("wake_points/1/at", "behind a way that is closed to the player")],
    );
}
