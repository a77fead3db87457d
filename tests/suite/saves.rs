//! The runtime's saves, its memory, and that a game gets the enemy that the page plays.

use crate::support::{hospital, run_for, setup, start};
use custodian_model::tuning_file::Tuned;
use custodian_model::{Disposition, MachineId, tick_at};
use custodian_play::Playthrough;
use custodian_runtime::inspect::EventKind;
use custodian_runtime::{Runtime, Tape, Tuning};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

/// Plays it straight, and again with a runtime restored from its own save after every tick.
fn check_restoring_on_every_tick(scenario: Value, seconds: f64) -> Playthrough {
    let mut straight = start(scenario.clone());
    let mut restored = start(scenario.clone());
    for _ in 0..tick_at(seconds) {
        straight.step();
        restored.step();
        restored.restore_runtime(&restored.world().runtime().save()).unwrap();
    }
    assert_eq!(restored.hash(), straight.hash(), "{scenario}");
    assert!(restored.journal().events() == straight.journal().events(), "{scenario}");
    straight
}

fn has(play: &Playthrough, wanted: fn(&EventKind) -> bool) -> bool {
    play.journal().events().iter().any(|event| wanted(&event.kind))
}

#[wasm_bindgen_test(unsupported = test)]
fn restoring_on_every_tick_of_a_hospital_run_gives_the_straight_run() {
    let play = check_restoring_on_every_tick(json!({ "level": "hospital", "bot": "runner" }), 30.0);
    assert!(has(&play, |kind| matches!(kind, EventKind::Said { .. })));
    assert!(has(&play, |kind| matches!(kind, EventKind::Noise { .. })));
}

#[wasm_bindgen_test(unsupported = test)]
fn restoring_on_every_tick_of_a_stun_a_ring_and_a_capture_gives_the_straight_run() {
    let play = check_restoring_on_every_tick(json!({ "level": "laundry" }), 45.0);
    assert!(has(&play, |kind| matches!(kind, EventKind::StunEnded(_))));
    assert!(has(&play, |kind| matches!(kind, EventKind::Formation { .. })));
    assert!(has(&play, |kind| matches!(kind, EventKind::Woke { .. })));
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn restoring_on_every_tick_of_beats_lights_and_stakes_gives_the_straight_run() {
    let wanted = [
        "beat-changes",
        "beats-after",
        "stage-refused",
        "light-goes-out",
        "stakes-lives",
        "say-only",
    ];
    let scenarios =
        crate::scenarios::all().filter(|(path, _)| wanted.iter().any(|it| path.contains(it)));
    let runs = scenarios.map(|(_, setup)| {
        let scenario = serde_json::to_value(setup.inlined()).unwrap();
        check_restoring_on_every_tick(scenario, setup.scenario.seconds).tick()
    });
    assert_eq!(runs.count(), wanted.len());
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn restoring_on_every_tick_of_stairs_and_vents_gives_the_straight_run() {
    let wanted = ["vent-ambush", "stairs-met-on-them"];
    let scenarios =
        crate::scenarios::all().filter(|(path, _)| wanted.iter().any(|it| path.contains(it)));
    let runs = scenarios.map(|(_, setup)| {
        let scenario = serde_json::to_value(setup.inlined()).unwrap();
        let play = check_restoring_on_every_tick(scenario, setup.scenario.seconds);
        assert!(has(&play, |kind| matches!(kind, EventKind::Connector { .. })));
    });
    assert_eq!(runs.count(), wanted.len());
}

#[test]
#[ignore = "plays an hour"]
fn restoring_on_every_tick_of_twelve_five_minute_hospital_runs_gives_the_straight_runs() {
    for (seed, bot) in (1..=12).zip(["explorer", "sneaker", "runner"].iter().cycle()) {
        check_restoring_on_every_tick(
            json!({ "level": "hospital", "bot": bot, "seed": seed }),
            300.0,
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_tape_of_the_sandbox_replays_to_its_hash() {
    let mut play = hospital(2);
    let mut tape = Tape::new(play.world().runtime());
    for _ in 0..600 {
        play.step();
        tape.record(play.world().runtime()).unwrap();
    }
    assert_eq!(Tape::from_bytes(&tape.to_bytes()).unwrap().replay().unwrap().hash(), play.hash());
}

/// A save holds all that the runtime keeps but for caches of a fixed size, and its printed form is
/// not compressed, so the length of that follows the memory.
#[test]
fn the_runtime_holds_no_more_after_an_hour_than_after_ten_minutes() {
    let mut play = start(json!({ "level": "night-ward", "bot": "explorer" }));
    let mut most_in = |minutes: u32| {
        let sizes = (0..minutes * 4).map(|_| {
            run_for(&mut play, 15.0);
            format!("{:?}", play.world().runtime()).len()
        });
        sizes.max().unwrap()
    };
    let early = most_in(10);
    let late = most_in(50);
    assert!(late < early + early / 4, "{early} characters, then {late}");
    assert!(play.journal().events().len() > 5000);
}

#[wasm_bindgen_test(unsupported = test)]
fn an_exported_tuning_and_a_saved_scenario_give_every_machine_the_values_that_the_page_has() {
    let tunings = [
        json!({}),
        json!({ "sight.range": 21.5, "bob.sight": 0.35, "pacifier.reach": 1.5, "attack.range": 3 }),
    ];
    for tuning in tunings {
        let own = json!({
            "c1": { "disposition": "hostile", "tuning": { "search.duration": 7 } },
            "b1": { "disposition": "friendly", "tuning": { "bob.hearing": 0.2 } },
            "b2": { "tuning": { "sight.range": 30 } },
        });
        let setup = setup(json!({ "level": "hospital", "tuning": tuning, "machines": own }));
        let scenario = &setup.scenario;
        let tuned =
            Tuned { level: &setup.level, shared: &scenario.tuning, machines: &scenario.machines };
        let exported = Tuning::from_json(&tuned.to_json(&[]).to_string()).unwrap();
        let saved = Tuning::from_scenario(&setup.saved_text()).unwrap();
        let page = Playthrough::new(setup.clone()).unwrap();
        for game in [exported, saved] {
            let runtime = Runtime::new(&page.world().runtime().floor(), &game, 1).unwrap();
            for (id, machine) in MachineId::enumerate(&setup.level.machines) {
                let own = scenario.adjustment(machine);
                assert_eq!(runtime.machine(id).unwrap().disposition, own.nature(machine));
                for &disposition in Disposition::ALL {
                    let on_the_page = own.resolve(machine, disposition, &scenario.tuning);
                    assert!(
                        game.values_of(machine, disposition) == on_the_page,
                        "{} {disposition:?}",
                        machine.id
                    );
                }
            }
        }
    }
}
