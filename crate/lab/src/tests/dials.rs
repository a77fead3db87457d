//! Each dial moves its metric, against the explorer. The full count is ignored by default:
//! `cargo test --release -p custodian-lab dials -- --ignored --nocapture`.

use super::*;
use crate::slider::values_either_side;
use custodian_model::{Param, Param::*, Setting};

/// The dials' factors were chosen on seeds below this.
const FIRST_SEED: u64 = 1001;

/// What turning a dial up is meant to do.
struct Promise {
    dial: Param,
    metric: Metric,
    rises: bool,
    /// How long a run must be to show it.
    seconds: f64,
}

const PROMISES: [Promise; 5] = [
    Promise { dial: DialAlertness, metric: Metric::TimeToDetection, rises: false, seconds: 90.0 },
    Promise { dial: DialAggression, metric: Metric::CaptureRate, rises: true, seconds: 180.0 },
    Promise { dial: DialPersistence, metric: Metric::TimeToCalm, rises: true, seconds: 300.0 },
    Promise { dial: DialPresence, metric: Metric::GlimpsesPerMinute, rises: true, seconds: 180.0 },
    Promise { dial: DialCunning, metric: Metric::Relocations, rises: true, seconds: 180.0 },
];

fn hospital() -> Setup {
    setup("hospital", json!({ "bot": "explorer" }))
}

fn asylum() -> Setup {
    let source = Source::new("asylum", include_str!("../../../../tests/balance/asylum-awake.json"));
    custodian_model::load(source, &NoFiles).unwrap().setup
}

impl Promise {
    /// Its metric with the dial at one position. No run may break a rule.
    fn measure(&self, level: &Setup, position: f64, seeds: u32) -> Estimate {
        let mut setup = level.clone();
        setup.scenario.seed = FIRST_SEED;
        setup.scenario.seconds = self.seconds;
        setup.scenario.tuning.set(self.dial.key(), Setting::Number(position)).unwrap();
        let report = ask(&setup, seeds, json!({ "kind": "batch" })).report();
        assert!(report.broken_rules.is_empty(), "{:?}", report.broken_rules);
        let StudyFindings::Batch { metrics, .. } = report.findings else { panic!("not a batch") };
        metrics[&self.metric].clone()
    }

    /// How much further the promised way `higher` is than `lower`.
    fn gain(&self, lower: &Estimate, higher: &Estimate) -> f64 {
        let change = higher.value.unwrap() - lower.value.unwrap();
        if self.rises { change } else { -change }
    }

    fn changes_by_half(&self, down: &Estimate, up: &Estimate) -> bool {
        self.gain(down, up) > 0.0 && self.gain(down, up) >= down.value.unwrap() / 2.0
    }
}

/// What is wrong with each dial in this level.
fn faults(level: &Setup, seeds: u32) -> Vec<String> {
    let mut faults = Vec::new();
    for promise in &PROMISES {
        let key = promise.dial.key();
        let found = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|at| promise.measure(level, at, seeds));
        let cells = found.each_ref().map(|it| format!("{} ({})", it.text, it.range));
        println!("{} | {key} | {}", level.level.name.as_deref().unwrap(), cells.join(" | "));

        let [down, _, middle, _, up] = &found;
        if found.windows(2).any(|pair| promise.gain(&pair[0], &pair[1]) <= 0.0) {
            faults.push(format!("{key} is not steady"));
        }
        for (lower, higher) in [(down, middle), (middle, up)] {
            if !Difference::paired(lower, higher, 0.05).beyond_noise {
                faults
                    .push(format!("{key}: {} to {} is within the noise", lower.text, higher.text));
            }
        }
        if !promise.changes_by_half(down, up) {
            faults.push(format!("{key} changes its metric by less than half"));
        }
    }
    faults
}

#[test]
#[ignore = "slow"]
fn each_dial_moves_its_metric_steadily_in_the_hospital() {
    assert_eq!(faults(&hospital(), 120), [""; 0]);
}

#[test]
#[ignore = "slow"]
fn each_dial_moves_its_metric_steadily_in_the_asylum() {
    assert_eq!(faults(&asylum(), 120), [""; 0]);
}

#[test]
fn over_eight_seeds_each_dial_moves_its_metric_the_right_way() {
    let asylum = asylum();
    for promise in &PROMISES {
        let [down, up] = [-1.0, 1.0].map(|position| promise.measure(&asylum, position, 8));
        let key = promise.dial.key();
        assert!(promise.gain(&down, &up) > 0.0, "{key}: {} to {}", down.text, up.text);
    }
}

#[test]
fn a_study_tries_a_dial_on_both_sides_and_says_what_it_leaves_alone() {
    let setup = setup("hospital", json!({ "seconds": 1, "tuning": { "sight.fov": 90 } }));
    let span = SliderSpan { key: "dial.alertness".into(), ..SliderSpan::default() };
    assert_eq!(span.sweep_values(&setup).unwrap().1, [-1.0, -0.5, 0.0, 0.5, 1.0]);
    assert_eq!(values_either_side(DialAlertness, -0.75), [-1.0, -0.25]);

    let study = ask(&setup, 1, json!({ "kind": "sweep", "sliders": [span] }));
    assert_eq!(
        study.warnings(),
        ["`dial.alertness` leaves alone what is set by hand: `sight.fov`"]
    );
}

#[test]
fn a_study_starts_from_what_a_dial_has_made_of_a_slider_and_then_sets_it_by_hand() {
    let presets = custodian_model::shipped::presets();
    let mut tuning = json!(presets.iter().find(|it| it.id == "relentless").unwrap().tuning);
    tuning["dial.alertness"] = json!(1);
    let mut setup = setup("hospital", json!({ "tuning": tuning }));
    assert_eq!(present_value(SightRange, &setup), 32.0);
    // This is also the preset's own value.
    setup.scenario.tuning = with_values(&setup, &[(SightRange, 20.0)]).unwrap().shared;
    assert_eq!(present_value(SightRange, &setup), 20.0);
}
