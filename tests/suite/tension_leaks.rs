//! Moving a machine that the player cannot perceive never changes the tension.
//!
//! A run is copied, and in the copy a threat is put somewhere else. For as long as the player sees and
//! hears the same in both, their tension must be the same to the bit. The full count is ignored by default:
//! `cargo test --release -p custodian-tests tension_leaks -- --ignored --nocapture`.

use crate::support::{act, run_for, start};
use custodian_mind::{Dice, angle};
use custodian_model::tick_at;
use custodian_play::Playthrough;
use custodian_runtime::inspect::Machine;
use custodian_sandbox::World;
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

/// In seconds: how often a copy is made, and the longest that it is followed.
const EVERY: f64 = 6.0;
/// Half of the moves put her within this many metres, where a leak would matter most.
const NEAR: f32 = 8.0;

type Measure = fn(&World) -> f32;

fn tension(world: &World) -> f32 {
    world.tension().level()
}

/// All that the page would show or play to the player. It uses none of the curve's code.
fn perceived(world: &World) -> String {
    let frame = world.frame();
    let player = &frame.player;
    let own = (player.at, player.facing, player.torch, player.whereabouts, player.fade);
    let grips = (player.hold.is_some(), player.stun.is_some(), player.captor);
    let in_view = frame.machines.iter().filter(|machine| machine.watched);
    let seen: Vec<_> = in_view.map(|it| (it.id, it.at, it.facing, it.activity, it.alert)).collect();
    let audible = frame.sounds.iter().filter(|it| it.heard_by_player && it.faded == 0.0);
    let heard: Vec<_> =
        audible.map(|it| (it.kind, it.at, world.hearing_within(it.at, it.range))).collect();
    let said: Vec<_> =
        frame.speech.iter().filter_map(|it| Some((it.heard?, it.at, it.said.since))).collect();
    format!("{own:?} {grips:?} {:?} {seen:?} {heard:?} {said:?}", frame.lights)
}

#[derive(Debug, Default)]
struct Tally {
    /// Moves that the player did not notice at once.
    moves: u32,
    /// Those made while the player was tense, and so had a threat in mind.
    while_tense: u32,
    /// Ticks on which the player perceived the same in both runs.
    ticks: u32,
    /// Moves after which the measure differed on such a tick.
    leaks: u32,
}

fn try_moves(level: &str, seeds: u64, seconds: f64, measure: Measure) -> Tally {
    let mut tally = Tally::default();
    for (seed, bot) in (1..=seeds).zip(["novice", "explorer", "careful"].into_iter().cycle()) {
        let mut play = start(json!({ "level": level, "bot": bot, "seed": seed }));
        let mut dice = Dice::new(seed, "moves");
        // The asylum's would stand dormant for much of a run.
        let dormant = play.world().machines().iter().filter(|machine| machine.dormant);
        for id in dormant.map(|machine| machine.spec.id.clone()).collect::<Vec<_>>() {
            act(&mut play, json!({ "do": "activate", "who": id }));
        }
        while play.tick() < tick_at(seconds) {
            run_for(&mut play, EVERY);
            if let Some(copy) = with_a_threat_moved(&play, &mut dice) {
                compare(play.clone(), copy, measure, &mut tally);
            }
        }
    }
    tally
}

fn with_a_threat_moved(play: &Playthrough, dice: &mut Dice) -> Option<Playthrough> {
    let world = play.world();
    let unseen = world.machines().iter().filter(|it| is_a_threat(it) && !it.is_watched());
    let her = pick(unseen.collect(), dice)?;
    let reach = if dice.unit() < 0.5 { NEAR } else { f32::INFINITY };
    let cells = world.stage.floor.cells.iter().map(|cell| cell.at);
    let place = pick(cells.filter(|at| world.distance_to(*at) <= reach).collect(), dice)?;
    let (to, storey) = world.stage.as_written(place);
    let mut action = json!({ "do": "place", "who": her.spec.id, "to": [to.x, to.y] });
    let towards_them = angle::of(-world.way_to(place)).to_degrees();
    action["facing"] = json!((towards_them + dice.range(-90.0, 90.0)).rem_euclid(360.0));
    if let Some(storey) = storey {
        action["storey"] = json!(storey);
    }
    let mut copy = play.clone();
    act(&mut copy, action);
    Some(copy)
}

fn is_a_threat(machine: &Machine) -> bool {
    machine.is_able() && !machine.looks_harmless()
}

fn pick<T>(mut options: Vec<T>, dice: &mut Dice) -> Option<T> {
    let index = (dice.unit() * options.len() as f32) as usize;
    (index < options.len()).then(|| options.swap_remove(index))
}

fn compare(mut original: Playthrough, mut copy: Playthrough, measure: Measure, tally: &mut Tally) {
    let was_tense = tension(original.world()) > 0.25;
    for tick in 0..tick_at(EVERY) {
        original.step();
        copy.step();
        if perceived(original.world()) != perceived(copy.world()) {
            return;
        }
        if tick == 0 {
            assert_ne!(original.hash(), copy.hash(), "she was not moved");
            tally.moves += 1;
            tally.while_tense += u32::from(was_tense);
        }
        tally.ticks += 1;
        if measure(original.world()) != measure(copy.world()) {
            tally.leaks += 1;
            return;
        }
    }
}

fn check(seeds: u64, seconds: f64) {
    for level in ["hospital", "asylum"] {
        let tally = try_moves(level, seeds, seconds, tension);
        println!("{level}: {tally:?}");
        assert_eq!(tally.leaks, 0, "{level}");
        let is_a_fair_trial = tally.moves >= 10 * seeds as u32 && tally.while_tense >= seeds as u32;
        assert!(is_a_fair_trial, "{level}: {tally:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn moving_a_machine_that_the_player_cannot_perceive_never_changes_the_tension() {
    check(2, 180.0);
}

#[test]
#[ignore = "slow"]
fn nor_does_it_in_thirty_seeds() {
    check(30, 240.0);
}

#[test]
fn the_comparison_finds_a_curve_that_knows_too_much() {
    fn with(world: &World, knows: fn(&Machine, &World) -> bool) -> f32 {
        let is_so = world.machines().iter().any(|it| is_a_threat(it) && knows(it, world));
        tension(world) + if is_so { 0.01 } else { 0.0 }
    }
    let is_watched: Measure = |world| with(world, |her, _| her.sees_player());
    let is_near: Measure = |world| with(world, |her, world| world.distance_to(her.body.at) < 5.0);
    for level in ["hospital", "asylum"] {
        for leaky in [is_watched, is_near] {
            assert!(try_moves(level, 2, 120.0, leaky).leaks > 0, "{level}");
        }
    }
}
