//! What each metric means: its words, and what it takes from a run.

use crate::record::{Calming, Record, Tally, When};
use Metric::*;
use custodian_model::{Metric, TICKS_PER_SECOND, Tick, to_places};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "MetricKind")]
pub enum Kind {
    /// A share of runs.
    Rate,
    /// A share of the time played.
    Share,
    Seconds,
    Count,
}

#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct MetricInfo {
    pub key: Metric,
    pub kind: Kind,
    pub label: &'static str,
    pub help: &'static str,
}

pub fn info(key: Metric) -> MetricInfo {
    use Kind::*;
    let (kind, label, help) = match key {
        CaptureRate => (Rate, "Capture rate", "Runs in which any machine captured the player."),
        EscapeRate => (Rate, "Escape rate", "Runs in which the player left with every item."),
        CleanEscapeRate => (Rate, "Clean escapes", "Runs that ended in escape with no capture."),
        UnwarnedCaptureRate => (
            Rate,
            "Captures with no warning",
            "Runs with a capture by a machine that the player neither saw nor heard from 5 s to 1 s before the blow.",
        ),
        DetectionRate => (Rate, "Detection rate", "Runs in which she saw the player for certain."),
        TimeToDetection => (
            Seconds,
            "Time to first detection",
            "Until she first saw the player for certain. A run in which she never did counts as its whole length.",
        ),
        NoticeToCapture => (
            Seconds,
            "First notice to capture",
            "For each capture, how long before it the captor stopped being calm.",
        ),
        TimeToCalm => (Seconds, "Time to calm", "From her last evidence until she was calm again."),
        LongestLull => (
            Seconds,
            "Longest lull",
            "A run's longest stretch in which the player neither saw nor heard her, and was not chased or held.",
        ),
        WatchedShare => {
            (Share, "Time watched", "The share of the time in which she saw the player.")
        }
        StalkedShare => (
            Share,
            "Time stalked",
            "The share of the time in which she observed, shadowed, lay in ambush or withdrew.",
        ),
        ChasedShare => {
            (Share, "Time chased", "The share of the time in which she pursued or attacked.")
        }
        Captures => (Count, "Captures a run", "How often any machine captured the player."),
        Relocations => (Count, "Relocations a run", "How often she moved to a marker unseen."),
        GlimpsesPerMinute => (
            Count,
            "Glimpses a minute",
            "How often the player had her in plain view for a third of a second, after 2 s without.",
        ),
    };
    MetricInfo { key, kind, label, help }
}

/// A value as a designer would say it, such as "34%" or "7.5 s".
pub fn show(metric: Metric, value: f64) -> String {
    format!("{}{}", number(metric, value), unit(metric))
}

/// The same for a value that the designer wrote, which must not be rounded into another.
pub(crate) fn show_exactly(metric: Metric, value: f64) -> String {
    let scale = if metric.is_fraction() { 100.0 } else { 1.0 };
    format!("{}{}", to_places(value * scale, 6), unit(metric))
}

pub(crate) fn unit(metric: Metric) -> &'static str {
    match info(metric).kind {
        Kind::Rate | Kind::Share => "%",
        Kind::Seconds => " s",
        Kind::Count => "",
    }
}

pub(crate) fn number(metric: Metric, value: f64) -> f64 {
    let value = if metric.is_fraction() { value * 100.0 } else { value };
    // A rate of 99.7% must not read as all.
    let is_coarse = value.abs() >= 10.0 && !(metric.is_fraction() && value > 99.0);
    let places = match info(metric).kind {
        _ if is_coarse => 0,
        Kind::Count => 2,
        _ => 1,
    };
    to_places(value, places)
}

/// What one run says of a metric.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Reading {
    pub sum: f64,
    /// What the sum is spread over: one run, its time, or its events. With none, it says nothing.
    pub weight: f64,
    /// The run ended before the wait did.
    pub unfinished: bool,
    /// The moment to look at.
    pub when: Option<When>,
}

impl Reading {
    pub fn value(&self) -> Option<f64> {
        (self.weight > 0.0).then(|| self.sum / self.weight)
    }
}

pub(crate) fn seconds(ticks: Tick) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

pub(crate) fn read(metric: Metric, run: &Record) -> Reading {
    let of = |sum: f64, weight: f64, when| Reading { sum, weight, unfinished: false, when };
    let whether = |when: Option<When>| of(f64::from(u8::from(when.is_some())), 1.0, when);
    let tally = |tally: Tally, weight: f64| of(tally.count.into(), weight, tally.first);
    let capture = run.captures.first().map(|it| it.when);
    let captures = run.captures.len() as f64;
    match metric {
        CaptureRate => whether(capture),
        EscapeRate => whether(run.escape),
        CleanEscapeRate => Reading {
            when: capture.or(run.escape),
            ..whether(run.escape.filter(|_| capture.is_none()))
        },
        UnwarnedCaptureRate => whether(run.captures.iter().find(|it| !it.warned).map(|it| it.when)),
        DetectionRate => whether(run.watched.first),
        TimeToDetection => {
            let first = run.watched.first;
            let wait = seconds(first.map_or(run.length, |it| it.tick));
            Reading { unfinished: first.is_none(), ..of(wait, 1.0, first) }
        }
        NoticeToCapture => {
            of(run.captures.iter().map(|it| seconds(it.build_up)).sum(), captures, capture)
        }
        TimeToCalm => read_calmings(&run.calmings),
        LongestLull => of(seconds(run.lull.count), 1.0, run.lull.first),
        WatchedShare => tally(run.watched, run.played.into()),
        StalkedShare => tally(run.stalked, run.played.into()),
        ChasedShare => tally(run.chased, run.played.into()),
        Captures => of(captures, 1.0, capture),
        Relocations => tally(run.relocations, 1.0),
        GlimpsesPerMinute => tally(run.glimpses, seconds(run.played) / 60.0),
    }
}

/// Those that ended, or if none did, those that were cut short.
fn read_calmings(calmings: &[Calming]) -> Reading {
    let unfinished = !calmings.iter().any(|it| it.ended);
    let counted = || calmings.iter().filter(|it| it.ended != unfinished);
    Reading {
        sum: counted().map(|it| seconds(it.ticks)).sum(),
        weight: counted().count() as f64,
        unfinished,
        when: counted().next().map(|it| it.from),
    }
}
