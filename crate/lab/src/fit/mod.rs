//! The search for slider values that meet targets. Every trial plays the same seeds, the leaders
//! earn more of them, and the answer is judged only on seeds that no trial has played.

mod aim;
mod answer;
mod dial;
mod slope;
mod trial;

pub use answer::{Fitted, Verdict};

use crate::arm::{Arm, Rack};
use crate::estimate::estimate;
use crate::metric::{Kind, info};
use crate::plan::Plan;
use crate::report::BoundCheck;
use crate::slider::Span;
use aim::Aim;
use custodian_mind::Dice;
use custodian_model::{Bound, Setup};
use dial::Dial;
use slope::Slope;
use trial::{Found, Trial};

const MAX_SLIDERS: usize = 8;
const MAX_ROUNDS: u32 = 50;
/// A leader gets up to this many times the runs of a new trial, and a check has as many.
const DEPTH: u32 = 4;
const LEADERS: usize = 2;
/// After a failed check that leaves hope, it searches for this many more rounds and checks once more.
const SECOND_WIND: u32 = 2;

pub struct Search {
    base: Setup,
    targets: Vec<Bound>,
    aims: Vec<Aim>,
    dials: Vec<Dial>,
    /// The runs of a new trial: a whole number for each bot.
    batch: u32,
    round: u32,
    rounds: u32,
    dice: Dice,
    trials: Vec<Trial>,
    /// Each is a trial, and its arm on fresh seeds.
    checks: Vec<(usize, usize)>,
    checking: bool,
}

impl Search {
    pub fn new(
        targets: &[Bound],
        sliders: &[Span],
        rounds: u32,
        setup: &Setup,
        plan: &Plan,
    ) -> Result<Self, String> {
        check_targets(targets, plan)?;
        if !(1..=MAX_SLIDERS).contains(&sliders.len()) {
            return Err(format!("a fit needs from 1 to {MAX_SLIDERS} sliders that may move"));
        }
        if !(1..=MAX_ROUNDS).contains(&rounds) {
            return Err(format!("a fit takes from 1 to {MAX_ROUNDS} rounds"));
        }
        let bots = plan.bots.len().max(1) as u32;
        Ok(Self {
            base: setup.clone(),
            targets: targets.into(),
            aims: targets.iter().map(Aim::new).collect(),
            dials: sliders.iter().map(|span| Dial::new(span, setup)).collect::<Result<_, _>>()?,
            batch: plan.seeds.div_ceil(bots).saturating_mul(bots),
            round: 0,
            rounds,
            dice: Dice::new(setup.scenario.seed, "fit"),
            trials: Vec::new(),
            checks: Vec::new(),
            checking: false,
        })
    }

    /// About the most runs that it will ask for.
    pub fn budget(&self) -> usize {
        let searching = (self.rounds as usize + 1) * self.width() + self.rounds as usize * LEADERS;
        let checking = DEPTH as usize * (self.checks.len() + usize::from(!self.checking) + 1);
        (searching + checking).saturating_mul(self.batch as usize)
    }

    pub fn stage(&self) -> String {
        match self.checking {
            true => "Checking on fresh seeds".into(),
            false => format!("Searching, round {} of at most {}", self.round, self.rounds),
        }
    }

    /// Orders the next runs, once all earlier ones are in. Ordering none ends the search.
    pub fn advance(&mut self, rack: &mut Rack, plan: &Plan) {
        if self.checking && !self.takes_second_wind(rack, plan) {
            return;
        }
        self.measure(rack, plan);
        let order = self.standings();
        let on_target = order.first().is_some_and(|it| self.trials[*it].miss(&self.aims) == 0.0);
        let exploring = !on_target && self.round < self.rounds;
        let leaders = order.iter().take(if exploring { LEADERS } else { 1 });
        let mut arms: Vec<_> = leaders.map(|trial| self.trials[*trial].arms[0]).collect();
        arms.retain(|arm| rack.arms[*arm].numbers().end < DEPTH * self.batch);
        if exploring {
            self.round += 1;
            arms.extend(self.explore(&order, rack));
        }
        if arms.is_empty() { self.check(order[0], rack) } else { rack.order(&arms, self.batch) }
    }

    /// New trials in a round.
    fn width(&self) -> usize {
        2 + self.dials.len().next_multiple_of(2)
    }

    fn measure(&mut self, rack: &Rack, plan: &Plan) {
        for trial in &mut self.trials {
            let arms = || trial.arms.iter().map(|arm| &rack.arms[*arm]);
            let found = |target: &Bound| {
                let runs: Vec<_> = arms().flat_map(|arm| arm.runs_of(target.bot, plan)).collect();
                let it = estimate(target.metric, &runs);
                let width = it.low.zip(it.high).map(|(low, high)| high - low);
                let doubt = width.map_or(it.value.unwrap_or(0.0), |width| width / 4.0);
                Found { value: it.value, at_least: it.at_least, doubt, runs: it.runs }
            };
            let found = self.targets.iter().map(found).collect();
            (trial.runs, trial.found) = (arms().map(|arm| arm.runs().len()).sum(), found);
        }
    }

