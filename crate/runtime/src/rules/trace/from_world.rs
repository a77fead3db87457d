//! What happens in the world, as events of the trace.

use super::from_mind;
use super::line::{AttackOutcome, EventFields, FormationSlot, JudgedWakePoint};
use super::names::{LockOwner, NoiseName, ParamKey, PropRef};
use super::values::{Ids, number, time, traced_gates};
use crate::Voice;
use crate::rules::{EventKind, Release, Token, WakeCandidate};
use custodian_mind::{FormationNote, Gate};
use custodian_model::DoorState;

pub(super) fn fields(kind: &EventKind, ids: Ids) -> EventFields {
    match *kind {
        EventKind::Mind(ref note) => from_mind::fields(note, ids),
        EventKind::Noise { kind, at, range } => EventFields::Noise {
            kind: NoiseName(kind.name()),
            at: ids.point(at),
            range: number(range),
        },
        EventKind::Door { door, open, locked } => {
            EventFields::Door { door: ids.door(door), state: door_state(open, locked) }
        }
        EventKind::Discovered { marker } => EventFields::Discovered { marker: ids.marker(marker) },
        EventKind::ReportJudged { from, ref gates } if Gate::all_pass(gates) => {
            EventFields::ReportAccepted { sender: ids.machine(from), gates: traced_gates(gates) }
        }
        EventKind::ReportJudged { from, ref gates } => {
            EventFields::ReportRefused { sender: ids.machine(from), gates: traced_gates(gates) }
        }
        EventKind::Stole { item } => EventFields::Stole { item: ids.item(item) },
        EventKind::Hid { locker } => EventFields::Hid { locker: ids.locker(locker) },
        EventKind::LeftLocker { locker } => EventFields::LeftLocker { locker: ids.locker(locker) },
        EventKind::OpenedLocker { locker, found } => {
            EventFields::OpenedLocker { locker: ids.locker(locker), found }
        }
        EventKind::Escaped { exit } => EventFields::Escaped { exit: ids.exit(exit) },
        EventKind::Entered { room } => EventFields::Entered { room: ids.room(room) },
        EventKind::Connector { connector, state, at } => {
            EventFields::Connector { connector: ids.connector(connector), state, at: ids.point(at) }
        }
        EventKind::KeyUsed { door, item } => {
            EventFields::KeyUsed { door: ids.door(door), item: ids.item(item) }
        }
        EventKind::PropRefused { prop, item } => {
            EventFields::PropRefused { prop: ids.prop(prop), item: ids.item(item) }
        }
        EventKind::Light { room, level } => {
            EventFields::Light { room: ids.room(room), level: number(level) }
        }
        EventKind::SwitchedOn { prop } => EventFields::SwitchedOn { prop: ids.prop(prop) },
        EventKind::Torch { on } => EventFields::Torch { on },
        EventKind::Beat { beat, outcome, ref gates } => {
            EventFields::Beat { beat: ids.beat(beat), outcome, gates: traced_gates(gates) }
        }
        EventKind::Staged { marker, ref gates } => EventFields::Staged {
            marker: ids.marker(marker),
            landed: Gate::all_pass(gates),
            gates: traced_gates(gates),
        },
        EventKind::Objective { objective, state } => {
            EventFields::Objective { objective: ids.objective(objective), state }
        }
        EventKind::Dropped { item } => EventFields::Dropped { item: ids.item(item) },
        EventKind::LifeLost { left } => EventFields::LifeLost { left },
        EventKind::Lost => EventFields::Lost,
        EventKind::Struck { ref gates, stuns } => EventFields::Attack {
            outcome: attack_outcome(Gate::all_pass(gates), stuns),
            gates: traced_gates(gates),
        },
        EventKind::HoldEnded(outcome) => EventFields::HoldEnded { outcome },
        EventKind::StunEnded(outcome) => EventFields::StunEnded { outcome },
        EventKind::Charges(left) => EventFields::Charges { left },
        EventKind::CaptureStarted { serial, at } => {
            EventFields::CaptureStarted { serial, at: ids.point(at) }
        }
        EventKind::WakePointChosen { serial, chosen, ref candidates } => {
            let wake_point = chosen.map(|index| ids.wake_point(index));
            let wake_points = judged_wake_points(candidates, ids);
            if chosen.is_some() {
                EventFields::WakePointChosen { serial, wake_point, wake_points }
            } else {
                EventFields::WakePointsRefused { serial, wake_point, wake_points }
            }
        }
        EventKind::Woke { serial, wake_point, from, to } => EventFields::Woke {
            serial,
            wake_point: ids.wake_point(wake_point),
            from: ids.point(from),
            to: ids.point(to),
        },
        EventKind::CaptureEnded { serial, outcome } => {
            EventFields::CaptureEnded { serial, outcome }
        }
        EventKind::Locked(Token { axis, holder, serial }) => {
            EventFields::Locked { axis, owner: LockOwner(holder.name()), serial }
        }
        EventKind::Released { token, result } => release(token, result),
        EventKind::CompletionIgnored { serial, current } => {
            EventFields::CompletionIgnored { serial, current }
        }
        EventKind::Formation { ref note, .. } => formation(note, ids),
        EventKind::Called(ref call) => EventFields::SupportCalled {
            purpose: call.errand,
            at: ids.point(call.word.at),
            confidence: number(call.word.confidence),
            observed: time(call.word.origin),
        },
        EventKind::Zone { zone, loaded } => EventFields::Zone { zone: ids.zone(zone), loaded },
        EventKind::UsedProp { prop } => EventFields::Used { prop: ids.prop(prop) },
        EventKind::Said { voice, ref line, seconds } => EventFields::Said {
            line: line.id.clone(),
            speaker: line.speaker,
            context: line.context,
            claims: line.claims.clone(),
            seconds: number(seconds),
            prop: speaking_prop(voice, ids),
        },
        EventKind::LineCut { voice, why } => {
            EventFields::LineCut { reason: why, prop: speaking_prop(voice, ids) }
        }
        EventKind::LineRefused { voice, context, ref gates } => EventFields::LineRefused {
            context,
            gates: traced_gates(gates),
            prop: speaking_prop(voice, ids),
        },
        EventKind::Script(ref action) => EventFields::Script { action: action.clone() },
        EventKind::Tuned { param, value } => {
            EventFields::Tuned { param: ParamKey(param.key()), value: param.info().setting(value) }
        }
    }
}

