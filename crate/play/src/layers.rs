//! All that the tuning panel can change, as one value: a step to undo is a copy of it.

use custodian_model::{
    Adjustment, Change, Disposition, Level, Machine, Overrides, Param, Scenario, Setting, Tick,
    Tuning, WhatIf,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Layers {
    /// For all machines, the player and the building.
    pub shared: Overrides,
    /// By id.
    pub machines: BTreeMap<String, Adjustment>,
}

/// Whom a slider is for.
#[derive(Debug, Clone, Copy)]
pub enum Scope<'a> {
    All(&'a Level),
    /// With the disposition that she has now.
    One(&'a Machine, Disposition),
}

impl Layers {
    /// As the scenario's recording has them on a tick.
    pub fn at(scenario: &Scenario, tick: Tick) -> Self {
        let changes = || scenario.recording.through(tick).iter().rev();
        let shared = changes().find_map(|change| change.tuning.as_ref());
        let machines = changes().find_map(|change| change.machines.as_ref());
        Self {
            shared: shared.unwrap_or(&scenario.tuning).clone().over(scenario.defaults()),
            machines: machines.unwrap_or(&scenario.machines).clone(),
        }
    }

    pub fn adjustment(&self, machine: &Machine) -> Adjustment {
        self.machines.get(&machine.id).cloned().unwrap_or_default()
    }

    /// The first value that a scenario could not hold, in words.
    pub fn first_error(&self) -> Option<String> {
        let own = || self.machines.values().map(|adjustment| &adjustment.tuning);
        let invalid = own().chain([&self.shared]).find_map(|layer| layer.errors().next());
        let of_the_world = own().flat_map(Overrides::values).find(|(param, _)| param.is_world());
        let misplaced = |(param, _): (Param, _)| {
            format!("`{}` is the same for all, and cannot be set for one machine", param.key())
        };
        invalid.map(|(_, cause)| cause).or(of_the_world.map(misplaced))
    }

    /// With one slider moved, or with `None` reset. Put back where it changes nothing, it is reset.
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
        Ok(self)
    }

    pub fn with_nature(mut self, machine: &Machine, nature: Disposition) -> Self {
        self.entry(machine).disposition = Some(nature).filter(|it| *it != machine.disposition);
        self
    }

    /// What lies under a machine's own sliders.
    pub fn beneath(&self, machine: &Machine, disposition: Disposition) -> Tuning {
        Adjustment::default().resolve(machine, disposition, &self.shared)
    }

    pub fn what_if(self) -> WhatIf {
        WhatIf { tuning: self.shared, machines: self.machines, ..WhatIf::default() }
    }

    pub(crate) fn of_what_if(what_if: &WhatIf) -> Self {
        Self { shared: what_if.tuning.clone(), machines: what_if.machines.clone() }
    }

    /// Without adjustments that change nothing, or are for machines that the level lacks.
    pub fn within(mut self, level: &Level) -> Self {
        let known = |id: &String| level.machine_id(id).is_some();
        self.machines.retain(|id, kept| known(id) && *kept != Adjustment::default());
        self
    }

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
            let [from, to] = [from, to].map(|it| it.machines.get(id).cloned().unwrap_or_default());
            let own = self.machines.entry(id.clone()).or_default();
            patch(&mut own.tuning, &from.tuning, &to.tuning);
            if from.disposition != to.disposition {
                own.disposition = to.disposition;
            }
        }
        self
    }

    /// Such as "Sight: Range 15 m → 8 m".
    pub fn differences(&self, from: &Self, level: &Level) -> Vec<String> {
        let nature = level.machines.first().map(|first| from.adjustment(first).nature(first));
        let tunings = [from, self].map(|it| Tuning::resolve(nature, &[&it.shared]));
        let mut all: Vec<_> =
            moved(&from.shared, &self.shared).map(|it| difference(it, &tunings)).collect();
        for machine in &level.machines {
            let (name, [old, new]) =
                (machine.label(), [from, self].map(|it| it.adjustment(machine)));
            let [was, is] = [&old, &new].map(|it| it.nature(machine));
            all.extend((was != is).then(|| format!("{name}: {} → {}", was.name(), is.name())));
            let tunings =
                [old.resolve(machine, was, &from.shared), new.resolve(machine, is, &self.shared)];
            let hers = moved(&old.tuning, &new.tuning);
            all.extend(hers.map(|param| format!("{name}, {}", difference(param, &tunings))));
        }
        all
    }

    fn entry(&mut self, machine: &Machine) -> &mut Adjustment {
        self.machines.entry(machine.id.clone()).or_default()
    }

    fn changes_something(&self, scope: Scope, param: Param, value: f64) -> bool {
        let none = self.shared.cleared();
        let differs = |tuning: Tuning| tuning.exact(param) != value;
        let nature = |machine| self.adjustment(machine).nature(machine);
        match scope {
            Scope::All(level) if level.machines.is_empty() => {
                differs(Tuning::resolve(None, &[&none]))
            }
            Scope::All(level) => {
                level.machines.iter().any(|it| differs(Tuning::resolve(Some(nature(it)), &[&none])))
            }
            Scope::One(machine, now) => {
                // Her other sliders count, since a BOB's share of the sight range scales that range.
                let mut others = self.adjustment(machine);
                others.tuning.remove(param.key());
                [now, nature(machine)]
                    .into_iter()
                    .any(|it| differs(others.resolve(machine, it, &self.shared)))
            }
        }
    }
}

fn moved(from: &Overrides, to: &Overrides) -> impl Iterator<Item = Param> {
    Param::ALL.iter().copied().filter(|param| from.get(*param) != to.get(*param))
}

fn patch(layer: &mut Overrides, from: &Overrides, to: &Overrides) {
    for param in moved(from, to) {
        match to.get(param) {
            Some(value) => {
                layer.set(param.key(), Setting::Number(value)).expect("`get` gives valid values")
            }
            None => layer.remove(param.key()),
        }
    }
}

fn difference(param: Param, tunings: &[Tuning; 2]) -> String {
    let info = param.info();
    let [from, to] = tunings.each_ref().map(|tuning| info.unit.show(tuning.exact(param)));
    format!("{}: {} {from} → {to}", info.group, info.label)
}
