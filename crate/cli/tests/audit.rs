//! `custodian audit`, as a studio's CI would call it.

use serde_json::Value;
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
