//! Picks a tactic: the highest band that is open, and the best score within it. The referee has no say.

mod lapse;
mod needs;
mod scores;
mod tactic;
mod urge;

pub use tactic::{Band, Tactic};

use crate::knowledge::Knowledge;
use crate::reason::Outcome;
use crate::{Dice, Gate, Need};
use custodian_model::Param::StalkVariety;
use serde::{Deserialize, Serialize};

/// One tactic as the planner weighed it.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub tactic: Tactic,
    pub needs: Vec<Gate<Need>>,
    /// Compared only within a band.
    pub score: f32,
}

impl Choice {
    pub fn is_open(&self) -> bool {
        Gate::all_pass(&self.needs)
    }
}

/// The occasion on which she chose a tactic. With it, the tactics can be scored again with the same luck.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Occasion {
    /// What she had been doing.
    pub last: Tactic,
    /// How that ended, if it had.
    pub ended: Option<Outcome>,
    /// Her dice, before she threw them.
    pub dice: Dice,
}

pub(crate) struct Planner<'a> {
    pub known: &'a Knowledge,
    /// What she has been doing.
    pub last: Tactic,
    /// How that has ended, if it has.
    pub ended: Option<Outcome>,
}

impl Planner<'_> {
    /// Every tactic, with its score and all that refuses it.
    pub fn weigh(&self, dice: &mut Dice) -> Vec<Choice> {
        let choice = |(tactic, score)| Choice { tactic, needs: self.needs(tactic), score };
        self.scores(dice).into_iter().map(choice).collect()
    }

    /// Every tactic with its score, whether or not it is open.
    pub fn scores(&self, dice: &mut Dice) -> Vec<(Tactic, f32)> {
        let roll = dice.unit();
        let tactics = Tactic::ALL.iter().filter(|tactic| tactic.is_planned());
        let score = |&tactic: &Tactic| {
            let stalks = tactic.band() == Band::Stalk;
            let chance = if stalks { dice.unit() * self.known.tuning[StalkVariety] } else { 0.0 };
            (tactic, self.score(tactic, roll) * (1.0 + chance))
        };
        tactics.map(score).collect()
    }

    pub fn best(choices: &[Choice]) -> Tactic {
        let better = |a: &&Choice, b: &&Choice| {
            a.tactic.band().cmp(&b.tactic.band()).then(a.score.total_cmp(&b.score))
        };
        choices.iter().filter(|c| c.is_open()).max_by(better).map_or(Tactic::Patrol, |c| c.tactic)
    }
}
