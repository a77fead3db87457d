//! The journal as JSON Lines. Outside tools rely on these names.
//!
//! The runtime declares the lines. This adds their words, and the one that ends a run.

pub use custodian_runtime::inspect::trace::{Frame, RunOutcome, TraceEvent, TraceLine, time};

use crate::Playthrough;
use crate::explain::words;
use custodian_runtime::inspect::trace as lines;
use custodian_runtime::inspect::{Event, EventId, EventKind};
use custodian_sandbox::World;
use serde_json::Value;

/// The line for one event of this playthrough's journal.
pub fn event(event: &Event, play: &Playthrough) -> Value {
    let text = match &event.kind {
        EventKind::Said { line, .. } => line.text.clone(),
        _ => words::tell(event, &play.world().stage).text,
    };
    to_json(&lines::event(event, play.world().inspect(), text))
}

/// The line that gives every body's pose.
pub fn frame(world: &World) -> Value {
    let frame = lines::frame(world.inspect(), world.tension().level(), |_| true);
    serde_json::to_value(frame).expect("a frame is plain data")
}

/// The last line of a run.
pub fn end(play: &Playthrough) -> Value {
    to_json(&TraceEvent::End {
        id: play.journal().events().len() as EventId + 1,
        tick: play.tick(),
        t: time(play.tick()),
        cause: Vec::new(),
        hash: play.hash(),
        violations: play.violations().len(),
        outcome: play.world().runtime().outcome().into(),
    })
}

/// The JSON Schema of one line.
#[cfg(feature = "schema")]
pub fn schema() -> Value {
    let generator =
        schemars::generate::SchemaSettings::draft2020_12().for_serialize().into_generator();
    generator.into_root_schema_for::<TraceLine>().to_value()
}

/// Traces are compared as text, so keys keep their places. Two of those places are not where serde
/// can put them: `event` comes after `id`, `tick` and `t`, and the `prop` of `said` comes last.
fn to_json(event: &TraceEvent) -> Value {
    let Ok(Value::Object(mut line)) = serde_json::to_value(event) else {
        unreachable!("an event is an object of plain data");
    };
    let name = line["event"].take();
    if name == "said"
        && let Some(prop) = line.shift_remove("prop")
    {
        line.insert("prop".into(), prop);
    }
    line.shift_insert(3, "event".into(), name);
    Value::Object(line)
}
