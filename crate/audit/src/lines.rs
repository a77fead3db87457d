//! Every line is true for as long as it is spoken. Speech works from the journal, so this works
//! from what each machine was given to perceive.

use crate::Rule;
use crate::habits::Habits;
use crate::rule::Findings;
use crate::scene::{Scene, admit};
use custodian_mind::{Gate, Habit, NoteKind, Sight, Tactic};
use custodian_model::{Action, Claim, Line, MachineId, Tick, tick_at};
use custodian_runtime::Voice;
use custodian_runtime::inspect::{Event, EventKind, State, Step};
use std::sync::Arc;

/// What one machine has had at any time in the run.
#[derive(Debug, Clone, Copy, Default)]
struct Experience {
    last_sighting: Option<Tick>,
    heard: bool,
    was_told: bool,
    was_ordered: bool,
    /// A colleague accepted her report.
    was_believed: bool,
    /// This alone is about the present.
    is_obeying: bool,
}

#[derive(Debug, Clone)]
struct Utterance {
    voice: Voice,
    line: Arc<Line>,
    until: Tick,
}

#[derive(Debug, Clone)]
pub(crate) struct Lines {
    /// By machine.
    experience: Vec<Experience>,
    speaking: Vec<Utterance>,
}

impl Lines {
    pub fn new(state: &State) -> Self {
        // In the middle of a run, anything may have happened to her before.
        let has_a_past = state.tick > 0;
        let experience = state.machines.iter().map(|machine| Experience {
            last_sighting: has_a_past.then_some(0),
            heard: has_a_past,
            was_told: has_a_past,
            was_ordered: has_a_past,
            was_believed: has_a_past,
            is_obeying: machine.mind.tactic() == Tactic::Obey,
        });
        Self { experience: experience.collect(), speaking: Vec::new() }
    }

    pub fn admit(&mut self, id: MachineId) {
        admit(&mut self.experience, id, Experience::default());
    }

    pub fn watch(&mut self, step: &Step, scene: &Scene, habits: &Habits, findings: &mut Findings) {
        for sensed in &step.sensed {
            let hers = &mut self.experience[sensed.machine];
            hers.heard |= !sensed.sounds.is_empty();
            if let Sight::Confirmed(_) = sensed.sight {
                hers.last_sighting = Some(step.tick);
            }
        }
        for action in scene.actions(step) {
            self.note_script(action, scene);
        }
        self.speaking.retain(|said| step.tick < said.until);
        for event in &step.events {
            self.note_event(event);
        }
        for Utterance { voice, line, .. } in &self.speaking {
            let is_true =
                line.claims.iter().all(|claim| self.holds(*claim, *voice, habits, step.tick));
            findings.require(is_true, voice.machine(), Rule::FalseLine);
        }
    }

    fn note_script(&mut self, action: &Action, scene: &Scene) -> Option<()> {
        match action {
            Action::Report { who, .. } => {
                self.experience[scene.machine_named(who)?].was_told = true
            }
            Action::Order { who, .. } => {
                self.experience[scene.machine_named(who)?].was_ordered = true;
            }
            _ => {}
        }
        Some(())
    }

    fn note_event(&mut self, event: &Event) {
        match (&event.kind, event.who) {
            (EventKind::ReportJudged { from, gates }, Some(who)) if Gate::all_pass(gates) => {
                self.experience[*from].was_believed = true;
                self.experience[who].was_told = true;
            }
            (EventKind::Mind(NoteKind::CallWeighed { needs, .. }), Some(who)) => {
                self.experience[who].was_told |= Gate::all_pass(needs);
            }
            (EventKind::Mind(NoteKind::Activity { tactic, .. }), Some(who)) => {
                self.experience[who].is_obeying = *tactic == Tactic::Obey;
            }
            (EventKind::Said { voice, line, seconds }, _) => {
                let until = event.tick + tick_at(f64::from(*seconds));
                self.speaking.push(Utterance { voice: *voice, line: line.clone(), until });
            }
            (EventKind::LineCut { voice, .. }, _) => {
                self.speaking.retain(|said| said.voice != *voice);
            }
            _ => {}
        }
    }

    /// A prop can claim nothing.
    fn holds(&self, claim: Claim, voice: Voice, habits: &Habits, now: Tick) -> bool {
        let Some(who) = voice.machine() else { return false };
        let hers = self.experience[who];
        match claim {
            Claim::Sight => hers.last_sighting == Some(now),
            Claim::LostSight => hers.last_sighting.is_some_and(|tick| tick < now),
            Claim::Sound => hers.heard,
            Claim::Told => hers.was_told,
            Claim::GroupKnows => hers.was_believed,
            Claim::Instructed => hers.was_ordered && hers.is_obeying,
            Claim::KnowsLockers | Claim::KnowsDecoys | Claim::KnowsDoor => {
                Habit::claimed_by(claim).is_some_and(|habit| habits.is_sure(who, habit))
            }
        }
    }
}
