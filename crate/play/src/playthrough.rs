//! One run: a world, its journal, and whatever plays the player.

use crate::bot::Bot;
use crate::drift::Drift;
use crate::script::Script;
use crate::{Audit, Violation};
use custodian_model::{
    BotKind, Change, Driver, MachineId, Overrides, Problem, Recording, Scenario, Setup, Tick,
};
use custodian_runtime::inspect::{Answers, Stage};
use custodian_sandbox::{Controls, Input, Journal, World};

/// A run that goes only forwards. [`History`](crate::History) adds rewinding.
#[derive(Debug, Clone)]
pub struct Playthrough {
    setup: Setup,
    pub(crate) journal: Journal,
    pub(crate) state: State,
}

/// All that a tick changes, but for the journal. A snapshot is a clone of it.
#[derive(Debug, Clone)]
pub(crate) struct State {
    pub world: World,
    script: Script,
    driver: Driver,
    bot: Option<Bot>,
    /// What the driver last pressed.
    pub pressed: Controls,
    /// Inputs for the next tick.
    pending: Vec<Input>,
    pub audit: Audit,
    pub drift: Option<Drift>,
}

impl Playthrough {
    /// A run at tick 0. It fails if the level's mesh cannot be baked.
    pub fn new(setup: Setup) -> Result<Self, Problem> {
        let world = World::new(&setup).map_err(|error| Problem::whole("level", error))?;
        Ok(Self::start(world, setup))
    }

    /// The same run, on a stage that was baked from its level and for its body radius.
    pub fn on(stage: Stage, setup: Setup) -> Self {
        Self::start(World::on(stage, &setup.scenario), setup)
    }

    fn start(world: World, setup: Setup) -> Self {
        let scenario = &setup.scenario;
        let state = State {
            script: Script::new(&scenario.script),
            driver: scenario.bot.into(),
            bot: scenario.bot.map(|kind| Bot::new(kind, scenario, &world)),
            pressed: Controls::default(),
            audit: Audit::new(world.runtime()),
            pending: Vec::new(),
            drift: None,
            world,
        };
        Self { setup, journal: Journal::default(), state }
    }

    /// What it started from, and the recording that it follows.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn recording_mut(&mut self) -> &mut Recording {
        &mut self.setup.scenario.recording
    }

    /// Replaces the scenario's saved bots, and its bounds, which may name them.
    pub(crate) fn set_saved_bots(&mut self, from: &Scenario) {
        self.setup.scenario.bots.clone_from(&from.bots);
        self.setup.scenario.bounds.clone_from(&from.bounds);
    }

    /// The world as the last tick left it.
    pub fn world(&self) -> &World {
        &self.state.world
    }

    /// Every event so far.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> Tick {
        self.state.world.tick
    }

    /// A hash of the poses, alerts, activities and doors on every tick so far.
    pub fn hash(&self) -> String {
        self.state.world.runtime().hash()
    }

    pub fn violations(&self) -> &[Violation] {
        self.state.audit.violations()
    }

    /// Where it left the recording's checkpoints, if it has.
    pub fn drift(&self) -> Option<Drift> {
        self.state.drift
    }

    /// The bot that has the player now, if one does.
    pub fn bot(&self) -> Option<BotKind> {
        self.state.bot.as_ref().map(Bot::kind)
    }

    /// Hands the player to a bot, or with `None` to whoever sends controls. The setup keeps its own.
    pub fn set_bot(&mut self, kind: Option<BotKind>) {
        self.state.hand_to(kind.into(), &self.setup.scenario);
    }

    /// Replaces the scenario's tuning, from the next tick.
    pub fn tune(&mut self, tuning: Overrides) {
        self.input(Input::Tune(tuning));
    }

    /// Queues an input for the next tick. A scripted walk, and then a bot, outrank its controls.
    pub fn input(&mut self, input: Input) {
        self.state.pending.push(input);
    }

    /// Plays one tick.
    pub fn step(&mut self) {
        let inputs = self.state.next_inputs(&self.setup);
        self.state.world.step(&inputs);
        self.follow_the_step();
    }

    /// A step in which the referee's answers can be recorded or replaced.
    pub fn step_with(&mut self, answers: Answers) {
        let inputs = self.state.next_inputs(&self.setup);
        self.state.world.step_overruled(&inputs, answers);
        self.follow_the_step();
    }

    /// Goes on with the runtime that was saved in these bytes, as a game does on loading.
    // Or all of restoring would be compiled here. See `bytes.rs` in the runtime.
    #[cfg_attr(target_arch = "wasm32", inline)]
    pub fn restore_runtime(&mut self, bytes: &[u8]) -> Result<(), custodian_runtime::Error> {
        self.state.world.restore_runtime(bytes)
    }

    /// Ends what is under way, because time has run out.
    pub fn end(&mut self) {
        let step = self.state.world.end();
        self.journal.extend(&step.events);
        self.state.audit.watch(step);
    }

    fn follow_the_step(&mut self) {
        let State { world, audit, drift, .. } = &mut self.state;
        let step = world.runtime().last_step();
        self.journal.extend(&step.events);
        audit.watch(step);
        let checkpoints = &self.setup.scenario.recording.checkpoints;
        *drift = drift.or_else(|| Drift::at(world.tick, world.inspect().hash, checkpoints));
    }
}

impl State {
    fn hand_to(&mut self, driver: Driver, scenario: &Scenario) {
        if self.driver != driver {
            self.driver = driver;
            self.bot = driver.bot().map(|kind| Bot::new(kind, scenario, &self.world));
            self.pending.push(Input::Controls(Controls::default()));
        }
    }

    fn next_inputs(&mut self, setup: &Setup) -> Vec<Input> {
        let now = self.world.tick + 1;
        let recording = &setup.scenario.recording;
        if let Some(change) = recording.change_at(now) {
            if let Some(driver) = change.player {
                self.hand_to(driver, &setup.scenario);
            }
            self.pending.extend(retuning(change, setup));
            self.pending.extend(change.actions.iter().cloned().map(Input::Act));
        }
        let mut inputs = std::mem::take(&mut self.pending);
        inputs.extend(self.script.due(now).map(Input::Act));
        let scripted = self.script.controls(&inputs, &self.world);
        let controls = scripted.or_else(|| self.driver_controls(recording, now));
        inputs.extend(controls.map(Input::Controls));
        inputs
    }

    /// What the bot presses, or what a person was recorded as pressing.
    fn driver_controls(&mut self, recording: &Recording, now: Tick) -> Option<Controls> {
        self.pressed = match &mut self.bot {
            Some(bot) => bot.controls(&self.world),
            None if self.driver == Driver::You => recording.controls.at(now).into(),
            None => return None,
        };
        Some(self.pressed)
    }
}

/// The inputs that put a change's tuning into effect.
pub(crate) fn retuning(change: &Change, setup: &Setup) -> Vec<Input> {
    let mut inputs = Vec::from_iter(change.tuning.clone().map(Input::Tune));
    if let Some(adjustments) = &change.machines {
        for (who, machine) in MachineId::enumerate(&setup.level.machines) {
            let adjustment = adjustments.get(&machine.id).cloned().unwrap_or_default();
            inputs.push(Input::Adjust(who, adjustment));
        }
    }
    inputs
}
