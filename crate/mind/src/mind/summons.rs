//! What others ask of her: a script's order, a maniple's slot, a call for support. Each is put to
//! her, and none writes her mind.

use super::Mind;
use crate::activity::Task;
use crate::moves::Request;
use crate::reason::Summons;
use crate::{
    Alert, Band, Blow, Call, Condition, Gate, NoteKind, Owner, Percepts, Purpose, Referee, Tactic,
};
use custodian_model::Param::*;
use glam::Vec2;

impl Mind {
    pub(super) fn heed_summons(&mut self, percepts: &Percepts, referee: &mut dyn Referee) {
        if percepts.blow == Some(Blow::Captured) {
            self.begin(Tactic::Capture, Summons::Subdued, referee);
        }
        if percepts.duty.is_some()
            && self.is_free_to_muster()
            && self.current.tactic != Tactic::Form
        {
            self.begin(Tactic::Form, Summons::Mustered, referee);
        }
        if let Some(call) = percepts.call {
            self.weigh_call(call, referee);
        }
        self.take_orders(&percepts.orders, referee);
    }

    pub(crate) fn is_able(&self) -> bool {
        self.known.is_able()
    }

    /// Whether she has learnt that she is destroyed, and so has ended all that she was doing.
    pub fn is_destroyed(&self) -> bool {
        self.known.body.condition == Condition::Destroyed
    }

    /// Loaded, and with no other owner.
    pub(crate) fn is_free_to_muster(&self) -> bool {
        self.is_able()
            && !matches!(
                self.current.tactic,
                Tactic::Obey | Tactic::Stage | Tactic::Attack | Tactic::Capture
            )
    }

    /// A call that she declines leaves her no evidence.
    fn weigh_call(&mut self, call: Call, referee: &mut dyn Referee) {
        self.known.call = Some(call);
        let needs = self.planner(None).needs(Tactic::Answer);
        let accepted = Gate::all_pass(&needs);
        let answer = self.notes.add(NoteKind::CallWeighed { errand: call.errand, needs }, &[]);
        if accepted {
            self.last_choice = self.plan(None).1;
            self.known.take_word(&call, answer, &mut self.notes);
            self.begin(Tactic::Answer, Summons::Called, referee);
        }
        self.known.call = None;
    }

    /// A calm machine takes an order; any other's body already has an owner.
    pub(super) fn take_orders(&mut self, orders: &[Vec2], referee: &mut dyn Referee) {
        for &to in orders {
            let calm =
                self.alert.level() == Alert::Calm && self.current.tactic.band() == Band::Patrol;
            if calm && self.is_able() {
                self.begin(Tactic::Obey, Summons::Ordered, referee);
                let (mut cx, task) = self.context(true, referee);
                *task = Task::obey(to, &mut cx);
            } else {
                let owner = Owner::Script;
                let purpose = Purpose::Order;
                let request =
                    Request { owner, activity: 0, purpose, to, speed: MoveWalkSpeed, cause: None };
                self.mover.refuse(request, &self.known, &mut self.notes);
            }
        }
    }
}
