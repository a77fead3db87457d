//! Plays jobs. Each thread or worker has its own runner.

use crate::meter::Meter;
use crate::record::{Record, When};
use custodian_model::{BotKind, Problem, Setup, tick_at};
use custodian_play::{Layers, Playthrough};
use custodian_runtime::inspect::Stage;
use serde::{Deserialize, Serialize};

/// One run of a study's scenario.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub(crate) arm: usize,
    pub(crate) run: u32,
    pub(crate) seed: u64,
    pub(crate) bot: Option<BotKind>,
    pub(crate) layers: Layers,
    /// Whether to play on after the player has escaped or lost, for the run's hash.
    pub(crate) whole: bool,
    /// Whether to note where things happen.
    pub(crate) places: bool,
    /// Whether to keep the tension curve and the best moments.
    pub(crate) moments: bool,
}

impl Job {
    /// The study's setup, with this job's seed, bot and tuning.
    pub(crate) fn setup(&self, base: &Setup) -> Setup {
        let mut setup = base.clone();
        setup.scenario.seed = self.seed;
        setup.scenario.bot = self.bot;
        setup.scenario.tuning = self.layers.shared.clone();
        setup.scenario.machines = self.layers.machines.clone();
        setup
    }
}

/// Plays the jobs of one study, and keeps its baked level from one to the next.
pub struct Runner {
    base: Setup,
    baked: Option<Stage>,
}

impl Runner {
    /// Takes [`Study::setup`](crate::Study::setup).
    pub fn new(base: Setup) -> Self {
        Self { base, baked: None }
    }

    /// Plays one job. It fails only if the level cannot be baked.
    pub fn run(&mut self, job: &Job) -> Result<Record, Problem> {
        let length = tick_at(self.base.scenario.seconds);
        let mut play = self.start(job.setup(&self.base))?;
        let mut meter = Meter::new(&play, job);
        while play.tick() < length && (job.whole || !meter.is_over()) {
            let first_new = play.journal().events().len();
            play.step();
            meter.watch(play.world(), &play.journal().events()[first_new..]);
        }
        play.end();
        let first_violation = play
            .violations()
            .first()
            .map(|it| (When { tick: it.tick, who: it.who }, it.rule.to_string()));
        Ok(Record {
            arm: job.arm,
            run: job.run,
            hash: job.whole.then(|| play.hash()),
            violations: play.violations().len(),
            first_violation,
            length,
            ..meter.finish(play.world())
        })
    }

    /// The level is baked again only if a job changes the bodies' radius.
    fn start(&mut self, setup: Setup) -> Result<Playthrough, Problem> {
        let radius = setup.scenario.body_radius();
        let play = match self.baked.take().filter(|stage| stage.space().radius() == radius) {
            Some(stage) => Playthrough::on(stage, setup),
            None => Playthrough::new(setup)?,
        };
        self.baked = Some(play.world().stage.clone());
        Ok(play)
    }
}
