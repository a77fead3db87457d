//! Carries calls for support to Custodians, one at a time and the nearest first.

use super::{EventId, EventKind, State};
use custodian_mind::Call;
use custodian_model::{MachineId, MachineKind, Param::SupportAllowed, descending};
use serde::{Deserialize, Serialize};

/// A call that nobody has accepted yet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct PendingCall {
    pub call: Call,
    pub event: EventId,
    /// The Custodians that it has yet to be put to, nearest last.
    pub waiting: Vec<MachineId>,
}

impl State {
    /// A maniple's call. If the machine that it comes `from` is a `witness`, her evidence is a cause.
    pub(super) fn call_for_support(
        &mut self,
        call: Call,
        from: MachineId,
        witness: bool,
        cause: Option<EventId>,
    ) {
        let evidence = self.machines[from].evidence_event().filter(|_| witness);
        let event =
            self.record(Some(from), evidence.into_iter().chain(cause), EventKind::Called(call));
        let mut waiting: Vec<MachineId> = (self.machines.iter())
            .filter(|machine| machine.kind == MachineKind::Custodian)
            .map(|machine| machine.id)
            .filter(|who| self.same_group(from, *who))
            .collect();
        // One who never answers calls is asked only if nobody else can be, so that her reason shows.
        let answers = |who: &MachineId| self.machines[*who].mind.tuning().on(SupportAllowed);
        if waiting.iter().any(answers) {
            waiting.retain(answers);
        }
        let distance =
            |who: &MachineId| self.stage.space().distance(self.machines[*who].body.at, call.post);
        waiting.sort_by_cached_key(|it| descending(distance(it)));
        self.calls.push(PendingCall { call, event, waiting });
    }

    /// Puts each call to the next Custodian on its list. One that accepts strikes the rest off.
    pub(super) fn pass_on_calls(&mut self) {
        for PendingCall { call, event, waiting } in &mut self.calls {
            waiting.retain(|who| self.machines[*who].is_awake());
            if let Some(who) = waiting.pop_if(|who| self.machines[*who].inbox.call.is_none()) {
                self.machines[who].inbox.call = Some((*call, *event));
            }
        }
        self.calls.retain(|call| !call.waiting.is_empty());
    }
}
