//! The mean length of waits of which some were cut short: the area under the Kaplan-Meier curve.

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Wait {
    pub run: usize,
    pub seconds: f64,
    /// If not, all that is known is that it would have lasted longer.
    pub ended: bool,
}

pub struct Area {
    /// Up to the longest wait.
    pub mean: f64,
    /// Some waits outlast the longest seen, so the true mean is greater.
    pub open: bool,
    /// By run. Their squares add up to Greenwood's variance if each run has one wait.
    pub influence: Vec<f64>,
}

pub fn area(mut waits: Vec<Wait>, runs: usize) -> Area {
    waits.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let (mut surviving, mut mean, mut last, mut waiting) = (1.0, 0.0, 0.0, waits.len() as f64);
    let mut steps = Vec::new();
    for tied in waits.chunk_by(|a, b| a.seconds == b.seconds) {
        mean += surviving * (tied[0].seconds - last);
        let ended = tied.iter().filter(|wait| wait.ended).count() as f64;
        steps.push((tied, mean, waiting, ended));
        surviving *= 1.0 - ended / waiting;
        (last, waiting) = (tied[0].seconds, waiting - tied.len() as f64);
    }
    let (mut influence, mut outlasted) = (vec![0.0; runs], 0.0);
    for (tied, area_before, waiting, ended) in steps {
        let pull = if ended < waiting { (mean - area_before) / (waiting - ended) } else { 0.0 };
        outlasted += pull * ended / waiting;
        for wait in tied {
            influence[wait.run] += outlasted - if wait.ended { pull } else { 0.0 };
        }
    }
    Area { mean, open: surviving > 0.0, influence }
}
