//! Planted faults between storeys, and in vents.

use super::faults::Fault;
use super::record::Record;
use crate::support::rectangle;
use custodian_audit::Rule;
use custodian_mind::{Sight, Sighting};
use custodian_runtime::{Command, Fact};
use glam::Vec2;
use serde_json::{Value, json};

pub fn faults_between_storeys(rule: Rule) -> Vec<Fault> {
    match rule {
        Rule::UnfairSighting => vec![
            ("sight through a ceiling", overhead, see_the_player),
            (
                "sight up the stairs and on to the landing",
                at_either_end_of_the_stairs,
                see_the_player,
            ),
            ("sight out of a vent", crawling, |run| {
                let player = player(run);
                let in_the_vent =
                    run.steps.iter_mut().filter(|step| crosses(&step.commands)).nth(1);
                let tick = in_the_vent.unwrap().tick as usize - 2;
                run.make_her_sense(|sensed| sensed.sight = Sight::Confirmed(player));
                let sighting = run.steps[0].sensed.pop();
                run.steps[tick].sensed.extend(sighting);
            }),
        ],
        Rule::SoundOutOfEarshot => vec![("a floor that muffles nothing", noise_overhead, |run| {
            run.in_truth(|scene| scene["tuning"] = json!({ "noise.floor_muffle": 0.1 }));
        })],
        Rule::NoTell => vec![
            ("no rattle", crawling, |run| {
                drop_commands(run, |it| matches!(it, Command::Rattle { .. }))
            }),
            ("too short a rattle", crawling, |run| {
                run.in_truth(|scene| scene["tuning"]["vent.tell"] = json!(2));
            }),
        ],
        Rule::Trespassed => vec![("a vent that is closed to her", crawling, |run| {
            run.in_truth(|scene| {
                scene["level"]["connectors"][1]["closed_to"] = json!(["custodian"])
            });
        })],
        Rule::MovedUncommanded => vec![("a crossing that nobody asked for", crawling, |run| {
            drop_commands(run, |it| matches!(it, Command::Cross { .. }));
        })],
        Rule::ThroughWall => vec![("a fall through the floor", overhead, |run| {
            let Some(Fact::Player(figure)) = run.facts().last() else { panic!("no player") };
            figure.pose.at = [14.0, 5.0];
        })],
        _ => Vec::new(),
    }
}

/// The player is 2 m ahead of her in the plan, and a storey up.
fn overhead() -> Value {
    json!({
        "seconds": 1,
        "level": {
            "storeys": [{ "id": "ground", "elevation": 0 }, { "id": "upper", "elevation": 3 }],
            "rooms": [
                { "id": "hall", "polygon": rectangle(0.0, 0.0, 30.0, 10.0) },
                { "id": "loft", "polygon": rectangle(0.0, 0.0, 30.0, 10.0), "storey": "upper" },
            ],
            "connectors": [
                { "id": "stairs", "from": [2, 8], "to": [2, 4], "to_storey": "upper" },
                { "id": "duct", "kind": "vent", "from": [12, 4], "to": [13, 5], "to_storey": "upper" },
            ],
            "machines": [{ "id": "c1", "kind": "custodian", "at": [12, 5] }],
            "player": { "at": [14, 5], "storey": "upper" },
        },
    })
}

fn at_either_end_of_the_stairs() -> Value {
    let mut scene = overhead();
    scene["level"]["machines"][0] =
        json!({ "id": "c1", "kind": "custodian", "at": [2, 9], "facing": 270 });
    scene["level"]["player"]["at"] = json!([2, 3]);
    scene
}

fn noise_overhead() -> Value {
    let mut scene = overhead();
    scene["script"] =
        json!([{ "t": 0.5, "do": "noise", "at": [14, 5], "storey": "upper", "range": 11 }]);
    scene
}

/// She comes out of the vent a metre from the player.
fn crawling() -> Value {
    let mut scene = overhead();
    scene["seconds"] = json!(6);
    scene["tuning"] = json!({ "engage.combat_allowed": false });
    scene["script"] =
        json!([{ "t": 0, "do": "order", "who": "c1", "to": [13, 7], "storey": "upper" }]);
    scene
}

fn player(run: &mut Record) -> Sighting {
    let Some(Fact::Player(figure)) = run.facts().find(|fact| matches!(fact, Fact::Player(_)))
    else {
        panic!("the game never told of the player");
    };
    Sighting { at: figure.pose.at.into(), facing: figure.pose.facing, velocity: Vec2::ZERO }
}

/// The sighting is true in all but that she could not have had it.
fn see_the_player(run: &mut Record) {
    let player = player(run);
    run.make_her_sense(|sensed| sensed.sight = Sight::Confirmed(player));
}

fn crosses(commands: &[Command]) -> bool {
    commands.iter().any(|command| matches!(command, Command::Cross { .. }))
}

fn drop_commands(run: &mut Record, unwanted: fn(&Command) -> bool) {
    for step in &mut run.steps {
        step.commands.retain(|command| !unwanted(command));
    }
}
