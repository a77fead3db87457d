//! Finds the player a start from which the level holds together, or says why there is none.

use super::cast::{REACH, enemies};
use super::floor::{CLEARANCE, Floor};
use super::scene::{Scene, Thing};
use super::starts;
use super::structure::Structure;
use crate::names::Role;
use crate::walls::Trust;
use crate::{Refusal, Report};
use custodian_model::limits::{MAX_MACHINES, MAX_WAKE_POINTS};
use custodian_model::plane::Index;
use glam::DVec2;
use std::collections::BTreeMap;

/// Of the map's starts, and of its rooms.
const MOST_TRIED: usize = 200;

/// Where the player starts.
#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub at: DVec2,
    /// What in the map says so.
    pub thing: Option<&'a Thing<'a>>,
}

pub fn start<'a>(
    scene: &'a Scene,
    structure: &Structure,
    floor: &Floor,
    report: &mut Report,
) -> Result<Start<'a>, Refusal> {
    let doubt = |cause: &str| Refusal::WhichWalls(cause.into());
    let trust = scene.reading.trust;
    let company = Company::new(scene, floor);
    let drawn = starts::best(scene);
    let settled = |thing: &&'a Thing| {
        Some(Start { at: floor.settle(thing.at(), CLEARANCE, REACH)?, thing: Some(*thing) })
    };
    let mut start = company.best(drawn.iter().take(MOST_TRIED).filter_map(settled));
    if start.is_none() {
        if trust != Trust::Chosen && is_buried(&drawn, structure) {
            return Err(doubt("the likeliest walls leave no floor at the player's start"));
        }
        let middle =
            |room: &usize| Some(Start { at: *floor.spots(*room, |_| true).first()?, thing: None });
        start = company.best(floor.homes.iter().take(MOST_TRIED).filter_map(middle));
    }
    let start = start.ok_or_else(|| doubt("the walls leave no room for a body at this scale"))?;
    if trust != Trust::Chosen && !company.is_with(start) {
        let (apart, all) = (company.count - company.beside(start), company.count);
        return Err(doubt(&format!(
            "the likeliest walls cut the player off from {apart} of {all} enemies \
            and wake points"
        )));
    }
    if trust == Trust::Fallback && floor.wing_of(start.at).iter().any(|it| floor.outdoors[*it]) {
        return Err(doubt("the walls do not enclose the player"));
    }
    tell(start, &drawn, report);
    Ok(start)
}

/// The enemies and wake points that the map has, by the part of the floor that each is on.
struct Company<'a> {
    floor: &'a Floor,
    by_part: BTreeMap<usize, usize>,
    /// With those that are on no floor.
    count: usize,
}

impl<'a> Company<'a> {
    fn new(scene: &Scene, floor: &'a Floor) -> Self {
        let wake_points = scene.all(Role::Wake).take(MAX_WAKE_POINTS);
        let things = enemies(scene).take(MAX_MACHINES).chain(wake_points);
        let mut company = Self { floor, by_part: BTreeMap::new(), count: 0 };
        // One that is parked outside the map says nothing of its walls.
        for at in things.map(Thing::at).filter(|at| scene.bounds.holds(*at)) {
            company.count += 1;
            if let Some(part) =
                floor.settle(at, CLEARANCE, REACH).and_then(|at| floor.reach.part(at))
            {
                *company.by_part.entry(part).or_default() += 1;
            }
        }
        company
    }

    fn beside(&self, start: Start) -> usize {
        self.floor.reach.part(start.at).and_then(|part| self.by_part.get(&part)).map_or(0, |it| *it)
    }

    /// Whether at least half are connected to it. A few may well be behind stairs or a secret door.
    fn is_with(&self, start: Start) -> bool {
        2 * self.beside(start) >= self.count
    }

    /// The first start that they are with, or else the first that most of them are connected to.
    fn best<'b>(&self, starts: impl Iterator<Item = Start<'b>>) -> Option<Start<'b>> {
        let mut best: Option<Start> = None;
        for start in starts {
            if self.is_with(start) {
                return Some(start);
            }
            if best.is_none_or(|best| self.beside(start) > self.beside(best)) {
                best = Some(start);
            }
        }
        best
    }
}

/// Whether a start that is surely the player's lies within the map, but where it has no floor.
fn is_buried(drawn: &[&Thing], structure: &Structure) -> bool {
    let floor = Index::of_rings(structure.bounds, structure.floor.iter());
    let sure = drawn.iter().take(MOST_TRIED).filter(|thing| !starts::is_doubtful(thing));
    sure.map(|thing| thing.at()).any(|at| structure.bounds.holds(at) && floor.owner(at).is_none())
}

fn tell(start: Start, drawn: &[&Thing], report: &mut Report) {
    let Some(thing) = start.thing else {
        let cause = if drawn.is_empty() {
            "The map has no start"
        } else {
            "The map's start is off the floor"
        };
        return report.assumed.push(format!("{cause}, so the player starts in a large room"));
    };
    if starts::is_doubtful(thing) {
        report
            .assumed
            .push(format!("The player starts at `{}`, for want of a plainer start", thing.title()));
    }
    if !std::ptr::eq(thing, drawn[0]) {
        let cause = "The map's first start is off the floor or cut off";
        report.assumed.push(format!("{cause}, so the player has a later one"));
    }
    if let moved @ 0.25.. = start.at.distance(thing.at()) {
        report
            .assumed
            .push(format!("The player's start was moved {moved:.1} m, to where a body fits"));
    }
}
