//! A question being answered: which runs are wanted next, and what has come back.

use crate::arm::Arm;
use crate::fit::FitSearch;
use crate::plan::{MAX_RUNS, StudyPlan, StudyQuestion};
use crate::record::Record;
use crate::runner::Job;
use crate::saved::RELEASE;
use crate::schedule::Schedule;
use crate::slider::{
    SliderSpan, dial_warning, override_warnings, own_value_warnings, present_value,
    values_either_side,
};
use custodian_model::{Metric, Param, Setup, Tick};
use custodian_play::Layers;
use serde::Serialize;
use ts_rs::TS;

/// One question about a scenario, with the runs that have been played to answer it.
pub struct Study {
    pub(crate) setup: Setup,
    pub(crate) plan: StudyPlan,
    pub(crate) schedule: Schedule,
    /// Only a fit has one.
    pub(crate) search: Option<FitSearch>,
    pub(crate) warnings: Vec<String>,
    /// The release of Custodian that played its runs.
    pub(crate) release: String,
    /// Whether its runs are played to their last tick, and so have hashes.
    keeps_hashes: bool,
}

/// How far a study has got.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "Headway")]
pub struct Progress {
    /// The runs that have been played.
    pub done: usize,
    /// The runs that it expects to play. A fit may finish with fewer.
    pub total: usize,
    /// What a fit is doing. It is empty for other studies.
    pub stage: String,
    /// No more runs are wanted.
    pub finished: bool,
}

impl Study {
    /// Starts a study of the setup. The error says what is wrong with the plan.
    pub fn new(mut setup: Setup, plan: StudyPlan) -> Result<Self, String> {
        plan.check()?;
        for bot in &plan.bots {
            setup.scenario.check_bot(*bot)?;
        }
        if let Some(fault) = setup.scenario.bounds.iter().find_map(|it| it.fault_in(&setup.level)) {
            return Err(fault);
        }
        let mut warnings = Vec::new();
        warnings.extend(leave_out_recording(&mut setup));
        setup.scenario.seconds = plan.seconds;
        for key in plan.question.slider_keys() {
            let param = Param::find(key)?;
            warnings.extend(own_value_warnings(param, &setup));
            warnings.extend(dial_warning(param, &setup));
            warnings.extend(override_warnings(param, &setup));
        }

        let mut search = match &plan.question {
            StudyQuestion::Fit { targets, sliders, rounds } => {
                Some(FitSearch::new(targets, sliders, *rounds, &setup, &plan)?)
            }
            _ => None,
        };
        let arms = first_arms(&setup, &plan.question)?;
        let runs = match &search {
            Some(search) => search.expected_runs(),
            None => arms.len().saturating_mul(plan.seeds as usize),
        };
        if runs > MAX_RUNS {
            return Err(format!("that is {runs} runs, and a study has at most {MAX_RUNS}"));
        }

        let mut schedule = Schedule::default();
        let indices: Vec<usize> = arms.into_iter().map(|arm| schedule.add_arm(arm)).collect();
        schedule.request_runs(&indices, plan.seeds);
        if let Some(search) = &mut search {
            search.advance(&mut schedule, &plan);
        }
        let keeps_hashes = plan.question == StudyQuestion::Batch;
        Ok(Self { setup, plan, schedule, search, warnings, release: RELEASE.into(), keeps_hashes })
    }

    /// Stops each run of a batch once the player has escaped or lost, as other studies do. It
    /// changes no metric, and the runs then have no hashes.
    pub fn forgo_hashes(&mut self) {
        self.keeps_hashes = false;
    }

    /// What every job starts from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// What it was asked.
    pub fn plan(&self) -> &StudyPlan {
        &self.plan
    }

    /// Ways in which it plays the scenario differently from what its author may expect.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The next run to play. `None` means that the study has finished, or that it needs the records
    /// of the jobs that are out before it can choose more.
    pub fn next_job(&mut self) -> Option<Job> {
        let (arm, run) = self.schedule.take_next()?;
        self.job(arm, run)
    }

    /// Gives up on the jobs that are out, so that [`Study::next_job`] hands them out again.
    pub fn recall_jobs(&mut self) {
        self.schedule.requeue_missing();
    }

    /// Takes the record of a job. Records may come in any order, but each only once.
    pub fn accept(&mut self, record: Record) -> Result<(), String> {
        self.schedule.receive(record)?;
        if let Some(search) = &mut self.search
            && self.schedule.is_complete()
        {
            search.advance(&mut self.schedule, &self.plan);
        }
        Ok(())
    }

    /// How far it has got.
    pub fn progress(&self) -> Progress {
        let finished = self.schedule.is_complete();
        let running_search = self.search.as_ref().filter(|_| !finished);
        Progress {
            done: self.schedule.received,
            total: running_search.map_or(0, FitSearch::expected_runs).max(self.schedule.requested),
            stage: running_search.map(FitSearch::stage).unwrap_or_default(),
            finished,
        }
    }

