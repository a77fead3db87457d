//! Finds how a map was moved, scaled, turned or mirrored, from how the level's corners fall on the map's.

use super::turns::turns;
use super::{AgainReport, Guesses};
use custodian_model::plane::{
    Bounds, Index, Segment, as_facing, direction, nearest, to_millimetres, vectors,
};
use custodian_model::{Level, Point, ascending, to_places};
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

/// Two corners this close are the same. It allows for the thickness that a grey box gives a wall.
pub const SAME_CORNER: f64 = 0.15;
/// Bounds on the work: the level's rooms that propose a shift, and the proposals that are tried.
const MOST_ROOMS: usize = 40;
const MOST_TRIED: usize = 40;
/// A turn must put so many more landmarks right, and this share of them all. Otherwise a door that
/// was moved across a symmetrical building would mirror everything in it.
const LEAST_GAIN: usize = 3;
const LEAST_SHARE_GAINED: f64 = 0.1;

/// Takes a place in the level to the same place in the new map.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ImportShift")]
pub struct Shift {
    /// Top and bottom change places. It comes first, then the turn, the scale and the offset.
    pub is_mirrored: bool,
    /// Clockwise about the origin, in degrees.
    pub turn: f64,
    pub scale: f64,
    pub offset: Point,
}

impl Shift {
    pub const NONE: Self = Self { is_mirrored: false, turn: 0.0, scale: 1.0, offset: [0.0; 2] };

    pub fn apply(self, at: Point) -> Point {
        let [x, y] = at;
        let turned =
            direction(self.turn).rotate(DVec2::new(x, if self.is_mirrored { -y } else { y }));
        to_millimetres(turned * self.scale + DVec2::from(self.offset)).to_array()
    }

    /// What becomes of a facing, in degrees.
    pub fn face(self, facing: f64) -> f64 {
        if !self.turns() {
            return facing;
        }
        as_facing(self.turn + if self.is_mirrored { -facing } else { facing })
    }

    fn turns(self) -> bool {
        self.is_mirrored || self.turn != 0.0
    }

    /// None, unless another fits far better: a building that has only been changed must not slide.
    pub(super) fn between(
        mine: &Level,
        map: &Level,
        guesses: &Guesses,
        report: &mut AgainReport,
    ) -> Self {
        let landmarks = Landmarks::new(mine, map, guesses);
        let all = landmarks.corners.len() + landmarks.named.len();
        let is_far_better = |hits: usize, than: usize| {
            let halves_the_misses = 2 * (all - hits) < all - than;
            let doubles_the_hits = hits > 2 * than && 3 * hits >= all;
            halves_the_misses || doubles_the_hits
        };
        let mut best = (Self::NONE, landmarks.hits(Self::NONE));
        let moved = landmarks.best_of(proposals(mine, map, &landmarks.named));
        if is_far_better(moved.1, best.1) {
            best = moved;
        }
        let unturned = best.1.max(moved.1);
        let needed = unturned + LEAST_GAIN.max((all as f64 * LEAST_SHARE_GAINED) as usize);
        for turn in turns(mine, map).into_iter().filter(|_| needed <= all) {
            let (shift, hits) =
                landmarks.best_of(turn.proposals_after(mine, map, &landmarks.named));
            if hits >= needed && hits > best.1 && is_far_better(hits, unturned) {
                best = (shift, hits);
            }
        }
        let (shift, hits) = best;
        if 4 * hits < all {
            report.misfits.push(
                "Few of the level's corners are in this map, which may be of another building. \
                All that you placed stays where it was"
                    .into(),
            );
        }
        let shift = if shift == Self::NONE { shift } else { landmarks.trued(shift) };
        report.changed.extend(shift.news());
        shift
    }

    /// The moves and scales that may follow this turn, each with the turn in it.
    fn proposals_after(self, mine: &Level, map: &Level, named: &[[DVec2; 2]]) -> Vec<Self> {
        let mut turned = mine.clone();
        turned.for_each_point(|_, at| *at = self.apply(*at));
        let named = named.iter().map(|[from, to]| [self.apply((*from).into()).into(), *to]);
        let all = proposals(&turned, map, &Vec::from_iter(named)).into_iter();
        all.map(|Self { scale, offset, .. }| Self { scale, offset, ..self }).collect()
    }

    fn taking(from: DVec2, to: DVec2, scale: f64) -> Self {
        let scale = to_places(scale, 6);
        Self { scale, offset: to_millimetres(to - from * scale).to_array(), ..Self::NONE }
    }

    fn news(self) -> Option<String> {
        let [x, y] = self.offset;
        let mut changes = Vec::new();
        if self.is_mirrored {
            changes.push("is mirrored".into());
        } else if self.turn != 0.0 {
            changes.push(format!("has turned {}° clockwise", to_places(self.turn, 1)));
        }
        if self.scale != 1.0 {
            changes.push(format!("is {} times the size", to_places(self.scale, 3)));
        }
        // After a turn, the offset says only how far the building is from the origin.
        if self.offset != [0.0; 2] && !self.turns() {
            changes.push(format!("has moved by [{x}, {y}]"));
        }
        let how = Some(changes.join(", and ")).filter(|how| !how.is_empty())?;
        Some(format!("The building {how}, and all that you placed has gone with it"))
    }
}

/// What should fall on the same spot, if a shift is right.
struct Landmarks {
    corners: Vec<DVec2>,
    map_corners: Index,
    /// The places in each of things that both name. They tell apart the bays of a regular building.
    named: Vec<[DVec2; 2]>,
}

