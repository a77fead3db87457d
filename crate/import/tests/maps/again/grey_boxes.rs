//! Shipped levels, when their own grey boxes come back.

use super::{Merged, merge, open};
use crate::support::assert_says;
use custodian_export::Part;
use custodian_import::{Map, Options, Shift};
use custodian_model::Level;
use custodian_model::tuning_file::Tuned;
use glam::DVec2;
use serde_json::{Value, json};

fn named(level: &str) -> Value {
    json!({ "format": "custodian-scenario", "version": 1, "level": level })
}

/// `change` is what was done to it in the 3D editor.
fn again(name: &str, change: impl Fn(&mut Level)) -> Merged {
    let mut level = Level::clone(&open(&named(name)).level);
    change(&mut level);
    let tuned = Tuned { level: &level, shared: &Default::default(), machines: &Default::default() };
    let map = Map::read("box.glb", &Part::Glb.write(tuned).unwrap(), None, &Vec::new()).unwrap();
    let import = map.import(&Options::default()).unwrap();
    merge(&named(name), &import.level, &import.guesses)
}

#[test]
fn nothing_of_the_hospital_is_gone_but_what_was_deleted_and_its_beds_keep_their_heads() {
    let Merged { level, report, .. } = again("hospital", |level| {
        level.walls.retain(|it| it.id != "washroom-screen-2");
        level.obstacles.retain(|it| it.id != "ward-a-bed-1");
    });
    let gone = Vec::from_iter(report.changed.iter().filter(|line| line.contains("gone")));
    assert_eq!(gone, ["1 wall gone: `washroom-screen-2`", "1 obstacle gone: `ward-a-bed-1`"]);
    let kept = "2 walls still there, within the map's own shapes: `washroom-screen-1` and `x-ray-curtain-1`";
    assert_says(&report.changed, kept);
    let [before, after] = [named("hospital"), level].map(|file| open(&file).level);
    for bed in before.obstacles.iter().filter(|it| it.id.starts_with("ward-b-bed")) {
        assert!(after.obstacles.contains(bed), "{}", bed.id);
    }
}

#[test]
fn the_designers_things_follow_a_building_that_was_turned_or_mirrored() {
    let asylum = open(&named("asylum")).level;
    for (turn, is_mirrored, words) in [
        (90.0, false, "has turned 90° clockwise"),
        (180.0, false, "has turned 180° clockwise"),
        (327.5, false, "has turned 327.5° clockwise"),
        (180.0, true, "is mirrored"),
    ] {
        let done = Shift { turn, is_mirrored, scale: 1.0, offset: [7.0, -3.0] };
        let Merged { level, report, warnings, .. } = again("asylum", |level| {
            level.for_each_point(|_, at| *at = done.apply(*at));
            level.facings_mut().into_iter().for_each(|facing| *facing = done.face(*facing));
            level.markers.clear();
            level.beats.clear();
        });
        assert_says(&report.changed, words);
        assert_eq!((report.misfits, warnings), (vec![], String::new()), "{words}");
        let merged = open(&level).level;
        assert_eq!(merged.markers.len(), asylum.markers.len());
        for (before, after) in asylum.markers.iter().zip(&merged.markers) {
            // What she looks at, 5 m ahead, has gone with the building too.
            for metres in [0.0, 5.0] {
                let [was, is] = [before, after].map(|it| {
                    DVec2::from(it.at) + custodian_model::plane::direction(it.facing) * metres
                });
                assert!(is.distance(done.apply(was.into()).into()) < 0.03, "{words}: {}", after.id);
            }
        }
        let spot = |level: &Level| level.beats[2].then[2].place().unwrap().0;
        assert!(DVec2::from(spot(&merged)).distance(done.apply(spot(&asylum)).into()) < 0.03);
    }
}

#[test]
fn a_door_that_crosses_a_symmetrical_building_does_not_mirror_it() {
    let building = |door: f64| {
        json!({
            "format": "custodian-level", "version": 1, "player": { "at": [5, 1] },
            "rooms": [
                { "id": "north", "polygon": [[0,0],[10,0],[10,4],[0,4]] },
                { "id": "south", "polygon": [[0,4],[10,4],[10,9],[0,9]] },
            ],
            "openings": [{ "id": "door", "from": [door, 4], "to": [door + 1.0, 4] }],
        })
    };
    let mut mine = building(1.0);
    mine["markers"] = json!([{ "id": "lurk", "at": [2, 7] }]);
    let merged = merge(&mine, &open(&building(8.0)).level, &Default::default());
    assert_eq!(merged.level["markers"][0]["at"], json!([2.0, 7.0]));
}
