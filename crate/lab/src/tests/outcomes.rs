//! How runs end, and how they build.

use super::*;
use Metric::*;

fn values<const N: usize>(metrics: &Metrics, wanted: [Metric; N]) -> [Option<f64>; N] {
    wanted.map(|metric| metrics[&metric].value)
}

/// A guard takes a player who starts near her, and the script leaves by the exit at 20 s.
fn ward(start: [f64; 2], lives: u32, seconds: f64) -> Setup {
    let level = json!({
        "exits": [{ "id": "out", "at": [50, 4] }], "player": { "at": start }, "stakes": { "lives": lives },
    });
    let script = json!([{ "t": 20, "do": "place", "to": [50, 4] }]);
    setup("capture-ward", json!({ "seconds": seconds, "level": level, "script": script }))
}

#[test]
fn every_run_escapes_is_lost_or_times_out() {
    let outcomes = |setup| values(&batch(&setup, 2).0, [EscapeRate, LostRate, TimedOutRate]);
    let [no, yes] = [Some(0.0), Some(1.0)];
    assert_eq!(outcomes(ward([5.0, 4.0], 1, 30.0)), [no, yes, no]);
    assert_eq!(outcomes(ward([5.0, 4.0], 9, 30.0)), [yes, no, no]);
    assert_eq!(outcomes(ward([5.0, 4.0], 9, 15.0)), [no, no, yes]);
}

#[test]
fn time_to_escape_counts_only_the_runs_that_escaped() {
    assert_near(&batch(&ward([40.0, 4.0], 1, 30.0), 2).0, TimeToEscape, 20.0, 0.04);
    let lost = &batch(&ward([5.0, 4.0], 1, 30.0), 2).0[&TimeToEscape];
    assert_eq!((lost.value, lost.basis.as_str()), (None, "escaped: 0 of 2 runs"));
}

#[test]
fn nothing_counts_after_a_loss_and_forgoing_hashes_changes_no_figure() {
    let figures = |seconds| {
        values(&batch(&ward([5.0, 4.0], 1, seconds), 1).0, [WatchedShare, LongestLull, ChasedShare])
    };
    assert_eq!(figures(18.0), figures(60.0));

    let setup = ward([5.0, 4.0], 1, 30.0);
    let question = json!({ "kind": "batch" });
    let mut quick = Study::new(setup.clone(), plan(&setup, 1, question.clone())).unwrap();
    quick.forgo_hashes();
    let record = Runner::new(quick.setup().clone()).run(&quick.next_job().unwrap()).unwrap();
    quick.accept(record).unwrap();
    assert_eq!(quick.rows()[0].hash, None);
    assert_eq!(quick.json(false), ask(&setup, 1, question).json(false));
}

/// She is blind and deaf, and keeps her post. The player is far off, at `visit` from 15 s, and
/// leaves at 30 s.
fn thirds(visit: [f64; 2], her: Value, seconds: f64) -> [Option<f64>; 3] {
    let mut machine = json!({ "id": "c1", "kind": "custodian", "at": [2, 2], "facing": 180 });
    machine.as_object_mut().unwrap().extend(her.as_object().unwrap().clone());
    let level = json!({
        "rooms": [{ "id": "hall", "polygon": [[0, 0], [40, 0], [40, 8], [0, 8]] }],
        "walls": [{ "id": "screen", "points": [[0, 4], [12, 4]] }],
        "openings": [], "obstacles": [], "markers": [], "routes": [],
        "exits": [{ "id": "out", "at": [38, 2] }],
        "machines": [machine],
        "player": { "at": [30, 2] },
    });
    let script = json!([
        { "t": 15.1, "do": "place", "to": visit },
        { "t": 30.1, "do": "place", "to": [38, 2] },
    ]);
    let tuning = json!({ "sight.range": 0, "hearing.sensitivity": 0 });
    let scenario =
        json!({ "seconds": seconds, "level": level, "script": script, "tuning": tuning });
    values(&batch(&setup("hall", scenario), 1).0, [NearFirstShare, NearMiddleShare, NearLastShare])
}

#[test]
fn she_is_near_within_ten_metres_on_foot_in_each_third_of_a_finished_run() {
    let never = [Some(0.0); 3];
    assert_eq!(thirds([11.5, 2.0], json!({}), 90.0), [Some(0.0), Some(0.5), Some(1.0)]);
    assert_eq!(thirds([12.5, 2.0], json!({}), 90.0), never);
    assert_eq!(thirds([2.0, 6.0], json!({}), 90.0), never, "the way round the screen is long");
    assert_eq!(thirds([11.5, 2.0], json!({}), 25.0), [None; 3], "the run timed out");
}

#[test]
fn a_dormant_or_friendly_machine_is_never_near() {
    for her in [json!({ "dormant": true }), json!({ "disposition": "friendly" })] {
        assert_eq!(thirds([11.5, 2.0], her, 90.0), [Some(0.0); 3]);
    }
}
