//! What a mind notes, as events of the trace.

use super::line::{EventFields, JudgedMarker};
use super::names::{MoveOutcome, MoveOwner};
use super::values::{Ids, number, time, traced_gates};
use custodian_mind::{Deed, Gate, NoteKind, Term, Verdict, Whom};

pub(super) fn fields(note: &NoteKind, ids: Ids) -> EventFields {
    match *note {
        NoteKind::Evidence { source, at, confidence, origin, .. } => EventFields::Evidence {
            source,
            at: ids.point(at),
            confidence: number(confidence),
            observed: time(origin),
        },
        NoteKind::Alert { from, to, reason, time_to_calm } => {
            EventFields::Alert { from, to, reason, time_to_calm: time_to_calm.map(number) }
        }
        NoteKind::Activity { from, to, tactic, reason } => {
            EventFields::Activity { from, to, tactic, reason }
        }
        NoteKind::MoveStarted {
            serial,
            owner,
            purpose,
            requested,
            resolved,
            ref path,
            deadline,
        } => EventFields::MoveStarted {
            serial,
            owner: MoveOwner(owner.name()),
            purpose,
            requested: ids.point(requested),
            resolved: resolved.map(|at| ids.point(at)),
            path: ids.points(path),
            deadline: number(deadline),
        },
        NoteKind::MoveRerouted { serial, ref path } => {
            EventFields::MoveRerouted { serial, path: ids.points(path) }
        }
        NoteKind::MoveEnded { serial, ref failed } => EventFields::MoveEnded {
            serial,
            outcome: MoveOutcome::of(failed.first().copied()),
            failed: failed.clone(),
        },
        NoteKind::Waiting { reason, whom, at, deadline } => EventFields::Waiting {
            reason,
            whom: if let Whom::Machine(other) = whom { Some(ids.machine(other)) } else { None },
            at: ids.point(at),
            deadline: number(deadline),
        },
        NoteKind::WaitEnded { outcome } => EventFields::WaitEnded { outcome },
        NoteKind::MarkerChosen { marker, ref score } => EventFields::MarkerChosen {
            marker: ids.marker(marker),
            score: number(score.total()),
            terms: Term::ALL.iter().map(|&term| (term, number(score.term(term)))).collect(),
        },
        NoteKind::Relocated { from, to, marker } => EventFields::Relocated {
            from: ids.point(from),
            to: ids.point(to),
            marker: ids.marker(marker),
        },
        NoteKind::RelocationRefused(ref verdict) => relocation_refused(verdict, ids),
        NoteKind::Reported(ref report) => EventFields::Reported {
            at: ids.point(report.at),
            confidence: number(report.confidence),
            observed: time(report.origin),
            alarm: report.alarm,
        },
        NoteKind::Slot { slot, role, at } => EventFields::Slot { slot, role, at: ids.point(at) },
        NoteKind::Witnessed(Deed::Stole { item }) => EventFields::SawTheft { item: ids.item(item) },
        NoteKind::Witnessed(Deed::Hid { locker }) => {
            EventFields::SawHide { locker: ids.locker(locker) }
        }
        NoteKind::Witnessed(Deed::Taken) => EventFields::SawCapture,
        NoteKind::Petitioned { shape, at } => {
            EventFields::FormationRequested { shape, at: ids.point(at) }
        }
        NoteKind::CallWeighed { errand, ref needs } if Gate::all_pass(needs) => {
            EventFields::SupportAccepted { purpose: errand, gates: traced_gates(needs) }
        }
        NoteKind::CallWeighed { errand, ref needs } => {
            EventFields::SupportDeclined { purpose: errand, gates: traced_gates(needs) }
        }
        NoteKind::ItemMissing { item } => EventFields::ItemMissing { item: ids.item(item) },
        NoteKind::Setback { tried, count, worn_out } => {
            EventFields::Setback { tried, count, worn_out }
        }
        NoteKind::Habit { habit, door, strength, sure, faded } => EventFields::Habit {
            habit,
            door: door.map(|door| ids.door(door)),
            strength: number(strength),
            sure,
            faded,
        },
        NoteKind::NoiseIgnored { at, .. } => EventFields::NoiseIgnored { at: ids.point(at) },
        NoteKind::SawLight { room, level, .. } => {
            EventFields::SawLight { room: ids.room(room), level: number(level) }
        }
        NoteKind::Restless => EventFields::Restless,
        NoteKind::Disposition { from, to, reason } => EventFields::Disposition { from, to, reason },
    }
}

fn relocation_refused(verdict: &Verdict, ids: Ids) -> EventFields {
    let markers = verdict.candidates.iter().map(|candidate| JudgedMarker {
        id: ids.marker(candidate.marker),
        gates: traced_gates(&candidate.gates),
    });
    EventFields::RelocationRefused {
        gates: traced_gates(&verdict.gates),
        markers: markers.collect(),
    }
}
