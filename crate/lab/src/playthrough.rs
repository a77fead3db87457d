//! One run: a world, its journal, and whatever plays the player.

use crate::bot::Bot;
use crate::hash::RunHash;
use crate::script::Script;
use crate::{Audit, Violation};
use custodian_model::{Adjustment, BotKind, Overrides, Problem, Setup, Tick};
use custodian_sim::{Answers, Controls, Input, Journal, World};

#[derive(Debug, Clone)]
pub struct Playthrough {
    setup: Setup,
    world: World,
    journal: Journal,
    script: Script,
    bot: Option<Bot>,
    /// Inputs for the next tick.
    pending: Vec<Input>,
    audit: Audit,
    hash: RunHash,
}

impl Playthrough {
    pub fn new(setup: Setup) -> Result<Self, Problem> {
        let scenario = &setup.scenario;
        let world = World::new(&setup).map_err(|error| Problem::whole("level", error))?;
        Ok(Self {
            script: Script::new(&scenario.script),
            bot: scenario.bot.map(|kind| Bot::new(kind, scenario.seed, &world)),
            audit: Audit::new(&world),
            journal: Journal::default(),
            pending: Vec::new(),
            hash: RunHash::default(),
            world,
            setup,
        })
    }

    /// What it started from, with the tuning as it stands now. Restarts and links use this.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn tick(&self) -> Tick {
        self.world.tick
    }

    /// Of the poses, alerts, activities and doors on every tick so far.
    pub fn hash(&self) -> String {
        self.hash.to_string()
    }

    pub fn violations(&self) -> &[Violation] {
        self.audit.violations()
    }

    pub fn bot(&self) -> Option<BotKind> {
        self.bot.as_ref().map(Bot::kind)
    }

    /// Hands the player to a bot, or with `None` to whoever sends controls. The setup keeps its own.
    pub fn set_bot(&mut self, kind: Option<BotKind>) {
        if kind != self.bot() {
            self.bot = kind.map(|kind| Bot::new(kind, self.setup.scenario.seed, &self.world));
            self.pending.push(Input::Controls(Controls::default()));
        }
    }

    /// Replaces the scenario's tuning, from the next tick.
    pub fn tune(&mut self, tuning: Overrides) {
        self.setup.scenario.tuning = tuning.clone();
        self.input(Input::Tune(tuning));
    }

    /// Replaces what the scenario changes about one machine, from the next tick.
    pub fn adjust(&mut self, who: usize, adjustment: Adjustment) {
        let Some(machine) = self.setup.level.machines.get(who) else { return };
        self.setup.scenario.machines.insert(machine.id.clone(), adjustment.clone());
        self.setup.scenario.machines.retain(|_, kept| *kept != Adjustment::default());
        self.input(Input::Adjust(who, adjustment));
    }

    /// Queues an input for the next tick. A scripted walk, and then a bot, outrank its controls.
    pub fn input(&mut self, input: Input) {
        self.pending.push(input);
    }

    pub fn step(&mut self) {
        self.step_with(&mut |_, answer| answer);
    }

    /// A step in which the referee's answers can be recorded or replaced.
    pub fn step_with(&mut self, answers: Answers) {
        let mut inputs = std::mem::take(&mut self.pending);
        inputs.extend(self.script.due(self.world.tick + 1).map(Input::Act));
        let scripted = self.script.controls(&inputs, &self.world);
        let controls = scripted.or_else(|| self.bot.as_mut().map(|bot| bot.controls(&self.world)));
        inputs.extend(controls.map(Input::Controls));
        let first_new = self.journal.events().len();
        self.world.step(&inputs, &mut self.journal, answers);
        self.audit.watch(&self.world, &self.journal.events()[first_new..]);
        self.hash.add(&self.world);
    }

    /// Ends what is under way, because time has run out.
    pub fn end(&mut self) {
        let first_new = self.journal.events().len();
        self.world.end(&mut self.journal);
        self.audit.end(self.world.tick, &self.journal.events()[first_new..]);
    }
}
