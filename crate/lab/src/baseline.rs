//! A batch against an earlier one's JSON, for a build that should fail when the balance moves.

use crate::estimate::unpaired;
use crate::metric::info;
use crate::plan::Plan;
use crate::report::{Findings, Metrics, Report};
use crate::stats::{Difference, Estimate};
use custodian_model::{BotKind, Metric};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How often an edit that changes nothing in the balance may fail, over all metrics together.
const FALSE_ALARMS: f64 = 0.01;

/// Metrics are read by name, so that a baseline outlives the adding or dropping of one.
type Named = BTreeMap<String, Estimate>;

#[derive(Debug, Deserialize)]
pub struct Baseline {
    runs: usize,
    seconds: f64,
    bots: Vec<BotKind>,
    metrics: Named,
    #[serde(default)]
    by_bot: BTreeMap<String, Named>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Shift {
    pub metric: Metric,
    pub bot: Option<&'static str>,
    pub was: String,
    pub now: String,
    pub difference: Difference,
}

impl Baseline {
    /// Refuses one whose runs cannot be compared with the plan's.
    pub fn read(text: &str, plan: &Plan) -> Result<Self, String> {
        let baseline: Self = serde_json::from_str(text).map_err(|error| {
            format!("this is not the output of `custodian batch --json`: {error}")
        })?;
        let names = |bots: &[BotKind]| match bots {
            [] => "no bot".into(),
            _ => bots.iter().map(|bot| bot.name()).collect::<Vec<_>>().join(", "),
        };
        if baseline.seconds != plan.seconds {
            return Err(format!(
                "its runs last {} s, but these last {} s",
                baseline.seconds, plan.seconds
            ));
        }
        if baseline.bots != plan.bots {
            let (was, now) = (names(&baseline.bots), names(&plan.bots));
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

    /// Every metric that both have, over all runs and for each bot.
    pub fn shifts(&self, report: &Report) -> Vec<Shift> {
        let Findings::Batch { metrics, by_bot, .. } = &report.findings else { return Vec::new() };
        let of_bots =
            by_bot.iter().filter_map(|(bot, now)| Some((Some(*bot), self.by_bot.get(*bot)?, now)));
        let groups: Vec<(_, &Named, &Metrics)> =
            [(None, &self.metrics, metrics)].into_iter().chain(of_bots).collect();
        let chance = FALSE_ALARMS / (groups.len() * Metric::ALL.len()) as f64;
        let shifts = groups.into_iter().flat_map(|(bot, before, after)| {
            after.iter().filter_map(move |(&metric, now)| {
                let was = before.get(metric.name())?;
                let difference = unpaired(metric, [was, now], report.seconds, chance);
                Some(Shift {
                    metric,
                    bot,
                    was: was.text.clone(),
                    now: now.text.clone(),
                    difference,
                })
            })
        });
        shifts.collect()
    }
}

impl std::fmt::Display for Shift {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let bot = self.bot.map(|bot| format!(" ({bot})")).unwrap_or_default();
        let Self { was, now, difference, .. } = self;
        write!(f, "{}{bot} was {was} and is {now} ({})", info(self.metric).label, difference.range)
    }
}
