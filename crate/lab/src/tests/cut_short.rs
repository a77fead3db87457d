//! Studies that were cancelled, that have few runs, or whose runs ended before a wait did.

use super::fit::{answer, made_up};
use super::*;
use crate::record::Calming;
use custodian_mind::Dice;
use custodian_model::Param;

/// A made-up run that depends on its seed alone, so that every tuning plays alike.
fn by_seed(job: &Job) -> Record {
    made_up(job, 0.5, 20.0, &mut Dice::new(job.seed, ""))
}

/// A study of the hall, given up after at most this many runs.
fn played(seeds: u32, question: Value, runs: usize, play: impl Fn(&Job) -> Record) -> Study {
    let bounds = json!([{ "metric": "capture_rate", "max": 1 }]);
    let base = setup("hall", json!({ "bounds": bounds }));
    let mut study = Study::new(base.clone(), plan(&base, seeds, question)).unwrap();
    for _ in 0..runs {
        let Some(job) = study.next_job() else { break };
        study.accept(play(&job)).unwrap();
    }
    study
}

fn sweep() -> Value {
    json!({ "kind": "sweep", "sliders": [{ "key": "sight.range", "steps": 4 }] })
}

fn fit(target: Value) -> Value {
    let sliders = json!([{ "key": "sight.range" }]);
    json!({ "kind": "fit", "targets": [target], "sliders": sliders, "rounds": 3 })
}

fn compare() -> Value {
    json!({ "kind": "compare", "b": { "shared": { "sight.range": 5 }, "machines": {} } })
}

#[test]
fn a_sweep_cancelled_at_any_moment_shows_no_dip_where_there_is_none() {
    for runs in 0..24 {
        let study = played(6, sweep(), runs, by_seed);
        let report = study.report();
        let StudyFindings::Sweep { points, .. } = &report.findings else { panic!() };
        let each = runs / 4;
        for point in points {
            assert_eq!(point.metrics, points[0].metrics, "after {runs} runs");
            assert_eq!(point.runs, each);
            assert_eq!(study.dots(point.arm, Metric::LongestLull).len(), each);
            let typical = study.typical(point.arm, Metric::LongestLull, None);
            assert!(typical.is_none_or(|spot| (spot.run as usize) < each));
        }
        assert_eq!(report.runs, 4 * each);
        assert_eq!(study.rows().len(), 4 * each);
        let caution = report.cut_short.unwrap();
        assert!(each == 0 || caution.contains(&format!("{each} of the 6 runs")), "{caution}");
    }
    assert_eq!(played(6, sweep(), 24, by_seed).report().cut_short, None);
}

#[test]
fn a_cancelled_ranking_or_comparison_counts_the_same_seeds_on_both_sides() {
    let sliders = ["sight.range", "sight.fov"];
    let rank = json!({ "kind": "rank", "metric": "longest_lull", "sliders": sliders });
    let study = played(6, rank, 9, by_seed);
    let StudyFindings::Rank { effects, .. } = study.report().findings else { panic!() };
    for estimate in effects.iter().flat_map(|effect| &effect.estimates) {
        assert_eq!(*estimate, effects[0].estimates[0]);
    }
    assert!(study.csv(false).lines().skip(1).all(|row| row.ends_with(",false,2")));

    let study = played(6, compare(), 5, by_seed);
    assert_eq!([0, 1].map(|arm| study.dots(arm, Metric::LongestLull).len()), [2, 2]);
}

