//! The search: on real runs, and many times over on made-up ones whose truth is known.

use super::*;
use crate::record::{Calming, Capture, Tally, When};
use custodian_mind::Dice;
use custodian_model::Param;

/// A run with this chance of a capture, and about this time to calm.
pub fn made_up(job: &Job, capture_chance: f32, calm: f32, dice: &mut Dice) -> Record {
    let when = When::default();
    let capture = Capture { when, build_up: dice.range(90.0, 900.0) as u32, warned: true };
    let ticks = (calm * dice.range(15.0, 45.0)) as u32;
    let mut tally = |most: f32| Tally { count: dice.range(0.0, most) as u32, first: Some(when) };
    Record {
        arm: job.arm,
        run: job.run,
        length: 1800,
        played: 1800,
        calmings: vec![Calming { from: when, ticks, ended: true }],
        watched: tally(300.0),
        stalked: tally(900.0),
        chased: tally(100.0),
        relocations: tally(3.0),
        glimpses: tally(5.0),
        lull: tally(900.0),
        captures: Vec::from_iter((dice.unit() < capture_chance).then_some(capture)),
        ..Record::default()
    }
}

/// The true capture rate and time to calm of a made-up level.
fn truth(value: impl Fn(Param) -> f64) -> (f64, f64) {
    let range = value(Param::SightRange);
    let search = value(Param::SearchDuration);
    let threat = range / 8.0 + 4.0 * value(Param::EngageAggression) + search / 60.0 - 1.5;
    (1.0 / (1.0 + libm::exp(-threat)), 5.0 + search * 0.5)
}

pub fn answer(study: &Study) -> Fitted {
    let StudyFindings::Fit { answer } = study.report().findings else { panic!() };
    answer.unwrap()
}

/// Hands each round's records back first to last, or last to first.
fn fit_made_up(seed: u64, targets: &Value, backwards: bool) -> Fitted {
    let base = setup("hall", json!({ "seed": seed * 1000 }));
    let sliders =
        ["sight.range", "engage.aggression", "search.duration"].map(|key| json!({ "key": key }));
    let question = json!({ "kind": "fit", "targets": targets, "sliders": sliders, "rounds": 6 });
    let mut study = Study::new(base.clone(), plan(&base, 30, question)).unwrap();
    while !study.progress().finished {
        let mut jobs: Vec<_> = std::iter::from_fn(|| study.next_job()).collect();
        if backwards {
            jobs.reverse();
        }
        for job in jobs {
            let (rate, calm) = truth(|param| job.layers.shared.get(param).unwrap());
            study
                .accept(made_up(&job, rate as f32, calm as f32, &mut Dice::new(job.seed, "")))
                .unwrap();
        }
    }
    answer(&study)
}

#[test]
fn the_search_finds_targets_that_can_be_met() {
    let targets = json!([
        { "metric": "capture_rate", "min": 0.3, "max": 0.45 },
        { "metric": "time_to_calm", "min": 20 },
    ]);
    let mut met = 0;
    let mut truly = 0;
    for fitted in (0..12).map(|seed| fit_made_up(seed, &targets, false)) {
        let (rate, calm) =
            truth(|it| fitted.sliders.iter().find(|s| s.key == it.key()).unwrap().value);
        met += u32::from(fitted.verdict == FitVerdict::Met);
        truly += u32::from((0.3..=0.45).contains(&rate) && calm >= 20.0);
    }
    assert!(
        met >= 10 && truly >= 10,
        "of 12, {met} passed their check and {truly} truly meet them"
    );
    assert_eq!(json!(fit_made_up(1, &targets, true)), json!(fit_made_up(1, &targets, false)));
}

#[test]
fn targets_out_of_reach_are_called_so_with_the_nearest_setting() {
    let fitted = fit_made_up(1, &json!([{ "metric": "time_to_calm", "min": 150 }]), false);
    assert_eq!(fitted.verdict, FitVerdict::Unmet);
    assert!(fitted.sliders[2].at_limit && fitted.sliders[2].value == 180.0, "{:?}", fitted.sliders);
}

#[test]
fn a_fit_recovers_a_known_tuning_on_seeds_that_it_did_not_search() {
    let tuned = |seed: u64, range: f64| {
        // A runner who lingers can slip past unseen, and then no time to detection meets a range.
        let tuning = json!({
            "sight.range": range, "hearing.sensitivity": 0, "bot.linger_min": 0, "bot.linger_max": 2,
            "sight.moving_speedup": 1,
        });
        setup(
            "hall",
            json!({ "seconds": 20, "seed": seed, "bot": "runner", "tuning": tuning, "level": {
            "exits": [{ "id": "out", "at": [1, 6] }],
        } }),
        )
    };
    let detection = |setup| batch(&setup, 12).0[&Metric::TimeToDetection].value.unwrap();
    let known = detection(tuned(5000, 7.0));
    let min = known * 0.95;
    let max = known * 1.05;
    assert!(detection(tuned(5000, 20.0)) < min);

    let targets = json!([{ "metric": "time_to_detection", "min": min, "max": max }]);
    let question = json!({ "kind": "fit", "targets": targets, "sliders": [{ "key": "sight.range" }], "rounds": 6 });
    let study = ask(&tuned(1, 20.0), 4, question);
    let fitted = answer(&study);
    assert_eq!(fitted.verdict, FitVerdict::Met);
    let searched =
        fitted.tried.iter().map(|it| study.schedule.arms[it.arm].run_numbers().end).max();
    assert!(searched <= Some(study.schedule.arms[fitted.arm].run_numbers().start));
    let found = fitted.sliders[0].value;
    assert!((4.0..=10.0).contains(&found), "{found}");
    assert!((min..=max).contains(&detection(tuned(5000, found))));
}
