//! What a machine may truthfully claim. She may be wrong about the world, but not about herself.

use super::{Speech, Voice};
use crate::rules::{Event, EventId, EventKind, State};
use custodian_mind::{Alert, Gate, Habit, NoteKind, Source, Tactic};
use custodian_model::Claim;
use serde::{Deserialize, Serialize};

/// The events that last gave one machine grounds for each claim. They outlive her evidence, which
/// she drops on standing down, just before she says why.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Grounds {
    saw: Option<EventId>,
    heard: Option<EventId>,
    was_told: Option<EventId>,
    was_ordered: Option<EventId>,
    /// A colleague accepted her report.
    was_believed: Option<EventId>,
}

impl Speech {
    pub(super) fn note_grounds(&mut self, events: &[Event], state: &State) {
        // Roused afresh from her cooldown, she has left the last encounter behind.
        for event in events {
            if let Some(who) = event.who
                && let EventKind::Mind(NoteKind::Alert { from: Alert::Cooldown, .. }) = event.kind
            {
                let saw = self.grounds_for(Claim::Sight, Voice::Machine(who), state);
                self.grounds[who] = Grounds { saw, ..Grounds::default() };
            }
        }
        for event in events {
            if let Some(grounds) = self.grounds_given_by(event, state) {
                *grounds = Some(event.id);
            }
        }
        for (machine, grounds) in state.machines.iter().zip(&mut self.grounds) {
            // Once she is calm, an old encounter is nothing to speak of in the next.
            let mind = &machine.mind;
            if *grounds != Grounds::default()
                && mind.alert() == Alert::Calm
                && mind.tactic() != Tactic::Obey
                && mind.evidence().next().is_none()
            {
                *grounds = Grounds::default();
            }
        }
    }

    /// The event that makes the claim true just now, if it is.
    pub(super) fn grounds_for(&self, claim: Claim, voice: Voice, state: &State) -> Option<EventId> {
        let who = voice.machine()?;
        let machine = &state.machines[who];
        let grounds = self.grounds[who];
        match claim {
            Claim::Sight => grounds.saw.filter(|_| machine.sees_player()),
            Claim::LostSight => grounds.saw.filter(|_| !machine.sees_player()),
            Claim::Instructed => {
                grounds.was_ordered.filter(|_| machine.mind.tactic() == Tactic::Obey)
            }
            Claim::Sound => grounds.heard,
            Claim::Told => grounds.was_told,
            Claim::GroupKnows => grounds.was_believed,
            Claim::KnowsLockers | Claim::KnowsDecoys | Claim::KnowsDoor => {
                machine.habit_event(Habit::claimed_by(claim)?)
            }
        }
    }

    /// Where to keep an event, if it gives some machine grounds for a claim.
    fn grounds_given_by(&mut self, event: &Event, state: &State) -> Option<&mut Option<EventId>> {
        let who = event.who?;
        match &event.kind {
            EventKind::Mind(NoteKind::Evidence { source, .. }) => match source {
                Source::Sight if state.machines[who].sees_player() => {
                    Some(&mut self.grounds[who].saw)
                }
                Source::Sound => Some(&mut self.grounds[who].heard),
                Source::Shared | Source::Scripted => Some(&mut self.grounds[who].was_told),
                Source::Sight | Source::Touch | Source::Door | Source::Light => None,
            },
            EventKind::Mind(NoteKind::Activity { tactic: Tactic::Obey, .. }) => {
                Some(&mut self.grounds[who].was_ordered)
            }
            EventKind::ReportJudged { from, gates } if Gate::all_pass(gates) => {
                Some(&mut self.grounds[*from].was_believed)
            }
            _ => None,
        }
    }
}
