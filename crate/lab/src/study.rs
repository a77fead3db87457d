//! A question being answered: which runs are wanted next, and what has come back.

use crate::arm::{Arm, Rack};
use crate::fit::Search;
use crate::plan::{MAX_RUNS, Plan, Question};
use crate::record::Record;
use crate::runner::Job;
use crate::saved::RELEASE;
use crate::slider::{Span, nudged, present_value, remarks};
use custodian_model::{Metric, Param, Recording, Setup, Tick};
use custodian_play::Layers;
use serde::Serialize;
use ts_rs::TS;

pub struct Study {
    pub(crate) setup: Setup,
    pub(crate) plan: Plan,
    pub(crate) rack: Rack,
    pub(crate) search: Option<Search>,
    pub(crate) warnings: Vec<String>,
    /// The release of Custodian that played its runs.
    pub(crate) release: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Headway {
    pub done: usize,
    /// A fit may finish with fewer.
    pub total: usize,
    /// What a fit is doing.
    pub stage: String,
    pub finished: bool,
}

impl Study {
    /// The error says what is wrong with the plan.
    pub fn new(mut setup: Setup, plan: Plan) -> Result<Self, String> {
        plan.check()?;
        let mut warnings = Vec::from_iter(leave_out_recording(&mut setup));
        setup.scenario.seconds = plan.seconds;
        let params = plan.question.keys().into_iter().flat_map(Param::find);
        warnings.extend(params.flat_map(|param| remarks(param, &setup)));
        let mut search = match &plan.question {
            Question::Fit { targets, sliders, rounds } => {
                Some(Search::new(targets, sliders, *rounds, &setup, &plan)?)
            }
            _ => None,
        };
        let mut rack = Rack::default();
        rack.arms = arms(&setup, &plan.question)?;
        let runs = rack.arms.len().saturating_mul(plan.seeds as usize);
        let runs = search.as_ref().map_or(runs, Search::budget);
        if runs > MAX_RUNS {
            return Err(format!("that is {runs} runs, and a study has at most {MAX_RUNS}"));
        }
        rack.order(&Vec::from_iter(0..rack.arms.len()), plan.seeds);
        search.iter_mut().for_each(|search| search.advance(&mut rack, &plan));
        Ok(Self { setup, plan, rack, search, warnings, release: RELEASE.into() })
    }

    /// What every job starts from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// What it was asked.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// With none, it is finished, or waits for the jobs that are out before it can choose more.
    pub fn next_job(&mut self) -> Option<Job> {
        self.rack.next().and_then(|(arm, run)| self.job(arm, run))
    }

    /// Gives up on the jobs that are out, so that [`Study::next_job`] hands them out again.
    pub fn recall_jobs(&mut self) {
        self.rack.recall();
    }

    /// Takes records in any order.
    pub fn accept(&mut self, record: Record) -> Result<(), String> {
        self.rack.receive(record)?;
        if let Some(search) = self.search.as_mut().filter(|_| self.rack.is_full()) {
            search.advance(&mut self.rack, &self.plan);
        }
        Ok(())
    }

    pub fn headway(&self) -> Headway {
        let (rack, finished) = (&self.rack, self.rack.is_full());
        let search = self.search.as_ref().filter(|_| !finished);
        Headway {
            done: rack.received,
            total: search.map_or(0, Search::budget).max(rack.ordered),
            stage: search.map(Search::stage).unwrap_or_default(),
            finished,
        }
    }

    /// A ranking's runs serve for any metric.
    pub fn rank_by(&mut self, chosen: Metric) {
        if let Question::Rank { metric, .. } = &mut self.plan.question {
            *metric = chosen;
        }
    }

    /// How many runs, from the first, every arm has played.
    pub(crate) fn runs_for_each(&self) -> usize {
        self.rack.arms.iter().map(|arm| arm.runs().len()).min().unwrap_or(0)
    }

    /// By arm, the runs that the findings rest on. Tunings that stand side by side count the same
    /// seeds, or one that is a run ahead would look different for that alone. A fit's arms are
    /// uneven on purpose.
    pub(crate) fn counted(&self) -> Vec<Vec<&Record>> {
        let mut arms: Vec<_> = self.rack.arms.iter().map(Arm::runs).collect();
        if self.search.is_none() {
            let common = self.runs_for_each();
            for runs in &mut arms {
                runs.truncate(common);
            }
        }
        arms
    }

    pub(crate) fn job(&self, arm: usize, run: u32) -> Option<Job> {
        Some(Job {
            arm,
            run,
            seed: self.seed_of(run),
            bot: self.plan.bot_of(run),
            layers: self.rack.arms.get(arm)?.layers.clone(),
            whole: self.plan.question == Question::Batch,
        })
    }

    pub(crate) fn seed_of(&self, run: u32) -> u64 {
        self.setup.scenario.seed.wrapping_add(run.into())
    }
}

/// A recording answers what happened on one seed, and makes no sense on another.
pub(crate) fn leave_out_recording(setup: &mut Setup) -> Option<String> {
    let scenario = &mut setup.scenario;
    let Layers { shared, machines } = Layers::at(scenario, Tick::MAX);
    (scenario.tuning, scenario.machines) = (shared, machines);
    (scenario.what_if, scenario.view) = (None, None);
    scenario.expect.clear();
    scenario.note.clear();
    let Recording { ticks, controls, changes, .. } = std::mem::take(&mut scenario.recording);
    (ticks > 0 && !(controls.is_empty() && changes.is_empty()))
        .then(|| "the recorded inputs are left out, and every run has the last tuning".into())
}

/// A fit adds its own as it goes.
fn arms(setup: &Setup, question: &Question) -> Result<Vec<Arm>, String> {
    let base = Layers::at(&setup.scenario, 0);
    match question {
        Question::Batch => Ok(vec![Arm::new("", base)]),
        Question::Compare { b } => match b.fault() {
            Some(fault) => Err(fault),
            None => Ok(vec![Arm::new("A", base), Arm::new("B", b.clone())]),
        },
        Question::Sweep { sliders } => {
            grid(sliders, setup)?.into_iter().map(|values| Arm::moved(setup, values)).collect()
        }
        Question::Rank { sliders, .. } if sliders.is_empty() => {
            Err("a ranking needs at least one slider".into())
        }
        Question::Rank { sliders, .. } => {
            let ends = |it| nudged(it, present_value(it, setup)).map(|value| vec![(it, value)]);
            let ends = sliders.iter().flat_map(|key| Param::find(key)).flat_map(ends);
            ends.map(|values| Arm::moved(setup, values)).collect()
        }
        Question::Fit { .. } => Ok(Vec::new()),
    }
}

fn grid(sliders: &[Span], setup: &Setup) -> Result<Vec<Vec<(Param, f64)>>, String> {
    if !(1..=2).contains(&sliders.len()) {
        return Err("a sweep takes one slider, for a curve, or two, for a grid".into());
    }
    sliders.iter().try_fold(vec![Vec::new()], |points, span| {
        let (param, values) = span.spread(setup)?;
        let along = |point: &Vec<_>| {
            Vec::from_iter(values.iter().map(|it| [&point[..], &[(param, *it)]].concat()))
        };
        Ok(points.iter().flat_map(along).collect())
    })
}
