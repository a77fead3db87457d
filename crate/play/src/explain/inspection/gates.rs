//! What refuses each tactic, marker and relocation.

use super::{GateRow, MarkerRow, MarkerStatus, RelocationPanel, Subject, TacticRow, TermRow};
use crate::explain::words::{self, GateWording};
use custodian_mind::{
    Band, Candidate, Choice, Gate, Mind, Need, RelocationGate, Survey, Tactic, Term,
};
use custodian_model::{Level, MachineKind, Param, Tuning, counted};
use custodian_runtime::inspect::{Machine, Stage};

/// False for a tactic that is switched off because of what kind of machine it is.
pub fn is_for_kind(choice: &Choice, kind: MachineKind, tuning: &Tuning) -> bool {
    let off = choice.needs.iter().filter(|need| need.kind == Need::Allowed && !need.passed);
    !off.filter_map(|need| need.param).any(|param| kind.values(tuning).contains(&(param, 0.0)))
}

/// A tactic, with its score or else what refuses it.
pub fn tactic_row(choice: &Choice, machine: &Machine) -> TacticRow {
    let chosen = choice.tactic == machine.mind.tactic();
    let refusals = if chosen { Vec::new() } else { Gate::failed(&choice.needs).collect() };
    TacticRow {
        name: words::tactic_name(choice.tactic),
        help: words::about(machine.kind, words::tactic_help(choice.tactic)),
        band: choice.tactic.band().name(),
        chosen,
        score: refusals.is_empty().then_some(choice.score),
        summary: refusals.first().map(|need| words::brief_need(need)),
        refusals: refusals.iter().map(|need| refusal_row(need, choice.tactic, machine)).collect(),
    }
}

/// A need that a tactic fails.
pub fn refusal_row(need: &Gate<Need>, tactic: Tactic, machine: &Machine) -> GateRow {
    let Machine { mind, kind, .. } = machine;
    let text = match need.kind {
        Need::Contact if mind.truce_left() > 0 => {
            words::about(*kind, "She leaves the player alone")
        }
        _ => words::need(need, *kind),
    };
    let subject = Subject::Tactic(tactic as usize);
    let wording = GateWording { title: words::tactic_name(tactic), text };
    let mut row = gate_row(need, need.kind.name(), wording, subject);
    if need.kind == Need::Urge {
        row.break_even = aggression_needed(need, mind);
    }
    row
}

/// Aggression is only one part of her urge, so it need only make up what is lacking.
fn aggression_needed(urge: &Gate<Need>, mind: &Mind) -> Option<f32> {
    Some(mind.tuning()[Param::EngageAggression] + urge.limit? - urge.value?)
}

/// Whether she could relocate now, gate by gate.
pub fn relocation_panel(survey: &Survey, machine: &Machine, level: &Level) -> RelocationPanel {
    let gates = &survey.verdict.gates;
    let status = match Gate::failed(gates).count() {
        _ if !gates[0].passed => "Only while she stalks".into(),
        0 if survey.wants_to_move => "She is going now".into(),
        0 => "She could, once she is done here".into(),
        failed => format!("She is held back by {}", counted(failed, "gate")),
    };
    let mut rows = Vec::new();
    for gate in gates {
        let mut row = relocation_row(gate, Subject::Relocation, machine.kind);
        match gate.kind {
            _ if gate.passed => {}
            RelocationGate::Stalking => explain_not_stalking(&mut row, machine),
            RelocationGate::Alternative => explain_no_alternative(&mut row, survey, level),
            _ => {}
        }
        rows.push(row);
    }
    let best = survey.verdict.candidates.first();
    RelocationPanel {
        status: words::about(machine.kind, &status),
        candidate: best.map(|best| level.markers[best.marker].label().into()),
        gates: rows,
    }
}

/// Adds why she is not stalking. Every way of stalking has the needs of `Observe`, so those give
/// the cause.
fn explain_not_stalking(row: &mut GateRow, Machine { mind, kind, .. }: &Machine) {
    let needs = mind.needs(Tactic::Observe);
    let refusal = Gate::failed(&needs).next();
    let cause = match refusal {
        Some(need) => words::need(need, *kind),
        None if mind.tactic().band() == Band::Stalk => "The trail has gone cold".into(),
        None => words::about(*kind, "She has something else to do"),
    };
    row.text = format!("{}. {cause}", row.text);
    row.param = refusal.and_then(|need| need.param).map(Param::key);
}

