//! The tension metrics, the band, the lists of moments, and the verdict.

use super::*;
use custodian_model::tick_at;
use custodian_sandbox::MomentKind;

/// She passes the player's locker once, and is then gone for long.
fn locker(seconds: u32) -> Setup {
    let text = include_str!("../../../../tests/scenarios/tension-near-miss-in-a-locker.json");
    let mut setup = custodian_model::load(Source::new("test", text), &NoFiles).unwrap().setup;
    setup.scenario.seconds = seconds.into();
    setup.scenario.expect.clear();
    setup
}

fn findings(study: &Study) -> (StudyVerdict, TensionFindings) {
    match study.report().findings {
        StudyFindings::Batch { verdict, tension, .. } => (*verdict.unwrap(), tension),
        other => panic!("{other:?}"),
    }
}

fn curve(setup: &Setup) -> Vec<f64> {
    trace(setup).iter().filter_map(|line| line["player"]["tension"].as_f64()).collect()
}

#[test]
fn the_metrics_are_those_of_the_trace() {
    let setup = locker(40);
    let curve = curve(&setup);
    let (metrics, _) = batch(&setup, 2);
    assert_near(
        &metrics,
        Metric::MeanTension,
        curve.iter().sum::<f64>() / curve.len() as f64,
        1e-4,
    );
    assert_near(&metrics, Metric::NearMisses, 1.0, 0.0);
    assert_near(&batch(&locker(8), 2).0, Metric::NearMisses, 0.0, 0.0);
}

#[test]
fn the_band_holds_the_runs_curves_at_each_time() {
    let base = setup("hospital", json!({ "bot": "novice", "seconds": 30 }));
    let (_, tension) = findings(&ask(&base, 5, json!({ "kind": "batch" })));
    let curves = Vec::from_iter((1..=5).map(|seed| {
        let mut one = base.clone();
        one.scenario.seed = seed;
        curve(&one)
    }));
    assert_eq!(tension.band.len(), 90);
    for point in &tension.band {
        let tick = point.spot.tick as usize;
        assert!((metric::seconds(point.spot.tick) - point.t).abs() < 0.01);
        let mut levels: Vec<f64> = curves.iter().map(|curve| curve[tick - 1]).collect();
        assert!((levels[point.spot.run as usize] - point.high).abs() < 0.006);
        levels.sort_by(f64::total_cmp);
        let band =
            [point.low, point.lower_quartile, point.median, point.upper_quartile, point.high];
        assert!(
            band.iter().zip(&levels).all(|(a, b)| (a - b).abs() < 0.006),
            "{band:?} {levels:?}"
        );
    }
    assert!(tension.band.iter().any(|point| point.high - point.low > 0.1));
}

#[test]
fn a_listed_moment_opens_just_before_it_happens_and_no_run_is_listed_twice() {
    let study = ask(&locker(68), 7, json!({ "kind": "batch" }));
    let (_, TensionFindings { best, dullest, .. }) = findings(&study);
    assert_eq!(Vec::from_iter(best.iter().map(|it| it.spot.run)), [0, 1, 2, 3, 4]);
    assert_eq!((best[0].kind, dullest[0].kind), (MomentKind::NearMiss, MomentKind::LongLull));
    assert!(best[0].text.contains("1.4 m") && dullest[0].seconds >= 45.0);

    let mut opened = study.setup().clone();
    opened.scenario = study.scenario(best[0].spot).unwrap();
    let opens = opened.scenario.view.as_ref().unwrap().tick as usize;
    let curve = curve(&opened);
    assert!(curve[opens] < 0.5 && curve[opens + tick_at(5.0) as usize] > 0.8);
}

#[test]
fn a_fit_meets_a_target_for_tension_and_may_not_move_the_ruler() {
    let base = locker(30);
    let mut louder = base.clone();
    louder.scenario.tuning.set("noise.machine", custodian_model::Setting::Number(25.0)).unwrap();
    let reachable = batch(&louder, 1).0[&Metric::MeanTension].value.unwrap();
    let targets = json!([{ "metric": "mean_tension", "min": reachable }]);
    let fit = |key: &str| json!({ "kind": "fit", "targets": targets, "sliders": [{ "key": key }], "rounds": 3 });
    let StudyFindings::Fit { answer } = ask(&base, 2, fit("noise.machine")).report().findings
    else {
        unreachable!()
    };
    let answer = answer.unwrap();
    assert!(answer.targets[0].met && !answer.before[0].met, "{answer:?}");

    let refusal = Study::new(base.clone(), plan(&base, 2, fit("tension.close"))).err().unwrap();
    assert!(refusal.contains("a fit cannot move `tension.close`"), "{refusal}");
    let too_high = serde_json::from_value::<custodian_model::Bound>(
        json!({ "metric": "mean_tension", "min": 40 }),
    );
    assert!(too_high.unwrap().fault().unwrap().contains("runs from 0 to 1"));
}

#[test]
fn the_verdict_says_how_it_plays_and_what_wants_a_look() {
    let verdict =
        |setup: &Setup| findings(&ask(setup, 2, json!({ "kind": "batch" }))).0.to_string();
    assert_eq!(
        verdict(&locker(40)),
        "Tense in bursts, with no captures: the player is never caught and has about one near miss \
        a run. She never sees the player."
    );
    let dark =
        json!([{ "id": "hall", "polygon": [[0, 0], [30, 0], [30, 12], [0, 12]], "light": 0 }]);
    let empty = setup("hall", json!({ "level": { "rooms": dark, "machines": [] }, "seconds": 20 }));
    assert!(verdict(&empty).starts_with("Quiet, with no captures"), "{}", verdict(&empty));

    let behind =
        json!([{ "id": "c1", "kind": "custodian", "at": [22, 1], "disposition": "hostile" }]);
    let silent = json!({ "speech.allowed": false, "noise.machine": 0, "noise.machine_chase": 0 });
    let unfair = json!({ "level": { "machines": behind }, "tuning": silent, "seconds": 8 });
    let said = verdict(&setup("hall", unfair));
    assert!(said.contains("and deadly: the player is caught in 100% of runs"), "{said}");
    assert!(said.ends_with("In 100% of runs a capture comes with no warning."), "{said}");
}
