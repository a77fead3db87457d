//! What the tuning panel says under the slider of a gate that was clicked.
//!
//! It is asked for again whenever the moment or the tuning changes, so it is never out of date.

use super::beats::staging_rows;
use super::gates::{refusal_row, relocation_panel, relocation_row};
use super::situation::wake_gate_rows;
use super::{GateRow, Offer, Offers, Subject};
use custodian_mind::{Gate, Tactic};
use custodian_model::{MachineId, Param};
use custodian_sandbox::World;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The gate that was clicked, as its row named it.
#[derive(Debug, Clone, Deserialize, TS)]
pub struct ClickedGate {
    /// What it is a condition for.
    pub subject: Subject,
    /// Its name in the trace.
    pub gate: String,
    /// The key of the slider that it led to.
    pub param: String,
}

/// How a gate stands now, and what its slider can do about that.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Remedy {
    /// How it stands, in a sentence or two.
    pub text: String,
    /// A value of the slider that passes it, if there is one.
    pub offer: Option<Offer>,
}

impl Remedy {
    fn saying(text: impl Into<String>) -> Self {
        Self { text: text.into(), offer: None }
    }

    /// The same during a what-if, where a slider changes the whole of B and so this moment too.
    pub fn in_a_what_if(self) -> Self {
        const NOTE: &str = "A slider replays B from its start, so no value can be promised.";
        match self.offer {
            Some(_) => Self::saying(format!("{} {NOTE}", self.text)),
            None => self,
        }
    }
}

impl Offers<'_> {
    /// What to say of a gate now. For `alone`, see [`Offers::find`].
    pub fn remedy(&self, clicked: &ClickedGate, alone: bool) -> Remedy {
        let world = self.shown();
        let row = present_row(clicked, self.who, &world);
        let Some(row) = row else {
            return Remedy::saying(match clicked.subject {
                Subject::Past => {
                    "That was judged when it happened. A change counts from next time."
                }
                Subject::Tactic(_) => "It no longer stands in that tactic's way.",
                _ => "That gate is not being judged now.",
            });
        };
        let text = &row.text;
        if row.passed {
            return Remedy::saying(format!("It passes. {text}."));
        }
        if row.param != Some(&clicked.param) {
            return Remedy::saying(format!("{text}. This slider is not what holds it now."));
        }
        match self.find(&row, alone) {
            Some(offer) => Remedy { text: format!("{text}."), offer: Some(offer) },
            None if is_taken_over(&clicked.param, self.who, &world) => {
                Remedy::saying(format!("{text}. This slider has been taken over, and has no say."))
            }
            None => Remedy::saying(format!(
                "{text}. At this moment neither end of this slider passes it."
            )),
        }
    }
}

fn is_taken_over(key: &str, who: MachineId, world: &World) -> bool {
    let machine = world.stage.level.machines.get(who.index()).map(|spec| spec.id.as_str());
    Param::find(key).is_ok_and(|param| world.inspect().overlay.sets(machine, param))
}

/// The clicked gate's row, as the inspector has it in this world. A tactic lists only those that fail.
fn present_row(clicked: &ClickedGate, who: MachineId, world: &World) -> Option<GateRow> {
    let state = world.inspect();
    let machine = world.machines().get(who.index());
    let rows = match clicked.subject {
        Subject::Relocation => {
            let machine = machine?;
            relocation_panel(&state.survey(who), machine, &world.stage.level).gates
        }
        Subject::Marker(marker) => {
            let kind = machine?.kind;
            let gates = state.marker_gates(who, marker)?;
            gates.iter().map(|gate| relocation_row(gate, clicked.subject, kind)).collect()
        }
        Subject::Tactic(index) => {
            let machine = machine?;
            let tactic = *Tactic::ALL.get(index).filter(|it| **it != machine.mind.tactic())?;
            let needs = machine.mind.needs(tactic);
            let of_this_slider = Gate::failed(&needs)
                .filter(|need| need.param.is_some_and(|it| it.key() == clicked.param));
            of_this_slider.map(|need| refusal_row(need, tactic, machine)).collect()
        }
        Subject::WakePoint(id) => wake_gate_rows(state.wake_points().get(id.index())?),
        Subject::Staging(staged) => staging_rows(staged, world),
        Subject::Past => return None,
    };
    rows.into_iter().find(|row| row.gate == clicked.gate)
}
