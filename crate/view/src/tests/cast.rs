//! BOBs, formations, blows and wake points. Each test stages its moment by changing a frame.

use super::*;
use custodian_mind::{Alert, Call, FormationPhase, Hearsay};
use custodian_model::{Errand, MachineId, MachineKind, Shape};
use custodian_runtime::Voice;
use custodian_runtime::inspect::Utterance;
use custodian_sandbox::SoundKind;
use custodian_sandbox::frame::{FormationFrame, GripFrame, MachineFrame, SoundFrame, SpeechFrame};
use std::f32::consts::TAU;

const CENTRE: Vec2 = vec2(11.0, 8.0);
const GRIP: GripFrame = GripFrame { owner: MachineId::new(0), elapsed: 0.5, presses: 1, needed: 5 };

fn laundry() -> World {
    world(shipped::level("laundry").unwrap())
}

/// The laundry's first frame, with no machine in the player's view.
fn staged(change: impl Fn(&mut Frame)) -> Frame {
    let mut frame = laundry().frame();
    frame.machines.iter_mut().for_each(|machine| machine.watched = false);
    change(&mut frame);
    frame
}

fn picture(frame: &Frame, eyes: bool) -> Picture {
    compose_with(&laundry(), frame, SCREENS[2], |scene| {
        scene.options.eyes = eyes;
        scene.wake_points = &[Verdict::Chosen, Verdict::Rejected("in sight")];
    })
}

fn shows(eyes: bool, change: impl Fn(&mut Frame)) -> bool {
    corners(&picture(&staged(|_| {}), eyes)) != corners(&picture(&staged(change), eyes))
}

fn labels(change: impl Fn(&mut Frame)) -> usize {
    picture(&staged(change), false).stamps.len()
}

fn bobs(frame: &mut Frame) -> impl Iterator<Item = &mut MachineFrame> {
    frame.machines.iter_mut().filter(|machine| machine.kind == MachineKind::Bob)
}

fn bob(frame: &mut Frame) -> &mut MachineFrame {
    bobs(frame).next().unwrap()
}

/// Seats the BOBs on a ring of `places`, of which any beyond twelve are its gap.
fn form(frame: &mut Frame, shape: Shape, places: f32) {
    let radius = 3.0 * frame.radius * places / TAU;
    let seat = |(i, bob): (usize, &mut MachineFrame)| {
        bob.at = CENTRE + Vec2::from_angle(TAU * i as f32 / places) * radius;
        bob.alert = Alert::Engaged;
        (bob.id, bob.at)
    };
    let (slots, phase) = (bobs(frame).enumerate().map(seat).collect(), FormationPhase::Formed);
    frame.formations =
        vec![FormationFrame { shape, at: CENTRE, phase, slots, doorkeeper: None, left: 9.0 }];
}

fn speak(frame: &mut Frame, heard: bool) {
    let (voice, at) = (Voice::Machine(MachineId::new(0)), frame.machines[0].at);
    let line = shipped::lines()[0].clone().into();
    let said = Utterance { event: 1, voice, line, since: 0, until: 30 };
    let heard = laundry().hearing(frame.player.at).filter(|_| heard);
    frame.speech.push(SpeechFrame { said, at, heard });
}

#[test]
fn each_kind_of_machine_has_its_own_shape() {
    let drawn = |kind| corners(&picture(&staged(|it| it.machines[0].kind = kind), false));
    let [a, b, c] = [MachineKind::Custodian, MachineKind::Bob, MachineKind::Pacifier].map(drawn);
    assert!(a != b && b != c && a != c);
}

#[test]
fn a_bob_has_a_cone_a_route_and_step_rings_only_once_roused() {
    let marks: [fn(&mut Frame); 3] = [
        |frame| bob(frame).cones[1].range = 0.0,
        |frame| bob(frame).route = vec![vec2(5.0, 2.0), CENTRE],
        |frame| {
            let (kind, at, paths) = (SoundKind::Chores, bob(frame).at, Vec::new());
            let step =
                SoundFrame { kind, at, range: 5.0, faded: 0.5, paths, heard_by_player: false };
            frame.sounds.push(step);
        },
    ];
    for mark in marks {
        assert!(!shows(false, mark));
        let mut roused = staged(|frame| bob(frame).alert = Alert::Suspicious);
        let before = corners(&picture(&roused, false));
        mark(&mut roused);
        assert!(before != corners(&picture(&roused, false)));
    }
}

