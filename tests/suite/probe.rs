//! Suppositions about a paused moment, and the coverage that is counted from them.

use crate::support::{hospital, rectangle, run_for, run_until, start};
use custodian_mind::Source;
use custodian_model::MachineId;
use custodian_play::Playthrough;
use custodian_play::explain::inspection::MarkerRow;
use custodian_play::probe::{Movable, Probe, Shortfall};
use glam::vec2;
use serde_json::{Value, json};
use std::f32::consts::PI;
use wasm_bindgen_test::wasm_bindgen_test;

/// A ward, and past a shut door a long hall with three markers. She stands at its far end.
fn wing(tuning: Value) -> Playthrough {
    start(json!({
        "level": {
            "rooms": [
                { "id": "ward", "polygon": rectangle(0.0, 0.0, 9.0, 3.0), "zone": "ward" },
                { "id": "hall", "polygon": rectangle(9.0, 0.0, 39.0, 3.0), "zone": "hall" },
            ],
            "openings": [{ "id": "door", "from": [9, 1], "to": [9, 2.4] }],
            "markers": [
                { "id": "door", "at": [11, 1] }, { "id": "middle", "at": [22, 1] }, { "id": "end", "at": [30, 1] },
            ],
            "machines": [{ "id": "c1", "kind": "custodian", "at": [38, 2], "disposition": "watchful" }],
            "player": { "at": [4, 2] },
        },
        "tuning": tuning,
    }))
}

fn stalking(play: &Playthrough) -> Probe {
    let mut probe = Probe::new(play.world(), MachineId::new(0));
    probe.suppose(&|it| (it.evidence, it.timers_run) = (Some(Source::Sight), true));
    probe
}

fn failed(probe: &Probe) -> Vec<&'static str> {
    let gates = probe.inspect(MachineId::new(0)).unwrap().relocation.gates;
    gates.iter().filter(|gate| !gate.passed).map(|gate| gate.gate).collect()
}

