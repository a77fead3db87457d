//! Moves a mind's notes to the journal, joined to their causes in the world.

use crate::maniples::Request;
use crate::{Event, EventId, EventKind, Journal, World};
use custodian_mind::{Gate, NoteKind, Owner, Reason, Source};

impl World {
    /// `noises` holds, for each sound that she was given, the index of the noise behind it.
    pub(crate) fn record(&mut self, who: usize, noises: &[usize], journal: &mut Journal) {
        let machine = &mut self.machines[who];
        let reports = std::mem::take(&mut machine.reports);
        let told = std::mem::take(&mut machine.told);
        let call = machine.call.take().map(|(_, event)| event);
        let unmasked = machine.unmasked.take();
        let mut orders = std::mem::take(&mut machine.orders).into_iter();
        for mut note in machine.mind.take_notes() {
            let outside = match &mut note.kind {
                NoteKind::Evidence { source: Source::Sound, percept: Some(i), .. } => {
                    Some(self.noises[noises[*i]].event(journal))
                }
                NoteKind::Evidence { source: Source::Shared, percept: Some(i), .. } => {
                    Some(told[*i].1)
                }
                NoteKind::Evidence { percept: Some(i), .. } => Some(reports[*i].1),
                NoteKind::Witnessed(_) | NoteKind::Activity { reason: Reason::Subdued, .. } => {
                    self.deed.map(|(_, event)| event)
                }
                NoteKind::Activity { reason: Reason::Mustered, .. } => {
                    self.duty(who).and_then(|(_, event)| event)
                }
                NoteKind::MoveStarted { owner: Owner::Script, .. } => {
                    orders.next().map(|(_, event)| event)
                }
                NoteKind::Evidence { source: Source::Sight | Source::Touch, .. }
                | NoteKind::Activity { .. } => unmasked,
                NoteKind::CallWeighed { .. } => call,
                NoteKind::RelocationRefused(verdict) => {
                    self.facts(who).attach(verdict);
                    None
                }
                _ => None,
            };
            let event = journal.add_note(self.tick, who, note, outside);
            if let Some(Event { kind: EventKind::Mind(note), .. }) = journal.get(event) {
                self.follow_up(who, note, event, call);
            }
        }
    }

    /// What the world owes a note.
    fn follow_up(&mut self, who: usize, note: &NoteKind, event: EventId, call: Option<EventId>) {
        let intent = self.machines[who].intent;
        match note {
            NoteKind::Disposition { .. } => self.resolve_tuning(who),
            NoteKind::Reported(_) => {
                self.machines[who].said = intent.report.map(|report| (report, event))
            }
            NoteKind::Petitioned { .. } => {
                let unit = self.machines[who].unit;
                self.requests.extend(intent.petition.map(|petition| Request {
                    unit,
                    petition,
                    asker: Some(who),
                    event,
                }));
            }
            NoteKind::CallWeighed { needs, .. } if Gate::all_pass(needs) => {
                self.summons.retain(|summons| Some(summons.event) != call)
            }
            _ => {}
        }
    }
}
