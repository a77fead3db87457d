//! Which run a file or a link stands for, and what a caller may change in it.

use crate::Session;
use custodian_model::{BotKind, MAX_SECONDS, Problem, Scenario, Setup, Side, Viewpoint};

/// What a caller may change in a scenario. Each value that is given replaces the scenario's.
#[derive(Debug, Clone, Copy)]
pub struct Variation {
    /// The seed of the run's random draws.
    pub seed: Option<u64>,
    /// How long the run lasts.
    pub seconds: Option<f64>,
    /// The bot that plays throughout.
    pub bot: Option<BotKind>,
}

impl Variation {
    /// Changes the scenario. The error says what is wrong with the seconds.
    pub fn apply(self, scenario: &mut Scenario) -> Result<(), String> {
        scenario.seed = self.seed.unwrap_or(scenario.seed);
        scenario.seconds = self.seconds.unwrap_or(scenario.seconds);
        if !(0.0..=MAX_SECONDS).contains(&scenario.seconds) {
            return Err(format!("must be from 0 to {MAX_SECONDS}"));
        }
        if self.bot.is_some() {
            scenario.bot = self.bot;
            for change in &mut scenario.recording.changes {
                change.player = None;
            }
        }
        if self.seed.is_some() || self.bot.is_some() {
            // It is meant to play differently now.
            scenario.recording.checkpoints.clear();
        }
        Ok(())
    }
}

/// The one run to play. Of a link with a what-if, that is the run that was on show.
pub fn shown_run(mut setup: Setup) -> Result<Setup, Problem> {
    let view = setup.scenario.view.clone().filter(|view| view.side == Some(Side::B));
    let Some(view) = view else {
        setup.scenario.what_if = None;
        return Ok(setup);
    };
    let mut session = Session::open(setup)?;
    session.settle();
    let mut alone = session.alone();
    alone.scenario.view = Some(Viewpoint { side: None, ..view });
    Ok(alone)
}
