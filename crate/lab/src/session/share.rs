//! A session as a scenario, for links and restarts.

use super::Session;
use crate::Layers;
use custodian_model::{Driver, Recording, Scenario, Setup, TICKS_PER_SECOND, Tick, Viewpoint};

impl Session {
    /// All of it, to open again at this moment. `view` gives the selection and the camera.
    pub fn shared(&self, view: Viewpoint) -> Setup {
        let mut setup = self.a.play().setup().clone();
        let scenario = &mut setup.scenario;
        scenario.recording.checkpoints = self.a.checkpoints(self.tick);
        scenario.what_if = self.b.as_ref().map(|b| b.shared(self.tick));
        scenario.view = Some(Viewpoint { tick: self.tick, side: self.side(), ..view });
        scenario.note.clone_from(&self.note);
        end_at(self.tick, scenario);
        setup
    }

    /// The run on show by itself, for a headless run to this moment. Settle first.
    pub fn alone(&self) -> Setup {
        let mut setup = self.shown().play().setup().clone();
        end_at(self.tick, &mut setup.scenario);
        setup
    }

    /// The same level, with the tuning on show and no inputs but a person's hold on the controls.
    pub fn afresh(&self) -> Setup {
        let mut setup = self.a.play().setup().clone();
        let (scenario, now) = (&mut setup.scenario, self.layers());
        let start = self.b.as_ref().map_or(&now, |b| b.base()).clone();
        let what_if = self.b.as_ref().map(|_| now.clone().what_if());
        // The last bot outlasts a person taking over.
        let mut drivers = scenario.recording.changes.iter().rev().filter_map(|it| it.player);
        scenario.bot = drivers.find(|it| *it != Driver::You).map_or(scenario.bot, Driver::bot);
        let Layers { shared, machines } = start;
        (scenario.tuning, scenario.machines, scenario.what_if) = (shared, machines, what_if);
        (scenario.recording, scenario.note) = (Recording::default(), self.note.clone());
        if self.driver() == Driver::You && self.b.is_none() {
            scenario.recording.next_change().player = Some(Driver::You);
        }
        setup
    }
}

/// Expectations were written for another length, so they go with it.
fn end_at(tick: Tick, scenario: &mut Scenario) {
    if tick > 0 {
        scenario.seconds = f64::from(tick) / f64::from(TICKS_PER_SECOND);
        scenario.expect.clear();
    }
}
