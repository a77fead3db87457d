//! The playthrough that the page, the command line and the tests all drive, with its bots, its
//! trace, its checks, and the words that explain it.

mod audit;
mod bot;
mod check;
mod expect;
mod hash;
pub mod inspection;
mod playthrough;
mod run;
mod script;
pub mod trace;
mod words;

pub use audit::{Audit, Audited, Stepper, TwinTally, Twins, Violation, audit_run};
pub use check::{open, tuning_warnings};
pub use expect::Unmet;
pub use inspection::Inspection;
pub use playthrough::Playthrough;
pub use run::{Outcome, run};
pub use words::{StoryLine, Tone, brief_report_refusal};
