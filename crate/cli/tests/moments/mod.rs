//! `custodian moments`, and the story from the player's side.

use crate::{custodian, trace};
use serde_json::Value;

const LOCKER: &str = "tests/scenarios/tension-near-miss-in-a-locker.json";

fn moments(arguments: &[&str]) -> Vec<Value> {
    let list = trace(&[&["moments", "--json"], arguments].concat()).remove(0);
    serde_json::from_value(list).unwrap()
}

#[test]
fn a_moment_has_the_tension_of_its_frame_and_a_link_that_opens_there() {
    let miss = moments(&[LOCKER]).into_iter().find(|it| it["kind"] == "near_miss").unwrap();
    let frames = trace(&["run", LOCKER, "--frames", "1"]);
    let frame = frames.iter().find(|it| it["event"] == "frame" && it["t"] == miss["t"]).unwrap();
    assert_eq!(frame["player"]["tension"], miss["tension"]);
    assert_eq!(miss["who"], "c1");

    let link = miss["link"].as_str().unwrap();
    let opened: Value = serde_json::from_str(&custodian(&["open", link]).1).unwrap();
    assert_eq!(opened["view"]["tick"], frame["tick"]);
    assert!(moments(&[link]).contains(&miss));
}

#[test]
fn a_link_carries_the_seed_the_bot_and_the_weights() {
    let flags = ["--seed", "3", "--bot", "novice", "--seconds", "20", "--set", "tension.sound=1"];
    let listed = moments(&[&["hospital"], &flags[..]].concat());
    assert_eq!(moments(&[listed[0]["link"].as_str().unwrap()]), listed);
}

#[test]
fn a_run_with_no_moment_says_so() {
    assert_eq!(moments(&[LOCKER, "--seconds", "2"]), [Value::Null; 0]);
    assert_eq!(custodian(&["moments", LOCKER, "--seconds", "2"]).1, "No named moment in 2 s.\n");
}

#[test]
fn the_story_can_be_told_from_the_players_side() {
    let (status, story, _) = custodian(&["run", LOCKER, "--players-side"]);
    assert_eq!(status, 0);
    assert!(story.contains("Near miss") && story.contains("within 1.4 m"), "{story}");
    assert_eq!(story.lines().last(), custodian(&["run", LOCKER]).1.lines().last());
}
