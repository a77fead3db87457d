//! Every event, field and value of a trace.
//!
//! The JSON, the JSON Schema, the npm package's types and the checks on patterns all come from these
//! types. Their doc comments are published with them. Fields are written in the order declared.

use super::names::{
    BeatRef, ConnectorRef, DoorRef, ExitRef, ItemRef, LockOwner, LockerRef, MachineRef, MarkerRef,
    MoveOutcome, MoveOwner, NoiseName, ObjectiveRef, ParamKey, PropRef, RoomRef, StoreyRef,
    WakePointRef, ZoneRef,
};
use crate::Ending;
use crate::rules::{
    BeatOutcome, BlowGate, CaptureOutcome, ConnectorState, EventId, GripEnd, ObjectiveState,
    Release, SpeechEnd, SpeechGate, StageGate, WakeGate,
};
use custodian_mind::{
    Activity, Alert, Attempt, Failure, FormationEnd, FormationGate, FormationPhase, Habit, Need,
    Purpose, Reason, RelocationGate, ReportGate, Role, Source, Tactic, Term, WaitEnd, WaitReason,
};
use custodian_model::{
    Action, Axis, Claim, Context, Disposition, DoorState, Errand, Gait, MachineKind, Setting,
    Shape, Speaker, Tick,
};
use serde::Serialize;
use std::collections::BTreeMap;

/// One line of a trace. Units are metres, seconds and degrees.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum TraceLine {
    /// Something happened.
    Event(TraceEvent),
    /// Where everyone is.
    Frame(Frame),
}

/// A line of the trace. Later releases may add events and fields.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum TraceEvent {
    /// The last line of a run.
    End {
        id: EventId,
        tick: Tick,
        t: f64,
        /// Always empty.
        cause: Vec<EventId>,
        /// Of the poses, alerts, activities, doors and locks on every tick.
        hash: String,
        /// How many rules the audit found broken.
        violations: usize,
        outcome: RunOutcome,
    },
    /// Any other event.
    #[serde(untagged)]
    Journal(JournalEvent),
}

/// Something that happened in a run, with its time and its causes.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct JournalEvent {
    /// Counts from 1.
    pub id: EventId,
    /// Counts from 1, thirty a second.
    pub tick: Tick,
    /// Seconds from the start of the run.
    pub t: f64,
    /// The ids of the earlier events that led to it.
    pub cause: Vec<EventId>,
    /// The machine that acts or learns.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub who: Option<MachineRef>,
    /// The storey of its `at`, `requested` or `to`, in a level that lists storeys.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub storey: Option<StoreyRef>,
    #[serde(flatten)]
    pub fields: EventFields,
    /// A sentence whose wording may change. For `said`, the line itself.
    pub text: String,
}

