//! An arm is one tuning with its runs. The rack holds a study's arms, and what is still to be played.

use crate::plan::Plan;
use crate::record::Record;
use crate::slider::{names, with_values};
use custodian_model::{BotKind, Param, Setup};
use custodian_play::Layers;
use std::collections::VecDeque;
use std::ops::Range;

pub struct Arm {
    pub name: String,
    pub layers: Layers,
    /// The sliders that the study has moved.
    pub values: Vec<(Param, f64)>,
    /// The number of its first run. Run N has the same seed and bot in every arm.
    first: u32,
    records: Vec<Option<Record>>,
}

impl Arm {
    pub fn new(name: &str, layers: Layers) -> Self {
        Self { name: name.into(), layers, values: Vec::new(), first: 0, records: Vec::new() }
    }

    /// Named for its values, as `--set` would take them.
    pub fn moved(setup: &Setup, values: Vec<(Param, f64)>) -> Result<Self, String> {
        let pairs = values.iter().flat_map(|&(param, value)| {
            names(param, setup).into_iter().map(move |name| format!("{name}={value}"))
        });
        let arm = Self::new(&Vec::from_iter(pairs).join(" "), with_values(setup, &values)?);
        Ok(Self { values, ..arm })
    }

    /// The same tuning, with no runs yet, starting at a later seed.
    pub fn again_from(&self, first: u32) -> Self {
        Self { first, values: self.values.clone(), ..Self::new(&self.name, self.layers.clone()) }
    }

    /// The numbers of the runs that it has been given.
    pub fn numbers(&self) -> Range<u32> {
        self.first..self.first + self.records.len() as u32
    }

    /// Up to the first that is missing, so that quick runs do not skew an unfinished study.
    pub fn runs(&self) -> Vec<&Record> {
        self.records.iter().map_while(Option::as_ref).collect()
    }

    pub fn runs_of(&self, bot: Option<BotKind>, plan: &Plan) -> Vec<&Record> {
        let mut runs = self.runs();
        runs.retain(|record| bot.is_none() || plan.bot_of(record.run) == bot);
        runs
    }

    /// The numbers of the runs whose records have not come in.
    fn missing(&self) -> impl Iterator<Item = u32> {
        self.numbers().zip(&self.records).filter(|(_, slot)| slot.is_none()).map(|(run, _)| run)
    }
}

#[derive(Default)]
pub struct Rack {
    pub arms: Vec<Arm>,
    /// Each is an arm and the number of a run.
    waiting: VecDeque<(usize, u32)>,
    pub ordered: usize,
    pub received: usize,
}

impl Rack {
    pub fn add(&mut self, arm: Arm) -> usize {
        self.arms.push(arm);
        self.arms.len() - 1
    }

    /// Gives each of these arms more runs, seed by seed, so that all fill in together.
    pub fn order(&mut self, arms: &[usize], runs: u32) {
        for &index in (0..runs).flat_map(|_| arms) {
            let arm = &mut self.arms[index];
            self.waiting.push_back((index, arm.numbers().end));
            arm.records.push(None);
            self.ordered += 1;
        }
    }

    pub fn next(&mut self) -> Option<(usize, u32)> {
        self.waiting.pop_front()
    }

    /// Makes every run that has no record wait again, seed by seed.
    pub fn recall(&mut self) {
        let mut missing = Vec::new();
        for (index, arm) in self.arms.iter().enumerate() {
            missing.extend(arm.missing().map(|run| (index, run)));
        }
        missing.sort_by_key(|&(arm, run)| (run, arm));
        self.waiting = missing.into();
    }

    /// Whether that run has been ordered, and has no record yet.
    pub fn awaits(&self, record: &Record) -> bool {
        self.arms.get(record.arm).is_some_and(|arm| {
            arm.numbers().contains(&record.run)
                && arm.records[(record.run - arm.first) as usize].is_none()
        })
    }

    pub fn receive(&mut self, record: Record) -> Result<(), String> {
        if !self.awaits(&record) {
            return Err("no job is waiting for that record".into());
        }
        let arm = &mut self.arms[record.arm];
        let slot = (record.run - arm.first) as usize;
        arm.records[slot] = Some(record);
        self.received += 1;
        Ok(())
    }

    pub fn is_full(&self) -> bool {
        self.received == self.ordered
    }
}
