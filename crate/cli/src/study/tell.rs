//! A report as text.

use super::{game, tension};
use crate::shell::flag;
use custodian_lab::{
    BoundCheck, BoundOutcome, Difference, Effect, Estimate, Fitted, MarkerUsage, MetricChange,
    Metrics, Study, StudyFindings, StudyPlaces, StudyReport, SweepPoint, ZoneBlockers, metric_info,
    metrics_by_topic,
};
use custodian_model::{Metric, Param};
use std::collections::BTreeMap;

/// Of a zone's gates.
const MOST_BLOCKERS: usize = 3;
/// In seconds a run. Less would read as none.
const LEAST_BLOCKING: f64 = 0.05;
/// Sentences are broken to fit a terminal of this many columns.
const COLUMNS: usize = 80;

type Row = Vec<String>;

/// `shown` are the metrics of a sweep.
pub fn lines(
    study: &Study,
    report: &StudyReport,
    shown: &[Metric],
    shifts: Option<&[MetricChange]>,
) -> Vec<String> {
    let mut listed = metrics_by_topic();
    listed.retain(|metric| !metric.counts_beats() || !study.setup().level.beats.is_empty());
    let mut parts = vec![heading(report)];
    match &report.findings {
        StudyFindings::Batch { verdict, metrics, by_bot, bounds, places, beats, tension } => {
            parts.extend([
                verdict.iter().flat_map(|verdict| wrapped(&verdict.to_string())).collect(),
                overall(metrics, &listed),
                bots(by_bot, &listed),
                tension::moments(tension),
                game::beats("Beat", beats),
                game::misses(beats, Some(study)),
                game::rooms(&places.player),
                blockers(&places.blockers),
                markers(places),
            ]);
            parts.push(table(&["Bound", "Wanted", "Found", ""], bounds.iter().map(bound)));
        }
        StudyFindings::Sweep { sliders, points } => {
            parts.push(sweep(sliders, points, shown));
            parts.push(game::landings(sliders, points));
        }
        StudyFindings::Compare { a, b, differences, beats, .. } => {
            let row = |metric: &Metric| {
                let values = vec![label(*metric), a[metric].text.clone(), b[metric].text.clone()];
                [values, change(&differences[metric])].concat()
            };
            parts.push(table(&["", "A", "B", "B less A", ""], listed.iter().map(row)));
            for (heading, beats) in ["Beat, in A", "Beat, in B"].into_iter().zip(beats) {
                parts.extend([game::beats(heading, beats), game::misses(beats, None)]);
            }
        }
        StudyFindings::Rank { metric, effects } => {
            let heads = ["Parameter", "Tried", metric_info(*metric).label, "Change", ""];
            parts.push(table(&heads, effects.iter().map(effect)));
        }
        StudyFindings::Fit { answer } => parts.extend(answer.iter().flat_map(fit)),
    }
    parts.extend(shifts.map(against_baseline));
    parts.retain(|part| !part.is_empty());
    parts.join(&String::new())
}

pub fn miss(check: &BoundCheck) -> String {
    let remark = match check.outcome {
        BoundOutcome::TooShort => {
            "; some runs ended before the wait did, so its true length is unknown"
        }
        _ if check.within_noise => "; the miss is within the noise",
        _ => "",
    };
    format!(
        "{} is {}, but should be {}{remark}",
        check.title,
        with_range(&check.found),
        check.wanted
    )
}

fn heading(report: &StudyReport) -> Vec<String> {
    let StudyReport { runs, seconds, first_seed, violations, .. } = report;
    let bots: Vec<_> = report.bots.iter().map(|bot| bot.name()).collect();
    let bots = if bots.is_empty() { "none".into() } else { bots.join(", ") };
    let measured =
        if report.measured.is_empty() { "no machine".into() } else { report.measured.join(", ") };
    let mut lines = vec![
        format!("Runs: {runs}, of {seconds} s, from seed {first_seed}. Bots: {bots}."),
        format!("Rules broken: {violations}. Measured: {measured}."),
        "Brackets hold the range in which the true value very likely lies.".into(),
    ];
    lines.extend(report.too_few.iter().flat_map(|caution| wrapped(caution)));
    lines
}

fn overall(metrics: &Metrics, listed: &[Metric]) -> Vec<String> {
    let row = |metric: Metric| {
        let estimate = &metrics[&metric];
        vec![label(metric), with_range(estimate), estimate.basis.clone()]
    };
    table(&["", "All runs"], listed.iter().copied().map(row))
}

fn bots(by_bot: &BTreeMap<String, Metrics>, listed: &[Metric]) -> Vec<String> {
    let row = |metric: &Metric| {
        let each = by_bot.values().map(|metrics| metrics[metric].text.clone());
        std::iter::once(label(*metric)).chain(each).collect()
    };
    let heads: Vec<_> = std::iter::once("").chain(by_bot.keys().map(String::as_str)).collect();
    table(&heads, listed.iter().filter(|_| !by_bot.is_empty()).map(row))
}

