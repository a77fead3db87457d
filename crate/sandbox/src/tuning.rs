//! What sliders do to the world.

use crate::{EventKind, Input, Journal, Stage, World};
use custodian_model::{Adjustment, Overrides, Param, Tuning};

impl World {
    /// A copy of this moment with a change of tuning, to show it before a tick has applied it.
    pub fn retuned(&self, change: &Input) -> World {
        let mut world = self.clone();
        world.retune(change);
        world
    }

    pub(crate) fn tune(&mut self, layer: &Overrides, journal: &mut Journal) {
        // A run keeps the revision of the defaults that it began with.
        let layer = &layer.clone().over(self.layer.defaults());
        let tuning = Tuning::resolve(None, &[layer]);
        self.note_changes(None, &self.layer, layer, &tuning, journal);
        if tuning[Param::BodyRadius] != self.tuning[Param::BodyRadius] {
            self.rebake(tuning[Param::BodyRadius]);
        }
        (self.tuning, self.layer) = (tuning, layer.clone());
        (0..self.machines.len()).for_each(|who| self.resolve_tuning(who));
        self.share_tunings();
    }

    /// A machine that is tuned like the one before takes its copy, so that a crowd reads only one.
    pub(crate) fn share_tunings(&mut self) {
        for who in 1..self.machines.len() {
            let before = self.machines[who - 1].mind.tuning().clone();
            if *self.machines[who].mind.tuning() == before {
                self.machines[who].mind.set_tuning(before);
            }
        }
    }

    pub(crate) fn adjust(&mut self, who: usize, adjustment: &Adjustment, journal: &mut Journal) {
        let Some(machine) = self.machines.get_mut(who) else { return };
        machine.mind.set_nature(adjustment.nature(&self.stage.level.machines[who]));
        let before = std::mem::replace(&mut machine.adjustment, adjustment.clone());
        self.resolve_tuning(who);
        self.note_changes(
            Some(who),
            &before.tuning,
            &adjustment.tuning,
            self.machines[who].mind.tuning(),
            journal,
        );
    }

    /// Gives a machine the values for the disposition that she has now.
    pub(crate) fn resolve_tuning(&mut self, who: usize) {
        let (machine, spec) = (&mut self.machines[who], &self.stage.level.machines[who]);
        machine.mind.set_tuning(machine.adjustment.resolve(
            spec,
            machine.mind.disposition(),
            &self.layer,
        ));
    }

    fn note_changes(
        &self,
        who: Option<usize>,
        before: &Overrides,
        after: &Overrides,
        now: &Tuning,
        journal: &mut Journal,
    ) {
        for &param in Param::ALL.iter().filter(|param| before.get(**param) != after.get(**param)) {
            journal.add(
                self.tick,
                who,
                Vec::new(),
                EventKind::Tuned { param, value: now.exact(param) },
            );
        }
    }

    /// A plan that baked once bakes for any radius in range; if not, the old mesh stays.
    fn rebake(&mut self, radius: f32) {
        let Ok(stage) = Stage::bake(self.stage.level.clone(), radius) else { return };
        self.machines.iter_mut().for_each(|machine| machine.mind.set_floor(stage.floor.clone()));
        self.stage = stage;
    }
}
