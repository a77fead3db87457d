//! What belongs to no one machine: who owns what, formations, wake points, beats, lights and zones.

use super::beats::beat_rows;
use super::gates::gate_row;
use super::lights::light_rows;
use super::{BeatRow, GateRow, LightRow, MarkerStatus, Subject};
use crate::explain::words;
use custodian_mind::{Formation, FormationGate, FormationPhase, Gate};
use custodian_model::{MachineId, Param, TICKS_PER_SECOND, WakePointId, ZoneId, seconds};
use custodian_runtime::inspect::{
    Capture, CaptureStep, Event, EventKind, Token, WakeCandidate, point,
};
use custodian_sandbox::World;
use serde::Serialize;
use ts_rs::TS;

/// How long the inspector goes on showing a formation that failed, in seconds.
const REFUSAL_SHOWN: u32 = 15;

/// The inspector's section on the world as a whole.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Situation {
    /// The capture, each lock and each move that is under way.
    pub owners: Vec<OwnerRow>,
    /// Those that stand, then the latest that failed.
    pub formations: Vec<FormationRow>,
    /// Each, as a capture would judge it now.
    pub wake_points: Vec<WakePointRow>,
    /// Each of the level's beats.
    pub beats: Vec<BeatRow>,
    /// Each room whose light can change, or has.
    pub lights: Vec<LightRow>,
    /// Each of the level's zones.
    pub zones: Vec<ZoneRow>,
}

/// A capture, a lock or a move, and who owns it.
#[derive(Debug, Clone, Serialize, TS)]
pub struct OwnerRow {
    /// "capture", "lock" or "move".
    pub kind: &'static str,
    /// Such as "Lock 3 on looking".
    pub what: String,
    /// Its owner, in words.
    pub owner: String,
    /// How it stands.
    pub detail: String,
    /// The machine concerned.
    pub machine: Option<MachineId>,
}

/// A formation that stands, or that has lately failed.
#[derive(Debug, Clone, Serialize, TS)]
pub struct FormationRow {
    /// Its shape, its place and how it stands.
    pub text: String,
    /// Where it was asked for in the plan, in metres.
    pub at: [f32; 2],
    /// It could not be formed.
    pub failed: bool,
    /// For one that failed, the gates as they were judged.
    pub gates: Vec<GateRow>,
}

/// A wake point, as a place to wake a captured player.
#[derive(Debug, Clone, Serialize, TS)]
pub struct WakePointRow {
    /// Its id in the level.
    pub id: String,
    /// Its name, for showing.
    pub name: String,
    /// Where it is in the plan, in metres.
    pub at: [f32; 2],
    /// Chosen means by the capture under way, or else by one that began now.
    pub status: MarkerStatus,
    /// Each failed gate in a few words.
    pub reasons: Vec<&'static str>,
    /// Every gate, passed or failed.
    pub gates: Vec<GateRow>,
}

/// A zone of the level.
#[derive(Debug, Clone, Serialize, TS)]
pub struct ZoneRow {
    /// Its name.
    pub id: String,
    /// Whether it is streamed in.
    pub loaded: bool,
}

impl Situation {
    /// `events` are those up to the world's tick.
    pub fn new(world: &World, events: &[Event]) -> Self {
        Self {
            owners: owner_rows(world),
            formations: formation_rows(world, events),
            wake_points: wake_point_rows(world),
            beats: beat_rows(world, events),
            lights: light_rows(world),
            zones: zone_rows(world),
        }
    }
}

fn owner_rows(world: &World) -> Vec<OwnerRow> {
    let state = world.inspect();
    let capture = state.capture.iter().map(|capture| capture_row(capture, world));
    let locks = state.locks.held().iter().map(|token| lock_row(token, world));
    let moves = MachineId::all(world.machines().len()).filter_map(|who| move_row(who, world));
    capture.chain(locks).chain(moves).collect()
}

fn formation_rows(world: &World, events: &[Event]) -> Vec<FormationRow> {
    let standing = world.inspect().formations().map(|formation| formation_row(formation, world));
    standing.chain(failure_row(events, world)).collect()
}

/// Each wake point, as a capture would judge it now.
pub fn wake_point_rows(world: &World) -> Vec<WakePointRow> {
    let state = world.inspect();
    let candidates = state.wake_points();
    let chosen = match state.capture {
        Some(capture) => capture.wake_point,
        None => state.best_wake_point(&candidates),
    };
    candidates.iter().map(|candidate| wake_point_row(candidate, chosen, world)).collect()
}

fn zone_rows(world: &World) -> Vec<ZoneRow> {
    let zones = ZoneId::enumerate(world.stage.level.zones());
    zones.map(|(zone, id)| ZoneRow { id: id.into(), loaded: world.zone_is_loaded(zone) }).collect()
}

fn capture_row(capture: &Capture, world: &World) -> OwnerRow {
    let deadline = capture.since + world.tuning.ticks(Param::CaptureTimeout);
    let left = seconds(deadline.saturating_sub(world.tick));
    let detail = match capture.step {
        CaptureStep::FadingOut => format!("Fading out. It gives up in {left:.1} s"),
        CaptureStep::Preparing | CaptureStep::Moving { .. } => {
            format!("Moving the player. It gives up in {left:.1} s")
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
    let held = world.inspect().locks.held();
    let holders = held.iter().filter(|other| other.axis == token.axis).count();
    let detail = if holders == 1 {
        "The player gets the control back when it ends"
    } else {
        "Another lock holds this control too"
    };
    OwnerRow {
        kind: "lock",
        what: format!("Lock {} on {}", token.serial, words::control(token.axis)),
        owner: words::holder(token.holder, &world.stage.level),
        detail: detail.into(),
        machine: token.holder.machine(),
    }
}

fn move_row(who: MachineId, world: &World) -> Option<OwnerRow> {
    let current = world.machines()[who].mind.current_move()?;
    let spec = &world.stage.level.machines[who];
    let purpose = words::about(spec.kind, words::purpose(current.purpose));
    Some(OwnerRow {
        kind: "move",
        what: format!("{}, move {}", spec.label(), current.serial),
        owner: words::move_owner(current.owner),
        detail: format!("Heading for {purpose} {}", words::place(current.resolved, &world.stage)),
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
        "A {} {}, for {asker}, is {}. It has {seated} of {} BOBs in place, and breaks up in {:.0} s at most",
        formation.petition.shape.name(),
        words::place(formation.petition.at, &world.stage),
        words::formation_phase(formation.phase),
        formation.slots().count(),
        seconds(formation.deadline().saturating_sub(world.tick)).ceil(),
    );
    FormationRow {
        text,
        at: world.in_plan(formation.petition.at).into(),
        failed: false,
        gates: Vec::new(),
    }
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
                at: world.in_plan(note.at).into(),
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
        at: world.in_plan(point(spec.at)).into(),
        status: MarkerStatus::of(candidate.passes(), chosen == Some(candidate.id)),
        reasons: failed.map(words::brief_wake_refusal).collect(),
        gates: wake_gate_rows(candidate),
    }
}

pub(super) fn wake_gate_rows(candidate: &WakeCandidate) -> Vec<GateRow> {
    let subject = Subject::WakePoint(candidate.id);
    let gates = candidate.gates.iter();
    gates.map(|gate| gate_row(gate, gate.kind.name(), words::wake_gate(gate), subject)).collect()
}