/// A longer shortlist helps only if enough markers pass. Otherwise the cause lies with a marker.
fn explain_no_alternative(row: &mut GateRow, survey: &Survey, level: &Level) {
    let passing = survey.markers.iter().filter(|marker| marker.passes()).count();
    if passing >= 2 {
        row.text = format!("{}. The level has {passing} usable markers", row.text);
        return;
    }
    let miss = words::nearest_miss(&survey.verdict, level);
    let cause = miss.as_ref().map_or("There is no other marker", |(_, cause)| cause);
    row.text = format!("{}. {cause}", row.text);
    row.param = None;
    row.blames = miss.map(|(marker, _)| marker);
}

/// A marker, without its terms and gates.
pub fn marker_row(
    candidate: &Candidate,
    survey: &Survey,
    machine: &Machine,
    stage: &Stage,
) -> MarkerRow {
    let index = candidate.marker;
    let spec = &stage.level.markers[index];
    let placed = &stage.floor.markers[index];
    let location = stage.space().sheet().locate(placed.at);
    let mut failed: Vec<_> = Gate::failed(&candidate.gates).collect();
    failed.sort_by_cached_key(|gate| words::refusal_rank(gate));
    MarkerRow {
        index,
        id: spec.id.clone(),
        name: spec.label().into(),
        kind: spec.kind,
        at: location.at.into(),
        storey: location.storey,
        facing: placed.facing,
        status: match machine.mind.marker() {
            Some(chosen) if chosen == index => MarkerStatus::Chosen,
            _ if failed.is_empty() => MarkerStatus::Valid,
            _ => MarkerStatus::Rejected,
        },
        reasons: failed.into_iter().map(words::brief_refusal).collect(),
        shortlisted: survey.verdict.candidates.iter().any(|listed| listed.marker == index),
        score: candidate.score.total(),
        terms: Vec::new(),
        gates: Vec::new(),
    }
}

/// A marker, with its terms and gates.
pub fn detailed_marker_row(
    candidate: &Candidate,
    survey: &Survey,
    machine: &Machine,
    stage: &Stage,
) -> MarkerRow {
    let terms = Term::ALL.iter().map(|&term| TermRow {
        name: words::term(term),
        value: candidate.score.term(term),
        param: term.weight().key(),
    });
    let subject = Subject::Marker(candidate.marker);
    let gates = candidate.gates.iter().map(|gate| relocation_row(gate, subject, machine.kind));
    MarkerRow {
        terms: terms.collect(),
        gates: gates.collect(),
        ..marker_row(candidate, survey, machine, stage)
    }
}

/// A relocation gate, with the slider that can change its answer.
pub fn relocation_row(gate: &Gate<RelocationGate>, subject: Subject, kind: MachineKind) -> GateRow {
    let wording = GateWording {
        title: words::relocation_title(gate.kind),
        text: words::relocation_gate(gate, kind),
    };
    let mut row = gate_row(gate, gate.kind.name(), wording, subject);
    match gate.kind {
        RelocationGate::Stalking => row.param = Some(Param::StalkAllowed.key()),
        RelocationGate::Hidden if gate.passed => {
            row.param = Some(Param::RelocationViewMargin.key())
        }
        // No speed is enough where there is no way, or no time.
        RelocationGate::Navigation if !gate.value.is_some_and(f32::is_finite) => row.param = None,
        RelocationGate::Alternative => {
            row.param = Some(Param::MarkersShortlist.key());
            row.break_even = None;
        }
        _ => {}
    }
    row
}

/// Any gate. `name` is its name in the trace.
pub fn gate_row<K>(
    gate: &Gate<K>,
    name: &'static str,
    GateWording { title, text }: GateWording,
    subject: Subject,
) -> GateRow {
    GateRow {
        gate: name,
        title,
        passed: gate.passed,
        text,
        param: if gate.barred { None } else { gate.param.map(Param::key) },
        subject,
        blames: None,
        break_even: gate.value,
    }
}
