//! The one writer of her disposition.

use crate::note::{NoteId, NoteKind, Notes};
use crate::reason::{Impulse, News};
use crate::{Reason, knowledge::Knowledge};
use custodian_model::{Disposition, Disposition::*, Param::*, Tick};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Temper {
    now: Disposition,
    /// When it last shifted or she was last roused, and the note of the shift.
    stirred: Tick,
    pub note: Option<NoteId>,
}

impl Temper {
    pub fn new(nature: Disposition) -> Self {
        Self { now: nature, stirred: 0, note: None }
    }

    pub fn disposition(&self) -> Disposition {
        self.now
    }

    /// Starts afresh, because a designer has given her another nature.
    pub fn reset(&mut self, nature: Disposition, notes: &mut Notes) {
        let from = self.now;
        *self = Self::new(nature);
        if from != nature {
            notes.add(NoteKind::Disposition { from, to: nature, reason: Reason::Retuned }, &[]);
        }
    }

    /// Returns the reason, if her disposition has shifted.
    pub fn update(
        &mut self,
        news: &[News],
        calm: bool,
        known: &Knowledge,
        notes: &mut Notes,
    ) -> Option<Reason> {
        let tuning = &known.tuning;
        let (to, reason, cause) = if news.contains(&News::SawTheft) && tuning.on(TemperTheft) {
            (harder(self.now), Reason::SawTheft, known.grievance)
        } else if news.contains(&News::ItemMissing)
            && tuning.on(TemperMissing)
            && self.now == Friendly
        {
            (Suspicious, Reason::ItemMissing, known.grievance)
        } else if calm && known.now - self.stirred >= tuning.ticks(TemperDuration) {
            (known.brief.nature, Impulse::CooledDown.into(), self.note)
        } else {
            self.stirred = if calm { self.stirred } else { known.now };
            return None;
        };
        let from = std::mem::replace(&mut self.now, to);
        self.stirred = known.now;
        (from != to).then(|| {
            self.note = Some(notes.add(NoteKind::Disposition { from, to, reason }, &[cause]));
            reason
        })
    }
}

/// A procedural guard goes by the book, whatever she sees.
fn harder(disposition: Disposition) -> Disposition {
    match disposition {
        Friendly => Suspicious,
        Suspicious => Watchful,
        Watchful | Hostile => Hostile,
        Procedural => Procedural,
    }
}
