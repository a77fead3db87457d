//! The search for slider values that meet targets.
//!
//! Each round tries some new settings, called trials, and gives more runs to the best so far. Every
//! trial plays the same seeds. The best is then checked on seeds that no trial has played, and only
//! that check decides the verdict.

mod answer;
mod axis;
mod candidates;
mod plane;
mod target;
mod trial;

pub use answer::{FitVerdict, Fitted, FittedSlider, Tried};

use crate::arm::Arm;
use crate::metric::{MetricKind, metric_info};
use crate::plan::StudyPlan;
use crate::report::BoundCheck;
use crate::schedule::Schedule;
use crate::slider::SliderSpan;
use axis::SliderAxis;
use custodian_mind::Dice;
use custodian_model::{Bound, Setup, ascending};
use plane::Plane;
use target::InnerTarget;
use trial::Trial;

const MAX_SLIDERS: usize = 8;
const MAX_ROUNDS: u32 = 50;
/// A leading trial gets up to this many batches of runs, and a check has as many.
const MOST_BATCHES: u32 = 4;
/// How many of the best trials get another batch in each round.
const LEADERS: usize = 2;
/// How many of each round's new trials are random steps, which ignore what the planes predict.
const RANDOM_TRIALS: usize = 2;
/// After a first check fails, the search may go on for this many rounds and check once more.
const RETRY_ROUNDS: u32 = 2;

/// The state of a fit.
pub struct FitSearch {
    base: Setup,
    targets: Vec<Bound>,
    /// By target.
    inner_targets: Vec<InnerTarget>,
    /// By slider.
    axes: Vec<SliderAxis>,
    /// How many runs a trial is given at a time. Each bot plays the same number of them.
    batch: u32,
    round: u32,
    rounds: u32,
    dice: Dice,
    trials: Vec<Trial>,
    checks: Vec<Check>,
    /// The last of `checks` is being played, or has ended the search.
    checking: bool,
}

/// A trial's setting, played again on fresh seeds.
#[derive(Clone, Copy)]
struct Check {
    trial: usize,
    arm: usize,
}