/// Each event's name, and the fields that are its own.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum EventFields {
    /// She has learnt something about the player. Continuing sight is not repeated.
    Evidence {
        source: Source,
        at: Point,
        confidence: f64,
        /// The time of its origin.
        observed: f64,
    },
    /// Her alert level has changed.
    Alert {
        from: Alert,
        to: Alert,
        reason: Reason,
        /// On returning to calm, the seconds since her last evidence.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        time_to_calm: Option<f64>,
    },
    /// Her activity has changed.
    Activity { from: Activity, to: Activity, tactic: Tactic, reason: Reason },
    /// She has been asked to move.
    MoveStarted {
        serial: u32,
        owner: MoveOwner,
        purpose: Purpose,
        requested: Point,
        /// The place on the mesh that stands for `requested`, if there is one.
        resolved: Option<Point>,
        /// Empty if there is no path.
        path: Vec<Point>,
        /// Seconds from the start of the run.
        deadline: f64,
    },
    /// A move goes on by another path.
    MoveRerouted { serial: u32, path: Vec<Point> },
    /// Written once for each `move_started`.
    MoveEnded {
        serial: u32,
        outcome: MoveOutcome,
        /// Every check that failed.
        failed: Vec<Failure>,
    },
    /// She has begun to wait for another body or make way for it, or her reason has changed.
    Waiting {
        reason: WaitReason,
        /// The machine that she waits for, or null for the player.
        whom: Option<MachineRef>,
        /// Where she stands, or is going to.
        at: Point,
        /// Seconds from the start of the run.
        deadline: f64,
    },
    /// She goes on, or gives up.
    WaitEnded { outcome: WaitEnd },
    /// She has picked a marker to stalk from.
    MarkerChosen {
        marker: MarkerRef,
        score: f64,
        /// The parts that add up to `score`, by name.
        #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, f64>"))]
        #[cfg_attr(feature = "typescript", ts(type = "Record<string, number>"))]
        terms: BTreeMap<Term, f64>,
    },
    /// She has been moved to a marker, unseen.
    Relocated { from: Point, to: Point, marker: MarkerRef },
    /// She may not relocate. Written when her reasons change, at most once a second.
    RelocationRefused {
        /// Her own gates, and those of the first marker.
        gates: Vec<TracedGate<RelocationGate>>,
        /// Her shortlist.
        markers: Vec<JudgedMarker>,
    },
    /// The player has come upon her standing at a marker.
    Discovered { marker: MarkerRef },
    /// She has sent a report to her group.
    Reported { at: Point, confidence: f64, observed: f64, alarm: bool },
    /// She takes another machine's report as evidence.
    ReportAccepted { sender: MachineRef, gates: Vec<TracedGate<ReportGate>> },
    /// She ignores another machine's report.
    ReportRefused { sender: MachineRef, gates: Vec<TracedGate<ReportGate>> },
    /// Her part in checking a lead that others have too.
    Slot {
        /// Counts from 0.
        slot: usize,
        role: Role,
        /// Where she will stand.
        at: Point,
    },
    /// Something that she tried has failed.
    Setback {
        tried: Attempt,
        /// How often it has failed in this encounter.
        count: usize,
        /// That is `setback.limit` or more, so she changes tactic.
        worn_out: bool,
    },
    /// She has perceived the player at a habit, or one that she was sure of has faded.
    Habit {
        habit: Habit,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        door: Option<DoorRef>,
        /// From 0 to 1.
        strength: f64,
        /// She acts on it.
        sure: bool,
        faded: bool,
    },
    /// She takes a clatter for a decoy, and makes no evidence of it.
    NoiseIgnored { at: Point },
    /// She has had no evidence for `quiet.limit`, and hunts harder.
    Restless,
    /// Her disposition has changed.
    Disposition { from: Disposition, to: Disposition, reason: Reason },
    /// The player has taken an item.
    Stole { item: ItemRef },
    /// She saw the player take an item.
    SawTheft { item: ItemRef },
    /// She has noticed that an item is gone.
    ItemMissing { item: ItemRef },
    /// The player has got into a locker.
    Hid { locker: LockerRef },
    /// She saw the player get into a locker.
    SawHide { locker: LockerRef },
    /// The player has come out of a locker.
    LeftLocker { locker: LockerRef },
    /// She has opened a locker.
    OpenedLocker {
        locker: LockerRef,
        /// Whether the player was in it.
        found: bool,
    },
    /// The player has left with every item.
    Escaped { exit: ExitRef },
    /// The player has come into a room, or started there.
    Entered { room: RoomRef },
    /// `who`, or else the player, has entered or left stairs, a ladder or a vent, or has rattled a vent.
    Connector {
        connector: ConnectorRef,
        state: ConnectorState,
        /// The mouth.
        at: Point,
    },
    /// The player has unlocked a door with its key.
    KeyUsed { door: DoorRef, item: ItemRef },
    /// The player has tried a prop without the item that it needs.
    PropRefused { prop: PropRef, item: ItemRef },
    /// A room's light has changed.
    Light { room: RoomRef, level: f64 },
    /// She has seen that a room is lit otherwise than she remembered.
    SawLight { room: RoomRef, level: f64 },
    /// She has turned a switch on.
    SwitchedOn { prop: PropRef },
    /// The player's torch has gone on or off.
    Torch { on: bool },
    /// A beat has fired. Each firing then lands or misses.
    Beat {
        beat: BeatRef,
        outcome: BeatOutcome,
        /// Empty unless it missed.
        gates: Vec<TracedGate<StageGate>>,
    },
    /// She has come to stand at the marker of a `stage`, or has missed it.
    Staged { marker: MarkerRef, landed: bool, gates: Vec<TracedGate<StageGate>> },
    /// An objective has been shown, or done.
    Objective { objective: ObjectiveRef, state: ObjectiveState },
    /// A capture has sent an item back to its place.
    Dropped { item: ItemRef },
    /// A capture has taken a life.
    LifeLost { left: u32 },
    /// The player has been taken for the last time.
    Lost,
    /// She has struck at the player. The blow lands if every gate passed.
    Attack { outcome: AttackOutcome, gates: Vec<TracedGate<BlowGate>> },
    /// She no longer holds the player.
    HoldEnded { outcome: GripEnd },
    /// The player is no longer stunned.
    StunEnded { outcome: GripEnd },
    /// A Pacifier's count of charges has changed.
    Charges { left: usize },
    /// She has begun to take the player away.
    CaptureStarted { serial: u32, at: Point },
    /// She saw the player being taken away.
    SawCapture,
    /// A capture has found a place for the player to wake.
    WakePointChosen {
        serial: u32,
        wake_point: Option<WakePointRef>,
        wake_points: Vec<JudgedWakePoint>,
    },
    /// Every wake point has failed a gate, so `wake_point` is null.
    WakePointsRefused {
        serial: u32,
        wake_point: Option<WakePointRef>,
        wake_points: Vec<JudgedWakePoint>,
    },
    /// A capture has moved the player.
    Woke { serial: u32, wake_point: WakePointRef, from: Point, to: Point },
    /// Written once for each `capture_started`, as the screen clears.
    CaptureEnded { serial: u32, outcome: CaptureOutcome },
    /// One of the player's controls has been locked.
    Locked { axis: Axis, owner: LockOwner, serial: u32 },
    /// A lock has been released.
    Unlocked { axis: Axis, owner: LockOwner, serial: u32, outcome: Release },
    /// The release of a lock has been refused.
    UnlockRefused { axis: Axis, owner: LockOwner, serial: u32, outcome: Release },
    /// Word about an old serial has changed nothing: a move of `who`, or else a capture.
    CompletionIgnored {
        serial: u32,
        /// The serial of the move or capture under way, if there is one.
        current: Option<u32>,
    },
    /// A BOB has asked its maniple for a formation.
    FormationRequested { shape: Shape, at: Point },
    /// A formation has entered a phase.
    Formation {
        shape: Shape,
        phase: FormationPhase,
        serial: u32,
        at: Point,
        slots: Vec<FormationSlot>,
        gates: Vec<TracedGate<FormationGate>>,
        /// At its end, why it ended.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        reason: Option<FormationEnd>,
        /// The machine that an entrance is for.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        visitor: Option<MachineRef>,
    },
    /// A call has gone out for a Custodian.
    SupportCalled { purpose: Errand, at: Point, confidence: f64, observed: f64 },
    /// She will answer a call for support.
    SupportAccepted { purpose: Errand, gates: Vec<TracedGate<Need>> },
    /// She will not answer a call for support.
    SupportDeclined { purpose: Errand, gates: Vec<TracedGate<Need>> },
    /// A zone has been loaded or unloaded.
    Zone { zone: ZoneRef, loaded: bool },
    /// The player has used a prop.
    Used { prop: PropRef },
    /// A line of dialogue starts.
    Said {
        /// The line's id.
        line: String,
        speaker: Speaker,
        context: Context,
        claims: Vec<Claim>,
        /// How long it lasts, unless it is cut short.
        seconds: f64,
        /// In place of `who`, if a prop speaks.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        prop: Option<PropRef>,
    },
    /// A line of dialogue has been cut short.
    LineCut {
        reason: SpeechEnd,
        /// In place of `who`, if a prop spoke.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        prop: Option<PropRef>,
    },
    /// A line was called for and not spoken. Not written for priority 0.
    LineRefused {
        context: Context,
        gates: Vec<TracedGate<SpeechGate>>,
        /// In place of `who`, if a prop would have spoken.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        prop: Option<PropRef>,
    },
    /// A sound. Footsteps and doors appear only when they become evidence.
    Noise { kind: NoiseName, at: Point, range: f64 },
    /// A door has been worked by `who`, or else by the player.
    Door { door: DoorRef, state: DoorState },
    /// A scripted action has been carried out.
    Script { action: Action },
    /// A slider has moved.
    Tuned { param: ParamKey, value: Setting },
}