#[test]
fn a_fit_cancelled_at_any_moment_gives_no_verdict_in_any_form() {
    // Every setting meets this, so any verdict that leaks out is "met".
    let question = fit(json!({ "metric": "capture_rate", "max": 1 }));
    let whole = played(2, question.clone(), usize::MAX, by_seed);
    assert_eq!(answer(&whole).verdict, FitVerdict::Met);
    assert!(whole.csv(false).ends_with(",true\n"));

    let mut answers = 0;
    for runs in 0..whole.progress().done {
        let study = played(2, question.clone(), runs, by_seed);
        let csv = study.csv(false);
        assert!(csv.lines().skip(1).all(|row| row.ends_with(',')), "{csv}");
        assert!(!study.json(false).to_string().contains(r#""met":true"#));
        assert!(study.report().cut_short.unwrap().contains("no verdict"));
        if let StudyFindings::Fit { answer: Some(answer) } = study.report().findings {
            assert_eq!(answer.verdict, FitVerdict::Unchecked);
            assert_eq!(answer.targets[0].verdict(), "not judged");
            answers += 1;
        }
    }
    assert!(answers > 0);
}

#[test]
fn a_cancelled_batch_judges_no_bound() {
    let outcome = |runs| {
        let study = played(4, json!({ "kind": "batch" }), runs, by_seed);
        let StudyFindings::Batch { bounds, .. } = study.report().findings else { panic!() };
        bounds[0].outcome
    };
    assert_eq!([outcome(3), outcome(4)], [BoundOutcome::Unchecked, BoundOutcome::Met]);
}

#[test]
fn a_handful_of_runs_is_called_too_few() {
    let caution = |seeds, runs| played(seeds, sweep(), runs, by_seed).report().too_few;
    assert!(caution(4, usize::MAX).unwrap().contains("only 4"));
    assert!(caution(30, 14).unwrap().contains("only 3"));
    assert_eq!(caution(10, usize::MAX), None);
}

#[test]
fn a_comparison_of_few_runs_claims_nothing_impossible() {
    let mut intervals = 0;
    for runs in 2..=12 {
        for trial in 0..10 {
            let apart = |job: &Job| {
                let seed = trial * 1000 + job.seed * 2 + job.arm as u64;
                made_up(job, 0.5, 20.0, &mut Dice::new(seed, ""))
            };
            let report = played(runs, compare(), usize::MAX, apart).report();
            let StudyFindings::Compare { a, differences, .. } = report.findings else { panic!() };
            assert!(a[&Metric::LongestLull].high <= Some(report.seconds));
            for (metric, difference) in differences {
                let Some((low, high)) = difference.low.zip(difference.high) else {
                    assert!(!difference.beyond_noise && difference.range.is_empty());
                    continue;
                };
                let possible = match metric_info(metric).kind {
                    MetricKind::Rate | MetricKind::Share | MetricKind::Level => 1.0,
                    MetricKind::Seconds => report.seconds,
                    MetricKind::Count => continue,
                };
                let range = difference.range;
                assert!(-possible <= low && high <= possible, "{metric:?}, {runs} runs: {range}");
                intervals += 1;
            }
        }
    }
    assert!(intervals > 100, "only {intervals} differences had an interval");
}

#[test]
fn a_few_seeds_that_happen_to_agree_are_no_real_difference() {
    let only_b_captures = |job: &Job| made_up(job, job.arm as f32, 20.0, &mut Dice::new(1, ""));
    let differences = |runs| {
        let report = played(runs, compare(), usize::MAX, only_b_captures).report();
        let StudyFindings::Compare { differences, .. } = report.findings else { panic!() };
        differences
    };
    assert_eq!(differences(3)[&Metric::Captures].low, None);
    let many = differences(12);
    assert!(many[&Metric::Captures].beyond_noise && many[&Metric::CaptureRate].beyond_noise);
    assert_eq!(many[&Metric::CaptureRate].high, Some(1.0));
}

#[test]
fn a_wait_that_outlasts_the_runs_meets_no_upper_bound() {
    // She hears a noise after a second, never sees anyone, and is still roused when the run ends.
    let script = json!([{ "t": 1, "do": "noise", "at": [5, 6], "range": 15 }]);
    for metric in ["time_to_calm", "time_to_detection"] {
        let bounds = json!([
            { "metric": metric, "max": 30 },
            { "metric": metric, "min": 2, "max": 30 },
            { "metric": metric, "min": 30 },
            { "metric": metric, "min": 2 },
            { "metric": metric, "max": 2 },
        ]);
        let tuning = json!({ "sight.range": 0 });
        let scenario =
            json!({ "seconds": 6, "script": script, "tuning": tuning, "bounds": bounds });
        let study = ask(&setup("hall", scenario), 2, json!({ "kind": "batch" }));
        let StudyFindings::Batch { bounds, .. } = study.report().findings else { panic!() };
        assert!(bounds[0].found.text.starts_with("over "));
        let outcomes: Vec<_> = bounds.iter().map(|check| check.outcome).collect();
        use BoundOutcome::*;
        assert_eq!(outcomes, [TooShort, TooShort, TooShort, Met, Missed], "{metric}");
        assert!(!bounds[0].met);
    }
}

/// She is roused for 20 s. Below this sight range, the run ends before she calms.
fn calms_from(range: f64) -> impl Fn(&Job) -> Record {
    move |job| {
        let ended = job.layers.shared.get(Param::SightRange).unwrap() >= range;
        let calming = Calming { from: Default::default(), ticks: 600, ended };
        Record { calmings: vec![calming], ..by_seed(job) }
    }
}

#[test]
fn a_fit_does_not_settle_for_a_wait_that_outlasts_the_runs() {
    let question = fit(json!({ "metric": "time_to_calm", "max": 40 }));
    let found = answer(&played(12, question.clone(), usize::MAX, calms_from(25.0)));
    assert_eq!(found.verdict, FitVerdict::Met);
    assert!(found.sliders[0].value >= 25.0);
    let start = &found.tried[0];
    assert_eq!(start.label, "Sight: Range 15 m");
    assert_eq!(start.at_least, [true]);

    let never = answer(&played(12, question, usize::MAX, calms_from(f64::INFINITY)));
    assert_eq!(never.verdict, FitVerdict::TooShort);
}
