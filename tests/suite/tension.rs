//! The tension curve and its named moments. `tension_leaks.rs` checks what the curve may know.

use crate::moments::reopened;
use crate::rewind::{set, wait};
use crate::support::{rectangle, run_for, setup};
use custodian_model::{MachineId, Overrides, Param, Setup, tick_at};
use custodian_play::explain::players_side::MomentLog;
use custodian_play::explain::timeline::{TensionTrack, Window};
use custodian_play::probe::{Movable, Probe};
use custodian_play::{Playthrough, Session};
use custodian_sandbox::{Moment, MomentKind, MomentKind::*};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

/// A whole run, as the player felt it.
#[derive(Debug, PartialEq)]
struct Felt {
    /// By tick, from 0.
    curve: Vec<f32>,
    moments: Vec<Moment>,
    hash: String,
}

impl Felt {
    fn of(setup: Setup) -> Self {
        let last = tick_at(setup.scenario.seconds);
        let mut play = Playthrough::new(setup).unwrap();
        let mut log = MomentLog::default();
        let mut curve = vec![0.0];
        while play.tick() < last {
            play.step();
            log.watch(play.world());
            curve.push(play.world().frame().player.tension);
        }
        Self { curve, moments: log.moments(), hash: play.hash() }
    }

    fn at(&self, seconds: f64) -> f32 {
        self.curve[tick_at(seconds) as usize]
    }

    fn peak(&self) -> f32 {
        self.curve.iter().copied().fold(0.0, f32::max)
    }

    fn kinds(&self) -> Vec<MomentKind> {
        self.moments.iter().map(|moment| moment.kind).collect()
    }
}

fn locker() -> Setup {
    crate::scenarios::open("../scenarios/tension-near-miss-in-a-locker.json")
}

/// A hall 40 m long with one machine, and a cell apart. The player faces east from its middle.
fn hall(light: f64, machine: Value, more: Value) -> Setup {
    let mut her = json!({ "id": "c1", "kind": "custodian" });
    her.as_object_mut().unwrap().extend(machine.as_object().unwrap().clone());
    let level = json!({
        "rooms": [
            { "id": "hall", "polygon": rectangle(0.0, 0.0, 40.0, 6.0), "light": light },
            { "id": "cell", "polygon": rectangle(100.0, 0.0, 104.0, 4.0) },
        ],
        "wake_points": [{ "id": "w", "at": [102, 2] }],
        "machines": [her],
        "player": { "at": [20, 3], "facing": 0 },
    });
    let mut scenario = json!({ "level": level, "seconds": 10 });
    scenario.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    setup(scenario)
}

/// A blind guard who stands at that x, facing that way, and says nothing.
fn guard_at(x: f64, facing: f64, light: f64, script: Value) -> Felt {
    let guard = json!({ "at": [x, 3], "facing": facing, "disposition": "procedural" });
    let tuning = json!({ "sight.range": 0, "speech.allowed": false });
    Felt::of(hall(light, guard, json!({ "tuning": tuning, "script": script, "seconds": 3 })))
}

/// She comes for a player who stands and watches, in a dim hall.
fn charge(more: Value) -> Setup {
    hall(0.5, json!({ "at": [27, 3], "facing": 180, "disposition": "hostile" }), more)
}

fn with(mut setup: Setup, param: Param, value: f64) -> Setup {
    setup.scenario.tuning.set(param.key(), param.info().setting(value)).unwrap();
    setup
}

fn weights() -> impl Iterator<Item = Param> {
    Param::ALL.iter().copied().filter(|param| param.is_tension())
}

