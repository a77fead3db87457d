//! What beats and scripts have set, over the tuning that the designer or the game gave.

use crate::Tuning;
use custodian_model::{Action, Adjustment, Overrides, Param};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// It lasts for the run, and wins over any later change of the tuning under it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Overlay {
    /// For all.
    pub shared: Overrides,
    /// By machine's id.
    pub machines: BTreeMap<String, Adjustment>,
}

impl Overlay {
    /// Takes on a `tune` or a `disposition`. Any other action changes nothing.
    pub fn add(&mut self, action: &Action) {
        match action {
            Action::Tune { tuning, who: None } => {
                self.shared.extend(tuning);
                // Or an earlier beat would outrank a later one.
                for own in self.machines.values_mut() {
                    for (param, _) in tuning.values() {
                        own.tuning.remove(param.key());
                    }
                }
            }
            Action::Tune { tuning, who: Some(who) } => {
                self.machines.entry(who.clone()).or_default().tuning.extend(tuning);
            }
            Action::Disposition { who, to } => {
                self.machines.entry(who.clone()).or_default().disposition = Some(*to);
            }
            _ => {}
        }
    }

    /// Whether it has taken over a slider: for all, or for the machine with this id.
    pub fn sets(&self, machine: Option<&str>, param: Param) -> bool {
        let own = machine.and_then(|id| self.machines.get(id));
        self.shared.get(param).or_else(|| own?.tuning.get(param)).is_some()
    }

    /// The tuning that is in force.
    pub fn over(&self, given: &Tuning) -> Tuning {
        let mut tuning = given.clone();
        if !self.shared.is_empty() {
            tuning.set_for_all(&self.shared);
        }
        for (id, set) in &self.machines {
            let mut own = tuning.adjustment(id).cloned().unwrap_or_default();
            own.disposition = set.disposition.or(own.disposition);
            own.tuning.extend(&set.tuning);
            tuning = tuning.with_adjustment(id, own);
        }
        tuning
    }
}
