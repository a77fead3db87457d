//! One typed stream of events, each naming those that caused it.

use crate::NoiseKind;
use custodian_mind::{Gate, Note, NoteKind, ReportGate};
use custodian_model::{Action, Param, Tick};
use glam::Vec2;

/// Counts from 1.
pub type EventId = u32;

#[derive(Debug, Clone, PartialEq)]
pub struct Event {
    pub id: EventId,
    pub tick: Tick,
    /// The machine that acts or learns, as an index into the level's machines.
    pub who: Option<usize>,
    pub cause: Vec<EventId>,
    pub kind: EventKind,
}

#[derive(Debug, Clone, PartialEq)]
pub enum EventKind {
    Mind(NoteKind),
    /// Footsteps are recorded only when they become evidence.
    Noise {
        kind: NoiseKind,
        at: Vec2,
        range: f32,
    },
    /// Worked by `who`, or else by the player. A locked door stays shut.
    Door {
        door: usize,
        open: bool,
        locked: bool,
    },
    /// The player has come upon her standing at a marker.
    Discovered {
        marker: usize,
    },
    /// `who` has judged a report from another machine, and accepts it if every gate passed.
    ReportJudged {
        from: usize,
        gates: Vec<Gate<ReportGate>>,
    },
    Stole {
        item: usize,
    },
    Hid {
        locker: usize,
    },
    LeftLocker {
        locker: usize,
    },
    /// `who` has opened a locker.
    OpenedLocker {
        locker: usize,
        found: bool,
    },
    Escaped {
        exit: usize,
    },
    Script(Action),
    Tuned {
        param: Param,
        value: f64,
    },
}

#[derive(Debug, Clone, Default)]
pub struct Journal {
    events: Vec<Event>,
    /// By machine, the event for each of her notes.
    note_events: Vec<Vec<EventId>>,
}

impl Journal {
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn get(&self, id: EventId) -> Option<&Event> {
        self.events.get(id.checked_sub(1)? as usize)
    }

    /// Forgets all but the first `count` events, for a run that goes back to an earlier tick.
    pub fn truncate(&mut self, count: usize) {
        self.events.truncate(count);
        for events in &mut self.note_events {
            events.truncate(events.partition_point(|id| *id as usize <= count));
        }
    }

    pub(crate) fn add(
        &mut self,
        tick: Tick,
        who: Option<usize>,
        cause: Vec<EventId>,
        kind: EventKind,
    ) -> EventId {
        let id = self.events.len() as EventId + 1;
        self.events.push(Event { id, tick, who, cause, kind });
        id
    }

    /// `outside` is what caused the note from beyond her mind, such as a noise.
    pub(crate) fn add_note(
        &mut self,
        tick: Tick,
        who: usize,
        note: Note,
        outside: Option<EventId>,
    ) -> EventId {
        self.note_events.resize(self.note_events.len().max(who + 1), Vec::new());
        let own = note.cause.iter().map(|cause| self.note_events[who][*cause as usize]);
        let cause = own.chain(outside).collect();
        let id = self.add(tick, Some(who), cause, EventKind::Mind(note.kind));
        self.note_events[who].push(id);
        id
    }
}
