//! What beats did, and where the player went.

use super::*;
use custodian_model::BotKind;

/// A beat at 2 s asks her to be in the far room within a second. She cannot walk there so soon, and
/// may relocate unless the player, who is 21 m from the marker, is thought too near.
fn staged(tuning: Value) -> Setup {
    let timer = |seconds: f64| json!({ "event": "frame", "t": { "min": seconds } });
    let stage = json!({ "do": "stage", "who": "c1", "marker": "end", "within": 1 });
    let level = json!({
        "markers": [{ "id": "end", "at": [40, 2] }],
        "player": { "at": [19, 2], "facing": 270 },
        "beats": [
            { "id": "=glimpse", "name": "Glimpse", "when": timer(2.0), "then": [stage] },
            { "id": "finale", "when": timer(4.0), "then": [{ "do": "tune", "tuning": { "sight.range": 30 } }] },
            { "id": "late", "when": timer(100.0) },
        ],
    });
    setup("capture-ward", json!({ "seconds": 5, "level": level, "tuning": tuning }))
}

fn too_near() -> Value {
    json!({ "relocation.min_player_distance": 30 })
}

fn beats_of(study: &Study) -> Vec<BeatFindings> {
    let StudyFindings::Batch { beats, .. } = study.report().findings else { panic!() };
    beats
}

#[test]
fn a_beat_is_counted_and_timed_as_its_trace_has_it() {
    let setup = staged(json!({}));
    let fired = trace(&setup).into_iter().find(|line| line["outcome"] == "fired").unwrap();
    let study = ask(&setup, 3, json!({ "kind": "batch" }));
    let beats = beats_of(&study);
    let counts = |it: &BeatFindings| [it.fired.count, it.landed.count, it.missed.count];
    assert_eq!(beats.iter().map(counts).collect::<Vec<_>>(), [[3, 3, 0], [3, 3, 0], [0, 0, 0]]);
    assert_eq!(json!(beats[0].fired.first.as_ref().unwrap().example.tick), fired["tick"]);
    assert!(beats[2].fired.first.is_none());
    assert_near(&batch(&setup, 3).0, Metric::BeatsLanded, 2.0, 0.0);
}

#[test]
fn a_miss_names_its_gate_and_slider_and_opens_at_its_moment() {
    let study = ask(&staged(too_near()), 3, json!({ "kind": "batch" }));
    let glimpse = &beats_of(&study)[0];
    assert_eq!([glimpse.landed.count, glimpse.missed.count], [0, 3]);
    let gate = glimpse.gates.iter().find(|it| it.gate == "player_distance").unwrap();
    assert_eq!((gate.misses, gate.param.as_deref()), (3, Some("relocation.min_player_distance")));
    assert!(gate.text.contains("21") && gate.text.contains("30"), "{gate:?}");

    let scenario = study.scenario(gate.example).unwrap();
    let shown = scenario.view.as_ref().unwrap().tick;
    let run = Setup { scenario, level: study.setup().level.clone() };
    assert!(trace(&run).iter().any(|line| line["outcome"] == "missed" && line["tick"] == shown));
}

#[test]
fn the_median_and_the_quartiles_are_those_of_each_runs_first_firing() {
    let setup = staged(json!({}));
    let mut study = Study::new(setup.clone(), plan(&setup, 6, json!({ "kind": "batch" }))).unwrap();
    for seconds in [50, 10, 0, 40, 20, 90] {
        let job = study.next_job().unwrap();
        let mut beat = crate::record::BeatRecord { id: "late".into(), ..Default::default() };
        beat.fired.add(2, crate::record::When { tick: 30 * seconds, who: None });
        let beats = Vec::from_iter((seconds > 0).then_some(beat));
        study.accept(Record { run: job.run, beats, ..Record::default() }).unwrap();
    }
    let fired = &beats_of(&study)[2].fired;
    let first = fired.first.as_ref().unwrap();
    assert_eq!((fired.count, fired.runs), (10, 5));
    assert_eq!(([first.low, first.median, first.high], first.example.run), ([20.0, 40.0, 50.0], 3));
}

