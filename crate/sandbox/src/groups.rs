//! Carries reports and claims between machines.

use crate::{EventKind, Journal, World};
use custodian_mind::{Claim, Condition, Gate, ReportGate};
use custodian_model::Param::*;

impl World {
    /// Each of last tick's reports is judged for every other machine. One that is refused never
    /// reaches her mind.
    pub(crate) fn pass_on_reports(&mut self, journal: &mut Journal) {
        for from in 0..self.machines.len() {
            let Some((report, sent)) = self.machines[from].said.take() else { continue };
            let range = if report.alarm { GroupAlarmRange } else { GroupRange };
            for to in (0..self.machines.len()).filter(|to| *to != from) {
                let (sender, hearer) = (&self.machines[from], &self.machines[to]);
                if hearer.body.condition == Condition::Destroyed
                    || !hearer.mind.tuning().on(InvestigateWalks)
                {
                    continue;
                }
                let distance = sender.body.at.distance(hearer.body.at);
                let mut gates = vec![
                    Gate::new(ReportGate::Group, self.same_group(from, to)),
                    Gate::at_most(ReportGate::Range, distance, range, sender.mind.tuning()),
                ];
                gates.extend(hearer.mind.judge_report(&report, self.tick));
                let accepted = Gate::all_pass(&gates);
                let judged = journal.add(
                    self.tick,
                    Some(to),
                    vec![sent],
                    EventKind::ReportJudged { from, gates },
                );
                self.machines[to].told.extend(accepted.then_some((report, judged)));
            }
        }
    }

    /// The claims that reach a machine. One with no lead of her own has no use for any.
    pub(crate) fn claims_for(&self, who: usize) -> Vec<Claim> {
        let hearer = &self.machines[who];
        if hearer.mind.believed().is_none() || !hearer.mind.tuning().on(InvestigateWalks) {
            return Vec::new();
        }
        let others = self.machines.iter().enumerate().filter(|(i, other)| {
            *i != who
                && other.body.at.distance(hearer.body.at) <= other.mind.tuning()[GroupRange]
                && self.same_group(*i, who)
        });
        others.filter_map(|(_, other)| other.mind.claim()).collect()
    }

    pub(crate) fn same_group(&self, a: usize, b: usize) -> bool {
        self.stage.level.machines[a].group == self.stage.level.machines[b].group
    }
}
