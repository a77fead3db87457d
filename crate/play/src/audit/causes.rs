//! Every raised alert, attack, relocation and report traces to evidence, and every formation stands
//! on evidence or a scripted point.

use super::Findings;
use custodian_mind::{Alert, FormationPhase, NoteKind, Source};
use custodian_model::{Action, Param::*};
use custodian_runtime::inspect::{Event, EventId, EventKind, point};
use custodian_sandbox::World;
use glam::Vec2;

#[derive(Debug, Clone, Default)]
pub(super) struct Causes {
    /// A bit for each event: its causes reach something that was perceived or scripted.
    grounded: Vec<u64>,
}

impl Causes {
    pub fn watch(&mut self, world: &World, events: &[Event], found: &mut Findings) {
        for event in events {
            let origin = matches!(event.kind, EventKind::Mind(NoteKind::Evidence { source, .. }) if source != Source::Shared);
            let grounded = origin || event.cause.iter().any(|cause| self.is_grounded(*cause));
            let (word, bit) = (event.id as usize / 64, event.id % 64);
            self.grounded.resize(self.grounded.len().max(word + 1), 0);
            self.grounded[word] |= u64::from(grounded) << bit;
            match &event.kind {
                EventKind::Mind(NoteKind::Alert { to, .. })
                    if !matches!(to, Alert::Calm | Alert::Cooldown) =>
                {
                    found.require(grounded, event.who, "raised an alert that traces to no evidence")
                }
                EventKind::Mind(
                    NoteKind::Relocated { .. } | NoteKind::Reported(_) | NoteKind::Evidence { .. },
                )
                | EventKind::Struck { .. }
                | EventKind::CaptureStarted { .. }
                | EventKind::Called(_) => found.require(
                    grounded,
                    event.who,
                    "acted on something that traces to no evidence",
                ),
                EventKind::Formation { note, .. } if note.phase == FormationPhase::Forming => {
                    let asked_for = events.iter().any(|request| asks_for(request, note.at, world));
                    found.require(
                        asked_for,
                        event.who,
                        "formed on a place that was neither perceived nor scripted",
                    )
                }
                _ => {}
            }
        }
    }

    fn is_grounded(&self, id: EventId) -> bool {
        self.grounded.get(id as usize / 64).is_some_and(|word| word >> (id % 64) & 1 == 1)
    }
}

fn asks_for(request: &Event, centre: Vec2, world: &World) -> bool {
    match (&request.kind, request.who) {
        (EventKind::Script(Action::Formation { at, .. }), _) => point(*at) == centre,
        (EventKind::Mind(NoteKind::Petitioned { .. }), Some(who)) => {
            // A wall is set a little ahead of the player.
            let (mind, ahead) =
                (&world.machines()[who].mind, 2.0 * world.tuning[FormationMinRadius] + 0.01);
            mind.evidence().any(|evidence| evidence.at.distance(centre) <= ahead)
        }
        _ => false,
    }
}
