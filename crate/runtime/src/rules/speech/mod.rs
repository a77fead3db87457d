//! Speech. It runs last in the tick, reads the state and the journal, and nothing reads it back, so
//! it can change no decision. It has its own dice for the same reason.

mod cues;
mod gates;
mod grounds;
mod idle;
mod turns;

pub use gates::{LineCandidate, SpeechGate, Weighing};
pub use turns::SpeechEnd;

use super::{Event, EventId, EventKind, State, point};
use crate::{Command, Voice};
use custodian_mind::Dice;
use custodian_model::{Context, Dialogue, Line, MachineId, Param::SpeechAllowed, Speaker, Tick};
use glam::Vec2;
use grounds::Grounds;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// An occasion to speak.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Cue {
    voice: Voice,
    context: Context,
    cause: Option<EventId>,
    /// The place among the lines of the one that a `say` asks for. No other will do.
    line: Option<usize>,
}

/// A line that waits for its turn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Queued {
    cue: Cue,
    line: Arc<Line>,
    since: Tick,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct PastLine {
    voice: Voice,
    context: Context,
    since: Tick,
    /// When it was to end, though it may have been cut short.
    until: Tick,
}

/// A line that is being spoken.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Utterance {
    /// Its `said` event.
    pub event: EventId,
    pub voice: Voice,
    pub line: Arc<Line>,
    pub since: Tick,
    pub until: Tick,
}

/// What is being said, what waits to be, and what has been.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Speech {
    /// They come with the tuning.
    #[serde(skip)]
    lines: Arc<[Arc<Line>]>,
    dice: Dice,
    speaking: Vec<Utterance>,
    queue: Vec<Queued>,
    /// What a `say` has asked for on this tick.
    prompts: Vec<Cue>,
    /// By a line's id: when it last started.
    spoken: Arc<BTreeMap<String, Tick>>,
    /// The latest line of each voice in each context.
    history: Vec<PastLine>,
    /// By machine.
    grounds: Vec<Grounds>,
    /// The latest occasion of each voice that has had one.
    weighed: Vec<Arc<Weighing>>,
}

impl Speech {
    pub(super) fn new(dialogue: &Dialogue, seed: u64) -> Self {
        let mut speech = Self { dice: Dice::new(seed, "speech"), ..Self::default() };
        speech.set_lines(dialogue);
        speech
    }

    /// The lines that are being spoken.
    pub fn speaking(&self) -> &[Utterance] {
        &self.speaking
    }

    /// How that voice's latest occasion to speak was judged.
    pub fn weighing(&self, voice: Voice) -> Option<&Weighing> {
        self.weighed.iter().find(|weighing| weighing.voice == voice).map(|weighing| &**weighing)
    }

    /// Asks for one line by its id. One that is not among the lines is never spoken.
    pub(super) fn prompt(&mut self, voice: Voice, id: &str, cause: EventId) {
        let line = Some(self.lines.iter().position(|line| line.id == id).unwrap_or(usize::MAX));
        self.prompts.push(Cue { voice, context: Context::Scripted, cause: Some(cause), line });
    }

    pub(super) fn set_lines(&mut self, dialogue: &Dialogue) {
        self.lines = dialogue.resolve().into_iter().map(Arc::new).collect();
    }

    pub(super) fn add_machine(&mut self, id: MachineId) {
        self.grounds.resize(self.grounds.len().max(id.index() + 1), Grounds::default());
    }

    /// Drops all that a destroyed machine said, or was about to.
    pub(super) fn forget(&mut self, gone: MachineId) {
        let voice = Voice::Machine(gone);
        self.queue.retain(|queued| queued.cue.voice != voice);
        self.history.retain(|said| said.voice != voice);
        self.weighed.retain(|weighing| weighing.voice != voice);
        self.grounds[gone] = Grounds::default();
    }
}

impl State {
    pub(super) fn speak(&mut self) {
        // These are set aside so that they can change while all else is only read.
        let mut speech = std::mem::take(&mut self.speech);
        let mut journal = std::mem::take(&mut self.journal);
        let events_before = journal.events.len();
        speech.note_grounds(&journal.events, self);
        let prompts = std::mem::take(&mut speech.prompts);
        let mut cues = Vec::new();
        if self.values.on(SpeechAllowed) {
            cues = prompts;
            cues.extend(journal.events.iter().filter_map(|event| cues::of_event(event, self)));
            speech.find_idle_cues(self, &mut cues);
        }
        cues.extend(speech.end_lines(self, &mut journal));
        for cue in cues {
            speech.consider(cue, self, &mut journal);
        }
        speech.start_lines(self, &mut journal);
        self.commands.extend(journal.events[events_before..].iter().filter_map(command_for));
        self.speech = speech;
        self.journal = journal;
    }

    /// Where a voice comes from.
    pub fn place_of(&self, voice: Voice) -> Vec2 {
        match voice {
            Voice::Machine(who) => self.machines[who].body.at,
            Voice::Prop(prop) => point(self.stage.level.props[prop].at),
        }
    }

    /// Whose lines a voice speaks.
    pub fn speaker_of(&self, voice: Voice) -> Speaker {
        match voice {
            Voice::Machine(who) => self.machines[who].kind.into(),
            Voice::Prop(prop) => self.stage.level.props[prop].kind.into(),
        }
    }
}

fn command_for(event: &Event) -> Option<Command> {
    match event.kind {
        EventKind::Said { voice, ref line, seconds } => {
            Some(Command::Say { voice, line: line.id.clone(), text: line.text.clone(), seconds })
        }
        EventKind::LineCut { voice, .. } => Some(Command::Hush { voice }),
        _ => None,
    }
}
