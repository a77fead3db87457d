//! A scenario from start to end, under the audit and the twin test.

use super::{TwinTally, Twins};
use crate::{Playthrough, Violation};
use custodian_model::{Problem, Setup, Tick, tick_at};

/// What the audit and the twin test made of one run.
#[derive(Debug, Clone)]
pub struct Audited {
    /// How long it was.
    pub ticks: Tick,
    /// What the audit found.
    pub violations: Vec<Violation>,
    /// Moments at which a machine and its twin parted, though they had perceived the same.
    pub differences: Vec<Violation>,
    /// How much the twin test compared.
    pub twins: TwinTally,
}

/// Plays a scenario to its end. It fails only if the level cannot be baked.
pub fn audit_run(setup: Setup) -> Result<Audited, Problem> {
    let ticks = tick_at(setup.scenario.seconds);
    let seed = setup.scenario.seed;
    let mut play = Playthrough::new(setup)?;
    let mut twins = Twins::new(play.world(), seed);
    let mut answers = Vec::new();
    while play.tick() < ticks {
        twins.before(play.world());
        answers.clear();
        play.step_with(&mut |question, answer| {
            answers.push((question, answer));
            answer
        });
        twins.after(play.world(), &answers, &mut |twin, inputs, referee| {
            twin.step_overruled(inputs, referee);
        });
    }
    play.end();
    Ok(Audited {
        ticks,
        violations: play.violations().into(),
        differences: twins.differences,
        twins: twins.tally,
    })
}
