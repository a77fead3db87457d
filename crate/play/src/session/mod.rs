//! A run in the designer's hands: rewound, branched, compared with a what-if, and shared.
//!
//! Nothing here reads a clock. Long replays are done a few ticks at a time, by [`Session::work`].

mod dialogue;
mod divergence;
mod edit;
mod share;
mod what_if;

pub use divergence::{Decision, Divergence};

use crate::{Drift, History, Layers};
use custodian_model::{Driver, MAX_RECORDED_TICKS, Press, Problem, Setup, Side, Tick};
use what_if::WhatIfRun;

/// A run, called A, and during a what-if a second run, B, to compare with it.
#[derive(Debug)]
pub struct Session {
    a: History,
    /// While there is one, A is pinned: every input goes to B.
    b: Option<WhatIfRun>,
    /// Which of them is on show.
    side: Side,
    /// The tick on show, or that will be once the work is done.
    tick: Tick,
    /// The run as it was before the last branch.
    abandoned: Option<Setup>,
    edition: u32,
}

impl Session {
    /// Starts at tick 0. Call [`Session::work`] or [`Session::settle`] to reach the moment that the
    /// setup names.
    pub fn open(mut setup: Setup) -> Result<Self, Problem> {
        let scenario = &mut setup.scenario;
        let view = scenario.view.take().unwrap_or_default();
        let what_if = scenario.what_if.take();
        let a = History::new(setup)?;
        let b = what_if.map(|what_if| WhatIfRun::new(what_if, &a)).transpose()?;
        let side = view.side.unwrap_or_default();
        Ok(Self { a, b, side, tick: view.tick, abandoned: None, edition: 0 })
    }

    /// What A started from, with its recording.
    pub fn setup(&self) -> &Setup {
        self.a.play().setup()
    }

    /// Whether a person has moved the player or caused a fault, which no restart would play again.
    pub fn has_inputs(&self) -> bool {
        let mut recordings = self.b.iter().map(WhatIfRun::own).chain([self.a.recording()]);
        recordings.any(|recording| {
            let has_faults = recording.changes.iter().any(|change| !change.actions.is_empty());
            has_faults || !recording.controls.is_empty()
        })
    }

    /// The tick on show, or that will be once the work is done.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// The last tick of the run on show.
    pub fn length(&self) -> Tick {
        self.length_of(self.side)
    }

    /// The last recorded tick of one side.
    pub fn length_of(&self, side: Side) -> Tick {
        match (side, &self.b) {
            (Side::B, Some(b)) => b.length(&self.a),
            _ => self.a.recording().ticks,
        }
    }

    /// Which run is on show, during a what-if.
    pub fn side(&self) -> Option<Side> {
        self.b.as_ref().map(|_| self.side)
    }

    /// One side's run. There is a B only during a what-if.
    pub fn history(&self, side: Side) -> Option<&History> {
        if side == Side::A { Some(&self.a) } else { self.b.as_ref().map(|b| &b.history) }
    }

    /// The run on show.
    pub fn shown(&self) -> &History {
        self.history(self.side).unwrap_or(&self.a)
    }

    /// The other run of a what-if, if it has got as far as the one on show.
    pub fn ghost(&self) -> Option<(Side, &History)> {
        let side = if self.side == Side::A { Side::B } else { Side::A };
        let other = self.history(side).filter(|it| it.play().tick() == self.shown().play().tick());
        other.map(|history| (side, history))
    }

    /// Changes whenever an event's id may have come to mean another event.
    pub fn edition(&self) -> u32 {
        self.edition
    }

    /// Where this build first plays a recording differently, if it does.
    pub fn drift(&self) -> Option<Drift> {
        self.a.drift().or_else(|| self.b.as_ref()?.history.drift())
    }

    /// Who will move the player on the next tick.
    pub fn driver(&self) -> Driver {
        let next = self.tick + 1;
        if self.side == Side::B
            && let Some(b) = &self.b
            && let Some(driver) = b.own().driver_at(next)
        {
            return driver;
        }
        driver_of(&self.a, next)
    }

    /// Whether a person's controls would reach the player, and not recorded ones or a bot's.
    pub fn is_steered(&self) -> bool {
        let free = self.b.as_ref().is_none_or(|b| self.side == Side::B && b.takeover().is_some());
        free && self.tick == self.length() && self.driver() == Driver::You
    }

    /// What the sliders show: B's tuning during a what-if, or else that of this moment.
    pub fn layers(&self) -> Layers {
        match &self.b {
            Some(b) => b.layers(),
            None => Layers::at(&self.setup().scenario, self.tick + 1),
        }
    }

    /// Goes to a tick that has been played, or to the last.
    pub fn go_to(&mut self, tick: Tick) {
        self.tick = tick.min(self.length());
        self.align();
    }

    /// One tick on, through the recording or beyond it. False at the limit of a run's length.
    pub fn step(&mut self, press: Press) -> bool {
        if self.tick >= MAX_RECORDED_TICKS {
            return false;
        }
        self.catch_up();
        let press = if self.is_steered() { press } else { Press::default() };
        self.tick += 1;
        let a_press = match &mut self.b {
            Some(b) if self.side == Side::B && b.takeover().is_some() => {
                b.lengthen(self.tick, press);
                Press::default()
            }
            _ => press,
        };
        if self.tick > self.a.recording().ticks {
            let recording = self.a.recording_mut();
            recording.ticks = self.tick;
            recording.controls.set(self.tick, a_press);
        }
        self.a.seek(self.tick);
        if let Some(b) = &mut self.b {
            b.follow(self.tick, &self.a);
        }
        true
    }

    /// Whether every run that reaches the tick asked for is showing it.
    pub fn is_ready(&self) -> bool {
        self.has_caught_up(Side::A) && self.has_caught_up(Side::B)
    }

    /// How many recorded ticks are still to be played.
    pub fn backlog(&self) -> Tick {
        self.backlog_of(Side::A) + self.backlog_of(Side::B)
    }

    /// Plays at most this many ticks of the backlog.
    pub fn work(&mut self, ticks: Tick) {
        for _ in 0..ticks.min(self.backlog()) {
            match &mut self.b {
                // B replays A's inputs, so it cannot get ahead of A.
                Some(b) if b.history.end() < b.length(&self.a).min(self.a.end()) => {
                    b.extend(&self.a)
                }
                _ => self.a.extend(),
            }
        }
        self.align();
    }

    /// Plays the whole backlog.
    pub fn settle(&mut self) {
        self.work(Tick::MAX);
    }

    /// Works until the tick asked for is on show.
    pub fn catch_up(&mut self) {
        while !self.is_ready() {
            self.work(1);
        }
    }

    fn has_caught_up(&self, side: Side) -> bool {
        let wanted = self.tick.min(self.length_of(side));
        self.history(side).is_none_or(|history| history.end() >= wanted)
    }

    fn backlog_of(&self, side: Side) -> Tick {
        self.history(side).map_or(0, |history| self.length_of(side) - history.end())
    }

    /// Puts the session's tick on show in each run that has reached it.
    fn align(&mut self) {
        let runs = [Some(&mut self.a), self.b.as_mut().map(|b| &mut b.history)];
        for history in runs.into_iter().flatten().filter(|it| it.end() >= self.tick) {
            history.seek(self.tick);
        }
    }
}

fn driver_of(history: &History, tick: Tick) -> Driver {
    history.recording().driver_at(tick).unwrap_or(history.play().setup().scenario.bot.into())
}
