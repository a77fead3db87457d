//! Checks that need no mesh. Each reports every problem that it finds.

mod action;
mod dialogue;
mod game;
mod level;
mod polygon;
mod recording;
mod scenario;
mod size;
mod storeys;

pub(crate) use level::level;
pub(crate) use scenario::{patterns, scenario};

use crate::limits::MAX_COORDINATE;
use crate::text::{brief, shown};
use crate::{Findings, Overrides, Point, suggest};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// How the message for a dangling id begins.
pub(crate) const NO_SUCH: &str = "the level has no ";

/// The ids that a reference may name.
type Known<'a> = BTreeSet<&'a str>;

// `collect` would compile a sort for each kind of iterator that is passed in.
fn known<'a>(ids: impl IntoIterator<Item = &'a str>) -> Known<'a> {
    let mut known = Known::new();
    known.extend(ids);
    known
}

/// Nothing for a finding that is too far down the list to be shown.
fn hint(word: &str, known: &Known, found: &Findings) -> String {
    if found.is_full() { String::new() } else { suggest(word, known.iter().copied()) }
}

fn check_point(path: String, [x, y]: Point, found: &mut Findings) {
    if x.abs() > MAX_COORDINATE || y.abs() > MAX_COORDINATE {
        let limit = format!("more than {MAX_COORDINATE} m from the origin; units are metres");
        found.error(path, format!("[{}, {}] is {limit}", shown(x), shown(y)));
    }
}

fn check_range(path: String, value: f64, range: RangeInclusive<f64>, found: &mut Findings) {
    if !range.contains(&value) {
        let (key, min, max) = (path.rsplit('/').next().unwrap_or(""), range.start(), range.end());
        let message = format!("`{key}` is {}, but must be from {min} to {max}", shown(value));
        found.error(path, message);
    }
}

fn check_facing(item: &str, facing: f64, found: &mut Findings) {
    check_range(format!("{item}/facing"), facing, -3600.0..=3600.0, found);
}

fn check_reference(path: String, what: &str, id: &str, known: &Known, found: &mut Findings) {
    if !known.contains(id) {
        let (id, hint) = (brief(id), hint(id, known, found));
        found.error(path, format!("{NO_SUCH}{what} `{id}`{hint}"));
    }
}

fn check_tuning(path: &str, tuning: &Overrides, found: &mut Findings) {
    for (key, message) in tuning.errors() {
        found.error(format!("{path}/{key}"), message);
    }
}

/// Tuning for one machine.
fn check_own_tuning(path: &str, tuning: &Overrides, found: &mut Findings) {
    check_tuning(path, tuning, found);
    for key in tuning.world_keys() {
        let message =
            format!("`{key}` belongs to the whole world; set it in the scenario's `tuning`");
        found.error(format!("{path}/{key}"), message);
    }
}
