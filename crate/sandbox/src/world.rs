//! The state of a run, and its tick.

use crate::calls::Summons;
use crate::locks::TimedLock;
use crate::maniples::{self, Request, Unit};
use crate::nearby::Nearby;
use crate::senses::Stimuli;
use crate::stage::{facing, point};
use crate::zones::Zone;
use crate::{
    Capture, CaptureOutcome, EventId, Grip, GripEnd, Input, Journal, Locks, Machine, Noise, Player,
    Speech, Stage, Token, noise,
};
use custodian_mind::{Deed, Mind, Presence, Question, Referee};
use custodian_model::{Overrides, Scenario, Setup, Tick, Tuning};
use custodian_space::{Access, BakeError, DoorState};

/// Sees each of the referee's answers on its way to a mind, and may replace it. This lets a
/// test give one run the answers of another.
pub type Answers<'a> = &'a mut dyn FnMut(Question, bool) -> bool;

/// Plain cloneable data, so a snapshot is a clone.
#[derive(Debug, Clone)]
pub struct World {
    pub stage: Stage,
    pub tick: Tick,
    pub player: Player,
    /// In the level's order. A destroyed machine keeps its place.
    pub machines: Vec<Machine>,
    /// By opening.
    pub doors: Vec<DoorState>,
    /// By room.
    pub loaded: Vec<bool>,
    pub removed_markers: Vec<bool>,
    pub removed_wake_points: Vec<bool>,
    pub locks: Locks,
    pub hold: Option<Grip>,
    pub stun: Option<Grip>,
    pub capture: Option<Capture>,
    pub speech: Speech,
    /// By item.
    pub stolen: Vec<bool>,
    /// Those of the last moments, oldest first.
    pub noises: Vec<Noise>,
    /// For the player and the building. Each mind has its own.
    pub tuning: Tuning,
    /// The sliders that have been set for all.
    pub layer: Overrides,
    /// What the player did on this tick that could be seen, and its event.
    pub(crate) deed: Option<(Deed, EventId)>,
    pub(crate) zones: Vec<Zone>,
    /// The serial of the latest capture.
    pub(crate) captures: u32,
    pub(crate) last_wake_point: Option<usize>,
    /// A fault: word that a capture's move is done will not come.
    pub(crate) losing_completion: bool,
    pub(crate) timed_locks: Vec<TimedLock>,
    pub(crate) last_released: Option<Token>,
    pub(crate) units: Vec<Unit>,
    pub(crate) requests: Vec<Request>,
    pub(crate) summons: Vec<Summons>,
    /// What each machine signalled once bodies had moved, so that none has newer word than another.
    pub(crate) presences: Vec<Presence>,
    pub(crate) any_slotted: bool,
    /// Room for the presences that one machine is given. All use it in turn, so it stays in the cache.
    pub(crate) neighbours: Vec<Presence>,
    /// Of all machines while they move, and then of `presences`.
    pub(crate) nearby: Nearby,
}

impl World {
    pub fn new(Setup { scenario, level }: &Setup) -> Result<Self, BakeError> {
        Ok(Self::on(Stage::bake(level.clone(), scenario.body_radius())?, scenario))
    }

    /// The start of a run, in a level that is already baked.
    pub fn on(stage: Stage, scenario: &Scenario) -> Self {
        let (level, layer) = (&stage.level.clone(), &scenario.shared_tuning());
        let tuning = Tuning::resolve(None, &[layer]);
        let mut world = Self {
            tick: 0,
            player: Player::new(point(level.player.at), facing(level.player.facing)),
            machines: (0..level.machines.len())
                .map(|who| Machine::new(who, &stage, scenario))
                .collect(),
            doors: stage.floor.doors.clone(),
            loaded: vec![true; level.rooms.len()],
            removed_markers: vec![false; level.markers.len()],
            stolen: vec![false; level.items.len()],
            deed: None,
            noises: Vec::new(),
            tuning,
            layer: layer.clone(),
            zones: vec![Zone { loaded: true, held_out: false }; level.zones().len()],
            removed_wake_points: vec![false; level.wake_points.len()],
            locks: Locks::new(true, true),
            hold: None,
            stun: None,
            capture: None,
            speech: Speech::new(scenario, level.machines.len()),
            captures: 0,
            last_wake_point: None,
            losing_completion: false,
            timed_locks: Vec::new(),
            last_released: None,
            units: maniples::units(level),
            requests: Vec::new(),
            summons: Vec::new(),
            presences: Vec::new(),
            any_slotted: false,
            neighbours: Vec::new(),
            nearby: Nearby::default(),
            stage,
        };
        world.share_tunings();
        world
    }

