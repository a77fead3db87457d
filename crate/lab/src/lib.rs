//! Many runs at once: metrics, sweeps, comparisons, fits and the search for exploits.
//!
//! A [`Study`] hands out [`Job`]s, a [`Runner`] plays each into a [`Record`], and the study sums
//! them up in a [`StudyReport`]. Nothing here starts a thread or reads a clock, and no result
//! depends on who ran a job or when its record came back. Start reading at `study.rs`.
//!
//! | Word | Meaning here |
//! |---|---|
//! | Arm | One tuning and its runs. A batch has one, a comparison two, and a sweep one for each point |
//! | Run number | Counts from 0. Run N has the same seed and bot in every arm |
//! | Measured machines | Those that the metrics call "she" |
//! | Reading | What one run says of a metric |
//! | Estimate | What many runs say of a metric, with a 95% interval |
//! | Wait | A time until something happens, such as detection. A run may end before it does |
//! | Bound, target | A range for a metric. A batch checks bounds, and a fit aims for targets |
//! | Strategy, try | One cheap way to play at one place, and one run of it. See `exploits/mod.rs` |
//! | Trial | One setting of the sliders that a fit has tried |
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

#![warn(missing_docs)]

mod arm;
mod baseline;
mod changes;
mod conditions;
mod csv;
mod estimate;
mod exploits;
mod fit;
mod meter;
mod metric;
mod plan;
mod record;
mod report;
mod runner;
mod saved;
mod schedule;
mod slider;
mod stats;
mod study;
#[cfg(test)]
mod tests;
mod words;

pub use baseline::{Baseline, MetricChange};
pub use changes::{StudyChanges, has_values};
pub use conditions::StudyConditions;
pub use csv::StudyTable;
pub use exploits::*;
pub use fit::{FitVerdict, Fitted, FittedSlider, Tried};
pub use metric::{MetricInfo, MetricKind, MetricTopic, metric_info, metrics_by_topic, show};
pub use plan::{MAX_RUNS, StudyPlan, StudyQuestion};
pub use record::Record;
pub use report::*;
pub use runner::{Job, Runner};
pub use slider::{DEFAULT_RANKED_SLIDERS, SliderSpan, present_value, usual_range, with_values};
pub use stats::{Difference, Estimate};
pub use study::{Progress, Study};
pub use words::with_labels;
