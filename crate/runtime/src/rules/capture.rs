//! Capture as a transaction: lock, fade out, move the player, fade in, release.
//!
//! Whatever goes wrong only picks the outcome. Every outcome leads to the fade in, and `end_capture`
//! is the one way out of that. Neither depends on the owner, a wake point or the game.

use super::{EventId, EventKind, Holder, State, Token, WakeCandidate, WakeGate, facing};
use crate::{Command, Pose};
use custodian_mind::{Blow, Condition, Deed};
use custodian_model::{Axis, DT, MachineId, Param::*, Tick, WakePointId, named};
use glam::Vec2;
use serde::{Deserialize, Serialize};

named! {
    /// How a capture ended. Only with `Woke` has the player been moved.
    CaptureOutcome {
        Woke = "woke",
        /// It took their last life.
        Lost = "lost",
        NoWakePoint = "no_wake_point",
        WakePointRemoved = "wake_point_removed",
        WakePointUnloaded = "wake_point_unloaded",
        WakePointUnsafe = "wake_point_unsafe",
        TimedOut = "timed_out",
        OwnerDestroyed = "owner_destroyed",
        OwnerUnloaded = "owner_unloaded",
        RunEnded = "run_ended",
    }
}

/// How far a capture has got.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum CaptureStep {
    FadingOut,
    /// In the dark, until the game says that the wake point is ready.
    Preparing,
    /// In the dark, until the game says that it has moved the player from here.
    Moving {
        from: Vec2,
        wake_point: WakePointId,
    },
    FadingIn(CaptureOutcome),
}

/// A capture that is under way.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Capture {
    pub serial: u32,
    pub owner: MachineId,
    pub since: Tick,
    pub step: CaptureStep,
    /// From 0, clear, to 1, black.
    pub fade: f32,
    pub wake_point: Option<WakePointId>,
    /// The tick on which `step` began.
    step_since: Tick,
    tokens: [Token; 2],
    /// Its latest event.
    event: EventId,
}

impl Capture {
    fn go_on_to(&mut self, step: CaptureStep, now: Tick) {
        self.step = step;
        self.step_since = now;
    }
}

impl State {
    /// How dark the screen is, from 0 to 1.
    pub fn fade(&self) -> f32 {
        self.capture.map_or(0.0, |capture| capture.fade)
    }

    pub(super) fn begin_capture(&mut self, owner: MachineId, cause: EventId) {
        self.last_capture_serial += 1;
        let serial = self.last_capture_serial;
        let started = EventKind::CaptureStarted { serial, at: self.player.at };
        let event = self.record(Some(owner), [cause], started);
        let mut capture = Capture {
            serial,
            owner,
            since: self.tick,
            step: CaptureStep::FadingOut,
            fade: 0.0,
            wake_point: None,
            step_since: self.tick,
            tokens: [Axis::Move, Axis::Look]
                .map(|axis| self.lock(axis, Holder::Capture(owner), event)),
            event,
        };
        self.exact_the_stakes(event);
        if self.lives() != Some(0) {
            self.choose_wake_point(&mut capture);
        }
        self.capture = Some(capture);
        self.deed = Some((Deed::Taken, event));
        self.machines[owner].inbox.blow = Some(Blow::Captured);
        self.player.escapes = 0;
    }

    pub(super) fn advance_capture(&mut self) {
        // One that a completion has moved on in this tick has had its turn.
        let Some(mut capture) = self.capture.filter(|it| it.step_since < self.tick) else { return };
        match (capture.step, self.interruption(&capture)) {
            (CaptureStep::FadingIn(outcome), _) => {
                self.darken(&mut capture, -DT / self.values[CaptureFadeIn]);
                if capture.fade == 0.0 {
                    self.capture = Some(capture);
                    return self.end_capture(outcome);
                }
            }
            (_, Some(outcome)) => capture.go_on_to(CaptureStep::FadingIn(outcome), self.tick),
            (CaptureStep::FadingOut, None) => {
                self.darken(&mut capture, DT / self.values[CaptureFadeOut]);
                if capture.fade == 1.0 {
                    self.go_on_in_the_dark(&mut capture);
                }
            }
            (CaptureStep::Preparing | CaptureStep::Moving { .. }, None) => {}
        }
        self.capture = Some(capture);
    }

    fn go_on_in_the_dark(&mut self, capture: &mut Capture) {
        if let Some(lost) = self.lose_if_out_of_lives(capture.event) {
            capture.event = lost;
            return capture.go_on_to(CaptureStep::FadingIn(CaptureOutcome::Lost), self.tick);
        }
        capture.go_on_to(CaptureStep::Preparing, self.tick);
        let at = capture.wake_point.map(|point| self.wake_place(point).into());
        self.commands.push(Command::PrepareWakePoint { serial: capture.serial, at });
    }

