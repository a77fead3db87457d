//! One BOB stands aside for a machine whose path leads through the rank, and steps back after her.

use super::Company;
use super::muster::Muster;
use crate::{Mind, Pose, angle};
use custodian_model::{MachineId, MachineKind, Param::*, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// In body widths: how far along her path the rank must be for it to open.
const NOTICE: f32 = 4.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Entrance {
    pub slot: usize,
    pub visitor: MachineId,
    /// Where the BOB waits; with none, it is on its way back.
    pub aside: Option<Vec2>,
    since: Tick,
    /// Across the rank, the way that she is going.
    way: Vec2,
}

impl Entrance {
    pub fn wanted(muster: &Muster, company: Company) -> Option<Self> {
        let visits = |mind: &&&Mind| mind.known.brief.kind != MachineKind::Bob;
        company.minds.iter().filter(visits).find_map(|mind| {
            let visitor = mind.known.brief.rank;
            let slots = &muster.layout.slots;
            let slot = keeper(&muster.layout.slots, mind)?;
            let pose = slots[slot];
            let at = mind.known.body.at;
            let front = angle::direction(pose.facing);
            let goal = mind.current_move()?.resolved;
            let way = front * -front.dot(at - pose.at).signum();
            let aside = aside(pose.at, front, mind);
            (way.dot(goal - pose.at) > 0.0 || goal.distance(pose.at) > 2.0 * width(mind))
                .then_some(Self { slot, visitor, aside: Some(aside), since: company.now, way })
        })
    }

    /// She is through, or no longer coming, or has had her time.
    pub fn is_done(&self, muster: &Muster, company: Company) -> bool {
        let mind = company.minds[self.visitor];
        let slot = muster.layout.slots[self.slot].at;
        let at = mind.known.body.at;
        let width = width(mind);
        let through = self.way.dot(at - slot) > width / 2.0 && at.distance(slot) < 2.0 * width;
        // A chase pauses for its tell and starts many moves, so only walking off counts as leaving.
        let gone = at.distance(slot) > (NOTICE + 2.0) * width || !mind.is_able();
        through || gone || company.now - self.since >= company.tuning.ticks(FormationEntranceTime)
    }
}

/// The slot in her way. Where her path runs along the rank before it goes in, that is the last.
fn keeper(slots: &[Pose], mind: &Mind) -> Option<usize> {
    let in_the_way = |point: &Vec2| {
        let gap = |slot: usize| slots[slot].at.distance(*point);
        (0..slots.len())
            .min_by(|a, b| gap(*a).total_cmp(&gap(*b)))
            .filter(|slot| gap(*slot) < width(mind))
    };
    let first = path_ahead(mind, NOTICE).iter().position(|point| in_the_way(point).is_some())?;
    let run: Vec<usize> =
        path_ahead(mind, 3.0 * NOTICE)[first..].iter().map_while(in_the_way).collect();
    run.get(run.len().saturating_sub(3)).copied()
}

fn width(mind: &Mind) -> f32 {
    2.0 * mind.known.floor.space.radius()
}

fn path_ahead(mind: &Mind, widths: f32) -> Vec<Vec2> {
    let at = mind.known.body.at;
    let width = width(mind);
    let samples = mind
        .current_move()
        .map(|current| current.follower.samples(at, width / 4.0, widths * width));
    samples.into_iter().flatten().map(|(point, _)| point).collect()
}

fn distance_to(path: &[Vec2], point: Vec2) -> f32 {
    path.iter().map(|sample| sample.distance(point)).fold(f32::INFINITY, f32::min)
}

/// Behind a neighbour if that is clear of her way; failing that, wherever is furthest from it.
fn aside(slot: Vec2, front: Vec2, mind: &Mind) -> Vec2 {
    let space = &mind.known.floor.space;
    let width = width(mind);
    let path = [vec![mind.known.body.at], path_ahead(mind, 3.0 * NOTICE)].concat();
    let offsets = [(-1.2, 1.6), (-1.2, 2.8), (1.5, 1.6), (-2.5, 1.6)];
    let spots = offsets.into_iter().flat_map(|(depth, side)| {
        [side, -side].map(|side| (front * depth + front.perp() * side) * width)
    });
    let reached = spots.map(|offset| space.slide(slot, offset, mind.known.access()));
    let room = |spot: Vec2| distance_to(&path, spot).min(1.5 * width);
    reached.reduce(|best, next| if room(next) > room(best) { next } else { best }).unwrap_or(slot)
}
