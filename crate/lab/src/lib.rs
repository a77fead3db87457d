//! Many runs at once: metrics, sweeps, comparisons and fits.
//!
//! A [`Study`] hands out [`Job`]s, a [`Runner`] plays each into a [`Record`], and the study sums
//! them up in a [`Report`]. Nothing here starts a thread or reads a clock, and no result depends
//! on who ran a job or when its record came back.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

mod arm;
mod baseline;
mod changes;
mod conditions;
mod csv;
mod estimate;
mod fit;
mod meter;
mod metric;
mod plan;
mod record;
mod report;
mod runner;
mod saved;
mod slider;
mod stats;
mod study;
#[cfg(test)]
mod tests;
mod words;

pub use baseline::{Baseline, Shift};
pub use changes::{Changes, has_values};
pub use conditions::Conditions;
pub use fit::{Fitted, Verdict};
pub use metric::{Kind, MetricInfo, info, show};
pub use plan::{MAX_RUNS, Plan, Question};
pub use record::Record;
pub use report::*;
pub use runner::{Job, Runner};
pub use slider::{Span, USUAL_SUSPECTS, present_value, usual_range, with_values};
pub use stats::{Difference, Estimate};
pub use study::{Headway, Study};
pub use words::with_labels;
