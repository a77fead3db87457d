//! Carries calls for support to Custodians, one at a time and the nearest first.

use crate::{EventId, EventKind, Journal, World};
use custodian_mind::{Call, Condition};
use custodian_model::MachineKind;

/// A call, and the Custodians that it has yet to be put to, nearest last.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Summons {
    pub call: Call,
    pub event: EventId,
    pub waiting: Vec<usize>,
}

impl World {
    /// A maniple's call. If the machine that it comes `from` is a `witness`, her evidence is a cause.
    pub(crate) fn summon(
        &mut self,
        call: Call,
        from: usize,
        witness: bool,
        cause: Option<EventId>,
        journal: &mut Journal,
    ) {
        let evidence = self.machines[from].mind.evidence_note().filter(|_| witness);
        let cause = journal.of_note(from, evidence).into_iter().chain(cause).collect();
        let event = journal.add(self.tick, Some(from), cause, EventKind::Called(call));
        self.summons.push(Summons { call, event, waiting: self.custodians_for(from, &call) });
    }

    fn custodians_for(&self, from: usize, call: &Call) -> Vec<usize> {
        let answers = |who: &usize| {
            self.stage.level.machines[*who].kind == MachineKind::Custodian
                && self.same_group(from, *who)
        };
        let away = |who: usize| self.machines[who].body.at.distance(call.post);
        let mut all: Vec<(f32, usize)> =
            (0..self.machines.len()).filter(answers).map(|who| (-away(who), who)).collect();
        all.sort_by(|a, b| a.0.total_cmp(&b.0));
        all.into_iter().map(|(_, who)| who).collect()
    }

    /// Puts each call to the next Custodian on its list. One that accepts strikes the rest off.
    pub(crate) fn pass_on_calls(&mut self) {
        for Summons { call, event, waiting } in &mut self.summons {
            waiting.retain(|who| self.machines[*who].body.condition == Condition::Able);
            if let Some(who) = waiting.pop_if(|who| self.machines[*who].call.is_none()) {
                self.machines[who].call = Some((*call, *event));
            }
        }
        self.summons.retain(|summons| !summons.waiting.is_empty());
    }
}
