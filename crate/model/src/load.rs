//! From text to a valid scenario with its level in hand.

use crate::form::{self, HasForm, Reader, field};
use crate::scenario::{SCENARIO_FORMAT, SCENARIO_VERSION};
use crate::text::shown;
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

    /// The scenario as it is shared: a shipped level by its revision, any other in place. It has no
    /// `$schema`, which is a path on its author's disk.
    pub fn pinned(&self) -> Scenario {
        let level = Level { schema: None, ..(*self.level).clone() };
        let level = match shipped::reference_to(&level) {
            Some(name) => LevelRef::Named(name),
            None => LevelRef::Inline(Box::new(level)),
        };
        Scenario { schema: None, level, ..self.scenario.clone() }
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
    /// Where the level stands in `source`, or else its own text.
    level_in: LevelIn,
}

#[derive(Debug)]
enum LevelIn {
    Source(&'static str),
    File(Source),
}

impl Loaded {
    /// Adds findings about the level and the scenario, and refuses if any is an error.
    pub fn report(&mut self, level: Findings, mut scenario: Findings) -> Result<(), Problems> {
        let mut problems = std::mem::take(&mut self.warnings);
        match &self.level_in {
            LevelIn::File(source) => problems.extend(source.place(level)),
            LevelIn::Source(prefix) => scenario.extend(prefix, level),
        }
        problems.extend(self.source.place(scenario));
        self.warnings = Problems::sift(problems)?;
        Ok(())
    }
}

/// Reads a scenario, or a level, which is given the explorer bot.
pub fn load(source: Source, files: &dyn Files) -> Result<Loaded, Problems> {
    let (mut scenario, mut in_scenario, level) = read(&source, files)?;
    let FoundLevel { mut level, reader: mut in_level, place } = level;
    scenario.lay_over(scenario.defaults());
    let mut found = validate::scenario(&scenario, &level);
    if in_level.repairs.lost.is_empty() {
        found.extend("", validate::patterns(&scenario, &level));
    }
    let found = in_scenario.repairs.sift(found, &in_level.repairs);
    in_scenario.found.extend("", found);
    let found = in_level.repairs.sift(validate::level(&level), &in_level.repairs);
    in_level.found.extend("", found);
    if in_level.found.0.is_empty() {
        level.weld();
    }
    if let LevelRef::Inline(inline) = &mut scenario.level {
        **inline = level.clone();
    }
    let setup = Setup { scenario, level: Arc::new(level) };
    let mut loaded = Loaded { setup, warnings: Vec::new(), source, level_in: place };
    loaded.report(in_level.found, in_scenario.found)?;
    Ok(loaded)
}

/// A level that has its form, with stand-ins for whatever could not be read.
struct FoundLevel {
    level: Level,
    reader: Reader,
    place: LevelIn,
}

impl FoundLevel {
    fn new(mut json: Value, repeats: Findings, place: LevelIn) -> Self {
        let mut reader = Reader::read(&mut json, form::LEVEL);
        reader.found.extend("", repeats);
        Self { level: reader.typed(json), reader, place }
    }

    /// With it, the rest of a scenario can still be checked.
    fn missing() -> Self {
        let mut missing = Self::new(Value::Null, Findings::default(), LevelIn::Source(""));
        missing.reader.found = Findings::default();
        missing
    }
}

fn read(source: &Source, files: &dyn Files) -> Result<(Scenario, Reader, FoundLevel), Problems> {
    let (mut json, repeats) = source.json()?;
    if is_level(source, &json)? {
        let level = FoundLevel::new(json, repeats, LevelIn::Source(""));
        let scenario = Scenario::exploring(LevelRef::Inline(Box::new(level.level.clone())));
        return Ok((scenario, Reader::default(), level));
    }
    refuse_newer(source, field(&json, "level"), "level/", LEVEL_VERSION)?;
    let mut reader = Reader::read(&mut json, Scenario::FORM);
    reader.found.extend("", repeats);
    let inline =
        json["level"].is_object().then(|| std::mem::replace(&mut json["level"], "".into()));
    let mut scenario: Scenario = reader.typed(json);
    let level = match (inline, &scenario.level) {
        (Some(json), _) => {
            let level = FoundLevel::new(json, Findings::default(), LevelIn::Source("level/"));
            scenario.level = LevelRef::Inline(Box::new(level.level.clone()));
            level
        }
        (_, LevelRef::Named(name)) if !reader.repairs.touch("level") => match fetch(name, files) {
            Ok(source) => read_level(source)?,
            Err(message) => {
                reader.found.error("level", message);
                FoundLevel::missing()
            }
        },
        _ => FoundLevel::missing(),
    };
    Ok((scenario, reader, level))
}

fn fetch(name: &str, files: &dyn Files) -> Result<Source, String> {
    shipped::level(name).map_or_else(|| files.read(name), Ok).map_err(|cause| {
        let names = || shipped::LEVELS.iter().map(|level| level.name);
        match name.split_once('@') {
            Some((level, _)) if names().any(|it| it == level) => {
                format!("this build has no `{name}`; if it is a newer revision, update Custodian")
            }
            _ => format!("cannot open the level `{name}`: {cause}{}", suggest(name, names())),
        }
    })
}

fn read_level(source: Source) -> Result<FoundLevel, Problems> {
    let (json, repeats) = source.json()?;
    if !is_level(&source, &json)? {
        return Err(refuse(
            &source,
            "format",
            "this is a scenario, where a level is needed".into(),
        ));
    }
    Ok(FoundLevel::new(json, repeats, LevelIn::File(source)))
}

/// Whether it is a level, or else a scenario. Anything else is refused, as is a newer version.
fn is_level(source: &Source, json: &Value) -> Result<bool, Problems> {
    let format = field(json, "format").as_str().unwrap_or_default();
    let has = |key| !field(json, key).is_null();
    let is_level = match () {
        () if format.eq_ignore_ascii_case(LEVEL_FORMAT) => true,
        () if format.eq_ignore_ascii_case(SCENARIO_FORMAT) => false,
        () if format == crate::tuning_file::FORMAT => {
            let message = "this is tuning exported for a game, and cannot be opened here; \
                to keep tuning for later, download a scenario or make a link";
            return Err(refuse(source, "format", message.into()));
        }
        () if has("rooms") || has("level") => has("rooms"),
        () => {
            let message = format!("`format` must be \"{LEVEL_FORMAT}\" or \"{SCENARIO_FORMAT}\"");
            return Err(refuse(source, "format", message));
        }
    };
    refuse_newer(source, json, "", if is_level { LEVEL_VERSION } else { SCENARIO_VERSION })?;
    Ok(is_level)
}

/// Comes before all else, so that a newer file is called newer and not full of unknown keys.
fn refuse_newer(source: &Source, json: &Value, prefix: &str, newest: u32) -> Result<(), Problems> {
    let version = field(json, "version").as_f64().filter(|version| *version > newest.into());
    let Some(version) = version.map(shown) else { return Ok(()) };
    let advice = format!("which reads up to version {newest}; update Custodian");
    let message = format!("version {version} is newer than this build, {advice}");
    Err(refuse(source, &format!("{prefix}version"), message))
}

fn refuse(source: &Source, path: &str, message: String) -> Problems {
    let mut findings = Findings::default();
    findings.error(path, message);
    Problems(source.place(findings))
}
