//! Beats: the designer's own hand. What sets one off may be anything that happened, but all that it
//! does is written in the level, so it can tell a machine nothing of where the player is.

mod staging;
mod triggers;

pub use staging::{StageGate, Staging};

use super::{EventId, EventKind, State, door_state};
use crate::Command;
use custodian_mind::Gate;
use custodian_model::{Action, BeatId, Level, Tick, named};
use serde::{Deserialize, Serialize};

/// A beat is stopped when it would be more than this many in a row that each set off the next.
const LONGEST_CHAIN: u32 = 100;

named! {
    /// Each firing is followed by one of the other two.
    BeatOutcome {
        Fired = "fired",
        /// All that it asked for has been done.
        Landed = "landed",
        Missed = "missed",
    }
}

/// How every beat of the level stands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Beats {
    runs: Vec<BeatRun>,
    /// The recent events that beats led to.
    chains: Vec<Link>,
    /// Some beat or objective waits for a frame.
    has_frames: bool,
    /// Nothing sets one off. The twin test fires them instead.
    is_deaf: bool,
}

/// An event, and how many beats in a row have led to it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Link {
    event: EventId,
    tick: Tick,
    chain: u32,
}

/// How one beat stands.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct BeatRun {
    pub times_fired: u32,
    /// The event of its first firing.
    first_fired: Option<EventId>,
    due: Option<Due>,
    /// Its latest event: when, which, and the gates of a miss.
    pub latest: Option<(Tick, BeatOutcome, Vec<Gate<StageGate>>)>,
    /// It was in an endless chain, and fires no more.
    pub is_stopped: bool,
    /// Its pattern is for a frame, and matched the last.
    frame_matched: bool,
}

/// A beat that has been set off, and waits out its delay.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Due {
    tick: Tick,
    cause: Option<EventId>,
    chain: u32,
}

/// One firing of a beat.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Firing {
    beat: BeatId,
    event: EventId,
    chain: u32,
}

impl BeatRun {
    /// The tick on which it will fire, if it has been set off.
    pub fn due(&self) -> Option<Tick> {
        self.due.map(|due| due.tick)
    }
}

impl Beats {
    pub(super) fn new(level: &Level) -> Self {
        let of_beats = level.beats.iter().map(|beat| &beat.when);
        let mut awaited = of_beats.chain(level.objectives.iter().map(|it| &it.until));
        Self {
            runs: vec![BeatRun::default(); level.beats.len()],
            chains: Vec::new(),
            has_frames: awaited.any(triggers::is_for_a_frame),
            is_deaf: false,
        }
    }

    pub fn run(&self, beat: BeatId) -> &BeatRun {
        &self.runs[beat]
    }

    pub fn has_fired(&self, beat: BeatId) -> bool {
        self.runs[beat].times_fired > 0
    }

    pub(super) fn first_firing(&self, beat: BeatId) -> Option<EventId> {
        self.runs[beat].first_fired
    }
}

impl State {
    /// Those that are due, in the level's order. It comes before the machines perceive.
    pub(super) fn fire_beats(&mut self) {
        for beat in BeatId::all(self.beats.runs.len()) {
            let now = self.tick;
            if let Some(due) = self.beats.runs[beat].due.take_if(|due| due.tick <= now) {
                self.fire(beat, due);
            }
        }
    }

    pub(crate) fn fire_only(&mut self, beats: &[BeatId]) {
        self.beats.is_deaf = true;
        for (beat, run) in BeatId::enumerate(&mut self.beats.runs) {
            run.due = beats.contains(&beat).then_some(Due { tick: 0, cause: None, chain: 1 });
        }
    }

    fn fire(&mut self, beat: BeatId, Due { cause, chain, .. }: Due) {
        let level = self.stage.level.clone();
        let spec = &level.beats[beat];
        let armed_by =
            spec.after.as_deref().and_then(|id| self.beats.first_firing(level.beat_id(id)?));
        let causes = cause.into_iter().chain(armed_by.filter(|armed| Some(*armed) != cause));
        let event = self.record_beat(beat, BeatOutcome::Fired, Vec::new(), causes.collect(), chain);
        let run = &mut self.beats.runs[beat];
        run.times_fired += 1;
        run.first_fired.get_or_insert(event);
        let firing = Firing { beat, event, chain };
        if spec.repeat && chain > LONGEST_CHAIN {
            run.is_stopped = true;
            let limit = Some(LONGEST_CHAIN as f32);
            let gate =
                Gate { value: Some(chain as f32), limit, ..Gate::new(StageGate::Chain, false) };
            return self.settle(firing, vec![gate], None);
        }
        self.commands.push(Command::Beat { id: spec.id.clone() });
        for action in &spec.then {
            let acted = self.record(None, [event], EventKind::Script(action.clone()));
            self.carry_out(action, acted, Some(firing));
            self.commands.extend(self.games_part(action));
        }
        if !spec.then.iter().any(|action| matches!(action, Action::Stage { .. })) {
            self.settle(firing, Vec::new(), None);
        }
    }

    /// A game that runs a script does these itself. For a beat it has to be asked.
    fn games_part(&self, action: &Action) -> Option<Command> {
        Some(match action {
            Action::Door { id, state } => Command::SetDoor {
                door: self.stage.level.opening_id(id)?,
                state: door_state(*state),
            },
            Action::Zone { id, loaded } => {
                Command::Stream { zone: self.stage.zone_named(id)?, loaded: *loaded }
            }
            Action::Remove { id } => Command::Remove { machine: self.machine_named(id)? },
            _ => return None,
        })
    }

    /// Ends a firing. It has landed unless a gate failed.
    fn settle(&mut self, firing: Firing, gates: Vec<Gate<StageGate>>, cause: Option<EventId>) {
        let outcome =
            if Gate::all_pass(&gates) { BeatOutcome::Landed } else { BeatOutcome::Missed };
        let causes = [firing.event].into_iter().chain(cause).collect();
        self.record_beat(firing.beat, outcome, gates, causes, firing.chain);
    }

    fn record_beat(
        &mut self,
        beat: BeatId,
        outcome: BeatOutcome,
        gates: Vec<Gate<StageGate>>,
        causes: Vec<EventId>,
        chain: u32,
    ) -> EventId {
        self.beats.runs[beat].latest = Some((self.tick, outcome, gates.clone()));
        let event = self.record(None, causes, EventKind::Beat { beat, outcome, gates });
        self.beats.chains.push(Link { event, tick: self.tick, chain });
        event
    }
}
