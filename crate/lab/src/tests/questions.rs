//! Batches, sweeps, comparisons, rankings and baselines.

use super::*;
use custodian_model::{BotKind, MachineId};
use custodian_play::{Playthrough, Session};

/// The player walks up the hall towards a guard who stands still.
fn approach(tuning: Value) -> Setup {
    let script = json!([{ "t": 0, "do": "walk", "to": [4, 6] }]);
    let mut scenario = json!({ "seconds": 14, "script": script, "tuning": tuning });
    scenario["tuning"]["hearing.sensitivity"] = json!(0);
    setup("hall", scenario)
}

#[test]
fn a_measured_run_is_the_run_that_its_seed_gives_alone() {
    let base = setup("hospital", json!({ "seconds": 25, "seed": 5, "bot": "explorer" }));
    let study = ask(&base, 2, json!({ "kind": "batch" }));
    assert!(study.dots(0, Metric::StalkedShare).iter().any(|dot| dot.value > 0.0));
    for (row, seed) in study.rows().into_iter().zip(5..) {
        let mut alone = base.clone();
        alone.scenario.seed = seed;
        let mut play = Playthrough::new(alone).unwrap();
        for _ in 0..750 {
            play.step();
        }
        assert_eq!((row.seed, row.hash), (seed.to_string(), Some(play.hash())));
    }
}

#[test]
fn a_runner_bakes_again_for_another_radius() {
    let base = setup("guard-post", json!({ "seconds": 15, "bot": "runner" }));
    let sweep =
        json!({ "kind": "sweep", "sliders": [{ "key": "body.radius", "values": [0.2, 0.45] }] });
    let mut study = Study::new(base.clone(), plan(&base, 1, sweep)).unwrap();
    let mut reused = Runner::new(base.clone());
    while let Some(job) = study.next_job() {
        let job = Job { whole: true, ..job };
        assert_eq!(reused.run(&job), Runner::new(base.clone()).run(&job));
    }
}

#[test]
fn records_may_come_in_any_order_and_as_text_but_only_once() {
    let base = setup("guard-post", json!({ "seconds": 10, "bot": "runner" }));
    let mut study = Study::new(base.clone(), plan(&base, 5, json!({ "kind": "batch" }))).unwrap();
    let jobs: Vec<_> = std::iter::from_fn(|| study.next_job()).collect();
    for job in jobs.iter().rev() {
        assert_eq!(study.report().runs, 0);
        let text = json!(Runner::new(base.clone()).run(job).unwrap()).to_string();
        study.accept(serde_json::from_str(&text).unwrap()).unwrap();
        assert!(study.accept(serde_json::from_str(&text).unwrap()).is_err());
    }
    assert_eq!(study.json(true), ask(&base, 5, json!({ "kind": "batch" })).json(true));
}

#[test]
fn broken_rules_are_counted_and_name_their_run() {
    let base = setup("hall", json!({ "seconds": 1, "seed": 40 }));
    let plan = StudyPlan {
        bots: vec![BotKind::Sneaker, BotKind::Runner],
        ..plan(&base, 2, json!({ "kind": "batch" }))
    };
    let mut study = Study::new(base, plan).unwrap();
    let first_violation =
        Some((record::When { tick: 15, who: Some(MachineId::new(0)) }, "she cheated".into()));
    study.accept(Record::default()).unwrap();
    study.accept(Record { run: 1, violations: 3, first_violation, ..Record::default() }).unwrap();
    let report = study.report();
    assert_eq!(report.violations, 3);
    assert_eq!(
        report.broken_rules[0].text,
        "--seed 41 --bot runner: rule broken at 0.50 s by c1: she cheated"
    );
    assert_eq!(report.broken_rules[0].label, "Seed 41: rule broken at 0.50 s by c1: she cheated");
}

#[test]
fn a_longer_sight_range_detects_sooner_and_a_point_opens_at_the_sighting() {
    let sliders = json!([{ "key": "sight.range", "from": 5, "to": 20, "steps": 4 }]);
    let study = ask(&approach(json!({})), 1, json!({ "kind": "sweep", "sliders": sliders }));
    let StudyFindings::Sweep { points, .. } = study.report().findings else { panic!() };
    assert_eq!(Vec::from_iter(points.iter().map(|it| it.values[0])), [5.0, 10.0, 15.0, 20.0]);
    let times: Vec<_> =
        points.iter().map(|it| it.metrics[&Metric::TimeToDetection].value.unwrap()).collect();
    // Each 5 m is 2.6 s of walking.
    assert!(times.windows(2).all(|pair| (2.0..3.0).contains(&(pair[0] - pair[1]))), "{times:?}");

    let spot = study.typical(2, Metric::TimeToDetection, None).unwrap();
    let text = study.scenario(spot).unwrap().to_text();
    let mut session =
        Session::open(custodian_play::open(Source::new("run", &text), &NoFiles).unwrap().setup)
            .unwrap();
    session.settle();
    let sees = |session: &Session| session.shown().play().world().machines()[0].sees_player();
    assert!(sees(&session));
    session.go_to(spot.tick - 1);
    assert!(!sees(&session));
}

#[test]
fn a_comparison_tells_a_real_difference_from_noise() {
    let base = setup("guard-post", json!({ "seconds": 20, "bot": "runner" }));
    let real = |tuning: Value| {
        let question = json!({ "kind": "compare", "b": { "shared": tuning, "machines": {} } });
        let StudyFindings::Compare { differences, .. } = ask(&base, 12, question).report().findings
        else {
            panic!()
        };
        Vec::from_iter(differences.into_iter().filter(|it| it.1.beyond_noise).map(|it| it.0))
    };
    assert_eq!(real(json!({ "move.turn_rate": 241 })), []);
    assert!(real(json!({ "sight.range": 0 })).contains(&Metric::WatchedShare));
}

