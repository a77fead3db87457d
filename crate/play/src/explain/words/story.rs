//! The story of a run: its events in words, without those that only repeat or keep the books.

use super::tell;
use crate::Playthrough;
use custodian_mind::{NoteKind, RelocationGate};
use custodian_model::{Disposition, Tick};
use custodian_runtime::inspect::{Event, EventId, EventKind};
use serde::Serialize;
use ts_rs::TS;

/// How much an event matters to the story.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    /// Bookkeeping, which a story leaves out.
    Detail,
    Plain,
    Speech,
    Refusal,
    Stalk,
    Danger,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct StoryLine {
    pub id: EventId,
    pub tick: Tick,
    pub t: f32,
    /// The machine's name, or "Player", "Script" or "Tuning".
    pub who: String,
    pub text: String,
    pub tone: Tone,
}

impl Playthrough {
    /// The events after the one with this id (0 for all), in words, without the details.
    pub fn story(&self, after: EventId) -> Vec<StoryLine> {
        let all = self.journal().events();
        let events = all
            .iter()
            .skip(after as usize)
            .filter(|event| !repeats_a_refusal(event, all) && !self.goes_unheeded(event));
        events
            .map(|event| tell(event, &self.world().stage))
            .filter(|line| line.tone != Tone::Detail)
            .collect()
    }

    /// A friendly machine hears every step and is sent every report, and cares for neither.
    fn goes_unheeded(&self, event: &Event) -> bool {
        let friendly = event.who.is_some_and(|who| {
            self.world().machines()[who].mind.disposition() == Disposition::Friendly
        });
        friendly
            && matches!(
                event.kind,
                EventKind::Mind(NoteKind::Evidence { .. } | NoteKind::CallWeighed { .. })
                    | EventKind::ReportJudged { .. }
            )
    }
}

/// A story gives a refusal when its first cause changes; the trace has them all.
fn repeats_a_refusal(event: &Event, all: &[Event]) -> bool {
    let first_cause = |event: &Event| match &event.kind {
        EventKind::Mind(NoteKind::RelocationRefused(verdict)) => {
            Some(verdict.gates.iter().find(|gate| !gate.passed).map(|gate| gate.kind))
        }
        EventKind::Mind(NoteKind::Alert { .. }) => Some(None),
        // That a cooldown follows a relocation goes without saying.
        EventKind::Mind(NoteKind::Relocated { .. }) => Some(Some(RelocationGate::Cooldown)),
        _ => None,
    };
    let mut earlier =
        all[..event.id as usize - 1].iter().rev().filter(|other| other.who == event.who);
    let refusal = matches!(event.kind, EventKind::Mind(NoteKind::RelocationRefused(_)));
    refusal
        && first_cause(event)
            .flatten()
            .is_some_and(|cause| earlier.find_map(first_cause) == Some(Some(cause)))
}
