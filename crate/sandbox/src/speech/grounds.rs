//! What a machine may truthfully claim. She may be wrong about the world, but not about herself.

use super::{Speech, Voice};
use crate::{Event, EventId, EventKind, World};
use custodian_mind::{Alert, Gate, NoteKind, Source, Tactic};
use custodian_model::Claim;

/// By claim: the event that last gave grounds for it. They outlive her evidence, which
/// she drops on standing down, just before she says why.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Grounds([Option<EventId>; Claim::ALL.len()]);

impl Speech {
    pub(super) fn note_grounds(&mut self, events: &[Event], world: &World) {
        // Roused afresh from her cooldown, she has left the last encounter behind.
        for event in events {
            if let (Some(who), EventKind::Mind(NoteKind::Alert { from: Alert::Cooldown, .. })) =
                (event.who, &event.kind)
            {
                let sighting = self.grounds_for(Claim::Sight, Voice::Machine(who), world);
                self.grounds[who] = Grounds::default();
                self.grounds[who].0[Claim::LostSight as usize] = sighting;
            }
        }
        for event in events {
            if let Some((who, claim)) = grounds_in(event, world) {
                self.grounds[who].0[claim as usize] = Some(event.id);
            }
        }
        for (machine, grounds) in world.machines.iter().zip(&mut self.grounds) {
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
    pub(super) fn grounds_for(&self, claim: Claim, voice: Voice, world: &World) -> Option<EventId> {
        let who = voice.machine()?;
        let (machine, of) =
            (&world.machines[who], |claim: Claim| self.grounds[who].0[claim as usize]);
        match claim {
            Claim::Sight => of(Claim::LostSight).filter(|_| machine.sees_player()),
            Claim::LostSight => of(claim).filter(|_| !machine.sees_player()),
            Claim::Instructed => of(claim).filter(|_| machine.mind.tactic() == Tactic::Obey),
            Claim::Sound | Claim::Told | Claim::GroupKnows => of(claim),
        }
    }
}

/// A sighting is kept as the grounds for `LostSight`, and serves for `Sight` while it lasts.
fn grounds_in(event: &Event, world: &World) -> Option<(usize, Claim)> {
    let who = event.who?;
    Some(match &event.kind {
        EventKind::Mind(NoteKind::Evidence { source, .. }) => match source {
            Source::Sight if world.machines[who].sees_player() => (who, Claim::LostSight),
            Source::Sound => (who, Claim::Sound),
            Source::Shared | Source::Scripted => (who, Claim::Told),
            Source::Sight | Source::Touch => return None,
        },
        EventKind::Mind(NoteKind::Activity { tactic: Tactic::Obey, .. }) => {
            (who, Claim::Instructed)
        }
        EventKind::ReportJudged { from, gates } if Gate::all_pass(gates) => {
            (*from, Claim::GroupKnows)
        }
        _ => return None,
    })
}