impl Landmarks {
    fn new(mine: &Level, map: &Level, guesses: &Guesses) -> Self {
        let theirs = named_places(map);
        let mut named = Vec::new();
        for ((list, id), at) in named_places(mine) {
            if !guesses.numbered.contains(id) && !guesses.added.contains(id) {
                named.extend(theirs.get(&(list, id)).map(|there| [at, *there]));
            }
        }
        Self {
            corners: corners(mine, |_| true),
            map_corners: indexed(&corners(map, |_| true)),
            named,
        }
    }

    /// A proposal comes from one room, so it may be a little out. The usual error is taken from it.
    fn trued(&self, shift: Shift) -> Shift {
        let mut errors = Vec::new();
        for at in &self.corners {
            let moved = DVec2::from(shift.apply((*at).into()));
            let near = self.map_corners.near(moved, SAME_CORNER).map(|(it, ())| it.from - moved);
            errors.extend(nearest(near.map(|error| (error, error.length())), SAME_CORNER));
        }
        // Halfway between the quartiles, since a grey box sets each room in from both of its sides.
        let usual = [0, 1].map(|axis| {
            errors.sort_by_cached_key(|error| ascending(error[axis]));
            let quartile = |n: usize| errors.get(errors.len() * n / 4).map_or(0.0, |it| it[axis]);
            quartile(1).midpoint(quartile(3))
        });
        let offset = to_millimetres(DVec2::from(shift.offset) + DVec2::from(usual));
        Shift { offset: offset.to_array(), ..shift }
    }

    /// The first of those that put most landmarks right, and how many it does.
    fn best_of(&self, shifts: Vec<Shift>) -> (Shift, usize) {
        let mut best = (Shift::NONE, 0);
        for shift in shifts {
            let hits = self.hits(shift);
            if hits > best.1 {
                best = (shift, hits);
            }
        }
        best
    }

    fn hits(&self, shift: Shift) -> usize {
        let moved = |at: DVec2| DVec2::from(shift.apply(at.into()));
        let corners =
            self.corners.iter().filter(|at| self.map_corners.touches(moved(**at), SAME_CORNER));
        let named =
            self.named.iter().filter(|[from, to]| moved(*from).distance(*to) <= SAME_CORNER);
        corners.count() + named.count()
    }
}

/// Of the rooms, and the middles of the openings, on the storeys whose keys pass a test.
pub fn corners(level: &Level, is_wanted: impl Fn(Option<&str>) -> bool) -> Vec<DVec2> {
    let rooms = level.rooms.iter().filter(|it| is_wanted(it.storey.as_deref()));
    let openings = level.openings.iter().filter(|it| is_wanted(it.storey.as_deref()));
    let middles = openings.map(|it| DVec2::from(it.from).midpoint(it.to.into()));
    rooms.flat_map(|room| vectors(&room.polygon)).chain(middles).collect()
}

pub fn indexed(points: &[DVec2]) -> Index {
    Index::of(Bounds::of(points), points.iter().map(|at| Segment::new(*at, *at)))
}

/// By list and id.
fn named_places(level: &Level) -> BTreeMap<(&'static str, &str), DVec2> {
    let mut places = BTreeMap::from([(("player", Guesses::PLAYER), level.player.at.into())]);
    macro_rules! add {
        ($($list:ident),+) => {$(
            for thing in &level.$list {
                places.insert((stringify!($list), thing.id.as_str()), thing.at.into());
            }
        )+};
    }
    add!(markers, items, exits, machines);
    for (room, bounds) in level.rooms.iter().zip(room_bounds(level)) {
        places.insert(("rooms", room.id.as_str()), bounds.centre());
    }
    places
}

fn room_bounds(level: &Level) -> Vec<Bounds> {
    level.rooms.iter().map(|room| Bounds::of(&vectors(&room.polygon))).collect()
}

/// Those that put rooms on rooms of the same proportions, commonest first. Then those that put the
/// whole on the whole, or a named thing on itself.
fn proposals(mine: &Level, map: &Level, named: &[[DVec2; 2]]) -> Vec<Shift> {
    let theirs = room_bounds(map);
    let mut votes: BTreeMap<[i64; 3], (usize, Shift)> = BTreeMap::new();
    for room in room_bounds(mine).into_iter().step_by(mine.rooms.len().div_ceil(MOST_ROOMS)) {
        for shift in theirs.iter().filter_map(|other| fitting(room, *other)) {
            let rounded = [shift.scale * 1000.0, shift.offset[0] * 20.0, shift.offset[1] * 20.0];
            votes.entry(rounded.map(|it| it.round() as i64)).or_insert((0, shift)).0 += 1;
        }
    }
    let mut votes: Vec<(usize, Shift)> = votes.into_values().collect();
    votes.sort_by_key(|(count, shift)| (usize::MAX - count, shift.scale != 1.0));
    let mut all: Vec<Shift> = votes.into_iter().take(MOST_TRIED).map(|(_, it)| it).collect();
    let [whole, other] = [mine, map].map(|level| Bounds::of(&corners(level, |_| true)));
    all.extend(fitting(whole, other));
    all.extend(named.iter().take(MOST_TRIED).map(|[from, to]| Shift::taking(*from, *to, 1.0)));
    for (from, to) in whole.corners().into_iter().zip(other.corners()) {
        all.push(Shift::taking(from, to, 1.0));
    }
    all
}

/// What puts one rectangle on another, if they have the same proportions.
fn fitting(from: Bounds, to: Bounds) -> Option<Shift> {
    let fits = |scale: &f64| (from.size() * *scale).abs_diff_eq(to.size(), SAME_CORNER);
    let scale = [1.0, to.size().length() / from.size().length()].into_iter().find(fits)?;
    Some(Shift::taking(from.centre(), to.centre(), scale))
}