fn door_state(open: bool, locked: bool) -> DoorState {
    match (locked, open) {
        (true, _) => DoorState::Locked,
        (false, true) => DoorState::Open,
        (false, false) => DoorState::Closed,
    }
}

fn attack_outcome(landed: bool, stuns: bool) -> AttackOutcome {
    match (landed, stuns) {
        (false, _) => AttackOutcome::Missed,
        (true, true) => AttackOutcome::Stunned,
        (true, false) => AttackOutcome::Held,
    }
}

fn judged_wake_points(candidates: &[WakeCandidate], ids: Ids) -> Vec<JudgedWakePoint> {
    candidates
        .iter()
        .map(|candidate| JudgedWakePoint {
            id: ids.wake_point(candidate.id),
            gates: traced_gates(&candidate.gates),
        })
        .collect()
}

fn release(token: Token, outcome: Release) -> EventFields {
    let Token { axis, holder, serial } = token;
    let owner = LockOwner(holder.name());
    match outcome {
        Release::Restored | Release::StillHeld => {
            EventFields::Unlocked { axis, owner, serial, outcome }
        }
        Release::NotHeld | Release::WrongOwner => {
            EventFields::UnlockRefused { axis, owner, serial, outcome }
        }
    }
}

fn formation(note: &FormationNote, ids: Ids) -> EventFields {
    let slots = note
        .slots
        .iter()
        .map(|&(who, at)| FormationSlot { id: ids.machine(who), at: ids.point(at) });
    EventFields::Formation {
        shape: note.shape,
        phase: note.phase,
        serial: note.serial,
        at: ids.point(note.at),
        slots: slots.collect(),
        gates: traced_gates(&note.gates),
        reason: note.end,
        visitor: note.visitor.map(|visitor| ids.machine(visitor)),
    }
}

fn speaking_prop(voice: Voice, ids: Ids) -> Option<PropRef> {
    match voice {
        Voice::Prop(prop) => Some(ids.prop(prop)),
        _ => None,
    }
}
