//! Which of the map's things is which of the level's: by name where the map gives one, or else by place.

use super::Guesses;
use super::lists::{List, Thing};
use custodian_model::ascending;
use custodian_model::plane::{Segment, area, as_outline, contains};
use custodian_space::booleans::intersection;
use std::collections::{BTreeMap, BTreeSet};

/// How far a thing with no name may have moved, in metres, and be known by its place.
const REACH: f64 = 1.5;
/// One that the map names anew is a thing of the level's only if it stands on the very spot.
const SAME_SPOT: f64 = 0.05;
/// Two rooms may be one if they share this much of the smaller, and this much of the larger.
const LEAST_OF_SMALLER: f64 = 0.5;
const LEAST_OF_LARGER: f64 = 0.05;

/// Indices of the level's things and of the map's. Each is in at most one pair.
pub struct Pairs {
    by_mine: Vec<Option<usize>>,
    by_theirs: Vec<Option<usize>>,
}

impl Pairs {
    pub fn new(mine: usize, theirs: usize) -> Self {
        Self { by_mine: vec![None; mine], by_theirs: vec![None; theirs] }
    }

    pub fn theirs_of(&self, mine: usize) -> Option<usize> {
        self.by_mine[mine]
    }

    pub fn mine_of(&self, theirs: usize) -> Option<usize> {
        self.by_theirs[theirs]
    }

    /// Each offer is a cost, one of the level's and one of the map's.
    pub fn join_cheapest(&mut self, mut offers: Vec<(f64, usize, usize)>) {
        offers.sort_by_cached_key(|offer| ascending(offer.0));
        for (_, mine, theirs) in offers {
            if self.by_mine[mine].is_none() && self.by_theirs[theirs].is_none() {
                self.by_mine[mine] = Some(theirs);
                self.by_theirs[theirs] = Some(mine);
            }
        }
    }
}

pub struct Pairing<'a> {
    pub list: &'a List,
    pub mine: &'a [Thing],
    pub theirs: &'a [Thing],
    pub guesses: &'a Guesses,
}

