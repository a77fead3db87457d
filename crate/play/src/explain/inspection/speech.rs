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

#[derive(Debug, Clone, Serialize, TS)]
pub struct SpeechPanel {
    /// The occasion, when it was, and whether anything was said.
    pub status: String,
    pub gates: Vec<GateRow>,
    pub lines: Vec<LineRow>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct LineRow {
    pub id: String,
    pub text: String,
    pub claims: Vec<Claim>,
    pub status: MarkerStatus,
    pub reasons: Vec<String>,
}

pub(super) fn speech_panel(who: MachineId, world: &World) -> Option<SpeechPanel> {
    let weighing = world.inspect().speech.weighing(Voice::Machine(who))?;
    let (age, spoke) = (seconds(world.tick - weighing.tick), weighing.chosen.is_some());
    let row = |(i, candidate): (usize, &LineCandidate)| {
        line_row(candidate, weighing.chosen == Some(i), weighing.repeat_time)
    };
    Some(SpeechPanel {
        status: format!(
            "{} {age:.0} s ago, on “{}”",
            if spoke { "Spoke" } else { "Kept silent" },
            words::spaced(weighing.context.name())
        ),
        gates: weighing
            .gates
            .iter()
            .map(|gate| gate_row(gate, gate.kind.name(), words::speech_gate(gate), Subject::Past))
            .collect(),
        lines: weighing.candidates.iter().enumerate().map(row).collect(),
    })
}

fn line_row(candidate: &LineCandidate, chosen: bool, repeat_time: f32) -> LineRow {
    let repeat = |age: f32| format!("said {:.0} s before, needs {repeat_time} s", age.floor());
    let untrue = candidate.false_claims.iter().map(|claim| words::false_claim(*claim).to_owned());
    LineRow {
        id: candidate.line.id.clone(),
        text: candidate.line.text.clone(),
        claims: candidate.line.claims.clone(),
        status: MarkerStatus::of(candidate.passes(), chosen),
        reasons: untrue
            .chain(candidate.repeat.map(repeat))
            .chain(candidate.understates.then(|| "says less than is known".into()))
            .collect(),
    }
}
