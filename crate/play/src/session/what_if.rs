//! Run B: other tuning from the first tick, and A's inputs until someone takes it over.

use super::driver_of;
use crate::{History, Layers};
use custodian_model::{Change, Driver, Press, Problem, Recording, Scenario, Tick, WhatIf};

/// Run B of a what-if.
#[derive(Debug)]
pub(super) struct WhatIfRun {
    /// Its recording is written as it plays, from A's and from its own.
    pub history: History,
    what_if: WhatIf,
    /// A's last tuning. Where B's differs from this, it holds throughout; the rest changes as A's did.
    base: Layers,
}

impl WhatIfRun {
    /// B at tick 0.
    pub fn new(mut what_if: WhatIf, a: &History) -> Result<Self, Problem> {
        let mut setup = a.play().setup().clone();
        let base = Layers::at(&setup.scenario, Tick::MAX);
        let start = Layers::at(&setup.scenario, 0).patched(&base, &Layers::of_what_if(&what_if));
        let checkpoints = std::mem::take(&mut what_if.recording.checkpoints);
        let recording = Recording { checkpoints, ..Recording::default() };
        setup.scenario = Scenario {
            tuning: start.shared,
            machines: start.machines,
            recording,
            ..setup.scenario
        };
        Ok(Self { history: History::new(setup)?, what_if, base })
    }

    /// B at tick 0 again, with other tuning and the same inputs.
    pub fn retuned(&self, layers: Layers, a: &History) -> Result<Self, Problem> {
        Self::new(WhatIf { recording: self.own().clone(), ..layers.what_if() }, a)
    }

    /// B's tuning, as the sliders show it.
    pub fn layers(&self) -> Layers {
        let own = Layers::of_what_if(&self.what_if);
        Layers { shared: own.shared.over(self.base.shared.defaults()), ..own }
    }

    /// A's last tuning, which B's is compared with.
    pub fn base(&self) -> &Layers {
        &self.base
    }

    /// The inputs that B has had since it was taken over.
    pub fn own(&self) -> &Recording {
        &self.what_if.recording
    }

    /// The first tick on which it has inputs of its own.
    pub fn takeover(&self) -> Option<Tick> {
        self.own().changes.first().map(|change| change.tick)
    }

    /// Its last tick, which is A's until it is taken over.
    pub fn length(&self, a: &History) -> Tick {
        if self.takeover().is_some() { self.own().ticks } else { a.recording().ticks }
    }

    /// As a link carries it.
    pub fn shared(&self, tick: Tick) -> WhatIf {
        let checkpoints = self.history.checkpoints(tick);
        let recording = Recording { checkpoints, ..self.own().clone() };
        WhatIf { recording, ..self.what_if.clone() }
    }

    /// Makes its own recording reach `tick`, with `press` held from where it ended.
    pub fn lengthen(&mut self, tick: Tick, press: Press) {
        let own = &mut self.what_if.recording;
        if tick > own.ticks {
            own.controls.set(own.ticks + 1, press);
            own.ticks = tick;
        }
    }

    /// Plays one more tick at its end.
    pub fn extend(&mut self, a: &History) {
        self.record_next(a);
        self.history.extend();
    }

    /// Steps to the tick that A has just reached, unless it ends before that.
    pub fn follow(&mut self, tick: Tick, a: &History) {
        if tick <= self.length(a) {
            if tick > self.history.end() {
                self.record_next(a);
            }
            self.history.seek(tick);
        }
    }

    /// Forgets all after the tick on show.
    pub fn cut(&mut self) {
        let tick = self.history.play().tick();
        self.history.cut();
        self.what_if.recording.cut(tick);
    }

    /// Takes it over at its end, for `driver` unless the change is given another.
    pub fn next_change(&mut self, driver: Driver) -> &mut Change {
        self.what_if.recording.ticks = self.history.end();
        let change = self.what_if.recording.next_change();
        change.player.get_or_insert(driver);
        change
    }

    /// As a run in its own right, which goes on under whoever had the player.
    pub fn alone(mut self, a: &History) -> History {
        let next = self.history.end() + 1;
        let driver = self.own().driver_at(next).unwrap_or_else(|| driver_of(a, next));
        let change = Change { player: Some(driver), ..self.change_for(next, a) };
        *self.history.recording_mut().next_change() = change;
        self.history
    }

    fn record_next(&mut self, a: &History) {
        let tick = self.history.end() + 1;
        let change = self.change_for(tick, a);
        let press = if self.is_own(tick) {
            self.own().controls.at(tick)
        } else {
            a.track()[tick as usize].press
        };
        let recording = self.history.recording_mut();
        recording.changes.pop_if(|change| change.tick == tick);
        if change != (Change { tick, ..Change::default() }) {
            recording.changes.push(change);
        }
        recording.controls.set(tick, press);
        recording.ticks = tick;
    }

    fn change_for(&self, tick: Tick, a: &History) -> Change {
        let in_a = a.recording().change_at(tick);
        let source = if self.is_own(tick) { self.own().change_at(tick) } else { in_a };
        let mut change = Change { tick, ..source.cloned().unwrap_or_default() };
        if !self.is_own(tick) && (tick == 1 || change.player.is_some()) {
            change.player = Some(as_recorded(driver_of(a, tick)));
        }
        if in_a.is_some_and(|it| it.tuning.is_some() || it.machines.is_some()) {
            let now =
                Layers::at(&a.play().setup().scenario, tick).patched(&self.base, &self.layers());
            change.tuning = Some(now.shared);
            change.machines = Some(now.machines);
        }
        change
    }

    /// Whether it follows its own inputs on this tick, and not A's.
    fn is_own(&self, tick: Tick) -> bool {
        self.takeover().is_some_and(|from| tick >= from)
    }
}

/// A's bot must not react to B, so B is given what it pressed.
fn as_recorded(driver: Driver) -> Driver {
    if driver == Driver::Script { Driver::Script } else { Driver::You }
}
