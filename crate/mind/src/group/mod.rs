//! Working with other machines. They pass evidence and intent, and never write each other's minds.

mod calls;
mod reports;
mod slots;

pub use calls::Call;
pub(crate) use calls::Petitioner;
pub use reports::Hearsay;
pub(crate) use reports::{Reporter, judge};
pub use slots::{Claim, Role};
pub(crate) use slots::{claim, colleagues, part, slot};
