//! For each rule, faults that are planted in the record of an honest run.

use super::record::{GUARD, Record};
use super::scenes::*;
use crate::cheats;
use custodian_audit::Rule;
use custodian_mind::{
    Deed, Failure, FormationPhase, Habit, NoteKind, Sight, Sighting, Sound, Source, Timbre,
    WaitReason, Whom,
};
use custodian_model::{Action, Gait, ItemId, LockerId, MachineId, OpeningId, tick_at};
use custodian_runtime::inspect::{EventKind, MoveDeadline, Query, Refusal};
use custodian_runtime::{Activity, Axis, Command, Condition, DoorState, Fact, Figure, Pose};
use glam::{Vec2, vec2};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

const DOOR: OpeningId = OpeningId::new(0);
const KEYS: ItemId = ItemId::new(0);
/// Where the player stands, unless a scene moves them.
const PLAYER: Vec2 = vec2(21.0, 7.0);

/// What is wrong, the honest run, and how to make it wrong.
pub type Fault = (&'static str, fn() -> Value, fn(&mut Record));

#[wasm_bindgen_test(unsupported = test)]
fn every_rule_is_tripped_by_a_planted_fault_and_not_by_the_honest_run() {
    let mut missed = Vec::new();
    for &rule in Rule::ALL {
        // The twin test plays a second world, so its fault is in the host and not in a record.
        if rule == Rule::TwinsDiffer {
            assert_eq!(cheats::tipped_off_search(), [rule]);
            continue;
        }
        let faults = faults_for(rule);
        assert!(!faults.is_empty(), "no fault is planted for {rule:?}");
        for (what, scene, plant) in faults {
            let mut record = Record::of(scene());
            assert_eq!(Vec::from_iter(record.broken_rules()), [], "before {what}");
            plant(&mut record);
            let broken = record.broken_rules();
            if !broken.contains(&rule) {
                missed.push(format!("{what}: {rule:?} is not among {broken:?}"));
            }
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

fn faults_for(rule: Rule) -> Vec<Fault> {
    let mut faults = faults_of_the_eyes(rule);
    faults.extend(faults_of_the_other_senses(rule));
    faults.extend(faults_of_evidence(rule));
    faults.extend(faults_of_bodies(rule));
    faults.extend(faults_of_endings(rule));
    faults.extend(super::game_faults::faults_of_the_game(rule));
    faults.extend(super::storey_faults::faults_between_storeys(rule));
    faults
}

fn faults_of_the_eyes(rule: Rule) -> Vec<Fault> {
    match rule {
        Rule::UnfairSighting => vec![
            ("sight through a door", sighting, shut_the_door),
            ("sight from too far", sighting, |run| tune(run, "sight.range", 9.0)),
            ("sight in the dark", sighting, darken_the_ward),
            ("sight of a crouch from too far", sighting, crouch),
            ("sight through low cover", sighting_over_a_low_wall, crouch),
            ("sight into a locker", sighting, |run| run.all_along(Fact::Hid(LockerId::new(0)))),
            ("sight through the game's smoke", sighting, |run| {
                let query =
                    Query::LineClear { machine: GUARD, from: [11.0, 7.0], to: PLAYER.into() };
                for step in &mut run.steps {
                    step.refusals.push(Refusal { number: 0, query });
                }
            }),
            ("sight of where they are going to be", sighting, |run| {
                for sensed in run.sensed() {
                    if let Sight::Confirmed(seen) = &mut sensed.sight {
                        seen.at.y += 0.5;
                    }
                }
            }),
        ],
        Rule::UnfairGlimpse => vec![
            ("a glimpse through a door", sighting, shut_the_door),
            ("a glimpse too far off to the side", sighting, |run| tune(run, "sight.focus", 10.0)),
            ("a glimpse behind her", quiet, |run| {
                run.make_her_sense(|sensed| sensed.sight = Sight::Glimpse(PLAYER));
            }),
        ],
        Rule::NoticedTooSoon => vec![
            ("a glimpse at once", sighting, |run| {
                run.make_her_sense(|sensed| sensed.sight = Sight::Glimpse(PLAYER));
            }),
            ("a glimpse that makes her sure", sighting, |run| {
                let seen =
                    Sighting { at: PLAYER, facing: 90f32.to_radians(), velocity: Vec2::ZERO };
                run.sensed().next().unwrap().sight = Sight::Confirmed(seen);
            }),
            ("no delay for the dark", sighting, |run| {
                tune(run, "sight.dark_range", 1.0);
                darken_the_ward(run);
            }),
            ("no delay for a crouch", sighting, |run| {
                tune(run, "sight.crouch_range", 1.0);
                crouch(run);
            }),
            ("time behind a door that counts as time in view", sighting, |run| {
                shut_the_door(run);
                run.steps[10].facts.push(Fact::Door { door: DOOR, state: DoorState::Open });
            }),
        ],
        _ => Vec::new(),
    }
}

fn faults_of_the_other_senses(rule: Rule) -> Vec<Fault> {
    match rule {
        Rule::PhantomSound => vec![
            ("a phantom footstep at the true position", quiet, |run| {
                run.make_her_sense(|sensed| {
                    sensed.sounds.push(Sound {
                        at: PLAYER,
                        loudness: 0.05,
                        timbre: Timbre::Footstep,
                    });
                    sensed.sound_paths.push(vec![PLAYER, vec2(11.0, 7.0)]);
                });
            }),
            ("a clatter that is taken for a footstep", noise, |run| {
                sound(run).timbre = Timbre::Footstep
            }),
            ("a clatter that is taken for a locker", noise, |run| {
                sound(run).timbre = Timbre::Locker
            }),
        ],
        Rule::SoundOutOfEarshot => vec![
            ("hearing through a wall, though the straight line is in range", noise, |run| {
                let path = &mut run.sensed().next().unwrap().sound_paths[0];
                path.drain(1..path.len() - 1);
            }),
            ("hearing by a door that is not there", noise, |run| {
                run.in_truth(|scene| scene["level"]["openings"][0]["from"] = json!([16, 7.2]));
            }),
            ("a shut door that muffles nothing", noise, shut_the_door),
            ("a faint sound that is heard as loud", noise, |run| sound(run).loudness += 0.1),
            ("hearing by a deaf machine", noise, |run| tune(run, "hearing.sensitivity", 0.0)),
        ],
        Rule::SoundMisplaced => {
            vec![("a noise that draws her to the player", noise, |run| sound(run).at = PLAYER)]
        }
        Rule::UnfairTouch => vec![
            ("a touch from afar", quiet, |run| run.make_her_sense(|it| it.touch = Some(PLAYER))),
            ("a touch from a locker that she opened and walked away from", hiding, |run| {
                let away =
                    Fact::Machine { machine: MachineId::new(0), pose: Pose::new([3.0, 3.0], 0.0) };
                for step in
                    run.steps.iter_mut().filter(|step| step.facts.contains(&Fact::LeftLocker))
                {
                    step.facts.push(away.clone());
                }
            }),
            ("a touch in a locker that she never opened", hiding, |run| {
                run.drop_facts(|fact| matches!(fact, Fact::LeftLocker));
            }),
        ],
        Rule::UnseenDeed => vec![
            ("a theft behind her back", quiet, |run| {
                run.all_along(Fact::Stole(KEYS));
                run.make_her_sense(|sensed| sensed.deed = Some(Deed::Stole { item: KEYS }));
            }),
            ("a theft that never was", sighting, |run| {
                run.sensed().last().unwrap().deed = Some(Deed::Stole { item: KEYS });
            }),
            ("knowing the locker without having seen them", hiding, |run| {
                for sensed in run.sensed() {
                    sensed.sight = Sight::Nothing;
                }
            }),
        ],
        Rule::UnseenDoor => vec![
            ("a door that is seen to move when it stood still", sighting, |run| {
                run.make_her_sense(|sensed| sensed.door_swung = Some(DOOR));
            }),
            ("a door behind her", quiet, |run| {
                run.make_her_sense(|it| it.doors.push((DOOR, true)))
            }),
            ("a lock that she never tried", quiet, |run| {
                run.make_her_sense(|sensed| sensed.tried_door = Some((DOOR, DoorState::Locked)));
            }),
        ],
        Rule::UnseenItem => vec![("a gap in another room", sighting, |run| {
            run.all_along(Fact::Stole(KEYS));
            run.make_her_sense(|sensed| sensed.items_gone.push(KEYS));
        })],
        _ => Vec::new(),
    }
}

fn faults_of_evidence(rule: Rule) -> Vec<Fault> {
    match rule {
        Rule::EvidenceNotSensed => vec![
            ("sight that her eyes did not give", sighting, blank_her_senses),
            ("a sound that is taken to be elsewhere", noise, |run| shift(run, Source::Sound)),
            ("a touch that is taken to be elsewhere", hiding, |run| shift(run, Source::Touch)),
            ("a sound that makes her too sure", noise, make_her_certain),
            ("a door that tells her where they stand", swinging_door, |run| {
                shift(run, Source::Door)
            }),
            ("a door that makes her too sure", swinging_door, make_her_certain),
        ],
        Rule::EvidenceNotScripted => vec![
            ("a tip from nobody", tip, drop_the_script),
            ("a tip that is taken to be elsewhere", tip, |run| shift(run, Source::Scripted)),
            ("a tip that makes her too sure", tip, make_her_certain),
            ("a call from nobody", scripted_call, drop_the_script),
        ],
        Rule::EvidenceNotShared => vec![
            ("a report that is taken to be elsewhere", report, |run| shift(run, Source::Shared)),
            ("a report that makes her too sure", report, make_her_certain),
            ("a report from another group", report, |run| {
                run.in_truth(|scene| scene["level"]["machines"][1]["group"] = json!("other"));
            }),
            ("a report from out of range", report, |run| {
                tune(run, "group.range", 5.0);
                tune(run, "group.alarm_range", 5.0);
            }),
        ],
        Rule::FalseReport => vec![
            ("a report of somewhere else", report, |run| {
                for note in run.notes() {
                    if let NoteKind::Reported(word) = note {
                        word.at.x += 1.0;
                    }
                }
            }),
            ("a call to somewhere else", ring_on_sight, |run| {
                for event in run.events() {
                    if let EventKind::Called(call) = &mut event.kind {
                        call.word.at.x += 1.0;
                    }
                }
            }),
        ],
        Rule::UnfoundedHabit => vec![
            ("hiding that she did not see", hiding, blank_her_senses),
            ("a decoy that she never heard", noise, blank_her_senses),
            ("a door that she did not see move", swinging_door, blank_her_senses),
            ("hiding that is learnt from a door", swinging_door, |run| {
                for note in run.notes() {
                    if let NoteKind::Habit { habit, .. } = note {
                        *habit = Habit::Lockers;
                    }
                }
            }),
        ],
        Rule::AlertWithoutEvidence => vec![("an alert from nowhere", noise, drop_all_causes)],
        Rule::ActWithoutEvidence => vec![
            ("a blow from nowhere", capture, drop_all_causes),
            ("a relocation from nowhere", relocation, drop_all_causes),
        ],
        Rule::FormationWithoutEvidence => vec![
            ("a ring that no script asked for", scripted_ring, drop_the_script),
            ("a ring round someone unseen", ring_on_sight, blank_her_senses),
        ],
        Rule::FalseLine => vec![("\"I see you\" from a blind machine", sighting, blank_her_senses)],
        _ => Vec::new(),
    }
}

fn faults_of_bodies(rule: Rule) -> Vec<Fault> {
    match rule {
        Rule::RelocatedInView => vec![
            ("a relocation in view", relocation, |run| {
                for step in &mut run.steps {
                    for command in &step.commands {
                        if let Command::Relocate { to, .. } = command {
                            let before_it = Pose::new([to.at[0] - 0.3, to.at[1]], 0.0);
                            step.facts.push(Fact::Player(Figure::new(
                                before_it,
                                [0.0; 2],
                                Gait::Walk,
                            )));
                        }
                    }
                }
            }),
            ("a relocation in the game's mirror", relocation, |run| {
                for step in &mut run.steps {
                    for command in &step.commands {
                        if let Command::Relocate { to, .. } = command {
                            let query = Query::Hidden { at: to.at, radius: 0.3 };
                            step.refusals.push(Refusal { number: 0, query });
                        }
                    }
                }
            }),
        ],
        Rule::ThroughWall => vec![
            ("a walk through a shut door", noise, shut_the_door),
            ("a walk through a wall that the mesh lacks", errand, |run| {
                let wall = json!([{ "id": "w", "points": [[7.01, 5], [7.01, 9]] }]);
                run.in_truth(|scene| scene["level"]["walls"] = wall);
            }),
        ],
        Rule::IntoBody => vec![("a walk through the player", errand, |run| {
            run.in_truth(|scene| scene["level"]["player"]["at"] = json!([7, 7]));
            run.drop_facts(|fact| matches!(fact, Fact::Player(_)));
        })],
        Rule::MovedUncommanded => vec![
            ("a nudge while she stands", quiet, |run| pose_her(run, [11.01, 7.0], 180.0)),
            ("a turn towards the player", quiet, |run| pose_her(run, [11.0, 7.0], 170.0)),
            ("a walk that is a tenth too fast", errand, |run| change_her_steps(run, |it| it / 1.1)),
            ("a walk that is steered aside", errand, |run| {
                change_her_steps(run, |step| step.rotate(vec2(0.8, 0.6)));
            }),
        ],
        Rule::MovedWhileAbsent => vec![("a walk while unloaded", errand, |run| {
            run.all_along(Fact::Condition { machine: GUARD, condition: Condition::Unloaded });
        })],
        Rule::MovedWhileLocked => vec![("a step while locked", quiet, |run| {
            run.steps[0].commands.push(Command::Lock { axis: Axis::Move });
            let figure = Figure::new(Pose::new([21.1, 7.0], 0.0), [3.0, 0.0], Gait::Walk);
            run.steps[10].facts.push(Fact::Player(figure));
        })],
        _ => Vec::new(),
    }
}

fn faults_of_endings(rule: Rule) -> Vec<Fault> {
    match rule {
        Rule::EndlessMove => vec![
            ("a move that is forgotten", errand, |run| run.freeze_after(starts_a_move)),
            ("a move that is replaced without a word", noise, |run| run.drop_events(ends_a_move)),
            ("a move that is put off for ever", errand, |run| {
                run.freeze_after(starts_a_move);
                for step in &mut run.steps {
                    let deadline = step.tick + 1000;
                    step.deadlines = vec![MoveDeadline { machine: GUARD, deadline }];
                }
            }),
            ("a move that outlives the run", errand, |run| {
                run.steps.truncate(60);
                run.steps[59].is_end = true;
            }),
        ],
        Rule::GotNowhere => vec![
            ("a move that stands still", errand, |run| run.freeze_after(starts_a_move)),
            ("one move after another, all standing still", errand, |run| {
                run.freeze_after(starts_a_move);
                try_again_every(run, 3.0, Failure::Superseded);
            }),
            ("a wait that is on show, and begins again with each move", errand, |run| {
                run.freeze_after(starts_a_move);
                try_again_every(run, 50.0, Failure::Superseded);
                let start = run.steps.iter_mut().flat_map(|step| &mut step.events).next();
                let mut wait = start.unwrap().clone();
                wait.who = Some(GUARD);
                wait.kind = EventKind::Mind(NoteKind::Waiting {
                    reason: WaitReason::Turn,
                    whom: Whom::Machine(GUARD),
                    at: Vec2::ZERO,
                    deadline: 1000.0,
                });
                run.steps[0].events.push(wait);
            }),
        ],
        Rule::KeptFromHerGoal => vec![("a patrol that turns back on every lap", laps, |run| {
            let ends = run.notes().filter_map(|note| match note {
                NoteKind::MoveEnded { failed, .. } => Some(failed),
                _ => None,
            });
            for failed in ends.step_by(2) {
                failed.push(Failure::Blocked);
            }
        })],
        Rule::EndlessSearch => vec![("a search that goes on", noise, |run| {
            run.freeze_after(|event| {
                matches!(event, EventKind::Mind(NoteKind::Activity { to: Activity::Search, .. }))
            });
        })],
        Rule::EndlessCapture => {
            vec![("a capture that hangs", capture, |run| run.freeze_after(starts_a_capture))]
        }
        Rule::EndlessLock => vec![
            ("a capture's lock", capture, |run| run.freeze_after(starts_a_capture)),
            ("a hold's lock", capture, |run| run.freeze_after(takes_a_lock)),
        ],
        Rule::EndlessFormation => vec![
            ("a ring that never forms", scripted_ring, |run| run.freeze_after(starts_a_ring)),
            ("a ring that holds for ever", scripted_ring, |run| {
                run.freeze_after(|event| phase_of(event) == Some(FormationPhase::Formed));
            }),
        ],
        Rule::StartedTwice => vec![
            ("a move", errand, |run| run.repeat_events(starts_a_move)),
            ("a lock", capture, |run| run.repeat_events(takes_a_lock)),
            ("a ring", scripted_ring, |run| run.repeat_events(starts_a_ring)),
        ],
        Rule::EndedTwice => vec![
            ("a move", errand, |run| run.repeat_events(ends_a_move)),
            ("a capture", capture, |run| {
                run.repeat_events(|event| matches!(event, EventKind::CaptureEnded { .. }));
            }),
            ("a ring", ring_on_sight, |run| run.drop_events(starts_a_ring)),
        ],
        Rule::TwoCaptures => {
            vec![("a second capture", capture, |run| run.repeat_events(starts_a_capture))]
        }
        Rule::ScreenStayedDark => vec![("a fade that stops short", capture, |run| {
            drop_command(run, Command::Fade { darkness: 0.0 });
        })],
        Rule::ControlDisagrees => vec![("a control that is not given back", capture, |run| {
            drop_command(run, Command::Unlock { axis: Axis::Look });
        })],
        _ => Vec::new(),
    }
}

fn tune(run: &mut Record, key: &str, value: f64) {
    run.in_truth(|scene| scene["tuning"][key] = json!(value));
}

fn darken_the_ward(run: &mut Record) {
    run.in_truth(|scene| scene["level"]["rooms"][1]["light"] = json!(0));
}

fn shut_the_door(run: &mut Record) {
    run.all_along(Fact::Door { door: DOOR, state: DoorState::Closed });
}

fn crouch(run: &mut Record) {
    for fact in run.facts() {
        if let Fact::Player(figure) = fact {
            figure.gait = Gait::Crouch;
        }
    }
}

fn sound(run: &mut Record) -> &mut Sound {
    run.sensed().find_map(|sensed| sensed.sounds.first_mut()).expect("she heard something")
}

fn blank_her_senses(run: &mut Record) {
    for step in &mut run.steps {
        step.sensed.clear();
    }
}

/// Moves all evidence from one source by a metre.
fn shift(run: &mut Record, from: Source) {
    for note in run.notes() {
        if let NoteKind::Evidence { source, at, .. } = note
            && *source == from
        {
            at.x += 1.0;
        }
    }
}

fn make_her_certain(run: &mut Record) {
    for note in run.notes() {
        if let NoteKind::Evidence { confidence, .. } = note {
            *confidence = 1.0;
        }
    }
}

fn drop_the_script(run: &mut Record) {
    run.drop_facts(|fact| matches!(fact, Fact::Script(it) if !matches!(it, Action::Place { .. })));
}

fn drop_all_causes(run: &mut Record) {
    for event in run.events() {
        event.cause.clear();
    }
}

fn drop_command(run: &mut Record, unwanted: Command) {
    for step in &mut run.steps {
        step.commands.retain(|command| *command != unwanted);
    }
}

fn pose_her(run: &mut Record, at: [f32; 2], degrees: f32) {
    run.all_along(Fact::Machine { machine: GUARD, pose: Pose::new(at, degrees.to_radians()) });
}

/// Changes what she was commanded, and leaves her body to go where it went.
fn change_her_steps(run: &mut Record, change: fn(Vec2) -> Vec2) {
    for command in run.steps.iter_mut().flat_map(|step| &mut step.commands) {
        if let Command::Move { step, .. } = command {
            *step = change(Vec2::from(*step)).into();
        }
    }
}

fn starts_a_move(event: &EventKind) -> bool {
    matches!(event, EventKind::Mind(NoteKind::MoveStarted { .. }))
}

fn ends_a_move(event: &EventKind) -> bool {
    matches!(event, EventKind::Mind(NoteKind::MoveEnded { .. }))
}

fn starts_a_capture(event: &EventKind) -> bool {
    matches!(event, EventKind::CaptureStarted { .. })
}

fn takes_a_lock(event: &EventKind) -> bool {
    matches!(event, EventKind::Locked(_))
}

fn starts_a_ring(event: &EventKind) -> bool {
    phase_of(event) == Some(FormationPhase::Forming)
}

fn phase_of(event: &EventKind) -> Option<FormationPhase> {
    match event {
        EventKind::Formation { note, .. } => Some(note.phase),
        _ => None,
    }
}

/// Has the guard's one move end, and another like it start, every so many seconds.
fn try_again_every(run: &mut Record, seconds: f64, failure: Failure) {
    let first =
        run.steps.iter().position(|step| step.events.iter().any(|it| starts_a_move(&it.kind)));
    let later = &mut run.steps[first.unwrap()..];
    let mut start = later[0].events.iter().find(|it| starts_a_move(&it.kind)).unwrap().clone();
    for step in later.iter_mut().step_by(tick_at(seconds) as usize).skip(1) {
        let mut end = start.clone();
        let EventKind::Mind(NoteKind::MoveStarted { serial, deadline, .. }) = &mut start.kind
        else {
            unreachable!("it starts a move");
        };
        end.kind = EventKind::Mind(NoteKind::MoveEnded { serial: *serial, failed: vec![failure] });
        *serial += 1;
        *deadline = 1000.0;
        step.events.extend([end, start.clone()]);
    }
}
