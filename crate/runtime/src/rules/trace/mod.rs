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

use super::{Event, State};
use line::JournalEvent;
use values::Ids;

/// The line for an event. The runtime has no words of its own, so it is given the `text`.
pub fn event(event: &Event, state: &State, text: String) -> TraceEvent {
    let ids = Ids(state);
    TraceEvent::Journal(JournalEvent {
        id: event.id,
        tick: event.tick,
        t: time(event.tick),
        cause: event.cause.clone(),
        who: event.who.map(|who| ids.machine(who)),
        fields: from_world::fields(&event.kind, ids),
        text,
    })
}
