//! The designer's document, and the runs that are views of it.
//!
//! Start reading at [`Studio`]. It owns the document, and is the only way to change it. The document
//! is never read back from a run, so rewinding, comparing and following links cannot change it.
//!
//! Storage is reached through [`Store`], so every rule here is tested without a browser.
//!
//! **Internal:** any release may change this crate.

mod bots;
mod branches;
mod content;
mod document;
mod edit;
mod history;
mod library;
pub mod lines;
mod news;
mod references;
mod store;
mod storeys;
mod studio;

pub use bots::BotEdit;
pub use branches::{BranchRow, MAX_BRANCHES};
pub use content::{Content, Part, Picture, Values};
pub use edit::{Edit, LineEdit, TuningEdit};
pub use library::{Entry, Place};
pub use news::News;
pub use store::{Store, StoreFault};
pub use studio::{Mode, Saving, Status, Studio, TabState, View, VisitKind};
