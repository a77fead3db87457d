//! Working with other machines. They pass evidence and intent, and never write each other's minds.

mod reports;
mod slots;

pub use reports::Hearsay;
pub(crate) use reports::{Reporter, judge};
pub use slots::{Claim, Role};
pub(crate) use slots::{claim, colleagues, part, slot};
