//! Who has the floor: which line is picked, when it may start, and when it stops.

use super::gates::{in_earshot, is_able};
use super::{Cue, PastLine, Queued, Speech, SpeechGate, Utterance, Voice, Weighing, idle};
use crate::{EventKind, Journal, World};
use custodian_mind::Gate;
use custodian_model::{Context, Param::*, named, tick_at};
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
    pub(super) fn end_lines(&mut self, world: &World, journal: &mut Journal) -> Vec<Cue> {
        let mut replies = Vec::new();
        for said in std::mem::take(&mut self.speaking) {
            let lapsed = || {
                said.line
                    .claims
                    .iter()
                    .any(|claim| self.grounds_for(*claim, said.voice, world).is_none())
            };
            if world.tick >= said.until {
                let other = said
                    .voice
                    .machine()
                    .filter(|_| said.line.context == Context::Hail)
                    .and_then(|who| idle::companion(who, world));
                replies.extend(other.map(|who| Cue {
                    voice: Voice::Machine(who),
                    context: Context::Reply,
                    cause: Some(said.event),
                }));
            } else if !is_able(said.voice, world) {
                cut(&said, SpeechEnd::Silenced, world, journal);
            } else if !self.has_the_floor(said.voice, said.line.context, world) {
                // Two who began out of earshot have walked into it.
                cut(&said, SpeechEnd::Interrupted, world, journal);
            } else if lapsed() {
                cut(&said, SpeechEnd::ClaimLapsed, world, journal);
            } else {
                self.silence_those_near(said.voice, world, journal);
                self.speaking.push(said);
            }
        }
        replies
    }

    /// Picks a line for the occasion and queues it, in place of any less urgent that she had.
    pub(super) fn consider(&mut self, cue: Cue, world: &World, journal: &mut Journal) {
        let mut weighing = self.weigh(cue, world);
        weighing.chosen = self.dice.pick(&weighing.most_telling()).copied();
        let outranked = |other: &Queued| {
            other.cue.voice == cue.voice && other.cue.context.priority() > cue.context.priority()
        };
        if weighing.candidates.is_empty() || self.queue.iter().any(outranked) {
            return;
        }
        match weighing.chosen.filter(|_| may_wait(&weighing.gates)) {
            Some(chosen) => {
                self.queue.retain(|other| other.cue.voice != cue.voice);
                self.queue.push(Queued {
                    cue,
                    line: weighing.candidates[chosen].index,
                    since: world.tick,
                });
            }
            None => self.refuse(cue, weighing, world, journal),
        }
    }

    /// Judges each queued line afresh, the most urgent first.
    pub(super) fn start_lines(&mut self, world: &World, journal: &mut Journal) {
        let mut waiting = std::mem::take(&mut self.queue);
        while let Some(next) =
            (0..waiting.len()).rev().max_by_key(|i| waiting[*i].cue.context.priority())
        {
            let queued = waiting.remove(next);
            let mut weighing = self.weigh(queued.cue, world);
            weighing.chosen =
                weighing.candidates.iter().position(|it| it.index == queued.line && it.passes());
            weighing
                .gates
                .iter_mut()
                .filter(|gate| gate.kind == SpeechGate::Line)
                .for_each(|gate| gate.passed = weighing.chosen.is_some());
            if Gate::all_pass(&weighing.gates) {
                self.start(queued, world, journal);
                self.remember(weighing);
            } else if may_wait(&weighing.gates)
                && world.tick - queued.since < world.tuning.ticks(SpeechQueueTime)
            {
                self.queue.push(queued);
            } else {
                self.refuse(queued.cue, weighing, world, journal);
            }
        }
    }

    fn start(
        &mut self,
        Queued { cue, line: index, .. }: Queued,
        world: &World,
        journal: &mut Journal,
    ) {
        self.silence_those_near(cue.voice, world, journal);
        let (line, now) = (self.lines[index].clone(), world.tick);
        let length = BREATH + line.text.chars().count() as f32 / world.tuning[SpeechPace];
        let grounds =
            line.claims.iter().filter_map(|claim| self.grounds_for(*claim, cue.voice, world));
        let cause = cue
            .cause
            .into_iter()
            .chain(grounds.filter(|event| Some(*event) != cue.cause))
            .collect();
        let event = journal.add(
            now,
            cue.voice.machine(),
            cause,
            EventKind::Said { voice: cue.voice, line: line.clone(), seconds: length },
        );
        let until = now + tick_at(length.into());
        self.spoken[index] = Some(now);
        self.history.retain(|said| (said.voice, said.context) != (cue.voice, cue.context));
        self.history.push(PastLine { voice: cue.voice, context: cue.context, since: now, until });
        self.speaking.push(Utterance { event, voice: cue.voice, line, since: now, until });
    }

    fn silence_those_near(&mut self, voice: Voice, world: &World, journal: &mut Journal) {
        for lesser in self.speaking.extract_if(.., |said| in_earshot(voice, said.voice, world)) {
            cut(&lesser, SpeechEnd::Interrupted, world, journal);
        }
    }

    /// Small talk that is refused stays out of the journal, which it would otherwise fill.
    fn refuse(&mut self, cue: Cue, weighing: Weighing, world: &World, journal: &mut Journal) {
        if cue.context.priority() > 0 {
            let kind = EventKind::LineRefused {
                voice: cue.voice,
                context: cue.context,
                gates: weighing.gates.clone(),
            };
            journal.add(world.tick, cue.voice.machine(), Vec::from_iter(cue.cause), kind);
        }
        self.remember(Weighing { chosen: None, ..weighing });
    }

    fn remember(&mut self, weighing: Weighing) {
        self.weighed.retain(|other| other.voice != weighing.voice);
        self.weighed.push(Arc::new(weighing));
    }
}

/// Time alone may clear the floor and her own cooldown. Any other refusal is final.
fn may_wait(gates: &[Gate<SpeechGate>]) -> bool {
    gates
        .iter()
        .all(|gate| gate.passed || matches!(gate.kind, SpeechGate::Floor | SpeechGate::Cooldown))
}

fn cut(said: &Utterance, why: SpeechEnd, world: &World, journal: &mut Journal) {
    journal.add(
        world.tick,
        said.voice.machine(),
        vec![said.event],
        EventKind::LineCut { voice: said.voice, why },
    );
}
