//! Finds the player a start from which the level holds together, or says why there is none.

use super::cast::{REACH, enemies};
use super::floors::{Floors, Part};
use super::scene::{Scene, Thing};
use super::starts;
use crate::drawing::Spot;
use crate::names::Role;
use crate::walls::Trust;
use crate::{Refusal, Report};
use custodian_model::limits::{MAX_MACHINES, MAX_WAKE_POINTS};
use std::collections::BTreeMap;

/// Of the map's starts, and of its rooms.
const MOST_TRIED: usize = 200;

/// Where the player starts.
#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub at: Spot,
    /// What in the map says so.
    pub thing: Option<&'a Thing<'a>>,
}

pub fn start<'a>(
    scene: &'a Scene,
    floors: &Floors,
    report: &mut Report,
) -> Result<Start<'a>, Refusal> {
    let doubt = |cause: &str| Refusal::WhichWalls(cause.into());
    let trust = scene.reading.trust;
    let company = Company::new(scene, floors);
    let drawn = starts::best(scene);
    let settled = |thing: &&'a Thing| {
        Some(Start { at: floors.settle(thing.spot(), REACH)?, thing: Some(*thing) })
    };
    let mut start = company.best(drawn.iter().take(MOST_TRIED).filter_map(settled));
    if start.is_none() {
        if trust != Trust::Chosen && is_buried(&drawn, floors) {
            return Err(doubt("the likeliest walls leave no floor at the player's start"));
        }
        let middle = |room| Some(Start { at: *floors.spots(room, |_| true).first()?, thing: None });
        start = company.best(floors.homes().into_iter().take(MOST_TRIED).filter_map(middle));
    }
    let start = start.ok_or_else(|| doubt("the walls leave no room for a body at this scale"))?;
    if trust != Trust::Chosen && !company.is_with(start) {
        let (apart, all) = (company.count(start) - company.beside(start), company.count(start));
        return Err(doubt(&format!(
            "the likeliest walls cut the player off from {apart} of {all} enemies \
            and wake points"
        )));
    }
    if trust == Trust::Fallback && floors.wing_of(start.at).iter().any(|it| floors.is_outdoors(*it))
    {
        return Err(doubt("the walls do not enclose the player"));
    }
    tell(start, &drawn, report);
    Ok(start)
}

/// The enemies and wake points that the map has, by the part of the floor that each is on.
struct Company<'a> {
    floors: &'a Floors,
    by_part: BTreeMap<Part, usize>,
    /// With those that are on no floor.
    by_storey: BTreeMap<usize, usize>,
}

impl<'a> Company<'a> {
    fn new(scene: &Scene, floors: &'a Floors) -> Self {
        let wake_points = scene.all(Role::Wake).take(MAX_WAKE_POINTS);
        let things = enemies(scene).take(MAX_MACHINES).chain(wake_points);
        let mut company = Self { floors, by_part: BTreeMap::new(), by_storey: BTreeMap::new() };
        // One that is parked outside the map says nothing of its walls.
        for spot in things.map(Thing::spot).filter(|spot| scene.bounds.holds(spot.at)) {
            *company.by_storey.entry(spot.storey).or_default() += 1;
            if let Some(part) = floors.settle(spot, REACH).and_then(|spot| floors.part(spot)) {
                *company.by_part.entry(part).or_default() += 1;
            }
        }
        company
    }

    /// Of those on the storeys that connectors join to the start's.
    fn count(&self, start: Start) -> usize {
        let joined = self.by_storey.iter().filter(|it| self.floors.joins(start.at.storey, *it.0));
        joined.map(|(_, count)| count).sum()
    }

    fn beside(&self, start: Start) -> usize {
        self.floors.part(start.at).and_then(|part| self.by_part.get(&part)).map_or(0, |it| *it)
    }

    /// Whether at least half are connected to it. A few may well be behind stairs or a secret door.
    fn is_with(&self, start: Start) -> bool {
        2 * self.beside(start) >= self.count(start)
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
fn is_buried(drawn: &[&Thing], floors: &Floors) -> bool {
    let mut sure = drawn.iter().take(MOST_TRIED).filter(|thing| !starts::is_doubtful(thing));
    sure.any(|thing| floors.of(thing.spot()).is_in_a_wall(thing.at()))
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
    if let moved @ 0.25.. = start.at.distance(thing.spot()) {
        report
            .assumed
            .push(format!("The player's start was moved {moved:.1} m, to where a body fits"));
    }
}
