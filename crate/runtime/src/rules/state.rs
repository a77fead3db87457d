//! The state of a run, and its tick.

use super::calls::PendingCall;
use super::consultation::{Consultation, Overruler};
use super::journal::Journal;
use super::judge::Judge;
use super::locks::TimedLock;
use super::maniples::{FormationRequest, NamedManiple};
use super::senses::Neighbourhood;
use super::walks::RecentWalks;
use super::{
    Beats, Capture, CaptureOutcome, EventId, Grip, GripEnd, Lights, Locks, Machine, Noise,
    Objectives, Player, RunHash, Speech, Stage, Staging, Token,
};
use crate::overlay::Overlay;
use crate::referee::Questioner;
use crate::step::{MoveDeadline, Sensed};
use crate::{Command, Pose, Tuning};
use custodian_mind::{Body, Deed, Referee};
use custodian_model::{
    self as model, Entrant, ItemId, MachineId, OpeningId, PropId, Tick, Tuning as Values,
    WakePointId,
};
use custodian_space::{Access, DoorState, LastScreen};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The machines, what the game has told of its world, and all that is under way between them.
///
/// A field that a save skips is the game's, or is worked out afresh on each tick.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct State {
    #[serde(skip, default = "Stage::placeholder")]
    pub stage: Stage,
    /// The one that is in force: the overlay, over the one that was given.
    #[serde(skip)]
    pub tuning: Tuning,
    #[serde(skip)]
    pub given_tuning: Tuning,
    pub overlay: Overlay,
    /// The tuning's values for the player and the building. Each mind has its own.
    #[serde(skip)]
    pub values: Values,
    pub(super) seed: u64,
    /// The tick that is being played, or else the last that was.
    pub tick: Tick,
    pub hash: RunHash,

    pub player: Player,
    /// By id. A destroyed machine keeps its place until another joins.
    pub machines: Vec<Machine>,
    /// By opening.
    pub doors: Vec<DoorState>,
    /// By zone.
    pub zones_loaded: Vec<bool>,
    /// As of this tick's step. Every machine wants to know whenever she plans.
    #[serde(skip)]
    pub(super) all_zones_loaded: bool,
    /// By room.
    pub rooms_loaded: Vec<bool>,
    pub lights: Lights,
    /// By item.
    pub stolen: Vec<bool>,
    /// The same as a list, in order, so that no machine need go through every item on every tick.
    #[serde(skip)]
    pub(super) stolen_items: Vec<ItemId>,
    /// Those that the player could still drop, in the order taken, each with the event of that.
    pub(super) carried: Vec<(ItemId, EventId)>,
    /// Every item that has ever been dropped, and so may be back where a machine has missed it.
    pub(super) dropped: Vec<ItemId>,
    /// The props that have been given the item that they need.
    pub(super) props_supplied: Vec<PropId>,
    /// By zone: the action that has asked the game to load or unload it, until the game has.
    pub(super) zones_asked_for: Vec<Option<EventId>>,
    /// By marker.
    pub removed_markers: Vec<bool>,
    /// By wake point.
    pub removed_wake_points: Vec<bool>,
    /// Those of this tick that a machine could heed.
    pub noises: Vec<Noise>,
    /// The doors that have opened or shut on this tick, by no machine's hand.
    pub(super) doors_swung: Vec<OpeningId>,
    /// What the player did on this tick that could be seen, and its event.
    pub(super) deed: Option<(Deed, EventId)>,

    pub locks: Locks,
    pub(super) timed_locks: Vec<TimedLock>,
    pub(super) last_released: Option<Token>,
    pub hold: Option<Grip>,
    pub stun: Option<Grip>,
    pub capture: Option<Capture>,
    pub(crate) last_capture_serial: u32,
    pub(super) last_wake_point: Option<WakePointId>,
    pub(super) maniples: Vec<NamedManiple>,
    pub(super) formation_requests: Vec<FormationRequest>,
    pub(super) calls: Vec<PendingCall>,
    pub beats: Beats,
    pub stagings: Vec<Staging>,
    pub objectives: Objectives,
    pub speech: Speech,
    #[serde(skip)]
    pub(super) neighbourhood: Neighbourhood,
    #[serde(skip)]
    pub(super) recent_walks: RecentWalks,
    /// By machine: what last hid her from the player.
    #[serde(skip)]
    pub(super) last_screens: Vec<LastScreen>,

    /// What this tick has produced so far.
    pub(crate) journal: Journal,
    pub(crate) commands: Vec<Command>,
    pub(crate) sensed: Vec<Sensed>,
    pub(crate) joined: Vec<(MachineId, Arc<model::Machine>)>,
    pub(crate) deadlines: Vec<MoveDeadline>,
}

