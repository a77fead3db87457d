//! The beats, objectives and stakes that a level took with it when it was exported.

use super::Output;
use custodian_model::{Level, Severity};
use serde_json::{Map, Value};

/// They name each other, so all are kept or none is.
pub fn add(game: &Map<String, Value>, out: &mut Output) {
    if game.is_empty() {
        return;
    }
    match with_game(&out.level, game) {
        Ok(level) => out.level = level,
        Err(fault) => out.report.left_out.push(format!("Beats, objectives and stakes: {fault}")),
    }
}

fn with_game(level: &Level, game: &Map<String, Value>) -> Result<Level, String> {
    let mut written = serde_json::json!(level);
    for (key, value) in game {
        written[key] = value.clone();
    }
    let level: Level = serde_json::from_value(written).map_err(|error| error.to_string())?;
    let findings = level.findings();
    match findings.iter().find(|it| it.0 == Severity::Error) {
        Some((.., fault)) => Err(fault.into()),
        None => Ok(level),
    }
}
