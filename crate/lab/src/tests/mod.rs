mod beats;
mod changes;
mod cut_short;
mod dials;
mod exploits;
mod exploits_in_games;
mod fit;
mod hospital;
mod metrics;
mod outcomes;
mod places;
mod questions;
mod saved;
mod tension;

use crate::*;
use custodian_model::{Metric, NoFiles, Setup, Source};
use serde_json::{Value, json};

/// A scenario from its fields other than `format` and `version`, in one of the tests' levels.
fn setup(level: &str, mut scenario: Value) -> Setup {
    let path = format!("{}/../../tests/levels/{level}.json", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path);
    let mut whole = text.map_or(json!(level), |text| serde_json::from_str(&text).unwrap());
    for (key, value) in scenario["level"].as_object().into_iter().flatten() {
        whole[key] = value.clone();
    }
    scenario["format"] = json!("custodian-scenario");
    scenario["version"] = json!(1);
    scenario["level"] = whole;
    custodian_model::load(Source::new("test", &scenario.to_string()), &NoFiles).unwrap().setup
}

fn plan(setup: &Setup, seeds: u32, question: Value) -> StudyPlan {
    let seconds = setup.scenario.seconds;
    let bots = Vec::from_iter(setup.scenario.bot);
    StudyPlan { seeds, seconds, bots, question: serde_json::from_value(question).unwrap() }
}

fn ask(setup: &Setup, seeds: u32, question: Value) -> Study {
    carry_out(setup, plan(setup, seeds, question))
}

fn carry_out(setup: &Setup, plan: StudyPlan) -> Study {
    let mut study = Study::new(setup.clone(), plan).unwrap();
    let mut runner = Runner::new(study.setup().clone());
    while let Some(job) = study.next_job() {
        study.accept(runner.run(&job).unwrap()).unwrap();
    }
    assert!(study.progress().finished);
    study
}

fn batch(setup: &Setup, seeds: u32) -> (Metrics, StudyPlaces) {
    match ask(setup, seeds, json!({ "kind": "batch" })).report().findings {
        StudyFindings::Batch { metrics, places, .. } => (metrics, places),
        other => panic!("{other:?}"),
    }
}

/// What `custodian run --frames 1` prints.
fn trace(setup: &Setup) -> Vec<Value> {
    let mut lines = Vec::new();
    custodian_play::run(setup.clone(), Some(1), |line| lines.push(line.clone())).unwrap();
    lines
}

#[track_caller]
fn assert_near(metrics: &Metrics, metric: Metric, wanted: f64, within: f64) {
    let found = metrics[&metric].value;
    assert!(
        found.is_some_and(|it| (it - wanted).abs() <= within),
        "{metric:?}: {found:?}, not {wanted}"
    );
}
