//! Judges one occasion to speak, and every line for it.

use super::{Cue, Speech, Voice};
use crate::rules::State;
use custodian_mind::Gate;
use custodian_model::{Claim, Context, Line, Param::*, Tick, named, seconds};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// From this priority up, a speaker does not wait out her own cooldown.
const URGENT: u8 = 3;

named! {
    /// The conditions for speaking.
    SpeechGate {
        /// The speaker is loaded, and speech is on.
        Able = "able",
        Cooldown = "cooldown",
        ContextCooldown = "context_cooldown",
        /// Nobody in earshot is saying anything as important.
        Floor = "floor",
        /// Some line for the context is true, and not an early repeat.
        Line = "line",
    }
}

/// One occasion to speak, as it was judged.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Weighing {
    pub voice: Voice,
    pub context: Context,
    pub tick: Tick,
    pub gates: Vec<Gate<SpeechGate>>,
    pub candidates: Vec<LineCandidate>,
    /// The seconds that then had to pass before a line was repeated.
    pub repeat_time: f32,
    /// An index into the candidates.
    pub chosen: Option<usize>,
}

/// One line for an occasion, as it was judged.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LineCandidate {
    pub line: Arc<Line>,
    pub false_claims: Vec<Claim>,
    /// Seconds since it was last spoken, if that is too few.
    pub repeat: Option<f32>,
    /// Another line claims more, and truly: after a sighting she does not blame the pipes.
    pub understates: bool,
}

impl Weighing {
    /// The passing candidates that claim the most. A line that claims nothing is her last resort.
    pub(super) fn most_telling(&self) -> Vec<usize> {
        let passing = || self.candidates.iter().enumerate().filter(|(_, it)| it.passes());
        let most = passing().map(|(_, it)| it.strongest_claim()).max();
        passing().filter(|(_, it)| Some(it.strongest_claim()) == most).map(|(i, _)| i).collect()
    }
}

impl LineCandidate {
    fn strongest_claim(&self) -> Option<Claim> {
        self.line.claims.iter().max().copied()
    }

    /// Whether it could be spoken.
    pub fn passes(&self) -> bool {
        self.false_claims.is_empty() && self.repeat.is_none() && !self.understates
    }
}

impl Speech {
    pub(super) fn weigh(&self, Cue { voice, context, line, .. }: Cue, state: &State) -> Weighing {
        let tuning = &state.values;
        let candidates = match line {
            Some(index) => self.prompted(index, voice, state),
            None => self.candidates(voice, context, state),
        };
        let pause = self.since_her_last_line(voice, context, state);
        let age = self.since_the_context_was_used(voice, context, state).filter(|_| line.is_none());
        let able = Gate::new(SpeechGate::Able, is_able(voice, state));
        let floor = Gate::new(SpeechGate::Floor, self.has_the_floor(voice, context, state));
        let gates = vec![
            Gate { param: Some(SpeechAllowed), ..able },
            Gate::at_least(SpeechGate::Cooldown, pause, SpeechCooldown, tuning),
            Gate::at_least(SpeechGate::ContextCooldown, age, SpeechContextCooldown, tuning),
            Gate { param: Some(SpeechRange), ..floor },
            Gate::new(SpeechGate::Line, candidates.iter().any(LineCandidate::passes)),
        ];
        let repeat_time = tuning[SpeechRepeatTime];
        Weighing { voice, context, tick: state.tick, gates, candidates, repeat_time, chosen: None }
    }

    fn candidates(&self, voice: Voice, context: Context, state: &State) -> Vec<LineCandidate> {
        let speaker = state.speaker_of(voice);
        let hers =
            self.lines.iter().filter(|line| line.speaker == speaker && line.context == context);
        let mut all: Vec<_> = hers.map(|line| self.candidate(line.clone(), voice, state)).collect();
        let truthful = all.iter().filter(|it| it.false_claims.is_empty());
        let most = truthful.filter_map(LineCandidate::strongest_claim).max();
        for candidate in &mut all {
            candidate.understates =
                candidate.strongest_claim().is_some_and(|claim| Some(claim) < most);
        }
        all
    }

    /// The designer asked for it now, so it may repeat. It must still be true.
    fn prompted(&self, index: usize, voice: Voice, state: &State) -> Vec<LineCandidate> {
        let asked = self.lines.get(index).map(|line| self.candidate(line.clone(), voice, state));
        Vec::from_iter(asked.map(|candidate| LineCandidate { repeat: None, ..candidate }))
    }

    fn candidate(&self, line: Arc<Line>, voice: Voice, state: &State) -> LineCandidate {
        let is_false = |claim: &Claim| self.grounds_for(*claim, voice, state).is_none();
        let false_claims = line.claims.iter().copied().filter(is_false).collect();
        let age = self.spoken.get(&line.id).map(|tick| seconds(state.tick - tick));
        let repeat = age.filter(|age| *age < state.values[SpeechRepeatTime]);
        LineCandidate { line, false_claims, repeat, understates: false }
    }

    /// Seconds since her own last line, unless this one is too urgent to wait on that.
    fn since_her_last_line(&self, voice: Voice, context: Context, state: &State) -> Option<f32> {
        // A short search would otherwise end without a word of why.
        let urgent = context.priority() >= URGENT || context == Context::GiveUp;
        let own = self.history.iter().filter(|said| said.voice == voice && !urgent);
        own.map(|said| state.tick.saturating_sub(said.until)).min().map(seconds)
    }

    /// Seconds since one of her kind, within earshot, last spoke in this context.
    fn since_the_context_was_used(
        &self,
        voice: Voice,
        context: Context,
        state: &State,
    ) -> Option<f32> {
        let alike = self.history.iter().filter(|said| {
            said.context == context
                && state.speaker_of(said.voice) == state.speaker_of(voice)
                && in_earshot(voice, said.voice, state)
        });
        alike.map(|said| state.tick - said.since).min().map(seconds)
    }

    pub(super) fn has_the_floor(&self, voice: Voice, context: Context, state: &State) -> bool {
        self.speaking.iter().all(|said| {
            !in_earshot(voice, said.voice, state)
                || said.line.context.priority() < context.priority()
        })
    }
}

pub(super) fn is_able(voice: Voice, state: &State) -> bool {
    let present = match voice {
        Voice::Machine(who) => state.machines[who].is_awake(),
        Voice::Prop(_) => state
            .stage
            .space()
            .room_at(state.place_of(voice))
            .is_none_or(|room| state.rooms_loaded[room]),
    };
    present && state.values.on(SpeechAllowed)
}

pub(super) fn in_earshot(a: Voice, b: Voice, state: &State) -> bool {
    state.stage.space().distance(state.place_of(a), state.place_of(b)) <= state.values[SpeechRange]
}
