//! Machines with the same lead share it out: the nearest goes in, the rest cover exits or take
//! another part of the area. Each works out her own slot from the claims that all can hear.

use crate::knowledge::Knowledge;
use custodian_model::{MachineId, Param::*, descending};
use glam::Vec2;
use serde::{Deserialize, Serialize};

named! {
    Role {
        /// Goes to the place itself.
        Lead = "lead",
        CoverExit = "cover_exit",
        Flank = "flank",
    }
}

/// "I am checking that." It orders the work, and is never evidence.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub place: Vec2,
    /// Where she was on taking it up, and how far off.
    pub from: Vec2,
    pub distance: f32,
    pub rank: MachineId,
    /// Where she is going, or stands.
    pub goal: Vec2,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Part {
    pub role: Role,
    pub at: Vec2,
    pub covers: Option<Vec2>,
}

pub(crate) fn claim(goal: Vec2, known: &Knowledge) -> Option<Claim> {
    let (from, distance) = known.encounter.took_up?;
    let place = known.trail?.at;
    Some(Claim { place, from, distance, rank: known.brief.rank, goal })
}

/// The claims on her own lead.
pub(crate) fn colleagues(known: &Knowledge) -> impl Iterator<Item = &Claim> {
    let same = |claim: &&Claim| {
        known.trail.is_some_and(|trail| {
            known.distance(trail.at, claim.place) <= known.tuning[GroupSameLead]
        })
    };
    known.claims.iter().filter(same)
}

fn ahead_of_her(known: &Knowledge) -> impl Iterator<Item = &Claim> {
    let hers = (known.encounter.took_up.map_or(0.0, |(_, distance)| distance), known.brief.rank);
    colleagues(known).filter(move |claim| (claim.distance, claim.rank) < hers)
}

/// 0 for the machine that was nearest.
pub(crate) fn slot(known: &Knowledge) -> usize {
    ahead_of_her(known).count()
}

/// Her part, unless it is to go to the place itself.
pub(crate) fn part(place: Vec2, slot: usize, known: &Knowledge) -> Option<Part> {
    let leader = ahead_of_her(known)
        .min_by(|a, b| a.distance.total_cmp(&b.distance).then(a.rank.cmp(&b.rank)))?;
    let floor = &known.floor;
    let room = floor.space.room_at(leader.place);
    let ways = room.map_or(&[][..], |room| floor.ways_out(room));
    // The exits furthest from the leader's approach are those that the player would flee by.
    let mut exits: Vec<Vec2> = ways.iter().map(|way| way.beyond).collect();
    exits.extend(room.into_iter().flat_map(|room| known.stairs_for_the_player(room)));
    exits.retain(|exit| known.distance(*exit, leader.place) <= 2.0 * known.tuning[SearchSpread]);
    exits.sort_by_cached_key(|it| descending(known.distance(*it, leader.from)));
    let cover = exits.get(slot - 1).and_then(|exit| cover(*exit, leader.place, known));
    cover.or_else(|| flank(place, slot, leader, known))
}

/// Near an exit and in line with it, but clear of the doorway itself.
fn cover(exit: Vec2, place: Vec2, known: &Knowledge) -> Option<Part> {
    let floor = &known.floor;
    let reach = known.tuning[DoorReach];
    let suits = |at: &Vec2| {
        at.distance(exit) >= reach && at.distance(place) > reach * 2.0 && known.in_line(*at, exit)
    };
    let outside = |at: &Vec2| floor.space.room_at(*at) != floor.space.room_at(place);
    let spots = reachable(exit, known.tuning[AmbushDistance], known).filter(suits).filter(outside);
    let at = spots.min_by(|a, b| a.distance(exit).total_cmp(&b.distance(exit)))?;
    Some(Part { role: Role::CoverExit, at, covers: Some(exit) })
}

/// Each slot has its own bearing from the place, turned from the leader's by the golden angle so
/// that no two are close however many there are.
fn flank(place: Vec2, slot: usize, leader: &Claim, known: &Knowledge) -> Option<Part> {
    const GOLDEN_ANGLE: f32 = 2.4;
    let bearing = crate::angle::of(known.step_between(leader.place, leader.from))
        + GOLDEN_ANGLE * slot as f32;
    let range = known.tuning[SearchSpread];
    let ideal = leader.place + crate::angle::direction(bearing) * range / 2.0;
    let apart = |at: &Vec2| at.distance(place) > known.tuning[EvidenceSamePlace];
    let at = reachable(place, range, known)
        .filter(apart)
        .min_by(|a, b| a.distance(ideal).total_cmp(&b.distance(ideal)))?;
    Some(Part { role: Role::Flank, at, covers: None })
}

/// Spots within a walk of `range` from a place, which she can get to.
fn reachable(place: Vec2, range: f32, known: &Knowledge) -> impl Iterator<Item = Vec2> {
    let floor = &known.floor;
    let from_place = known.distances_from(place);
    let from_her = known.distances_from(known.body.at);
    let cells = floor.cells_within(place, range).map(|cell| floor.cells[cell]);
    let near =
        cells.filter(move |cell| from_place.to_spot(cell.spot).is_some_and(|walk| walk <= range));
    near.filter(move |cell| from_her.to_spot(cell.spot).is_some()).map(|cell| cell.at)
}
