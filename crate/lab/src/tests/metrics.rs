//! Each metric, against a run whose answer follows from its script or from its trace.

use super::*;
use Metric::*;

const TICK: f64 = 0.034;

/// The time of the first line that has these fields.
fn time_of(trace: &[Value], fields: Value) -> f64 {
    let has = |line: &&Value| fields.as_object().unwrap().iter().all(|(key, it)| line[key] == *it);
    trace.iter().find(has).unwrap_or_else(|| panic!("no {fields}"))["t"].as_f64().unwrap()
}

fn share_of_frames(trace: &[Value], holds: impl Fn(&Value) -> bool) -> f64 {
    let frames: Vec<_> = trace.iter().filter(|line| line["event"] == "frame").collect();
    frames.iter().filter(|frame| holds(&frame["machines"][0])).count() as f64 / frames.len() as f64
}

#[test]
fn a_guard_who_takes_the_player_from_behind() {
    let setup = setup("capture-ward", json!({ "seconds": 12 }));
    let trace = trace(&setup);
    let (metrics, _) = batch(&setup, 1);
    let captured = time_of(&trace, json!({ "event": "capture_started" }));
    let noticed = time_of(&trace, json!({ "event": "alert", "from": "calm" }));
    let seen = trace.iter().find(|line| line["machines"][0]["sees_player"] == true).unwrap();
    let chases = |her: &Value| her["activity"] == "pursue" || her["activity"] == "attack";
    for (metric, wanted) in [
        (CaptureRate, 1.0),
        (Captures, 1.0),
        (DetectionRate, 1.0),
        (EscapeRate, 0.0),
        (UnwarnedCaptureRate, 0.0),
        (StalkedShare, 0.0),
        (TimeToDetection, seen["t"].as_f64().unwrap()),
        (NoticeToCapture, captured - noticed),
        (WatchedShare, share_of_frames(&trace, |her| her["sees_player"] == true)),
        (ChasedShare, share_of_frames(&trace, chases)),
    ] {
        assert_near(&metrics, metric, wanted, 0.002);
    }
    assert!(metrics[&ChasedShare].value > Some(0.05) && captured - noticed > 2.0);
}

#[test]
fn a_capture_has_no_warning_only_if_she_is_neither_seen_nor_heard() {
    let unwarned = |facing: f64, steps: f64, speaks: bool| {
        let tuning = json!({
            "noise.machine": steps, "noise.machine_chase": steps, "speech.allowed": speaks,
        });
        let level = json!({ "player": { "at": [9, 4], "facing": facing } });
        let scenario = json!({ "seconds": 10, "tuning": tuning, "level": level });
        let (metrics, _) = batch(&setup("capture-ward", scenario), 1);
        assert_near(&metrics, CaptureRate, 1.0, 0.0);
        metrics[&UnwarnedCaptureRate].value == Some(1.0)
    };
    assert!(unwarned(0.0, 0.0, false));
    assert!(!unwarned(180.0, 0.0, false), "she was in view");
    assert!(!unwarned(0.0, 16.0, false), "her steps were heard");
    assert!(!unwarned(0.0, 0.0, true), "she spoke");
}

#[test]
fn a_run_with_no_detection_counts_as_its_whole_length_and_says_so() {
    let (metrics, _) = batch(&setup("hall", json!({ "seconds": 5 })), 4);
    let wait = &metrics[&TimeToDetection];
    assert_eq!((wait.text.as_str(), wait.basis.as_str()), ("over 5 s", "never, in 4 of 4 runs"));
    assert_eq!((metrics[&NoticeToCapture].value, metrics[&TimeToCalm].value), (None, None));
    assert!(metrics[&Relocations].high > Some(0.4), "four runs cannot rule it out");
}

#[test]
fn time_to_calm_is_the_traces_unless_the_run_ends_first() {
    let script = json!([{ "t": 1, "do": "noise", "at": [5, 6], "range": 15 }]);
    let lasting = |seconds| {
        setup(
            "hall",
            json!({ "seconds": seconds, "script": script, "tuning": { "sight.range": 0 } }),
        )
    };
    let calm = time_of(&trace(&lasting(70)), json!({ "event": "alert", "to": "calm" }));
    let whole = batch(&lasting(70), 1).0;
    let cut = batch(&lasting(6), 1).0;
    assert_near(&whole, TimeToCalm, calm - 1.0, TICK);
    assert_near(&cut, TimeToCalm, 5.0, TICK);
    assert!(cut[&TimeToCalm].at_least && !whole[&TimeToCalm].at_least);
}

#[test]
fn glimpses_and_lulls_follow_where_the_player_looks() {
    // She stands still, 27 m off. The look at 7 s is too soon after the last, and that at 12 s too short.
    let looks = [(5.0, 6.0), (7.0, 8.0), (12.0, 12.2), (24.0, 25.0)];
    let turn = |t: f64, facing: f64| json!({ "t": t, "do": "look", "facing": facing });
    let script: Vec<_> = looks.iter().flat_map(|it| [turn(it.0, 180.0), turn(it.1, 0.0)]).collect();
    let (metrics, _) = batch(&setup("hall", json!({ "seconds": 30, "script": script })), 1);
    assert_near(&metrics, GlimpsesPerMinute, 4.0, 0.0);
    assert_near(&metrics, LongestLull, 24.0 - 12.2, TICK);
}

#[test]
fn an_escape_stops_the_clock_and_is_clean_only_without_a_capture() {
    let escaping = |start: [f64; 2]| {
        let level = json!({ "exits": [{ "id": "out", "at": [50, 4] }], "player": { "at": start } });
        let script = json!([{ "t": 10, "do": "place", "to": [50, 4] }]);
        batch(&setup("capture-ward", json!({ "seconds": 30, "level": level, "script": script })), 1)
            .0
    };
    let unseen = escaping([40.0, 4.0]);
    let caught = escaping([5.0, 4.0]);
    let rates =
        |it: &Metrics| [EscapeRate, CleanEscapeRate].map(|metric| it[&metric].value.unwrap());
    assert_eq!((rates(&unseen), rates(&caught)), ([1.0, 1.0], [1.0, 0.0]));
    assert_near(&unseen, LongestLull, 10.0, TICK);
    assert_near(&unseen, TimeToDetection, 30.0, 0.0);
}

#[test]
fn stalking_and_relocations_are_the_traces() {
    let setup = places::stalking(json!({}));
    let trace = trace(&setup);
    let (metrics, _) = batch(&setup, 1);
    let relocations = trace.iter().filter(|line| line["event"] == "relocated").count();
    let stalks = |her: &Value| {
        ["observe", "shadow", "ambush", "withdraw"].iter().any(|it| her["activity"] == *it)
    };
    assert!(relocations > 0);
    assert_near(&metrics, Relocations, relocations as f64, 0.0);
    assert_near(&metrics, StalkedShare, share_of_frames(&trace, stalks), 1e-9);
}

#[test]
fn in_the_hospital_she_is_the_custodian_and_not_the_staff() {
    let report =
        ask(&setup("hospital", json!({ "seconds": 0.1 })), 1, json!({ "kind": "batch" })).report();
    assert_eq!(report.measured, ["The Custodian"]);
}
