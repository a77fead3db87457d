//! A metric over many runs, and its difference between two sets of them, in numbers and in words.

use crate::metric::{
    MetricKind, MetricTopic, Reading, metric_info, read, seconds, show, shown_number, unit,
};
use crate::record::Record;
use crate::stats::{Difference, Estimate, Wait};
use custodian_model::{Bound, Metric};

/// An interval this many times as wide as the figures that it compares says nothing about them.
const TOO_WIDE: f64 = 10.0;

/// What these runs say of a metric.
pub(crate) fn estimate(metric: Metric, runs: &[&Record]) -> Estimate {
    let kind = metric_info(metric).kind;
    let readings: Vec<Reading> = runs.iter().map(|run| read(metric, run)).collect();
    let mut estimate = match (metric, kind) {
        (Metric::TimeToDetection | Metric::TimeToCalm, _) => {
            Estimate::wait(waits(metric, runs), runs.len())
        }
        (Metric::NoticeToCapture, _) => {
            let captures = runs.iter().map(|run| run.captures.len()).sum();
            Estimate { count: captures, ..weighted_mean(&readings) }
        }
        (_, MetricKind::Rate) => {
            let happened: Vec<bool> = readings.iter().map(|it| it.sum > 0.0).collect();
            Estimate::rate(&happened)
        }
        (_, MetricKind::Share) => {
            let share = weighted_mean(&readings).allowing_for_rare(1.0);
            Estimate { high: share.high.map(|high| high.min(1.0)), ..share }
        }
        (_, MetricKind::Count) => {
            let weight: f64 = readings.iter().map(|it| it.weight).sum();
            weighted_mean(&readings).allowing_for_rare(runs.len() as f64 / weight)
        }
        (_, MetricKind::Level) => {
            let level = weighted_mean(&readings);
            Estimate { high: level.high.map(|high| high.min(1.0)), ..level }
        }
        (_, MetricKind::Seconds) => weighted_mean(&readings),
    };
    // She may take longer to calm than a run lasts. The other times are measured within one.
    if kind == MetricKind::Seconds && metric != Metric::TimeToCalm {
        estimate.high = estimate.high.map(|high| high.min(run_length(runs)));
    }
    describe_estimate(metric, &mut estimate, runs.len());
    estimate
}

/// What these runs say of a bound's metric, counting only its beat if it names one.
pub(crate) fn estimate_for(bound: &Bound, runs: &[&Record]) -> Estimate {
    let Some(id) = &bound.beat else { return estimate(bound.metric, runs) };
    let only_that_beat = |run: &&Record| Record {
        beats: run.beat(id).cloned().into_iter().collect(),
        ..Record::default()
    };
    let narrowed: Vec<Record> = runs.iter().map(only_that_beat).collect();
    estimate(bound.metric, &narrowed.iter().collect::<Vec<_>>())
}

fn weighted_mean(readings: &[Reading]) -> Estimate {
    let parts: Vec<_> = readings.iter().map(|it| (it.sum, it.weight)).collect();
    Estimate::ratio(&parts)
}

/// In seconds. It is the same for all of a study's runs.
fn run_length(runs: &[&Record]) -> f64 {
    runs.first().map_or(0.0, |run| seconds(run.length))
}

/// A run has one wait for detection, and one for each time that a machine had to calm down.
fn waits(metric: Metric, runs: &[&Record]) -> Vec<Wait> {
    let mut waits = Vec::new();
    for (run, record) in runs.iter().enumerate() {
        if metric == Metric::TimeToCalm {
            for calming in &record.calmings {
                waits.push(Wait { run, seconds: seconds(calming.ticks), ended: calming.ended });
            }
        } else {
            let reading = read(metric, record);
            waits.push(Wait { run, seconds: reading.sum, ended: !reading.unfinished });
        }
    }
    waits
}

/// Fills in `text`, `range` and `basis`.
fn describe_estimate(metric: Metric, estimate: &mut Estimate, runs: usize) {
    estimate.text = match estimate.value {
        None => "none".into(),
        Some(value) if estimate.at_least => format!("over {}", show(metric, value)),
        Some(value) => show(metric, value),
    };
    if let Some((low, high)) = estimate.low.zip(estimate.high) {
        let or_more = if estimate.at_least { " or more" } else { "" };
        estimate.range =
            format!("{} to {}{or_more}", shown_number(metric, low), show(metric, high));
    }
    let Estimate { count, unfinished, .. } = *estimate;
    estimate.basis = match metric {
        Metric::TimeToDetection if unfinished > 0 => {
            format!("never, in {unfinished} of {runs} runs")
        }
        Metric::TimeToCalm => format!("calmed: {count}; cut short: {unfinished}"),
        Metric::NoticeToCapture => {
            format!("captures: {count}, in {} of {runs} runs", estimate.runs)
        }
        Metric::TimeToEscape => format!("escaped: {} of {runs} runs", estimate.runs),
        _ if metric_info(metric).topic == MetricTopic::Build => {
            format!("finished: {} of {runs} runs", estimate.runs)
        }
        _ if metric_info(metric).kind == MetricKind::Rate => format!("{count} of {runs} runs"),
        _ => String::new(),
    };
}

