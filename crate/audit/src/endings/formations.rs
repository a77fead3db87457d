//! A formation ends by the deadline of its phase, and holds for no longer than `formation.hold_time`.

use super::Deadline;
use crate::Rule;
use crate::rule::Findings;
use crate::scene::Scene;
use custodian_mind::{FormationEnd, FormationNote, FormationPhase};
use custodian_model::{MachineId, ManipleId, Param::FormationHoldTime, Tick};
use custodian_runtime::inspect::{EventKind, State, Step};

#[derive(Debug, Clone, Copy)]
struct Formation {
    /// Each maniple counts its own serials.
    maniple: ManipleId,
    serial: u32,
    asker: Option<MachineId>,
    deadline: Deadline,
    /// From when it first formed. Laying it out again does not put this off.
    hold_until: Option<Tick>,
}

#[derive(Debug, Clone)]
pub(super) struct Formations(Vec<Formation>);

impl Formations {
    pub fn new(state: &State) -> Self {
        let formations = ManipleId::enumerate(state.maniples()).filter_map(|(id, maniple)| {
            let formation = maniple.formation()?;
            Some(Formation {
                maniple: id,
                serial: formation.serial,
                asker: formation.asker,
                deadline: Deadline::at(formation.deadline()),
                hold_until: None,
            })
        });
        Self(formations.collect())
    }

    pub fn watch(&mut self, step: &Step, scene: &Scene, findings: &mut Findings) {
        for event in &step.events {
            let EventKind::Formation { maniple, ref note } = event.kind else { continue };
            let index =
                self.0.iter().position(|it| it.maniple == maniple && it.serial == note.serial);
            match (note.phase, index) {
                // One that is refused never started.
                _ if note.end == Some(FormationEnd::Refused) => {}
                (FormationPhase::Forming, None) => self.0.push(Formation {
                    maniple,
                    serial: note.serial,
                    asker: event.who,
                    deadline: Deadline::at(note.deadline.unwrap_or(step.tick)),
                    hold_until: None,
                }),
                (FormationPhase::Forming, Some(_)) => {
                    findings.accuse(event.who, Rule::StartedTwice)
                }
                (FormationPhase::Failed | FormationPhase::Released, Some(index)) => {
                    self.0.remove(index);
                }
                (_, Some(index)) => self.0[index].go_on(note, step.tick, scene),
                (_, None) => findings.accuse(event.who, Rule::EndedTwice),
            }
        }
        for Formation { deadline, asker, .. } in &mut self.0 {
            deadline.enforce(step, *asker, Rule::EndlessFormation, findings);
        }
    }
}

impl Formation {
    fn go_on(&mut self, note: &FormationNote, now: Tick, scene: &Scene) {
        if note.phase == FormationPhase::Formed {
            self.hold_until.get_or_insert(now + scene.values.ticks(FormationHoldTime));
        }
        self.deadline.tick = note.deadline.unwrap_or(now).min(self.hold_until.unwrap_or(Tick::MAX));
    }
}
