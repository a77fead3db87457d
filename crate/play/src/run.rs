//! A scenario from its first tick to its last.

use crate::expect::{Expectations, Unmet};
use crate::explain::trace;
use crate::{Playthrough, StoryLog};
use custodian_model::{Problem, Setup, Tick, seconds, tick_at};
use serde_json::Value;

/// A run that has been played to its end.
#[derive(Debug)]
pub struct Outcome {
    /// The run, at its last tick.
    pub play: Playthrough,
    /// Its story.
    pub story_log: StoryLog,
    /// The scenario's expectations that failed.
    pub unmet: Vec<Unmet>,
}

impl Outcome {
    /// No expectation failed, and no rule was broken.
    pub fn passed(&self) -> bool {
        self.unmet.is_empty() && self.play.violations().is_empty()
    }

    /// Each expectation that failed and each rule that was broken, in words.
    pub fn complaints(&self) -> Vec<String> {
        let machines = &self.play.setup().level.machines;
        let broken = self.play.violations().iter().map(|violation| {
            let who = violation.who.map_or("the player", |who| &machines[who].id);
            format!("rule broken at {:.2} s by {who}: {}", seconds(violation.tick), violation.rule)
        });
        self.unmet.iter().map(|unmet| format!("failed: {}", unmet.message)).chain(broken).collect()
    }
}

/// Runs it, handing over each line of the trace. `frames` adds a frame after every Nth tick.
pub fn run(
    setup: Setup,
    frames: Option<Tick>,
    mut print: impl FnMut(&Value),
) -> Result<Outcome, Problem> {
    let last = tick_at(setup.scenario.seconds);
    let mut expectations = Expectations::new(&setup.scenario.expect);
    let mut play = Playthrough::new(setup)?;
    let mut story_log = StoryLog::default();
    let mut printed = 0;
    while play.tick() < last {
        play.step();
        if play.tick() == last {
            play.end();
        }
        story_log.watch(&play);
        for event in &play.journal().events()[printed..] {
            let line = trace::event(event, &play);
            expectations.read(&line);
            print(&line);
        }
        printed = play.journal().events().len();
        let due = frames.is_some_and(|every| play.tick().is_multiple_of(every));
        if due || expectations.need_frames() {
            let line = trace::frame(play.world());
            expectations.read(&line);
            if due {
                print(&line);
            }
        }
    }
    let line = trace::end(&play);
    expectations.read(&line);
    print(&line);
    Ok(Outcome { play, story_log, unmet: expectations.unmet() })
}
