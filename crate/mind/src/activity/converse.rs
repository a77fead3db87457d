//! Stops once for a player who has come up to her, and faces them throughout.

use super::{Context, Gaze, Step};
use crate::reason::Outcome;
use custodian_model::Param::*;

pub(super) fn step(cx: &mut Context) -> Step {
    let known = &*cx.known;
    let in_earshot =
        |at: &glam::Vec2| at.distance(known.body.at) <= 2.0 * known.tuning[ConverseRange];
    match known.last_sighting.map(|(_, seen)| seen.at).filter(in_earshot) {
        _ if cx.lasted(ConverseDuration) => Step::Stop(Outcome::Finished),
        Some(player) if known.tracking() => Step::Go(Gaze::At(player)),
        _ => Step::Stop(Outcome::WalkedOff),
    }
}
