//! A move ends by its deadline, and its deadline is not put off for ever.

use super::{Deadline, GRACE};
use crate::Rule;
use crate::rule::Findings;
use crate::scene::Scene;
use custodian_mind::NoteKind;
use custodian_model::{MachineId, Param::*, TICKS_PER_SECOND, Tick, Tuning as Values};
use custodian_runtime::inspect::{EventKind, MoveDeadline, State, Step};

#[derive(Debug, Clone, Copy)]
struct Move {
    serial: u32,
    deadline: Deadline,
    wait: Option<Wait>,
}

/// An unbroken run of ticks on which a move's deadline was put off.
#[derive(Debug, Clone, Copy)]
struct Wait {
    since: Tick,
    last: Tick,
    /// The most ticks that the sliders have allowed it at any time.
    allowed: Tick,
}

#[derive(Debug, Clone)]
pub(super) struct Moves {
    /// By machine: the one that is under way.
    moves: Vec<Option<Move>>,
    /// No move can be late before this tick, so none need be looked at.
    next_due: Tick,
}

impl Moves {
    pub fn new(state: &State) -> Self {
        let moves = state.machines.iter().map(|machine| {
            let current = machine.mind.current_move()?;
            Some(Move {
                serial: current.serial,
                deadline: Deadline::at(current.deadline),
                wait: None,
            })
        });
        Self { moves: moves.collect(), next_due: 0 }
    }

    pub fn watch(&mut self, step: &Step, scene: &Scene, findings: &mut Findings) {
        self.moves.resize(scene.machines.len(), None);
        self.read_events(step, findings);
        for told in &step.deadlines {
            self.put_off(told, step.tick, scene, findings);
        }
        if step.tick > self.next_due || step.is_end {
            self.next_due = Tick::MAX;
            for (current, her) in self.moves.iter_mut().zip(&scene.machines) {
                let Some(Move { deadline, .. }) = current else { continue };
                deadline.enforce(step, Some(her.id), Rule::EndlessMove, findings);
                self.next_due = self.next_due.min(deadline.tick);
            }
        }
    }

    fn read_events(&mut self, step: &Step, findings: &mut Findings) {
        // A move that is refused starts and ends at once, while her present one goes on.
        let mut set_aside: Vec<(MachineId, Move)> = Vec::new();
        for event in &step.events {
            let (EventKind::Mind(note), Some(who)) = (&event.kind, event.who) else { continue };
            let current = &mut self.moves[who];
            match *note {
                NoteKind::MoveStarted { serial, deadline, .. } => {
                    let tick = (deadline * TICKS_PER_SECOND as f32).round() as Tick;
                    self.next_due = self.next_due.min(tick);
                    match current.replace(Move { serial, deadline: Deadline::at(tick), wait: None })
                    {
                        Some(other) if other.serial == serial => {
                            findings.accuse(who, Rule::StartedTwice);
                        }
                        Some(other) => set_aside.push((who, other)),
                        None => {}
                    }
                }
                NoteKind::MoveEnded { serial, .. } => {
                    if current.is_some_and(|it| it.serial == serial) {
                        *current = set_aside.pop_if(|(whose, _)| *whose == who).map(|(_, it)| it);
                    } else {
                        findings.accuse(who, Rule::EndedTwice);
                    }
                }
                _ => {}
            }
        }
        for (who, mut replaced) in set_aside {
            replaced.deadline.miss(Some(who), Rule::EndlessMove, findings);
        }
    }

    fn put_off(&mut self, told: &MoveDeadline, now: Tick, scene: &Scene, findings: &mut Findings) {
        let Some(current) = &mut self.moves[told.machine] else { return };
        if told.deadline <= current.deadline.tick {
            return;
        }
        current.deadline.put_off_to(told.deadline);
        current.wait.take_if(|wait| wait.last + 1 < now);
        let new_wait = Wait { since: now, last: now, allowed: 0 };
        let wait = current.wait.get_or_insert(new_wait);
        wait.last = now;
        if now == wait.since || scene.latest.retuned {
            wait.allowed = wait.allowed.max(longest_wait(&scene.machines[told.machine].values));
        }
        if now - wait.since > wait.allowed + GRACE {
            current.deadline.miss(Some(told.machine), Rule::EndlessMove, findings);
        }
    }
}

/// One after another, she may wait for others and pause.
fn longest_wait(values: &Values) -> Tick {
    let pauses = [InvestigatePeek, StalkShadowTime, StalkWithdrawTime].map(|it| values.ticks(it));
    let longest_pause = pauses.into_iter().fold(0, Tick::max);
    values.ticks(CrowdWaitTime) + longest_pause
}
