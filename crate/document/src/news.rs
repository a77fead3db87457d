//! What the page must tell the designer.

use crate::references::OrphanCount;
use crate::{BranchRow, Part, StoreFault, Values};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum News {
    /// The list of branches was full, and the oldest has gone. The link still opens it.
    BranchGone { branch: BranchRow, link: String },
    /// A view has been left, in which sliders were moved.
    ValuesLeft {
        values: Values,
        /// The serial of the document that lay beneath the view.
        document: u32,
    },
    /// A shipped level has been opened, from a level that was tuned differently.
    ValuesBehind { title: String, values: Values, document: u32 },
    /// An edit removed things that were named outside the level.
    Dropped { count: OrphanCount },
    /// This tab has taken a change that another made.
    Followed { part: Part },
    /// Two tabs have changed one level, so this one now works on a copy.
    Forked,
    /// The open level has been put in the bin, by this tab or another.
    Binned { id: String, title: String, elsewhere: bool },
    /// The address has a moment of the level as it no longer is. That run is among the branches.
    MomentOutdated,
    /// The level is valid, but no run can be made of it. The editor is the place to mend it.
    Unplayable { cause: String },
    /// The level that this tab had open cannot be opened again.
    Unopened { id: String, cause: String },
    /// The lines that the browser keeps cannot be read.
    LinesUnread { cause: String },
    /// Work is now kept only for as long as the tab is open.
    NotStored { fault: StoreFault },
}
