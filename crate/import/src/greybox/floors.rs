//! Which patches are floors, and which storey each of those is on.

use super::area;
use super::climbs::Climb;
use super::geometry::flat;
use super::patches::Patch;
use super::{KNEE, ROOM, SPLIT_LEVEL, STEP};
use custodian_model::{ascending, descending};
use glam::DVec3;

/// The share of its outline that a room has along walls, at the least.
const ENCLOSED: f64 = 0.6;
/// In metres. Nothing that is less far above a floor is a storey over it.
const LOWEST_STOREY: f64 = 2.2;
/// In square metres. A smaller surface that steps lead up to is furniture.
const LEAST_PLATFORM: f64 = 6.0;

/// By patch: whether it is only a landing between two flights.
pub fn landings(patches: &[Patch], climbs: &[Climb]) -> Vec<bool> {
    /// In square metres.
    const SMALL: f64 = 12.0;
    const LARGEST: f64 = 40.0;
    let is_landing = |(place, patch): (usize, &Patch)| {
        let own = climbs.iter().filter(|climb| climb.ends.iter().any(|end| end.patch == place));
        let rises = Vec::from_iter(
            own.flat_map(|it| &it.ends).map(|end| patches[end.patch].height - patch.height),
        );
        let up = rises.iter().copied().filter(|rise| *rise > KNEE).reduce(f64::min);
        let down = rises.iter().map(|rise| -rise).filter(|drop| *drop > KNEE).reduce(f64::min);
        let (Some(up), Some(down)) = (up, down) else { return false };
        let is_between_storeys = up.min(down) > SPLIT_LEVEL && up.min(down) < LOWEST_STOREY;
        let is_at_a_storey = || {
            patches
                .iter()
                .any(|it| it.level == patch.level && it.area > LARGEST && it.enclosure > ENCLOSED)
        };
        (patch.area < SMALL && !is_at_a_storey()) || (patch.area < LARGEST && is_between_storeys)
    };
    patches.iter().enumerate().map(is_landing).collect()
}

/// By patch: whether it is a floor. It is if walls enclose it, if something stands on it, or if a
/// body can walk to it from a floor. That leaves out roofs, and the tops of walls and furniture.
pub fn find(patches: &[Patch], climbs: &[Climb], feet: &[DVec3]) -> Vec<bool> {
    let mut waiting =
        Vec::from_iter((0..patches.len()).filter(|it| is_room(&patches[*it], patches)));
    let enclosed: f64 = waiting.iter().map(|room| patches[*room].walled).sum();
    waiting.extend(feet.iter().filter_map(|at| under(patches, *at)));
    // A house with its door open to the ground around it is one patch, with a long bare edge.
    let main =
        (0..patches.len()).max_by_key(|it| [patches[*it].walled, patches[*it].area].map(ascending));
    waiting.extend(main.filter(|it| waiting.is_empty() || patches[*it].walled > 1.5 * enclosed));
    let mut is_floor = vec![false; patches.len()];
    while let Some(place) = waiting.pop() {
        if std::mem::replace(&mut is_floor[place], true) {
            continue;
        }
        let patch = &patches[place];
        let own = climbs.iter().filter(|climb| climb.ends.iter().any(|end| end.patch == place));
        let is_furniture = |other: &Patch| {
            other.area < LEAST_PLATFORM
                && (KNEE..SPLIT_LEVEL).contains(&(other.height - patch.height))
        };
        waiting.extend(
            own.flat_map(|it| &it.ends)
                .map(|end| end.patch)
                .filter(|it| !is_furniture(&patches[*it])),
        );
        waiting.extend(
            (0..patches.len()).filter(|it| !is_floor[*it] && adjoins(patch, &patches[*it])),
        );
    }
    is_floor
}

fn is_room(patch: &Patch, all: &[Patch]) -> bool {
    let stands_on = |other: &Patch| {
        (KNEE..LOWEST_STOREY).contains(&(patch.height - other.height))
            && other.area > patch.area
            && other.enclosure > ENCLOSED
            && patch.region[0].iter().all(|at| other.bounds.grown(0.1).holds(*at))
    };
    patch.enclosure > ENCLOSED && !all.iter().any(stands_on)
}

/// The highest patch that something at this point could stand on. A ladder is a little way off.
fn under(patches: &[Patch], at: DVec3) -> Option<usize> {
    let is_below = |patch: &Patch| (-KNEE..LOWEST_STOREY).contains(&(at.y - patch.height));
    let holding = patches.iter().rposition(|it| is_below(it) && it.lookup.holds(flat(at)));
    holding.or_else(|| {
        patches.iter().rposition(|it| is_below(it) && it.lookup.has_edge_near(flat(at), 0.8))
    })
}

/// Whether one step leads from one to the other.
fn adjoins(from: &Patch, to: &Patch) -> bool {
    let highest = if to.area > ROOM { STEP } else { KNEE };
    from.level != to.level
        && (from.height - to.height).abs() <= highest
        && from.bounds.grown(0.1).overlaps(to.bounds)
        && area::size(&area::shared(&area::grown(&from.free, 0.04), &to.free)) > 0.01
}

/// The floors of each storey, from the lowest storey up. The first of each gives it its elevation.
pub fn storeys(patches: &[Patch], is_floor: &[bool]) -> Vec<Vec<usize>> {
    let mut floors = Vec::from_iter((0..patches.len()).filter(|it| is_floor[*it]));
    floors.sort_by_cached_key(|floor| {
        let Patch { enclosure, walled, area, .. } = patches[*floor];
        (enclosure <= ENCLOSED, descending(walled), descending(area))
    });
    let mut storeys: Vec<Vec<usize>> = Vec::new();
    for floor in floors {
        let rise = |storey: &[usize]| (patches[storey[0]].height - patches[floor].height).abs();
        match storeys
            .iter_mut()
            .filter(|it| rise(it) <= SPLIT_LEVEL)
            .min_by_key(|it| ascending(rise(it)))
        {
            Some(storey) => storey.push(floor),
            None => storeys.push(vec![floor]),
        }
    }
    storeys.sort_by_cached_key(|storey| ascending(patches[storey[0]].height));
    storeys
}
