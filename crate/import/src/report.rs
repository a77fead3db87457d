//! What an import found, decided and left out.

use custodian_model::{counted, to_places};
use glam::DVec2;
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
    all_listed(&names)
}

/// "a, b and c", however many there are.
pub fn all_listed(names: &[String]) -> String {
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// The same, with each name in backticks.
pub fn quoted_list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    listed(names.into_iter().map(|name| format!("`{name}`")).collect())
}

/// To one decimal place, and never "-0.0".
pub fn tenths(number: f64) -> String {
    format!("{:.1}", to_places(number, 1) + 0.0)
}

/// Such as "(1.5, 2.0)".
pub fn coordinates(at: DVec2) -> String {
    format!("({}, {})", tenths(at.x), tenths(at.y))
}

/// Adds a line that ends in some names, if there are any.
pub fn name_any<'a>(lines: &mut Vec<String>, lead: &str, names: impl IntoIterator<Item = &'a str>) {
    let names = quoted_list(names);
    if !names.is_empty() {
        lines.push(format!("{lead} {names}"));
    }
}

/// Adds a line such as "2 items off the floor", unless the count is 0.
pub fn count_any(lines: &mut Vec<String>, count: usize, noun: &str, rest: &str) {
    if count > 0 {
        lines.push(format!("{} {rest}", counted(count, noun)));
    }
}
