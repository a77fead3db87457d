//! Carries reports and claims between machines.

use super::{EventId, EventKind, State};
use custodian_mind::{Claim, Condition, Gate, Hearsay, ReportGate};
use custodian_model::{MachineId, Param::*};

impl State {
    /// Each of last tick's reports is judged for every other machine. One that is refused never
    /// reaches her mind.
    pub(super) fn pass_on_reports(&mut self) {
        for sender in 0..self.machines.len() {
            let Some((report, sent)) = self.machines[sender].report.take() else { continue };
            for hearer in (0..self.machines.len()).filter(|hearer| *hearer != sender) {
                self.offer_report(self.machines[sender].id, self.machines[hearer].id, report, sent);
            }
        }
    }

    fn offer_report(&mut self, from: MachineId, to: MachineId, report: Hearsay, sent: EventId) {
        let sender = &self.machines[from];
        let hearer = &self.machines[to];
        if hearer.body.condition == Condition::Destroyed
            || !hearer.mind.tuning().on(InvestigateWalks)
        {
            return;
        }
        let range = if report.alarm { GroupAlarmRange } else { GroupRange };
        let distance = self.stage.space().sheet().straight_distance(sender.body.at, hearer.body.at);
        let mut gates = vec![
            Gate::new(ReportGate::Group, self.same_group(from, to)),
            Gate::at_most(ReportGate::Range, distance, range, sender.mind.tuning()),
        ];
        gates.extend(hearer.mind.judge_report(&report, self.tick));
        let accepted = Gate::all_pass(&gates);
        let judged = self.record(Some(to), [sent], EventKind::ReportJudged { from, gates });
        if accepted {
            self.machines[to].inbox.hearsay.push((report, judged));
        }
    }

    /// What her colleagues in range say that they are checking. With no lead of her own she has no
    /// use for that.
    pub(super) fn claims_for(&self, who: MachineId) -> Vec<Claim> {
        let hearer = &self.machines[who];
        if hearer.mind.believed().is_none() || !hearer.mind.tuning().on(InvestigateWalks) {
            return Vec::new();
        }
        let colleagues = self.machines.iter().filter(|other| {
            other.id != who
                && self.stage.space().sheet().straight_distance(other.body.at, hearer.body.at)
                    <= other.mind.tuning()[GroupRange]
                && self.same_group(other.id, who)
        });
        colleagues.filter_map(|other| other.mind.claim()).collect()
    }

    pub(super) fn same_group(&self, a: MachineId, b: MachineId) -> bool {
        self.machines[a].spec.group == self.machines[b].spec.group
    }
}
