//! What an import found, decided and left out.

use serde::Serialize;
use ts_rs::TS;

/// Each line stands alone. Names from the map are in backticks, and may hold any character.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(rename = "ImportReport")]
pub struct Report {
    pub found: Vec<String>,
    /// What the map did not say, and was chosen for it.
    pub assumed: Vec<String>,
    pub left_out: Vec<String>,
}

/// "a, b and c", with no more than a dozen named.
pub fn listed(mut names: Vec<String>) -> String {
    const MOST: usize = 12;
    let mut seen = std::collections::BTreeSet::new();
    names.retain(|name| seen.insert(name.clone()));
    if names.len() > MOST + 1 {
        let rest = names.split_off(MOST).len();
        names.push(format!("{rest} more"));
    }
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}
