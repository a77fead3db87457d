//! All that the tuning panel can change, as one value: a step to undo is a copy of it.

use custodian_model::{
    Adjustment, Disposition, Level, Machine, Overrides, Param, Scenario, Setting, Tuning,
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
    pub fn of(scenario: &Scenario) -> Self {
        Self { shared: scenario.tuning.clone(), machines: scenario.machines.clone() }
    }

    pub fn adjustment(&self, machine: &Machine) -> Adjustment {
        self.machines.get(&machine.id).cloned().unwrap_or_default()
    }

    /// The first value that a scenario could not hold, in words.
    pub fn fault(&self) -> Option<String> {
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

    fn entry(&mut self, machine: &Machine) -> &mut Adjustment {
        self.machines.entry(machine.id.clone()).or_default()
    }

    fn changes_something(&self, scope: Scope, param: Param, value: f64) -> bool {
        let differs = |tuning: Tuning| tuning.exact(param) != value;
        let nature = |machine| self.adjustment(machine).nature(machine);
        match scope {
            Scope::All(level) if level.machines.is_empty() => differs(Tuning::default()),
            Scope::All(level) => {
                level.machines.iter().any(|it| differs(Tuning::resolve(Some(nature(it)), &[])))
            }
            Scope::One(machine, now) => {
                [now, nature(machine)].into_iter().any(|it| differs(self.beneath(machine, it)))
            }
        }
    }
}
