//! Taking turns to speak: which line is picked, when it may start, and when it stops.

use super::gates::{in_earshot, is_able};
use super::{Cue, PastLine, Queued, Speech, SpeechGate, Utterance, Voice, Weighing, idle};
use crate::rules::journal::Journal;
use crate::rules::{EventKind, State};
use custodian_mind::Gate;
use custodian_model::{Context, Line, Param::*, named, tick_at};
use std::sync::Arc;

/// In seconds: the breath before and after a line.
const BREATH: f32 = 0.6;

named! {
    /// Why a line was cut short.
    SpeechEnd {
        Interrupted = "interrupted",
        ClaimLapsed = "claim_lapsed",
        /// The speaker was unloaded or destroyed, or speech was switched off.
        Silenced = "silenced",
    }
}

impl Speech {
    /// Ends the lines that are over, or may not go on. Returns the replies that are owed.
    pub(super) fn end_lines(&mut self, state: &State, journal: &mut Journal) -> Vec<Cue> {
        let mut replies = Vec::new();
        for said in std::mem::take(&mut self.speaking) {
            if state.tick >= said.until {
                replies.extend(reply_to(&said, state));
            } else if !is_able(said.voice, state) {
                cut(&said, SpeechEnd::Silenced, state, journal);
            } else if !self.has_the_floor(said.voice, said.line.context, state) {
                // Two who began out of earshot have walked into it.
                cut(&said, SpeechEnd::Interrupted, state, journal);
            } else if !self.is_still_true(&said, state) {
                cut(&said, SpeechEnd::ClaimLapsed, state, journal);
            } else {
                self.silence_those_near(said.voice, state, journal);
                self.speaking.push(said);
            }
        }
        replies
    }

    fn is_still_true(&self, said: &Utterance, state: &State) -> bool {
        said.line.claims.iter().all(|claim| self.grounds_for(*claim, said.voice, state).is_some())
    }

    /// Picks a line for the occasion and queues it, in place of any less urgent that she had.
    pub(super) fn consider(&mut self, cue: Cue, state: &State, journal: &mut Journal) {
        let mut weighing = self.weigh(cue, state);
        weighing.chosen = self.dice.pick(&weighing.most_telling()).copied();
        let is_outranked = self.queue.iter().any(|other| {
            other.cue.voice == cue.voice && other.cue.context.priority() > cue.context.priority()
        });
        if (weighing.candidates.is_empty() && cue.line.is_none()) || is_outranked {
            return;
        }
        match weighing.chosen {
            Some(chosen) if may_wait(&weighing.gates) => {
                let line = weighing.candidates[chosen].line.clone();
                self.queue.retain(|other| other.cue.voice != cue.voice);
                self.queue.push(Queued { cue, line, since: state.tick });
            }
            _ => self.refuse(cue, weighing, state, journal),
        }
    }

    /// Judges each queued line afresh: the most urgent first, and of those the oldest.
    pub(super) fn start_lines(&mut self, state: &State, journal: &mut Journal) {
        let mut waiting = std::mem::take(&mut self.queue);
        waiting.sort_by_cached_key(|queued| std::cmp::Reverse(queued.cue.context.priority()));
        for queued in waiting {
            let weighing = self.weigh_queued(&queued, state);
            let has_time = state.tick - queued.since < state.values.ticks(SpeechQueueTime);
            if Gate::all_pass(&weighing.gates) {
                self.start(queued, state, journal);
                self.remember(weighing);
            } else if may_wait(&weighing.gates) && has_time {
                self.queue.push(queued);
            } else {
                self.refuse(queued.cue, weighing, state, journal);
            }
        }
    }

    /// Its own line must still pass. No other will do now.
    fn weigh_queued(&self, queued: &Queued, state: &State) -> Weighing {
        let mut weighing = self.weigh(queued.cue, state);
        weighing.chosen =
            weighing.candidates.iter().position(|it| it.line == queued.line && it.passes());
        for gate in weighing.gates.iter_mut().filter(|gate| gate.kind == SpeechGate::Line) {
            gate.passed = weighing.chosen.is_some();
        }
        weighing
    }

    fn start(&mut self, Queued { cue, line, .. }: Queued, state: &State, journal: &mut Journal) {
        let Cue { voice, context, .. } = cue;
        // A line that was asked for holds the floor as one, whatever its usual occasion.
        let line = if line.context == context {
            line
        } else {
            Arc::new(Line { context, ..(*line).clone() })
        };
        let now = state.tick;
        self.silence_those_near(voice, state, journal);
        let seconds = BREATH + line.text.chars().count() as f32 / state.values[SpeechPace];
        let grounds = line.claims.iter().filter_map(|claim| self.grounds_for(*claim, voice, state));
        let cause = cue.cause.into_iter().chain(grounds.filter(|event| Some(*event) != cue.cause));
        let said = EventKind::Said { voice, line: line.clone(), seconds };
        let event = journal.add(now, voice.machine(), cause, said);
        let until = now + tick_at(seconds.into());
        Arc::make_mut(&mut self.spoken).insert(line.id.clone(), now);
        self.history.retain(|said| said.voice != voice || said.context != context);
        self.history.push(PastLine { voice, context, since: now, until });
        self.speaking.push(Utterance { event, voice, line, since: now, until });
    }

    fn silence_those_near(&mut self, voice: Voice, state: &State, journal: &mut Journal) {
        for lesser in self.speaking.extract_if(.., |said| in_earshot(voice, said.voice, state)) {
            cut(&lesser, SpeechEnd::Interrupted, state, journal);
        }
    }

    /// Small talk that is refused stays out of the journal, which it would otherwise fill.
    fn refuse(&mut self, cue: Cue, weighing: Weighing, state: &State, journal: &mut Journal) {
        let Cue { voice, context, cause, .. } = cue;
        if context.priority() > 0 {
            let refused = EventKind::LineRefused { voice, context, gates: weighing.gates.clone() };
            journal.add(state.tick, voice.machine(), cause, refused);
        }
        self.remember(Weighing { chosen: None, ..weighing });
    }

    fn remember(&mut self, weighing: Weighing) {
        self.weighed.retain(|other| other.voice != weighing.voice);
        self.weighed.push(Arc::new(weighing));
    }
}

/// A machine that is hailed by another answers.
fn reply_to(said: &Utterance, state: &State) -> Option<Cue> {
    let hailer = said.voice.machine().filter(|_| said.line.context == Context::Hail)?;
    let voice = Voice::Machine(idle::companion(hailer, state)?);
    Some(Cue { voice, context: Context::Reply, cause: Some(said.event), line: None })
}

/// Time alone may clear the floor and her own cooldown. Any other refusal is final.
fn may_wait(gates: &[Gate<SpeechGate>]) -> bool {
    Gate::failed(gates).all(|gate| matches!(gate.kind, SpeechGate::Floor | SpeechGate::Cooldown))
}

fn cut(said: &Utterance, why: SpeechEnd, state: &State, journal: &mut Journal) {
    let kind = EventKind::LineCut { voice: said.voice, why };
    journal.add(state.tick, said.voice.machine(), [said.event], kind);
}
