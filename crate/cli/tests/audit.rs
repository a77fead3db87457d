//! `custodian audit`, as a studio's CI would call it.

use custodian_model::{NoFiles, Setup, Source, tick_at};
use custodian_play::{Audit, Playthrough, audit_run};
use serde_json::{Value, json};
use std::process::{Command, Output};

fn audit(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_custodian")).arg("audit").args(arguments).output().unwrap()
}

#[test]
fn it_reports_how_many_ticks_it_really_compared() {
    let output = audit(&["guard-post", "--seeds", "3", "--seconds", "20", "--all-bots", "--json"]);
    assert!(output.status.success(), "{output:?}");
    let totals: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        [&totals["runs"], &totals["ticks"], &totals["violations"], &totals["differences"]],
        [3, 1800, 0, 0]
    );
    assert!((100..1800).contains(&totals["twins"]["compared"].as_u64().unwrap()), "{totals}");
}

#[test]
fn no_seeds_is_bad_input() {
    assert_eq!(audit(&["guard-post", "--seeds", "0"]).status.code(), Some(2));
}

fn night_ward(seconds: f64) -> Setup {
    let scenario = json!({
        "format": "custodian-scenario", "version": 1,
        "level": "night-ward", "bot": "explorer", "seconds": seconds,
    });
    custodian_play::open(Source::new("test", &scenario.to_string()), &NoFiles).unwrap().setup
}

fn bytes_allocated_by(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).bytes_total
}

/// Each fork copies the world, so a world that kept its past would cost the square of the length.
#[test]
fn ten_times_the_length_costs_about_ten_times_as_much() {
    // She is calm for the first two minutes, which cost less, so the short run goes well past them.
    let [short, long] = [360.0, 3600.0].map(|seconds| {
        let setup = night_ward(seconds);
        let mut forks = 0;
        let bytes = bytes_allocated_by(|| forks = audit_run(setup).unwrap().twins.forks);
        assert!(forks >= 10, "only {forks} forks in {seconds} s");
        bytes
    });
    assert!(long <= 15 * short, "{short} bytes, and then {long}");
}

#[test]
fn the_audit_holds_no_more_after_ten_times_as_long() {
    let mut play = Playthrough::new(night_ward(1200.0)).unwrap();
    let mut audit = Audit::new(play.world().runtime());
    let mut most_held_until = |seconds: f64| {
        let mut most = 0;
        while play.tick() < tick_at(seconds) {
            play.step();
            audit.watch(play.world().runtime().last_step());
            most = most.max(bytes_allocated_by(|| drop(audit.clone())));
        }
        most
    };
    let early = most_held_until(120.0);
    let late = most_held_until(1200.0);
    assert!(late <= 2 * early, "{early} bytes, and then {late}");
}
