//! One capture runs at a time, ends in time, and leaves the screen clear.

use super::Deadline;
use crate::Rule;
use crate::rule::Findings;
use crate::scene::Scene;
use custodian_model::{MachineId, Param::*, Tick};
use custodian_runtime::Command;
use custodian_runtime::inspect::{EventKind, State, Step};

#[derive(Debug, Clone, Copy)]
struct Capture {
    serial: u32,
    owner: Option<MachineId>,
    deadline: Deadline,
}

#[derive(Debug, Clone)]
pub(super) struct Captures {
    under_way: Vec<Capture>,
    /// As the game was last told to draw it.
    darkness: f32,
}

/// The most ticks that a capture can take.
pub(super) fn longest_capture(scene: &Scene) -> Tick {
    scene.values.ticks(CaptureTimeout) + scene.values.ticks(CaptureFadeIn)
}

impl Captures {
    pub fn new(state: &State, scene: &Scene) -> Self {
        let deadline = Deadline::at(state.tick + longest_capture(scene));
        let capture =
            state.capture.map(|it| Capture { serial: it.serial, owner: Some(it.owner), deadline });
        Self { under_way: Vec::from_iter(capture), darkness: state.fade() }
    }

    pub fn watch(&mut self, step: &Step, scene: &Scene, findings: &mut Findings) {
        for event in &step.events {
            match event.kind {
                EventKind::CaptureStarted { serial, .. } => {
                    findings.require(self.under_way.is_empty(), event.who, Rule::TwoCaptures);
                    let deadline = Deadline::at(step.tick + longest_capture(scene));
                    self.under_way.push(Capture { serial, owner: event.who, deadline });
                }
                EventKind::CaptureEnded { serial, .. } => {
                    let ended = self.under_way.extract_if(.., |it| it.serial == serial).count();
                    findings.require(ended > 0, event.who, Rule::EndedTwice);
                }
                _ => {}
            }
        }
        for capture in &mut self.under_way {
            if scene.latest.retuned {
                capture.deadline.put_off_to(step.tick + longest_capture(scene));
            }
            capture.deadline.enforce(step, capture.owner, Rule::EndlessCapture, findings);
        }
        for command in &step.commands {
            if let Command::Fade { darkness } = command {
                self.darkness = *darkness;
            }
        }
        let may_be_dark = !self.under_way.is_empty();
        findings.require(self.darkness == 0.0 || may_be_dark, None, Rule::ScreenStayedDark);
    }
}
