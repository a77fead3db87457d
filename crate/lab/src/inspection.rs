//! One machine at one moment, in words, for the inspector. It is worked out when asked for.

use crate::{Playthrough, words};
use custodian_mind::{
    Candidate, Choice, Condition, Gate, Mind, Need, RelocationGate, Survey, Tactic, Term,
};
use custodian_model::{Disposition, MarkerKind, Param, Tick, Tuning, seconds};
use custodian_sim::{Stage, World};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Inspection {
    pub id: String,
    pub name: String,
    pub disposition: Disposition,
    pub alert: &'static str,
    pub activity: &'static str,
    /// What she is doing, such as "Observing from Ward B doorway".
    pub headline: String,
    /// For how long, and why.
    pub because: String,
    /// Her urge to strike and the pressure that she has built, for a machine that has them.
    pub meters: Vec<MeterRow>,
    /// Her part in a shared search, and items that she knows are gone.
    pub remarks: Vec<String>,
    /// Newest first.
    pub evidence: Vec<EvidenceRow>,
    /// The move under way, with its serial, owner and deadline.
    pub movement: Option<String>,
    /// As the planner weighed them when she last chose, highest band first.
    pub tactics: Vec<TacticRow>,
    pub relocation: RelocationPanel,
    /// In the level's order, without those that have been removed.
    pub markers: Vec<MarkerRow>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct MeterRow {
    pub name: &'static str,
    /// From 0 to 1, at which she acts.
    pub share: f32,
    pub text: String,
    pub param: &'static str,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct EvidenceRow {
    pub source: &'static str,
    pub text: String,
    /// As it has faded to now.
    pub confidence: f32,
    /// The slider for how long it lives.
    pub param: &'static str,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct TacticRow {
    pub name: &'static str,
    pub band: &'static str,
    pub chosen: bool,
    /// `None` if it was refused.
    pub score: Option<f32>,
    pub refusals: Vec<GateRow>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct RelocationPanel {
    pub status: String,
    /// The name of her best candidate, to which the seven marker gates refer.
    pub candidate: Option<String>,
    pub gates: Vec<GateRow>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct GateRow {
    pub gate: &'static str,
    pub title: &'static str,
    pub passed: bool,
    /// Value against limit, with units.
    pub text: String,
    /// The slider that governs it.
    pub param: Option<&'static str>,
    /// The nearest value of that slider at which it would pass, if one is in range.
    pub passes_at: Option<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MarkerStatus {
    /// She stands at it, or is walking to it.
    Chosen,
    /// It passes all seven gates for a relocation.
    Valid,
    Rejected,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct MarkerRow {
    pub index: usize,
    pub id: String,
    pub name: String,
    pub kind: MarkerKind,
    pub at: [f32; 2],
    pub facing: f32,
    pub status: MarkerStatus,
    /// Each failed gate in a few words, most telling first.
    pub reasons: Vec<&'static str>,
    /// She would ask the referee about it.
    pub shortlisted: bool,
    pub score: f32,
    pub terms: Vec<TermRow>,
    pub gates: Vec<GateRow>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct TermRow {
    pub name: &'static str,
    /// After weighting.
    pub value: f32,
    pub param: &'static str,
}

impl Playthrough {
    /// `who` is an index into the level's machines.
    pub fn inspect(&self, who: usize) -> Option<Inspection> {
        Inspection::new(self.world(), who)
    }
}

impl Inspection {
    pub fn new(world: &World, who: usize) -> Option<Self> {
        let (spec, mind) = (world.stage.level.machines.get(who)?, &world.machines[who].mind);
        let survey = world.survey(who);
        let mut markers: Vec<_> =
            survey.markers.iter().map(|m| marker_row(m, &survey, mind, &world.stage)).collect();
        markers.sort_by_key(|marker| marker.index);
        Some(Inspection {
            id: spec.id.clone(),
            name: spec.label().into(),
            disposition: mind.disposition(),
            alert: mind.alert().name(),
            activity: mind.activity().name(),
            headline: headline(who, world),
            because: because(mind, world.tick),
            meters: meters(mind),
            remarks: remarks(mind, &world.stage),
            evidence: evidence_rows(mind, world),
            movement: movement(mind, world),
            tactics: mind.choices().iter().map(|choice| tactic_row(choice, mind)).collect(),
            relocation: relocation_panel(&survey, &world.stage),
            markers,
        })
    }
}

fn headline(who: usize, world: &World) -> String {
    let (body, mind) = (world.machines[who].body, &world.machines[who].mind);
    let marker = mind
        .at_marker()
        .or(mind.bound_for())
        .map(|marker| world.stage.level.markers[marker].label());
    match (body.condition, mind.tactic(), marker) {
        (Condition::Destroyed, ..) => "Destroyed".into(),
        (Condition::Unloaded, ..) => "Suspended: her zone is unloaded".into(),
        (_, Tactic::Observe, Some(marker)) => format!("Observing from {marker}"),
        (_, Tactic::Ambush, Some(marker)) => format!("Lying in wait: {marker}"),
        (_, Tactic::Routine, _)
            if mind.current_move().is_none()
                && let Some(station) = mind.station() =>
        {
            format!(
                "{} {}",
                world.stage.level.stations[station].label(),
                words::place(body.at, &world.stage)
            )
        }
        (_, Tactic::Reposition, Some(marker)) => format!("Moving to {marker}"),
        (_, Tactic::Reposition, None) => "Holding: the referee refused her markers".into(),
        (_, tactic, _) => {
            format!("{} {}", words::tactic(tactic).1, words::place(body.at, &world.stage))
        }
    }
}

fn because(mind: &Mind, now: Tick) -> String {
    let (since, reason) = mind.began();
    let why = reason.map_or("she has no evidence", words::reason);
    let text = format!("For {:.0} s, because {why}.", seconds(now - since));
    match mind.truce_left() {
        0 => text,
        left => {
            format!("{text} She leaves the player alone for {:.0} s more.", seconds(left).ceil())
        }
    }
}

fn meters(mind: &Mind) -> Vec<MeterRow> {
    let (tuning, urge, pressure) = (mind.tuning(), mind.urge(), mind.pressure());
    let (engages, limit) = (tuning[Param::EngageChallengeAt], tuning[Param::PressureLimit]);
    let rows = [
        (
            Param::EngageAllowed,
            "Urge",
            urge / engages,
            format!("{urge:.2}, engages on sight from {engages}"),
            Param::EngageAggression,
        ),
        (
            Param::StalkAllowed,
            "Pressure",
            pressure / limit,
            format!("{pressure:.0}, withdraws at {limit}"),
            Param::PressureLimit,
        ),
    ];
    let hers = rows.into_iter().filter(|(switch, ..)| tuning.on(*switch));
    hers.map(|(_, name, share, text, param)| MeterRow {
        name,
        share: share.min(1.0),
        text,
        param: param.key(),
    })
    .collect()
}

fn remarks(mind: &Mind, stage: &Stage) -> Vec<String> {
    let slot = mind.slot().map(|(slot, of)| format!("Shares this lead: slot {} of {of}", slot + 1));
    let gone = stage.level.items.iter().zip(mind.items_gone()).filter(|(_, gone)| **gone);
    slot.into_iter()
        .chain(gone.map(|(item, _)| format!("Knows that {} is gone", item.label())))
        .collect()
}

fn evidence_rows(mind: &Mind, world: &World) -> Vec<EvidenceRow> {
    let mut all: Vec<_> = mind.evidence().collect();
    all.sort_by_key(|evidence| std::cmp::Reverse(evidence.origin));
    let row = |evidence: &custodian_mind::Evidence| {
        let what = words::evidence(
            evidence.source,
            evidence.confidence >= mind.tuning()[Param::EvidenceCertain],
        );
        let age = seconds(world.tick - evidence.origin);
        let when = if age < 1.0 { "just now".into() } else { format!("{age:.0} s ago") };
        EvidenceRow {
            source: evidence.source.name(),
            text: format!("{what} {} {when}", words::place(evidence.at, &world.stage)),
            confidence: evidence.confidence_at(world.tick, mind.tuning()),
            param: evidence.source.life().key(),
        }
    };
    all.into_iter().map(row).collect()
}

fn movement(mind: &Mind, world: &World) -> Option<String> {
    let current = mind.current_move()?;
    let (serial, owner, purpose) =
        (current.serial, current.owner.name(), words::purpose(current.purpose));
    let (place, left) = (
        words::place(current.resolved, &world.stage),
        seconds(current.deadline.saturating_sub(world.tick)),
    );
    let partial = if current.follower.is_complete() { "" } else { " The path stops short." };
    Some(format!(
        "Move {serial}, owned by {owner}: to {purpose} {place}, {left:.0} s to its deadline.{partial}"
    ))
}

fn tactic_row(choice: &Choice, mind: &Mind) -> TacticRow {
    let refusal = |need: &Gate<Need>| GateRow {
        gate: need.kind.name(),
        title: words::tactic(choice.tactic).0,
        passed: false,
        text: words::need(need),
        param: need.param.map(Param::key),
        passes_at: need_passes_at(need, mind.tuning()),
    };
    TacticRow {
        name: words::tactic(choice.tactic).0,
        band: choice.tactic.band().name(),
        chosen: choice.tactic == mind.tactic(),
        score: choice.is_open().then_some(choice.score),
        refusals: choice.needs.iter().filter(|need| !need.passed).map(refusal).collect(),
    }
}

fn need_passes_at(need: &Gate<Need>, tuning: &Tuning) -> Option<f64> {
    let param = need.param?;
    match need.kind {
        Need::Allowed => Some(1.0),
        Need::News => on_slider(param, need.value?, f64::ceil),
        Need::Urge => on_slider(param, tuning[param] + need.limit? - need.value?, f64::ceil),
        _ => on_slider(param, need.value?, f64::floor),
    }
}

fn relocation_panel(survey: &Survey, stage: &Stage) -> RelocationPanel {
    let gates = &survey.verdict.gates;
    let failed = gates.iter().filter(|gate| !gate.passed).count();
    let status = match failed {
        _ if !gates[0].passed => "Only while she stalks".into(),
        0 if survey.wants_to_move => "Going now".into(),
        0 => "Ready, once she is done here".into(),
        1 => "Waiting on 1 gate".into(),
        _ => format!("Waiting on {failed} gates"),
    };
    RelocationPanel {
        status,
        candidate: survey
            .verdict
            .candidates
            .first()
            .map(|best| stage.level.markers[best.marker].label().into()),
        gates: gates.iter().map(gate_row).collect(),
    }
}

fn marker_row(candidate: &Candidate, survey: &Survey, mind: &Mind, stage: &Stage) -> MarkerRow {
    let index = candidate.marker;
    let (spec, placed) = (&stage.level.markers[index], &stage.floor.markers[index]);
    let mut reasons: Vec<_> =
        candidate.gates.iter().filter(|gate| !gate.passed).map(words::brief_refusal).collect();
    reasons.sort();
    let term = |term: &Term| TermRow {
        name: words::term(*term),
        value: candidate.score.term(*term),
        param: term.weight().key(),
    };
    MarkerRow {
        index,
        id: spec.id.clone(),
        name: spec.label().into(),
        kind: spec.kind,
        at: placed.at.into(),
        facing: placed.facing,
        status: match mind.at_marker().or(mind.bound_for()) {
            Some(chosen) if chosen == index => MarkerStatus::Chosen,
            _ if reasons.is_empty() => MarkerStatus::Valid,
            _ => MarkerStatus::Rejected,
        },
        reasons: reasons.into_iter().map(|(_, words)| words).collect(),
        shortlisted: survey.verdict.candidates.iter().any(|listed| listed.marker == index),
        score: candidate.score.total(),
        terms: Term::ALL.iter().map(term).collect(),
        gates: candidate.gates.iter().map(gate_row).collect(),
    }
}

fn gate_row(gate: &Gate<RelocationGate>) -> GateRow {
    // Navigation's slider is an allowance, to be raised; every other is a demand, to be lowered.
    let round = if gate.kind == RelocationGate::Navigation { f64::ceil } else { f64::floor };
    let nearest = gate.param.zip(gate.value).filter(|_| !gate.passed);
    let related = match gate.kind {
        RelocationGate::Hidden => Some(Param::RelocationViewMargin),
        RelocationGate::NotWatched => Some(Param::PlayerFov),
        RelocationGate::Alternative => Some(Param::MarkersShortlist),
        RelocationGate::Stalking => Some(Param::StalkAllowed),
        _ => None,
    };
    GateRow {
        gate: gate.kind.name(),
        title: words::relocation_title(gate.kind),
        passed: gate.passed,
        text: words::relocation_gate(gate),
        param: gate.param.or(related).map(Param::key),
        passes_at: nearest.and_then(|(param, value)| on_slider(param, value, round)),
    }
}

/// The value rounded to the slider's step, if the slider goes that far.
fn on_slider(param: Param, value: f32, round: fn(f64) -> f64) -> Option<f64> {
    let info = param.info();
    let stepped = info.min + round((f64::from(value) - info.min) / info.step) * info.step;
    Some((stepped * 1e4).round() / 1e4).filter(|value| (info.min..=info.max).contains(value))
}