    /// The trials that have been measured, best first.
    fn standings(&self) -> Vec<usize> {
        let cost = |trial: &usize| self.trials[*trial].cost(&self.aims);
        let mut order: Vec<_> =
            (0..self.trials.len()).filter(|it| self.trials[*it].runs > 0).collect();
        order.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        order
    }

    /// Adds this round's trials, and returns their arms.
    fn explore(&mut self, order: &[usize], rack: &mut Rack) -> Vec<usize> {
        let width = self.width();
        let Some(best) = order.first() else {
            let opening = trial::opening(&self.dials, 2 * width - 1, &mut self.dice);
            return opening.into_iter().filter_map(|turns| self.add(turns, rack)).collect();
        };
        let best = self.trials[*best].clone();
        let slope = |(i, target): (usize, &Bound)| {
            Slope::fit(&self.trials, &best, i, info(target.metric).kind == Kind::Rate)
        };
        let slopes: Vec<_> = self.targets.iter().enumerate().map(slope).collect();
        let mut arms = Vec::new();
        for _ in 2..width {
            let guesses = trial::guesses(&best, &self.dials, &slopes, &self.aims, &mut self.dice);
            arms.extend(guesses.into_iter().find_map(|turns| self.add(turns, rack)));
        }
        // The rest are blind, in case the slopes mislead. The worse the miss, the further they go.
        let reach = (0.15 + 0.1 * best.miss(&self.aims).sqrt()).min(0.6);
        for attempt in 0..4 * width {
            let reach = reach * (1.0 + attempt as f64 / 4.0);
            let steps = trial::steps(&best, reach, &mut self.dice).into_iter();
            let wanted = width - arms.len();
            arms.extend(steps.filter_map(|turns| self.add(turns, rack)).take(wanted));
        }
        arms
    }

    /// Unless those turns come to values that have been tried.
    fn add(&mut self, mut turns: Vec<f64>, rack: &mut Rack) -> Option<usize> {
        for (turn, dial) in turns.iter_mut().zip(&self.dials) {
            *turn = dial.within(*turn);
        }
        let values =
            self.dials.iter().zip(&turns).map(|(dial, turn)| (dial.param, dial.value(*turn)));
        let values: Vec<_> = values.collect();
        if rack.arms.iter().any(|arm| arm.values == values) {
            return None;
        }
        let arm = rack.add(Arm::moved(&self.base, values).expect("a dial stays within its slider"));
        self.trials.push(Trial { turns, arms: vec![arm], runs: 0, found: Vec::new() });
        Some(arm)
    }

    fn check(&mut self, trial: usize, rack: &mut Rack) {
        let runs = DEPTH * self.batch;
        let first = runs * (self.checks.len() as u32 + 1);
        let arm = rack.add(rack.arms[self.trials[trial].arms[0]].again_from(first));
        rack.order(&[arm], runs);
        self.checks.push((trial, arm));
        self.checking = true;
    }

    fn takes_second_wind(&mut self, rack: &Rack, plan: &Plan) -> bool {
        let [(trial, arm)] = self.checks[..] else { return false };
        let verdict = |arm: usize| Verdict::of(&self.judge(&rack.arms[arm], plan));
        let is_far = |arm: usize| matches!(verdict(arm), Verdict::Unmet | Verdict::TooShort);
        let is_hopeless = is_far(arm) && is_far(self.trials[trial].arms[0]);
        if verdict(arm) == Verdict::Met || (is_hopeless && self.round == self.rounds) {
            return false;
        }
        self.trials[trial].arms.push(arm);
        (self.rounds, self.checking) = (self.rounds.max(self.round + SECOND_WIND), false);
        true
    }

    fn judge(&self, arm: &Arm, plan: &Plan) -> Vec<BoundCheck> {
        self.targets.iter().map(|target| BoundCheck::new(*target, arm, plan)).collect()
    }
}

fn check_targets(targets: &[Bound], plan: &Plan) -> Result<(), String> {
    if targets.is_empty() {
        return Err("a fit needs at least one target".into());
    }
    targets.iter().find_map(Bound::fault).map_or(Ok(()), Err)?;
    match targets.iter().filter_map(|it| it.bot).find(|bot| !plan.bots.contains(bot)) {
        Some(bot) => Err(format!("a target is for the {}, which plays no run", bot.name())),
        None => Ok(()),
    }
}