/// Whether a test could find a difference between the two. One that could not, such as of beats in a
/// level with none, needs no share of the chance of a false alarm.
pub(crate) fn could_differ(a: &Estimate, b: &Estimate) -> bool {
    let is_constant = |it: &Estimate| it.error == Some(0.0);
    let are_measured = a.value.is_some() && b.value.is_some();
    are_measured && !(a.value == b.value && is_constant(a) && is_constant(b))
}

/// The metric in `b` less the metric in `a`, where both were played on the same seeds. `chance` is
/// how often it may call a difference real when there is none.
pub(crate) fn paired_difference(
    metric: Metric,
    a: &[&Record],
    b: &[&Record],
    chance: f64,
) -> Difference {
    let first = estimate(metric, a);
    let second = estimate(metric, b);
    let difference = if metric_info(metric).kind == MetricKind::Rate {
        let pairs = a.iter().zip(b);
        let changed = pairs.filter(|(a, b)| read(metric, a).sum != read(metric, b).sum).count();
        Difference::paired_rates(&first, &second, changed, chance)
    } else {
        Difference::paired(&first, &second, chance)
    };
    let difference = limit_interval(metric, difference, [&first, &second], run_length(a));
    describe_difference(metric, difference)
}

/// The second estimate less the first, from any seeds, in runs of `length` seconds.
pub(crate) fn unpaired_difference(
    metric: Metric,
    [a, b]: [&Estimate; 2],
    length: f64,
    chance: f64,
) -> Difference {
    let difference = match metric_info(metric).kind {
        MetricKind::Rate => Difference::unpaired_rates(a, b, chance),
        _ => Difference::unpaired(a, b, chance),
    };
    describe_difference(metric, limit_interval(metric, difference, [a, b], length))
}

/// From a few runs, an interval can reach past anything that the metric could do. One that shows a
/// real difference is cut to what is possible. Any other is dropped, and reads "too little to tell".
fn limit_interval(
    metric: Metric,
    difference: Difference,
    [a, b]: [&Estimate; 2],
    length: f64,
) -> Difference {
    let Some((low, high)) = difference.low.zip(difference.high) else { return difference };
    let possible = match metric_info(metric).kind {
        MetricKind::Rate | MetricKind::Share | MetricKind::Level => 1.0,
        MetricKind::Seconds => length,
        MetricKind::Count => f64::INFINITY,
    };
    let is_impossible = low < -possible || high > possible;

    // That limit is no help for a count, which has none, or for times much shorter than the run.
    let greater = a.value.unwrap_or_default().max(b.value.unwrap_or_default());
    let is_too_wide = !metric.is_fraction() && high - low > TOO_WIDE * greater;

    // "Over 10 s" may be more than "15 s". Time to detection has no such problem, since both sides
    // stop at the run's length.
    let lesser = if a.value < b.value { a } else { b };
    let is_order_unknown = metric == Metric::TimeToCalm && lesser.at_least;

    if is_order_unknown || is_too_wide || (is_impossible && !difference.beyond_noise) {
        return Difference { value: difference.value, ..Difference::default() };
    }
    Difference { low: Some(low.max(-possible)), high: Some(high.min(possible)), ..difference }
}

/// Fills in `text` and `range`.
fn describe_difference(metric: Metric, mut difference: Difference) -> Difference {
    let unit = if metric.is_fraction() { " points" } else { unit(metric) };
    difference.text = match difference.value {
        Some(value) => signed(metric, value) + unit,
        None => "none".into(),
    };
    if let Some((low, high)) = difference.low.zip(difference.high) {
        difference.range = format!("{} to {}{unit}", signed(metric, low), signed(metric, high));
    }
    difference
}

/// Such as "+3", "-3" or "0".
fn signed(metric: Metric, value: f64) -> String {
    let number = shown_number(metric, value);
    if number == 0.0 { "0".into() } else { format!("{number:+}") }
}