#[test]
fn a_ranking_puts_the_slider_that_matters_first() {
    let sliders = ["relocation.cooldown", "sight.confirm_time", "sight.range"];
    let question = json!({ "kind": "rank", "metric": "time_to_detection", "sliders": sliders });
    let StudyFindings::Rank { effects, .. } =
        ask(&approach(json!({})), 8, question).report().findings
    else {
        panic!()
    };
    let found = effects
        .iter()
        .map(|it| (it.key, it.difference.beyond_noise, it.difference.value > Some(0.0)));
    assert_eq!(
        Vec::from_iter(found),
        [
            ("sight.range", true, false),
            ("sight.confirm_time", true, true),
            ("relocation.cooldown", false, false)
        ]
    );
}

/// A batch of made-up runs, in which the player is caught with this chance.
fn made_up(seed: u64, capture_chance: f32) -> (StudyReport, StudyPlan) {
    let base = setup("hall", json!({}));
    let plan =
        StudyPlan { bots: BotKind::ALL[..3].into(), ..plan(&base, 90, json!({ "kind": "batch" })) };
    let (mut study, mut dice) =
        (Study::new(base, plan.clone()).unwrap(), custodian_mind::Dice::new(seed, ""));
    while let Some(job) = study.next_job() {
        study.accept(fit::made_up(&job, capture_chance, 20.0, &mut dice)).unwrap();
    }
    (study.report(), plan)
}

#[test]
fn a_baseline_catches_a_change_and_does_not_cry_wolf() {
    let alarms = |chance: f32| {
        let fails = |trial: &u64| {
            let ((before, plan), (after, _)) =
                (made_up(*trial, 0.3), made_up(trial + 1000, chance));
            let baseline = Baseline::read(&json!(before).to_string(), &plan).unwrap();
            baseline.compare(&after).iter().any(|shift| shift.difference.beyond_noise)
        };
        (0..25).filter(fails).count()
    };
    assert_eq!((alarms(0.3), alarms(0.75)), (0, 25));
}

#[test]
fn a_bad_plan_says_what_is_wrong() {
    let base = setup("hall", json!({}));
    let sweep = |span: Value| json!({ "kind": "sweep", "sliders": [span] });
    let fit = |target: Value| json!({ "kind": "fit", "targets": [target], "sliders": [{ "key": "sight.range" }], "rounds": 2 });
    for (seeds, question, words) in [
        (0, json!({ "kind": "batch" }), "at least one run"),
        (u32::MAX, json!({ "kind": "batch" }), "at most 100000"),
        (u32::MAX, fit(json!({ "metric": "captures", "max": 1 })), "at most 100000"),
        (1, sweep(json!({ "key": "sight.rnage" })), "did you mean `sight.range`"),
        (1, sweep(json!({ "key": "sight.range", "to": 99 })), "from 0 m to 60 m"),
        (1, sweep(json!({ "key": "sight.range", "from": 9, "to": 3 })), "from less to more"),
        (1, sweep(json!({ "key": "sight.range", "steps": 1 })), "from 2 to 25 values"),
        (
            1,
            json!({ "kind": "rank", "metric": "captures", "sliders": ["sight.fov", "sight.fov"] }),
            "twice",
        ),
        (1, fit(json!({ "metric": "capture_rate", "min": 30 })), "write 30% as 0.3"),
        (1, fit(json!({ "metric": "captures", "min": 1, "bot": "runner" })), "plays no run"),
    ] {
        let refusal = Study::new(base.clone(), plan(&base, seeds, question)).err().unwrap();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn every_slider_can_be_swept_and_ranked_as_it_comes() {
    let base = setup("hall", json!({}));
    for key in custodian_model::Param::ALL.iter().map(|param| param.key()) {
        let sweep = json!({ "kind": "sweep", "sliders": [{ "key": key }] });
        for question in [sweep, json!({ "kind": "rank", "metric": "captures", "sliders": [key] })] {
            let arms = Study::new(base.clone(), plan(&base, 1, question)).unwrap().schedule.arms;
            assert_ne!(arms[0].values, arms[1].values, "{key}");
        }
    }
}

#[test]
fn where_she_has_her_own_value_a_study_moves_that() {
    let sweep =
        json!({ "kind": "sweep", "sliders": [{ "key": "sight.range", "values": [4, 12] }] });
    let detections = |base: &Setup| {
        let study = ask(base, 1, sweep.clone());
        [0, 1].map(|arm| study.dots(arm, Metric::TimeToDetection)[0].value)
    };
    let plain = approach(json!({}));
    let mut own = approach(json!({}));
    own.scenario.machines =
        serde_json::from_value(json!({ "c1": { "tuning": { "sight.range": 7 } } })).unwrap();
    let range = custodian_model::Param::SightRange;
    assert_eq!(present_value(range, &own), 7.0);
    assert!(detections(&own) == detections(&plain) && detections(&own)[0] > detections(&own)[1]);
    let layers = with_values(&own, &[(range, 4.0)]).unwrap();
    assert_eq!(
        (layers.shared.get(range), layers.machines["c1"].tuning.get(range)),
        (None, Some(4.0))
    );
}