#[test]
fn a_roused_bob_is_labelled_but_a_crowd_of_them_is_not() {
    let calm = labels(|_| {});
    assert_eq!(labels(|it| bob(it).alert = Alert::Engaged), calm + 1);
    assert_eq!(labels(|it| bobs(it).for_each(|bob| bob.alert = Alert::Engaged)), calm + 3);
}

#[test]
fn a_formation_has_one_label_and_one_more_for_a_gap() {
    let calm = labels(|_| {});
    assert_eq!(labels(|it| form(it, Shape::Circle, 12.0)), calm + 1);
    assert_eq!(labels(|it| form(it, Shape::Horseshoe, 14.0)), calm + 2);
}

#[test]
fn no_two_labels_overlap_round_an_open_ring() {
    let frame = staged(|frame| {
        form(frame, Shape::Circle, 12.0);
        let (keeper, slot) = frame.formations[0].slots[0];
        frame.formations[0].doorkeeper = Some(keeper);
        bob(frame).at = slot + Vec2::ONE;
        (frame.player.at, frame.player.stun) = (CENTRE, Some(GRIP));
        frame.machines[0].at = slot + Vec2::X;
    });
    for size in SCREENS {
        let picture = compose_with(&laundry(), &frame, size, |_| {});
        assert!(picture.stamps.len() > 6, "only {} labels at {size}", picture.stamps.len());
        assert_labels_are_apart(&picture);
    }
}

#[test]
fn the_players_eyes_show_nothing_that_only_the_machines_know() {
    let secrets: [fn(&mut Frame); 5] = [
        |frame| form(frame, Shape::Circle, 12.0),
        |frame| frame.machines[0].wind_up = Some(0.5),
        |frame| speak(frame, true),
        |frame| bob(frame).is_waiting = true,
        |frame| {
            let word = Hearsay {
                at: CENTRE,
                velocity: Vec2::ZERO,
                confidence: 1.0,
                origin: 0,
                alarm: false,
            };
            let call = Call { errand: Errand::Guard, word, post: CENTRE, scripted: true };
            frame.machines[0].call = Some(call);
        },
    ];
    for (i, secret) in secrets.into_iter().enumerate() {
        assert!(shows(false, secret) && !shows(true, secret), "secret {i}");
    }
}

#[test]
fn the_players_eyes_mark_a_speaker_in_view_only_if_they_hear_her() {
    let drawn = |change: fn(&mut Frame)| {
        let mut frame = staged(change);
        frame.machines[0].watched = true;
        corners(&picture(&frame, true))
    };
    assert!(drawn(|it| speak(it, false)) == drawn(|_| {}));
    assert!(drawn(|it| speak(it, true)) != drawn(|_| {}));
}

#[test]
fn a_stun_a_hold_and_a_capture_differ_in_shape_in_the_players_eyes() {
    let states: [fn(&mut Frame); 4] = [
        |_| {},
        |frame| frame.player.stun = Some(GRIP),
        |frame| frame.player.hold = Some(GRIP),
        |frame| frame.player.captor = Some(MachineId::new(0)),
    ];
    let drawn = states.map(|state| corners(&picture(&staged(state), true)));
    assert!((1..4).all(|i| !drawn[..i].contains(&drawn[i])));
}

#[test]
fn wake_points_are_labelled_only_when_a_capture_is_near() {
    assert_eq!(labels(|it| it.player.hold = Some(GRIP)), labels(|_| {}) + 2);
}

#[test]
fn an_unloaded_zone_is_named_once_however_many_rooms_it_has() {
    assert_eq!(labels(|it| it.loaded[3..5].fill(false)), labels(|_| {}) + 1);
}

#[test]
fn a_player_who_wakes_elsewhere_is_never_drawn_on_the_way() {
    let (fallen, woken) = (staged(|_| {}), staged(|it| it.player.at = vec2(29.8, 10.0)));
    let player = between(&fallen, &woken, 0.5, &Default::default()).player;
    assert_eq!([player.at, player.view.at], [woken.player.at; 2]);
}
