//! Recording all that crosses the seam, and playing it again.

use crate::bytes::Format;
use crate::referee::Refusal;
use crate::step::Step;
use crate::{Error, Floor, MachineId, Point, Referee, Runtime, Tuning};
use custodian_model::{Level, Severity};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const TAPE: Format = Format { name: "tape", tag: *b"CUSTTAPE", version: 1 };

/// A stretch of play: its level, its tuning, and every fact, answer, command and event. It replays
/// without the game that made it. Unlike a [`Runtime`], it grows with every tick.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Tape {
    level: Arc<Level>,
    tuning: Tuning,
    /// A save of the moment at which it starts.
    start: Vec<u8>,
    /// How many facts had been told for the first step by then.
    facts_in_start: usize,
    /// How many ticks had been played when it last recorded, or else when it started.
    ticks_played: u32,
    steps: Vec<Step>,
}

impl Tape {
    /// An empty tape that starts at this moment.
    #[cfg_attr(target_arch = "wasm32", inline)]
    pub fn new(runtime: &Runtime) -> Self {
        Self {
            level: runtime.state.stage.written.clone(),
            tuning: runtime.tuning().clone(),
            start: runtime.save(),
            facts_in_start: runtime.facts_told(),
            ticks_played: runtime.tick(),
            steps: Vec::new(),
        }
    }

    /// Call it once after each [`Runtime::step`], and after [`Runtime::end`].
    ///
    /// # Errors
    /// A step was missed or is recorded twice, or the runtime was restored to another tick. The tape
    /// is then as it was, and still replays.
    pub fn record(&mut self, runtime: &Runtime) -> Result<(), Error> {
        let step = runtime.last_step();
        let (reached, tick) = (self.ticks_played, runtime.tick());
        if tick.checked_sub(reached) != Some(u32::from(!step.is_end)) {
            return Err(Error::new(format!(
                "the tape has reached tick {reached}, and the runtime tick {tick}; \
                record once after each step, and start a new tape after restoring"
            )));
        }
        self.steps.push(step.clone());
        self.ticks_played = tick;
        Ok(())
    }

    /// Plays it from the start, and returns the runtime as it then is, with its [hash](Runtime::hash).
    ///
    /// # Errors
    /// The first tick on which this build does otherwise than the tape has it.
    #[cfg_attr(target_arch = "wasm32", inline)]
    pub fn replay(&self) -> Result<Runtime, Error> {
        let mut runtime = self.start()?;
        let mut already_told = self.facts_in_start;
        for step in &self.steps {
            for fact in step.facts.iter().skip(std::mem::take(&mut already_told)) {
                runtime.tell(fact.clone())?;
            }
            if step.is_end {
                runtime.end();
            } else {
                runtime.step(&mut TapedAnswers { refusals: &step.refusals, asked: 0 });
            }
            if runtime.last_step() != step {
                let tick = runtime.last_step().tick;
                return Err(Error::new(format!("the replay parts from the tape on tick {tick}")));
            }
        }
        Ok(runtime)
    }

    /// For a file.
    #[cfg_attr(target_arch = "wasm32", inline)]
    pub fn to_bytes(&self) -> Vec<u8> {
        TAPE.write(self)
    }

    /// Reads what [`Tape::to_bytes`] wrote.
    ///
    /// # Errors
    /// Bytes that are damaged, or from a later release.
    #[cfg_attr(target_arch = "wasm32", inline)]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let tape: Self = TAPE.decode(&TAPE.open(bytes)?)?;
        let findings = tape.level.findings();
        match findings.iter().find(|(severity, ..)| *severity == Severity::Error) {
            Some((_, path, fault)) => {
                Err(Error::new(format!("this tape's level, {path}: {fault}")))
            }
            None => Ok(tape),
        }
    }
}

/// For the audit. Any release may change these.
#[doc(hidden)]
impl Tape {
    /// The runtime as it was when the tape began.
    #[cfg_attr(target_arch = "wasm32", inline)]
    pub fn start(&self) -> Result<Runtime, Error> {
        let floor = Floor::bake(self.level.clone(), &self.tuning)?;
        Runtime::restore(&floor, &self.tuning, &self.start)
    }

    /// What was recorded, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

/// Answers one step's questions as the game did.
struct TapedAnswers<'a> {
    refusals: &'a [Refusal],
    asked: u32,
}

impl TapedAnswers<'_> {
    fn next_answer(&mut self) -> bool {
        let refused = self.refusals.first().is_some_and(|refusal| refusal.number == self.asked);
        if refused {
            self.refusals = &self.refusals[1..];
        }
        self.asked += 1;
        !refused
    }
}

impl Referee for TapedAnswers<'_> {
    fn is_line_clear(&mut self, _: MachineId, _: Point, _: Point) -> bool {
        self.next_answer()
    }

    fn is_hidden(&mut self, _: Point, _: f32) -> bool {
        self.next_answer()
    }

    fn is_clear(&mut self, _: Point, _: f32) -> bool {
        self.next_answer()
    }
}
