//! Opening what a caller names, and running it whole.

use super::values::{self, Options, Outcome};
use super::{Refusal, read, write};
use custodian_model::{
    Files, NoFiles, Overrides, Problem, Scenario, Setting, Setup, Severity, Source, link, shipped,
    suggest,
};
use custodian_play::{Variation, shown_run, tuning_warnings};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The files beside a scenario.
    pub type Folder;

    /// It throws the cause, as a string.
    #[wasm_bindgen(method, catch)]
    fn bytes(this: &Folder, path: &str) -> Result<Vec<u8>, JsValue>;
}

impl Files for Folder {
    fn read(&self, path: &str) -> Result<Source, String> {
        let bytes = self.bytes(path).map_err(|cause| cause.as_string().unwrap_or_default())?;
        Source::decode(path, &bytes).map_err(|problem| problem.message)
    }
}

/// A valid scenario, as the options have changed it.
#[wasm_bindgen]
pub struct HeadlessSetup {
    pub(super) setup: Setup,
    pub(super) warnings: Vec<Problem>,
    frames: Option<u32>,
}

#[wasm_bindgen]
impl HeadlessSetup {
    /// With no `bytes`, the name is that of a shipped level, or is a link.
    #[wasm_bindgen(constructor)]
    pub fn new(
        name: &str,
        bytes: Option<Vec<u8>>,
        folder: &Folder,
        options: &str,
    ) -> Result<Self, JsValue> {
        Ok(Self::open(name, bytes, folder, read("options", options)?)?)
    }

    pub fn warnings(&self) -> String {
        write(&values::problems(&self.warnings))
    }

    pub fn run(&self) -> Result<String, JsValue> {
        let (mut events, mut frames) = (Vec::new(), Vec::new());
        let outcome = custodian_play::run(self.setup.clone(), self.frames, |line| {
            (if line["event"] == "frame" { &mut frames } else { &mut events }).push(line.clone());
        });
        let outcome = outcome.map_err(Refusal::from)?;
        let drift = outcome.play.drift().map(|drift| warning("recording", drift));
        Ok(write(&Outcome {
            hash: outcome.play.hash(),
            passed: outcome.passed(),
            failures: outcome.complaints(),
            warnings: values::problems(&[&self.warnings, drift.as_slice()].concat()),
            status: values::Status::of(outcome.play.world()),
            events,
            frames,
        }))
    }
}

impl HeadlessSetup {
    fn open(
        name: &str,
        bytes: Option<Vec<u8>>,
        folder: &Folder,
        options: Options,
    ) -> Result<Self, Refusal> {
        let loaded = match bytes {
            Some(bytes) => custodian_play::open(Source::decode(name, &bytes)?, folder)?,
            None => custodian_play::open(named(name)?, &NoFiles)?,
        };
        let (mut setup, mut warnings) = (shown_run(loaded.setup)?, loaded.warnings);
        let Options { seed, seconds, bot, tuning, frames } = options;
        let Setup { scenario, level } = &mut setup;
        let bot = bot.map(|bot| scenario.find_bot(bot.name())).transpose();
        let bot = bot.map_err(|it| Refusal::of("bot", it))?;
        Variation { seed, seconds, bot }
            .apply(scenario)
            .map_err(|it| Refusal::of("seconds", it))?;
        if let Some(tuning) = tuning {
            let before = tuning_warnings(level, scenario);
            set_throughout(&tuning, scenario)?;
            let new =
                tuning_warnings(level, scenario).into_iter().filter(|it| !before.contains(it));
            warnings.extend(new.map(|(_, message)| warning("tuning", message)));
        }
        Ok(Self { setup, warnings, frames: frames.map(u32::from) })
    }
}

fn named(name: &str) -> Result<Source, Problem> {
    if link::is_meant(name) {
        return link::decode(name).map_err(|error| Problem::whole("link", error));
    }
    shipped::level(name).ok_or_else(|| {
        let hint = suggest(name, shipped::LEVELS.iter().map(|level| level.name));
        Problem::whole(name, format!("this is no file, shipped level or link{hint}"))
    })
}

fn set_throughout(values: &Overrides, scenario: &mut Scenario) -> Result<(), Refusal> {
    scenario.recording.checkpoints.clear();
    scenario.tunings_mut().try_for_each(|layer| set(values, layer))
}

/// Every bad value is named, and then none is set.
pub(super) fn set(values: &Overrides, layer: &mut Overrides) -> Result<(), Refusal> {
    let faults: Vec<_> =
        values.errors().map(|(_, cause)| Problem::whole("tuning", cause)).collect();
    if !faults.is_empty() {
        return Err(Refusal(faults));
    }
    let set = |(param, value): (custodian_model::Param, _)| {
        layer.set(param.key(), Setting::Number(value))
    };
    values.values().try_for_each(set).map_err(|cause| Refusal::of("tuning", cause))
}

pub(super) fn warning(what: &str, message: impl ToString) -> Problem {
    Problem { severity: Severity::Warning, ..Problem::whole(what, message) }
}