#[wasm_bindgen_test(unsupported = test)]
fn her_passing_a_locker_is_a_near_miss_that_raises_tension_by_three_tenths() {
    let felt = Felt::of(locker());
    assert_eq!(felt.kinds(), [Heard, NearMiss]);
    let miss = felt.moments[1];
    assert!((miss.distance.unwrap() - 1.4).abs() < 0.05 && miss.locker.is_some(), "{miss:?}");
    assert_eq!(miss.tension, felt.curve[miss.tick as usize]);
    // Not only from rest: from when she was already in the room, and had spoken.
    let before = felt.curve[(miss.from - tick_at(1.5)) as usize];
    assert!(before > 0.2 && miss.tension - before >= 0.3, "{before} to {}", miss.tension);
    assert!(felt.at(45.0) < 0.05);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_players_story_has_what_they_heard_and_nothing_from_afar() {
    let mut setup = locker();
    let far_off = json!({ "t": 48, "do": "say", "who": "c1", "line": "quiet" });
    setup.scenario.script.push(serde_json::from_value(far_off).unwrap());
    setup = with(setup, Param::SpeechRepeatTime, 0.0);
    let outcome = custodian_play::run(setup, None, |_| {}).unwrap();
    let stage = &outcome.play.world().stage;
    let lines = outcome.story_log.players_story().lines(outcome.play.tick(), 99, stage);
    let story: Vec<_> = lines.iter().map(|line| line.text.as_str()).collect();
    let place = |words: &str| story.iter().position(|line| line.contains(words)).expect(words);
    assert!([place("Hides"), place("door"), place("All wards"), place("1.4 m")].is_sorted());

    let told_in_full = outcome.story_log.lines().iter().map(|line| line.text.as_str());
    assert_eq!(told_in_full.filter(|line| line.contains("All wards")).count(), 2);
    assert_eq!(story.iter().filter(|line| line.contains("All wards")).count(), 1);
}

#[wasm_bindgen_test(unsupported = test)]
fn being_watched_counts_only_if_the_player_sees_it() {
    let guard = json!({ "at": [18, 3], "disposition": "procedural" });
    let silent = json!({ "speech.allowed": false, "engage.allowed": false, "noise.machine": 0 });
    let mut play = Playthrough::new(hall(1.0, guard, json!({ "tuning": silent }))).unwrap();
    run_for(&mut play, 3.0);
    assert!(play.world().machines()[0].sees_player());
    assert_eq!(play.world().tension().level(), 0.0);

    let facing_them = guard_at(28.0, 180.0, 1.0, json!([])).peak();
    let facing_away = guard_at(28.0, 0.0, 1.0, json!([])).peak();
    assert!(facing_away > 0.2 && facing_them > facing_away + 0.1, "{facing_away} {facing_them}");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_chase_that_the_player_neither_sees_nor_hears_does_not_count() {
    let behind = json!({ "at": [12, 3], "disposition": "hostile" });
    let silent = json!({ "speech.allowed": false, "noise.machine": 0, "noise.machine_chase": 0 });
    let mut play = Playthrough::new(hall(1.0, behind, json!({ "tuning": silent }))).unwrap();
    let mut chased = 0;
    while play.world().inspect().hold.is_none() {
        assert_eq!(play.world().tension().level(), 0.0);
        chased += u32::from(play.world().runtime().machines().any(|it| it.is_chasing));
        assert!(play.tick() < tick_at(20.0));
        play.step();
    }
    assert!(chased > tick_at(1.0));
    run_for(&mut play, 1.0);
    assert!(play.world().tension().level() > 0.9);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_dark_adds_a_little_and_hides_her_unless_the_torch_is_on() {
    let unseen = guard_at(29.0, 0.0, 0.0, json!([]));
    assert!(unseen.moments.is_empty() && (unseen.peak() - 0.2).abs() < 0.01);
    assert_eq!(guard_at(25.5, 0.0, 0.0, json!([])).kinds(), [Glimpse]);
    let torch = json!([{ "t": 0, "do": "torch", "on": true }]);
    assert_eq!(guard_at(29.0, 0.0, 0.0, torch.clone()).kinds(), [Glimpse]);
    assert!((guard_at(39.0, 0.0, 0.0, torch).peak() - 0.1).abs() < 0.01);
}

#[wasm_bindgen_test(unsupported = test)]
fn her_face_shows_in_the_dark_from_further_than_her_back() {
    assert_eq!(guard_at(29.0, 180.0, 0.0, json!([])).kinds(), [Glimpse]);
    assert_eq!(guard_at(39.5, 180.0, 0.0, json!([])).kinds(), []);
}

#[wasm_bindgen_test(unsupported = test)]
fn nobody_is_seen_through_the_back_of_a_locker() {
    let kinds = |x: f64, look: f64| {
        let guard = json!({ "at": [x, 3], "disposition": "procedural" });
        let script = json!([{ "t": 0, "do": "use" }, { "t": 0.1, "do": "look", "facing": look }]);
        let tuning = json!({ "sight.range": 0, "speech.allowed": false, "hearing.sensitivity": 0 });
        let mut setup =
            hall(1.0, guard, json!({ "script": script, "tuning": tuning, "seconds": 2 }));
        std::sync::Arc::make_mut(&mut setup.level)
            .lockers
            .push(serde_json::from_value(json!({ "id": "l", "at": [19, 3] })).unwrap());
        Felt::of(setup).kinds()
    };
    assert_eq!([kinds(26.0, 0.0), kinds(12.0, 180.0)], [vec![Glimpse], vec![]]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_glimpse_is_at_a_tick_on_which_she_is_in_view() {
    let felt = guard_at(28.0, 180.0, 1.0, json!([{ "t": 0.6, "do": "look", "facing": 180 }]));
    assert_eq!(felt.kinds(), [Glimpse]);
    assert!(felt.moments[0].tick <= tick_at(0.6) && felt.at(1.0) > felt.moments[0].tension);
}

#[wasm_bindgen_test(unsupported = test)]
fn it_is_no_near_miss_from_a_safe_room() {
    let kinds = |closed_to: Value| {
        let level = json!({
            "rooms": [
                { "id": "office", "polygon": rectangle(0.0, 0.0, 4.0, 4.0), "closed_to": closed_to },
                { "id": "hall", "polygon": rectangle(4.0, 0.0, 8.0, 4.0) },
            ],
            "openings": [{ "id": "arch", "kind": "archway", "from": [4, 1], "to": [4, 3] }],
            "machines": [{ "id": "c1", "kind": "custodian", "at": [5, 2] }],
            "player": { "at": [3, 2] },
        });
        let tuning = json!({ "sight.range": 0, "speech.allowed": false });
        Felt::of(setup(json!({ "level": level, "tuning": tuning, "seconds": 2 }))).kinds()
    };
    assert_eq!([kinds(json!([])), kinds(json!(["custodian"]))], [[NearMiss], [Glimpse]]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_chase_that_stops_at_once_is_not_named() {
    let began = Felt::of(charge(json!({ "seconds": 20 }))).moments[1].from;
    let t = f64::from(began) / f64::from(tick_at(1.0)) + 0.4;
    let felt = Felt::of(charge(
        json!({ "script": [{ "t": t, "do": "remove", "id": "c1" }], "seconds": 20 }),
    ));
    assert_eq!(felt.kinds(), [Glimpse]);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_players_story_has_their_own_deeds_and_does_not_place_what_they_only_heard() {
    let level = json!({
        "rooms": [
            { "id": "ward", "polygon": rectangle(0.0, 0.0, 6.0, 4.0) },
            { "id": "store", "polygon": rectangle(6.0, 0.0, 12.0, 4.0) },
        ],
        "openings": [{ "id": "door", "from": [6, 1.3], "to": [6, 2.7] }],
        "routes": [{ "id": "round", "points": [[5, 2], [9, 2]] }],
        "machines": [{ "id": "c1", "kind": "custodian", "at": [8, 2], "route": "round" }],
        "player": { "at": [2, 2], "facing": 180 },
    });
    let script = json!([
        { "t": 0.2, "do": "torch", "on": true },
        { "t": 0.5, "do": "noise", "at": [1, 2], "range": 2 },
        { "t": 0.5, "do": "noise", "at": [11, 2], "range": 1 },
    ]);
    let tuning = json!({ "sight.range": 0, "speech.allowed": false });
    let setup = setup(json!({ "level": level, "script": script, "tuning": tuning, "seconds": 6 }));
    let outcome = custodian_play::run(setup, None, |_| {}).unwrap();
    let stage = &outcome.play.world().stage;
    let lines = outcome.story_log.players_story().lines(outcome.play.tick(), 99, stage);
    let events = lines.iter().filter(|line| line.event.is_some()).skip(1);
    let story: Vec<_> = events.map(|line| line.text.as_str()).take(3).collect();
    assert_eq!(story, ["The torch goes on", "A noise, about 1 m away", "A door, about 4 m away"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_harmless_machine_makes_no_tension() {
    for mut machine in
        [json!({ "disposition": "friendly" }), json!({ "kind": "bob" }), json!({ "dormant": true })]
    {
        machine["at"] = json!([22, 3]);
        let felt = Felt::of(hall(1.0, machine, json!({ "seconds": 50 })));
        assert_eq!((felt.peak(), felt.kinds()), (0.0, vec![LongLull]));
        assert_eq!((felt.moments[0].from, felt.moments[0].until), (0, tick_at(50.0)));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn it_is_no_near_miss_if_she_finds_them_or_keeps_beyond_three_metres() {
    assert_eq!(guard_at(22.9, 0.0, 1.0, json!([])).kinds(), [NearMiss]);
    assert_eq!(guard_at(23.1, 0.0, 1.0, json!([])).kinds(), [Glimpse]);
    // Behind them, and still.
    assert_eq!(guard_at(18.0, 180.0, 1.0, json!([])).kinds(), []);

    let guard = json!({ "at": [22.5, 3], "facing": 180, "disposition": "procedural" });
    let leaves = json!([{ "t": 3, "do": "place", "to": [102, 2] }]);
    let more = json!({ "tuning": { "engage.allowed": false }, "script": leaves });
    assert_eq!(Felt::of(hall(1.0, guard, more)).kinds(), [FaceToFace]);

    let opened = Felt::of(crate::scenarios::open("../scenarios/locker-seen.json"));
    assert!(opened.peak() > 0.8 && !opened.kinds().contains(&NearMiss), "{:?}", opened.kinds());
}

#[wasm_bindgen_test(unsupported = test)]
fn being_close_again_at_once_is_the_same_near_miss() {
    let near_misses = |back_at: f64| {
        let guard = json!({ "at": [22, 3], "disposition": "procedural" });
        let tuning = json!({ "sight.range": 0, "speech.allowed": false });
        let script = json!([
            { "t": 1, "do": "place", "to": [102, 2] },
            { "t": back_at, "do": "place", "to": [20, 3] },
        ]);
        let more = json!({ "tuning": tuning, "script": script, "seconds": 20 });
        Felt::of(hall(1.0, guard, more)).kinds().iter().filter(|it| **it == NearMiss).count()
    };
    assert_eq!([near_misses(8.0), near_misses(15.0)], [1, 2]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_chase_ends_as_survived_or_caught_and_relief_follows() {
    let caught = Felt::of(charge(json!({ "seconds": 20 })));
    assert_eq!(caught.kinds(), [Glimpse, Caught]);
    let capture = caught.moments[1];
    assert!(capture.tension > 0.95 && capture.from < capture.tick - tick_at(1.0));
    let after = &caught.curve[(capture.tick + tick_at(1.5)) as usize..];
    assert!(after.is_sorted_by(|a, b| a >= b), "waking is no second scare");

    // They get away, and are back in the dim hall once she is gone for good.
    let t = f64::from(capture.from) / f64::from(tick_at(1.0)) + 1.2;
    let fled = charge(json!({ "script": [{ "t": t, "do": "remove", "id": "c1" }], "seconds": 44 }));
    let quick = with(fled, Param::TensionFall, 1.0);
    let felt = Felt::of(quick.clone());
    assert_eq!(felt.kinds(), [Glimpse, ChaseSurvived]);
    let of_the_dark = felt.at(44.0);
    assert!(felt.at(t + 12.0) < of_the_dark - 0.005, "{} {of_the_dark}", felt.at(t + 12.0));
    assert!(Felt::of(with(quick, Param::TensionRelief, 0.0)).at(t + 12.0) >= of_the_dark);
}

#[wasm_bindgen_test(unsupported = test)]
fn each_weight_changes_the_curve_or_the_moments_and_none_changes_the_hash() {
    let runs = [locker(), charge(json!({ "seconds": 20 }))].map(|it| (Felt::of(it.clone()), it));
    for param in weights() {
        let mut has_an_effect = false;
        for (usual, setup) in &runs {
            for end in [param.info().min, param.info().max] {
                let felt = Felt::of(with(setup.clone(), param, end));
                assert_eq!(felt.hash, usual.hash, "{}", param.key());
                assert!(felt.curve.iter().all(|it| (0.0..=1.0).contains(it)), "{}", param.key());
                has_an_effect |= felt != *usual;
            }
        }
        assert!(has_an_effect, "{}", param.key());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn dragging_the_weights_in_a_whole_level_changes_no_hash_and_no_line() {
    for level in ["hospital", "asylum"] {
        let mut plain =
            Playthrough::new(setup(json!({ "level": level, "bot": "novice" }))).unwrap();
        let mut dragged = plain.clone();
        for is_high in [false, true, false, true] {
            let mut layer: Overrides = plain.setup().scenario.tuning.clone();
            for info in weights().map(Param::info) {
                let end = if is_high { info.max } else { info.min };
                layer.set(info.key, info.setting(end)).unwrap();
            }
            dragged.tune(layer);
            run_for(&mut plain, 20.0);
            run_for(&mut dragged, 20.0);
            assert_eq!(dragged.hash(), plain.hash(), "{level}");
        }
        let story = |play: &Playthrough| {
            let lines = play.story(0).into_iter().filter(|line| line.who != "Tuning");
            lines.map(|line| (line.tick, line.text)).collect::<Vec<_>>()
        };
        assert_eq!(story(&dragged), story(&plain), "{level}");
        assert_ne!(dragged.world().tension().level(), plain.world().tension().level());
    }
}

fn played(setup: Setup) -> Session {
    let ticks = tick_at(setup.scenario.seconds);
    let mut session = Session::open(setup).unwrap();
    wait(&mut session, ticks);
    session
}

fn level_of(session: &Session) -> f32 {
    session.shown().world().tension().level()
}

fn moments_of(session: &Session) -> Vec<Moment> {
    session.shown().story_log().players_story().moments()
}

/// The player's lane: A's, and then B's.
fn lane(session: &Session, columns: u32) -> Vec<TensionTrack> {
    let window = Window { from: 0, to: tick_at(60.0), columns, topics: vec![], unfolded: false };
    let mut lanes = session.timeline(&window).into_iter();
    let players = lanes.next().unwrap();
    assert!(lanes.flat_map(|lane| lane.bands).all(|band| band.tension.is_none()));
    players.bands.into_iter().map(|band| band.tension.unwrap()).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn it_survives_a_rewind_a_link_and_a_probe() {
    let felt = Felt::of(locker());
    let mut session = played(locker());
    let miss = felt.moments[1];
    for tick in [miss.tick, 7, miss.until + 200, miss.from, 0, miss.tick] {
        session.go_to(tick);
        session.settle();
        assert_eq!(level_of(&session), felt.curve[tick as usize]);
        assert_eq!(moments_of(&session), felt.moments);
    }
    let side = session.shown().players_side(99);
    assert_eq!((side.causes[0].key, side.lines[0].who.as_str()), ("tension.close", "Near miss"));

    let mut opened = reopened(&session);
    opened.settle();
    assert_eq!((level_of(&opened), moments_of(&opened)), (miss.tension, felt.moments));

    let mut probe = Probe::new(session.shown().world(), MachineId::new(0));
    probe.put(Movable::Player, Some([2.0, 2.0].into()), None);
    assert_eq!(probe.world().frame().player.tension, miss.tension);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_branch_forgets_the_moments_of_the_run_that_it_leaves() {
    let mut session = played(locker());
    let miss = moments_of(&session)[1];
    session.go_to(miss.from + 5);
    session.settle();
    // They step out in front of her.
    session
        .act(serde_json::from_value(json!({ "do": "place", "to": [26, 1.85] })).unwrap())
        .unwrap();
    wait(&mut session, tick_at(20.0));
    let alone = Felt::of(session.alone());
    assert!(!alone.kinds().contains(&NearMiss), "{:?}", alone.kinds());
    assert_eq!(moments_of(&session), alone.moments);
    assert_eq!(Some(&level_of(&session)), alone.curve.last());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_what_if_on_a_weight_redraws_the_curve_and_the_runs_never_part() {
    let mut session = played(locker());
    session.pin().unwrap();
    set(&mut session, "tension.close", 0.0);
    session.settle();
    assert_eq!(session.divergence(), None);
    let peaks = lane(&session, 60).into_iter().map(|it| *it.points.iter().max().unwrap());
    let peaks: Vec<u8> = peaks.collect();
    assert!(peaks[0] >= 85 && peaks[1] <= peaks[0] - 25, "{peaks:?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_narrow_lane_keeps_its_peaks_and_its_most_telling_moment() {
    assert_eq!(lane(&Session::open(locker()).unwrap(), 0)[0].points, [0]);

    let session = played(locker());
    let peak = (100.0 * moments_of(&session)[1].tension) as u8;
    for (columns, kinds) in [(200, vec![Heard, NearMiss]), (16, vec![NearMiss])] {
        let track = lane(&session, columns).remove(0);
        assert!(track.points.iter().any(|point| *point >= peak));
        assert_eq!(track.moments.iter().map(|it| it.moment.kind).collect::<Vec<_>>(), kinds);
        assert!(track.moments.last().unwrap().is_named);
    }
}
