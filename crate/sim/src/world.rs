//! The state of a run, and its tick.

use crate::stage::{facing, point};
use crate::{EventId, Input, Journal, Machine, Noise, Player, Stage, noise};
use custodian_mind::{Completion, Deed, Mind, NoteKind, Owner, Question, Referee, Source};
use custodian_model::{Overrides, Param, Setup, Tick, Tuning};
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
    /// By item.
    pub stolen: Vec<bool>,
    /// Those of the last moments, oldest first.
    pub noises: Vec<Noise>,
    /// For the player and the building. Each mind has its own.
    pub tuning: Tuning,
    pub(crate) layer: Overrides,
    /// What the player did on this tick that could be seen, and its event.
    pub(crate) deed: Option<(Deed, EventId)>,
    pub(crate) zones: Vec<bool>,
}

impl World {
    pub fn new(Setup { scenario, level }: &Setup) -> Result<Self, BakeError> {
        let layer = &scenario.tuning;
        let tuning = Tuning::resolve(None, &[layer]);
        let stage = Stage::bake(level.clone(), tuning[Param::BodyRadius])?;
        Ok(Self {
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
            zones: vec![true; level.zones().len()],
            stage,
        })
    }

    pub fn access(&self) -> Access<'_> {
        Access { doors: &self.doors, loaded: &self.loaded }
    }

    pub fn step(&mut self, inputs: &[Input], journal: &mut Journal, answers: Answers) {
        let everyone = 0..self.machines.len();
        (self.tick, self.deed) = (self.tick + 1, None);
        self.noises.retain(|noise| self.tick - noise.tick < noise::KEPT);
        inputs.iter().for_each(|input| self.apply(input, journal));
        self.move_player(journal);
        everyone.clone().for_each(|who| self.move_machine(who, journal));
        everyone.clone().for_each(|who| self.watch(who, journal));
        self.pass_on_reports(journal);
        everyone.clone().for_each(|who| self.think(who, journal, answers));
        everyone.for_each(|who| self.grant_relocation(who, journal, answers));
    }

    /// Ends every move that is under way, because time has run out.
    pub fn end(&mut self, journal: &mut Journal) {
        for who in 0..self.machines.len() {
            self.machines[who].mind.end_run();
            self.record(who, &[], journal);
        }
    }

    /// Hands a machine a completion, as a late callback in an engine would.
    pub fn deliver(&mut self, who: usize, completion: Completion) {
        self.machines[who].mind.deliver(completion);
    }

    pub(crate) fn apply(&mut self, input: &Input, journal: &mut Journal) {
        match input {
            Input::Controls(controls) => self.player.controls = *controls,
            Input::Tune(layer) => self.tune(layer, journal),
            Input::Adjust(who, adjustment) => self.adjust(*who, adjustment, journal),
            Input::Act(action) => self.act(action, journal),
        }
    }

    fn think(&mut self, who: usize, journal: &mut Journal, answers: Answers) {
        let (percepts, noises) = self.perceive(who);
        self.machines[who].intent =
            self.consult(who, answers, |mind, referee| mind.think(&percepts, referee));
        self.record(who, &noises, journal);
    }

    fn grant_relocation(&mut self, who: usize, journal: &mut Journal, answers: Answers) {
        if let Some(body) = self.consult(who, answers, Mind::relocate) {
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
        let taken = self.taken(who);
        // The machines are set aside so that her mind can change while the world is only read.
        let mut machines = std::mem::take(&mut self.machines);
        let mut facts = self.facts(&machines[who], &taken);
        let mut referee = |question| answers(question, facts.allows(question));
        let result = act(&mut machines[who].mind, &mut referee);
        self.machines = machines;
        result
    }

    /// Moves her notes to the journal, joined to their causes in the world.
    fn record(&mut self, who: usize, noises: &[usize], journal: &mut Journal) {
        let machine = &mut self.machines[who];
        let reports = std::mem::take(&mut machine.reports);
        let told = std::mem::take(&mut machine.told);
        let mut orders = std::mem::take(&mut machine.orders).into_iter();
        for mut note in machine.mind.take_notes() {
            let outside = match &mut note.kind {
                NoteKind::Evidence { source: Source::Sound, percept: Some(i), .. } => {
                    Some(self.noises[noises[*i]].event(journal))
                }
                NoteKind::Evidence { source: Source::Shared, percept: Some(i), .. } => {
                    Some(told[*i].1)
                }
                NoteKind::Evidence { percept: Some(i), .. } => Some(reports[*i].1),
                NoteKind::Witnessed(_) => self.deed.map(|(_, event)| event),
                NoteKind::Disposition { .. } => {
                    self.resolve_tuning(who);
                    None
                }
                NoteKind::MoveStarted { owner: Owner::Script, .. } => {
                    orders.next().map(|(_, event)| event)
                }
                NoteKind::RelocationRefused(verdict) => {
                    self.facts(&self.machines[who], &self.taken(who)).attach(verdict);
                    None
                }
                _ => None,
            };
            let reported = matches!(note.kind, NoteKind::Reported(_));
            let event = journal.add_note(self.tick, who, note, outside);
            if reported {
                let machine = &mut self.machines[who];
                machine.said = machine.intent.report.map(|report| (report, event));
            }
        }
    }
}
