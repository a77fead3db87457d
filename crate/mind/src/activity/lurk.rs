//! Her evidence is in a place that is closed to her. She waits by its way out, and then leaves.

use super::{Context, Gaze, Step};
use crate::knowledge::{Knowledge, Milestone};
use crate::{Purpose, moves::Progress, reason::Outcome};
use custodian_model::Param::*;
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lurk {
    /// The way out that she watches.
    threshold: Option<Vec2>,
}

impl Lurk {
    pub fn start(cx: &mut Context) -> Self {
        let lead = cx.known.trail.map(|lead| lead.at);
        let threshold = lead.and_then(|lead| likeliest_way_out(lead, &cx.known));
        if let Some((lead, threshold)) = lead.zip(threshold)
            && cx.known.tuning.on(LurkDuration)
        {
            cx.go(lair(lead, threshold, &cx.known), Purpose::Ambush, MoveShadowSpeed);
        }
        Self { threshold }
    }

    pub fn step(&mut self, cx: &mut Context) -> Step {
        if cx.progress() != Progress::Moving {
            cx.known.log(Milestone::Lurking);
        }
        // The clock is the encounter's, so that stepping out and in again does not keep her there.
        if cx.known.encounter.lurking_since.is_some_and(|since| cx.passed(since, LurkDuration)) {
            return Step::Stop(Outcome::Outwaited);
        }
        let is_there = cx.progress() != Progress::Moving;
        Step::Go(self.threshold.filter(|_| is_there).map_or_else(|| cx.wary_gaze(), Gaze::At))
    }
}

/// Of those that she can get to, the one that is the shortest walk for the player.
fn likeliest_way_out(lead: Vec2, known: &Knowledge) -> Option<Vec2> {
    let space = &known.floor.space;
    let hers = known.distances_from(known.body.at);
    let theirs = known.players_distances_from(lead);
    let reachable =
        known.floor.thresholds(known.brief.kind).iter().filter(|at| hers.to(space, **at).is_some());
    let walks = reachable.filter_map(|at| Some((*at, theirs.to(space, *at)?)));
    walks.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}

/// A spot from which she sees the way out: hidden from inside if it can be, and about `lurk.distance` off.
fn lair(lead: Vec2, threshold: Vec2, known: &Knowledge) -> Vec2 {
    let floor = &known.floor;
    let liked = known.tuning[LurkDistance];
    let from_threshold = known.distances_from(threshold);
    let from_her = known.distances_from(known.body.at);
    let rated = floor.cells_within(threshold, 1.5 * liked).filter_map(|index| {
        let cell = &floor.cells[index];
        let gap = from_threshold.to_spot(cell.spot)?;
        let walk = from_her.to_spot(cell.spot)?;
        let exposure = if known.in_line(cell.at, lead) { liked } else { 0.0 };
        let cost = (gap - liked).abs() + exposure + walk / 10.0;
        known.in_line(cell.at, threshold).then_some((cell.at, cost))
    });
    rated.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(threshold, |(at, _)| at)
}