    /// Changes the metric of a ranking, which needs no new runs. Other studies ignore it.
    pub fn rank_by(&mut self, chosen: Metric) {
        if let StudyQuestion::Rank { metric, .. } = &mut self.plan.question {
            *metric = chosen;
        }
    }

    /// How many runs, from the first, every arm has played.
    pub(crate) fn runs_in_every_arm(&self) -> usize {
        self.schedule.arms.iter().map(|arm| arm.runs().len()).min().unwrap_or(0)
    }

    /// By arm, the runs that the findings rest on.
    ///
    /// Arms that are compared count the same seeds, since one that was a run ahead would look
    /// different for that alone. A fit gives its arms different numbers of runs on purpose.
    pub(crate) fn counted_runs(&self) -> Vec<Vec<&Record>> {
        let mut arms: Vec<_> = self.schedule.arms.iter().map(Arm::runs).collect();
        if self.search.is_none() {
            let common = self.runs_in_every_arm();
            for runs in &mut arms {
                runs.truncate(common);
            }
        }
        arms
    }

    /// The job for one run of one arm, or `None` if there is no such arm.
    pub(crate) fn job(&self, arm: usize, run: u32) -> Option<Job> {
        Some(Job {
            arm,
            run,
            seed: self.seed_of(run),
            bot: self.plan.bot_of(run),
            layers: self.schedule.arms.get(arm)?.layers.clone(),
            whole: self.keeps_hashes,
            places: self.plan.question == StudyQuestion::Batch,
            moments: matches!(
                self.plan.question,
                StudyQuestion::Batch | StudyQuestion::Compare { .. }
            ),
        })
    }

    pub(crate) fn seed_of(&self, run: u32) -> u64 {
        self.setup.scenario.seed.wrapping_add(run.into())
    }
}

/// Takes out all that belongs to a single run, and keeps the tuning that the recording ended with.
/// Returns a warning if that drops any inputs, which would make no sense on another seed.
pub(crate) fn leave_out_recording(setup: &mut Setup) -> Option<String> {
    let scenario = &mut setup.scenario;
    let last_tuning = Layers::at(scenario, Tick::MAX);
    scenario.tuning = last_tuning.shared;
    scenario.machines = last_tuning.machines;
    scenario.what_if = None;
    scenario.view = None;
    scenario.expect.clear();
    scenario.note.clear();
    let recording = std::mem::take(&mut scenario.recording);
    let has_inputs = !recording.controls.is_empty() || !recording.changes.is_empty();
    (recording.ticks > 0 && has_inputs)
        .then(|| "the recorded inputs are left out, and every run has the last tuning".into())
}

/// The arms that a study starts with. A fit starts with none, and adds them as it searches.
fn first_arms(setup: &Setup, question: &StudyQuestion) -> Result<Vec<Arm>, String> {
    let base = Layers::at(&setup.scenario, 0);
    match question {
        StudyQuestion::Batch => Ok(vec![Arm::new("", base)]),
        StudyQuestion::Compare { b } => match b.first_error() {
            Some(fault) => Err(fault),
            None => Ok(vec![Arm::new("A", base), Arm::new("B", b.clone())]),
        },
        StudyQuestion::Sweep { sliders } => sweep_arms(sliders, setup),
        StudyQuestion::Rank { sliders, .. } => ranking_arms(sliders, setup),
        StudyQuestion::Fit { .. } => Ok(Vec::new()),
    }
}

/// One arm for each combination of values. The last slider changes fastest.
fn sweep_arms(sliders: &[SliderSpan], setup: &Setup) -> Result<Vec<Arm>, String> {
    if !(1..=2).contains(&sliders.len()) {
        return Err("a sweep takes one slider, for a curve, or two, for a grid".into());
    }
    let mut points: Vec<Vec<(Param, f64)>> = vec![Vec::new()];
    for span in sliders {
        let (param, values) = span.sweep_values(setup)?;
        for point in std::mem::take(&mut points) {
            for &value in &values {
                points.push([point.as_slice(), &[(param, value)]].concat());
            }
        }
    }
    points.into_iter().map(|values| Arm::with_values(setup, values)).collect()
}

/// Two arms for each slider: one below its present value, then one above.
fn ranking_arms(keys: &[String], setup: &Setup) -> Result<Vec<Arm>, String> {
    if keys.is_empty() {
        return Err("a ranking needs at least one slider".into());
    }
    let mut arms = Vec::new();
    for key in keys {
        let param = Param::find(key)?;
        for value in values_either_side(param, present_value(param, setup)) {
            arms.push(Arm::with_values(setup, vec![(param, value)])?);
        }
    }
    Ok(arms)
}
