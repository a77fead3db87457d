//! Every raised alert, relocation, report, call, blow and capture traces to evidence. Only a relocation
//! that a `stage` asked for needs none.

use crate::Rule;
use crate::beats::Beats;
use crate::rule::Findings;
use custodian_mind::{Alert, NoteKind, Source};
use custodian_runtime::inspect::{EventId, EventKind, Step};

/// How many of the latest events are remembered. An older cause is given the benefit of the doubt.
const REMEMBERED: EventId = 16_384;

#[derive(Debug, Clone)]
pub(crate) struct Causes {
    /// A bit for each event, by its id and round and round: it traces to something perceived or scripted.
    grounded: Vec<u64>,
    /// The first event that the audit was shown.
    first: Option<EventId>,
}

impl Default for Causes {
    fn default() -> Self {
        Self { grounded: vec![0; (REMEMBERED / u64::BITS) as usize], first: None }
    }
}

impl Causes {
    pub fn watch(&mut self, step: &Step, beats: &Beats, findings: &mut Findings) {
        for event in &step.events {
            let first = *self.first.get_or_insert(event.id);
            let oldest = first.max(event.id.saturating_sub(REMEMBERED));
            let is_grounded = is_first_hand_or_scripted(&event.kind)
                || event.cause.iter().any(|cause| *cause < oldest || self.is_grounded(*cause));
            self.remember(event.id, is_grounded);
            let is_staged = match (&event.kind, event.who) {
                (EventKind::Mind(NoteKind::Relocated { marker, .. }), Some(who)) => {
                    beats.is_cued(who, *marker)
                }
                _ => false,
            };
            if let Some(rule) = rule_that_needs_evidence(&event.kind).filter(|_| !is_staged) {
                findings.require(is_grounded, event.who, rule);
            }
        }
    }

    fn is_grounded(&self, id: EventId) -> bool {
        let (word, bit) = place_of(id);
        self.grounded[word] & bit != 0
    }

    fn remember(&mut self, id: EventId, is_grounded: bool) {
        let (word, bit) = place_of(id);
        if is_grounded {
            self.grounded[word] |= bit;
        } else {
            self.grounded[word] &= !bit;
        }
    }
}

/// The word that holds an event's bit, and that bit.
fn place_of(id: EventId) -> (usize, u64) {
    ((id % REMEMBERED / u64::BITS) as usize, 1 << (id % u64::BITS))
}

fn is_first_hand_or_scripted(event: &EventKind) -> bool {
    matches!(event, EventKind::Mind(NoteKind::Evidence { source, .. }) if *source != Source::Shared)
}

fn rule_that_needs_evidence(event: &EventKind) -> Option<Rule> {
    match event {
        EventKind::Mind(NoteKind::Alert { to: Alert::Calm | Alert::Cooldown, .. }) => None,
        EventKind::Mind(NoteKind::Alert { .. }) => Some(Rule::AlertWithoutEvidence),
        EventKind::Mind(
            NoteKind::Relocated { .. } | NoteKind::Reported(_) | NoteKind::Evidence { .. },
        )
        | EventKind::Struck { .. }
        | EventKind::CaptureStarted { .. }
        | EventKind::Called(_) => Some(Rule::ActWithoutEvidence),
        _ => None,
    }
}
