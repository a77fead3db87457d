//! One typed stream of events, each naming those that caused it.

use crate::{
    BlowGate, CaptureOutcome, GripEnd, NoiseKind, Release, SpeechEnd, SpeechGate, Token, Voice,
    WakeCandidate,
};
use custodian_mind::{Call, FormationNote, Gate, Note, NoteId, NoteKind, ReportGate};
use custodian_model::{Action, Context, Line, Param, Tick};
use glam::Vec2;
use std::sync::Arc;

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
    /// `who` has struck. The blow lands if every gate passed, and then holds or stuns.
    Struck {
        gates: Vec<Gate<BlowGate>>,
        stuns: bool,
    },
    HoldEnded(GripEnd),
    StunEnded(GripEnd),
    /// How many a Pacifier now has.
    Charges(usize),
    CaptureStarted {
        serial: u32,
        at: Vec2,
    },
    WakePointChosen {
        serial: u32,
        chosen: Option<usize>,
        candidates: Vec<WakeCandidate>,
    },
    /// The player has been moved.
    Woke {
        serial: u32,
        wake_point: usize,
        from: Vec2,
        to: Vec2,
    },
    CaptureEnded {
        serial: u32,
        outcome: CaptureOutcome,
    },
    Locked(Token),
    /// A release of a lock, which may have been refused.
    Released {
        token: Token,
        result: Release,
    },
    /// Word about an old serial has changed nothing: a move of `who`, or else a capture.
    CompletionIgnored {
        serial: u32,
        current: Option<u32>,
    },
    /// `who` is the machine that asked, on the event that answers it.
    Formation(Box<FormationNote>),
    Called(Call),
    Zone {
        zone: usize,
        loaded: bool,
    },
    UsedProp {
        prop: usize,
    },
    /// A line starts, and lasts so long unless it is cut short.
    Said {
        voice: Voice,
        line: Arc<Line>,
        seconds: f32,
    },
    LineCut {
        voice: Voice,
        why: SpeechEnd,
    },
    LineRefused {
        voice: Voice,
        context: Context,
        gates: Vec<Gate<SpeechGate>>,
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

    pub(crate) fn of_note(&self, who: usize, note: Option<NoteId>) -> Option<EventId> {
        self.note_events.get(who)?.get(note? as usize).copied()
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