impl State {
    pub(crate) fn new(stage: Stage, tuning: Tuning, seed: u64) -> Self {
        let level = stage.level.clone();
        let mut state = Self {
            values: tuning.shared_values(),
            seed,
            tick: 0,
            hash: RunHash::default(),
            player: Player::new(&level.player),
            machines: Vec::with_capacity(level.machines.len()),
            doors: stage.floor.doors.clone(),
            zones_loaded: vec![true; level.zones().len()],
            all_zones_loaded: true,
            rooms_loaded: vec![true; level.rooms.len()],
            stolen: vec![false; level.items.len()],
            stolen_items: Vec::new(),
            carried: Vec::new(),
            props_supplied: Vec::new(),
            zones_asked_for: vec![None; stage.level.zones().len()],
            dropped: Vec::new(),
            lights: Lights::new(&stage.floor),
            removed_markers: vec![false; level.markers.len()],
            removed_wake_points: vec![false; level.wake_points.len()],
            noises: Vec::new(),
            doors_swung: Vec::new(),
            deed: None,
            locks: Locks::default(),
            timed_locks: Vec::new(),
            last_released: None,
            hold: None,
            stun: None,
            capture: None,
            last_capture_serial: 0,
            last_wake_point: None,
            maniples: vec![NamedManiple::new(None)],
            formation_requests: Vec::new(),
            calls: Vec::new(),
            beats: Beats::new(&level),
            stagings: Vec::new(),
            objectives: Objectives::new(&level),
            speech: Speech::new(tuning.dialogue(), seed),
            neighbourhood: Neighbourhood::default(),
            recent_walks: RecentWalks::default(),
            last_screens: Vec::new(),
            journal: Journal::default(),
            commands: Vec::new(),
            sensed: Vec::new(),
            joined: Vec::new(),
            deadlines: Vec::new(),
            stage,
            overlay: Overlay::default(),
            given_tuning: tuning.clone(),
            tuning,
        };
        state.add_the_levels_machines();
        state
    }

    /// Gives a state that was read from a save all that the save left out.
    pub(crate) fn restore(&mut self, stage: Stage, given: Tuning) {
        let tuning = self.overlay.over(&given);
        self.given_tuning = given;
        self.values = tuning.shared_values();
        self.speech.set_lines(tuning.dialogue());
        self.stage = stage;
        self.tuning = tuning;
        for machine in &mut self.machines {
            machine.mind.restore(self.stage.floor.clone());
            machine.retune(&self.tuning);
        }
        self.share_values();
        self.list_stolen_items();
    }

    pub(super) fn list_stolen_items(&mut self) {
        let items = ItemId::all(self.stolen.len());
        self.stolen_items = items.filter(|item| self.stolen[*item]).collect();
    }

