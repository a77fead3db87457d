//! For each tactic and marker, what stopped it.

use crate::Inspection;
use crate::inspection::{GateRow, MarkerRow, MarkerStatus, TacticRow};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Serialize, TS)]
pub struct WhyNot {
    /// A tactic's name, or a marker's id.
    pub id: String,
    pub name: String,
    /// An index into the level's markers, if it is one.
    pub marker: Option<usize>,
    pub answer: String,
    /// Every gate that it failed.
    pub gates: Vec<GateRow>,
}

/// Tactics first, then markers.
pub fn why_not(mind: &Inspection) -> Vec<WhyNot> {
    let tactics = mind.tactics.iter().map(|row| tactic(row, mind));
    tactics.chain(mind.markers.iter().map(|row| marker(row, mind))).collect()
}

fn tactic(row: &TacticRow, mind: &Inspection) -> WhyNot {
    let answer = match (row.score, mind.tactics.iter().find(|it| it.chosen)) {
        _ if row.chosen => "It is what she is doing.".into(),
        (None, _) => "It was refused when she last chose.".into(),
        (Some(_), Some(chosen)) if chosen.band != row.band => format!(
            "It was open, in the {} band, but she took “{}”, in the {} band.",
            row.band, chosen.name, chosen.band
        ),
        (Some(score), Some(TacticRow { name, score: Some(best), .. })) if score <= *best => {
            format!("It was open, but scored {score:.2} against {best:.2} for “{name}”.")
        }
        _ => "It is open, but she keeps to a task until it ends or is outranked.".into(),
    };
    let (id, name) = (row.name.into(), row.name.into());
    WhyNot { id, name, marker: None, answer, gates: row.refusals.clone() }
}

fn marker(row: &MarkerRow, mind: &Inspection) -> WhyNot {
    let failed = |gates: &[GateRow]| gates.iter().filter(|it| !it.passed).cloned().collect();
    let hers = mind.relocation.gates.iter().take_while(|it| it.gate != "recent_markers");
    let hers: Vec<GateRow> = hers.filter(|it| !it.passed).cloned().collect();
    let valid = mind.markers.iter().filter(|it| it.status == MarkerStatus::Valid);
    let best = valid.max_by(|a, b| a.score.total_cmp(&b.score)).filter(|it| it.score > row.score);
    let (answer, gates) = match (row.status, best) {
        (MarkerStatus::Chosen, _) => ("It is the one that she chose.".into(), Vec::new()),
        (MarkerStatus::Rejected, _) => ("She cannot relocate there.".into(), failed(&row.gates)),
        (_, Some(MarkerRow { name, score, .. })) => {
            (format!("It passes, but scores {:.2} against {score:.2} for {name}.", row.score), hers)
        }
        _ if hers.is_empty() => {
            (format!("It is the best that passes. Relocation: {}.", mind.relocation.status), hers)
        }
        _ => ("It is the best that passes, but she cannot relocate now.".into(), hers),
    };
    WhyNot { id: row.id.clone(), name: row.name.clone(), marker: Some(row.index), answer, gates }
}
