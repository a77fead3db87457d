//! For each tactic and marker, what stopped it.

use crate::Inspection;
use crate::explain::inspection::{GateRow, MarkerRow, MarkerStatus, TacticRow};
use crate::explain::words;
use custodian_model::MarkerId;
use serde::Serialize;
use ts_rs::TS;

/// Why she is not using one tactic or marker.
#[derive(Debug, Clone, Serialize, TS)]
pub struct WhyNot {
    /// A tactic's name, or a marker's id.
    pub id: String,
    /// Its name, for showing.
    pub name: String,
    /// The marker, if it is one.
    pub marker: Option<MarkerId>,
    /// Why not, in a sentence.
    pub answer: String,
    /// Every gate that it failed.
    pub gates: Vec<GateRow>,
}

/// An answer for each tactic, and then for each marker.
pub fn why_not(inspection: &Inspection) -> Vec<WhyNot> {
    let tactics = inspection.tactics.iter().map(|row| tactic(row, inspection));
    tactics.chain(inspection.markers.iter().map(|row| marker(row, inspection))).collect()
}

fn tactic(row: &TacticRow, inspection: &Inspection) -> WhyNot {
    // The highest band is listed first.
    let is_outranked =
        inspection.tactics.iter().skip_while(|it| !it.chosen).any(|it| it.name == row.name);
    let answer = match (row.score, inspection.tactics.iter().find(|it| it.chosen)) {
        _ if row.chosen => words::about(inspection.kind, "It is what she is doing."),
        (None, _) => words::about(inspection.kind, "She cannot do that now."),
        (Some(_), Some(chosen)) if chosen.band != row.band && is_outranked => format!(
            "It is possible, but {} always comes before {}, so “{}” wins.",
            words::band(chosen.band),
            words::band(row.band),
            chosen.name
        ),
        (Some(score), Some(TacticRow { name, band, score: Some(best), .. }))
            if *band == row.band && score <= *best =>
        {
            format!("It is possible, but scores {score:.2} against {best:.2} for “{name}”.")
        }
        _ => words::about(
            inspection.kind,
            "It is possible, but she keeps to a task until she has a reason to plan again.",
        ),
    };
    let id = row.name.into();
    let name = row.name.into();
    WhyNot { id, name, marker: None, answer, gates: row.refusals.clone() }
}

fn marker(row: &MarkerRow, inspection: &Inspection) -> WhyNot {
    let kind = inspection.kind;
    let valid = inspection.markers.iter().filter(|it| it.status == MarkerStatus::Valid);
    let better = valid.max_by(|a, b| a.score.total_cmp(&b.score)).filter(|it| it.score > row.score);
    let gates = match row.status {
        MarkerStatus::Chosen => Vec::new(),
        MarkerStatus::Rejected => failed(&row.gates),
        MarkerStatus::Valid => failed(machine_gates(inspection)),
    };
    let answer = match (row.status, better) {
        (MarkerStatus::Chosen, _) => words::about(kind, "It is the one that she chose."),
        (MarkerStatus::Rejected, _) => words::about(kind, "She cannot relocate there."),
        (_, Some(MarkerRow { name, score, .. })) => {
            format!("It is usable, but scores {:.2} against {score:.2} for {name}.", row.score)
        }
        _ if gates.is_empty() => {
            format!("It is the best usable marker. {}.", inspection.relocation.status)
        }
        _ => words::about(kind, "It is the best usable marker, but she cannot relocate now."),
    };
    WhyNot { id: row.id.clone(), name: row.name.clone(), marker: Some(row.index), answer, gates }
}

/// The relocation gates that depend on the machine and on no marker. They are listed first.
fn machine_gates(inspection: &Inspection) -> &[GateRow] {
    let gates = &inspection.relocation.gates;
    let count = gates.iter().take_while(|it| it.gate != "recent_markers").count();
    &gates[..count]
}

fn failed(gates: &[GateRow]) -> Vec<GateRow> {
    gates.iter().filter(|gate| !gate.passed).cloned().collect()
}
