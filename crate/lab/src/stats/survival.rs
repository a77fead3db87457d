//! The mean length of waits of which some were cut short: the area under the Kaplan-Meier curve.

use custodian_model::ascending;

/// A time until something happened, or until its run ended.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Wait {
    /// The index of its run.
    pub run: usize,
    pub seconds: f64,
    /// If false, all that is known is that it would have lasted longer.
    pub ended: bool,
}

/// The mean of some waits.
pub struct MeanWait {
    /// The area under the curve, up to the longest wait.
    pub mean: f64,
    /// Some waits outlast the longest seen, so the true mean is greater.
    pub at_least: bool,
    /// By run, how far it moves the mean. If each run has one wait, the squares of these add up to
    /// Greenwood's variance.
    pub influence: Vec<f64>,
}

/// A time at which some waits stopped, and the curve may step down.
struct Step<'a> {
    /// All the waits of this length.
    waits: &'a [Wait],
    /// The area under the curve up to here.
    area_before: f64,
    /// How many waits lasted at least this long.
    at_risk: f64,
    /// How many of them ended here.
    ended: f64,
}

/// The mean of the waits from this many runs.
pub fn mean_wait(mut waits: Vec<Wait>, runs: usize) -> MeanWait {
    waits.sort_by_cached_key(|it| ascending(it.seconds));
    let mut surviving = 1.0;
    let mut area = 0.0;
    let mut last_time = 0.0;
    let mut at_risk = waits.len() as f64;
    let mut steps = Vec::new();
    for tied in waits.chunk_by(|a, b| a.seconds == b.seconds) {
        let time = tied[0].seconds;
        let ended = tied.iter().filter(|wait| wait.ended).count() as f64;
        area += surviving * (time - last_time);
        steps.push(Step { waits: tied, area_before: area, at_risk, ended });
        surviving *= 1.0 - ended / at_risk;
        at_risk -= tied.len() as f64;
        last_time = time;
    }
    MeanWait { mean: area, at_least: surviving > 0.0, influence: influence(&steps, area, runs) }
}

/// A wait raises the mean for each step that it lasts until, and lowers it at the step where it ends.
fn influence(steps: &[Step], area: f64, runs: usize) -> Vec<f64> {
    let mut influence = vec![0.0; runs];
    let mut raised = 0.0;
    for &Step { waits, area_before, at_risk, ended } in steps {
        let survivors = at_risk - ended;
        let cost_of_ending = if survivors > 0.0 { (area - area_before) / survivors } else { 0.0 };
        raised += cost_of_ending * ended / at_risk;
        for wait in waits {
            let lowered = if wait.ended { cost_of_ending } else { 0.0 };
            influence[wait.run] += raised - lowered;
        }
    }
    influence
}
