//! A session as a scenario, for links.

use super::Session;
use custodian_model::{Scenario, Setup, TICKS_PER_SECOND, Tick, Viewpoint};

impl Session {
    /// All of it, to open again at this moment. `view` gives the selection and the camera.
    pub fn shared(&self, view: Viewpoint) -> Setup {
        let mut setup = self.a.play().setup().clone();
        let scenario = &mut setup.scenario;
        scenario.recording.checkpoints = self.a.checkpoints(self.tick);
        scenario.what_if = self.b.as_ref().map(|b| b.shared(self.tick));
        scenario.view = Some(Viewpoint { tick: self.tick, side: self.side(), ..view });
        end_at(self.tick, scenario);
        setup
    }

    /// The run on show by itself, for a headless run to this moment. Settle first.
    pub fn alone(&self) -> Setup {
        let mut setup = self.shown().play().setup().clone();
        end_at(self.tick, &mut setup.scenario);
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
