//! A study's arms, and the runs that are still to be played.

use crate::arm::Arm;
use crate::record::Record;
use std::collections::VecDeque;

/// A study's arms, and the runs that are still to be played.
#[derive(Default)]
pub struct Schedule {
    pub arms: Vec<Arm>,
    /// The runs that have not been handed out, each as an arm's index and a run's number.
    queue: VecDeque<(usize, u32)>,
    /// How many runs have been requested, in all arms.
    pub requested: usize,
    /// How many of those have a record.
    pub received: usize,
}

impl Schedule {
    /// Returns the new arm's index.
    pub fn add_arm(&mut self, arm: Arm) -> usize {
        self.arms.push(arm);
        self.arms.len() - 1
    }

    /// Gives each of these arms more runs. They queue seed by seed, so that all fill in together.
    pub fn request_runs(&mut self, arms: &[usize], runs: u32) {
        for _ in 0..runs {
            for &arm in arms {
                let run = self.arms[arm].request_run();
                self.queue.push_back((arm, run));
                self.requested += 1;
            }
        }
    }

    /// The next run to hand out, as an arm's index and a run's number.
    pub fn take_next(&mut self) -> Option<(usize, u32)> {
        self.queue.pop_front()
    }

    /// Queues every run that has no record again, seed by seed.
    pub fn requeue_missing(&mut self) {
        let mut missing = Vec::new();
        for (index, arm) in self.arms.iter().enumerate() {
            for run in arm.run_numbers().filter(|&run| arm.awaits(run)) {
                missing.push((index, run));
            }
        }
        missing.sort_by_cached_key(|&(arm, run)| (run, arm));
        self.queue = missing.into();
    }

    /// Whether the record's run has been requested, and has no record yet.
    pub fn awaits(&self, record: &Record) -> bool {
        self.arms.get(record.arm).is_some_and(|arm| arm.awaits(record.run))
    }

    /// Keeps a record, or refuses one that it does not await.
    pub fn receive(&mut self, record: Record) -> Result<(), String> {
        if !self.awaits(&record) {
            return Err("no job is waiting for that record".into());
        }
        self.arms[record.arm].store(record);
        self.received += 1;
        Ok(())
    }

    /// Whether every requested run has a record.
    pub fn is_complete(&self) -> bool {
        self.received == self.requested
    }
}
