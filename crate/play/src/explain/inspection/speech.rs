//! A machine's latest occasion to speak, with every line that it had for it.

use super::gates::gate_row;
use super::{GateRow, MarkerStatus, Subject};
use crate::explain::words;
use custodian_model::{Claim, MachineId, seconds};
use custodian_runtime::Voice;
use custodian_runtime::inspect::LineCandidate;
use custodian_sandbox::World;
use serde::Serialize;
use ts_rs::TS;

/// The inspector's section on speech.
#[derive(Debug, Clone, Serialize, TS)]
pub struct SpeechPanel {
    /// The occasion, when it was, and whether anything was said.
    pub status: String,
    /// The conditions for speaking at all.
    pub gates: Vec<GateRow>,
    /// Each line that she had for the occasion.
    pub lines: Vec<LineRow>,
}

/// A line that she could have said.
#[derive(Debug, Clone, Serialize, TS)]
pub struct LineRow {
    /// Its id in the dialogue.
    pub id: String,
    /// The line itself.
    pub text: String,
    /// What must be true for her to say it.
    pub claims: Vec<Claim>,
    /// Whether she said it, could have, or could not.
    pub status: MarkerStatus,
    /// Why she could not.
    pub reasons: Vec<String>,
}

pub(super) fn speech_panel(who: MachineId, world: &World) -> Option<SpeechPanel> {
    let weighing = world.inspect().speech.weighing(Voice::Machine(who))?;
    let age = seconds(world.tick - weighing.tick);
    let outcome = if weighing.chosen.is_some() { "Spoke" } else { "Kept silent" };
    let context = words::occasion(weighing.context);
    let gates = weighing
        .gates
        .iter()
        .map(|gate| gate_row(gate, gate.kind.name(), words::speech_gate(gate), Subject::Past));
    let lines = weighing.candidates.iter().enumerate().map(|(i, candidate)| {
        line_row(candidate, weighing.chosen == Some(i), weighing.repeat_time)
    });
    Some(SpeechPanel {
        status: format!("{outcome} {age:.0} s ago, on {context}"),
        gates: gates.collect(),
        lines: lines.collect(),
    })
}

fn line_row(candidate: &LineCandidate, chosen: bool, repeat_time: f32) -> LineRow {
    let mut reasons = Vec::new();
    for &claim in &candidate.false_claims {
        reasons.push(words::false_claim(claim).to_owned());
    }
    if let Some(age) = candidate.repeat {
        reasons.push(format!(
            "said {:.0} s before, and repeats only after {repeat_time} s",
            age.floor()
        ));
    }
    if candidate.understates {
        reasons.push("says less than is known".into());
    }
    LineRow {
        id: candidate.line.id.clone(),
        text: candidate.line.text.clone(),
        claims: candidate.line.claims.clone(),
        status: MarkerStatus::of(candidate.passes(), chosen),
        reasons,
    }
}
