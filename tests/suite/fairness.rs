//! She acts only on what she perceived, and the checks that say so can fail.

use crate::support::{hospital, lines, rectangle, run_for, start};
use custodian_mind::{Band, Question};
use custodian_model::{Action, MachineId};
use custodian_play::{Audit, Playthrough, Rule};
use custodian_runtime::{Fact, Figure, Gait, Pose};
use custodian_sandbox::Input;
use serde_json::{Value, json};
use std::collections::{BTreeMap, VecDeque};
use wasm_bindgen_test::wasm_bindgen_test;

fn place_player(play: &mut Playthrough, to: [f64; 2]) {
    play.input(Input::Act(Action::Place { to, who: None, facing: None, storey: None }));
}

/// The hospital with a sealed cellar, where the player can go about unperceived.
fn hospital_with_cellar(seed: u64) -> Playthrough {
    let mut level = serde_json::to_value(&*hospital(seed).setup().level).unwrap();
    let cellar = json!({ "id": "cellar", "polygon": rectangle(0.0, 41.0, 60.0, 45.0) });
    level["rooms"].as_array_mut().unwrap().push(cellar);
    start(json!({ "level": level, "bot": "explorer", "seed": seed }))
}

#[wasm_bindgen_test(unsupported = test)]
fn runs_that_differ_only_in_where_an_unperceived_player_goes_give_identical_machines() {
    let (mut corrected, mut stalked) = (0, 0);
    for seed in 1..=3 {
        let mut original = hospital_with_cellar(seed);
        run_for(&mut original, 6.0);
        original.set_bot(None);
        let mut twin = original.clone();
        place_player(&mut original, [2.0, 43.0]);
        place_player(&mut twin, [40.0, 42.0]);
        twin.set_bot(Some(custodian_model::BotKind::Explorer));
        for _ in 0..100 * 30 {
            let mut tape = VecDeque::new();
            original.step_with(&mut |question, answer| {
                tape.push_back((question, answer));
                answer
            });
            twin.step_with(&mut |question: Question, own| {
                let (asked, answer) = tape.pop_front().unwrap();
                assert_eq!(question, asked);
                corrected += u32::from(own != answer);
                answer
            });
            for (a, b) in original.world().machines().iter().zip(twin.world().machines()) {
                assert!(
                    a.body == b.body && a.mind == b.mind,
                    "seed {seed} parts at tick {}",
                    twin.tick()
                );
                stalked += u32::from(a.mind.tactic().band() == Band::Stalk);
            }
        }
        assert!(original.world().player.at.distance(twin.world().player.at) > 0.5);
    }
    assert!(corrected > 0 && stalked > 1000, "the twins were not tested: {corrected}, {stalked}");
}

