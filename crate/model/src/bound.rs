//! The metrics of many runs, and the ranges in which a scenario says that they must lie.

use crate::{BotKind, Findings, Level, suggest};

named! {
    /// Something measured over many runs. Rates and shares run from 0 to 1; times are seconds.
    Metric {
        CaptureRate = "capture_rate",
        EscapeRate = "escape_rate",
        CleanEscapeRate = "clean_escape_rate",
        UnwarnedCaptureRate = "unwarned_capture_rate",
        DetectionRate = "detection_rate",
        TimeToDetection = "time_to_detection",
        NoticeToCapture = "notice_to_capture",
        TimeToCalm = "time_to_calm",
        LongestLull = "longest_lull",
        WatchedShare = "watched_share",
        StalkedShare = "stalked_share",
        ChasedShare = "chased_share",
        Captures = "captures",
        Relocations = "relocations",
        GlimpsesPerMinute = "glimpses_per_minute",
        LostRate = "lost_rate",
        TimedOutRate = "timed_out_rate",
        TimeToEscape = "time_to_escape",
        NearFirstShare = "near_first_share",
        NearMiddleShare = "near_middle_share",
        NearLastShare = "near_last_share",
        BeatsFired = "beats_fired",
        BeatsLanded = "beats_landed",
        BeatsMissed = "beats_missed",
        NearMisses = "near_misses",
        MeanTension = "mean_tension",
    }
}

impl Metric {
    /// The greatest value that it can have. Times and counts have none.
    pub fn greatest(self) -> f64 {
        if self.is_fraction() || self == Self::MeanTension { 1.0 } else { f64::INFINITY }
    }

    /// Whether it is a rate or a share, and so is shown as a percentage.
    pub fn is_fraction(self) -> bool {
        self.name().ends_with("_rate") || self.name().ends_with("_share")
    }

    /// Whether it counts beats, and so can be asked of one beat.
    pub fn counts_beats(self) -> bool {
        matches!(self, Self::BeatsFired | Self::BeatsLanded | Self::BeatsMissed)
    }
}

object! {
    /// A range for a metric. `custodian batch` fails outside it, and `custodian fit` aims for it.
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
    #[cfg_attr(feature = "typescript", ts(optional_fields))]
    pub struct Bound {
        /// What is measured.
        pub metric: Metric,
        /// Only this bot's runs count. Left out, all do.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub bot: Option<BotKind>,
        /// Only the beat with this id counts, for a metric of beats. Left out, all do.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub beat: Option<String>,
        /// The least that it may be.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub min: Option<f64>,
        /// The most that it may be.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub max: Option<f64>,
    }
}

impl Bound {
    /// Why it cannot be what its writer meant in this level, if so.
    pub fn fault_in(&self, level: &Level) -> Option<String> {
        self.fault().or_else(|| {
            let beat = self.beat.as_deref().filter(|beat| level.beat_id(beat).is_none())?;
            let hint = suggest(beat, level.beats.iter().map(|it| it.id.as_str()));
            Some(format!("there is no beat `{beat}`{hint}"))
        })
    }

    /// Why it cannot be what its writer meant in any level, if so.
    pub fn fault(&self) -> Option<String> {
        let ends = || self.min.into_iter().chain(self.max);
        let fault = match (self.min, self.max) {
            (None, None) => "needs `min`, `max` or both",
            (Some(min), Some(max)) if min > max => "has its `min` above its `max`",
            _ if ends().any(|end| !end.is_finite() || end < 0.0) => "needs numbers of 0 or more",
            _ if self.metric.is_fraction() && ends().any(|end| end > 1.0) => {
                "runs from 0 to 1: write 30% as 0.3"
            }
            _ if ends().any(|end| end > self.metric.greatest()) => "runs from 0 to 1",
            _ if self.beat.is_some() && !self.metric.counts_beats() => {
                "cannot be for one beat: only `beats_fired`, `beats_landed` and `beats_missed` can"
            }
            _ => return None,
        };
        Some(format!("the range for `{}` {fault}", self.metric.name()))
    }
}

pub(crate) fn check_bounds(bounds: &[Bound], level: &Level, found: &mut Findings) {
    for (i, bound) in bounds.iter().enumerate() {
        if let Some(fault) = bound.fault_in(level) {
            found.error(format!("bounds/{i}"), fault);
        }
    }
}
