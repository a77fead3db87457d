//! The metrics of many runs, and the ranges in which a scenario says that they must lie.

use crate::{BotKind, Findings};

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
    }
}

impl Metric {
    /// Whether it runs from 0 to 1.
    pub fn is_fraction(self) -> bool {
        self.name().ends_with("_rate") || self.name().ends_with("_share")
    }
}

object! {
    /// A range for a metric. `custodian batch` fails outside it, and `custodian fit` aims for it.
    #[derive(Copy)]
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
    #[cfg_attr(feature = "typescript", ts(optional_fields))]
    pub struct Bound {
        /// What is measured.
        pub metric: Metric,
        /// Only this bot's runs count. Left out, all do.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub bot: Option<BotKind>,
        /// The least that it may be.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub min: Option<f64>,
        /// The most that it may be.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub max: Option<f64>,
    }
}

impl Bound {
    /// Why it cannot be what its writer meant, if so.
    pub fn fault(&self) -> Option<String> {
        let ends = || self.min.into_iter().chain(self.max);
        let fault = match (self.min, self.max) {
            (None, None) => "needs `min`, `max` or both",
            (Some(min), Some(max)) if min > max => "has its `min` above its `max`",
            _ if ends().any(|end| !end.is_finite() || end < 0.0) => "needs numbers of 0 or more",
            _ if self.metric.is_fraction() && ends().any(|end| end > 1.0) => {
                "runs from 0 to 1: write 30% as 0.3"
            }
            _ => return None,
        };
        Some(format!("the range for `{}` {fault}", self.metric.name()))
    }
}

pub(crate) fn check_bounds(bounds: &[Bound], found: &mut Findings) {
    for (i, bound) in bounds.iter().enumerate() {
        bound.fault().into_iter().for_each(|fault| found.error(format!("bounds/{i}"), fault));
    }
}
