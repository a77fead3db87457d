//! Machines come and go.

use super::{Machine, State};
use crate::Brief;
use custodian_mind::Condition;
use custodian_model::{self as model, MachineId, MachineKind, MarkerId};
use glam::Vec2;

impl State {
    /// The machine with this `id` in the level. One that is destroyed counts only if there is no other.
    pub fn machine_named(&self, name: &str) -> Option<MachineId> {
        let named = self.machines.iter().filter(|machine| machine.spec.id == name);
        let best = named.min_by_key(|machine| machine.body.condition == Condition::Destroyed);
        best.map(|machine| machine.id)
    }

    pub(super) fn add_the_levels_machines(&mut self) {
        let stage = self.stage.clone();
        for (id, spec) in MachineId::enumerate(&stage.level.machines) {
            let brief = stage.brief(id, spec, self.tuning.nature_of(spec));
            self.add_machine(spec.clone(), brief);
        }
        self.share_values();
    }

    /// Adds a machine in the middle of a run. She takes a destroyed one's place if she can, so that
    /// a game that spawns for hours needs no more memory for it.
    pub(super) fn join(&mut self, brief: &Brief) {
        let id = match self.vacant_place() {
            Some(gone) => {
                self.forget(gone);
                gone.successor()
            }
            None => MachineId::new(self.machines.len()),
        };
        let spec = brief.spec();
        let mut inner = self.stage.brief(id, &spec, self.tuning.nature_of(&spec));
        inner.route = brief.route.iter().copied().map(Vec2::from).collect();
        self.add_machine(spec, inner);
        self.joined.push((id, self.machines[id].spec.clone()));
        for (marker, removed) in MarkerId::enumerate(&self.removed_markers) {
            if *removed {
                self.machines[id].mind.remove_marker(marker);
            }
        }
        self.share_values();
    }

    /// A destroyed machine whose every move, hold, capture, formation and line has ended.
    pub(super) fn vacant_place(&self) -> Option<MachineId> {
        let is_done_with = |machine: &&Machine| {
            let id = machine.id;
            machine.mind.is_destroyed()
                && [self.hold, self.stun].into_iter().flatten().all(|grip| grip.owner != id)
                && self.staging_of(id).is_none()
                && self.capture.is_none_or(|capture| capture.owner != id)
                && self.formations().all(|formation| !formation.involves(id))
                && self.speech.speaking().iter().all(|said| said.voice.machine() != Some(id))
        };
        self.machines.iter().find(is_done_with).map(|machine| machine.id)
    }

    fn add_machine(&mut self, spec: model::Machine, brief: custodian_mind::Brief) {
        let id = brief.rank;
        let maniple = self.find_or_add_maniple(spec.maniple.as_deref());
        if spec.kind == MachineKind::Bob {
            self.maniples[maniple].maniple.enlist(id);
        }
        let machine = Machine::new(spec, brief, maniple, self);
        match self.machines.get_mut(id.index()) {
            Some(place) => *place = machine,
            None => self.machines.push(machine),
        }
        self.speech.add_machine(id);
    }

    /// Drops every mention of a destroyed machine, so that none is taken to mean her successor.
    fn forget(&mut self, gone: MachineId) {
        let maniple = self.machines[gone].maniple;
        self.maniples[maniple].maniple.strike_off(gone);
        for call in &mut self.calls {
            call.waiting.retain(|who| *who != gone);
        }
        self.player.found_by.take_if(|(who, _)| *who == gone);
        self.speech.forget(gone);
    }
}
