//! The story of a run: its events in words, without repeats and bookkeeping.

use super::tell;
use crate::Playthrough;
use custodian_mind::{Gate, NoteKind, RelocationGate, Verdict};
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
    /// An event of none of the other sorts.
    Plain,
    /// A spoken line.
    Speech,
    /// A gate refused something.
    Refusal,
    /// A machine stalks the player.
    Stalk,
    /// A machine threatens the player directly.
    Danger,
}

/// One event in words.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct StoryLine {
    /// The event.
    pub id: EventId,
    /// When it happened.
    pub tick: Tick,
    /// The same in seconds.
    pub t: f32,
    /// The machine's name, or "Player", "Script" or "Tuning".
    pub who: String,
    /// What happened.
    pub text: String,
    /// What sort of event it is.
    pub tone: Tone,
}

impl Playthrough {
    /// The events after the one with this id (0 for all), in words, without the details.
    pub fn story(&self, after: EventId) -> Vec<StoryLine> {
        let all = self.journal().events();
        let events = all
            .iter()
            .skip(after as usize)
            .filter(|event| !repeats_a_refusal(event, all) && !self.is_ignored(event));
        events
            .map(|event| tell(event, &self.world().stage))
            .filter(|line| line.tone != Tone::Detail)
            .collect()
    }

    /// A friendly machine hears every step and is sent every report, but acts on neither.
    fn is_ignored(&self, event: &Event) -> bool {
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

/// A story gives a refusal to relocate only when its first failed gate changes. The trace has them all.
fn repeats_a_refusal(event: &Event, all: &[Event]) -> bool {
    let EventKind::Mind(NoteKind::RelocationRefused(verdict)) = &event.kind else { return false };
    let Some(gate) = first_failure(verdict) else { return false };
    let earlier = all[..event.id as usize - 1].iter().rev();
    for other in earlier.filter(|other| other.who == event.who) {
        match &other.kind {
            EventKind::Mind(NoteKind::RelocationRefused(last)) => {
                return first_failure(last) == Some(gate);
            }
            EventKind::Mind(NoteKind::Alert { .. }) => return false,
            // A cooldown always follows a relocation, so it is no news.
            EventKind::Mind(NoteKind::Relocated { .. }) => return gate == RelocationGate::Cooldown,
            _ => {}
        }
    }
    false
}

fn first_failure(verdict: &Verdict) -> Option<RelocationGate> {
    Gate::failed(&verdict.gates).next().map(|gate| gate.kind)
}
