//! The seam between a game and the machines.

use crate::referee::Questioner;
use crate::rules::{Answers, Overruler, State, Supposition};
use crate::step::Step;
use crate::{Axis, Command, Error, Fact, Floor, Referee, Tuning};
use custodian_model::BeatId;
use serde::{Deserialize, Serialize};
use std::mem::swap;

/// All the machines of a level, and the rules between them. A clone is a snapshot.
///
/// It keeps one tick's history and no more, so its memory does not grow with the length of play.
#[derive(Debug, Clone)]
pub struct Runtime {
    pub(crate) state: State,
    pub(crate) seam: Seam,
}

/// What is on its way between the game and the rules.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Seam {
    /// Facts have been told for a tick that is yet to be stepped.
    tick_is_open: bool,
    facts: Vec<Fact>,
    last_step: Step,
    /// How many commands the game has taken: of the last step's, and of those issued since.
    taken_of_last_step: usize,
    taken_since: usize,
    /// Commands of earlier steps that were never taken, and must not be lost.
    overdue: Vec<Command>,
}

impl Runtime {
    /// The start of a run: every machine calm at its post, and every door as the level has it.
    ///
    /// # Errors
    /// A floor that cannot be baked for the tuning's `body.radius`.
    pub fn new(floor: &Floor, tuning: &Tuning, seed: u64) -> Result<Self, Error> {
        let state = State::new(floor.baked_for(tuning)?, tuning.clone(), seed);
        Ok(Self { state, seam: Seam::default() })
    }

    /// Tells it something about the coming tick. It may answer with a command at once.
    ///
    /// # Errors
    /// An id that the level lacks, or a number that is not finite or is far out of range. The
    /// runtime is then as it was.
    pub fn tell(&mut self, fact: Fact) -> Result<(), Error> {
        self.state.check(&fact)?;
        self.open_tick();
        self.state.take_in(&fact);
        self.seam.facts.push(fact);
        Ok(())
    }

    /// Plays one [`TICK`](crate::TICK) for all machines. While it is not called, no time passes for them.
    pub fn step(&mut self, referee: &mut dyn Referee) {
        self.play_tick(referee, Overruler(None));
    }

    /// The next command, oldest first. Take them all after each step: those that are left when the
    /// next step comes are dropped, but for those that the game could not do without: locks, the
    /// fade, and changes to its lights, doors, items and cast.
    pub fn next_command(&mut self) -> Option<Command> {
        let seam = &mut self.seam;
        if !seam.overdue.is_empty() {
            return Some(seam.overdue.remove(0));
        }
        if let Some(command) = seam.last_step.commands.get(seam.taken_of_last_step) {
            seam.taken_of_last_step += 1;
            return Some(command.clone());
        }
        let command = self.state.commands.get(seam.taken_since)?;
        seam.taken_since += 1;
        Some(command.clone())
    }

    /// Ends every move, formation, hold, capture and lock, as when the player leaves the level. The
    /// commands that follow clear the screen and give back the controls.
    pub fn end(&mut self) {
        self.state.end();
        self.close_step(true);
    }

    /// How many steps it has played.
    pub fn tick(&self) -> u32 {
        self.state.tick - u32::from(self.seam.tick_is_open)
    }

    /// Whether no lock is on one of the player's controls.
    pub fn allows(&self, axis: Axis) -> bool {
        self.state.locks.allows(axis)
    }

    /// How dark the screen should be, from 0, clear, to 1, black.
    pub fn fade(&self) -> f32 {
        self.state.fade()
    }

    /// A fingerprint of every tick so far, as `custodian run` prints it.
    pub fn hash(&self) -> String {
        self.state.hash.to_string()
    }

    /// The floor that it is playing on.
    pub fn floor(&self) -> Floor {
        Floor(self.state.stage.clone())
    }

    /// The tuning that it was last given. What beats have set lies over that: see [`Runtime::value`].
    #[allow(clippy::misnamed_getters, reason = "the field `tuning` includes what beats have set")]
    pub fn tuning(&self) -> &Tuning {
        &self.state.given_tuning
    }

