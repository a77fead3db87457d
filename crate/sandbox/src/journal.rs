//! Every event of a run. The runtime keeps only those of its last step.

use custodian_runtime::inspect::{Event, EventId};

/// The events of a run from its start, in order.
#[derive(Debug, Clone, Default)]
pub struct Journal {
    events: Vec<Event>,
}

impl Journal {
    /// Oldest first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The event with this id, if the run has got that far.
    pub fn get(&self, id: EventId) -> Option<&Event> {
        self.events.get(id.checked_sub(1)? as usize)
    }

    /// Adds the events of a step.
    pub fn extend(&mut self, events: &[Event]) {
        self.events.extend_from_slice(events);
    }

    /// Forgets all but the first `count` events, for a run that goes back to an earlier tick.
    pub fn truncate(&mut self, count: usize) {
        self.events.truncate(count);
    }
}
