//! Honest runs that are easy to accuse.

use crate::support::{rectangle, setup};
use custodian_play::{Audited, audit_run};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

#[track_caller]
fn assert_fair(scenario: Value) -> Audited {
    let audited = audit_run(setup(scenario)).unwrap();
    assert_eq!(audited.violations, []);
    assert_eq!(audited.differences, []);
    audited
}

fn bob(id: String, at: [f64; 2], facing: f64) -> Value {
    json!({ "id": id, "kind": "bob", "at": at, "facing": facing, "disposition": "procedural" })
}

#[wasm_bindgen_test(unsupported = test)]
fn two_maniples_may_each_have_a_formation_with_the_same_serial() {
    let mut bobs = Vec::new();
    for (maniple, columns, facing) in [("w", [7.5, 6.5], 0.0), ("e", [12.5, 13.5], 180.0)] {
        for i in 0..6 {
            let mut bob =
                bob(format!("{maniple}{i}"), [columns[i / 3], (5 + i % 3) as f64], facing);
            bob["maniple"] = json!(maniple);
            bobs.push(bob);
        }
    }
    let mut scenario = json!({
        "seconds": 5,
        "level": {
            "rooms": [{ "id": "a", "polygon": rectangle(0.0, 0.0, 20.0, 12.0) }],
            "player": { "at": [10, 6] },
            "machines": bobs,
        },
    });
    assert_fair(scenario.clone());

    // Above, the second is refused. Far enough apart, both form.
    scenario["script"] = json!([
        { "t": 0, "do": "formation", "shape": "circle", "at": [3, 6], "maniple": "w" },
        { "t": 0, "do": "formation", "shape": "circle", "at": [17, 6], "maniple": "e" },
    ]);
    assert_fair(scenario);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_change_of_disposition_is_no_difference_between_twins() {
    let change = json!({ "tick": 60, "machines": { "c1": { "disposition": "hostile" } } });
    let audited = assert_fair(json!({
        "level": "hospital", "seconds": 4, "recording": { "ticks": 120, "changes": [change] },
    }));
    assert!(audited.twins.compared > 60, "{:?}", audited.twins);
}

#[wasm_bindgen_test(unsupported = test)]
fn slow_bobs_may_take_more_than_five_minutes_to_form() {
    let bobs = (0..6).map(|i| bob(format!("b{i}"), [1 + i % 4, 1 + i / 4].map(f64::from), 0.0));
    assert_fair(json!({
        "seconds": 420,
        "level": {
            "rooms": [{ "id": "a", "polygon": rectangle(0.0, 0.0, 80.0, 10.0) }],
            "player": { "at": [70, 5] },
            "machines": Vec::from_iter(bobs),
        },
        "script": [{ "t": 0, "do": "formation", "shape": "circle", "at": [70, 5] }],
        "tuning": { "move.form_speed": 0.2 },
    }));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_machine_that_is_quick_at_all_else_may_hunt_at_a_crawl() {
    assert_fair(json!({
        "seconds": 20,
        "level": {
            "rooms": [
                { "id": "passage", "polygon": rectangle(0.0, 6.0, 20.0, 9.0) },
                { "id": "store", "polygon": rectangle(14.0, 0.0, 20.0, 6.0) },
                { "id": "cell", "polygon": rectangle(0.0, 0.0, 8.0, 6.0) },
            ],
            "openings": [{ "id": "arch", "from": [16, 6], "to": [18.5, 6], "kind": "archway" }],
            "machines": [{ "id": "c1", "kind": "custodian", "at": [17, 2], "disposition": "watchful" }],
            "player": { "at": [2, 2] },
        },
        "tuning": {
            "quiet.limit": 5,
            "quiet.speed": 0.2,
            "move.walk_speed": 2,
            "move.careful_speed": 2,
            "move.turn_rate": 900,
            "move.door_time": 0,
            "move.blocked_time": 0.5,
        },
    }));
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn an_audit_that_starts_late_accuses_no_scenario() {
    use custodian_play::{Audit, Playthrough};

    // These share no factor with the planner's or the reports' rhythms.
    const EVERY: u32 = 23;
    const AT_ONCE: usize = 16;
    for (path, setup) in crate::scenarios::all() {
        let ticks = custodian_model::tick_at(setup.scenario.seconds);
        let mut play = Playthrough::new(setup).unwrap();
        let mut audits = Vec::new();
        while play.tick() < ticks {
            play.step();
            let runtime = play.world().runtime();
            for (since, audit) in &mut audits {
                Audit::watch(audit, runtime.last_step());
                assert_eq!(audit.violations(), [], "{path}, from tick {since}");
            }
            if play.tick().is_multiple_of(EVERY) {
                audits.insert(0, (play.tick(), Audit::new(runtime)));
                audits.truncate(AT_ONCE);
            }
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn twins_agree_in_every_scenario_with_beats_lights_a_torch_or_a_safe_room() {
    let words =
        ["beat", "stage", "dormant", "light", "switch", "torch", "beam", "safe", "stakes", "key"];
    let scenarios =
        crate::scenarios::all().filter(|(path, _)| words.iter().any(|it| path.contains(it)));
    let mut compared = 0;
    for (path, setup) in scenarios {
        let audited = audit_run(setup).unwrap();
        assert_eq!(audited.differences, [], "{path}");
        compared += audited.twins.compared;
    }
    assert!(compared > 5000, "only {compared} ticks were compared");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_twin_is_given_the_beats_that_only_the_original_player_sets_off() {
    let mut scene = super::scenes::beat();
    scene["level"]["beats"][0]["when"] = json!({ "event": "hid" });
    scene["script"] = json!([{ "t": 1, "do": "use" }]);
    let twins = assert_fair(scene).twins;
    assert_eq!(twins.forks, 1);
    assert!(twins.with_evidence > 60, "{twins:?}");
}
