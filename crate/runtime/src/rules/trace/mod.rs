//! Events as the lines of a trace. Outside tools rely on these names, and a level's beats match them.
//!
//! `line.rs` declares every event. To add one, give `EventFields` a variant, and make it in
//! `from_world.rs` or `from_mind.rs`. Then write `docs/schema/trace.json` again.

mod frame;
mod from_mind;
mod from_world;
mod line;
mod names;
mod values;

pub use frame::frame;
pub use line::{Frame, RunOutcome, TraceEvent, TraceLine};
pub use values::time;

use super::{Event, EventKind, State};
use custodian_mind::NoteKind;
use glam::Vec2;
use line::JournalEvent;
use values::Ids;

/// The name of an event, if it is one of the few that make up most of a run. This spares making
/// their lines for beats that wait for something else.
pub fn frequent_name(kind: &EventKind) -> Option<&'static str> {
    Some(match kind {
        EventKind::Noise { .. } => "noise",
        EventKind::Mind(NoteKind::Evidence { .. }) => "evidence",
        EventKind::Mind(NoteKind::Alert { .. }) => "alert",
        EventKind::Mind(NoteKind::Activity { .. }) => "activity",
        EventKind::Mind(NoteKind::MoveStarted { .. }) => "move_started",
        EventKind::Mind(NoteKind::MoveRerouted { .. }) => "move_rerouted",
        EventKind::Mind(NoteKind::MoveEnded { .. }) => "move_ended",
        EventKind::Mind(NoteKind::RelocationRefused(_)) => "relocation_refused",
        _ => return None,
    })
}

/// The line for an event. The runtime has no words of its own, so it is given the `text`.
pub fn event(event: &Event, state: &State, text: String) -> TraceEvent {
    let ids = Ids(state);
    TraceEvent::Journal(JournalEvent {
        id: event.id,
        tick: event.tick,
        t: time(event.tick),
        cause: event.cause.clone(),
        who: event.who.map(|who| ids.machine(who)),
        storey: place_of(&event.kind).and_then(|at| ids.storey_at(at)),
        fields: from_world::fields(&event.kind, ids),
        text,
    })
}

/// The place that an event is about, if it has one.
fn place_of(kind: &EventKind) -> Option<Vec2> {
    Some(match kind {
        EventKind::Mind(
            NoteKind::Evidence { at, .. }
            | NoteKind::MoveStarted { requested: at, .. }
            | NoteKind::Waiting { at, .. }
            | NoteKind::Relocated { to: at, .. }
            | NoteKind::Slot { at, .. }
            | NoteKind::Petitioned { at, .. }
            | NoteKind::NoiseIgnored { at, .. },
        )
        | EventKind::Noise { at, .. }
        | EventKind::Connector { at, .. }
        | EventKind::CaptureStarted { at, .. }
        | EventKind::Woke { to: at, .. } => *at,
        EventKind::Mind(NoteKind::Reported(report)) => report.at,
        EventKind::Called(call) => call.word.at,
        EventKind::Formation { note, .. } => note.at,
        _ => return None,
    })
}
