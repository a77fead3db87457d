//! For each tactic and marker, what stopped it.

use crate::Inspection;
use crate::explain::inspection::{GateRow, MarkerRow, MarkerStatus, TacticRow};
use crate::explain::words;
use custodian_model::MarkerId;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Serialize, TS)]
pub struct WhyNot {
    /// A tactic's name, or a marker's id.
    pub id: String,
    pub name: String,
    /// An index into the level's markers, if it is one.
    pub marker: Option<MarkerId>,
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
    let about = |phrase| words::about(mind.kind, phrase);
    // The highest band is listed first.
    let is_outranked =
        mind.tactics.iter().skip_while(|it| !it.chosen).any(|it| it.name == row.name);
    let answer = match (row.score, mind.tactics.iter().find(|it| it.chosen)) {
        _ if row.chosen => about("It is what she is doing."),
        (None, _) => "It is refused.".into(),
        (Some(_), Some(chosen)) if chosen.band != row.band && is_outranked => format!(
            "It is open, in the {} band, but “{}”, in the {} band, outranks it.",
            row.band, chosen.name, chosen.band
        ),
        (Some(score), Some(TacticRow { name, band, score: Some(best), .. }))
            if *band == row.band && score <= *best =>
        {
            format!("It is open, but scores {score:.2} against {best:.2} for “{name}”.")
        }
        _ => about("It is open, but she keeps to a task until she has a reason to plan again."),
    };
    let (id, name) = (row.name.into(), row.name.into());
    WhyNot { id, name, marker: None, answer, gates: row.refusals.clone() }
}

fn marker(row: &MarkerRow, mind: &Inspection) -> WhyNot {
    let about = |phrase| words::about(mind.kind, phrase);
    let failed = |gates: &[GateRow]| gates.iter().filter(|it| !it.passed).cloned().collect();
    let hers = mind.relocation.gates.iter().take_while(|it| it.gate != "recent_markers");
    let hers: Vec<GateRow> = hers.filter(|it| !it.passed).cloned().collect();
    let valid = mind.markers.iter().filter(|it| it.status == MarkerStatus::Valid);
    let best = valid.max_by(|a, b| a.score.total_cmp(&b.score)).filter(|it| it.score > row.score);
    let (answer, gates) = match (row.status, best) {
        (MarkerStatus::Chosen, _) => (about("It is the one that she chose."), Vec::new()),
        (MarkerStatus::Rejected, _) => (about("She cannot relocate there."), failed(&row.gates)),
        (_, Some(MarkerRow { name, score, .. })) => {
            (format!("It passes, but scores {:.2} against {score:.2} for {name}.", row.score), hers)
        }
        _ if hers.is_empty() => {
            (format!("It is the best that passes. Relocation: {}.", mind.relocation.status), hers)
        }
        _ => (about("It is the best that passes, but she cannot relocate now."), hers),
    };
    WhyNot { id: row.id.clone(), name: row.name.clone(), marker: Some(row.index), answer, gates }
}
