//! Studies that are put away and taken up again.

use super::fit::made_up;
use super::*;
use custodian_mind::Dice;
use custodian_model::{MachineId, Param};

fn start(question: &Value) -> Study {
    let scenario = json!({ "seed": u64::MAX - 1, "tuning": { "sight.fov": 80 } });
    let base = setup("hall", scenario);
    Study::new(base.clone(), plan(&base, 3, question.clone())).unwrap()
}

fn fit() -> Value {
    let targets = json!([{ "metric": "time_to_calm", "min": 30, "max": 34 }]);
    let sliders = json!([{ "key": "sight.range" }]);
    json!({ "kind": "fit", "targets": targets, "sliders": sliders, "rounds": 2 })
}

/// Plays at most this many made-up runs, out of order as workers would. Returns their records.
fn play(study: &mut Study, runs: usize, dice: &mut Dice) -> Vec<String> {
    let mut out = Vec::new();
    let mut records = Vec::new();
    while records.len() < runs && !study.progress().finished {
        out.extend(std::iter::from_fn(|| study.next_job()).take(3 - out.len()));
        let job = out.remove((dice.unit() * out.len() as f32) as usize);
        let range = job.layers.shared.get(Param::SightRange).unwrap_or(15.0);
        let record = made_up(&job, 0.5, range as f32, &mut Dice::new(job.seed, ""));
        records.push(json!(record).to_string());
        study.accept(record).unwrap();
    }
    records
}

#[test]
fn a_study_stopped_at_any_moment_comes_back_as_it_was_and_goes_on_to_the_same_end() {
    let mut dice = Dice::new(1, "stops");
    let sweep = json!({ "kind": "sweep", "sliders": [{ "key": "sight.range" }] });
    for question in [json!({ "kind": "batch" }), sweep, fit()] {
        let mut whole = start(&question);
        let total = play(&mut whole, usize::MAX, &mut dice).len();
        for runs in [0, 1, total / 3, total / 2, total - 1, total] {
            let mut stopped = start(&question);
            let records = play(&mut stopped, runs, &mut dice);
            let mut restored = Study::restore(&stopped.save(), &records).unwrap();
            assert_eq!(restored.json(true), stopped.json(true));
            assert_eq!(restored.progress(), stopped.progress());
            assert_eq!(restored.changes(stopped.setup(), stopped.plan()), StudyChanges::default());
            let spot = StudySpot { arm: 0, run: 2, tick: 30, machine: Some(MachineId::new(0)) };
            assert_eq!(restored.scenario(spot), stopped.scenario(spot));

            stopped.recall_jobs();
            for study in [&mut stopped, &mut restored] {
                assert_eq!(play(study, usize::MAX, &mut dice).len(), total - runs);
                assert_eq!(study.json(true), whole.json(true));
            }
        }
    }
}

#[test]
fn records_that_were_lost_are_played_again_and_doubles_are_ignored() {
    let mut dice = Dice::new(2, "");
    let mut whole = start(&fit());
    let mut records = play(&mut whole, usize::MAX, &mut dice);
    records.remove(5);
    records.insert(3, records[0].clone());
    let mut restored = Study::restore(&whole.save(), &records).unwrap();
    assert!(!restored.progress().finished);
    play(&mut restored, usize::MAX, &mut dice);
    assert_eq!(restored.json(true), whole.json(true));
}

#[test]
fn a_save_that_cannot_be_trusted_is_refused_or_stale() {
    let study = start(&fit());
    let with = |key: &str, value: Value| {
        let mut saved: Value = serde_json::from_str(&study.save()).unwrap();
        saved[key] = value;
        Study::restore(&saved.to_string(), &[])
    };
    assert!(with("version", json!(0)).err().unwrap().contains("another version"));
    assert!(with("plan", json!(7)).err().unwrap().contains("damaged"));
    assert!(with("arms", json!(["sight.range=1"])).err().unwrap().contains("other values"));
    assert!(Study::restore(&study.save(), &["{".into()]).err().unwrap().contains("damaged"));

    let older = with("release", json!("0.0.1")).unwrap();
    let changes = older.changes(study.setup(), study.plan());
    assert_eq!(changes.subject.unwrap(), "the version of Custodian");
}
