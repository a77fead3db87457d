//! What a batch comes to, in a sentence. `docs/lab.md` gives the limits between its words.

use super::Metrics;
use crate::metric::{seconds, show};
use crate::record::Record;
use crate::words::listed;
use custodian_model::{Level, Metric, Metric::*};
use serde::Serialize;
use ts_rs::TS;

/// Runs in which the player is tense for less than this share of the time are quiet.
const QUIET: f64 = 0.05;
/// From this share on, the player gets little rest.
const TENSE_THROUGHOUT: f64 = 0.6;
/// From this share of runs with a capture on, she is a danger.
const DANGEROUS: f64 = 0.15;
/// From this on, few come through untouched.
const DEADLY: f64 = 0.7;
/// Captures with no warning in this share of runs are worth a remark.
const UNFAIR: f64 = 0.05;
/// So is her seeing the player in less than this share of runs.
const SELDOM: f64 = 0.25;
/// And a longest lull of this share of the time played.
const IDLE: f64 = 0.5;

/// What a batch comes to.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct StudyVerdict {
    /// How it plays, in a few words, such as "Tense in bursts, and dangerous".
    pub headline: String,
    /// The figures behind that, as a clause that follows it.
    pub grounds: String,
    /// The one thing that most wants a look, if anything does.
    pub worry: Option<Worry>,
}

/// A figure that a designer would not like.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Worry {
    /// In a sentence.
    pub text: String,
    /// The metric that shows it.
    pub metric: Metric,
}

impl StudyVerdict {
    /// There is none until a run has been played.
    pub(super) fn new(runs: &[&Record], metrics: &Metrics, level: &Level) -> Option<Self> {
        let played: f64 = runs.iter().map(|run| seconds(run.played)).sum();
        let tense: f64 = runs.iter().map(|run| seconds(run.tension.tense)).sum();
        let pace = match tense / played {
            share if share < QUIET => "Quiet",
            share if share < TENSE_THROUGHOUT => "Tense in bursts",
            _ => "Tense throughout",
        };
        let danger = match metrics[&CaptureRate].value? {
            0.0 => "with no captures",
            rate if rate < DANGEROUS => "and forgiving",
            rate if rate < DEADLY => "and dangerous",
            _ => "and deadly",
        };
        Some(Self {
            headline: format!("{pace}, {danger}"),
            grounds: grounds(metrics, level),
            worry: worry(metrics, played / runs.len() as f64),
        })
    }
}

impl std::fmt::Display for StudyVerdict {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}: {}.", self.headline, self.grounds)?;
        self.worry.iter().try_for_each(|worry| write!(f, " {}", worry.text))
    }
}

fn grounds(metrics: &Metrics, level: &Level) -> String {
    let how_often = |metric: Metric, never: &str, does: &str| match &metrics[&metric] {
        estimate if estimate.value == Some(0.0) => never.to_owned(),
        estimate => format!("{does} in {} of runs", estimate.text),
    };
    let mut clauses = vec![how_often(CaptureRate, "is never caught", "is caught")];
    if metrics[&LostRate].value > Some(0.0) {
        clauses.push(format!("loses every life in {}", metrics[&LostRate].text));
    }
    if !level.exits.is_empty() {
        clauses.push(how_often(EscapeRate, "never escapes", "escapes"));
    }
    clauses.push(match metrics[&NearMisses].value.unwrap_or_default() {
        0.0 => "has no near miss".into(),
        each if each <= 2.0 / 3.0 => {
            format!("has a near miss about once in {:.0} runs", 1.0 / each)
        }
        each if each < 1.5 => "has about one near miss a run".into(),
        each => format!("has about {each:.0} near misses a run"),
    });
    format!("the player {}", listed(&clauses).unwrap_or_default())
}

/// `played` is how many seconds an average run went on for.
fn worry(metrics: &Metrics, played: f64) -> Option<Worry> {
    let unwarned = metrics[&UnwarnedCaptureRate].value?;
    let detected = metrics[&DetectionRate].value?;
    let lull = metrics[&LongestLull].value?;
    let (metric, text) = if unwarned >= UNFAIR {
        let share = show(UnwarnedCaptureRate, unwarned);
        (UnwarnedCaptureRate, format!("In {share} of runs a capture comes with no warning."))
    } else if detected == 0.0 {
        (DetectionRate, "She never sees the player.".into())
    } else if detected < SELDOM {
        let share = show(DetectionRate, detected);
        (DetectionRate, format!("She sees the player in only {share} of runs."))
    } else if lull >= IDLE * played {
        let [lull, played] = [lull, played].map(|seconds| show(LongestLull, seconds));
        (LongestLull, format!("An average run of {played} goes {lull} with no sign of her."))
    } else {
        return None;
    };
    Some(Worry { text, metric })
}
