//! How things on other storeys are told, and probed.

use super::inspection::{Ears, PlayerAudio};
use crate::probe::{Movable, Probe};
use crate::{Playthrough, StoryLog};
use custodian_mind::{NoteKind, Source as Sense};
use custodian_model::{MachineId, NoFiles, Source, tick_at};
use custodian_runtime::inspect::EventKind;
use glam::vec2;
use serde_json::{Value, json};

const HER: MachineId = MachineId::new(0);

/// She starts at [6, 3] on the upper floor, 3.5 m up, and the player at [2, 5] on the ground floor.
fn tower(script: Value, tuning: Value) -> Playthrough {
    let level: Value =
        serde_json::from_str(include_str!("../../../../tests/levels/tower.json")).unwrap();
    let scenario = json!({
        "format": "custodian-scenario", "version": 1, "level": level, "script": script, "tuning": tuning,
    });
    let loaded = crate::open(Source::new("test", &scenario.to_string()), &NoFiles).unwrap();
    Playthrough::new(loaded.setup).unwrap()
}

/// How the story, the inspector and the chain of causes tell that she heard a noise.
fn hearing_of(script: Value, tuning: Value) -> [String; 3] {
    let mut play = tower(script, tuning);
    let mut log = StoryLog::default();
    for _ in 0..tick_at(1.0) {
        play.step();
        log.watch(&play);
        let events = play.journal().events();
        let is_heard = |kind: &EventKind| {
            matches!(kind, EventKind::Mind(NoteKind::Evidence { source: Sense::Sound, .. }))
        };
        let Some(heard) = events.iter().find(|event| is_heard(&event.kind)) else { continue };
        let story = log.lines().iter().find(|line| line.id == heard.id).unwrap();
        let chain = log.why(heard.id, events, &play.world().stage).unwrap();
        let row = play.inspect(HER).unwrap().evidence.remove(0);
        return [story.text.clone(), row.text, chain.steps.last().unwrap().text.clone()];
    }
    panic!("she heard nothing");
}

#[test]
fn a_sound_through_the_floor_is_told_as_below_with_its_true_distance() {
    let noise = json!([{ "t": 0.1, "do": "noise", "at": [6, 3], "range": 30 }]);
    let [story, row, step] = hearing_of(noise, json!({ "noise.floor_muffle": 1 }));
    // These two tell where she placed it, which is a little off.
    for text in [story, row] {
        let rest = text.strip_prefix("Heard something below, in Hall, ").expect(&text);
        let metres: f32 = rest.split_once(" m away").expect(&text).0.parse().unwrap();
        assert!((3.5..4.5).contains(&metres), "{text}");
    }
    assert_eq!(step, "Hears it below, through the floor, from Ward, 3.5 m away");
}

#[test]
fn a_sound_up_the_stairs_is_measured_along_them() {
    let script = json!([
        { "t": 0, "do": "place", "who": "c1", "to": [2, 14], "storey": "upper" },
        { "t": 0.1, "do": "noise", "at": [2, 6.5], "range": 30 },
    ]);
    let [.., step] = hearing_of(script, json!({ "noise.floor_muffle": 0 }));
    // 1 m to the foot, 6.1 m of stairs, and 1.5 m from their head.
    assert_eq!(step, "Hears it below, by way of the stairs, from Landing, 8.6 m away");
}

#[test]
fn a_room_with_a_namesake_on_another_storey_is_told_with_its_own() {
    let play = tower(json!([]), json!({}));
    let stage = &play.world().stage;
    let place = |at, storey| super::words::place(stage.place(at, storey), stage);
    assert_eq!(place([15.0, 2.0], None), "in Store (Ground floor)");
    assert_eq!(place([15.0, 2.0], Some("cellar")), "in Store (Cellar)");
    assert_eq!(place([3.0, 2.0], Some("upper")), "in Ward");
}

/// Each caption and each sting, without repeats, as she carries out a script.
fn heard(script: Value) -> (Vec<String>, Vec<(&'static str, bool)>) {
    let mut play = tower(script, json!({ "noise.machine": 15 }));
    let (mut captions, mut stings) = (Vec::new(), Vec::new());
    for last in 0..tick_at(8.0) {
        play.step();
        let audio = PlayerAudio::new(play.world(), play.journal().events(), last, Ears::Plan);
        captions.extend(audio.captions.into_iter().map(|it| it.text));
        stings.extend(audio.stings.iter().map(|it| (it.kind, it.heard.muffled)));
    }
    captions.sort();
    captions.dedup();
    (captions, stings)
}

#[test]
fn the_player_hears_her_steps_overhead_and_muffled() {
    let (captions, stings) =
        heard(json!([{ "t": 0, "do": "order", "who": "c1", "to": [1, 5], "storey": "upper" }]));
    assert_eq!(captions, ["Footsteps overhead"]);
    assert!((2..12).contains(&stings.len()), "{stings:?}");
    assert!(stings.iter().all(|it| *it == ("step", true)), "{stings:?}");
}

#[test]
fn the_player_hears_her_crawl_and_one_rattle() {
    let (captions, stings) = heard(json!([
        { "t": 0, "do": "place", "who": "c1", "to": [9, 3], "storey": "cellar" },
        { "t": 0.1, "do": "order", "who": "c1", "to": [6, 1.5] },
    ]));
    for wanted in ["A grille rattles", "Crawling in a vent"] {
        assert!(captions.iter().any(|it| it == wanted), "{captions:?}");
    }
    assert_eq!(stings.iter().filter(|it| it.0 == "rattle").count(), 1);
}

#[test]
fn a_probe_brings_a_body_to_the_nearest_floor_of_another_storey() {
    let play = tower(json!([]), json!({}));
    let mut probe = Probe::new(play.world(), HER);
    let mut bring = |storey| {
        probe.bring(Movable::Player, storey);
        play.world().stage.space().sheet().locate(probe.world().player.at)
    };
    let upstairs = bring(1);
    assert!(upstairs.storey == 1 && upstairs.at.abs_diff_eq(vec2(2.0, 5.0), 0.01));
    // The cellar begins 4 m to the east.
    let in_the_cellar = bring(2);
    assert!(in_the_cellar.storey == 2 && in_the_cellar.at.distance(vec2(6.5, 5.0)) < 1.0);
    assert_eq!(bring(3), in_the_cellar);
}