    fn open_tick(&mut self) {
        if !self.seam.tick_is_open {
            self.seam.tick_is_open = true;
            self.state.open_tick();
        }
    }

    /// Moves all that was gathered into the record of the last step, and reuses that record's lists.
    fn close_step(&mut self, is_end: bool) {
        let Self { state, seam } = self;
        let step = &mut seam.last_step;
        for untaken in &step.commands[seam.taken_of_last_step..] {
            keep_if_vital(untaken, &mut seam.overdue);
        }
        step.tick = state.tick;
        step.is_end = is_end;
        step.refusals.clear();
        hand_over(&mut seam.facts, &mut step.facts);
        hand_over(&mut state.commands, &mut step.commands);
        hand_over(&mut state.journal.events, &mut step.events);
        hand_over(&mut state.sensed, &mut step.sensed);
        hand_over(&mut state.joined, &mut step.joined);
        hand_over(&mut state.deadlines, &mut step.deadlines);
        seam.taken_of_last_step = std::mem::take(&mut seam.taken_since);
        // An end plays no tick, so one that has been opened is still to come.
        seam.tick_is_open &= is_end;
    }
}

/// Keeps at most one command for each control, the screen, and each thing of the game's.
fn keep_if_vital(command: &Command, overdue: &mut Vec<Command>) {
    let undone = match *command {
        Command::Lock { axis } => Command::Unlock { axis },
        Command::Unlock { axis } => Command::Lock { axis },
        // One that outdates its like sets a state, which the runtime has taken as done.
        _ if outdates(command, command) => {
            overdue.retain(|earlier| !outdates(command, earlier));
            return overdue.push(command.clone());
        }
        _ => return,
    };
    if overdue.contains(&undone) {
        overdue.retain(|earlier| *earlier != undone);
    } else {
        overdue.push(command.clone());
    }
}

fn outdates(later: &Command, earlier: &Command) -> bool {
    use Command::*;
    match (later, earlier) {
        (Fade { .. }, Fade { .. }) | (SetTorch { .. }, SetTorch { .. }) => true,
        (SetLight { room, .. }, SetLight { room: other, .. }) => room == other,
        (SetDoor { door, .. }, SetDoor { door: other, .. }) => door == other,
        (Stream { zone, .. }, Stream { zone: other, .. }) => zone == other,
        (Remove { .. } | ReturnItem { .. } | Lose, _) => later == earlier,
        _ => false,
    }
}

fn hand_over<T>(gathered: &mut Vec<T>, record: &mut Vec<T>) {
    swap(gathered, record);
    gathered.clear();
}

/// For Custodian's own tools. Any release may change these.
#[doc(hidden)]
impl Runtime {
    /// All its state, to read.
    pub fn inspect(&self) -> &State {
        &self.state
    }

    /// All that crossed the seam in the latest step, with its events.
    pub fn last_step(&self) -> &Step {
        &self.seam.last_step
    }

    /// How many facts have been told for the coming step.
    pub fn facts_told(&self) -> usize {
        self.seam.facts.len()
    }

    /// A step in which each answer to a mind can be recorded or replaced, for the twin test.
    pub fn step_overruled(&mut self, referee: &mut dyn Referee, answers: Answers) {
        self.play_tick(referee, Overruler(Some(answers)));
    }

    fn play_tick(&mut self, referee: &mut dyn Referee, mut overruler: Overruler) {
        self.open_tick();
        let mut game = Questioner::new(referee);
        self.state.step(&mut game, &mut overruler);
        self.close_step(false);
        self.seam.last_step.refusals = game.refusals;
    }

    /// From now on nothing sets a beat off, and the coming step fires just these, for the twin test.
    pub fn fire_only(&mut self, beats: &[BeatId]) {
        self.state.fire_only(beats);
    }

    /// Makes facts change the present moment, with no tick passing. It is for a copy that is only
    /// judged and drawn, and never stepped.
    pub fn stop_the_clock(&mut self) {
        self.seam.tick_is_open = true;
    }

    /// Gives such a copy's machine the evidence and timers that a designer supposes.
    pub fn suppose(&mut self, supposition: &Supposition) {
        self.state.suppose(supposition);
    }
}
