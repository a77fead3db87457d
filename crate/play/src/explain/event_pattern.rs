//! An event without its numbers: what two runs can be said to share.

use crate::Playthrough;
use crate::explain::trace;
use custodian_model::Pattern;
use custodian_runtime::inspect::Event;
use serde_json::Value;

/// The names and switches in its line of the trace. It is a pattern that the line matches.
pub fn event_pattern(event: &Event, play: &Playthrough) -> Pattern {
    let Value::Object(mut line) = trace::event(event, play) else { return Pattern::new() };
    line.retain(|key, value| key != "text" && (value.is_string() || value.is_boolean()));
    line
}
