//! Planted faults in beats, lights, the torch and what is closed.

use super::faults::Fault;
use super::record::Record;
use super::scenes::*;
use custodian_audit::Rule;
use custodian_mind::{LightSeen, NoteKind};
use custodian_model::{Action, RoomId};
use custodian_runtime::Fact;
use custodian_runtime::inspect::{BeatOutcome, EventKind};
use glam::vec2;
use serde_json::json;

pub fn faults_of_the_game(rule: Rule) -> Vec<Fault> {
    match rule {
        Rule::BeatNotAsWritten => vec![
            ("a beat that points at the player", beat, point_the_beat_at_the_player),
            ("a beat whose point is not its file's", beat, move_the_point_in_the_file),
        ],
        Rule::EvidenceNotScripted => {
            vec![("evidence of a point that is not its beat's", beat, move_the_point_in_the_file)]
        }
        Rule::ActWithoutEvidence => {
            vec![("a relocation that no stage asked for", stage_alone, |run| {
                run.in_truth(|scene| scene["level"]["beats"][0]["then"] = json!([]));
            })]
        }
        Rule::EndlessBeat => vec![("a firing with no outcome", beat, |run| {
            run.drop_events(|event| {
                matches!(event, EventKind::Beat { outcome, .. } if *outcome != BeatOutcome::Fired)
            });
        })],
        Rule::UnseenLight => {
            vec![("knowledge of a switch behind her back", unseen_switch, |run| {
                run.make_her_sense(|sensed| {
                    let room = RoomId::new(1);
                    sensed.lights.push(LightSeen {
                        room,
                        level: 0.0,
                        at: vec2(20.0, 7.0),
                        just_changed: false,
                    });
                });
                // By then the light is truly out, so only her not seeing it is at fault.
                let sensed = run.steps[0].sensed.remove(0);
                run.steps[60].sensed.push(sensed);
            })]
        }
        Rule::UnseenBeam => vec![
            ("a beam from a torch that is off", beam, |run| {
                run.drop_facts(|fact| matches!(fact, Fact::Script(Action::Torch { .. })));
            }),
            ("a beam that gives away where the player stands", beam, |run| {
                for sensed in run.sensed() {
                    sensed.beam = Some(vec2(18.0, 7.0));
                }
            }),
        ],
        Rule::EvidenceNotSensed => vec![("evidence of the player from a beam", beam, |run| {
            for note in run.notes() {
                if let NoteKind::Evidence { at, .. } = note {
                    *at = vec2(18.0, 7.0);
                }
            }
        })],
        Rule::UnfairSighting => vec![("sight while dormant", sighting, make_her_dormant)],
        Rule::MovedWhileAbsent => vec![("a walk while dormant", visit, make_her_dormant)],
        Rule::Trespassed => vec![
            ("a walk into a safe room", visit, make_the_ward_safe),
            ("a walk through a door that is closed to her", visit, |run| {
                run.in_truth(|scene| {
                    scene["level"]["openings"][0]["closed_to"] = json!(["custodian"])
                });
            }),
        ],
        Rule::BlowInSafeRoom => vec![("a blow in a safe room", capture, |run| {
            run.in_truth(|scene| scene["level"]["rooms"][0]["closed_to"] = json!(["custodian"]));
        })],
        _ => Vec::new(),
    }
}

fn stage_alone() -> serde_json::Value {
    let mut scene = beat();
    scene["level"]["beats"][0]["then"].as_array_mut().unwrap().remove(0);
    scene
}

fn point_the_beat_at_the_player(run: &mut Record) {
    for event in run.events() {
        if let EventKind::Script(Action::Report { at, .. }) = &mut event.kind {
            *at = [21.0, 7.0];
        }
    }
}

fn move_the_point_in_the_file(run: &mut Record) {
    run.in_truth(|scene| scene["level"]["beats"][0]["then"][0]["at"] = json!([3, 3]));
}

fn make_her_dormant(run: &mut Record) {
    run.in_truth(|scene| scene["level"]["machines"][0]["dormant"] = json!(true));
}

fn make_the_ward_safe(run: &mut Record) {
    run.in_truth(|scene| scene["level"]["rooms"][1]["closed_to"] = json!(["custodian"]));
}
