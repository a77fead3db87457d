//! What a change of tuning does.

use super::{EventId, EventKind, Stage, State};
use custodian_model::{MachineId, Overrides, Param, Tuning as Values};

impl State {
    /// Puts the given tuning and its overlay into force. `cause` is the action that asked for it.
    pub(super) fn retune(&mut self, cause: Option<EventId>) {
        let tuning = &self.overlay.over(&self.given_tuning);
        let before = std::mem::replace(&mut self.tuning, tuning.clone());
        let values = tuning.shared_values();
        self.record_changes(None, cause, before.shared_layer(), tuning.shared_layer(), &values);
        if values[Param::BodyRadius] != self.values[Param::BodyRadius] {
            self.rebake(values[Param::BodyRadius]);
        }
        self.values = values;
        if !before.has_the_lines_of(tuning) {
            self.speech.set_lines(tuning.dialogue());
        }
        let changes_all = !before.has_the_shared_values_of(tuning);
        for index in 0..self.machines.len() {
            let machine = &mut self.machines[index];
            let old = before.adjustment(&machine.spec.id).cloned().unwrap_or_default();
            let new = tuning.adjustment(&machine.spec.id).cloned().unwrap_or_default();
            if changes_all || old != new {
                machine.retune(tuning);
                machine.inbox.retuned = cause.or(machine.inbox.retuned);
                let who = machine.id;
                let values = machine.mind.tuning().clone();
                self.record_changes(Some(who), cause, &old.tuning, &new.tuning, &values);
            }
        }
        self.share_values();
    }

    /// A machine that is tuned like the one before takes its copy, so that a crowd reads only one.
    pub(super) fn share_values(&mut self) {
        for index in 1..self.machines.len() {
            let before = self.machines[index - 1].mind.tuning().clone();
            if *self.machines[index].mind.tuning() == before {
                self.machines[index].mind.set_tuning(before);
            }
        }
    }

    fn record_changes(
        &mut self,
        who: Option<MachineId>,
        cause: Option<EventId>,
        old: &Overrides,
        new: &Overrides,
        now: &Values,
    ) {
        if old == new {
            return;
        }
        for &param in Param::ALL {
            if old.get(param) != new.get(param) {
                self.record(who, cause, EventKind::Tuned { param, value: now.exact(param) });
            }
        }
    }

    /// A plan that baked once bakes for any radius in range. If it does not, the old mesh stays.
    fn rebake(&mut self, radius: f32) {
        let Ok(stage) = Stage::bake(self.stage.written.clone(), radius) else { return };
        for machine in &mut self.machines {
            machine.mind.set_floor(stage.floor.clone());
        }
        for named in &mut self.maniples {
            named.maniple.forget_floor();
        }
        self.recent_walks = Default::default();
        self.stage = stage;
    }
}
