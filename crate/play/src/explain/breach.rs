//! The audit's findings as the page lists them: those on ticks in a row are taken together.

use crate::{History, Violation};
use custodian_model::{MachineId, Tick, seconds};
use serde::Serialize;
use ts_rs::TS;

/// Past this many, more would only slow the page down.
const MOST_BREACHES: usize = 200;

/// A spell during which one body broke one rule.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Breach {
    pub tick: Tick,
    pub t: f32,
    pub last: Tick,
    pub who: String,
    pub machine: Option<MachineId>,
    pub rule: &'static str,
}

impl History {
    /// In the whole run, also beyond the tick on show.
    pub fn breaches(&self) -> Vec<Breach> {
        spells(self.violations(), |who| self.world().stage.level.machines[who].label())
    }
}

fn spells<'a>(violations: &[Violation], name: impl Fn(MachineId) -> &'a str) -> Vec<Breach> {
    let mut found: Vec<Breach> = Vec::new();
    for &Violation { tick, who: machine, rule } in violations {
        let rule = rule.words();
        let has_room = found.len() < MOST_BREACHES;
        match found.iter_mut().rfind(|it| (it.machine, it.rule) == (machine, rule)) {
            Some(spell) if tick <= spell.last + 1 => spell.last = tick,
            _ if has_room => {
                let who = machine.map_or("Player", &name).into();
                found.push(Breach { tick, t: seconds(tick), last: tick, who, machine, rule });
            }
            _ => break,
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spell_ends_at_a_gap_and_is_not_shared_between_bodies() {
        let broken = [(4, Some(0)), (5, None), (5, Some(0)), (9, Some(0))];
        let broken = broken.map(|(tick, who)| Violation {
            tick,
            who: who.map(MachineId::new),
            rule: crate::Rule::ThroughWall,
        });
        let found = spells(&broken, |_| "Ada");
        let found: Vec<_> = found.iter().map(|it| (it.tick, it.last, it.who.as_str())).collect();
        assert_eq!(found, [(4, 5, "Ada"), (5, 5, "Player"), (9, 9, "Ada")]);
    }
}
