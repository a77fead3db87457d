//! The one writer of the alert level.

use crate::note::{NoteId, NoteKind, Notes};
use crate::{Activity, Reason, Tactic, knowledge::Knowledge};
use custodian_model::{Param::CooldownDuration, Tick, seconds};
use serde::{Deserialize, Serialize};

named! {
    Alert {
        Calm = "calm",
        Suspicious = "suspicious",
        Investigating = "investigating",
        Searching = "searching",
        Engaged = "engaged",
        Cooldown = "cooldown",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Alertness {
    level: Alert,
    since: Tick,
    /// The newest evidence during this spell of alert, from which the time to calm is counted.
    last_evidence: Tick,
    pub note: Option<NoteId>,
}

impl Alertness {
    pub fn new() -> Self {
        Self { level: Alert::Calm, since: 0, last_evidence: 0, note: None }
    }

    pub fn level(&self) -> Alert {
        self.level
    }

    /// Follows her activity. `why` is the reason for that activity, and its note.
    pub fn update(
        &mut self,
        tactic: Tactic,
        why: (Reason, Option<NoteId>),
        known: &Knowledge,
        notes: &mut Notes,
    ) {
        let lead = known.trail;
        self.last_evidence = lead.map_or(self.last_evidence, |lead| lead.origin);
        let cooled = known.now - self.since >= known.tuning.ticks(CooldownDuration);
        let (to, (reason, cause)) = match (raised_by(tactic), self.level) {
            (Some(raised), _) => (raised, why),
            (None, Alert::Calm) => return,
            // A BOB that is called to its slot does not thereby forget what roused it.
            (None, _)
                if tactic == Tactic::Form && lead.is_some() && self.level != Alert::Cooldown =>
            {
                return;
            }
            (None, Alert::Cooldown) if cooled => (Alert::Calm, (Reason::CooledDown, self.note)),
            (None, _) => (Alert::Cooldown, why),
        };
        if to != self.level {
            let time_to_calm = (to == Alert::Calm).then(|| seconds(known.now - self.last_evidence));
            let kind = NoteKind::Alert { from: self.level, to, reason, time_to_calm };
            self.note = Some(notes.add(kind, &[lead.map(|lead| lead.note), cause]));
            self.level = to;
            self.since = known.now;
        }
    }
}

fn raised_by(tactic: Tactic) -> Option<Alert> {
    use Activity::*;
    match tactic.activity() {
        Support if tactic == Tactic::Answer => Some(Alert::Investigating),
        Patrol | Routine | Converse | Hunt | Support | Relight | Stage | Dormant => None,
        Look => Some(Alert::Suspicious),
        Investigate | Observe | Shadow | Ambush | Withdraw => Some(Alert::Investigating),
        Inspect | Search | Lurk => Some(Alert::Searching),
        Challenge | Flee | Pursue | Attack | Capture => Some(Alert::Engaged),
    }
}
