//! Reports as tables. Every cell is a number or one of our own names, never a user's text, so none
//! needs quoting and none can be a formula.

use crate::fit::Fitted;
use crate::report::{BoundOutcome, Effect, Metrics, RunRow, StudyFindings};
use crate::stats::{Difference, Estimate};
use crate::study::Study;
use custodian_model::{BotKind, Metric, to_places};

const ESTIMATE_COLUMNS: &str = "value,low,high,runs,unfinished,at_least";
const DIFFERENCE_COLUMNS: &str = "difference,low,high,beyond_noise,runs";

impl Study {
    /// The findings as CSV. With `each_run`, a row for every run in their place.
    pub fn csv(&self, each_run: bool) -> String {
        let lines =
            if each_run { runs_table(self.rows()) } else { findings_table(self.report().findings) };
        lines.into_iter().map(|line| line + "\n").collect()
    }
}

fn runs_table(rows: Vec<RunRow>) -> Vec<String> {
    let names: Vec<_> = Metric::ALL.iter().map(|metric| metric.name()).collect();
    let mut lines = vec![format!("tuning,seed,bot,hash,violations,{}", names.join(","))];
    for RunRow { tuning, seed, bot, hash, violations, values } in rows {
        let bot = bot.map_or("", BotKind::name);
        let hash = hash.unwrap_or_default();
        let values: Vec<_> = values.into_values().map(cell).collect();
        lines.push(format!("{tuning},{seed},{bot},{hash},{violations},{}", values.join(",")));
    }
    lines
}

fn findings_table(findings: StudyFindings) -> Vec<String> {
    let mut lines = Vec::new();
    match findings {
        StudyFindings::Batch { metrics, by_bot, .. } => {
            lines.push(format!("bot,metric,{ESTIMATE_COLUMNS}"));
            lines.extend(metric_rows("all", &metrics));
            for (bot, metrics) in by_bot {
                lines.extend(metric_rows(bot, &metrics));
            }
        }
        StudyFindings::Sweep { sliders, points } => {
            lines.push(format!("{},metric,{ESTIMATE_COLUMNS}", sliders.join(",")));
            for point in points {
                let values: Vec<_> = point.values.iter().map(f64::to_string).collect();
                lines.extend(metric_rows(&values.join(","), &point.metrics));
            }
        }
        StudyFindings::Compare { a, b, differences } => {
            lines.push(format!("metric,a,b,{DIFFERENCE_COLUMNS}"));
            for (metric, difference) in &differences {
                let cells = difference_cells([&a[metric], &b[metric]], difference);
                lines.push(format!("{},{cells}", metric.name()));
            }
        }
        StudyFindings::Rank { metric, effects } => {
            lines.push(format!("slider,from,to,metric,at_from,at_to,{DIFFERENCE_COLUMNS}"));
            lines.extend(effects.iter().map(|effect| effect_row(metric, effect)));
        }
        StudyFindings::Fit { answer } => {
            lines.push("name,bot,was,value,low,high,min,max,met".into());
            lines.extend(answer.iter().flat_map(fit_rows));
        }
    }
    lines
}

/// A row for each metric, starting with the same cells.
fn metric_rows(first_cells: &str, metrics: &Metrics) -> Vec<String> {
    let mut rows = Vec::new();
    for (metric, estimate) in metrics {
        let Estimate { runs, unfinished, at_least, .. } = estimate;
        let name = metric.name();
        let interval = interval_cells(estimate);
        rows.push(format!("{first_cells},{name},{interval},{runs},{unfinished},{at_least}"));
    }
    rows
}

fn effect_row(metric: Metric, effect: &Effect) -> String {
    let [from, to] = effect.values;
    let difference = difference_cells(effect.estimates.each_ref(), &effect.difference);
    format!("{},{from},{to},{},{difference}", effect.key, metric.name())
}

/// A row for each slider, then one for each target.
fn fit_rows(fitted: &Fitted) -> Vec<String> {
    let mut rows = Vec::new();
    for slider in &fitted.sliders {
        rows.push(format!("{},,{},{},,,,,", slider.key, slider.was, slider.value));
    }
    for (now, before) in fitted.targets.iter().zip(&fitted.before) {
        let name = now.bound.metric.name();
        let bot = now.bound.bot.map_or("all", BotKind::name);
        let was = cell(before.found.value);
        let found = interval_cells(&now.found);
        let wanted = [now.bound.min, now.bound.max].map(cell).join(",");
        let is_judged = now.outcome != BoundOutcome::Unchecked;
        let met = if is_judged { now.met.to_string() } else { String::new() };
        rows.push(format!("{name},{bot},{was},{found},{wanted},{met}"));
    }
    rows
}

fn interval_cells(estimate: &Estimate) -> String {
    [estimate.value, estimate.low, estimate.high].map(cell).join(",")
}

/// The two values, then the cells of `DIFFERENCE_COLUMNS`.
fn difference_cells([a, b]: [&Estimate; 2], difference: &Difference) -> String {
    let figures = [a.value, b.value, difference.value, difference.low, difference.high];
    format!("{},{},{}", figures.map(cell).join(","), difference.beyond_noise, a.runs.min(b.runs))
}

fn cell(value: Option<f64>) -> String {
    value.map(|value| to_places(value, 6).to_string()).unwrap_or_default()
}
