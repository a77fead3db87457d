//! When she tries to relocate, and what she says when she cannot.

use super::Mind;
use crate::reason::Outcome;
use crate::{Band, Body, Gate, NoteKind, Reason, Referee, Tactic, markers, relocation};
use custodian_model::{MarkerId, TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Relocator {
    /// Her first choice and its alternative, once all gates have passed.
    ready: Option<[MarkerId; 2]>,
    /// The reasons that she last gave for staying, and when.
    reported: Option<(u16, u16)>,
    reported_at: Option<Tick>,
}

impl Relocator {
    pub fn is_ready(&self) -> bool {
        self.ready.is_some()
    }
}

impl Mind {
    /// Makes the relocation that she is ready for, if any, and returns where her body goes.
    /// Call it once every machine has thought: the referee is asked again at the last moment.
    pub fn relocate(&mut self, referee: &mut dyn Referee) -> Option<Body> {
        let still_good = |marker: &MarkerId| {
            let questions = [
                markers::vacancy(*marker, &self.known),
                markers::concealment(*marker, &self.known),
            ];
            questions.into_iter().all(|question| referee.allows(question))
        };
        let marker = self.relocator.ready.take()?.into_iter().find(still_good)?;
        let known = &mut self.known;
        let spec = &known.floor.markers[marker];
        let kind = NoteKind::Relocated { from: known.body.at, to: spec.at, marker };
        self.notes.add(kind, &[known.evidence.lead().map(|lead| lead.note), self.current.note]);
        known.body = Body { at: spec.at, facing: spec.facing, ..known.body };
        known.last_relocation = Some(known.now);
        known.stand_at(marker);
        self.finish(Outcome::Relocated, Reason::Relocated, referee);
        self.update_alert();
        Some(self.known.body)
    }

    pub fn is_ready_to_relocate(&self) -> bool {
        self.relocator.is_ready()
    }

    pub(super) fn is_stalking(&self) -> bool {
        self.current.tactic.band() == Band::Stalk
    }

    /// Relocation is a way to change position. She does not leave one that she is still using.
    pub(super) fn wants_to_move(&self) -> bool {
        matches!(self.current.tactic, Tactic::Reposition | Tactic::Withdraw)
    }

    /// If she can relocate, she goes straight from observing at one marker to the next.
    pub(super) fn vanishes_instead_of(&mut self, next: Tactic, referee: &mut dyn Referee) -> bool {
        next == Tactic::Reposition
            && self.is_stalking()
            && self.prepare_relocation(referee)
            && self.current.tactic == Tactic::Observe
    }

    fn prepare_relocation(&mut self, referee: &mut dyn Referee) -> bool {
        self.relocator.ready = None;
        if self.could_leave(referee) {
            self.relocator.ready = relocation::judge(true, &self.known, referee).best_two();
        }
        self.relocator.is_ready()
    }

    /// When she cannot, and no refusal is to be reported, there is no need to judge the markers.
    fn could_leave(&self, referee: &mut dyn Referee) -> bool {
        Gate::all_pass(&relocation::own_gates(true, &self.known, referee))
    }

    pub(super) fn consider_relocating(&mut self, referee: &mut dyn Referee) {
        if !self.is_stalking() || self.relocator.is_ready() {
            self.relocator.reported = None;
            return;
        }
        let now = self.known.now;
        let may_report = self.relocator.reported_at.is_none_or(|at| now - at >= TICKS_PER_SECOND);
        let worth_judging = may_report || (self.wants_to_move() && self.could_leave(referee));
        if !worth_judging {
            return;
        }
        let verdict = relocation::judge(true, &self.known, referee);
        if verdict.passes() {
            self.relocator.ready = verdict.best_two().filter(|_| self.wants_to_move());
            self.relocator.reported = None;
        } else if may_report && self.relocator.reported != Some(verdict.reasons()) {
            self.relocator.reported = Some(verdict.reasons());
            self.relocator.reported_at = Some(now);
            self.notes.add(NoteKind::RelocationRefused(verdict), &[self.current.note]);
        }
    }
}