impl FitSearch {
    /// The error says what is wrong with the question.
    pub fn new(
        targets: &[Bound],
        sliders: &[SliderSpan],
        rounds: u32,
        setup: &Setup,
        plan: &StudyPlan,
    ) -> Result<Self, String> {
        validate_targets(targets, setup, plan)?;
        if !(1..=MAX_SLIDERS).contains(&sliders.len()) {
            return Err(format!("a fit needs from 1 to {MAX_SLIDERS} sliders that may move"));
        }
        if !(1..=MAX_ROUNDS).contains(&rounds) {
            return Err(format!("a fit takes from 1 to {MAX_ROUNDS} rounds"));
        }
        let axes = sliders.iter().map(|span| SliderAxis::new(span, setup));
        let bots = plan.bots.len().max(1) as u32;
        Ok(Self {
            base: setup.clone(),
            targets: targets.into(),
            inner_targets: targets.iter().map(InnerTarget::new).collect(),
            axes: axes.collect::<Result<_, _>>()?,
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
    pub fn expected_runs(&self) -> usize {
        let rounds = self.rounds as usize;
        // The first round has twice as many new trials as the others.
        let search_batches = (rounds + 1) * self.trials_per_round() + rounds * LEADERS;
        // Those so far, the one that will follow a search that is under way, and one to spare.
        let checks = self.checks.len() + usize::from(!self.checking) + 1;
        (search_batches + MOST_BATCHES as usize * checks).saturating_mul(self.batch as usize)
    }

    /// What it is doing, in words.
    pub fn stage(&self) -> String {
        if self.checking {
            "Checking on fresh seeds".into()
        } else {
            format!("Searching, round {} of at most {}", self.round, self.rounds)
        }
    }

    /// Requests the next runs. Call it once all earlier ones are in. If it requests none, the search
    /// is over.
    pub fn advance(&mut self, schedule: &mut Schedule, plan: &StudyPlan) {
        if self.checking {
            let Some(failed) = self.check_to_retry(schedule, plan) else { return };
            self.resume_after(failed);
        }
        for trial in &mut self.trials {
            trial.measure(&self.targets, schedule, plan);
        }
        let ranked = self.ranked_trials();
        let best = ranked.first().map(|&trial| &self.trials[trial]);
        let on_target = best.is_some_and(|best| best.miss(&self.inner_targets) == 0.0);
        let exploring = !on_target && self.round < self.rounds;

        let leaders = ranked.iter().take(if exploring { LEADERS } else { 1 });
        let mut arms: Vec<usize> = leaders.map(|&trial| self.trials[trial].search_arm()).collect();
        arms.retain(|&arm| schedule.arms[arm].run_numbers().end < MOST_BATCHES * self.batch);
        if exploring {
            self.round += 1;
            arms.extend(match ranked.first() {
                None => self.add_first_trials(schedule),
                Some(&best) => self.add_trials_around(best, schedule),
            });
        }
        if arms.is_empty() {
            self.start_check(ranked[0], schedule);
        } else {
            schedule.request_runs(&arms, self.batch);
        }
    }

    /// How many new trials a round has.
    fn trials_per_round(&self) -> usize {
        RANDOM_TRIALS + self.axes.len().next_multiple_of(2)
    }

    /// The indices of the trials that have been measured, best first.
    fn ranked_trials(&self) -> Vec<usize> {
        let cost = |trial: usize| self.trials[trial].cost(&self.inner_targets);
        let mut ranked: Vec<usize> =
            (0..self.trials.len()).filter(|&trial| self.trials[trial].runs > 0).collect();
        ranked.sort_by_cached_key(|&it| ascending(cost(it)));
        ranked
    }

    /// Adds the trials of the first round, and returns their arms.
    fn add_first_trials(&mut self, schedule: &mut Schedule) -> Vec<usize> {
        let count = 2 * self.trials_per_round() - 1;
        let mut arms = Vec::new();
        for position in candidates::first_round(&self.axes, count, &mut self.dice) {
            arms.extend(self.add_trial(position, schedule));
        }
        arms
    }

    /// Adds the trials of a later round, and returns their arms.
    fn add_trials_around(&mut self, best: usize, schedule: &mut Schedule) -> Vec<usize> {
        let best = self.trials[best].clone();
        let wanted = self.trials_per_round();
        let planes = self.planes_around(&best);
        let mut arms = Vec::new();
        for _ in RANDOM_TRIALS..wanted {
            let guesses = candidates::ranked_guesses(
                &best,
                &self.axes,
                &planes,
                &self.inner_targets,
                &mut self.dice,
            );
            for position in guesses {
                if let Some(arm) = self.add_trial(position, schedule) {
                    arms.push(arm);
                    break;
                }
            }
        }

        // The rest are random, in case the planes mislead. The worse the miss, the further they go,
        // and each attempt goes further than the last, to find values that have not been tried.
        let first_reach = (0.15 + 0.1 * best.miss(&self.inner_targets).sqrt()).min(0.6);
        for attempt in 0..4 * wanted {
            let reach = first_reach * (1.0 + attempt as f64 / 4.0);
            for position in candidates::opposite_steps(&best, reach, &mut self.dice) {
                if arms.len() < wanted {
                    arms.extend(self.add_trial(position, schedule));
                }
            }
        }
        arms
    }

    /// By target, how its metric slopes around the best trial.
    fn planes_around(&self, best: &Trial) -> Vec<Option<Plane>> {
        let mut planes = Vec::new();
        for (index, target) in self.targets.iter().enumerate() {
            let is_rate = metric_info(target.metric).kind == MetricKind::Rate;
            planes.push(Plane::fit(&self.trials, best, index, is_rate));
        }
        planes
    }

    /// Adds a trial and returns its arm, unless the position comes to values that have been tried.
    fn add_trial(&mut self, mut position: Vec<f64>, schedule: &mut Schedule) -> Option<usize> {
        let mut values = Vec::new();
        for (coordinate, axis) in position.iter_mut().zip(&self.axes) {
            *coordinate = axis.clamp(*coordinate);
            values.push((axis.param, axis.value_at(*coordinate)));
        }
        if schedule.arms.iter().any(|arm| arm.values == values) {
            return None;
        }
        let arm = Arm::with_values(&self.base, values).expect("an axis stays within its slider");
        let arm = schedule.add_arm(arm);
        self.trials.push(Trial::new(position, arm));
        Some(arm)
    }

    /// Plays a trial's setting on seeds that neither the search nor an earlier check has played.
    fn start_check(&mut self, trial: usize, schedule: &mut Schedule) {
        let runs = MOST_BATCHES * self.batch;
        let first_run = runs * (self.checks.len() as u32 + 1);
        let searched = &schedule.arms[self.trials[trial].search_arm()];
        let arm = schedule.add_arm(searched.again_from(first_run));
        schedule.request_runs(&[arm], runs);
        self.checks.push(Check { trial, arm });
        self.checking = true;
    }

    /// The check that has just ended, if it was the first, has failed, and more rounds could help.
    fn check_to_retry(&self, schedule: &Schedule, plan: &StudyPlan) -> Option<Check> {
        let [check] = self.checks[..] else { return None };
        let search_arm = self.trials[check.trial].search_arm();
        let on_fresh_seeds = FitVerdict::of(&self.judge(&schedule.arms[check.arm], plan));
        let on_search_seeds = FitVerdict::of(&self.judge(&schedule.arms[search_arm], plan));
        let is_hopeless = on_fresh_seeds.is_far_off()
            && on_search_seeds.is_far_off()
            && self.round == self.rounds;
        (on_fresh_seeds != FitVerdict::Met && !is_hopeless).then_some(check)
    }

    /// Goes back to searching. The failed check's runs now count towards its trial.
    fn resume_after(&mut self, failed: Check) {
        self.trials[failed.trial].arms.push(failed.arm);
        self.rounds = self.rounds.max(self.round + RETRY_ROUNDS);
        self.checking = false;
    }

    /// How an arm's runs stand against each target.
    fn judge(&self, arm: &Arm, plan: &StudyPlan) -> Vec<BoundCheck> {
        self.targets.iter().map(|target| BoundCheck::new(target.clone(), arm, plan)).collect()
    }
}

fn validate_targets(targets: &[Bound], setup: &Setup, plan: &StudyPlan) -> Result<(), String> {
    if targets.is_empty() {
        return Err("a fit needs at least one target".into());
    }
    if let Some(fault) = targets.iter().find_map(|target| target.fault_in(&setup.level)) {
        return Err(fault);
    }
    for bot in targets.iter().filter_map(|target| target.bot) {
        if !plan.bots.contains(&bot) {
            return Err(format!("a target is for the {}, which plays no run", bot.name()));
        }
    }
    Ok(())
}
