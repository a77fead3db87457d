//! What the dials move, and what they leave alone. The Lab's tests measure how they play.

use crate::support::{act, lines, run_for, setup, start};
use custodian_model::tuning_file::Tuned;
use custodian_model::{Dial, Disposition, Param, Param::*, Setup, Unit, shipped};
use custodian_play::Playthrough;
use custodian_runtime::Tuning;
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

/// The hospital's Custodian, and one of its BOBs.
const HER: usize = 0;
const BOB: usize = 2;

fn value(play: &Playthrough, who: usize, param: Param) -> f64 {
    play.world().machines()[who].mind.tuning().exact(param)
}

fn tuned(tuning: Value) -> Playthrough {
    start(json!({ "level": "hospital", "tuning": tuning }))
}

/// A preset's values, with more laid over them.
fn preset_with(id: &str, more: Value) -> Value {
    let mut tuning = json!(shipped::presets().iter().find(|it| it.id == id).unwrap().tuning);
    tuning.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    tuning
}

fn all_dials_at(position: f64) -> Value {
    Dial::ALL.iter().map(|dial| (dial.param.key(), position)).collect()
}

fn export(Setup { level, scenario }: &Setup) -> Value {
    Tuned { level, shared: &scenario.tuning, machines: &scenario.machines }.to_json(&[])
}