/// Every body's pose after a tick.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Frame {
    /// It follows its tick's events.
    Frame {
        tick: Tick,
        t: f64,
        open_doors: Vec<DoorRef>,
        player: FramedPlayer,
        /// All but those that have been destroyed.
        machines: Vec<FramedMachine>,
    },
}

/// The player, in a frame.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FramedPlayer {
    pub at: Point,
    /// In a connector, that of the nearer end. Null if the level lists no storeys.
    pub storey: Option<StoreyRef>,
    /// The stairs, ladder or vent that the body is in.
    pub connector: Option<ConnectorRef>,
    pub facing: f64,
    pub radius: f64,
    pub gait: Gait,
    /// In a locker.
    pub hidden: bool,
    pub escaped: bool,
    /// From 0 for a clear screen to 1 for a black one.
    pub fade: f64,
    pub can_move: bool,
    pub can_look: bool,
    pub torch: bool,
    /// From 0, at ease, to 1. No beat or objective can wait on it.
    pub tension: f64,
}

/// A machine, in a frame.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FramedMachine {
    pub id: MachineRef,
    pub at: Point,
    /// In a connector, that of the nearer end. Null if the level lists no storeys.
    pub storey: Option<StoreyRef>,
    /// The stairs, ladder or vent that the body is in.
    pub connector: Option<ConnectorRef>,
    pub facing: f64,
    pub radius: f64,
    pub alert: Alert,
    pub activity: Activity,
    /// Confirmed direct sight on this tick.
    pub sees_player: bool,
    pub disposition: Disposition,
    pub kind: MachineKind,
    /// A machine that is not loaded has no body.
    pub loaded: bool,
}

