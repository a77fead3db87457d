//! How a run has ended, for its card.

use custodian_document::{Studio, VisitKind};
use custodian_model::{MAX_RECORDED_TICKS, Tick, tick_at};
use custodian_play::History;
use custodian_play::explain::inspection::EventRef;
use custodian_runtime::inspect::EventKind;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct RunEnding {
    pub outcome: Outcome,
    pub tick: Tick,
    /// How, in a sentence.
    pub detail: String,
    pub captures: u32,
    /// The last capture, or else her first sighting. With none, she never found the player.
    pub finding: Option<EventRef>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "EndingOutcome")]
pub enum Outcome {
    Escaped,
    Lost,
    TimedOut,
}

impl RunEnding {
    /// `None` unless the run has ended by the tick on show.
    pub fn new(studio: &Studio) -> Option<Self> {
        let run = studio.session().shown();
        let (outcome, tick, detail) = departure(run).or_else(|| time_out(studio, run))?;
        let captures = run.world().runtime().captures();
        Some(Self { outcome, tick, detail, captures, finding: run.finding().map(EventRef::from) })
    }
}

fn departure(run: &History) -> Option<(Outcome, Tick, String)> {
    let world = run.world();
    world.runtime().outcome()?;
    let level = &world.stage.level;
    run.play().journal().events().iter().rev().find_map(|event| match event.kind {
        EventKind::Escaped { exit } => {
            Some((Outcome::Escaped, event.tick, format!("Out by {}.", level.exits[exit].label())))
        }
        EventKind::Lost => {
            let captor = level.machines.get(run.last_capture()?.who?.index())?.label();
            Some((Outcome::Lost, event.tick, format!("{captor} took the last life.")))
        }
        _ => None,
    })
}

/// Only the Lab gives a run a length. Any other goes on until it can be recorded no further: a
/// link's `seconds` are only the moment that was shared.
fn time_out(studio: &Studio, run: &History) -> Option<(Outcome, Tick, String)> {
    let is_the_labs = studio.visit_kind() == Some(VisitKind::LabRun);
    let length = if is_the_labs { tick_at(run.play().setup().scenario.seconds) } else { Tick::MAX };
    let length = length.min(MAX_RECORDED_TICKS);
    let had_a_way_out = !run.world().stage.level.exits.is_empty();
    (had_a_way_out && run.play().tick() >= length)
        .then(|| (Outcome::TimedOut, length, "Time ran out with the player still inside.".into()))
}
