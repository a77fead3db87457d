//! One typed stream of events, each naming those that caused it.

use super::{
    BeatOutcome, BlowGate, CaptureOutcome, ConnectorState, GripEnd, NoiseKind, ObjectiveState,
    Release, SpeechEnd, SpeechGate, StageGate, Token, WakeCandidate,
};
use crate::Voice;
use custodian_mind::{Call, FormationNote, Gate, NoteKind, ReportGate};
use custodian_model::{
    Action, BeatId, ConnectorId, Context, ExitId, ItemId, Line, LockerId, MachineId, ManipleId,
    MarkerId, ObjectiveId, OpeningId, Param, PropId, RoomId, Tick, WakePointId, ZoneId,
};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Counts from 1.
pub type EventId = u32;

/// Something that happened, with the earlier events that caused it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub id: EventId,
    pub tick: Tick,
    /// The machine that acts or learns.
    pub who: Option<MachineId>,
    pub cause: Vec<EventId>,
    pub kind: EventKind,
}

/// What happened.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum EventKind {
    /// What `who` perceived or decided.
    Mind(NoteKind),
    /// Footsteps are recorded only when they become evidence.
    Noise {
        kind: NoiseKind,
        at: Vec2,
        range: f32,
    },
    /// Worked by `who`, or else by the player. A locked door stays shut.
    Door {
        door: OpeningId,
        open: bool,
        locked: bool,
    },
    /// The player has come upon her standing at a marker.
    Discovered {
        marker: MarkerId,
    },
    /// `who` has judged a report from another machine, and accepts it if every gate passed.
    ReportJudged {
        from: MachineId,
        gates: Vec<Gate<ReportGate>>,
    },
    Stole {
        item: ItemId,
    },
    Hid {
        locker: LockerId,
    },
    LeftLocker {
        locker: LockerId,
    },
    /// `who` has opened a locker.
    OpenedLocker {
        locker: LockerId,
        found: bool,
    },
    Escaped {
        exit: ExitId,
    },
    Entered {
        room: RoomId,
    },
    /// Of `who`, or else of the player. `at` is the mouth.
    Connector {
        connector: ConnectorId,
        state: ConnectorState,
        at: Vec2,
    },
    /// The player has unlocked a door with its key.
    KeyUsed {
        door: OpeningId,
        item: ItemId,
    },
    /// The player has tried a prop without the item that it needs.
    PropRefused {
        prop: PropId,
        item: ItemId,
    },
    Light {
        room: RoomId,
        level: f32,
    },
    /// `who` has turned a switch on.
    SwitchedOn {
        prop: PropId,
    },
    Torch {
        on: bool,
    },
    /// It has gates only if it missed.
    Beat {
        beat: BeatId,
        outcome: BeatOutcome,
        gates: Vec<Gate<StageGate>>,
    },
    /// `who` has come to the marker of a `stage`, unless a gate failed.
    Staged {
        marker: MarkerId,
        gates: Vec<Gate<StageGate>>,
    },
    Objective {
        objective: ObjectiveId,
        state: ObjectiveState,
    },
    Dropped {
        item: ItemId,
    },
    LifeLost {
        left: u32,
    },
    Lost,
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
        chosen: Option<WakePointId>,
        candidates: Vec<WakeCandidate>,
    },
    /// The player has been moved.
    Woke {
        serial: u32,
        wake_point: WakePointId,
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
    Formation {
        maniple: ManipleId,
        note: Box<FormationNote>,
    },
    Called(Call),
    Zone {
        zone: ZoneId,
        loaded: bool,
    },
    UsedProp {
        prop: PropId,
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
    /// A script's action, or with a cause a beat's.
    Script(Action),
    Tuned {
        param: Param,
        value: f64,
    },
}
