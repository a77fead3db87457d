//! Beats, objectives and stakes.
//!
//! A beat or an objective is a piece with no points, so it is selected, renamed, copied and undone
//! as any other. Its form is a sentence. `triggers` and `actions` hold the wordings, and from those
//! come the controls, the summaries, and the names that must be kept true.

mod actions;
mod changes;
mod marks;
mod mentions;
mod prose;
mod sentence;
mod spots;
pub mod stakes;
mod triggers;
mod wording;

pub use changes::{add, add_action, move_action, remove_action, reword_objectives, set};
pub use marks::{BeatMark, marks, news_of_spots_left};
pub use mentions::{Loss, drop_dangling, map_names, mentions};
pub use prose::Listed;
pub use sentence::{Phrase, Sentence, form};
pub use spots::{pin_actions, pin_trigger};

use crate::draft::Draft;
use crate::piece::{List, Piece};
use custodian_model::Dialogue;
use serde_json::Value;

/// All that a beat can name.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub draft: &'a Draft,
    pub dialogue: &'a Dialogue,
}

/// The key of a beat's list of actions.
const THEN: &str = "then";

/// The key of the pattern that a beat or an objective waits for.
fn trigger_key(piece: &Piece) -> &'static str {
    if piece.list == List::Objectives { "until" } else { "when" }
}

/// Null for any piece but a beat or an objective.
fn trigger_of(piece: &Piece) -> &Value {
    piece.fields.get(trigger_key(piece)).unwrap_or(&Value::Null)
}

fn actions_of(piece: &Piece) -> &[Value] {
    piece.fields.get(THEN).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}
