//! Ways to start and read a run.

use custodian_model::{NoFiles, Setup, Source, tick_at};
use custodian_play::Playthrough;
use custodian_play::explain::trace;
use custodian_sandbox::{Input, World};
use serde_json::{Value, json};

/// A scenario from its fields other than `format` and `version`. A level in place may omit its own.
pub fn setup(mut scenario: Value) -> Setup {
    scenario["format"] = json!("custodian-scenario");
    scenario["version"] = json!(1);
    if scenario["level"].is_object() {
        scenario["level"]["format"] = json!("custodian-level");
        scenario["level"]["version"] = json!(1);
    }
    let source = Source::new("test", &scenario.to_string());
    custodian_play::open(source, &NoFiles).unwrap_or_else(|problems| panic!("{problems}")).setup
}

pub fn start(scenario: Value) -> Playthrough {
    Playthrough::new(setup(scenario)).unwrap()
}

pub fn hospital(seed: u64) -> Playthrough {
    start(json!({ "level": "hospital", "bot": "explorer", "seed": seed }))
}

pub fn run_for(play: &mut Playthrough, seconds: f64) {
    (0..tick_at(seconds)).for_each(|_| play.step());
}

/// The lines of the trace so far that have this event name.
pub fn lines(play: &Playthrough, name: &str) -> Vec<Value> {
    let all = play.journal().events().iter().map(|event| trace::event(event, play));
    all.filter(|line| line["event"] == name).collect()
}

pub fn rectangle(x0: f64, y0: f64, x1: f64, y1: f64) -> Value {
    json!([[x0, y0], [x1, y0], [x1, y1], [x0, y1]])
}

/// Queues a script action, written as in a scenario but with no `t`.
pub fn act(play: &mut Playthrough, action: Value) {
    play.input(Input::Act(serde_json::from_value(action).unwrap()));
}

/// Steps until the condition holds, which it must within so many seconds.
#[track_caller]
pub fn run_until(play: &mut Playthrough, seconds: f64, done: impl Fn(&World) -> bool) {
    let last = play.tick() + tick_at(seconds);
    while !done(play.world()) {
        assert!(
            play.tick() < last,
            "not within {seconds} s: {:#?}",
            play.story(0).iter().map(|line| &line.text).collect::<Vec<_>>()
        );
        play.step();
    }
}
