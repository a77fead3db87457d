//! Stands and faces a player whom she may not, or cannot, chase.

use super::{Context, Gaze, Step, pursue};

pub(super) fn step(cx: &mut Context) -> Step {
    pursue::disengage(cx).unwrap_or(Step::Go(cx.known.believed.map_or(Gaze::Ahead, Gaze::At)))
}
