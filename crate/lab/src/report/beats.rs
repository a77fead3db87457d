//! Each beat over many runs: how often it fired and landed, when, and why it missed.

use super::StudySpot;
use crate::metric::{seconds, show};
use crate::record::{BeatRecord, Record, Tally};
use custodian_model::{Beat, Level, Metric};
use serde::Serialize;
use ts_rs::TS;

/// What one beat did over some runs.
#[derive(Debug, Clone, Serialize, TS)]
pub struct BeatFindings {
    /// Its id in the level.
    pub id: String,
    /// Its name on the page.
    pub name: String,
    /// How many runs there were.
    pub runs: usize,
    /// Its firings. One that is under way when its run is over neither lands nor misses.
    pub fired: Occurrences,
    /// Those that landed.
    pub landed: Occurrences,
    /// Those that missed.
    pub missed: Occurrences,
    /// Why they missed, the commonest gate first. One miss may fail several.
    pub gates: Vec<MissedGate>,
}

/// How often something happened, and when.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Occurrences {
    /// How often, over all runs.
    pub count: u32,
    /// In how many runs.
    pub runs: usize,
    /// When it first did in those runs. `None` if there were none.
    pub first: Option<Timing>,
}

/// A moment that differs from run to run, in seconds.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Timing {
    /// The median, or of two middle runs the earlier.
    pub median: f64,
    /// The lower quartile.
    pub low: f64,
    /// The upper quartile. At least half of the runs lie between the two.
    pub high: f64,
    /// The median in words.
    pub text: String,
    /// The quartiles in words. It is empty if they read alike.
    pub range: String,
    /// That moment of the median run.
    pub example: StudySpot,
}

/// A gate that kept a beat from landing.
#[derive(Debug, Clone, Serialize, TS)]
pub struct MissedGate {
    /// Its name in a trace.
    pub gate: String,
    /// The way in which it failed, in a few words.
    pub title: String,
    /// The failure in `example`, with its value and its limit.
    pub text: String,
    /// The slider that governs it.
    pub param: Option<String>,
    /// In how many misses it failed.
    pub misses: u32,
    /// The first of them.
    pub example: StudySpot,
}

/// Every beat, in the level's order.
pub(super) fn beat_findings(runs: &[&Record], level: &Level) -> Vec<BeatFindings> {
    level.beats.iter().map(|beat| findings(beat, runs)).collect()
}

fn findings(beat: &Beat, runs: &[&Record]) -> BeatFindings {
    let fired_in: Vec<(&Record, &BeatRecord)> =
        runs.iter().filter_map(|run| Some((*run, run.beat(&beat.id)?))).collect();
    BeatFindings {
        id: beat.id.clone(),
        name: beat.label().into(),
        runs: runs.len(),
        fired: occurrences(&fired_in, |it| it.fired),
        landed: occurrences(&fired_in, |it| it.landed),
        missed: occurrences(&fired_in, |it| it.missed),
        gates: missed_gates(&fired_in),
    }
}

fn occurrences(runs: &[(&Record, &BeatRecord)], tally: fn(&BeatRecord) -> Tally) -> Occurrences {
    let mut count = 0;
    let mut firsts = Vec::new();
    for (run, beat) in runs {
        let tally = tally(beat);
        count += tally.count;
        firsts.extend(tally.first.map(|first| StudySpot::new(run, Some(first))));
    }
    firsts.sort_by_cached_key(|spot| spot.tick as usize);
    Occurrences { count, runs: firsts.len(), first: timing(&firsts) }
}

/// Takes the moments in order of time.
fn timing(moments: &[StudySpot]) -> Option<Timing> {
    let last = moments.len().checked_sub(1)?;
    let example = moments[last / 2];
    let median = seconds(example.tick);
    let low = seconds(moments[last / 4].tick);
    let high = seconds(moments[last - last / 4].tick);
    let [text, from, to] = [median, low, high].map(|time| show(Metric::TimeToEscape, time));
    let range = if from == to { String::new() } else { format!("{from} to {to}") };
    Some(Timing { median, low, high, text, range, example })
}

fn missed_gates(runs: &[(&Record, &BeatRecord)]) -> Vec<MissedGate> {
    let mut gates: Vec<MissedGate> = Vec::new();
    for (run, beat) in runs {
        for failed in &beat.gates {
            match gates.iter_mut().find(|it| it.gate == failed.gate && it.title == failed.title) {
                Some(known) => known.misses += failed.misses.count,
                None => gates.push(MissedGate {
                    gate: failed.gate.clone(),
                    title: failed.title.clone(),
                    text: failed.text.clone(),
                    param: failed.param.clone(),
                    misses: failed.misses.count,
                    example: StudySpot::new(run, failed.misses.first),
                }),
            }
        }
    }
    gates.sort_by_cached_key(|gate| custodian_model::descending(f64::from(gate.misses)));
    gates
}
