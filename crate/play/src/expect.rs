//! Checks a trace against a scenario's expectations.

use custodian_model::{Expectation, pattern};
use serde_json::Value;

/// An expectation that failed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unmet {
    /// Its place in the scenario's list, from 0.
    pub index: usize,
    /// What was expected, and what happened.
    pub message: String,
}

/// A scenario's expectations, and how far the trace has met each.
pub struct Expectations {
    progress: Vec<Progress>,
    need_frames: bool,
}

/// How far the trace has met one expectation.
struct Progress {
    expectation: Expectation,
    /// Lines matched, or for a sequence, patterns matched.
    matched: usize,
    /// The time of the first match; for a sequence, of the last.
    when: Option<f64>,
}

impl Expectations {
    /// With no line read yet.
    pub fn new(expectations: &[Expectation]) -> Self {
        let mut patterns = expectations.iter().flat_map(Expectation::patterns);
        let need_frames =
            patterns.any(|(_, pattern)| pattern.get("event").is_some_and(|event| event == "frame"));
        let progress = expectations.iter().map(|expectation| Progress {
            expectation: expectation.clone(),
            matched: 0,
            when: None,
        });
        Self { progress: progress.collect(), need_frames }
    }

    /// Whether any pattern is for a frame, so that every tick's frame must be read.
    pub fn need_frames(&self) -> bool {
        self.need_frames
    }

    /// Takes in the next line of the trace.
    pub fn read(&mut self, line: &Value) {
        for progress in &mut self.progress {
            progress.read(line);
        }
    }

    /// Those that fail, if the trace ends here.
    pub fn unmet(&self) -> Vec<Unmet> {
        let mut unmet = Vec::new();
        for (index, progress) in self.progress.iter().enumerate() {
            let Some(failure) = progress.failure() else { continue };
            let message = match &progress.expectation.that {
                Some(that) => format!("{that}: {failure}"),
                None => format!("expectation {}: {failure}", index + 1),
            };
            unmet.push(Unmet { index, message });
        }
        unmet
    }
}

impl Progress {
    fn read(&mut self, line: &Value) {
        let Expectation { some, never, sequence, after, before, .. } = &self.expectation;
        let t = line["t"].as_f64().unwrap_or_default();
        let in_window =
            after.is_none_or(|after| t >= after) && before.is_none_or(|before| t < before);
        let pattern = some.as_ref().or(never.as_ref()).or(sequence.get(self.matched));
        if in_window && pattern.is_some_and(|pattern| pattern::matches(line, pattern)) {
            self.matched += 1;
            if self.when.is_none() || !sequence.is_empty() {
                self.when = Some(t);
            }
        }
    }

    fn failure(&self) -> Option<String> {
        let Expectation { some, never, sequence, count, .. } = &self.expectation;
        let matched = self.matched;
        let when = self.when.unwrap_or_default();
        match (some, never, count) {
            (Some(_), _, Some(count)) => (matched != *count as usize)
                .then(|| format!("it happened {matched} times, not {count}")),
            (Some(_), _, None) => (matched == 0).then(|| "it never happened".into()),
            (_, Some(_), _) => (matched > 0).then(|| format!("it happened at {when} s")),
            _ => sequence.get(matched).map(|missing| {
                format!("nothing matched {} after {when} s", Value::Object(missing.clone()))
            }),
        }
    }
}