    /// Where one kind of body may truly go.
    pub fn access(&self, who: impl Into<Entrant>) -> Access<'_> {
        let closed = self.stage.floor.closed_to(who);
        Access { doors: &self.doors, loaded: &self.rooms_loaded, closed }
    }

    /// Starts a tick, so that facts can be told about it.
    pub(crate) fn open_tick(&mut self) {
        self.tick += 1;
        self.deed = None;
        self.doors_swung.clear();
        self.lights.forget_switching();
        self.finish_waking();
        self.noises.clear();
    }

    /// Plays the tick, once its facts are in.
    ///
    /// A capture advances before anyone thinks, and relocations are granted after everyone has, so
    /// that none is judged on a state that has just ceased to be.
    pub(crate) fn step(&mut self, game: &mut Questioner, overruler: &mut Overruler) {
        self.note_connectors();
        self.note_the_players_room();
        self.fire_beats();
        self.recharge_pacifiers();
        self.advance_capture();
        self.advance_grips();
        self.release_timed_locks(self.tick);
        self.watch_machines(game);
        self.all_zones_loaded = !self.zones_loaded.contains(&false);
        self.gather_presences();
        self.pass_on_reports();
        self.pass_on_calls();
        for index in 0..self.machines.len() {
            self.think(self.machines[index].id, game, overruler);
        }
        for index in 0..self.machines.len() {
            self.grant_relocation(self.machines[index].id, game, overruler);
        }
        self.advance_stagings(game, overruler);
        self.advance_formations(overruler);
        self.listen_for_triggers();
        self.speak();
        self.command_machines();
        self.grant_crossings();
        self.add_to_hash();
    }

    /// Ends all that is under way, and drops all that was about to start.
    pub(crate) fn end(&mut self) {
        for index in 0..self.machines.len() {
            self.machines[index].mind.end_run();
            self.machines[index].striking = false;
            self.record_notes(self.machines[index].id, &[]);
        }
        self.player.found_by = None;
        self.player.blow_awaited = None;
        self.doors_swung.clear();
        self.deed = None;
        self.noises.clear();
        self.calls.clear();
        self.formation_requests.clear();
        self.end_stagings();
        self.end_formations();
        self.end_hold(GripEnd::RunEnded);
        self.end_stun(GripEnd::RunEnded);
        self.end_capture(CaptureOutcome::RunEnded);
        self.release_timed_locks(Tick::MAX);
    }

    fn think(&mut self, who: MachineId, game: &mut Questioner, overruler: &mut Overruler) {
        let noises = self.perceive(who, game);
        let percepts = &self.machines[who].percepts;
        if Sensed::is_anything_in(percepts) {
            let paths = noises.iter().filter_map(|noise| self.noises[*noise].paths.last().cloned());
            self.sensed.push(Sensed::of(who, percepts, paths.collect()));
        }
        self.consult(who, game, overruler, |her, judge| {
            her.intent = her.mind.think(&her.percepts, judge)
        });
        self.neighbourhood.reuse(std::mem::take(&mut self.machines[who].percepts.machines));
        self.record_notes(who, &noises);
        self.deadlines.extend(self.machines[who].take_new_deadline());
    }

    fn grant_relocation(
        &mut self,
        who: MachineId,
        game: &mut Questioner,
        overruler: &mut Overruler,
    ) {
        if self.machines[who].mind.is_ready_to_relocate()
            && let Some(body) =
                self.consult(who, game, overruler, |her, judge| her.mind.relocate(judge))
        {
            self.relocate(who, body);
        }
    }

    pub(super) fn relocate(&mut self, who: MachineId, body: Body) {
        self.machines[who].relocate(body, self.tick);
        let to = Pose::of(body.at, body.facing);
        self.commands.push(Command::Relocate { machine: who, to });
        self.record_notes(who, &[]);
    }

    /// Lets a mind act, with someone at hand to answer her questions.
    pub(super) fn consult<T>(
        &mut self,
        who: MachineId,
        game: &mut Questioner,
        overruler: &mut Overruler,
        act: impl FnOnce(&mut Machine, &mut dyn Referee) -> T,
    ) -> T {
        // The machines are set aside so that her mind can change while all else is only read.
        let mut machines = std::mem::take(&mut self.machines);
        let (before, rest) = machines.split_at_mut(who.index());
        let (her, after) = rest.split_first_mut().expect("she is among the machines");
        let judge = Judge::new(self, her, [before, after]);
        let result = act(her, &mut Consultation { judge, game, overruler });
        self.machines = machines;
        result
    }
}
