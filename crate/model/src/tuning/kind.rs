//! What a BOB and a Pacifier make of the shared tuning, which describes a Custodian.

use super::{Overrides, Param, Param::*, Tuning};
use crate::MachineKind;

impl MachineKind {
    pub const ALL: &[Self] = &[Self::Custodian, Self::Bob, Self::Pacifier];

    pub fn name(self) -> &'static str {
        match self {
            MachineKind::Custodian => "custodian",
            MachineKind::Bob => "bob",
            MachineKind::Pacifier => "pacifier",
        }
    }

    /// The values that this kind has in place of those in `tuning`.
    pub fn values(self, tuning: &Tuning) -> Vec<(Param, f32)> {
        let off = [StalkAllowed, HuntAllowed, ConverseAllowed, SupportAllowed, TemperTheft];
        let simple = off.into_iter().map(|param| (param, 0.0)).chain([(EngageAggression, 1.0)]);
        match self {
            MachineKind::Custodian => Vec::new(),
            MachineKind::Bob => Vec::from_iter(simple.chain([
                (SightRange, tuning[SightRange] * tuning[BobSight]),
                (HearingSensitivity, tuning[HearingSensitivity] * tuning[BobHearing]),
                (SearchDuration, tuning[BobSearchTime]),
                (InvestigateWalks, 0.0),
                (EngageCombatAllowed, 0.0),
                (GroupReports, 0.0),
            ])),
            MachineKind::Pacifier => Vec::from_iter(simple.chain([
                (SightRange, tuning[SightRange] * tuning[PacifierSight]),
                (MovePursueSpeed, tuning[PacifierSpeed]),
                (AttackSpeed, tuning[AttackSpeed].min(tuning[PacifierSpeed])),
                (PursueReach, tuning[PursueReach] + tuning[PacifierReach]),
                (AttackRange, tuning[AttackRange] + tuning[PacifierReach]),
            ])),
        }
    }
}

impl Tuning {
    /// Applies a kind's values, except where one of the machine's `own` layers sets the same key.
    pub(super) fn for_kind(mut self, kind: MachineKind, own: &[&Overrides]) -> Self {
        for (param, value) in kind.values(&self) {
            if own.iter().all(|layer| layer.get(param).is_none()) {
                self.0[param as usize] = value;
            }
        }
        self
    }
}