    pub fn access(&self) -> Access<'_> {
        Access { doors: &self.doors, loaded: &self.loaded }
    }

    pub fn step(&mut self, inputs: &[Input], journal: &mut Journal, answers: Answers) {
        let (everyone, first_new) = (0..self.machines.len(), journal.events().len());
        (self.tick, self.deed) = (self.tick + 1, None);
        self.noises.retain(|noise| self.tick - noise.tick < noise::KEPT);
        inputs.iter().for_each(|input| self.apply(input, journal));
        self.stream(None, journal);
        self.move_player(journal);
        self.move_machines(journal);
        self.advance_capture(journal);
        self.advance_grips(journal);
        self.release_timed_locks(self.tick, journal);
        self.watch_machines(journal);
        self.gather_presences();
        self.pass_on_reports(journal);
        self.pass_on_calls();
        let stimuli = self.stimuli();
        everyone.clone().for_each(|who| self.think(who, &stimuli, journal, answers));
        everyone.for_each(|who| self.grant_relocation(who, journal, answers));
        self.advance_formations(journal, answers);
        self.speak(first_new, journal);
    }

    /// Ends all that is under way, because time has run out.
    pub fn end(&mut self, journal: &mut Journal) {
        for who in 0..self.machines.len() {
            self.machines[who].mind.end_run();
            self.record(who, &[], journal);
        }
        self.end_formations(journal);
        self.end_hold(GripEnd::RunEnded, journal);
        self.end_stun(GripEnd::RunEnded, journal);
        self.complete(CaptureOutcome::RunEnded, journal);
        self.release_timed_locks(Tick::MAX, journal);
    }

    /// Changes the tuning of a copy that is only to be judged. Nothing is recorded.
    pub fn retune(&mut self, change: &Input) {
        self.apply(change, &mut Journal::default());
    }

    pub(crate) fn apply(&mut self, input: &Input, journal: &mut Journal) {
        match input {
            Input::Controls(controls) => self.player.controls = *controls,
            Input::Tune(layer) => self.tune(layer, journal),
            Input::Adjust(who, adjustment) => self.adjust(*who, adjustment, journal),
            Input::Act(action) => self.act(action, journal),
        }
    }

    fn think(&mut self, who: usize, stimuli: &Stimuli, journal: &mut Journal, answers: Answers) {
        let (mut percepts, noises) = self.perceive(who, stimuli);
        self.machines[who].intent =
            self.consult(who, answers, |mind, referee| mind.think(&percepts, referee));
        self.neighbours = std::mem::take(&mut percepts.machines);
        self.machines[who].percepts = percepts;
        self.record(who, &noises, journal);
    }

    fn grant_relocation(&mut self, who: usize, journal: &mut Journal, answers: Answers) {
        if self.machines[who].mind.is_ready_to_relocate()
            && let Some(body) = self.consult(who, answers, Mind::relocate)
        {
            self.machines[who].put(body);
            self.record(who, &[], journal);
        }
    }

    /// Lets a mind act with the referee at hand.
    fn consult<T>(
        &mut self,
        who: usize,
        answers: Answers,
        act: impl FnOnce(&mut Mind, &mut dyn Referee) -> T,
    ) -> T {
        // The machines are set aside so that her mind can change while the world is only read.
        let mut machines = std::mem::take(&mut self.machines);
        let (before, rest) = machines.split_at_mut(who);
        let (her, after) = rest.split_at_mut(1);
        let mut facts = self.facts_among(&her[0], [before, after]);
        let mut referee = |question| answers(question, facts.allows(question));
        let result = act(&mut her[0].mind, &mut referee);
        self.machines = machines;
        result
    }
}
