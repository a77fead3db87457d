//! The state of the game, and its tick.

use crate::bodies::MachineBody;
use crate::commands::Loading;
use crate::{Input, Player, Sound, Tension};
use custodian_model::{
    Action, Adjustment, Axis, BeatId, Entrant, MachineId, Scenario, Setup, Tick, Tuning as Values,
};
use custodian_runtime::inspect::{Answers, EventKind, Machine, Stage, State, Step};
use custodian_runtime::{ByThePlan, Error, Fact, Floor, Runtime, Tuning};
use custodian_space::{Access, BakeError, DoorState, Nearby};

/// The game, and the runtime that it hosts. It is plain data, so a snapshot is a clone.
#[derive(Debug, Clone)]
pub struct World {
    pub stage: Stage,
    /// The last that was played. 0 is the state before anything has moved.
    pub tick: Tick,
    pub player: Player,
    /// By machine.
    pub bodies: Vec<MachineBody>,
    /// By opening.
    pub doors: Vec<DoorState>,
    /// By room.
    pub loaded: Vec<bool>,
    /// By room, from 0, dark, to 1.
    pub lights: Vec<f32>,
    /// By item.
    pub stolen: Vec<bool>,
    /// Those of the last moments, oldest first.
    pub sounds: Vec<Sound>,
    /// For the player and the building. Each mind has its own.
    pub tuning: Values,
    pub(crate) runtime: Runtime,
    /// By zone.
    pub(crate) zones: Vec<crate::zones::Zone>,
    /// The controls that the runtime has taken from the player.
    pub(crate) locked: Vec<Axis>,
    pub(crate) fade: f32,
    pub(crate) loading: Option<Loading>,
    /// A fault: the runtime will not be told that a wake point is ready.
    pub(crate) losing_completion: bool,
    /// Of all machines, while they move.
    pub(crate) nearby: Nearby,
    pub(crate) tension: Tension,
}

impl World {
    /// The start of a run.
    pub fn new(Setup { scenario, level }: &Setup) -> Result<Self, BakeError> {
        Ok(Self::on(Stage::bake(level.clone(), scenario.body_radius())?, scenario))
    }

    /// The same, in a level that is already baked for the scenario's size of body.
    pub fn on(stage: Stage, scenario: &Scenario) -> Self {
        let runtime = Runtime::new(&Floor(stage), &Tuning::of_scenario(scenario), scenario.seed)
            .expect("a level that has baked bakes again");
        let State { stage, values, machines, .. } = runtime.inspect();
        let level = &stage.level;
        Self {
            stage: stage.clone(),
            tick: 0,
            player: Player::new(runtime.floor().player_start()),
            bodies: machines.iter().map(|machine| MachineBody::new(machine.body)).collect(),
            doors: stage.floor.doors.clone(),
            loaded: vec![true; level.rooms.len()],
            lights: stage.floor.rooms.iter().map(|room| room.light).collect(),
            stolen: vec![false; level.items.len()],
            sounds: Vec::new(),
            tuning: values.clone(),
            zones: vec![Default::default(); level.zones().len()],
            locked: Vec::new(),
            fade: 0.0,
            loading: None,
            losing_completion: false,
            nearby: Nearby::default(),
            tension: Tension::default(),
            runtime,
        }
    }

    /// Plays one tick: the game moves, and then the machines think about what came of it.
    pub fn step(&mut self, inputs: &[Input]) -> &Step {
        self.move_everything(inputs);
        self.runtime.step(&mut ByThePlan);
        self.follow_the_step()
    }

    /// A tick in which each answer to a mind can be recorded or replaced, for the twin test.
    pub fn step_overruled(&mut self, inputs: &[Input], answers: Answers) -> &Step {
        self.move_everything(inputs);
        self.runtime.step_overruled(&mut ByThePlan, answers);
        self.follow_the_step()
    }

    /// Ends all that is under way, because time has run out.
    pub fn end(&mut self) -> &Step {
        self.runtime.end();
        self.carry_out_commands();
        self.runtime.last_step()
    }

