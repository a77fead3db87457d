//! Reports as tables. Every cell is a number or one of our own names, never a user's text, so none
//! needs quoting and none can be a formula.

use crate::fit::Fitted;
use crate::report::{Effect, Findings, Metrics, Outcome};
use crate::stats::{Difference, Estimate};
use crate::study::Study;
use custodian_model::{BotKind, Metric, to_places};

const ESTIMATE: &str = "value,low,high,runs,unfinished,at_least";
const DIFFERENCE: &str = "difference,low,high,beyond_noise,runs";

impl Study {
    /// The findings, or else a row for every run.
    pub fn csv(&self, each_run: bool) -> String {
        let lines = if each_run { self.run_lines() } else { lines(self.report().findings) };
        lines.into_iter().map(|line| line + "\n").collect()
    }

    fn run_lines(&self) -> Vec<String> {
        let names: Vec<_> = Metric::ALL.iter().map(|metric| metric.name()).collect();
        let rows = self.rows().into_iter().map(|row| {
            let values: Vec<_> = row.values.into_values().map(cell).collect();
            let (bot, hash) = (row.bot.map_or("", BotKind::name), row.hash.unwrap_or_default());
            format!(
                "{},{},{bot},{hash},{},{}",
                row.tuning,
                row.seed,
                row.violations,
                values.join(",")
            )
        });
        table(format!("tuning,seed,bot,hash,violations,{}", names.join(",")), rows)
    }
}

fn lines(findings: Findings) -> Vec<String> {
    match findings {
        Findings::Batch { metrics, by_bot, .. } => {
            let groups = [("all", metrics)].into_iter().chain(by_bot);
            let rows = groups.flat_map(|(bot, metrics)| metric_rows(bot.into(), metrics));
            table(format!("bot,metric,{ESTIMATE}"), rows)
        }
        Findings::Sweep { sliders, points } => {
            let rows = points.into_iter().flat_map(|point| {
                let values: Vec<_> = point.values.iter().map(f64::to_string).collect();
                metric_rows(values.join(","), point.metrics)
            });
            table(format!("{},metric,{ESTIMATE}", sliders.join(",")), rows)
        }
        Findings::Compare { a, b, differences } => {
            let rows = differences.iter().map(|(metric, it)| {
                format!("{},{}", metric.name(), difference([&a[metric], &b[metric]], it))
            });
            table(format!("metric,a,b,{DIFFERENCE}"), rows)
        }
        Findings::Rank { metric, effects } => {
            let rows = effects.iter().map(|effect| effect_row(metric, effect));
            table(format!("slider,from,to,metric,at_from,at_to,{DIFFERENCE}"), rows)
        }
        Findings::Fit { answer } => table(
            "name,bot,was,value,low,high,min,max,met".into(),
            answer.iter().flat_map(fit_rows),
        ),
    }
}

fn table(header: String, rows: impl Iterator<Item = String>) -> Vec<String> {
    std::iter::once(header).chain(rows).collect()
}

fn metric_rows(lead: String, metrics: Metrics) -> impl Iterator<Item = String> {
    metrics.into_iter().map(move |(metric, it)| {
        let Estimate { runs, unfinished, at_least, .. } = it;
        format!("{lead},{},{},{runs},{unfinished},{at_least}", metric.name(), interval(&it))
    })
}

fn effect_row(metric: Metric, effect: &Effect) -> String {
    let (key, [from, to]) = (effect.key, effect.values);
    let difference = difference(effect.estimates.each_ref(), &effect.difference);
    format!("{key},{from},{to},{},{difference}", metric.name())
}

fn fit_rows(fitted: &Fitted) -> Vec<String> {
    let sliders =
        fitted.sliders.iter().map(|it| format!("{},,{},{},,,,,", it.key, it.was, it.value));
    let targets = fitted.targets.iter().zip(&fitted.before).map(|(now, before)| {
        let (bound, was, found) = (now.bound, cell(before.found.value), interval(&now.found));
        let (name, bot) = (bound.metric.name(), bound.bot.map_or("all", BotKind::name));
        let is_judged = now.outcome != Outcome::Unchecked;
        let met = if is_judged { now.met.to_string() } else { String::new() };
        format!("{name},{bot},{was},{found},{},{},{met}", cell(bound.min), cell(bound.max))
    });
    sliders.chain(targets).collect()
}

fn interval(it: &Estimate) -> String {
    [it.value, it.low, it.high].map(cell).join(",")
}

/// The two values, then the columns of `DIFFERENCE`.
fn difference([a, b]: [&Estimate; 2], it: &Difference) -> String {
    let figures = [a.value, b.value, it.value, it.low, it.high].map(cell).join(",");
    format!("{figures},{},{}", it.beyond_noise, a.runs.min(b.runs))
}

fn cell(value: Option<f64>) -> String {
    value.map(|value| to_places(value, 6).to_string()).unwrap_or_default()
}
