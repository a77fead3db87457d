//! The Lab: a study on the page, and its runners in workers. Jobs and records pass between them as
//! text that the page does not read.

use crate::js::{from_js, refusal, to_js};
use custodian_lab::{self as study, StudyPlan, StudySpot};
use custodian_model::{BotKind, Bound, NoFiles, Param, Setup, Source};
use custodian_play::Layers;
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

pub(super) fn open(scenario: &str) -> Result<Setup, JsError> {
    Ok(custodian_model::load(Source::new("scenario", scenario), &NoFiles)?.setup)
}

fn read_plan(plan: JsValue) -> Result<StudyPlan, JsError> {
    Ok(serde_json::from_value(from_js(plan)?)?)
}

/// Sliders with their values.
fn settings(keys: &[String], values: Vec<f64>) -> Result<Vec<(Param, f64)>, JsError> {
    let pairs = keys.iter().zip(values).map(|(key, value)| Ok((Param::find(key)?, value)));
    pairs.collect::<Result<_, String>>().map_err(refusal)
}

/// The level and tuning that are on show in the page.
#[wasm_bindgen]
pub struct Specimen(pub(super) Setup);

#[derive(Serialize, TS)]
#[ts(rename = "StudySubject")]
pub struct Subject {
    bounds: Vec<Bound>,
    /// The length of run that the bounds were written for.
    seconds: f64,
    /// The bots that can play the level.
    bots: Vec<BotKind>,
    /// Those of them that take the runs in turn until the designer chooses others.
    usual_bots: Vec<BotKind>,
    /// The length of run that those need.
    usual_seconds: f64,
    /// The script moves the player, who has no bot.
    scripted: bool,
    /// In digits, since it can be larger than a JavaScript number holds.
    seed: String,
    /// The id and the name of each beat.
    beats: Vec<[String; 2]>,
}

#[wasm_bindgen]
impl Specimen {
    /// The layers replace the scenario's, which during a what-if are A's.
    #[wasm_bindgen(constructor)]
    pub fn new(
        scenario: &str,
        #[wasm_bindgen(unchecked_param_type = "T.Layers")] layers: JsValue,
    ) -> Result<Specimen, JsError> {
        let (mut setup, layers): (_, Layers) = (open(scenario)?, from_js(layers)?);
        (setup.scenario.tuning, setup.scenario.machines) = (layers.shared, layers.machines);
        Ok(Self(setup))
    }

    #[wasm_bindgen(unchecked_return_type = "T.StudySubject")]
    pub fn about(&self) -> JsValue {
        let scenario = &self.0.scenario;
        let scripted = scenario.bot.is_none() && !scenario.script.is_empty();
        let bots = scenario.bots_suited_to(&self.0.level);
        // A game is measured by who gets out, which takes longer than it does to see how she behaves.
        let level = &self.0.level;
        let is_a_game = !level.exits.is_empty()
            && (level.stakes.is_some() || !level.beats.is_empty() || !level.objectives.is_empty());
        let usual_bots = if is_a_game {
            vec![BotKind::Novice, BotKind::Careful, BotKind::Veteran]
        } else {
            bots.iter().copied().filter(|bot| scenario.skill_of(*bot).is_none()).collect()
        };
        to_js(&Subject {
            bounds: scenario.bounds.clone(),
            seconds: scenario.seconds,
            bots,
            usual_bots,
            usual_seconds: if is_a_game { 600.0 } else { 180.0 },
            scripted,
            seed: scenario.seed.to_string(),
            beats: self.0.level.beats.iter().map(|it| [it.id.clone(), it.label().into()]).collect(),
        })
    }

    /// The ends of a sweep that is likely to show something.
    #[wasm_bindgen(js_name = usualRange, unchecked_return_type = "[number, number]")]
    pub fn usual_range(&self, key: &str) -> Result<JsValue, JsError> {
        let param = Param::find(key).map_err(refusal)?;
        Ok(to_js(&study::usual_range(param, study::present_value(param, &self.0))))
    }

    /// Whether giving the sliders these values would change nothing.
    #[wasm_bindgen(js_name = hasValues)]
    pub fn has_values(&self, keys: Vec<String>, values: Vec<f64>) -> Result<bool, JsError> {
        study::has_values(&self.0, &settings(&keys, values)?).map_err(refusal)
    }

    /// The tuning that a study plays for these values.
    #[wasm_bindgen(js_name = withValues, unchecked_return_type = "T.Layers")]
    pub fn with_values(&self, keys: Vec<String>, values: Vec<f64>) -> Result<JsValue, JsError> {
        Ok(to_js(&study::with_values(&self.0, &settings(&keys, values)?).map_err(refusal)?))
    }

    pub fn study(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.StudyPlan")] plan: JsValue,
    ) -> Result<Study, JsError> {
        let study = study::Study::new(self.0.clone(), read_plan(plan)?);
        study.map(Study).map_err(|cause| refusal(study::with_labels(&cause)))
    }

    /// How a new study with this plan would differ from one that was played.
    #[wasm_bindgen(js_name = changesSince, unchecked_return_type = "T.StudyChanges")]
    pub fn changes_since(
        &self,
        played: &Study,
        #[wasm_bindgen(unchecked_param_type = "T.StudyPlan")] plan: JsValue,
    ) -> Result<JsValue, JsError> {
        Ok(to_js(&played.0.changes(&self.0, &read_plan(plan)?)))
    }

