//! A batch against an earlier one's JSON, for a build that should fail when the balance moves.

use crate::estimate::{could_differ, unpaired_difference};
use crate::metric::metric_info;
use crate::plan::StudyPlan;
use crate::report::{Metrics, StudyFindings, StudyReport};
use crate::stats::{Difference, Estimate};
use custodian_model::{BotKind, Metric};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How often an edit that changes nothing in the balance may fail, over all metrics together.
const FALSE_ALARMS: f64 = 0.01;

/// Metrics are read by name, so that a baseline still works after one is added or dropped.
type MetricsByName = BTreeMap<String, Estimate>;

/// The results of an earlier batch, as `custodian batch --json` printed them.
#[derive(Debug, Deserialize)]
pub struct Baseline {
    runs: usize,
    seconds: f64,
    bots: Vec<BotKind>,
    metrics: MetricsByName,
    #[serde(default)]
    by_bot: BTreeMap<String, MetricsByName>,
}

/// How one metric differs from its baseline.
#[derive(Debug, Clone, Serialize)]
pub struct MetricChange {
    /// Which metric.
    pub metric: Metric,
    /// The bot whose runs are compared, or `None` for all runs.
    pub bot: Option<String>,
    /// The baseline's value, in words.
    pub was: String,
    /// The present value, in words.
    pub now: String,
    /// The present value less the baseline's.
    pub difference: Difference,
}

impl Baseline {
    /// Reads the JSON, and refuses it if its runs cannot be compared with the plan's.
    pub fn read(text: &str, plan: &StudyPlan) -> Result<Self, String> {
        let baseline: Self = serde_json::from_str(text).map_err(|error| {
            format!("this is not the output of `custodian batch --json`: {error}")
        })?;
        if baseline.seconds != plan.seconds {
            return Err(format!(
                "its runs last {} s, but these last {} s",
                baseline.seconds, plan.seconds
            ));
        }
        if baseline.bots != plan.bots {
            let was = bot_names(&baseline.bots);
            let now = bot_names(&plan.bots);
            return Err(format!("it was played by {was}, but these runs are by {now}"));
        }
        if baseline.runs.min(plan.seeds as usize) < 2 {
            return Err("telling a change from noise takes at least two runs on each side".into());
        }
        if !Metric::ALL.iter().any(|metric| baseline.metrics.contains_key(metric.name())) {
            return Err("it has no metrics to compare".into());
        }
        Ok(baseline)
    }

    /// Compares every metric that both have, over all runs and then for each bot.
    pub fn compare(&self, report: &StudyReport) -> Vec<MetricChange> {
        let StudyFindings::Batch { metrics, by_bot, .. } = &report.findings else {
            return Vec::new();
        };
        let mut groups: Vec<(_, &MetricsByName, &Metrics)> = vec![(None, &self.metrics, metrics)];
        for (bot, after) in by_bot {
            if let Some(before) = self.by_bot.get(bot) {
                groups.push((Some(bot), before, after));
            }
        }

        let mut pairs = Vec::new();
        for (bot, before, after) in groups {
            for (&metric, now) in after {
                pairs.extend(before.get(metric.name()).map(|was| (bot, metric, was, now)));
            }
        }

        let tests = pairs.iter().filter(|(_, _, was, now)| could_differ(was, now)).count();
        let chance = FALSE_ALARMS / tests.max(1) as f64;
        let mut changes = Vec::new();
        for (bot, metric, was, now) in pairs {
            changes.push(MetricChange {
                metric,
                bot: bot.cloned(),
                was: was.text.clone(),
                now: now.text.clone(),
                difference: unpaired_difference(metric, [was, now], report.seconds, chance),
            });
        }
        changes
    }
}

fn bot_names(bots: &[BotKind]) -> String {
    if bots.is_empty() {
        return "no bot".into();
    }
    bots.iter().map(|bot| bot.name()).collect::<Vec<_>>().join(", ")
}

impl std::fmt::Display for MetricChange {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let label = metric_info(self.metric).label;
        let bot = self.bot.as_ref().map(|bot| format!(" ({bot})")).unwrap_or_default();
        write!(f, "{label}{bot} was {} and is {} ({})", self.was, self.now, self.difference.range)
    }
}
