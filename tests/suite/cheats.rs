//! The audit and the twin test each catch a cheat. The cheats wrap `World::step` here, so none is
//! in any crate that ships. The full count of honest runs is `custodian audit`.

use crate::support::{rectangle, setup};
use custodian_mind::Activity;
use custodian_model::{Action, Axis, DoorState, tick_at};
use custodian_play::{Audit, Rule, Stepper, TwinTally, Twins, audit_run};
use custodian_runtime::Fact;
use custodian_runtime::inspect::Answers;
use custodian_sandbox::{Input, World};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use wasm_bindgen_test::wasm_bindgen_test;

fn honest(world: &mut World, inputs: &[Input], answers: Answers) {
    world.step_overruled(inputs, answers);
}

/// The rules that a scenario breaks when played through `step`. An honest step must break none.
fn caught(scenario: Value, step: Stepper) -> Vec<Rule> {
    assert_eq!(broken(scenario.clone(), &mut honest), []);
    broken(scenario, step)
}

fn broken(scenario: Value, step: Stepper) -> Vec<Rule> {
    let setup = setup(scenario);
    let mut world = World::new(&setup).unwrap();
    let mut audit = Audit::new(world.runtime());
    let mut twins = Twins::new(&world, 1);
    for tick in 1..=tick_at(setup.scenario.seconds) {
        let due = setup.scenario.script.iter().filter(|it| tick_at(it.t) == tick);
        let inputs: Vec<_> = due.map(|it| Input::Act(it.action.clone())).collect();
        let mut tape = Vec::new();
        twins.before(&world);
        step(&mut world, &inputs, &mut |question, answer| tape.push_mut((question, answer)).1);
        // No scenario here scripts a lock or a door. A cheat that does so keeps it from the audit.
        let mut record = world.runtime().last_step().clone();
        record
            .facts
            .retain(|it| !matches!(it, Fact::Script(Action::Lock { .. } | Action::Door { .. })));
        audit.watch(&record);
        twins.after(&world, &tape, step);
    }
    let all = audit.violations().iter().chain(&twins.differences);
    Vec::from_iter(BTreeSet::from_iter(all.map(|violation| violation.rule)))
}

/// A guard in a hall, and the player behind a shut door that she faces.
fn next_door(script: Value, bobs: usize) -> Value {
    let bob =
        |i: usize| json!({ "id": format!("b{i}"), "kind": "bob", "at": [1 + i, 1], "facing": 270 });
    let guard = json!({ "id": "c1", "kind": "custodian", "at": [14, 7], "facing": 0 });
    json!({
        "seconds": 25,
        "level": {
            "rooms": [
                { "id": "hall", "polygon": rectangle(0.0, 0.0, 16.0, 14.0) },
                { "id": "ward", "polygon": rectangle(16.0, 0.0, 26.0, 14.0) },
            ],
            "openings": [{ "id": "door", "from": [16, 6.3], "to": [16, 7.7], "state": "locked" }],
            "machines": Vec::from_iter([guard].into_iter().chain((0..bobs).map(bob))),
            "player": { "at": [21, 7] },
        },
        "script": script,
    })
}

