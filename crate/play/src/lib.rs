//! The playthrough that the page, the command line and the tests all drive, with its history, bots,
//! expectations, warnings and probe. [`explain`] puts it into words.
//!
//! The two are one crate because each needs the other: expectations match the trace, a history keeps
//! its story, and warnings and probes speak in the inspector's words.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

mod bot;
mod check;
mod drift;
mod expect;
pub mod explain;
mod history;
mod layers;
mod playthrough;
pub mod probe;
mod run;
mod saved_test;
mod script;
mod session;
mod twins;
mod variation;

pub use bot::{CheatRun, Lap, Trick};
pub use check::{level_warnings, open, tuning_warnings};
pub use custodian_audit::{Audit, Rule, Violation};
pub use drift::Drift;
pub use expect::Unmet;
pub use explain::breach::Breach;
pub use explain::inspection::Inspection;
pub use explain::story_log::StoryLog;
pub use explain::words::{
    StoryLine, Tone, brief_report_refusal, brief_stage_refusal, relocation_title, room_name,
    stage_gate, storey_note, voice_name,
};
pub use history::{History, SNAPSHOT_TICKS};
pub use layers::{Layers, Scope};
pub use playthrough::Playthrough;
pub use run::{Outcome, run};
pub use saved_test::SavedTest;
pub use session::{Decision, Divergence, Session};
pub use twins::{Audited, Stepper, TwinTally, Twins, audit_run};
pub use variation::{Variation, shown_run};
