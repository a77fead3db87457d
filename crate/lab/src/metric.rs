//! What each metric means: its words, and what it takes from a run.

use crate::record::{BeatRecord, Calming, Record, Tally, TensionRecord, Third, When};
use Metric::*;
use custodian_model::{Metric, TICKS_PER_SECOND, Tick, to_places};
use serde::Serialize;
use ts_rs::TS;

/// What a metric's value is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MetricKind {
    /// A share of runs.
    Rate,
    /// A share of the time played.
    Share,
    /// A length of time.
    Seconds,
    /// How often something happened, in a run or in a minute.
    Count,
    /// A place on a scale from 0 to 1.
    Level,
}

/// What a metric is about. Results show the topics in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MetricTopic {
    /// How runs end.
    Outcome,
    /// How a run builds from its start to its end.
    Build,
    /// What passes between her and the player.
    Encounter,
    /// The level's beats.
    Beats,
}

/// A metric, as the page and the command line describe it.
#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct MetricInfo {
    /// Which metric.
    pub key: Metric,
    /// What its value is.
    pub kind: MetricKind,
    /// What it is about.
    pub topic: MetricTopic,
    /// Its name on the page.
    pub label: &'static str,
    /// What it measures, in a sentence or two.
    pub help: &'static str,
}

/// Describes a metric.
pub fn metric_info(key: Metric) -> MetricInfo {
    use MetricKind::*;
    let (kind, label, help) = match key {
        CaptureRate => (Rate, "Capture rate", "Runs in which any machine captured the player."),
        EscapeRate => (Rate, "Escape rate", "Runs in which the player left with every item."),
        CleanEscapeRate => (Rate, "Clean escapes", "Runs that ended in escape with no capture."),
        LostRate => (Rate, "Lost", "Runs that ended when a capture took the player's last life."),
        TimedOutRate => {
            (Rate, "Timed out", "Runs whose time ran out before the player escaped or lost.")
        }
        TimeToEscape => {
            (Seconds, "Time to escape", "How long an escape took. Other runs do not count.")
        }
        NearFirstShare => (
            Share,
            "Near, first third",
            "The share of the first third of a finished run in which she was within 10 m of the player on foot.",
        ),
        NearMiddleShare => (
            Share,
            "Near, middle third",
            "The share of the middle third of a finished run in which she was within 10 m of the player on foot.",
        ),
        NearLastShare => (
            Share,
            "Near, last third",
            "The share of the last third of a finished run in which she was within 10 m of the player on foot.",
        ),
        BeatsFired => (Count, "Beats fired a run", "How often a beat fired."),
        BeatsLanded => (
            Count,
            "Beats landed a run",
            "How often a beat fired and all that it asked for happened.",
        ),
        BeatsMissed => (
            Count,
            "Beats missed a run",
            "How often a beat fired, but a gate kept it from landing.",
        ),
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
        NearMisses => (
            Count,
            "Near misses a run",
            "How often a threat that the player saw or heard came within 3 m, and did not find them.",
        ),
        MeanTension => (
            Level,
            "Average tension",
            "The player's tension over the time played, from 0 to 1. It is a model, which has not been checked against people.",
        ),
    };
    MetricInfo { key, kind, topic: topic(key), label, help }
}

fn topic(metric: Metric) -> MetricTopic {
    match metric {
        EscapeRate | CleanEscapeRate | LostRate | TimedOutRate | TimeToEscape => {
            MetricTopic::Outcome
        }
        NearFirstShare | NearMiddleShare | NearLastShare => MetricTopic::Build,
        BeatsFired | BeatsLanded | BeatsMissed => MetricTopic::Beats,
        _ => MetricTopic::Encounter,
    }
}

/// Every metric, in the order in which results show them.
pub fn metrics_by_topic() -> Vec<Metric> {
    let mut metrics = Metric::ALL.to_vec();
    metrics.sort_by_key(|metric| topic(*metric));
    metrics
}

/// A value as a designer would say it, such as "34%" or "7.5 s".
pub fn show(metric: Metric, value: f64) -> String {
    format!("{}{}", shown_number(metric, value), unit(metric))
}

/// The same for a value that the designer wrote, which must not be rounded into another.
pub(crate) fn show_exactly(metric: Metric, value: f64) -> String {
    let scale = if metric.is_fraction() { 100.0 } else { 1.0 };
    format!("{}{}", to_places(value * scale, 6), unit(metric))
}

/// What follows the number, with any space before it.
pub(crate) fn unit(metric: Metric) -> &'static str {
    match metric_info(metric).kind {
        MetricKind::Rate | MetricKind::Share => "%",
        MetricKind::Seconds => " s",
        MetricKind::Count | MetricKind::Level => "",
    }
}

/// The number that is shown for a value: rounded, and as a percentage if it is a fraction.
pub(crate) fn shown_number(metric: Metric, value: f64) -> f64 {
    let value = if metric.is_fraction() { value * 100.0 } else { value };
    // A rate of 99.7% must not read as all.
    let is_coarse = value.abs() >= 10.0 && !(metric.is_fraction() && value > 99.0);
    let places = match metric_info(metric).kind {
        _ if is_coarse => 0,
        MetricKind::Count | MetricKind::Level => 2,
        _ => 1,
    };
    to_places(value, places)
}

