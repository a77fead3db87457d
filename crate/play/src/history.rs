//! A run that can go to any of its ticks: a recording, and a snapshot every few seconds.

use crate::playthrough::State;
use crate::{Drift, Playthrough, StoryLog, Violation};
use custodian_model::{Gait, Press, Problem, Recording, Setup, TICKS_PER_SECOND, Tick};
use custodian_runtime::inspect::{Event, RunHash};
use custodian_sandbox::{Journal, World};
use glam::Vec2;

/// The ticks between snapshots, and so the most that a seek replays. It is more in a very large
/// level.
pub const SNAPSHOT_TICKS: Tick = 5 * TICKS_PER_SECOND;
/// Each machine remembers each cell of the floor. Beyond this many in all, snapshots are rarer.
const USUAL_CELLS: usize = 30_000;
/// About how many hashes a shared recording carries.
const CHECKPOINTS: Tick = 16;
/// How many digits of each it keeps.
const CHECKPOINT_DIGITS: usize = 8;

/// A run that can be rewound. The tick that it has gone to is the tick "on show".
#[derive(Debug)]
pub struct History {
    /// At the tick on show.
    play: Playthrough,
    /// The last tick played, while an earlier one is on show.
    head: Option<Head>,
    snapshots: Vec<Snapshot>,
    /// The ticks between snapshots.
    interval: Tick,
    /// By tick, from 0.
    track: Vec<TickRecord>,
    story_log: StoryLog,
}

#[derive(Debug, Clone)]
struct Snapshot {
    state: State,
    /// How long the journal was.
    events: usize,
}

/// The run at the last tick that has been played.
#[derive(Debug)]
struct Head {
    state: State,
    journal: Journal,
}

/// The little that is kept of every tick, for what-if, the timeline and saving a test.
#[derive(Debug, Clone, Copy)]
pub(crate) struct TickRecord {
    pub hash: RunHash,
    pub press: Press,
    pub at: Vec2,
    pub facing: f32,
    pub gait: Gait,
    pub tension: f32,
}

impl History {
    /// A run at tick 0.
    pub fn new(setup: Setup) -> Result<Self, Problem> {
        let play = Playthrough::new(setup)?;
        let cells = play.world().machines().len() * play.world().stage.floor.cells.len();
        let mut history = Self {
            head: None,
            snapshots: Vec::new(),
            interval: SNAPSHOT_TICKS * cells.div_ceil(USUAL_CELLS).max(1) as Tick,
            track: Vec::new(),
            story_log: StoryLog::default(),
            play,
        };
        history.record_tick();
        Ok(history)
    }

    /// The run at the tick on show.
    pub fn play(&self) -> &Playthrough {
        &self.play
    }

    /// The world at the tick on show.
    pub fn world(&self) -> &World {
        self.play.world()
    }

    /// The last tick that has been played.
    pub fn end(&self) -> Tick {
        self.track.len() as Tick - 1
    }

    /// All that has been played, also beyond the tick on show.
    pub fn events(&self) -> &[Event] {
        self.head.as_ref().map_or(&self.play.journal, |head| &head.journal).events()
    }

    /// The story of all that has been played.
    pub fn story_log(&self) -> &StoryLog {
        &self.story_log
    }

    /// The rules that were broken in all that has been played.
    pub fn violations(&self) -> &[Violation] {
        self.last_state().audit.violations()
    }

    /// Where it stopped matching its recording's checkpoints, if it has.
    pub fn drift(&self) -> Option<Drift> {
        self.last_state().drift
    }

    /// The inputs that it follows, which may reach beyond [`History::end`].
    pub fn recording(&self) -> &Recording {
        &self.play.setup().scenario.recording
    }

    pub(crate) fn set_saved_bots(&mut self, from: &custodian_model::Scenario) {
        self.play.set_saved_bots(from);
    }

    /// Change only what lies beyond `end`, or the snapshots would no longer fit it.
    pub(crate) fn recording_mut(&mut self) -> &mut Recording {
        self.play.recording_mut()
    }

    pub(crate) fn track(&self) -> &[TickRecord] {
        &self.track
    }

    /// Plays one more tick at the end. The tick on show stays.
    pub(crate) fn extend(&mut self) {
        let mut head = self.head.take().unwrap_or_else(|| Head::of(&self.play));
        self.swap_with(&mut head);
        self.play.step();
        self.record_tick();
        self.swap_with(&mut head);
        self.head = Some(head);
    }

    /// Shows a tick up to `end`, or plays the one after it. Returns how many ticks it simulated.
    pub fn seek(&mut self, tick: Tick) -> Tick {
        let end = self.end();
        if tick < end {
            return self.replay_to(tick);
        }
        if let Some(mut head) = self.head.take() {
            self.swap_with(&mut head);
        }
        if tick > end {
            self.play.step();
            self.record_tick();
        }
        Tick::from(tick > end)
    }

    /// Forgets all after the tick on show.
    pub(crate) fn cut(&mut self) {
        let tick = self.play.tick();
        self.head = None;
        self.play.recording_mut().cut(tick);
        self.snapshots.truncate((tick / self.interval) as usize + 1);
        self.track.truncate(tick as usize + 1);
        self.story_log.cut(&self.play);
    }

    /// Hashes spread over the run, with one at `also`.
    pub(crate) fn checkpoints(&self, also: Tick) -> Vec<(Tick, String)> {
        let end = self.end();
        let gap = self.end().div_ceil(CHECKPOINTS).max(TICKS_PER_SECOND);
        let ticks = (1..=end).filter(|tick| tick % gap == 0 || [also, end].contains(tick));
        let checkpoints = ticks.map(|tick| {
            let hash = self.track[tick as usize].hash.to_string();
            (tick, hash[..CHECKPOINT_DIGITS].into())
        });
        checkpoints.collect()
    }

    fn replay_to(&mut self, tick: Tick) -> Tick {
        let index = tick / self.interval;
        if !(index * self.interval..=tick).contains(&self.play.tick()) {
            let Snapshot { state, events } = self.snapshots[index as usize].clone();
            let head = self.head.get_or_insert_with(|| Head::of(&self.play));
            if events > self.play.journal.events().len() {
                self.play.journal = head.journal.clone();
            }
            self.play.journal.truncate(events);
            self.play.state = state;
        }
        let ticks = tick - self.play.tick();
        for _ in 0..ticks {
            self.play.step();
        }
        ticks
    }

    fn record_tick(&mut self) {
        let State { world, pressed, .. } = &self.play.state;
        self.track.push(TickRecord {
            hash: world.inspect().hash,
            press: (*pressed).into(),
            at: world.player.at,
            facing: world.player.facing,
            gait: world.player.gait,
            tension: world.tension().level(),
        });
        self.story_log.watch(&self.play);
        if self.play.tick().is_multiple_of(self.interval) {
            let events = self.play.journal.events().len();
            self.snapshots.push(Snapshot { state: self.play.state.clone(), events });
        }
    }

    fn swap_with(&mut self, head: &mut Head) {
        std::mem::swap(&mut self.play.state, &mut head.state);
        std::mem::swap(&mut self.play.journal, &mut head.journal);
    }

    fn last_state(&self) -> &State {
        self.head.as_ref().map_or(&self.play.state, |head| &head.state)
    }
}

impl Head {
    fn of(play: &Playthrough) -> Self {
        Self { state: play.state.clone(), journal: play.journal.clone() }
    }
}
