//! One tuning and its runs.

use crate::plan::StudyPlan;
use crate::record::Record;
use crate::slider::{set_names, with_values};
use custodian_model::{BotKind, Param, Setup};
use custodian_play::Layers;
use std::ops::Range;

/// One tuning and its runs. Run N has the same seed and bot in every arm.
pub struct Arm {
    pub name: String,
    pub layers: Layers,
    /// The sliders that the study has moved, with their values.
    pub values: Vec<(Param, f64)>,
    first_run: u32,
    /// One place for each run that has been requested, empty until its record comes in.
    records: Vec<Option<Record>>,
}

impl Arm {
    /// An arm with no runs yet.
    pub fn new(name: &str, layers: Layers) -> Self {
        Self { name: name.into(), layers, values: Vec::new(), first_run: 0, records: Vec::new() }
    }

    /// The setup's tuning with these values. It is named for them, as `--set` would take them.
    pub fn with_values(setup: &Setup, values: Vec<(Param, f64)>) -> Result<Self, String> {
        let mut settings = Vec::new();
        for &(param, value) in &values {
            for name in set_names(param, setup) {
                settings.push(format!("{name}={value}"));
            }
        }
        let layers = with_values(setup, &values)?;
        Ok(Self { values, ..Self::new(&settings.join(" "), layers) })
    }

    /// The same tuning with no runs yet, starting at a later seed.
    pub fn again_from(&self, first_run: u32) -> Self {
        Self {
            first_run,
            values: self.values.clone(),
            ..Self::new(&self.name, self.layers.clone())
        }
    }

    /// The numbers of the runs that have been requested.
    pub fn run_numbers(&self) -> Range<u32> {
        self.first_run..self.first_run + self.records.len() as u32
    }

    /// Its records, up to the first that is missing. Counting later ones would skew an unfinished
    /// study towards runs that end quickly.
    pub fn runs(&self) -> Vec<&Record> {
        self.records.iter().map_while(Option::as_ref).collect()
    }

    /// The same, but only those that this bot played. `None` stands for any bot.
    pub fn runs_of(&self, bot: Option<BotKind>, plan: &StudyPlan) -> Vec<&Record> {
        let mut runs = self.runs();
        runs.retain(|record| bot.is_none() || plan.bot_of(record.run) == bot);
        runs
    }

    /// Makes a place for one more run, and returns that run's number.
    pub fn request_run(&mut self) -> u32 {
        let run = self.run_numbers().end;
        self.records.push(None);
        run
    }

    /// Whether that run has been requested, and has no record yet.
    pub fn awaits(&self, run: u32) -> bool {
        self.run_numbers().contains(&run) && self.records[self.place_of(run)].is_none()
    }

    /// Keeps the record of a run that it awaits.
    pub fn store(&mut self, record: Record) {
        let place = self.place_of(record.run);
        self.records[place] = Some(record);
    }

    fn place_of(&self, run: u32) -> usize {
        (run - self.first_run) as usize
    }
}
