//! Capture as a transaction: lock, fade out, move the player, fade in, release.
//!
//! Whatever goes wrong only picks the outcome. Every outcome leads to the fade in, and `complete`
//! is the one way out of that. Neither depends on the owner, a wake point or a charge.

use crate::stage::{facing, point};
use crate::{
    EventId, EventKind, Holder, Journal, Token, WakeCandidate, WakeGate, Whereabouts, World,
};
use custodian_mind::{Blow, Condition, Deed};
use custodian_model::{Axis, DT, Param::*, Tick, named};

named! {
    /// Only with `Woke` has the player been moved.
    CaptureOutcome {
        Woke = "woke",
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CaptureStep {
    FadingOut,
    /// In the dark, since this tick.
    Moving(Tick),
    FadingIn(CaptureOutcome),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Capture {
    pub serial: u32,
    pub owner: usize,
    pub since: Tick,
    pub step: CaptureStep,
    /// From 0, clear, to 1, black.
    pub fade: f32,
    pub wake_point: Option<usize>,
    tokens: [Token; 2],
    /// Its latest event.
    event: EventId,
}

impl World {
    pub fn fade(&self) -> f32 {
        self.capture.map_or(0.0, |capture| capture.fade)
    }

    pub(crate) fn begin_capture(&mut self, owner: usize, cause: EventId, journal: &mut Journal) {
        self.captures += 1;
        let serial = self.captures;
        let event = journal.add(
            self.tick,
            Some(owner),
            vec![cause],
            EventKind::CaptureStarted { serial, at: self.player.at },
        );
        let tokens = [Axis::Move, Axis::Look]
            .map(|axis| self.lock(axis, Holder::Capture(owner), event, journal));
        let mut capture = Capture {
            serial,
            owner,
            since: self.tick,
            step: CaptureStep::FadingOut,
            fade: 0.0,
            wake_point: None,
            tokens,
            event,
        };
        self.choose_wake_point(&mut capture, journal);
        (self.capture, self.deed) = (Some(capture), Some((Deed::Taken, event)));
        (self.machines[owner].blow, self.player.escapes) = (Some(Blow::Captured), 0);
    }

    pub(crate) fn advance_capture(&mut self, journal: &mut Journal) {
        let Some(mut capture) = self.capture else { return };
        match (capture.step, self.interruption(&capture)) {
            (CaptureStep::FadingIn(outcome), _) => {
                capture.fade = ease(capture.fade, -DT / self.tuning[CaptureFadeIn]);
                if capture.fade == 0.0 {
                    return self.complete(outcome, journal);
                }
            }
            (_, Some(outcome)) => capture.step = CaptureStep::FadingIn(outcome),
            (CaptureStep::FadingOut, None) => {
                capture.fade = ease(capture.fade, DT / self.tuning[CaptureFadeOut]);
                capture.step =
                    if capture.fade == 1.0 { CaptureStep::Moving(self.tick) } else { capture.step };
            }
            (CaptureStep::Moving(since), None) => {
                if self.tick - since >= self.tuning.ticks(CaptureMoveTime)
                    && !self.losing_completion
                {
                    self.finish_move(capture.serial, journal);
                }
                return;
            }
        }
        self.capture = Some(capture);
    }

    fn interruption(&self, capture: &Capture) -> Option<CaptureOutcome> {
        match self.machines[capture.owner].body.condition {
            Condition::Destroyed => Some(CaptureOutcome::OwnerDestroyed),
            Condition::Unloaded => Some(CaptureOutcome::OwnerUnloaded),
            Condition::Able => (self.tick - capture.since >= self.tuning.ticks(CaptureTimeout))
                .then_some(CaptureOutcome::TimedOut),
        }
    }

    /// Word that the move of the capture with this serial is done. False if it is stale. The wake
    /// point is judged again, since the world has gone on while the screen was dark.
    pub(crate) fn finish_move(&mut self, serial: u32, journal: &mut Journal) -> bool {
        let awaited = |capture: &Capture| {
            capture.serial == serial && matches!(capture.step, CaptureStep::Moving(_))
        };
        let Some(mut capture) = self.capture.filter(awaited) else { return false };
        let fault = capture.wake_point.map_or(Some(CaptureOutcome::NoWakePoint), |point| {
            fault_of(&self.judge_wake_point(point))
        });
        if fault.is_some() {
            self.choose_wake_point(&mut capture, journal);
        }
        let outcome = match capture.wake_point {
            Some(point) => self.wake_at(point, &mut capture, journal),
            None => fault.unwrap_or(CaptureOutcome::NoWakePoint),
        };
        self.capture = Some(Capture { step: CaptureStep::FadingIn(outcome), ..capture });
        true
    }

    fn choose_wake_point(&mut self, capture: &mut Capture, journal: &mut Journal) {
        let candidates = self.wake_points();
        capture.wake_point = self.best_wake_point(&candidates);
        let kind = EventKind::WakePointChosen {
            serial: capture.serial,
            chosen: capture.wake_point,
            candidates,
        };
        capture.event = journal.add(self.tick, None, vec![capture.event], kind);
    }

    /// It makes no sound and no evidence, and no machine is told.
    fn wake_at(
        &mut self,
        index: usize,
        capture: &mut Capture,
        journal: &mut Journal,
    ) -> CaptureOutcome {
        let (spec, space) = (&self.stage.level.wake_points[index], self.stage.space());
        let (from, to) = (
            self.player.at,
            space.nearest(point(spec.at), space.radius()).unwrap_or(point(spec.at)),
        );
        (self.player.at, self.player.facing, self.player.whereabouts) =
            (to, facing(spec.facing), Whereabouts::Floor);
        self.last_wake_point = Some(index);
        let kind = EventKind::Woke { serial: capture.serial, wake_point: index, from, to };
        capture.event = journal.add(self.tick, None, vec![capture.event], kind);
        CaptureOutcome::Woke
    }

    pub(crate) fn complete(&mut self, outcome: CaptureOutcome, journal: &mut Journal) {
        let Some(capture) = self.capture.take() else { return };
        let kind = EventKind::CaptureEnded { serial: capture.serial, outcome };
        let event = journal.add(self.tick, Some(capture.owner), vec![capture.event], kind);
        capture.tokens.into_iter().for_each(|token| self.release(token, event, journal));
        self.machines[capture.owner].blow = Some(Blow::Done);
        (self.player.released, self.losing_completion) = (Some(self.tick), false);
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
