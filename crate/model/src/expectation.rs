//! What a scenario says must, or must not, be in its trace.

use crate::limits::{MAX_EXPECTATIONS, MAX_TEXT};

/// Fields that a line of the trace must have.
pub type Pattern = serde_json::Map<String, serde_json::Value>;

object! {
    /// Exactly one of `some`, `never` and `sequence`, within an optional window of time.
    pub struct Expectation {
        /// The expectation in words, shown when it fails.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(most = MAX_TEXT)]
        pub that: Option<String>,
        /// At least one line matches, or exactly `count`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub some: Option<Pattern>,
        /// How many lines must match `some`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub count: Option<u32>,
        /// No line matches.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub never: Option<Pattern>,
        /// Lines match these in order, with anything in between.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_EXPECTATIONS)]
        pub sequence: Vec<Pattern>,
        /// Only lines at or after this time count.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub after: Option<f64>,
        /// Only lines before this time count.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub before: Option<f64>,
    }
}

impl Expectation {
    /// Each pattern, with its path inside the expectation.
    pub fn patterns(&self) -> impl Iterator<Item = (String, &Pattern)> {
        let single = [("some", &self.some), ("never", &self.never)];
        let single = single.into_iter().filter_map(|(key, p)| Some((key.to_owned(), p.as_ref()?)));
        single.chain(self.sequence.iter().enumerate().map(|(i, p)| (format!("sequence/{i}"), p)))
    }
}
