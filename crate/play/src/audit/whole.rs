//! A scenario from start to end, under the audit and the twin test.

use super::{TwinTally, Twins, Violation};
use crate::Playthrough;
use custodian_model::{Problem, Setup, Tick, tick_at};

#[derive(Debug, Clone)]
pub struct Audited {
    pub ticks: Tick,
    pub violations: Vec<Violation>,
    /// Moments at which a machine and its twin parted, though they had perceived the same.
    pub differences: Vec<Violation>,
    pub twins: TwinTally,
}

pub fn audit_run(setup: Setup) -> Result<Audited, Problem> {
    let (ticks, seed) = (tick_at(setup.scenario.seconds), setup.scenario.seed);
    let mut play = Playthrough::new(setup)?;
    let (mut twins, mut tape) = (Twins::new(play.world(), seed), Vec::new());
    while play.tick() < ticks {
        twins.before(play.world());
        tape.clear();
        play.step_with(&mut |question, answer| tape.push_mut((question, answer)).1);
        twins.after(play.world(), &tape, &mut |twin, inputs, answers| {
            twin.step_overruled(inputs, answers);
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
