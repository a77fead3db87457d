//! All that the tuning panel can change, as one value, so that a step to undo is a copy of it.

use custodian_model::{
    Adjustment, Change, Disposition, Level, Machine, Overrides, Param, Scenario, Setting, Tick,
    Tuning, WhatIf,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

/// The layers of tuning that a designer sets: one for everyone, and one over it for each machine.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Layers {
    /// For all machines, the player and the building.
    pub shared: Overrides,
    /// Each machine's own changes, by her id.
    pub machines: BTreeMap<String, Adjustment>,
}

/// Whom a slider is for.
#[derive(Debug, Clone, Copy)]
pub enum Scope<'a> {
    /// Everyone in this level.
    All(&'a Level),
    /// One machine, with the disposition that she has now.
    One(&'a Machine, Disposition),
}

impl Layers {
    /// As the scenario's recording has them on a tick.
    pub fn at(scenario: &Scenario, tick: Tick) -> Self {
        let changes = scenario.recording.through(tick);
        let shared = changes.iter().rev().find_map(|change| change.tuning.as_ref());
        let machines = changes.iter().rev().find_map(|change| change.machines.as_ref());
        Self {
            shared: shared.unwrap_or(&scenario.tuning).clone().over(scenario.defaults()),
            machines: machines.unwrap_or(&scenario.machines).clone(),
        }
    }

    /// One machine's own changes, which may be none.
    pub fn adjustment(&self, machine: &Machine) -> Adjustment {
        self.machines.get(&machine.id).cloned().unwrap_or_default()
    }

    /// The first value that a scenario could not hold, in words.
    pub fn first_error(&self) -> Option<String> {
        let own = self.machines.values().map(|adjustment| &adjustment.tuning);
        for layer in own.clone().chain([&self.shared]) {
            if let Some((_, cause)) = layer.errors().next() {
                return Some(cause);
            }
        }
        let (param, _) = own.flat_map(Overrides::values).find(|(param, _)| param.is_world())?;
        Some(format!("`{}` is the same for all, and cannot be set for one machine", param.key()))
    }

    /// With one slider moved, or reset if `value` is `None`. A value that changes nothing also
    /// resets it.
    pub fn moved(mut self, scope: Scope, param: Param, value: Option<f64>) -> Result<Self, String> {
        let value = value.filter(|value| self.changes_something(scope, param, *value));
        let layer = match scope {
            Scope::All(_) => &mut self.shared,
            Scope::One(machine, _) => &mut self.entry(machine).tuning,
        };
        match value {
            Some(value) => layer.set(param.key(), Setting::Number(value))?,
            None => layer.remove(param.key()),
        }
        if matches!(scope, Scope::All(_)) {
            self.keep_by_hand(param);
        }
        Ok(self)
    }

    /// Call it when a slider for all has been set. If that is to the preset's own value, a dial that
    /// is turned would otherwise move it straight off again.
    pub fn keep_by_hand(&mut self, param: Param) {
        let Some(dial) = param.dial() else { return };
        let own = self.machines.values().map(|adjustment| &adjustment.tuning);
        if own.chain([&self.shared]).any(|layer| layer.get(dial).is_some_and(|at| at != 0.0)) {
            self.shared.keep_by_hand(param);
        }
    }

    /// With the disposition in which a machine starts.
    pub fn with_nature(mut self, machine: &Machine, nature: Disposition) -> Self {
        self.entry(machine).disposition = Some(nature).filter(|it| *it != machine.disposition);
        self
    }

    /// The tuning that a machine would have without her own sliders.
    pub fn beneath(&self, machine: &Machine, disposition: Disposition) -> Tuning {
        Adjustment::default().resolve(machine, disposition, &self.shared)
    }

    /// A what-if that has this tuning, and no inputs of its own.
    pub fn what_if(self) -> WhatIf {
        WhatIf { tuning: self.shared, machines: self.machines, ..WhatIf::default() }
    }

    pub(crate) fn of_what_if(what_if: &WhatIf) -> Self {
        Self { shared: what_if.tuning.clone(), machines: what_if.machines.clone() }
    }

    /// Without adjustments that change nothing, or are for machines that the level lacks.
    pub fn within(mut self, level: &Level) -> Self {
        self.machines
            .retain(|id, kept| level.machine_id(id).is_some() && *kept != Adjustment::default());
        self
    }

    /// Puts into `change` whichever layers differ from the `old` ones.
    pub(crate) fn write_over(self, old: &Self, change: &mut Change) {
        if self.shared != old.shared {
            change.tuning = Some(self.shared);
        }
        if self.machines != old.machines {
            change.machines = Some(self.machines);
        }
    }

    /// With every change that turns `from` into `to`.
    pub fn patched(mut self, from: &Self, to: &Self) -> Self {
        patch(&mut self.shared, &from.shared, &to.shared);
        for id in from.machines.keys().chain(to.machines.keys()) {
            let from = from.machines.get(id).cloned().unwrap_or_default();
            let to = to.machines.get(id).cloned().unwrap_or_default();
            let own = self.machines.entry(id.clone()).or_default();
            patch(&mut own.tuning, &from.tuning, &to.tuning);
            if from.disposition != to.disposition {
                own.disposition = to.disposition;
            }
        }
        self
    }

    /// Each slider and disposition that differs, such as "Sight: Range 15 m → 8 m".
    pub fn differences(&self, from: &Self, level: &Level) -> Vec<String> {
        let nature = level.machines.first().map(|first| from.adjustment(first).nature(first));
        let before = Tuning::resolve(nature, &[&from.shared]);
        let after = Tuning::resolve(nature, &[&self.shared]);
        let mut all = Vec::new();
        for param in changed_params(&from.shared, &self.shared) {
            all.push(difference(param, &before, &after));
        }
        for machine in &level.machines {
            let name = machine.label();
            let old = from.adjustment(machine);
            let new = self.adjustment(machine);
            let old_nature = old.nature(machine);
            let new_nature = new.nature(machine);
            if old_nature != new_nature {
                all.push(format!("{name}: {} → {}", old_nature.name(), new_nature.name()));
            }
            let before = old.resolve(machine, old_nature, &from.shared);
            let after = new.resolve(machine, new_nature, &self.shared);
            for param in changed_params(&old.tuning, &new.tuning) {
                all.push(format!("{name}, {}", difference(param, &before, &after)));
            }
        }
        all
    }

    fn entry(&mut self, machine: &Machine) -> &mut Adjustment {
        self.machines.entry(machine.id.clone()).or_default()
    }

    /// Whether the value differs from what some machine in the scope would have without it.
    fn changes_something(&self, scope: Scope, param: Param, value: f64) -> bool {
        let mut dials = self.shared.dials();
        dials.remove(param.key());
        match scope {
            Scope::All(level) if level.machines.is_empty() => {
                Tuning::resolve(None, &[&dials]).exact(param) != value
            }
            Scope::All(level) => level.machines.iter().any(|machine| {
                let adjustment = self.adjustment(machine);
                let mut own_dials = machine.tuning.dials();
                own_dials.extend(&adjustment.tuning.dials());
                own_dials.remove(param.key());
                let nature = adjustment.nature(machine);
                Tuning::resolve(Some(nature), &[&dials, &own_dials]).exact(param) != value
            }),
            Scope::One(machine, now) => {
                // Her other sliders count, since a dial or a BOB's share of the sight range scales it.
                let mut others = self.adjustment(machine);
                others.tuning.remove(param.key());
                [now, others.nature(machine)].into_iter().any(|disposition| {
                    others.resolve(machine, disposition, &self.shared).exact(param) != value
                })
            }
        }
    }
}

fn changed_params(from: &Overrides, to: &Overrides) -> impl Iterator<Item = Param> {
    Param::ALL.iter().copied().filter(|param| from.get(*param) != to.get(*param))
}

fn patch(layer: &mut Overrides, from: &Overrides, to: &Overrides) {
    for param in changed_params(from, to) {
        match to.get(param) {
            Some(value) => {
                layer.set(param.key(), Setting::Number(value)).expect("`get` gives valid values")
            }
            None => layer.remove(param.key()),
        }
    }
}

fn difference(param: Param, before: &Tuning, after: &Tuning) -> String {
    let info = param.info();
    let from = info.unit.show(before.exact(param));
    let to = info.unit.show(after.exact(param));
    format!("{}: {} {from} → {to}", info.group, info.label)
}
