//! Numbers events, and gathers those of the present tick.

use super::{Event, EventId, EventKind, State};
use custodian_model::{MachineId, Tick};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Journal {
    last_id: EventId,
    /// Those since the last step. A host that wants more keeps them itself.
    pub events: Vec<Event>,
}

impl Journal {
    pub fn add(
        &mut self,
        tick: Tick,
        who: Option<MachineId>,
        cause: impl IntoIterator<Item = EventId>,
        kind: EventKind,
    ) -> EventId {
        self.last_id += 1;
        let cause = cause.into_iter().collect();
        self.events.push(Event { id: self.last_id, tick, who, cause, kind });
        self.last_id
    }
}

impl State {
    /// Adds an event of this tick to the journal.
    pub(super) fn record(
        &mut self,
        who: Option<MachineId>,
        cause: impl IntoIterator<Item = EventId>,
        kind: EventKind,
    ) -> EventId {
        self.journal.add(self.tick, who, cause, kind)
    }
}
