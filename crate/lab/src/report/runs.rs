//! Single runs: as dots in a chart, as rows to export, and as scenarios to open.

use crate::estimate::estimate;
use crate::metric::{Kind, info, read, show};
use crate::record::{Record, When};
use crate::study::Study;
use custodian_model::{BotKind, MAX_RECORDED_TICKS, Metric, Scenario, Tick, Viewpoint, tick_at};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

/// A moment in one of a study's runs.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "StudySpot")]
pub struct Spot {
    pub arm: usize,
    pub run: u32,
    pub tick: Tick,
    pub machine: Option<usize>,
}

impl Spot {
    pub(crate) fn new(record: &Record, when: Option<When>) -> Self {
        let When { tick, who } = when.unwrap_or_default();
        Self { arm: record.arm, run: record.run, tick, machine: who }
    }
}

/// One run's value of one metric.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "StudyDot")]
pub struct Dot {
    pub seed: String,
    pub bot: Option<BotKind>,
    pub value: f64,
    /// The run ended first, so the true value is greater.
    pub unfinished: bool,
    pub text: String,
    pub spot: Spot,
}

#[derive(Debug, Clone, Serialize)]
pub struct RunRow {
    pub tuning: String,
    pub seed: String,
    pub bot: Option<BotKind>,
    pub hash: Option<String>,
    pub violations: usize,
    /// None where the run had nothing to measure, or ended before the wait did.
    pub values: BTreeMap<Metric, Option<f64>>,
}

impl Study {
    /// Of the runs that have anything to say about it.
    pub fn dots(&self, arm: usize, metric: Metric) -> Vec<Dot> {
        let runs = self.counted().into_iter().nth(arm).unwrap_or_default();
        runs.into_iter().filter_map(|record| self.dot(record, metric)).collect()
    }

    /// The run that best stands for an estimate: the nearest to it, among those in which the
    /// thing happened if there are any.
    pub fn typical(&self, arm: usize, metric: Metric, bot: Option<BotKind>) -> Option<Spot> {
        let mut runs = self.counted().into_iter().nth(arm)?;
        runs.retain(|record| bot.is_none() || self.plan.bot_of(record.run) == bot);
        let middle = estimate(metric, &runs).value.unwrap_or(0.0);
        let distance = |record: &Record| {
            let reading = read(metric, record);
            let happened = reading.sum > 0.0 && !reading.unfinished;
            (!happened, reading.value().map_or(f64::INFINITY, |value| (value - middle).abs()))
        };
        let nearest = runs.into_iter().map(|it| (distance(it), it));
        let (_, record) =
            nearest.min_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
        Some(Spot::new(record, read(metric, record).when))
    }

    /// That run by itself, which the page opens paused at that moment.
    pub fn scenario(&self, spot: Spot) -> Option<Scenario> {
        let setup = self.job(spot.arm, spot.run)?.setup(&self.setup);
        let mut scenario = setup.pinned();
        scenario.recording.ticks = tick_at(scenario.seconds).min(MAX_RECORDED_TICKS);
        let machine = spot.machine.and_then(|who| setup.level.machines.get(who));
        let (tick, machine) =
            (spot.tick.min(scenario.recording.ticks), machine.map(|it| it.id.clone()));
        scenario.view = Some(Viewpoint { tick, machine, ..Viewpoint::default() });
        Some(scenario)
    }

    pub fn rows(&self) -> Vec<RunRow> {
        let row = |record: &Record| {
            let value = |metric: &Metric| {
                let reading = read(*metric, record);
                (*metric, reading.value().filter(|_| !reading.unfinished))
            };
            RunRow {
                tuning: self.rack.arms[record.arm].name.clone(),
                seed: self.seed_of(record.run).to_string(),
                bot: self.plan.bot_of(record.run),
                hash: record.hash.clone(),
                violations: record.violations,
                values: Metric::ALL.iter().map(value).collect(),
            }
        };
        self.counted().into_iter().flatten().map(row).collect()
    }

    fn dot(&self, record: &Record, metric: Metric) -> Option<Dot> {
        let reading = read(metric, record);
        let value = reading.value()?;
        let text = match info(metric).kind {
            Kind::Rate => (if value > 0.0 { "yes" } else { "no" }).into(),
            _ if reading.unfinished => format!("not within {}", show(metric, value)),
            _ => show(metric, value),
        };
        Some(Dot {
            seed: self.seed_of(record.run).to_string(),
            bot: self.plan.bot_of(record.run),
            value,
            unfinished: reading.unfinished,
            text,
            spot: Spot::new(record, reading.when),
        })
    }
}
