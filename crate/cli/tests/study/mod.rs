//! `custodian batch`, `sweep`, `compare`, `rank` and `fit`, as a studio's CI would call them.

use serde_json::{Value, json};
use std::process::Command;

/// The exit status, the output and the messages.
fn custodian(line: &str, files: &[&std::path::Path]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_custodian"));
    let output = command.args(line.split(' ')).args(files).output().unwrap();
    let [out, messages] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), out, messages)
}

fn file(text: &str) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    file
}

#[test]
fn any_number_of_threads_gives_the_same_output() {
    for line in [
        "batch guard-post --seconds 8 --seeds 6 --all-bots --json --each-run",
        "sweep guard-post --seconds 3 --seeds 2 --vary sight.range=5,20 --vary stalk.allowed --csv",
        "compare guard-post --seconds 3 --seeds 2 --against guard --against sight.range=3",
        "rank guard-post --seconds 3 --seeds 2 --vary hearing --metric longest_lull",
        "fit guard-post --seconds 3 --seeds 1 --vary sight.range --target capture_rate=..10%",
    ] {
        let [one, three] =
            [1, 3].map(|threads| custodian(&format!("{line} --threads {threads}"), &[]));
        assert_eq!((one.0, one.2.as_str()), (0, ""), "{line}");
        assert!(one == three && one.1.len() > 200, "{line}");
    }
}

#[test]
fn a_batch_counts_its_runs_and_plays_each_as_run_would() {
    let (_, out, _) =
        custodian("batch guard-post --seconds 8 --seeds 3 --all-bots --json --each-run", &[]);
    let batch: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(
        [&batch["runs"], &batch["violations"], &batch["metrics"]["capture_rate"]["runs"]],
        [3, 0, 3]
    );
    let (_, story, _) = custodian("run guard-post --seconds 8 --seed 3 --bot runner", &[]);
    assert!(story.contains(batch["each_run"][2]["hash"].as_str().unwrap()));
}

#[test]
fn a_scenarios_bounds_decide_the_exit_status() {
    for (bound, status, words) in [
        (json!({ "metric": "capture_rate", "max": 0.5 }), 0, ""),
        (
            json!({ "metric": "escape_rate", "bot": "runner", "min": 0.9 }),
            1,
            "Escape rate (runner) is 0%",
        ),
        (json!({ "metric": "notice_to_capture", "min": 11.5 }), 1, "is none, but should be 11.5 s"),
        (json!({ "metric": "time_to_detection", "max": 30 }), 1, "its true length is unknown"),
        (json!({ "metric": "capture_rat", "max": 0.5 }), 2, "did you mean `capture_rate`"),
        (json!({ "metric": "capture_rate", "max": 40 }), 2, "write 30% as 0.3"),
        (json!({ "metric": "captures" }), 2, "needs `min`, `max` or both"),
    ] {
        let scenario = json!({
            "format": "custodian-scenario", "version": 1, "level": "guard-post", "seconds": 1, "bounds": [bound],
        });
        let (found, _, messages) =
            custodian("batch --seeds 2", &[file(&scenario.to_string()).path()]);
        assert!(found == status && messages.contains(words), "{bound}: {found} {messages}");
    }
}

#[test]
fn a_baseline_passes_other_seeds_and_fails_a_blinded_guard() {
    let line = "batch guard-post --bot runner --seeds 16";
    let baseline = file(&custodian(&format!("{line} --seconds 25 --json"), &[]).1);
    let against = |more: &str| custodian(&format!("{line} {more} --baseline"), &[baseline.path()]);
    assert_eq!(against("--seconds 25 --seed 100").0, 0);
    // As PowerShell's `>` would have saved it.
    let text = format!("\u{feff}{}", std::fs::read_to_string(&baseline).unwrap());
    std::fs::write(&baseline, Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)))
        .unwrap();
    let (status, _, messages) = against("--seconds 25 --set sight.range=0");
    assert!(
        status == 1 && messages.contains("changed beyond the noise: Detection rate"),
        "{messages}"
    );
    assert!(
        matches!(against("--seconds 5"), (2, _, messages) if messages.contains("its runs last 25 s"))
    );
}