fn reasons(probe: &Probe) -> Vec<String> {
    probe
        .inspect(MachineId::new(0))
        .unwrap()
        .markers
        .iter()
        .map(|marker| marker.reasons.join(", "))
        .collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn before_the_first_tick_evidence_and_the_timers_are_enough_to_open_every_gate() {
    let mut probe = Probe::new(wing(json!({})).world(), MachineId::new(0));
    assert_eq!(failed(&probe), ["stalking", "unseen_time", "navigation", "alternative"]);
    probe.suppose(&|it| it.evidence = Some(Source::Sound));
    assert!(failed(&probe).contains(&"stalking"), "a sound alone does not make her sure");
    probe.suppose(&|it| it.evidence = Some(Source::Sight));
    assert_eq!(failed(&probe), ["unseen_time", "sight_absent", "navigation", "alternative"]);
    probe.suppose(&|it| it.timers_run = true);
    assert_eq!(failed(&probe), [""; 0]);
    probe.suppose(&|it| it.unseen = Some(1.0));
    assert_eq!(probe.wait(), 8.0, "the timer must still have run");
    assert_eq!(reasons(&probe), ["too near the player, too far to walk", "", ""]);
}

#[wasm_bindgen_test(unsupported = test)]
fn moving_and_turning_bodies_moves_the_gates() {
    let mut probe = stalking(&wing(json!({})));
    assert_eq!(reasons(&probe), ["too near the player", "", ""]);
    probe.put(Movable::Player, Some(vec2(10.0, 2.0)), Some(PI));
    assert_eq!(
        (&reasons(&probe)[1..], failed(&probe)),
        (&[String::new(), String::new()][..], vec![])
    );
    probe.put(Movable::Player, None, Some(0.0));
    assert_eq!(reasons(&probe)[1..], ["in the player's view", "in the player's view"]);
    assert!(failed(&probe).contains(&"not_watched"));
    probe.put(Movable::Player, None, Some(PI));
    probe.put(Movable::Machine(MachineId::new(0)), Some(vec2(15.0, 2.0)), Some(PI));
    assert_eq!(failed(&probe), ["sight_absent"], "no timer runs while she is looking at them");
    probe.put(Movable::Machine(MachineId::new(0)), Some(vec2(99.0, f32::NAN)), None);
    assert_eq!(probe.world().machines()[0].body.at, vec2(15.0, 2.0));
}

#[wasm_bindgen_test(unsupported = test)]
fn scores_follow_her_evidence_and_not_the_player() {
    let distance_terms = |probe: &Probe| {
        Vec::from_iter(
            probe.inspect(MachineId::new(0)).unwrap().markers.iter().map(|it| it.terms[0].value),
        )
    };
    let mut probe = stalking(&wing(json!({})));
    let at_the_player = distance_terms(&probe);
    probe.put(Movable::Evidence, Some(vec2(25.0, 2.0)), None);
    let elsewhere = distance_terms(&probe);
    assert!(elsewhere[2] > at_the_player[2] + 0.5, "{elsewhere:?} {at_the_player:?}");
    probe.put(Movable::Player, Some(vec2(1.0, 1.0)), None);
    assert_eq!(distance_terms(&probe), elsewhere);
}

#[wasm_bindgen_test(unsupported = test)]
fn supposing_nothing_changes_nothing_and_the_timers_act_on_a_real_stalk() {
    let mut play = wing(json!({}));
    crate::support::act(
        &mut play,
        json!({ "do": "report", "who": "c1", "at": [4, 2], "confidence": 1 }),
    );
    run_until(&mut play, 5.0, |world| world.machines()[0].mind.believed().is_some());
    run_for(&mut play, 2.0);
    let mut probe = Probe::new(play.world(), MachineId::new(0));
    probe.suppose(&|_| {});
    assert_eq!(json!(probe.inspect(MachineId::new(0))), json!(play.inspect(MachineId::new(0))));
    assert!(failed(&probe).contains(&"unseen_time"));
    probe.suppose(&|it| it.timers_run = true);
    assert_eq!(failed(&probe), [""; 0]);
}

/// Drags the player to every `stride`th place, and returns each place's shortfall.
fn compare_with_dragging(mut probe: Probe, stride: usize) -> Vec<Option<Shortfall>> {
    probe.show_coverage(true);
    let places = probe.coverage().unwrap().places.clone();
    let count = |place: &custodian_play::probe::Place| probe.count_at(place.centre).cloned();
    let counted: Vec<_> = places.iter().step_by(stride).filter_map(count).collect();
    let compare = |place: custodian_play::probe::Place| {
        probe.put(Movable::Player, Some(place.at), None);
        let (shown, count) = (probe.inspect(MachineId::new(0)).unwrap(), place.count.unwrap());
        let passing = || shown.markers.iter().filter(|it| it.reasons.is_empty());
        assert_eq!(count.passing, passing().count(), "at {}", place.at);
        assert_eq!(count.shortlisted, passing().filter(|it| it.shortlisted).count());
        assert_eq!(count.shortfall.is_none(), shown.relocation.gates.last().unwrap().passed);
        for (gate, markers) in &count.blocked {
            let fails =
                |it: &&MarkerRow| it.gates.iter().any(|it| it.gate == gate.name() && !it.passed);
            assert_eq!(*markers, shown.markers.iter().filter(fails).count());
        }
        assert!(count.blocked.is_sorted_by(|a, b| a.1 >= b.1));
        count.shortfall
    };
    counted.into_iter().map(compare).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn coverage_agrees_with_dragging_the_player_to_the_same_place() {
    let streamed = json!({ "stream.allowed": true, "stream.range": 5, "stream.margin": 0 });
    for tuning in [json!({}), streamed] {
        let found = compare_with_dragging(stalking(&wing(tuning)), 1);
        assert!(found.contains(&None) && found.contains(&Some(Shortfall::TooFew)), "{found:?}");
    }
    let mut play = hospital(5);
    run_for(&mut play, 9.0);
    assert!(compare_with_dragging(Probe::new(play.world(), MachineId::new(0)), 97).len() > 5);
    let mut misled = stalking(&play);
    misled.put(Movable::Evidence, Some(vec2(50.0, 11.0)), None);
    assert!(compare_with_dragging(misled, 89).contains(&None));
}

#[wasm_bindgen_test(unsupported = test)]
fn coverage_is_counted_again_for_a_slider_or_a_turn_but_not_for_a_step() {
    let total = |probe: &mut Probe| {
        while probe.count_next() {}
        let places = &probe.coverage().unwrap().places;
        places.iter().map(|place| place.count.as_ref().unwrap().passing).sum::<usize>()
    };
    let mut probe = stalking(&wing(json!({})));
    probe.show_coverage(true);
    let east = total(&mut probe);
    probe.put(Movable::Player, Some(vec2(20.0, 2.0)), None);
    assert!(!probe.count_next());
    probe.put(Movable::Player, None, Some(PI));
    assert_ne!(total(&mut probe), east);
    probe.rebase(wing(json!({ "relocation.min_player_distance": 50 })).world());
    assert_eq!(total(&mut probe), 0);
}
