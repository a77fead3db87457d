//! Single runs: as dots in a chart, as rows to export, and as scenarios to open.

use crate::estimate::estimate;
use crate::metric::{MetricKind, Reading, metric_info, read, seconds, show};
use crate::record::{Record, When};
use crate::study::Study;
use custodian_model::{
    BotKind, MAX_RECORDED_TICKS, MachineId, Metric, Scenario, Tick, Viewpoint, tick_at, to_places,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

/// A moment in one of a study's runs.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct StudySpot {
    /// The arm's index.
    pub arm: usize,
    /// The run's number.
    pub run: u32,
    /// The moment.
    pub tick: Tick,
    /// The machine to look at.
    pub machine: Option<MachineId>,
}

impl StudySpot {
    /// With no `when`, it is the start of the run.
    pub(crate) fn new(record: &Record, when: Option<When>) -> Self {
        let When { tick, who } = when.unwrap_or_default();
        Self { arm: record.arm, run: record.run, tick, machine: who }
    }
}

/// One run's value of one metric, as a dot in a chart.
#[derive(Debug, Clone, Serialize, TS)]
pub struct StudyDot {
    /// The run's seed, as text.
    pub seed: String,
    /// The bot that played it.
    pub bot: Option<BotKind>,
    /// The metric's value.
    pub value: f64,
    /// The run ended before the wait did, so the true value is greater.
    pub unfinished: bool,
    /// The value in words.
    pub text: String,
    /// The moment that a click opens.
    pub spot: StudySpot,
}

/// One run's values of all metrics, as a row to export.
#[derive(Debug, Clone, Serialize)]
pub struct RunRow {
    /// The name of its arm.
    pub tuning: String,
    /// Its seed, as text.
    pub seed: String,
    /// The bot that played it.
    pub bot: Option<BotKind>,
    /// Only a batch's runs have one, since other studies stop a run at an escape or a loss.
    pub hash: Option<String>,
    /// How often the audit found a rule broken.
    pub violations: usize,
    /// `None` where the run had nothing to measure, or ended before the wait did.
    pub values: BTreeMap<Metric, Option<f64>>,
}

impl Study {
    /// A dot for each of an arm's runs that has a value for the metric.
    pub fn dots(&self, arm: usize, metric: Metric) -> Vec<StudyDot> {
        let runs = self.counted_runs().into_iter().nth(arm).unwrap_or_default();
        runs.into_iter().filter_map(|record| self.dot(record, metric)).collect()
    }

    /// The run that best stands for an estimate: the one whose value is nearest to it. Runs in which
    /// the thing happened come before those in which it did not.
    pub fn typical(&self, arm: usize, metric: Metric, bot: Option<BotKind>) -> Option<StudySpot> {
        let mut runs = self.counted_runs().into_iter().nth(arm)?;
        runs.retain(|record| bot.is_none() || self.plan.bot_of(record.run) == bot);
        let estimated = estimate(metric, &runs).value.unwrap_or(0.0);
        let readings = runs.into_iter().map(|record| (record, read(metric, record)));
        let (record, reading) = readings.min_by(|(_, a), (_, b)| {
            let happened_first = b.happened().cmp(&a.happened());
            happened_first.then(distance(a, estimated).total_cmp(&distance(b, estimated)))
        })?;
        Some(StudySpot::new(record, reading.when))
    }

    /// That run as a scenario by itself, which the page opens paused at that moment.
    pub fn scenario(&self, spot: StudySpot) -> Option<Scenario> {
        let setup = self.job(spot.arm, spot.run)?.setup(&self.setup);
        let mut scenario = setup.pinned();
        scenario.recording.ticks = tick_at(scenario.seconds).min(MAX_RECORDED_TICKS);
        let machine = spot.machine.and_then(|who| setup.level.machines.get(who.index()));
        scenario.view = Some(Viewpoint {
            tick: spot.tick.min(scenario.recording.ticks),
            machine: machine.map(|machine| machine.id.clone()),
            ..Viewpoint::default()
        });
        Some(scenario)
    }

    /// The flags with which `custodian run` plays that run, and stops at that moment.
    pub fn flags_to(&self, spot: StudySpot) -> String {
        // Rounded to hundredths, the time still names the same tick.
        let seconds = to_places(seconds(spot.tick), 2);
        format!("{} --seconds {seconds}", self.flags_for(spot.arm, spot.run))
    }

    /// A row for every run that the findings rest on, arm by arm.
    pub fn rows(&self) -> Vec<RunRow> {
        self.counted_runs().into_iter().flatten().map(|record| self.row(record)).collect()
    }

    fn row(&self, record: &Record) -> RunRow {
        let mut values = BTreeMap::new();
        for &metric in Metric::ALL {
            let reading = read(metric, record);
            values.insert(metric, if reading.unfinished { None } else { reading.value() });
        }
        RunRow {
            tuning: self.schedule.arms[record.arm].name.clone(),
            seed: self.seed_of(record.run).to_string(),
            bot: self.plan.bot_of(record.run),
            hash: record.hash.clone(),
            violations: record.violations,
            values,
        }
    }

    fn dot(&self, record: &Record, metric: Metric) -> Option<StudyDot> {
        let reading = read(metric, record);
        let value = reading.value()?;
        let text = match metric_info(metric).kind {
            MetricKind::Rate if value > 0.0 => "yes".into(),
            MetricKind::Rate => "no".into(),
            _ if reading.unfinished => format!("not within {}", show(metric, value)),
            _ => show(metric, value),
        };
        Some(StudyDot {
            seed: self.seed_of(record.run).to_string(),
            bot: self.plan.bot_of(record.run),
            value,
            unfinished: reading.unfinished,
            text,
            spot: StudySpot::new(record, reading.when),
        })
    }
}

/// How far a reading is from a value. One that has no value is as far as can be.
fn distance(reading: &Reading, from: f64) -> f64 {
    reading.value().map_or(f64::INFINITY, |value| (value - from).abs())
}