#[test]
fn bad_options_name_their_cause() {
    for (line, status, words) in [
        ("sweep guard-post --vary sight.rang", 2, "did you mean `sight.range`"),
        ("sweep guard-post --vary sight.range=5..x", 2, "`x` is not a number"),
        ("compare guard-post", 2, "give B something to differ in"),
        ("compare guard-post --against gaurd", 2, "did you mean `guard`"),
        ("fit guard-post --vary sight.range", 2, "at least one target"),
        ("batch guard-post --target time_to_calm=20%..", 2, "takes no %"),
        ("batch guard-post --baseline Cargo.toml", 2, "not the output of"),
        (
            "fit guard-post --seconds 1 --seeds 2 --rounds 1 --vary sight.range --target escape_rate=90%..",
            1,
            "not met",
        ),
    ] {
        let (found, _, messages) = custodian(line, &[]);
        assert!(found == status && messages.contains(words), "{line}: {found} {messages}");
    }
}

/// A beat at 1 s that cannot land, since the marker is in the player's view and too far to walk to.
fn staged_level() -> tempfile::NamedTempFile {
    let stage = json!({ "do": "stage", "who": "c1", "marker": "end", "within": 1 });
    let level = json!({
        "format": "custodian-level", "version": 1,
        "rooms": [{ "id": "=hall", "polygon": [[0, 0], [60, 0], [60, 6], [0, 6]] }],
        "markers": [{ "id": "end", "at": [55, 3] }],
        "machines": [{ "id": "c1", "kind": "custodian", "at": [2, 3], "facing": 180 }],
        "beats": [{ "id": "a:b", "when": { "event": "frame", "t": { "min": 1 } }, "then": [stage] }],
        "player": { "at": [50, 3] },
    });
    file(
        &json!({ "format": "custodian-scenario", "version": 1, "level": level, "seconds": 3 })
            .to_string(),
    )
}

#[test]
fn a_missed_beat_is_told_with_flags_that_play_it_again_and_can_fail_a_batch() {
    let level = staged_level();
    let (status, out, errors) =
        custodian("batch --seeds 2 --target beats_landed@a:b=0.5..", &[level.path()]);
    assert!(status == 1 && errors.contains("Beats landed a run: a:b is 0"), "{errors}");
    assert!(out.contains("Why a:b missed, 2 times:"), "{out}");
    let flags = out.lines().find_map(|line| line.trim().strip_prefix("run with ")).unwrap();
    let (_, trace, _) = custodian(&format!("run --json {flags}"), &[level.path()]);
    assert!(trace.contains(r#""outcome":"missed""#), "{trace}");

    for (target, words) in [("beats_landed@c=1..", "no beat `c`"), ("captures@a:b=1..", "one beat")]
    {
        let (status, _, errors) = custodian(&format!("batch --target {target}"), &[level.path()]);
        assert!(status == 2 && errors.contains(words), "{errors}");
    }
}

#[test]
fn further_tables_keep_names_as_text_and_come_only_from_studies_that_have_them() {
    let level = staged_level();
    let (_, rooms, _) = custodian("batch --seeds 2 --table rooms", &[level.path()]);
    assert_eq!(rooms, "bot,room,runs,visited_runs,seconds_a_run\nall,'=hall,2,2,3\n");
    let (status, _, errors) = custodian("sweep --vary sight.range --table map", &[level.path()]);
    assert!(status == 2 && errors.contains("only from `batch`"), "{errors}");
}

#[test]
fn shipped_and_saved_bots_play_in_one_study_and_a_missing_one_is_refused() {
    let scenario = json!({
        "format": "custodian-scenario", "version": 1, "level": "guard-post", "seconds": 4,
        "bots": [{ "name": "Nora", "nerve": 0 }],
    });
    let scenario = file(&scenario.to_string());
    let with = |line: &str| custodian(line, &[scenario.path()]);
    let (_, out, _) =
        with("batch --seeds 2 --bots veteran,nora --target NORA:captures=..9 --json --each-run");
    let batch: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(batch["bots"], json!(["veteran", "Nora"]));
    assert_eq!(batch["bounds"].as_array().unwrap().len(), 1);
    let (_, story, _) = with("run --seed 2 --bot Nora");
    assert!(story.contains(batch["each_run"][1]["hash"].as_str().unwrap()));
    for line in
        ["run --bot Norah", "audit --bots novice,Norah", "batch --target Norah:captures=..1"]
    {
        let (status, _, messages) = with(line);
        assert!(status == 2 && messages.contains("did you mean `Nora`?"), "{line}: {messages}");
    }
}
