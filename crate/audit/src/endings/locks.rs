//! Every lock is released in time, and the player has a control whenever no lock is on it.

use super::Deadline;
use super::captures::longest_capture;
use crate::Rule;
use crate::rule::Findings;
use crate::scene::Scene;
use custodian_model::{Action, Axis, MachineId, Param, Param::*, Tick, tick_at};
use custodian_runtime::Command;
use custodian_runtime::inspect::{EventKind, Holder, State, Step, Token};

#[derive(Debug, Clone)]
pub(super) struct Locks {
    held: Vec<(Token, Deadline)>,
    /// By axis: the game has been told to take that control away.
    taken: [bool; Axis::ALL.len()],
}

impl Locks {
    pub fn new(state: &State, scene: &Scene) -> Self {
        let held = state.locks.held().iter().map(|token| {
            let until = match token.holder {
                Holder::Hold(_) => state.hold.map(|hold| hold.until),
                Holder::Stun(_) => state.stun.map(|stun| stun.until),
                Holder::Capture(_) => Some(state.tick + longest_capture(scene)),
                // How long the script asked for is no longer known.
                Holder::Script => Some(Tick::MAX),
            };
            (*token, Deadline::at(until.unwrap_or(state.tick)))
        });
        let taken = std::array::from_fn(|axis| !state.locks.allows(Axis::ALL[axis]));
        Self { held: held.collect(), taken }
    }

    pub fn watch(&mut self, step: &Step, scene: &Scene, findings: &mut Findings) {
        for event in &step.events {
            match event.kind {
                EventKind::Locked(token) => {
                    if self.held.iter().any(|(held, _)| *held == token) {
                        findings.accuse(event.who, Rule::StartedTwice);
                    } else {
                        let until = step.tick.saturating_add(ticks_allowed(token, step, scene));
                        self.held.push((token, Deadline::at(until)));
                    }
                }
                // A second release is refused, and is no fault.
                EventKind::Released { token, .. } => self.held.retain(|(held, _)| *held != token),
                _ => {}
            }
        }
        for (token, deadline) in &mut self.held {
            if scene.latest.retuned && matches!(token.holder, Holder::Capture(_)) {
                deadline.put_off_to(step.tick + longest_capture(scene));
            }
            deadline.enforce(step, token.holder.machine(), Rule::EndlessLock, findings);
        }
        for command in &step.commands {
            match *command {
                Command::Lock { axis } => self.taken[axis as usize] = true,
                Command::Unlock { axis } => self.taken[axis as usize] = false,
                _ => {}
            }
        }
        let agrees = |axis: &Axis| {
            self.taken[*axis as usize] == self.held.iter().any(|(token, _)| token.axis == *axis)
        };
        findings.require(Axis::ALL.iter().all(agrees), None, Rule::ControlDisagrees);
    }
}

/// For a lock that was taken in this step. One that no blow or script accounts for gets none.
fn ticks_allowed(token: Token, step: &Step, scene: &Scene) -> Tick {
    let after_a_blow = |striker: MachineId, length: Param| {
        let blows = scene.latest.blows.iter().filter(|(who, _)| *who == striker);
        blows.map(|(_, values)| values.ticks(length)).max()
    };
    let scripted = scene.actions(step).filter_map(|action| match action {
        Action::Lock { axis, seconds } if *axis == token.axis => Some(*seconds),
        _ => None,
    });
    let ticks = match token.holder {
        Holder::Hold(who) => after_a_blow(who, AttackHoldTime),
        Holder::Stun(who) => after_a_blow(who, PacifierStunTime),
        Holder::Capture(_) => Some(longest_capture(scene)),
        Holder::Script => scripted.map(tick_at).max(),
    };
    ticks.unwrap_or(0)
}