impl Pairing<'_> {
    /// `rooms` are the level's and the map's, both with the ids of the merged level.
    pub fn pairs(&self, rooms: &[Vec<Thing>; 2]) -> Pairs {
        let mut pairs = Pairs::new(self.mine.len(), self.theirs.len());
        self.join_by_keys(&mut pairs, &["id", "name"]);
        self.join_by_keys(&mut pairs, &["name"]);
        self.join_by_keys(&mut pairs, &["id"]);
        self.join(&mut pairs, &|own, other| {
            self.cost_by_place(&self.mine[own], &self.theirs[other])
        });
        match self.list.key {
            "openings" => self.join_by_rooms(&mut pairs, rooms),
            // The editor numbers these as importers do, so the same number says nothing.
            "rooms" | "walls" | "obstacles" | "markers" | "wake_points" => {}
            _ => self.join(&mut pairs, &|own, other| {
                (self.mine[own].id() == self.theirs[other].id()).then_some(0.0)
            }),
        }
        pairs
    }

    fn is_numbered(&self, theirs: &Thing) -> bool {
        self.guesses.numbered.contains(theirs.id())
    }

    /// Joins those that alone on each side have the same texts in these keys.
    fn join_by_keys(&self, pairs: &mut Pairs, keys: &[&str]) {
        let mut holders: BTreeMap<Vec<Option<&str>>, [Vec<usize>; 2]> = BTreeMap::new();
        for (side, things) in [self.mine, self.theirs].into_iter().enumerate() {
            for (index, thing) in things.iter().enumerate() {
                let texts = keys.iter().map(|key| thing.text(key)).collect();
                holders.entry(texts).or_default()[side].push(index);
            }
        }
        let mut offers = Vec::new();
        for (texts, [mine, theirs]) in holders {
            if let ([own], [other], Some(_)) = (&mine[..], &theirs[..], texts[0])
                && !self.is_numbered(&self.theirs[*other])
            {
                offers.push((0.0, *own, *other));
            }
        }
        pairs.join_cheapest(offers);
    }

    /// Joins those that are still single, and have a cost.
    fn join(&self, pairs: &mut Pairs, cost: &dyn Fn(usize, usize) -> Option<f64>) {
        let single: Vec<usize> =
            (0..self.theirs.len()).filter(|it| pairs.mine_of(*it).is_none()).collect();
        let mut offers = Vec::new();
        for own in (0..self.mine.len()).filter(|it| pairs.theirs_of(*it).is_none()) {
            for &other in &single {
                offers.extend(cost(own, other).map(|cost| (cost, own, other)));
            }
        }
        pairs.join_cheapest(offers);
    }

    fn cost_by_place(&self, own: &Thing, other: &Thing) -> Option<f64> {
        if self.list.key == "rooms" {
            let shared = shared_area(own, other);
            let [a, b] = [own, other].map(|room| area(&room.points).abs());
            let least = (LEAST_OF_SMALLER * a.min(b)).max(LEAST_OF_LARGER * a.max(b));
            return (shared >= least).then(|| -shared / (a + b - shared));
        }
        let reach = if self.list.is_built || self.is_numbered(other) { REACH } else { SAME_SPOT };
        let distance = own.distance(other);
        (distance <= reach && own.shares_storeys_with(other)).then_some(distance)
    }

    /// A door that has been moved along its wall still joins the same two rooms.
    fn join_by_rooms(&self, pairs: &mut Pairs, [my_rooms, their_rooms]: &[Vec<Thing>; 2]) {
        let mut mine = Vec::new();
        for (index, opening) in self.mine.iter().enumerate() {
            mine.push(
                pairs.theirs_of(index).is_none().then(|| joined(opening, my_rooms)).flatten(),
            );
        }
        let mut theirs = Vec::new();
        for (index, opening) in self.theirs.iter().enumerate() {
            theirs.push(
                pairs.mine_of(index).is_none().then(|| joined(opening, their_rooms)).flatten(),
            );
        }
        self.join(pairs, &|own, other| {
            let is_same = mine[own].is_some() && mine[own] == theirs[other];
            is_same.then(|| self.mine[own].distance(&self.theirs[other]))
        });
    }
}

/// The ids of the rooms on an opening's two sides, and whether it is a window.
fn joined<'a>(opening: &Thing, rooms: &'a [Thing]) -> Option<([&'a str; 2], bool)> {
    let line = Segment::new(opening.points[0], opening.points[1]);
    let [left, right] = [1.0, -1.0].map(|side| {
        // Further out, beyond a thick wall.
        [0.1, 0.6, 1.1].into_iter().find_map(|depth| {
            let at = line.middle() + line.direction().perp() * side * depth;
            let holds_it = |room: &&Thing| {
                room.bounds.holds(at)
                    && room.shares_storeys_with(opening)
                    && contains(&room.points, at)
            };
            rooms.iter().find(holds_it).map(Thing::id)
        })
    });
    let mut ids = [left?, right?];
    ids.sort_unstable();
    Some((ids, opening.text("kind") == Some("window")))
}

/// Of two rooms, in square metres.
pub fn shared_area(a: &Thing, b: &Thing) -> f64 {
    let both = a.bounds.max.min(b.bounds.max) - a.bounds.min.max(b.bounds.min);
    if both.min_element() <= 0.0 || !a.shares_storeys_with(b) {
        return 0.0;
    }
    let [a, b] = [a, b].map(|room| [as_outline(room.points.clone())]);
    intersection(&a, &b).iter().flatten().map(|ring| area(ring)).sum()
}

/// `wanted`, or the same with another number. It is then taken too.
pub fn unused_id(wanted: &str, taken: &mut BTreeSet<String>) -> String {
    let numbered = wanted.rsplit_once('-').filter(|(_, end)| end.parse::<u32>().is_ok());
    let stem = numbered.map_or(wanted, |(stem, _)| stem);
    let mut id = wanted.to_owned();
    let mut number = 0;
    while !taken.insert(id.clone()) {
        number += 1;
        id = format!("{stem}-{number}");
    }
    id
}
