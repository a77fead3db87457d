//! From text to a valid scenario with its level in hand.

use crate::scenario::{SCENARIO_FORMAT, SCENARIO_VERSION};
use crate::{
    Findings, LEVEL_FORMAT, LEVEL_VERSION, Level, LevelRef, Problem, Problems, Scenario, Source,
    shipped, suggest, validate,
};
use serde_json::Value;
use std::sync::Arc;

/// Fetches a level that a scenario names by path.
pub trait Files {
    /// The error is the cause, in words.
    fn read(&self, path: &str) -> Result<Source, String>;
}

/// For links and the page, which have no files beside them.
pub struct NoFiles;

impl Files for NoFiles {
    fn read(&self, _: &str) -> Result<Source, String> {
        Err("it is not a shipped level, and no files can be read here".into())
    }
}

/// Everything that a run starts from.
#[derive(Debug, Clone)]
pub struct Setup {
    pub scenario: Scenario,
    pub level: Arc<Level>,
}

impl Setup {
    /// The scenario with its level written in place.
    pub fn inlined(&self) -> Scenario {
        let level = LevelRef::Inline(Box::new((*self.level).clone()));
        Scenario { level, ..self.scenario.clone() }
    }

    /// The name of the shipped level, if this is its latest revision.
    pub fn shipped_name(&self) -> Option<&'static str> {
        let reference = shipped::reference_to(&self.level)?;
        let name = shipped::LEVELS.iter().find(|it| it.reference() == reference)?.name;
        let latest = shipped::LEVELS.iter().rfind(|it| it.name == name)?;
        (latest.reference() == reference).then_some(name)
    }

    /// The scenario as it is shared: a shipped level by its revision, any other in place.
    pub fn pinned(&self) -> Scenario {
        match shipped::reference_to(&self.level) {
            Some(name) => Scenario { level: LevelRef::Named(name), ..self.scenario.clone() },
            None => self.inlined(),
        }
    }

    /// All that a link holds, as a file.
    pub fn saved_text(&self) -> String {
        self.pinned().to_text() + "\n"
    }
}

/// A valid setup, which still knows its text so that later checks can name a line.
#[derive(Debug)]
pub struct Loaded {
    pub setup: Setup,
    pub warnings: Vec<Problem>,
    source: Source,
    level_source: Source,
    level_prefix: &'static str,
}

impl Loaded {
    /// Adds findings about the level and the scenario, and refuses if any is an error.
    pub fn report(&mut self, level: Findings, scenario: Findings) -> Result<(), Problems> {
        let mut problems = std::mem::take(&mut self.warnings);
        problems.extend(self.level_source.place(self.level_prefix, level));
        problems.extend(self.source.place("", scenario));
        self.warnings = Problems::sift(problems)?;
        Ok(())
    }
}

/// Reads a scenario, or a level, which is given the explorer bot.
pub fn load(source: Source, files: &dyn Files) -> Result<Loaded, Problems> {
    let json = source.json()?;
    let is_level = json["format"] == LEVEL_FORMAT;
    let scenario = if is_level {
        Scenario::exploring(LevelRef::Inline(Box::new(read_level(&source, &json)?)))
    } else {
        read_scenario(&source, &json)?
    };
    let (level, level_source, level_prefix) = match &scenario.level {
        LevelRef::Inline(level) => {
            ((**level).clone(), source.clone(), if is_level { "" } else { "level/" })
        }
        LevelRef::Named(name) => {
            let level_source = fetch(name, files).map_err(|e| refuse(&source, "level", e))?;
            (read_level(&level_source, &level_source.json()?)?, level_source, "")
        }
    };
    let findings = (validate::level(&level), validate::scenario(&scenario, &level));
    let setup = Setup { scenario, level: Arc::new(level) };
    let mut loaded = Loaded { setup, warnings: Vec::new(), source, level_source, level_prefix };
    loaded.report(findings.0, findings.1)?;
    Ok(loaded)
}

fn fetch(name: &str, files: &dyn Files) -> Result<Source, String> {
    shipped::level(name).map_or_else(|| files.read(name), Ok).map_err(|cause| {
        let hint = suggest(name, shipped::LEVELS.iter().map(|level| level.name));
        format!("cannot open the level `{name}`: {cause}{hint}")
    })
}

fn read_level(source: &Source, json: &Value) -> Result<Level, Problems> {
    check_header(source, json, "", LEVEL_FORMAT, LEVEL_VERSION)?;
    source.typed(json)
}

fn read_scenario(source: &Source, json: &Value) -> Result<Scenario, Problems> {
    if json["format"] != SCENARIO_FORMAT {
        let message = format!("`format` must be \"{LEVEL_FORMAT}\" or \"{SCENARIO_FORMAT}\"");
        return Err(refuse(source, "format", message));
    }
    check_header(source, json, "", SCENARIO_FORMAT, SCENARIO_VERSION)?;
    if json["level"].is_object() {
        check_header(source, &json["level"], "level/", LEVEL_FORMAT, LEVEL_VERSION)?;
    }
    source.typed(json)
}

/// Comes before all else, so that a newer file is called newer and not full of unknown keys.
fn check_header(
    source: &Source,
    json: &Value,
    prefix: &str,
    format: &str,
    newest: u32,
) -> Result<(), Problems> {
    let (key, message) = match json["version"].as_u64() {
        _ if json["format"] != format => ("format", format!("`format` must be \"{format}\"")),
        Some(version) if version > newest.into() => {
            let advice = format!("which reads up to version {newest}; update Custodian");
            ("version", format!("version {version} is newer than this build, {advice}"))
        }
        Some(1..) => return Ok(()),
        _ => ("version", format!("`version` must be {newest}, with no quotes or decimal point")),
    };
    Err(refuse(source, &format!("{prefix}{key}"), message))
}

fn refuse(source: &Source, path: &str, message: String) -> Problems {
    let mut findings = Findings::default();
    findings.error(path, message);
    Problems(source.place("", findings))
}
