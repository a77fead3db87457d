//! The settings that a search has tried, and the ones that it tries next.

use super::aim::Aim;
use super::dial::Dial;
use super::slope::Slope;
use custodian_mind::Dice;

/// Of two settings that do as well, the one nearer the designer's own wins.
const COST_OF_CHANGE: f64 = 0.03;
/// Doubt counts against a setting, or the luckiest would always lead.
const COST_OF_DOUBT: f64 = 0.2;
/// A slope is trusted less, the further it is followed.
const COST_OF_DISTANCE: f64 = 0.5;
const GUESSES: usize = 100;

/// What a trial's runs say of one target.
#[derive(Debug, Clone, Copy)]
pub struct Found {
    pub value: Option<f64>,
    /// Runs ended before the wait did, so the true value is greater.
    pub at_least: bool,
    /// About the standard error.
    pub doubt: f64,
    pub runs: usize,
}

#[derive(Debug, Clone)]
pub struct Trial {
    /// By dial.
    pub turns: Vec<f64>,
    /// The arm on the search's seeds, then those of any checks that it has failed.
    pub arms: Vec<usize>,
    pub runs: usize,
    /// By target.
    pub found: Vec<Found>,
}

impl Trial {
    pub fn miss(&self, aims: &[Aim]) -> f64 {
        squares(self.found.iter().zip(aims).map(|(found, aim)| {
            if found.at_least { aim.miss_of_at_least(found.value) } else { aim.miss(found.value) }
        }))
    }

    /// Squared.
    pub fn distance(&self, turns: &[f64]) -> f64 {
        squares(self.turns.iter().zip(turns).map(|(a, b)| a - b))
    }

    pub fn cost(&self, aims: &[Aim]) -> f64 {
        let doubt = squares(self.found.iter().zip(aims).map(|(it, aim)| it.doubt / aim.scale));
        let change = squares(self.turns.iter().copied());
        self.miss(aims) + COST_OF_DOUBT * doubt + COST_OF_CHANGE * change
    }
}

fn miss(values: impl Iterator<Item = Option<f64>>, aims: &[Aim]) -> f64 {
    squares(values.zip(aims).map(|(value, aim)| aim.miss(value)))
}

fn squares(values: impl Iterator<Item = f64>) -> f64 {
    values.map(|it| it * it).sum()
}

/// The present setting, then a Latin hypercube: each dial is tried along its whole length.
pub fn opening(dials: &[Dial], count: usize, dice: &mut Dice) -> Vec<Vec<f64>> {
    let column = |dial: &Dial| {
        let (low, high) = dial.limits();
        let turn = |i| low + (high - low) * (i as f64 + 0.5) / count as f64;
        let mut turns: Vec<_> = (0..count).map(|i| (dice.unit(), turn(i))).collect();
        turns.sort_by(|a, b| a.0.total_cmp(&b.0));
        turns
    };
    let columns: Vec<_> = dials.iter().map(column).collect();
    let rows = (0..count).map(|row| columns.iter().map(|column| column[row].1).collect());
    std::iter::once(vec![0.0; dials.len()]).chain(rows).collect()
}

/// Settings round the best, with those first that the slopes say are nearest the targets.
pub fn guesses(
    best: &Trial,
    dials: &[Dial],
    slopes: &[Option<Slope>],
    aims: &[Aim],
    dice: &mut Dice,
) -> Vec<Vec<f64>> {
    let guess = |_| {
        let reach = 1.2 * dice.unit() * dice.unit();
        let turn =
            |(at, dial): (&f64, &Dial)| dial.within(at + f64::from(dice.range(-reach, reach)));
        let turns: Vec<_> = best.turns.iter().zip(dials).map(turn).collect();
        let predicted = slopes.iter().map(|slope| Some(slope.as_ref()?.predict(&turns)));
        (miss(predicted, aims) + COST_OF_DISTANCE * best.distance(&turns), turns)
    };
    let mut guesses: Vec<_> = (0..GUESSES).map(guess).collect();
    guesses.sort_by(|a, b| a.0.total_cmp(&b.0));
    guesses.into_iter().map(|(_, turns)| turns).collect()
}

/// A random step from the best, and the same step backwards: on a slope, one of them is downhill.
pub fn steps(best: &Trial, reach: f64, dice: &mut Dice) -> [Vec<f64>; 2] {
    let step: Vec<_> = best.turns.iter().map(|_| f64::from(dice.range(-1.0, 1.0))).collect();
    [reach, -reach]
        .map(|by| best.turns.iter().zip(&step).map(|(at, step)| at + by * step).collect())
}