    /// Goes on with the runtime that was saved in these bytes, as a game does on loading.
    // Or all of restoring would be compiled here. See `bytes.rs` in the runtime.
    #[cfg_attr(target_arch = "wasm32", inline)]
    pub fn restore_runtime(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.runtime = Runtime::restore(&self.runtime.floor(), self.runtime.tuning(), bytes)?;
        Ok(())
    }

    /// The runtime that it hosts.
    pub fn runtime(&self) -> &Runtime {
        &self.runtime
    }

    /// All that the runtime holds, to explain and draw it.
    pub fn inspect(&self) -> &State {
        self.runtime.inspect()
    }

    /// By id, which here is the level's order. A destroyed machine keeps its place.
    pub fn machines(&self) -> &[Machine] {
        &self.inspect().machines
    }

    /// What has been set for one machine alone.
    pub fn adjustment(&self, who: MachineId) -> Adjustment {
        let name = &self.stage.level.machines[who].id;
        self.runtime.tuning().adjustment(name).cloned().unwrap_or_default()
    }

    /// Whether the player has one of their controls.
    pub fn allows(&self, axis: Axis) -> bool {
        !self.locked.contains(&axis)
    }

    /// How dark the screen is, from 0 to 1.
    pub fn fade(&self) -> f32 {
        self.fade
    }

    /// Where the player may go.
    pub fn access(&self) -> Access<'_> {
        self.access_of(Entrant::Player)
    }

    /// Where one kind of body may go.
    pub fn access_of(&self, who: impl Into<Entrant>) -> Access<'_> {
        Access { doors: &self.doors, loaded: &self.loaded, closed: self.stage.floor.closed_to(who) }
    }

    /// From now on nothing sets a beat off, and the coming tick fires just these, for the twin test.
    pub fn fire_only(&mut self, beats: &[BeatId]) {
        self.runtime.fire_only(beats);
    }

    /// Tells the runtime, and does at once whatever it asks in return.
    pub(crate) fn tell(&mut self, fact: Fact) {
        self.runtime.tell(fact).expect("the sandbox tells only of what its level has");
        self.carry_out_commands();
    }

    pub(crate) fn apply(&mut self, input: &Input) {
        match input {
            Input::Controls(controls) => self.player.controls = *controls,
            Input::Tune(layer) => {
                self.set_tuning(self.runtime.tuning().clone().with_shared_layer(layer.clone()));
            }
            Input::Adjust(who, adjustment) => self.adjust(*who, adjustment),
            Input::Act(action) => self.act(action),
        }
    }

    fn adjust(&mut self, who: MachineId, adjustment: &Adjustment) {
        let Some(machine) = self.stage.level.machines.get(who.index()) else { return };
        if self.adjustment(who) != *adjustment {
            let tuning = self.runtime.tuning().clone();
            self.set_tuning(tuning.with_adjustment(&machine.id, adjustment.clone()));
        }
    }

    /// A new size of body has the runtime bake the floor again, and the game walks on that too.
    fn set_tuning(&mut self, tuning: Tuning) {
        self.tell(Fact::Tuning(tuning));
        self.tuning = self.inspect().values.clone();
        self.stage = self.inspect().stage.clone();
    }

    fn move_everything(&mut self, inputs: &[Input]) {
        self.tick += 1;
        self.forget_old_sounds();
        for input in inputs {
            self.apply(input);
        }
        self.stream();
        self.move_player();
        self.move_machines();
        self.go_on_loading();
    }

    fn follow_the_step(&mut self) -> &Step {
        self.carry_out_commands();
        self.keep_heeded_noises();
        for event in &self.runtime.last_step().events {
            match event.kind {
                EventKind::CaptureEnded { .. } => self.losing_completion = false,
                // No game is asked for this fault, so the sandbox looks for a beat's.
                EventKind::Script(Action::LoseCompletion {}) if !event.cause.is_empty() => {
                    self.losing_completion = true
                }
                EventKind::Tuned { .. } => self.tuning = self.runtime.inspect().values.clone(),
                _ => {}
            }
        }
        self.follow_tension();
        self.runtime.last_step()
    }
}