#[wasm_bindgen_test(unsupported = test)]
fn each_slider_has_at_most_one_dial_and_any_machine_can_have_her_own() {
    let dials = Vec::from_iter(Param::ALL.iter().copied().filter(|param| param.is_dial()));
    assert_eq!(Vec::from_iter(Dial::ALL.iter().map(|dial| dial.param)), dials);
    for param in Dial::all_moved() {
        assert_eq!(Dial::all_moved().filter(|other| *other == param).count(), 1, "{param:?}");
        assert!(!param.is_world() && !param.is_dial() && param.info().unit != Unit::Switch);
    }
    for scale in Dial::ALL.iter().flat_map(|dial| dial.scales) {
        assert!((scale.down - 1.0) * (scale.up - 1.0) < 0.0, "{scale:?} does not go both ways");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn at_zero_they_change_no_value_and_no_run() {
    // A dial that rounded its sliders would change this one.
    let odd = preset_with("relentless", json!({ "sight.fov": 123.456789 }));
    let mut at_zero = odd.clone();
    at_zero.as_object_mut().unwrap().extend(all_dials_at(0.0).as_object().unwrap().clone());
    let [plain, dialled] = [odd, at_zero].map(|tuning| {
        let mut play = start(json!({ "level": "hospital", "bot": "explorer", "tuning": tuning }));
        run_for(&mut play, 20.0);
        play
    });
    for (a, b) in plain.world().machines().iter().zip(dialled.world().machines()) {
        assert!(a.mind.tuning() == b.mind.tuning());
    }
    assert_eq!(plain.world().runtime().hash(), dialled.world().runtime().hash());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_dial_scales_the_default_the_disposition_and_the_preset_within_the_sliders_range() {
    for (position, range) in [(-1.0, 9.75), (0.5, 19.5), (1.0, 24.0)] {
        assert_eq!(value(&tuned(json!({ "dial.alertness": position })), HER, SightRange), range);
    }
    let keen = tuned(json!({ "dial.alertness": 1 }));
    assert_eq!(value(&keen, BOB, SightRange), 7.2);
    assert_eq!(value(&keen, HER, HearingSensitivity), 1.0);

    let hostile = json!({ "c1": { "disposition": "hostile" } });
    let dogged = json!({ "dial.persistence": 1 });
    let play = start(json!({ "level": "hospital", "tuning": dogged, "machines": hostile }));
    assert_eq!(value(&play, HER, SearchDuration), 3.0 * 35.0);
    assert_eq!(value(&tuned(preset_with("guard", dogged)), HER, SearchDuration), 3.0 * 6.0);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_guard_still_chases_on_sight_however_mild() {
    let play = start(json!({ "level": "guard-post", "tuning": { "dial.aggression": -1 } }));
    assert_eq!(value(&play, 0, EngageAggression), 1.0);
    assert!(value(&play, 0, MovePursueSpeed) < MovePursueSpeed.info().default);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_dial_leaves_alone_what_is_set_by_hand() {
    let play = start(json!({
        "level": "hospital",
        // The range is also Relentless's, and the focus is also the default.
        "tuning": { "dial.alertness": 1, "sight.range": 20, "sight.focus": 60 },
        "machines": { "c1": { "tuning": { "sight.fov": 100 } } },
    }));
    let sight = [SightRange, SightFocus, SightFov, HearingBlur];
    assert_eq!(sight.map(|param| value(&play, HER, param)), [20.0, 60.0, 100.0, 0.6]);
    assert_eq!(value(&play, BOB, SightFov), 168.0);

    let edited = json!({ "dial.persistence": 1, "search.duration": 50 });
    let play = tuned(preset_with("relentless", edited));
    assert_eq!([SearchDuration, EngageLoseTime].map(|it| value(&play, HER, it)), [50.0, 7.5]);
}

#[wasm_bindgen_test(unsupported = test)]
fn her_own_dial_takes_the_place_of_the_one_for_all() {
    let own = json!({ "c1": { "tuning": { "dial.alertness": -1 } } });
    let tuning = json!({ "dial.alertness": 1, "sight.range": 11 });
    let play = start(json!({ "level": "hospital", "tuning": tuning, "machines": own }));
    assert_eq!([value(&play, HER, SightFov), value(&play, BOB, SightFov)], [90.0, 168.0]);
    assert_eq!(value(&play, HER, SightRange), 11.0);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_tune_turns_a_dial_and_back_and_its_own_numbers_stand() {
    let mut play = tuned(preset_with("relentless", json!({})));
    let mut tune = |tuning: Value| {
        act(&mut play, json!({ "do": "tune", "tuning": tuning }));
        play.step();
        [SightRange, SightConfirmTime].map(|param| value(&play, HER, param))
    };
    assert_eq!(tune(json!({ "dial.alertness": -1 })), [13.0, 0.99]);
    // It is the preset's value too, but a `tune` is the designer's own hand.
    assert_eq!(tune(json!({ "sight.range": 20 })), [20.0, 0.99]);
    assert_eq!(tune(json!({ "dial.alertness": 0 })), [20.0, 0.45]);
    assert!(play.violations().is_empty());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_game_that_turns_the_dials_of_an_export_gets_the_values_that_the_page_would() {
    let machines = json!({
        "c1": { "disposition": "hostile", "tuning": { "search.duration": 7 } },
        "c2": { "tuning": { "dial.presence": 0.5, "sight.fov": 168 } },
        "b1": { "tuning": { "dial.alertness": -0.3 } },
    });
    let at = |position| {
        let mut tuning = preset_with("relentless", all_dials_at(position));
        tuning["look.duration"] = json!(1.5);
        setup(json!({ "level": "hospital", "tuning": tuning, "machines": machines }))
    };
    let assert_same = |game: &Tuning, page: &Setup, machines: &[usize]| {
        for machine in machines.iter().map(|index| &page.level.machines[*index]) {
            for &disposition in Disposition::ALL {
                let own = page.scenario.adjustment(machine);
                let wanted = own.resolve(machine, disposition, &page.scenario.tuning);
                let found = game.values_of(machine, disposition);
                let wrong = Param::ALL.iter().find(|param| found[**param] != wanted[**param]);
                assert_eq!(wrong, None, "{} {disposition:?}", machine.id);
            }
        }
    };
    for exported_at in [-1.0, 0.0, 1.0] {
        let page = at(exported_at);
        let mut game = Tuning::from_json(&export(&page).to_string()).unwrap();
        assert_same(&game, &page, &[0, 1, 2, 3, 14]);
        for position in [0.65, 0.0, -1.0] {
            for dial in Dial::ALL {
                game.set(dial.param.key(), position as f32).unwrap();
            }
            // `set` is for every machine, so it also replaces the dials that two had of their own.
            assert_same(&game, &at(position), &[0, 3, 14]);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn an_export_has_the_values_that_result_and_may_be_edited() {
    let mut file =
        export(&setup(json!({ "level": "hospital", "tuning": { "dial.alertness": 1 } })));
    assert_eq!(file["tuning"]["sight.range"], 24.0);

    file["tuning"]["dial.alertness"] = json!(-1);
    file["tuning"]["sight.range"] = json!(30);
    let game = Tuning::from_json(&file.to_string()).unwrap();
    let sight = ["sight.range", "sight.fov"].map(|key| game.get(Disposition::Watchful, key));
    assert_eq!(sight, [Some(30.0), Some(90.0)]);

    file["dialled"]["tuning"]["sight.fov"] = json!("wide");
    let refusal = Tuning::from_json(&file.to_string()).unwrap_err().to_string();
    assert!(refusal.contains("expected two numbers"), "{refusal}");
}

#[wasm_bindgen_test(unsupported = test)]
fn with_every_dial_at_an_end_no_rule_is_broken_and_nothing_is_warned_of() {
    // Each bit of `ends` is one dial's.
    for ends in 0..32 {
        let end = |(bit, dial): (usize, &Dial)| (dial.param.key(), (ends >> bit & 1) * 2 - 1);
        let tuning: Value = Dial::ALL.iter().enumerate().map(end).collect();
        let scenario =
            json!({ "level": "night-ward", "bot": "explorer", "seed": ends, "tuning": tuning });
        let mut play = start(scenario);
        let Setup { level, scenario } = play.setup();
        assert_eq!(custodian_play::tuning_warnings(level, scenario), []);
        run_for(&mut play, 60.0);
        assert!(play.violations().is_empty(), "{tuning}: {:?}", play.violations());
    }
}

#[test]
fn a_cunning_machine_ambushes_and_learns_more() {
    let count = |position: f64| {
        let mut ambushes = 0;
        let mut habits = 0.0;
        for seed in 1..=6 {
            let tuning = json!({ "dial.cunning": position });
            let scenario =
                json!({ "level": "hospital", "bot": "explorer", "seed": seed, "tuning": tuning });
            let mut play = start(scenario);
            run_for(&mut play, 180.0);
            ambushes += lines(&play, "activity").iter().filter(|it| it["to"] == "ambush").count();
            let lessons = lines(&play, "habit");
            habits += lessons.iter().map(|it| it["strength"].as_f64().unwrap()).sum::<f64>();
        }
        (ambushes, habits)
    };
    let (dull, sly) = (count(-1.0), count(1.0));
    assert!(sly.0 > 2 * dull.0 && sly.1 > 2.0 * dull.1, "{dull:?}, then {sly:?}");
}