    fn darken(&mut self, capture: &mut Capture, by: f32) {
        capture.fade = ease(capture.fade, by);
        self.commands.push(Command::Fade { darkness: capture.fade });
    }

    fn interruption(&self, capture: &Capture) -> Option<CaptureOutcome> {
        match self.machines[capture.owner].body.condition {
            Condition::Destroyed => Some(CaptureOutcome::OwnerDestroyed),
            Condition::Unloaded => Some(CaptureOutcome::OwnerUnloaded),
            Condition::Able => (self.tick - capture.since >= self.values.ticks(CaptureTimeout))
                .then_some(CaptureOutcome::TimedOut),
        }
    }

    /// The wake point is judged again, since the world has gone on while the screen was dark.
    pub(super) fn wake_point_ready(&mut self, serial: u32, cause: Option<EventId>) {
        let awaited =
            self.capture.filter(|it| it.serial == serial && it.step == CaptureStep::Preparing);
        let Some(mut capture) = awaited else { return self.ignore_completion(serial, cause) };
        if self.interruption(&capture).is_some() {
            return;
        }
        let fault = match capture.wake_point {
            Some(point) => fault_of(&self.judge_wake_point(point)),
            None => Some(CaptureOutcome::NoWakePoint),
        };
        if fault.is_some() {
            self.choose_wake_point(&mut capture);
        }
        let next = match capture.wake_point {
            Some(wake_point) => {
                self.commands.push(Command::MovePlayer { serial, to: self.wake_pose(wake_point) });
                CaptureStep::Moving { from: self.player.at, wake_point }
            }
            None => CaptureStep::FadingIn(fault.unwrap_or(CaptureOutcome::NoWakePoint)),
        };
        capture.go_on_to(next, self.tick);
        self.capture = Some(capture);
    }

    /// The move makes no sound and no evidence, and no machine is told.
    pub(super) fn player_moved(&mut self, serial: u32) {
        let Some(mut capture) = self.capture.filter(|it| it.serial == serial) else {
            return self.ignore_completion(serial, None);
        };
        let CaptureStep::Moving { from, wake_point } = capture.step else {
            return self.ignore_completion(serial, None);
        };
        let pose = self.wake_pose(wake_point);
        let to = pose.at.into();
        self.player.place(to, pose.facing);
        self.last_wake_point = Some(wake_point);
        let woke = EventKind::Woke { serial, wake_point, from, to };
        capture.event = self.record(None, [capture.event], woke);
        capture.go_on_to(CaptureStep::FadingIn(CaptureOutcome::Woke), self.tick);
        self.capture = Some(capture);
    }

    fn ignore_completion(&mut self, serial: u32, cause: Option<EventId>) {
        let current = self.capture.map(|capture| capture.serial);
        self.record(None, cause, EventKind::CompletionIgnored { serial, current });
    }

    fn choose_wake_point(&mut self, capture: &mut Capture) {
        let candidates = self.wake_points();
        let chosen = self.best_wake_point(&candidates);
        capture.wake_point = chosen;
        let kind = EventKind::WakePointChosen { serial: capture.serial, chosen, candidates };
        capture.event = self.record(None, [capture.event], kind);
    }

    fn wake_pose(&self, point: WakePointId) -> Pose {
        Pose::of(self.wake_place(point), facing(self.stage.level.wake_points[point].facing))
    }

    pub(super) fn end_capture(&mut self, outcome: CaptureOutcome) {
        let Some(capture) = self.capture.take() else { return };
        // A capture that was cut short before the dark has still taken the life.
        let outcome =
            self.lose_if_out_of_lives(capture.event).map_or(outcome, |_| CaptureOutcome::Lost);
        if capture.fade != 0.0 {
            self.commands.push(Command::Fade { darkness: 0.0 });
        }
        let ended = EventKind::CaptureEnded { serial: capture.serial, outcome };
        let event = self.record(Some(capture.owner), [capture.event], ended);
        for token in capture.tokens {
            self.release(token, event);
        }
        self.machines[capture.owner].inbox.blow = Some(Blow::Done);
        self.player.released = Some(self.tick);
        self.player.has_woken = true;
    }
}

/// Rounding must not cost a tick at either end.
fn ease(fade: f32, by: f32) -> f32 {
    match fade + by {
        ..1e-4 => 0.0,
        0.9999.. => 1.0,
        fade => fade,
    }
}

fn fault_of(candidate: &WakeCandidate) -> Option<CaptureOutcome> {
    Some(match candidate.gates.iter().find(|gate| !gate.passed)?.kind {
        WakeGate::Present => CaptureOutcome::WakePointRemoved,
        WakeGate::Loaded => CaptureOutcome::WakePointUnloaded,
        _ => CaptureOutcome::WakePointUnsafe,
    })
}