/// One condition of a decision, and whether it held.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Traced{Name}"))]
pub struct TracedGate<Name = String> {
    pub gate: Name,
    pub passed: bool,
    /// What was measured.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub value: Option<f64>,
    /// What `value` was compared with.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub limit: Option<f64>,
    /// The slider that governs it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub param: Option<ParamKey>,
}

/// A marker that she thought of relocating to.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct JudgedMarker {
    pub id: MarkerRef,
    pub gates: Vec<TracedGate<RelocationGate>>,
}

/// A wake point that a capture considered.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct JudgedWakePoint {
    pub id: WakePointRef,
    pub gates: Vec<TracedGate<WakeGate>>,
}

/// A member of a formation, and where it is to stand.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FormationSlot {
    pub id: MachineRef,
    pub at: Point,
}

/// How a run ended.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum RunOutcome {
    Escaped,
    Lost,
    TimedOut,
}

impl From<Option<Ending>> for RunOutcome {
    fn from(ending: Option<Ending>) -> Self {
        match ending {
            Some(Ending::Escaped) => Self::Escaped,
            Some(Ending::Lost) => Self::Lost,
            None => Self::TimedOut,
        }
    }
}

/// What came of a blow.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum AttackOutcome {
    Held,
    Stunned,
    Missed,
}

/// x and y, in metres.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Point(pub [f64; 2]);