#[test]
fn a_sweep_and_a_comparison_show_where_a_beat_stops_landing() {
    let setup = staged(json!({}));
    let sliders = json!([{ "key": "relocation.min_player_distance", "values": [10, 30] }]);
    let sweep = ask(&setup, 2, json!({ "kind": "sweep", "sliders": sliders }));
    let StudyFindings::Sweep { points, .. } = sweep.report().findings else { panic!() };
    assert_eq!([points[0].beats[0].landed.count, points[1].beats[0].landed.count], [2, 0]);
    let row = "relocation.min_player_distance=30,'=glimpse,2,2,2,";
    assert!(sweep.table(StudyTable::Beats).lines().any(|line| line.starts_with(row)));
    assert!(sweep.table(StudyTable::Misses).contains(",relocation.min_player_distance,2,\""));

    let b = json!({ "shared": too_near(), "machines": {} });
    let comparison = ask(&setup, 2, json!({ "kind": "compare", "b": b })).report().findings;
    let StudyFindings::Compare { differences, beats, .. } = comparison else { panic!() };
    assert_eq!(differences[&Metric::BeatsMissed].value, Some(1.0));
    assert_eq!(beats.map(|it| it[0].missed.count), [0, 2]);
}

#[test]
fn a_fit_finds_a_value_at_which_one_beat_lands() {
    let setup = staged(too_near());
    let question = |beat: &str| {
        let targets = json!([{ "metric": "beats_landed", "beat": beat, "min": 0.9 }]);
        let sliders = json!([{ "key": "relocation.min_player_distance", "from": 5, "to": 40 }]);
        json!({ "kind": "fit", "targets": targets, "sliders": sliders, "rounds": 1 })
    };
    let answer = fit::answer(&ask(&setup, 1, question("=glimpse")));
    assert_eq!(answer.before[0].found.value, Some(0.0), "the other beat does not count");
    assert!(answer.verdict == FitVerdict::Met && answer.sliders[0].value < 21.0, "{answer:?}");

    let refusal = Study::new(setup.clone(), plan(&setup, 1, question("finalé"))).err().unwrap();
    assert!(refusal.contains("did you mean `finale`"), "{refusal}");
}

#[test]
fn moving_a_slider_that_a_beat_sets_is_cautioned() {
    let setup = staged(json!({}));
    let warnings = |key: &str| {
        let question = json!({ "kind": "sweep", "sliders": [{ "key": key }] });
        Study::new(setup.clone(), plan(&setup, 1, question)).unwrap().warnings().to_vec()
    };
    assert!(
        warnings("sight.range")[0].starts_with("the beat finale sets `sight.range` to 30 m, so")
    );
    assert_eq!(warnings("sight.fov"), [""; 0]);
}

#[test]
fn a_saved_study_keeps_its_beats_outcomes_and_maps() {
    let setup = staged(too_near());
    let mut study = Study::new(setup.clone(), plan(&setup, 1, json!({ "kind": "batch" }))).unwrap();
    let record = Runner::new(setup).run(&study.next_job().unwrap()).unwrap();
    let restored = Study::restore(&study.save(), &[json!(record).to_string()]).unwrap();
    study.accept(record).unwrap();
    assert_eq!(restored.json(false), study.json(false));
    assert_eq!(beats_of(&restored)[0].missed.count, 1);
}

#[test]
fn the_players_time_lies_where_they_stood() {
    let script = json!([{ "t": 4.1, "do": "place", "to": [30.2, 2.7] }]);
    let level = json!({ "player": { "at": [19.5, 2.5] } });
    let (_, places) = batch(
        &setup("capture-ward", json!({ "seconds": 10, "level": level, "script": script })),
        2,
    );
    let [map] = &places.player[..] else { panic!("one player has one map") };
    let cells: Vec<_> = map.cells.iter().map(|it| (it.at, it.amount)).collect();
    assert_eq!(cells, [([19.5, 2.5], 8.0), ([30.5, 2.5], 12.0)]);
    let rooms: Vec<_> = map.rooms.iter().map(|it| (it.id.as_str(), it.runs, it.seconds)).collect();
    assert_eq!(rooms, [("hall", 0, 0.0), ("ward", 2, 4.0), ("far", 2, 6.0)]);
}

#[test]
fn each_bot_has_a_map_of_its_own_runs() {
    let setup = setup("guard-post", json!({ "seconds": 6 }));
    let bots = vec![BotKind::Sneaker, BotKind::Runner];
    let plan = StudyPlan { bots, ..plan(&setup, 3, json!({ "kind": "batch" })) };
    let mut study = Study::new(setup.clone(), plan).unwrap();
    let mut runner = Runner::new(setup);
    while let Some(job) = study.next_job() {
        study.accept(runner.run(&job).unwrap()).unwrap();
    }
    let StudyFindings::Batch { places, .. } = study.report().findings else { panic!() };
    let maps: Vec<_> = places.player.iter().map(|it| (it.bot.as_deref(), it.runs)).collect();
    assert_eq!(maps, [(None, 3), (Some("sneaker"), 2), (Some("runner"), 1)]);
    assert!(places.player[2].cells.iter().all(|cell| cell.example.run == 1));
}
