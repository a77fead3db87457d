//! Numbers as a designer reads them.
//!
//! A value that falls short is rounded down, and one that is too much up, so that a refusal never
//! reads "8 s, but needs 8 s".

use custodian_model::to_places;

/// To one decimal place, without a needless ".0".
pub(crate) fn tenths(value: f32) -> String {
    to_places(value.into(), 1).to_string()
}

pub(super) fn tenths_below(value: f32) -> String {
    tenths((value * 10.0).floor() / 10.0)
}

pub(super) fn tenths_above(value: f32) -> String {
    tenths((value * 10.0).ceil() / 10.0)
}

/// A share from 0 to 1, such as "44%".
pub(crate) fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

pub(crate) fn percent_below(share: f32) -> String {
    format!("{:.0}%", (share * 100.0).floor())
}
