//! Whatever happens during a capture, the screen comes back.

use crate::support::{act, lines, rectangle, run_for, run_until, start};
use custodian_model::{Axis, Param, seconds};
use custodian_play::Playthrough;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use wasm_bindgen_test::wasm_bindgen_test;

/// The captor faces the player in the hall. The one wake point is in the ward, and a second machine
/// waits in the store to be put beside it.
fn cornered(kind: &str) -> Playthrough {
    start(json!({
        "level": {
            "rooms": [
                { "id": "hall", "polygon": rectangle(0.0, 0.0, 10.0, 6.0), "zone": "hall" },
                { "id": "ward", "polygon": rectangle(10.0, 0.0, 20.0, 6.0), "zone": "ward" },
                { "id": "store", "polygon": rectangle(0.0, 6.0, 4.0, 9.0) },
            ],
            "openings": [{ "id": "door", "from": [10, 4], "to": [10, 5.4] }],
            "wake_points": [{ "id": "bedside", "at": [18, 2], "facing": 90 }],
            "machines": [
                { "id": "captor", "kind": kind, "at": [2, 3], "tuning": { "pacifier.charges": 1 } },
                { "id": "spare", "kind": "custodian", "at": [2, 8], "disposition": "friendly" },
            ],
            "player": { "at": [5, 3], "facing": 180 },
        },
        "tuning": { "capture.timeout": 2.5 },
    }))
}

fn faults(kind: &str) -> Vec<Value> {
    let mut faults = vec![
        json!({ "do": "remove", "id": "bedside" }),
        json!({ "do": "remove", "id": "captor" }),
        json!({ "do": "zone", "id": "ward", "loaded": false }),
        json!({ "do": "zone", "id": "hall", "loaded": false }),
        json!({ "do": "place", "who": "spare", "to": [17, 2] }),
        json!({ "do": "place", "to": [9, 1] }),
        json!({ "do": "door", "id": "door", "state": "locked" }),
        json!({ "do": "stale_completion" }),
        json!({ "do": "stale_completion", "who": "captor" }),
        json!({ "do": "lose_completion" }),
    ];
    faults.extend((kind == "pacifier").then(|| json!({ "do": "drain", "who": "captor" })));
    faults
}

/// Plays on from a fault, and returns the capture's outcome.
fn recover(mut play: Playthrough, began: u32, what: &str) -> String {
    run_until(&mut play, 10.0, |world| world.inspect().capture.is_none());
    let world = play.world();
    let limit = world.tuning[Param::CaptureTimeout] + world.tuning[Param::CaptureFadeIn];
    assert!(seconds(play.tick() - began) <= limit, "{what}: too slow");
    for _ in 0..30 {
        let world = play.world();
        assert_eq!(world.fade(), 0.0, "{what}");
        assert!(Axis::ALL.iter().all(|axis| world.allows(*axis)), "{what}");
        play.step();
    }
    play.end();
    let (ends, moved) = (lines(&play, "capture_ended"), lines(&play, "woke").len());
    let restored =
        lines(&play, "unlocked").iter().filter(|line| line["outcome"] == "restored").count();
    assert_eq!((lines(&play, "capture_started").len(), ends.len(), restored), (1, 1, 2), "{what}");
    assert_eq!(moved, usize::from(ends[0]["outcome"] == "woke"), "{what}");
    assert_eq!(play.violations(), [], "{what}");
    ends[0]["outcome"].as_str().unwrap().into()
}

fn inject_every_fault_at_every_tick(kind: &str) {
    let mut play = cornered(kind);
    run_until(&mut play, 10.0, |world| world.inspect().capture.is_some());
    let (began, mut outcomes) = (play.tick(), BTreeSet::new());
    while play.world().inspect().capture.is_some() {
        for fault in faults(kind) {
            let (mut broken, what) = (play.clone(), format!("{fault} on tick {}", play.tick() + 1));
            act(&mut broken, fault);
            broken.step();
            outcomes.insert(recover(broken, began, &what));
        }
        play.step();
    }
    assert!(play.tick() - began > 70);
    let expected = [
        "owner_destroyed",
        "owner_unloaded",
        "timed_out",
        "wake_point_removed",
        "wake_point_unloaded",
        "wake_point_unsafe",
        "woke",
    ];
    assert_eq!(Vec::from_iter(outcomes), expected);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_custodians_capture_survives_each_fault_at_every_tick() {
    inject_every_fault_at_every_tick("custodian");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_pacifiers_capture_survives_each_fault_at_every_tick() {
    inject_every_fault_at_every_tick("pacifier");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_fault_during_the_wind_up_or_the_hold_leaves_no_lock_behind() {
    for kind in ["custodian", "pacifier"] {
        let mut play = cornered(kind);
        run_until(&mut play, 10.0, |world| world.machines()[0].mind.is_winding_up());
        while play.world().inspect().capture.is_none() {
            for fault in faults(kind) {
                let mut broken = play.clone();
                act(&mut broken, fault.clone());
                broken.step();
                run_until(&mut broken, 6.0, |world| world.inspect().locks.held().is_empty());
                broken.end();
                assert_eq!(broken.violations(), [], "{fault} on tick {}", play.tick());
            }
            (0..4).for_each(|_| play.step());
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn afterwards_no_machine_knows_where_the_player_woke() {
    let mut near = cornered("custodian");
    let mut setup = near.setup().clone();
    std::sync::Arc::make_mut(&mut setup.level).wake_points[0].at = [12.0, 1.0];
    let mut far = Playthrough::new(setup).unwrap();
    for play in [&mut near, &mut far] {
        run_for(play, 30.0);
        assert_eq!(lines(play, "woke").len(), 1);
        assert!(play.world().machines().iter().all(|machine| machine.mind.believed().is_none()));
    }
    assert_ne!(near.world().player.at, far.world().player.at);
    let minds = |play: &Playthrough| {
        format!("{:?}", play.world().machines().iter().map(|it| &it.mind).collect::<Vec<_>>())
    };
    assert!(minds(&near) == minds(&far));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_run_that_ends_at_any_tick_of_an_attack_closes_all_that_it_opened() {
    let mut play = cornered("custodian");
    for _ in 0..7 * 30 {
        play.step();
        let mut cut = play.clone();
        cut.end();
        assert_eq!(cut.violations(), []);
        assert_eq!(lines(&cut, "capture_started").len(), lines(&cut, "capture_ended").len());
        assert_eq!(lines(&cut, "locked").len(), lines(&cut, "unlocked").len());
    }
    assert_eq!(lines(&play, "capture_started").len(), 1);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_hold_reaches_as_far_as_a_blow_and_no_further() {
    for (beyond, holds) in [(-0.05, true), (0.05, false)] {
        let mut play = cornered("custodian");
        run_until(&mut play, 10.0, |world| world.inspect().hold.is_some());
        let (her, tuning) = (play.world().machines()[0].body.at, &play.world().tuning);
        let reach = tuning[Param::AttackRange] + 2.0 * tuning[Param::BodyRadius];
        act(&mut play, json!({ "do": "place", "to": [her.x + reach + beyond, her.y] }));
        play.step();
        assert_eq!(play.world().inspect().hold.is_some(), holds, "{beyond} m beyond her reach");
    }
}
