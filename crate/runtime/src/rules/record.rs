//! Moves a mind's notes to the journal, joined to their causes outside her.
//!
//! A mind numbers its own notes. Event ids never reach her, since they count what the player does too.

use super::maniples::FormationRequest;
use super::{Event, EventId, EventKind, Machine, State};
use custodian_mind::{Deed, Gate, Habit, NoteId, NoteKind, Owner, Reason, Source};
use custodian_model::{Action, MachineId, OpeningId};
use serde::{Deserialize, Serialize};

/// With more notes than this on file, those that she can no longer name are dropped.
const MOST_NOTES: usize = 32;

/// The event of each of one machine's recent notes, and of each older one that she may still name.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct NoteEvents(Vec<(NoteId, EventId)>);

impl NoteEvents {
    fn get(&self, note: NoteId) -> Option<EventId> {
        self.0.iter().rfind(|(other, _)| *other == note).map(|(_, event)| *event)
    }
}

impl Machine {
    /// The event with which her present activity began.
    pub(super) fn activity_event(&self) -> Option<EventId> {
        self.note_events.get(self.mind.activity_note()?)
    }

    /// The event of her newest evidence.
    pub(super) fn evidence_event(&self) -> Option<EventId> {
        self.note_events.get(self.mind.evidence_note()?)
    }

    /// The event of the sound, habit or restlessness for which she opens a locker.
    pub(super) fn locker_event(&self) -> Option<EventId> {
        self.note_events.get(self.mind.locker_note()?)
    }

    /// The event of her latest lesson in a habit that she is sure of.
    pub(super) fn habit_event(&self, habit: Habit) -> Option<EventId> {
        let learnt = self.mind.habits().iter().rfind(|it| it.sure && it.habit == habit)?;
        self.note_events.get(learnt.note)
    }

    fn forget_old_notes(&mut self) {
        if self.note_events.0.len() > MOST_NOTES {
            let in_use = self.mind.notes_in_use();
            self.note_events.0.retain(|(note, _)| in_use.contains(note));
        }
    }
}

impl State {
    /// Records what she has decided, and empties her inbox. `noises` holds, for each sound that she
    /// was given, the index of the noise behind it.
    pub(super) fn record_notes(&mut self, who: MachineId, noises: &[usize]) {
        for mut note in self.machines[who].mind.take_notes() {
            let outside = self.outside_cause(who, &note.kind, noises);
            if let NoteKind::RelocationRefused(verdict) = &mut note.kind {
                self.judge_for(who).attach_values(verdict);
            }
            let events = &self.machines[who].note_events;
            let own = note.cause.iter().filter_map(|cause| events.get(*cause));
            let kind = EventKind::Mind(note.kind);
            let event = self.journal.add(self.tick, Some(who), own.chain(outside), kind);
            self.machines[who].note_events.0.push((note.id, event));
            self.follow_up(who, event);
        }
        let machine = &mut self.machines[who];
        machine.inbox.reports.clear();
        machine.inbox.orders.clear();
        machine.inbox.hearsay.clear();
        machine.inbox.call = None;
        machine.inbox.found_player = None;
        machine.inbox.roused = None;
        machine.inbox.retuned = None;
        machine.forget_old_notes();
    }

    /// What caused a note from beyond her mind, such as a noise.
    fn outside_cause(
        &mut self,
        who: MachineId,
        note: &NoteKind,
        noises: &[usize],
    ) -> Option<EventId> {
        let inbox = &mut self.machines[who].inbox;
        match *note {
            NoteKind::Evidence { source: Source::Sound, percept: Some(index), .. }
            | NoteKind::NoiseIgnored { percept: index, .. } => {
                Some(self.noises[noises[index]].event(self.tick, &mut self.journal))
            }
            NoteKind::Evidence { source: Source::Shared, percept: Some(index), .. } => {
                Some(inbox.hearsay[index].1)
            }
            NoteKind::Evidence { percept: Some(index), .. } => Some(inbox.reports[index].1),
            NoteKind::Evidence { source: Source::Light, at, .. } => {
                self.player.torch_event.filter(|_| self.machines[who].percepts.beam == Some(at))
            }
            NoteKind::SawLight { room, .. } => Some(self.lights.change_of(room)?.event),
            NoteKind::Activity { reason: Reason::Staged, .. } => Some(self.staging_of(who)?.event),
            NoteKind::Activity { reason: Reason::Activated | Reason::Deactivated, .. } => {
                inbox.roused
            }
            NoteKind::Activity { reason: Reason::Retuned, .. }
            | NoteKind::Disposition { reason: Reason::Retuned, .. } => inbox.retuned,
            NoteKind::Evidence { source: Source::Door, .. } => {
                self.what_moved(self.machines[who].percepts.door_swung?)
            }
            NoteKind::Witnessed(_) | NoteKind::Activity { reason: Reason::Subdued, .. } => {
                self.deed.map(|(_, event)| event)
            }
            NoteKind::Activity { reason: Reason::Mustered, .. } => self.duty(who)?.1,
            NoteKind::MoveStarted { owner: Owner::Script, .. } if !inbox.orders.is_empty() => {
                Some(inbox.orders.remove(0).1)
            }
            NoteKind::Evidence { source: Source::Sight | Source::Touch, .. }
            | NoteKind::Activity { .. } => inbox.found_player,
            NoteKind::CallWeighed { .. } => inbox.call.map(|(_, event)| event),
            _ => None,
        }
    }

    /// The event of this tick in which the player, a beat or a script moved a door.
    fn what_moved(&self, door: OpeningId) -> Option<EventId> {
        let moved_it = |event: &&Event| match &event.kind {
            EventKind::Door { door: worked, .. } => *worked == door,
            EventKind::Script(Action::Door { id, .. }) => *id == self.stage.level.openings[door].id,
            _ => false,
        };
        self.journal.events.iter().rfind(moved_it).map(|event| event.id)
    }

    /// Does what the note that has just been recorded calls for.
    fn follow_up(&mut self, who: MachineId, event: EventId) {
        let Some(EventKind::Mind(note)) = self.journal.events.last().map(|it| &it.kind) else {
            return;
        };
        let machine = &mut self.machines[who];
        match note {
            NoteKind::Disposition { .. } => machine.retune(&self.tuning),
            NoteKind::Witnessed(Deed::Hid { .. }) => machine.saw_hide = Some(event),
            NoteKind::Reported(_) => machine.report = machine.intent.report.map(|it| (it, event)),
            NoteKind::Petitioned { .. } => {
                if let Some(petition) = machine.intent.petition {
                    let maniple = machine.maniple;
                    let request = FormationRequest { maniple, petition, asker: Some(who), event };
                    self.formation_requests.push(request);
                }
            }
            NoteKind::CallWeighed { needs, .. } if Gate::all_pass(needs) => {
                let accepted = machine.inbox.call.map(|(_, event)| event);
                self.calls.retain(|call| Some(call.event) != accepted);
            }
            _ => {}
        }
    }
}
