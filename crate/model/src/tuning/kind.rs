//! What a BOB and a Pacifier make of the shared tuning, which describes a Custodian.

use super::{Overrides, Param, Param::*, Tuning};
use crate::MachineKind;
use Rule::*;
use serde_json::Value;

/// How a kind's value follows from the shared one. It is data, so that a revision can keep it.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Rule {
    Is(f32),
    As(Param),
    Times(Param),
    Plus(Param),
    AtMost(Param),
}

impl Rule {
    fn value(self, shared: f32, tuning: &Tuning) -> f32 {
        match self {
            Is(value) => value,
            As(other) => tuning[other],
            Times(other) => shared * tuning[other],
            Plus(other) => shared + tuning[other],
            AtMost(other) => shared.min(tuning[other]),
        }
    }

    /// A number, or words such as "times bob.sight".
    pub fn to_json(self) -> Value {
        let (word, other) = match self {
            Is(value) => return f64::from(value).into(),
            As(other) => ("as", other),
            Times(other) => ("times", other),
            Plus(other) => ("plus", other),
            AtMost(other) => ("at most", other),
        };
        format!("{word} {}", other.key()).into()
    }

    pub fn from_json(json: &Value) -> Option<Self> {
        let Some(words) = json.as_str() else { return Some(Is(json.as_f64()? as f32)) };
        let other = Param::find(words.rsplit(' ').next()?).ok()?;
        [As(other), Times(other), Plus(other), AtMost(other)]
            .into_iter()
            .find(|it| it.to_json() == *json)
    }
}

impl MachineKind {
    pub(crate) fn rules(self) -> Vec<(Param, Rule)> {
        const SIMPLE: &[(Param, Rule)] = &[
            (StalkAllowed, Is(0.0)),
            (HuntAllowed, Is(0.0)),
            (ConverseAllowed, Is(0.0)),
            (SupportAllowed, Is(0.0)),
            (TemperTheft, Is(0.0)),
            (EngageAggression, Is(1.0)),
        ];
        let own: &[(Param, Rule)] = match self {
            MachineKind::Custodian => return Vec::new(),
            MachineKind::Bob => &[
                (SightRange, Times(BobSight)),
                (HearingSensitivity, Times(BobHearing)),
                (SearchDuration, As(BobSearchTime)),
                (InvestigateWalks, Is(0.0)),
                (EngageCombatAllowed, Is(0.0)),
                (GroupReports, Is(0.0)),
            ],
            MachineKind::Pacifier => &[
                (SightRange, Times(PacifierSight)),
                (MovePursueSpeed, As(PacifierSpeed)),
                (AttackSpeed, AtMost(PacifierSpeed)),
                (PursueReach, Plus(PacifierReach)),
                (AttackRange, Plus(PacifierReach)),
            ],
        };
        [SIMPLE, own].concat()
    }

    /// The values that this kind has in place of those in `tuning`.
    pub fn values(self, tuning: &Tuning) -> Vec<(Param, f32)> {
        values(&self.rules(), tuning)
    }
}

fn values(rules: &[(Param, Rule)], tuning: &Tuning) -> Vec<(Param, f32)> {
    rules.iter().map(|(param, rule)| (*param, rule.value(tuning[*param], tuning))).collect()
}

impl Tuning {
    /// Applies a kind's values, except where one of the machine's `own` layers sets the same key.
    pub(crate) fn for_kind(
        mut self,
        kind: MachineKind,
        shared: &Overrides,
        own: &[&Overrides],
    ) -> Self {
        let of_kind = match shared.defaults().0 {
            Some(earlier) => values(&earlier.kinds[kind as usize], &self),
            None => kind.values(&self),
        };
        for (param, value) in of_kind {
            if own.iter().all(|layer| layer.get(param).is_none()) {
                self.set(param, value);
            }
        }
        self
    }
}