    /// Whether that study was played in this level.
    #[wasm_bindgen(js_name = hasLevelOf)]
    pub fn has_level_of(&self, played: &Study) -> bool {
        played.0.is_about(&self.0.level)
    }
}

#[wasm_bindgen]
pub struct Study(study::Study);

#[wasm_bindgen]
impl Study {
    /// From what `save` gave, and the records that it had accepted, in order.
    pub fn restore(saved: &str, records: Vec<String>) -> Result<Study, JsError> {
        study::Study::restore(saved, &records).map(Study).map_err(refusal)
    }

    /// All but its records, as text.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// What it was asked.
    #[wasm_bindgen(unchecked_return_type = "T.StudyPlan")]
    pub fn plan(&self) -> JsValue {
        to_js(&self.0.plan())
    }

    /// The tuning that it started from, which in a comparison is A.
    #[wasm_bindgen(unchecked_return_type = "T.Layers")]
    pub fn layers(&self) -> JsValue {
        to_js(&Layers::at(&self.0.setup().scenario, 0))
    }

    /// What its runs are played with, in words.
    #[wasm_bindgen(unchecked_return_type = "T.StudyConditions")]
    pub fn conditions(&self) -> JsValue {
        to_js(&self.0.conditions())
    }

    /// What each runner is made from.
    pub fn base(&self) -> String {
        self.0.setup().inlined().to_text()
    }

    pub fn warnings(&self) -> Vec<String> {
        self.0.warnings().iter().map(|warning| study::with_labels(warning)).collect()
    }

    #[wasm_bindgen(js_name = nextJob)]
    pub fn next_job(&mut self) -> Result<Option<String>, JsError> {
        Ok(self.0.next_job().map(|job| serde_json::to_string(&job)).transpose()?)
    }

    /// Gives up on the jobs that are out, so that they are handed out again.
    #[wasm_bindgen(js_name = recallJobs)]
    pub fn recall_jobs(&mut self) {
        self.0.recall_jobs();
    }

    pub fn accept(&mut self, record: &str) -> Result<(), JsError> {
        self.0.accept(serde_json::from_str(record)?).map_err(refusal)
    }

    #[wasm_bindgen(unchecked_return_type = "T.Headway")]
    pub fn headway(&self) -> JsValue {
        to_js(&self.0.progress())
    }

    /// A `StudyReport`, exactly as the command line prints it.
    pub fn json(&self) -> String {
        self.0.json(false).to_string()
    }

    pub fn csv(&self, each_run: bool) -> String {
        self.0.csv(each_run)
    }

    /// One of the further tables, as CSV.
    pub fn table(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.StudyTable")] table: JsValue,
    ) -> Result<String, JsError> {
        Ok(self.0.table(from_js(table)?))
    }

    #[wasm_bindgen(js_name = rankBy)]
    pub fn rank_by(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Metric")] metric: JsValue,
    ) -> Result<(), JsError> {
        self.0.rank_by(from_js(metric)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "T.StudyDot[]")]
    pub fn dots(
        &self,
        arm: usize,
        #[wasm_bindgen(unchecked_param_type = "T.Metric")] metric: JsValue,
    ) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.dots(arm, from_js(metric)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "T.StudySpot | null")]
    pub fn typical(
        &self,
        arm: usize,
        #[wasm_bindgen(unchecked_param_type = "T.Metric")] metric: JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.BotKind | null")] bot: JsValue,
    ) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.typical(arm, from_js(metric)?, from_js(bot)?)))
    }

    /// A scenario file that opens at that moment.
    pub fn scenario(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.StudySpot")] spot: JsValue,
    ) -> Result<String, JsError> {
        let scenario = self.0.scenario(from_js::<StudySpot>(spot)?);
        Ok(scenario.ok_or_else(|| refusal("there is no such run"))?.to_text())
    }

    /// Its level, for the floor plan.
    #[wasm_bindgen(unchecked_return_type = "T.DrawnStorey[]")]
    pub fn storeys(&self) -> JsValue {
        to_js(&custodian_edit::draw_storeys(&self.0.setup().level))
    }
}

#[wasm_bindgen]
pub struct Runner(study::Runner);

#[wasm_bindgen]
impl Runner {
    #[wasm_bindgen(constructor)]
    pub fn new(base: &str) -> Result<Runner, JsError> {
        Ok(Self(study::Runner::new(open(base)?)))
    }

    pub fn run(&mut self, job: &str) -> Result<String, JsError> {
        let record = self.0.run(&serde_json::from_str(job)?).map_err(refusal)?;
        Ok(serde_json::to_string(&record)?)
    }
}

#[wasm_bindgen(js_name = metricTable, unchecked_return_type = "T.MetricInfo[]")]
pub fn metric_table() -> JsValue {
    to_js(&study::metrics_by_topic().into_iter().map(study::metric_info).collect::<Vec<_>>())
}

/// A metric's value in words, such as "34%".
#[wasm_bindgen(js_name = showMetric)]
pub fn show_metric(
    #[wasm_bindgen(unchecked_param_type = "T.Metric")] metric: JsValue,
    value: f64,
) -> Result<String, JsError> {
    Ok(study::show(from_js(metric)?, value))
}

#[wasm_bindgen(js_name = usualSuspects)]
pub fn usual_suspects() -> Vec<String> {
    study::DEFAULT_RANKED_SLIDERS.iter().map(|param| param.key().into()).collect()
}
