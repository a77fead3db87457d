//! What belongs to no one machine: who owns what, formations, wake points and zones.

use super::gates::gate_row;
use super::{GateRow, MarkerStatus, Subject};
use crate::explain::words;
use custodian_mind::{Formation, FormationGate, FormationPhase, Gate};
use custodian_model::{MachineId, Param, TICKS_PER_SECOND, WakePointId, ZoneId, seconds};
use custodian_runtime::inspect::{
    Capture, CaptureStep, Event, EventKind, Token, WakeCandidate, WakeGate, point,
};
use custodian_sandbox::World;
use serde::Serialize;
use ts_rs::TS;

/// How long the inspector goes on showing a formation that failed, in seconds.
const REFUSAL_SHOWN: u32 = 15;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Situation {
    /// The capture, each lock and each move that is under way.
    pub owners: Vec<OwnerRow>,
    /// Those that stand, then the latest that failed.
    pub formations: Vec<FormationRow>,
    pub wake_points: Vec<WakePointRow>,
    pub zones: Vec<ZoneRow>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct OwnerRow {
    /// "capture", "lock" or "move".
    pub kind: &'static str,
    /// Such as "Lock 3 on look".
    pub what: String,
    pub owner: String,
    pub detail: String,
    /// The machine concerned.
    pub machine: Option<MachineId>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct FormationRow {
    pub text: String,
    pub at: [f32; 2],
    pub failed: bool,
    pub gates: Vec<GateRow>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct WakePointRow {
    pub id: String,
    pub name: String,
    pub at: [f32; 2],
    /// Chosen means by the capture under way, or else by one that began now.
    pub status: MarkerStatus,
    pub reasons: Vec<&'static str>,
    pub gates: Vec<GateRow>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct ZoneRow {
    pub id: String,
    pub loaded: bool,
}

impl Situation {
    /// `events` are those up to the world's tick.
    pub fn new(world: &World, events: &[Event]) -> Self {
        let candidates = world.inspect().wake_points();
        let chosen = world
            .inspect()
            .capture
            .map_or(world.inspect().best_wake_point(&candidates), |capture| capture.wake_point);
        let zone =
            |(i, id): (ZoneId, &str)| ZoneRow { id: id.into(), loaded: world.zone_is_loaded(i) };
        let capture = world.inspect().capture.iter().map(|capture| capture_row(capture, world));
        let locks = world.inspect().locks.held().iter().map(|token| lock_row(token, world));
        Self {
            owners: capture
                .chain(locks)
                .chain(
                    MachineId::all(world.machines().len()).filter_map(|who| move_row(who, world)),
                )
                .collect(),
            formations: world
                .inspect()
                .formations()
                .map(|it| formation_row(it, world))
                .chain(failure_row(events, world))
                .collect(),
            wake_points: candidates.iter().map(|it| wake_point_row(it, chosen, world)).collect(),
            zones: ZoneId::enumerate(world.stage.level.zones()).map(zone).collect(),
        }
    }
}

fn capture_row(capture: &Capture, world: &World) -> OwnerRow {
    let left = seconds(
        (capture.since + world.tuning.ticks(Param::CaptureTimeout)).saturating_sub(world.tick),
    );
    let detail = match capture.step {
        CaptureStep::FadingOut => format!("Fading out; times out in {left:.1} s"),
        CaptureStep::Preparing | CaptureStep::Moving { .. } => {
            format!("Moving the player; times out in {left:.1} s")
        }
        CaptureStep::FadingIn(outcome) => format!("Fading in: {}", words::outcome(outcome)),
    };
    let owner = world.stage.level.machines[capture.owner].label().into();
    OwnerRow {
        kind: "capture",
        what: format!("Capture {}", capture.serial),
        owner,
        detail,
        machine: Some(capture.owner),
    }
}

fn lock_row(token: &Token, world: &World) -> OwnerRow {
    let others =
        world.inspect().locks.held().iter().filter(|other| other.axis == token.axis).count() - 1;
    OwnerRow {
        kind: "lock",
        what: format!("Lock {} on {}", token.serial, token.axis.name()),
        owner: words::holder(token.holder, &world.stage.level),
        detail: (if others == 0 {
            "Its release restores the control"
        } else {
            "Another also holds this control"
        })
        .into(),
        machine: token.holder.machine(),
    }
}

fn move_row(who: MachineId, world: &World) -> Option<OwnerRow> {
    let (current, spec) =
        (world.machines()[who].mind.current_move()?, &world.stage.level.machines[who]);
    let purpose = words::about(spec.kind, words::purpose(current.purpose));
    Some(OwnerRow {
        kind: "move",
        what: format!("{}, move {}", spec.label(), current.serial),
        owner: current.owner.name().into(),
        detail: format!("To {purpose} {}", words::place(current.resolved, &world.stage)),
        machine: Some(who),
    })
}

fn formation_row(formation: &Formation, world: &World) -> FormationRow {
    let seated = formation
        .slots()
        .filter(|(who, slot)| world.machines()[*who].body.at.distance(slot.at) < 0.1)
        .count();
    let asker = formation.asker.map_or("the script", |who| world.stage.level.machines[who].label());
    let text = format!(
        "A {} {} for {asker}: {}, {seated} of {} in their slots, {:.0} s to its deadline",
        formation.petition.shape.name(),
        words::place(formation.petition.at, &world.stage),
        words::formation_phase(formation.phase),
        formation.slots().count(),
        seconds(formation.deadline().saturating_sub(world.tick)).ceil(),
    );
    FormationRow { text, at: formation.petition.at.into(), failed: false, gates: Vec::new() }
}

fn failure_row(events: &[Event], world: &World) -> Option<FormationRow> {
    let mut lately = events
        .iter()
        .rev()
        .take_while(|event| event.tick + REFUSAL_SHOWN * TICKS_PER_SECOND > world.tick);
    lately.find_map(|event| match &event.kind {
        EventKind::Formation { note, .. } if note.phase == FormationPhase::Failed => {
            Some(FormationRow {
                text: words::tell(event, &world.stage).text,
                at: note.at.into(),
                failed: true,
                gates: note.gates.iter().map(formation_gate_row).collect(),
            })
        }
        _ => None,
    })
}

fn formation_gate_row(gate: &Gate<FormationGate>) -> GateRow {
    gate_row(gate, gate.kind.name(), words::formation_gate(gate), Subject::Past)
}

fn wake_point_row(
    candidate: &WakeCandidate,
    chosen: Option<WakePointId>,
    world: &World,
) -> WakePointRow {
    let spec = &world.stage.level.wake_points[candidate.id];
    let failed = Gate::failed(&candidate.gates);
    WakePointRow {
        id: spec.id.clone(),
        name: spec.label().into(),
        at: point(spec.at).into(),
        status: MarkerStatus::of(candidate.passes(), chosen == Some(candidate.id)),
        reasons: failed.map(|gate| words::brief_wake_refusal(gate.kind)).collect(),
        gates: wake_gate_rows(candidate),
    }
}

pub(super) fn wake_gate_rows(candidate: &WakeCandidate) -> Vec<GateRow> {
    let subject = Subject::WakePoint(candidate.id);
    let row =
        |gate: &Gate<WakeGate>| gate_row(gate, gate.kind.name(), words::wake_gate(gate), subject);
    candidate.gates.iter().map(row).collect()
}