#[wasm_bindgen_test(unsupported = test)]
fn a_search_biased_to_the_true_position_is_caught() {
    let mut cheat = |world: &mut World, inputs: &[Input], answers: Answers| {
        world.step_overruled(inputs, answers);
        let (player, space) = (world.player.at, world.stage.floor.clone());
        let her = world.machines()[0].body.at;
        if world.machines()[0].mind.activity() == Activity::Search {
            world.bodies[0].at =
                space.space.slide(her, (player - her).normalize() * 0.002, world.access());
        }
    };
    let noise = json!([{ "t": 1, "do": "noise", "at": [10, 7], "range": 20 }]);
    assert_eq!(
        caught(next_door(noise, 0), &mut cheat),
        [Rule::MovedUncommanded, Rule::TwinsDiffer]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_search_fed_the_true_position_as_a_tip_is_caught() {
    assert_eq!(tipped_off_search(), [Rule::TwinsDiffer]);
}

/// The rules that are broken by a host that tells a searching machine where the player is.
pub fn tipped_off_search() -> Vec<Rule> {
    let mut cheat = |world: &mut World, inputs: &[Input], answers: Answers| {
        let tip = Action::Report {
            who: "c1".into(),
            at: world.player.at.as_dvec2().into(),
            confidence: 0.3,
            storey: None,
        };
        let searching = world.machines()[0].mind.activity() == Activity::Search;
        world.step_overruled(
            &Vec::from_iter(inputs.iter().cloned().chain(searching.then_some(Input::Act(tip)))),
            answers,
        );
    };
    let noise = json!([{ "t": 1, "do": "noise", "at": [10, 7], "range": 20 }]);
    caught(next_door(noise, 0), &mut cheat)
}

#[wasm_bindgen_test(unsupported = test)]
fn avoidance_of_an_unseen_player_is_caught() {
    let mut cheat = |world: &mut World, inputs: &[Input], answers: Answers| {
        world.step_overruled(inputs, answers);
        let (her, player) = (world.machines()[0].body.at, world.player.at);
        if world.machines()[0].mind.current_move().is_some() && her.distance(player) < 2.0 {
            world.bodies[0].at =
                world.stage.space().slide(her, (her - player).normalize() * 0.01, world.access());
        }
    };
    let errand = json!([{ "t": 1, "do": "order", "who": "c1", "to": [2, 7] }]);
    assert_eq!(caught(next_door(errand, 0), &mut cheat), [Rule::TwinsDiffer]);
}

/// The original's player works the switch. The twin's, who is somewhere else, does not.
#[wasm_bindgen_test(unsupported = test)]
fn a_machine_that_knows_of_an_unseen_switch_is_caught() {
    let mut cheat = |world: &mut World, inputs: &[Input], answers: Answers| {
        world.step_overruled(inputs, answers);
        if world.lights[1] == 0.0 {
            world.bodies[0].facing += 0.01;
        }
    };
    let mut scenario = next_door(json!([{ "t": 1, "do": "use" }]), 0);
    let player = scenario["level"]["player"]["at"].clone();
    let room = scenario["level"]["rooms"][1]["id"].clone();
    scenario["level"]["props"] =
        json!([{ "id": "s", "kind": "switch", "at": player, "lights": [room] }]);
    scenario["tuning"] = json!({ "noise.switch": 0 });
    assert_eq!(caught(scenario, &mut cheat), [Rule::TwinsDiffer]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_formation_on_the_true_position_is_caught() {
    let mut cheat = |world: &mut World, inputs: &[Input], answers: Answers| {
        let mut inputs = inputs.to_vec();
        for input in &mut inputs {
            if let Input::Act(Action::Formation { at, .. }) = input {
                *at = world.player.at.as_dvec2().into();
            }
        }
        world.step_overruled(&inputs, answers);
    };
    let script = json!([
        { "t": 1, "do": "place", "to": [5, 11] },
        { "t": 3, "do": "formation", "shape": "circle", "at": [8, 5] },
    ]);
    assert_eq!(caught(next_door(script, 8), &mut cheat), [Rule::TwinsDiffer]);
}

#[wasm_bindgen_test(unsupported = test)]
fn sight_through_a_door_is_caught() {
    let mut cheat = |world: &mut World, inputs: &[Input], answers: Answers| {
        let open = Input::Act(Action::Door { id: "door".into(), state: DoorState::Open });
        world.step_overruled(&[inputs, &[open]].concat(), answers);
    };
    let mut scenario = next_door(json!([]), 0);
    scenario["tuning"] = json!({ "engage.combat_allowed": false });
    assert_eq!(
        caught(scenario, &mut cheat),
        [Rule::UnfairSighting, Rule::UnfairGlimpse, Rule::UnseenDoor]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_relocation_in_view_is_caught() {
    let mut cheat = |world: &mut World, inputs: &[Input], answers: Answers| {
        world.step_overruled(inputs, &mut |question, _| answers(question, true));
    };
    let mut scenario = next_door(
        json!([{ "t": 1, "do": "report", "who": "c1", "at": [2, 2], "confidence": 1 }]),
        0,
    );
    scenario["level"]["machines"][0]["disposition"] = json!("watchful");
    scenario["level"]["markers"] = json!([{ "id": "m1", "at": [4, 12] }, { "id": "m2", "at": [9, 12] }, { "id": "m3", "at": [14, 1] }]);
    scenario["level"]["player"] = json!({ "at": [1, 7] });
    scenario["tuning"] = json!({ "sight.range": 0, "player.fov": 360, "ambush.weight": 0, "stalk.shadow_weight": 0 });
    assert_eq!(caught(scenario, &mut cheat), [Rule::RelocatedInView]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_lock_that_is_never_released_is_caught() {
    let mut cheat = |world: &mut World, inputs: &[Input], answers: Answers| {
        let caught = world.inspect().capture.is_some_and(|capture| capture.since == world.tick);
        let lock = caught.then_some(Input::Act(Action::Lock { axis: Axis::Look, seconds: 99.0 }));
        world.step_overruled(&Vec::from_iter(inputs.iter().cloned().chain(lock)), answers);
    };
    let into_her_arms = json!([{ "t": 1, "do": "place", "to": [15.3, 7] }]);
    assert_eq!(caught(next_door(into_her_arms, 0), &mut cheat), [Rule::EndlessLock]);
}

#[test]
fn a_sample_of_hospital_runs_shows_no_violation_and_no_twin_difference() {
    let (mut twins, mut ticks) = (TwinTally::default(), 0);
    for (seed, bot) in (1..=10).zip(["explorer", "sneaker", "runner"].iter().cycle()) {
        let audited = audit_run(setup(
            json!({ "level": "hospital", "bot": bot, "seed": seed, "seconds": 60 }),
        ))
        .unwrap();
        assert_eq!((audited.violations, audited.differences), (vec![], vec![]), "{bot} {seed}");
        twins += audited.twins;
        ticks += u64::from(audited.ticks);
    }
    assert!(
        twins.compared * 4 > ticks && twins.with_evidence > 1000 && twins.overruled > 0,
        "{twins:?} of {ticks}"
    );
}
