//! A beat does what its level says and no more, and each firing lands or misses in time.

use crate::Rule;
use crate::rule::Findings;
use crate::scene::Scene;
use custodian_model::{Action, BeatId, MachineId, MarkerId, Tick, tick_at};
use custodian_runtime::Fact;
use custodian_runtime::inspect::{BeatOutcome, EventId, EventKind, State, Step};

/// A machine that may be put at a marker with no evidence, until a tick.
#[derive(Debug, Clone, Copy)]
struct Cue {
    who: MachineId,
    marker: MarkerId,
    deadline: Tick,
}

#[derive(Debug, Clone)]
pub(crate) struct Beats {
    cues: Vec<Cue>,
    /// The firings that have yet to land or miss, each with the tick by which it must.
    open: Vec<(EventId, Tick)>,
}

impl Beats {
    pub fn new(state: &State) -> Self {
        let cues = state.stagings.iter();
        let cues = cues.map(|it| Cue { who: it.who, marker: it.marker, deadline: it.deadline });
        Self { cues: cues.collect(), open: Vec::new() }
    }

    pub fn is_cued(&self, who: MachineId, marker: MarkerId) -> bool {
        self.cues.iter().any(|cue| cue.who == who && cue.marker == marker)
    }

    pub fn watch(&mut self, step: &Step, scene: &Scene, findings: &mut Findings) {
        self.note_cues(step, scene);
        let done = step.events.iter().filter_map(|event| match &event.kind {
            EventKind::Script(action) if !event.cause.is_empty() => Some(action),
            _ => None,
        });
        findings.require(done.eq(scene.beats_actions()), None, Rule::BeatNotAsWritten);
        for event in &step.events {
            match event.kind {
                EventKind::Beat { beat, outcome: BeatOutcome::Fired, .. } => {
                    self.open.push((event.id, step.tick + longest_stage(beat, scene)));
                }
                EventKind::Beat { .. } => self.open.retain(|(id, _)| !event.cause.contains(id)),
                _ => {}
            }
        }
        for _ in self.open.extract_if(.., |(_, deadline)| step.is_end || step.tick > *deadline) {
            findings.accuse(None, Rule::EndlessBeat);
        }
    }

    fn note_cues(&mut self, step: &Step, scene: &Scene) {
        self.cues.retain(|cue| cue.deadline >= step.tick);
        for action in scene.actions(step) {
            if let Action::Stage { who, marker, within } = action
                && let Some((who, marker)) =
                    scene.machine_named(who).zip(scene.level.marker_id(marker))
            {
                self.cues.push(Cue { who, marker, deadline: step.tick + tick_at(*within) });
            }
        }
    }
}

fn longest_stage(beat: BeatId, scene: &Scene) -> Tick {
    let times = scene.level.beats[beat].then.iter().map(|action| match action {
        Action::Stage { within, .. } => tick_at(*within),
        _ => 0,
    });
    times.max().unwrap_or(0)
}

impl Scene {
    /// What scripts told in a step, and then what the level says for each beat that the game was told of.
    pub fn actions<'a>(&'a self, step: &'a Step) -> impl Iterator<Item = &'a Action> {
        let scripted = step.facts.iter().filter_map(|fact| match fact {
            Fact::Script(action) => Some(action),
            _ => None,
        });
        scripted.chain(self.beats_actions())
    }

    fn beats_actions(&self) -> impl Iterator<Item = &Action> {
        self.latest.beats.iter().flat_map(|beat| &self.level.beats[*beat].then)
    }
}
