//! What is wrong with an input, and where.

use crate::printable;
use serde::Serialize;
use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// The input cannot be run.
    Error,
    /// It runs, but probably not as meant.
    Warning,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Problem {
    pub severity: Severity,
    pub file: String,
    /// Line and column, from 1, where the input has them.
    pub place: Option<(u32, u32)>,
    pub message: String,
}

impl Problem {
    /// An error about an input as a whole.
    pub fn whole(file: &str, message: impl ToString) -> Self {
        let message = message.to_string();
        Self { severity: Severity::Error, file: file.into(), place: None, message }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable(&self.file))?;
        if let Some((line, column)) = self.place {
            write!(f, ":{line}:{column}")?;
        }
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        write!(f, ": {severity}: {}", printable(&self.message))
    }
}

/// Every reason why an input was refused.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// Refuses if any is an error; otherwise hands back the warnings.
    pub fn sift(problems: Vec<Problem>) -> Result<Vec<Problem>, Problems> {
        let refused = problems.iter().any(|problem| problem.severity == Severity::Error);
        if refused { Err(Problems(problems)) } else { Ok(problems) }
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<String> = self.0.iter().map(Problem::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}

/// Problems at paths such as `rooms/3/polygon`, not yet placed in a file.
#[derive(Debug, Default)]
pub struct Findings(pub(crate) Vec<(Severity, String, String)>);

impl Findings {
    /// Each one's severity, path and message.
    pub fn iter(&self) -> impl Iterator<Item = (Severity, &str, &str)> {
        self.0.iter().map(|(severity, path, message)| (*severity, path.as_str(), message.as_str()))
    }

    /// Whether any more would be too far down the list to be shown.
    pub fn is_full(&self) -> bool {
        self.0.len() > crate::limits::MAX_PROBLEMS
    }

    /// Takes in others, with `prefix` before each path.
    pub(crate) fn extend(&mut self, prefix: &str, others: Findings) {
        for (severity, path, message) in others.0 {
            self.0.push((severity, format!("{prefix}{path}"), message));
        }
    }

    pub fn error(&mut self, path: impl Into<String>, message: impl Into<String>) {
        self.0.push((Severity::Error, path.into(), message.into()));
    }

    pub fn warn(&mut self, path: impl Into<String>, message: impl Into<String>) {
        self.0.push((Severity::Warning, path.into(), message.into()));
    }
}
