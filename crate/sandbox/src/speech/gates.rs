//! Judges one occasion to speak, and every line for it.

use super::{Cue, Speech, Voice};
use crate::World;
use custodian_mind::{Condition, Gate};
use custodian_model::{Claim, Context, Line, Param::*, Tick, named, seconds};
use std::sync::Arc;

/// From this priority up, a speaker does not wait out her own cooldown.
const URGENT: u8 = 3;

named! {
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
#[derive(Debug, Clone, PartialEq)]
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

#[derive(Debug, Clone, PartialEq)]
pub struct LineCandidate {
    pub line: Arc<Line>,
    pub false_claims: Vec<Claim>,
    /// Seconds since it was last spoken, if that is too few.
    pub repeat: Option<f32>,
    /// Another line claims more, and truly: after a sighting she does not blame the pipes.
    pub understates: bool,
    pub(super) index: usize,
}

impl Weighing {
    /// The passing candidates that claim the most. A line that claims nothing is her last resort.
    pub(super) fn most_telling(&self) -> Vec<usize> {
        let passing = || self.candidates.iter().enumerate().filter(|(_, it)| it.passes());
        let most = passing().map(|(_, it)| it.says()).max();
        passing().filter(|(_, it)| Some(it.says()) == most).map(|(i, _)| i).collect()
    }
}

impl LineCandidate {
    /// The most that it claims.
    fn says(&self) -> Option<Claim> {
        self.line.claims.iter().max().copied()
    }

    pub fn passes(&self) -> bool {
        self.false_claims.is_empty() && self.repeat.is_none() && !self.understates
    }
}

impl Speech {
    pub(super) fn weigh(&self, Cue { voice, context, .. }: Cue, world: &World) -> Weighing {
        let (candidates, tuning) = (self.candidates(voice, context, world), &world.tuning);
        let (pause, age) = (self.pause(voice, context, world), self.age(voice, context, world));
        let able = Gate::new(SpeechGate::Able, is_able(voice, world));
        let floor = Gate::new(SpeechGate::Floor, self.has_the_floor(voice, context, world));
        let gates = vec![
            Gate { param: Some(SpeechAllowed), ..able },
            Gate::at_least(SpeechGate::Cooldown, pause, SpeechCooldown, tuning),
            Gate::at_least(SpeechGate::ContextCooldown, age, SpeechContextCooldown, tuning),
            Gate { param: Some(SpeechRange), ..floor },
            Gate::new(SpeechGate::Line, candidates.iter().any(LineCandidate::passes)),
        ];
        let repeat_time = tuning[SpeechRepeatTime];
        Weighing { voice, context, tick: world.tick, gates, candidates, repeat_time, chosen: None }
    }

    fn candidates(&self, voice: Voice, context: Context, world: &World) -> Vec<LineCandidate> {
        let occasion = (world.speaker_of(voice), context);
        let hers =
            self.lines.iter().enumerate().filter(|(_, it)| (it.speaker, it.context) == occasion);
        let mut all: Vec<_> = hers.map(|(index, _)| self.candidate(index, voice, world)).collect();
        let truthful = all.iter().filter(|it| it.false_claims.is_empty());
        let most = truthful.filter_map(LineCandidate::says).max();
        for candidate in &mut all {
            candidate.understates = candidate.says().is_some_and(|says| Some(says) < most);
        }
        all
    }

    fn candidate(&self, index: usize, voice: Voice, world: &World) -> LineCandidate {
        let line = self.lines[index].clone();
        let is_false = |claim: &Claim| self.grounds_for(*claim, voice, world).is_none();
        let false_claims = line.claims.iter().copied().filter(is_false).collect();
        let age = self.spoken[index].map(|tick| seconds(world.tick - tick));
        let repeat = age.filter(|age| *age < world.tuning[SpeechRepeatTime]);
        LineCandidate { line, false_claims, repeat, understates: false, index }
    }

    /// Seconds since her own last line, unless this one is too urgent to wait on that.
    fn pause(&self, voice: Voice, context: Context, world: &World) -> Option<f32> {
        // A short search would otherwise end without a word of why.
        let urgent = context.priority() >= URGENT || context == Context::GiveUp;
        let own = self.history.iter().filter(|said| said.voice == voice && !urgent);
        own.map(|said| world.tick.saturating_sub(said.until)).min().map(seconds)
    }

    /// Seconds since one of her kind, within earshot, last spoke in this context.
    fn age(&self, voice: Voice, context: Context, world: &World) -> Option<f32> {
        let alike = self.history.iter().filter(|said| {
            said.context == context
                && world.speaker_of(said.voice) == world.speaker_of(voice)
                && in_earshot(voice, said.voice, world)
        });
        alike.map(|said| world.tick - said.since).min().map(seconds)
    }

    pub(super) fn has_the_floor(&self, voice: Voice, context: Context, world: &World) -> bool {
        self.speaking.iter().all(|said| {
            !in_earshot(voice, said.voice, world)
                || said.line.context.priority() < context.priority()
        })
    }
}

pub(super) fn is_able(voice: Voice, world: &World) -> bool {
    let present = match voice {
        Voice::Machine(who) => world.machines[who].body.condition == Condition::Able,
        Voice::Prop(_) => {
            world.stage.space().room_at(world.place_of(voice)).is_none_or(|room| world.loaded[room])
        }
    };
    present && world.tuning.on(SpeechAllowed)
}

pub(super) fn in_earshot(a: Voice, b: Voice, world: &World) -> bool {
    world.place_of(a).distance(world.place_of(b)) <= world.tuning[SpeechRange]
}
