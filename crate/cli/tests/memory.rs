//! What the longest run costs. It is alone in its file, since it reads the whole process's memory.
//!
//! `cargo test --release -p custodian-cli --test memory -- --ignored --nocapture`

#![cfg(target_os = "linux")]

use custodian_model::{MAX_RECORDED_TICKS, NoFiles, Tick, shipped};
use custodian_play::{History, SNAPSHOT_TICKS};

/// The most that the process has held, in megabytes.
fn peak() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}

#[test]
#[ignore = "plays half an hour"]
fn half_an_hour_in_the_hospital_stays_under_100_mb_and_a_seek_replays_under_five_seconds() {
    let setup = custodian_play::open(shipped::level("hospital").unwrap(), &NoFiles).unwrap().setup;
    let mut history = History::new(setup).unwrap();
    (1..=MAX_RECORDED_TICKS).for_each(|tick| assert_eq!(history.seek(tick), 1));
    let targets = (1..=200).map(|i: Tick| i * 7919 * 31 % MAX_RECORDED_TICKS);
    let longest = targets.map(|tick| history.seek(tick)).max().unwrap();
    let (machines, events) = (history.world().machines().len(), history.events().len());
    println!(
        "{machines} machines, {events} events, {:.1} MB, at most {longest} ticks a seek",
        peak()
    );
    assert!(peak() < 100.0 && longest < SNAPSHOT_TICKS);
}
