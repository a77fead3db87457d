//! What an edit did that matters outside the level.
//!
//! A script, an expectation or a machine's own values may name a piece. The editor does not hold
//! those, so it tells whoever does.

use serde::Serialize;

/// What the latest edit did, as far as the levels before and after it cannot show.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct LastEdit {
    /// Each name that now stands for what another stood for.
    pub renamed: Vec<Renamed>,
    /// Whether it was a cut or a paste. What is cut is likely to come back.
    pub clipboard: Option<ClipboardUse>,
}

/// A change of name.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Renamed {
    /// A list's key in a level file, such as `machines`; or `zones`, or `maniples`.
    pub what: &'static str,
    /// The name that it had.
    pub from: String,
    /// The name that it has.
    pub to: String,
}

/// An edit that goes through the clipboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ClipboardUse {
    /// Pieces went to it.
    Cut,
    /// Pieces came from it.
    Paste,
}
