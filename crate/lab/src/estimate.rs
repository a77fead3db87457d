//! A metric over many runs, and its difference between two sets of them, in numbers and in words.

use crate::metric::{Kind, info, number, read, seconds, show, unit};
use crate::record::{Calming, Record};
use crate::stats::{Difference, Estimate, Wait};
use Metric::*;
use custodian_model::Metric;

/// An interval this many times as wide as the figures that it compares says nothing about them.
const VAST: f64 = 10.0;

pub(crate) fn estimate(metric: Metric, runs: &[&Record]) -> Estimate {
    let readings: Vec<_> = runs.iter().map(|run| read(metric, run)).collect();
    let ratio = || Estimate::ratio(&Vec::from_iter(readings.iter().map(|it| (it.sum, it.weight))));
    let mut estimate = match (metric, info(metric).kind) {
        (TimeToDetection | TimeToCalm, _) => Estimate::wait(waits(metric, runs), runs.len()),
        (NoticeToCapture, _) => {
            Estimate { count: runs.iter().map(|run| run.captures.len()).sum(), ..ratio() }
        }
        (_, Kind::Rate) => Estimate::rate(&Vec::from_iter(readings.iter().map(|it| it.sum > 0.0))),
        (_, Kind::Share) => {
            let share = ratio().allowing_for_rare(1.0);
            Estimate { high: share.high.map(|high| high.min(1.0)), ..share }
        }
        (_, Kind::Count) => {
            let weight: f64 = readings.iter().map(|it| it.weight).sum();
            ratio().allowing_for_rare(runs.len() as f64 / weight)
        }
        (_, Kind::Seconds) => ratio(),
    };
    // She may take longer to calm than a run lasts. The other times are measured within one.
    if info(metric).kind == Kind::Seconds && metric != TimeToCalm {
        estimate.high = estimate.high.map(|high| high.min(run_length(runs)));
    }
    describe(metric, &mut estimate, runs.len());
    estimate
}

/// In seconds. It is the same for all of a study's runs.
fn run_length(runs: &[&Record]) -> f64 {
    runs.first().map_or(0.0, |run| seconds(run.length))
}

fn waits(metric: Metric, runs: &[&Record]) -> Vec<Wait> {
    let of_run = |(run, record): (usize, &&Record)| -> Vec<Wait> {
        if metric == TimeToCalm {
            let wait = |it: &Calming| Wait { run, seconds: seconds(it.ticks), ended: it.ended };
            return record.calmings.iter().map(wait).collect();
        }
        let reading = read(metric, record);
        vec![Wait { run, seconds: reading.sum, ended: !reading.unfinished }]
    };
    runs.iter().enumerate().flat_map(of_run).collect()
}

fn describe(metric: Metric, estimate: &mut Estimate, runs: usize) {
    let (count, unfinished) = (estimate.count, estimate.unfinished);
    let at_least = if estimate.at_least { "over " } else { "" };
    estimate.text =
        estimate.value.map_or("none".into(), |it| at_least.to_owned() + &show(metric, it));
    if let Some((low, high)) = estimate.low.zip(estimate.high) {
        let or_more = if estimate.at_least { " or more" } else { "" };
        estimate.range = format!("{} to {}{or_more}", number(metric, low), show(metric, high));
    }
    estimate.basis = match metric {
        TimeToDetection if unfinished > 0 => format!("never, in {unfinished} of {runs} runs"),
        TimeToCalm => format!("calmed: {count}; cut short: {unfinished}"),
        NoticeToCapture => format!("captures: {count}, in {} of {runs} runs", estimate.runs),
        _ if info(metric).kind == Kind::Rate => format!("{count} of {runs} runs"),
        _ => String::new(),
    };
}

/// The second runs less the first, which were played on the same seeds.
pub(crate) fn paired(metric: Metric, a: &[&Record], b: &[&Record], chance: f64) -> Difference {
    let first = estimate(metric, a);
    let second = estimate(metric, b);
    let differs = |(a, b): &(&&Record, &&Record)| read(metric, a).sum != read(metric, b).sum;
    let difference = match info(metric).kind {
        Kind::Rate => Difference::paired_rates(
            &first,
            &second,
            a.iter().zip(b).filter(differs).count(),
            chance,
        ),
        _ => Difference::paired(&first, &second, chance),
    };
    in_words(metric, within_reason(metric, difference, [&first, &second], run_length(a)))
}

/// The second estimate less the first, from any seeds, in runs of this many seconds.
pub(crate) fn unpaired(
    metric: Metric,
    [a, b]: [&Estimate; 2],
    length: f64,
    chance: f64,
) -> Difference {
    let difference = match info(metric).kind {
        Kind::Rate => Difference::unpaired_rates(a, b, chance),
        _ => Difference::unpaired(a, b, chance),
    };
    in_words(metric, within_reason(metric, difference, [a, b], length))
}

/// From a few runs, an interval can reach past anything that the metric could do. One that shows a
/// real difference is cut to what is possible. Any other is dropped, and reads "too little to tell".
fn within_reason(
    metric: Metric,
    difference: Difference,
    [a, b]: [&Estimate; 2],
    length: f64,
) -> Difference {
    let Some((low, high)) = difference.low.zip(difference.high) else { return difference };
    let possible = match info(metric).kind {
        Kind::Rate | Kind::Share => 1.0,
        Kind::Seconds => length,
        Kind::Count => f64::INFINITY,
    };
    let is_impossible = low < -possible || high > possible;
    // A count has no limit, and a run may be far longer than the times in it.
    let greater = a.value.unwrap_or_default().max(b.value.unwrap_or_default());
    let is_vast = !metric.is_fraction() && high - low > VAST * greater;
    // "Over 10 s" may be more than "15 s". Detection is spared: both sides stop at the run's length.
    let lesser = if a.value < b.value { a } else { b };
    let is_open = metric == TimeToCalm && lesser.at_least;
    if is_open || is_vast || (is_impossible && !difference.beyond_noise) {
        return Difference { value: difference.value, ..Difference::default() };
    }
    Difference { low: Some(low.max(-possible)), high: Some(high.min(possible)), ..difference }
}

fn in_words(metric: Metric, difference: Difference) -> Difference {
    let unit = if metric.is_fraction() { " points" } else { unit(metric) };
    let signed = |value: f64| match number(metric, value) {
        0.0 => "0".into(),
        number => format!("{number:+}"),
    };
    let range = |(low, high)| format!("{} to {}{unit}", signed(low), signed(high));
    Difference {
        text: difference.value.map_or("none".into(), |value| signed(value) + unit),
        range: difference.low.zip(difference.high).map(range).unwrap_or_default(),
        ..difference
    }
}