/// What one run says of a metric.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Reading {
    /// The total in this run, such as seconds or a count.
    pub sum: f64,
    /// What the sum is divided by: 1, the time played, or a count of events. At 0 there is no value.
    pub weight: f64,
    /// The run ended before the wait did.
    pub unfinished: bool,
    /// The moment to look at.
    pub when: Option<When>,
}

impl Reading {
    fn new(sum: f64, weight: f64, when: Option<When>) -> Self {
        Self { sum, weight, unfinished: false, when }
    }

    /// 1 if the thing happened at some moment, and 0 if it never did.
    fn whether(when: Option<When>) -> Self {
        Self::new(if when.is_some() { 1.0 } else { 0.0 }, 1.0, when)
    }

    fn of_tally(tally: Tally, weight: f64) -> Self {
        Self::new(tally.count.into(), weight, tally.first)
    }

    /// `None` if the run had nothing to measure.
    pub fn value(&self) -> Option<f64> {
        (self.weight > 0.0).then(|| self.sum / self.weight)
    }

    /// Whether the thing that the metric measures happened in this run.
    pub fn happened(&self) -> bool {
        self.sum > 0.0 && !self.unfinished
    }
}

pub(crate) fn seconds(ticks: Tick) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

/// Takes one metric from the record of a run.
pub(crate) fn read(metric: Metric, run: &Record) -> Reading {
    let first_capture = run.captures.first().map(|capture| capture.when);
    let captures = run.captures.len() as f64;
    match metric {
        CaptureRate => Reading::whether(first_capture),
        EscapeRate => Reading::whether(run.escape),
        CleanEscapeRate if first_capture.is_some() => Reading::new(0.0, 1.0, first_capture),
        CleanEscapeRate => Reading::whether(run.escape),
        // By the loss itself the screen is black, so its moment is the last capture's.
        LostRate => Reading::whether(run.loss.and(run.captures.last()).map(|it| it.when)),
        TimedOutRate if run.ending().is_some() => Reading::new(0.0, 1.0, run.ending()),
        TimedOutRate => Reading::whether(Some(When { tick: run.played, who: None })),
        TimeToEscape => match run.escape {
            Some(escape) => Reading::new(seconds(escape.tick), 1.0, Some(escape)),
            None => Reading::new(0.0, 0.0, None),
        },
        NearFirstShare => read_third(run, 0),
        NearMiddleShare => read_third(run, 1),
        NearLastShare => read_third(run, 2),
        BeatsFired => read_beats(run, |beat| beat.fired),
        BeatsLanded => read_beats(run, |beat| beat.landed),
        BeatsMissed => read_beats(run, |beat| beat.missed),
        UnwarnedCaptureRate => {
            let unwarned = run.captures.iter().find(|capture| !capture.warned);
            Reading::whether(unwarned.map(|capture| capture.when))
        }
        DetectionRate => Reading::whether(run.watched.first),
        TimeToDetection => match run.watched.first {
            Some(first) => Reading::new(seconds(first.tick), 1.0, Some(first)),
            None => Reading { sum: seconds(run.length), weight: 1.0, unfinished: true, when: None },
        },
        NoticeToCapture => {
            let build_up = run.captures.iter().map(|capture| seconds(capture.build_up)).sum();
            Reading::new(build_up, captures, first_capture)
        }
        TimeToCalm => read_calmings(&run.calmings),
        LongestLull => Reading::new(seconds(run.lull.count), 1.0, run.lull.first),
        WatchedShare => Reading::of_tally(run.watched, run.played.into()),
        StalkedShare => Reading::of_tally(run.stalked, run.played.into()),
        ChasedShare => Reading::of_tally(run.chased, run.played.into()),
        Captures => Reading::new(captures, 1.0, first_capture),
        Relocations => Reading::of_tally(run.relocations, 1.0),
        GlimpsesPerMinute => Reading::of_tally(run.glimpses, seconds(run.played) / 60.0),
        NearMisses => Reading::of_tally(run.tension.near_misses, 1.0),
        MeanTension => {
            let total = run.tension.total as f64 / f64::from(TensionRecord::WHOLE);
            Reading::new(total, run.played.into(), run.tension.peak)
        }
    }
}

fn read_beats(run: &Record, tally: fn(&BeatRecord) -> Tally) -> Reading {
    let tallies = || run.beats.iter().map(tally);
    let count: u32 = tallies().map(|it| it.count).sum();
    let first = tallies().filter_map(|it| it.first).min_by_key(|when| when.tick);
    Reading::new(count.into(), 1.0, first)
}

/// A run that timed out has no last third, since nobody knows how long it would have been.
fn read_third(run: &Record, third: usize) -> Reading {
    let Third { samples, near } = run.thirds[third];
    match run.ending() {
        Some(_) => Reading::of_tally(near, samples.into()),
        None => Reading::new(0.0, 0.0, None),
    }
}

/// Counts the calmings that ended. If none did, it counts those that were cut short.
fn read_calmings(calmings: &[Calming]) -> Reading {
    let any_ended = calmings.iter().any(|calming| calming.ended);
    let counted: Vec<_> = calmings.iter().filter(|calming| calming.ended == any_ended).collect();
    Reading {
        sum: counted.iter().map(|calming| seconds(calming.ticks)).sum(),
        weight: counted.len() as f64,
        unfinished: !any_ended,
        when: counted.first().map(|calming| calming.from),
    }
}