fn blockers(zones: &[ZoneBlockers]) -> Vec<String> {
    let row = |zone: &ZoneBlockers| {
        let alone = zone.gates.iter().filter(|it| it.alone >= LEAST_BLOCKING).take(MOST_BLOCKERS);
        let alone: Vec<_> = alone.map(|it| format!("{} {:.1} s", it.gate, it.alone)).collect();
        let name = zone.zone.clone().unwrap_or("(no zone)".into());
        vec![name, format!("{:.1} s", zone.stalking), alone.join(", ")]
    };
    table(
        &["Zone", "Stalking, a run", "The only gate that blocks relocation"],
        zones.iter().map(row),
    )
}

fn markers(places: &StudyPlaces) -> Vec<String> {
    let line = |(usage, words): (MarkerUsage, &str)| {
        let found = places.markers.iter().filter(|marker| marker.usage == usage);
        let ids: Vec<_> = found.map(|marker| marker.id.as_str()).collect();
        (!ids.is_empty()).then(|| format!("Markers {words}: {}", ids.join(", ")))
    };
    [(MarkerUsage::Overused, "overused"), (MarkerUsage::Never, "never used")]
        .into_iter()
        .filter_map(line)
        .flat_map(|it| wrapped(&it))
        .collect()
}

fn bound(check: &BoundCheck) -> Row {
    vec![
        check.title.clone(),
        check.wanted.clone(),
        with_range(&check.found),
        check.verdict().into(),
    ]
}

fn sweep(sliders: &[&str], points: &[SweepPoint], shown: &[Metric]) -> Vec<String> {
    let row = |point: &SweepPoint| {
        let values = sliders.iter().zip(&point.values).map(|(key, value)| setting(key, *value));
        values.chain(shown.iter().map(|metric| with_range(&point.metrics[metric]))).collect()
    };
    let heads: Vec<_> =
        sliders.iter().copied().chain(shown.iter().map(|it| metric_info(*it).label)).collect();
    table(&heads, points.iter().map(row))
}

fn effect(effect: &Effect) -> Row {
    let ([from, to], [low, high]) =
        (effect.values.map(|it| setting(effect.key, it)), &effect.estimates);
    let cells = vec![
        effect.key.into(),
        format!("{from} to {to}"),
        format!("{} to {}", low.text, high.text),
    ];
    [cells, change(&effect.difference)].concat()
}

fn fit(fitted: &Fitted) -> [Vec<String>; 4] {
    let sliders = fitted.sliders.iter().map(|it| {
        let note = if it.at_limit { "as far as it may go" } else { "" };
        vec![it.key.into(), setting(it.key, it.was), setting(it.key, it.value), note.into()]
    });
    let targets = fitted.targets.iter().zip(&fitted.before).map(|(now, before)| {
        let mut row = bound(now);
        row.insert(2, before.found.text.clone());
        row
    });
    let fresh = format!("On seeds {} to {}", fitted.seeds[0], fitted.seeds[1]);
    let pairs = fitted.sliders.iter().flat_map(|it| it.names.iter().map(|name| (name, it.value)));
    let flags: Vec<_> =
        pairs.map(|(name, value)| flag("--set", &format!("{name}={value}"))).collect();
    [
        wrapped(&fitted.text),
        table(&["Parameter", "Was", "Fitted", ""], sliders),
        table(&["Target", "Wanted", "Was", &fresh, ""], targets),
        vec![flags.join(" ")],
    ]
}

fn against_baseline(shifts: &[MetricChange]) -> Vec<String> {
    let changed = shifts.iter().filter(|shift| shift.difference.beyond_noise).count();
    vec![format!(
        "Against the baseline, {changed} of {} figures changed beyond the noise.",
        shifts.len()
    )]
}

fn change(difference: &Difference) -> Row {
    let verdict = match (difference.value, difference.beyond_noise) {
        (None, _) => "not measured in both",
        _ if difference.low.is_none() => "too little to tell",
        (_, false) => "within the noise",
        (_, true) => "a real difference",
    };
    vec![bracketed(&difference.text, &difference.range), verdict.into()]
}

fn with_range(estimate: &Estimate) -> String {
    bracketed(&estimate.text, &estimate.range)
}

pub fn bracketed(text: &str, range: &str) -> String {
    if range.is_empty() { text.into() } else { format!("{text} ({range})") }
}

fn label(metric: Metric) -> String {
    metric_info(metric).label.into()
}

pub fn setting(key: &str, value: f64) -> String {
    Param::find(key).map_or(value.to_string(), |param| param.info().unit.show(value))
}

/// With no rows, it has no heading either.
pub fn table(heads: &[&str], rows: impl Iterator<Item = Row>) -> Vec<String> {
    let heads = heads.iter().map(|head| (*head).into()).collect();
    let rows: Vec<Row> = std::iter::once(heads).chain(rows).collect();
    let width =
        |i: usize| rows.iter().filter_map(|row| row.get(i)).map(|it| it.chars().count()).max();
    let line = |row: &Row| {
        let pad = |(i, cell)| format!("{cell:0$}  ", width(i).unwrap_or(0).min(80));
        row.iter().enumerate().map(pad).collect::<String>().trim_end().into()
    };
    rows.iter().filter(|_| rows.len() > 1).map(line).collect()
}

pub fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < COLUMNS => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}
