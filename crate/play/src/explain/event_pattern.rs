//! An event without its numbers, so that it can be compared with one from another run.

use crate::Playthrough;
use crate::explain::trace;
use custodian_model::Pattern;
use custodian_runtime::inspect::Event;
use serde_json::Value;

/// A pattern that the event's line of the trace matches: only its names and switches.
pub fn event_pattern(event: &Event, play: &Playthrough) -> Pattern {
    let Value::Object(mut line) = trace::event(event, play) else { return Pattern::new() };
    line.retain(|key, value| key != "text" && (value.is_string() || value.is_boolean()));
    line
}