#[wasm_bindgen_test(unsupported = test)]
fn inspecting_and_drawing_change_nothing() {
    let mut plain = hospital(2);
    let mut watched = plain.clone();
    for tick in 0..40 * 30 {
        plain.step();
        watched.step();
        if tick % 7 == 0 {
            let _ = (
                watched.inspect(MachineId::new(0)),
                watched.world().frame(),
                watched.world().heat(MachineId::new(0)),
            );
        }
    }
    assert!(plain.world().machines() == watched.world().machines());
    assert_eq!(plain.journal().events(), watched.journal().events());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_seed_gives_one_run_and_another_seed_another() {
    let hash = |seed| {
        let mut play = hospital(seed);
        run_for(&mut play, 20.0);
        play.hash()
    };
    assert_eq!(hash(3), hash(3));
    assert_ne!(hash(3), hash(4));
}

/// With the timers and margins at nothing, only the view gates stand in her way.
fn eager(seed: u64) -> Playthrough {
    start(json!({ "level": "hospital", "bot": "explorer", "seed": seed, "tuning": {
        "relocation.unseen_time": 0, "relocation.sight_absent": 0, "relocation.cooldown": 0,
        "relocation.min_player_distance": 0, "relocation.recent_distance": 0, "relocation.speed": 10,
        "relocation.view_margin": 0, "relocation.angle_margin": 0, "player.fov": 240, "engage.allowed": false,
        "markers.door_wait": 1, "markers.corner_wait": 1, "markers.alcove_wait": 1, "markers.sightline_wait": 1,
        "markers.view_weight": 0, "stalk.close_in": 120,
    }}))
}

#[wasm_bindgen_test(unsupported = test)]
fn she_never_relocates_from_or_into_view() {
    let mut relocations = 0;
    for seed in 1..=7 {
        let mut play = eager(seed);
        run_for(&mut play, 60.0);
        assert_eq!(play.violations(), []);
        relocations += lines(&play, "relocated").len();
    }
    assert!(relocations >= 50, "only {relocations} relocations were checked");
}

#[wasm_bindgen_test(unsupported = test)]
fn the_audit_catches_a_referee_that_always_says_yes() {
    // In any one run she may happen to relocate only where the player is not looking.
    let is_caught = |seed| {
        let mut play = eager(seed);
        (0..60 * 30).for_each(|_| play.step_with(&mut |_, _| true));
        play.violations().iter().any(|violation| violation.rule == Rule::RelocatedInView)
    };
    assert!((1..=3).any(is_caught));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_audit_catches_a_body_and_a_sighting_through_a_wall() {
    let mut play = hospital(1);
    while !play.world().machines()[0].sees_player() {
        play.step();
    }
    let mut audit = Audit::new(play.world().runtime());
    play.step();
    let mut step = play.world().runtime().last_step().clone();
    step.facts.push(Fact::Player(Figure::new(Pose::new([42.0, 24.0], 0.0), [0.0; 2], Gait::Walk)));
    audit.watch(&step);
    let rules: Vec<_> = audit.violations().iter().map(|violation| violation.rule).collect();
    assert_eq!(rules, [Rule::ThroughWall, Rule::UnfairSighting]);
}

#[wasm_bindgen_test(unsupported = test)]
fn every_raised_alert_and_relocation_traces_to_evidence() {
    let mut play = hospital(5);
    run_for(&mut play, 180.0);
    let all =
        play.journal().events().iter().map(|event| {
            (u64::from(event.id), custodian_play::explain::trace::event(event, &play))
        });
    let all: BTreeMap<u64, Value> = all.collect();
    let mut grounded = BTreeMap::new();
    for (id, line) in &all {
        let causes = line["cause"]
            .as_array()
            .unwrap()
            .iter()
            .map(|cause| grounded[&cause.as_u64().unwrap()]);
        let is = causes.collect::<Vec<bool>>().contains(&true) || line["event"] == "evidence";
        assert!(is || !(line["event"] == "relocated" || line["event"] == "alert"), "{line}");
        grounded.insert(*id, is);
    }
    assert!(!lines(&play, "relocated").is_empty());
}

#[wasm_bindgen_test(unsupported = test)]
fn sight_does_not_flicker_at_the_edge_of_her_cone() {
    let mut play = start(json!({
        "level": {
            "rooms": [{ "id": "hall", "polygon": rectangle(0.0, 0.0, 20.0, 20.0) }],
            "machines": [{ "id": "c1", "kind": "custodian", "at": [10, 10] }],
            "player": { "at": [14, 10] },
        },
        "tuning": { "engage.combat_allowed": false },
    }));
    run_for(&mut play, 2.0);
    // She is held facing east while the player hops a degree either side of 60°.
    for hop in 0..90 {
        play.input(Input::Act(Action::Place {
            to: [10.0, 10.0],
            who: Some("c1".into()),
            facing: Some(0.0),
            storey: None,
        }));
        place_player(&mut play, if hop % 2 == 0 { [12.06, 13.43] } else { [11.94, 13.5] });
        play.step();
        assert!(play.world().machines()[0].sees_player(), "lost on hop {hop}");
    }
}
