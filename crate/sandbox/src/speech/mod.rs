//! Speech. It runs last in the tick, reads the world and the journal, and nothing reads it back, so
//! it can change no decision. It has its own dice for the same reason.

mod cues;
mod floor;
mod gates;
mod grounds;
mod idle;

pub use floor::SpeechEnd;
pub use gates::{LineCandidate, SpeechGate, Weighing};

use crate::stage::point;
use crate::{EventId, Journal, World};
use custodian_mind::Dice;
use custodian_model::{Context, Line, Param::SpeechAllowed, Scenario, Speaker, Tick};
use glam::Vec2;
use grounds::Grounds;
use std::sync::Arc;

/// Each holds an index into the level's list of that kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    Machine(usize),
    Prop(usize),
}

impl Voice {
    pub fn machine(self) -> Option<usize> {
        if let Voice::Machine(who) = self { Some(who) } else { None }
    }
}

/// An occasion to speak.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Cue {
    voice: Voice,
    context: Context,
    cause: Option<EventId>,
}

/// A line that waits for its turn.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Queued {
    cue: Cue,
    line: usize,
    since: Tick,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct PastLine {
    voice: Voice,
    context: Context,
    since: Tick,
    /// When it was to end, though it may have been cut short.
    until: Tick,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Utterance {
    /// Its `said` event.
    pub event: EventId,
    pub voice: Voice,
    pub line: Arc<Line>,
    pub since: Tick,
    pub until: Tick,
}

#[derive(Debug, Clone, Default)]
pub struct Speech {
    lines: Arc<[Arc<Line>]>,
    dice: Dice,
    speaking: Vec<Utterance>,
    queue: Vec<Queued>,
    /// By line: when it last started.
    spoken: Vec<Option<Tick>>,
    /// The latest line of each voice in each context.
    history: Vec<PastLine>,
    /// By machine.
    grounds: Vec<Grounds>,
    /// The latest occasion of each voice that has had one.
    weighed: Vec<Arc<Weighing>>,
}

impl Speech {
    pub(crate) fn new(scenario: &Scenario, machines: usize) -> Self {
        let lines: Arc<[_]> = scenario.dialogue.resolve().into_iter().map(Arc::new).collect();
        Self {
            spoken: vec![None; lines.len()],
            lines,
            dice: Dice::new(scenario.seed, "speech"),
            grounds: vec![Grounds::default(); machines],
            ..Self::default()
        }
    }

    pub fn speaking(&self) -> &[Utterance] {
        &self.speaking
    }

    /// How that voice's latest occasion to speak was judged.
    pub fn weighing(&self, voice: Voice) -> Option<&Weighing> {
        self.weighed.iter().find(|weighing| weighing.voice == voice).map(|weighing| &**weighing)
    }
}

impl World {
    /// `first_new` is where this tick's events start in the journal.
    pub(crate) fn speak(&mut self, first_new: usize, journal: &mut Journal) {
        // Set aside, so that it can change while the world is only read.
        let mut speech = std::mem::take(&mut self.speech);
        let events = &journal.events()[first_new..];
        speech.note_grounds(events, self);
        let mut cues = Vec::new();
        if self.tuning.on(SpeechAllowed) {
            cues.extend(events.iter().filter_map(|event| cues::of_event(event, self)));
            speech.find_idle_cues(self, &mut cues);
        }
        cues.extend(speech.end_lines(self, journal));
        cues.into_iter().for_each(|cue| speech.consider(cue, self, journal));
        speech.start_lines(self, journal);
        self.speech = speech;
    }

    pub fn place_of(&self, voice: Voice) -> Vec2 {
        match voice {
            Voice::Machine(who) => self.machines[who].body.at,
            Voice::Prop(prop) => point(self.stage.level.props[prop].at),
        }
    }

    pub fn speaker_of(&self, voice: Voice) -> Speaker {
        match voice {
            Voice::Machine(who) => self.machines[who].kind.into(),
            Voice::Prop(prop) => self.stage.level.props[prop].kind.into(),
        }
    }
}
