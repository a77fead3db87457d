//! Puts the pieces of the floor together into rooms, across the widest cuts first. Two pieces stay
//! apart where a doorway parts them, or where their room would have a hole or be too large.

use super::BODY;
use super::structure::Structure;
use custodian_model::descending;
use custodian_model::plane::{
    Index, Millimetres, Segment, Sets, TOUCH, area, edges, legs, millimetres,
};
use custodian_space::booleans::{self, Region};
use std::collections::{BTreeMap, BTreeSet};

/// In square metres. Less is a nook of the room beside it.
pub const SMALLEST_ROOM: f64 = 6.0;
/// She hunts room by room, so more open ground than this is divided, into parts of a tenth or more.
const LARGEST_ROOM: f64 = 600.0;
/// Well within what a polygon may have.
const MOST_CORNERS: usize = 1200;

pub struct Rooms {
    pub regions: Vec<Region>,
    /// The cuts that remain between rooms, each with the width of its gap.
    pub gaps: Vec<(Segment, f64)>,
}

/// Two faces with a cut between them.
type Join = [usize; 2];

struct Edge {
    line: Segment,
    face: usize,
    /// The face on its other side.
    beyond: Option<usize>,
    /// The cut that it is part of, and that cut's width.
    cut: Option<(Segment, f64)>,
}

#[derive(Default)]
struct Room {
    area: f64,
    /// Into the edges.
    border: Vec<usize>,
}

struct Merger {
    edges: Vec<Edge>,
    faces_at: BTreeMap<Millimetres, Vec<usize>>,
    sets: Sets,
    /// By the face that names the set.
    rooms: Vec<Room>,
    widest_doorway: f64,
}

pub fn rooms(structure: &Structure, cuts: &Index<f64>, widest_doorway: f64) -> Rooms {
    let lines = structure.lines.iter().flat_map(|line| legs(line));
    let lines = lines.chain(cuts.entries.iter().map(|it| it.0));
    let faces = booleans::slice(&structure.floor, &Vec::from_iter(lines.map(Segment::ends)));
    let walls = structure.thin_walls();
    let merged = |first: &[Join]| {
        let mut merger = Merger::new(&faces, &walls, cuts, widest_doorway);
        merger.join_all(first);
        merger
    };
    // A ring of floor must stay cut in two places, and the narrowest may be the two faces of one
    // doorway. The sliver between them is then joined first, which leaves the cut to a wider place.
    let mut first = Vec::new();
    let mut merger = merged(&first);
    for _ in 0..3 {
        let more = merger.joins_of_slivers();
        if more.iter().all(|join| first.contains(join)) {
            break;
        }
        first.extend(more);
        merger = merged(&first);
    }
    let mut members: BTreeMap<usize, Vec<_>> = BTreeMap::new();
    for (face, rings) in faces.into_iter().enumerate() {
        members.entry(merger.sets.find(face)).or_default().extend(rings);
    }
    Rooms {
        regions: members.values().flat_map(|rings| booleans::union(rings)).collect(),
        gaps: merger.gaps(),
    }
}

impl Merger {
    fn new(faces: &[Region], walls: &Index, cuts: &Index<f64>, widest_doorway: f64) -> Self {
        let sides = || {
            let each = faces.iter().enumerate();
            each.flat_map(|(face, rings)| {
                rings.iter().flat_map(|it| edges(it)).map(move |line| (line, face))
            })
        };
        let owners: BTreeMap<_, _> =
            sides().map(|(line, face)| (line.ends().map(millimetres), face)).collect();
        let room = |rings: &Region| Room {
            area: rings.iter().map(|it| area(it)).sum(),
            border: Vec::new(),
        };
        let (rooms, sets) = (faces.iter().map(room).collect(), Sets::new(faces.len()));
        let mut it =
            Self { edges: Vec::new(), faces_at: BTreeMap::new(), sets, rooms, widest_doorway };
        for (line, face) in sides() {
            let beyond = owners.get(&[millimetres(line.to), millimetres(line.from)]).copied();
            let covers =
                |other: Segment| line.ends().iter().all(|end| other.distance(*end) <= TOUCH);
            let is_wall = || walls.near(line.middle(), TOUCH).any(|(wall, _)| covers(wall));
            let cut =
                beyond.and_then(|_| cuts.near(line.middle(), TOUCH).find(|(cut, _)| covers(*cut)));
            it.faces_at.entry(millimetres(line.from)).or_default().push(face);
            it.rooms[face].border.push(it.edges.len());
            it.edges.push(Edge { line, face, beyond, cut: cut.filter(|_| !is_wall()) });
        }
        it
    }

    /// Across the widest cuts first.
    fn joins(&self) -> Vec<Join> {
        let open = self.edges.iter().filter_map(|it| Some((it.cut?.1, [it.face, it.beyond?])));
        let mut joins: Vec<_> = open.filter(|(_, [face, beyond])| face < beyond).collect();
        joins.sort_by_cached_key(|it| descending(it.0));
        joins.into_iter().map(|(_, join)| join).collect()
    }

    fn join_all(&mut self, first: &[Join]) {
        let mut joins = [first, &self.joins()].concat();
        // A join that would have left a hole may be sound once its neighbours have joined.
        for _ in 0..4 {
            joins.retain(|[a, b]| !self.join(*a, *b));
        }
    }

    /// Whether a room is a strip that is narrower than a body.
    fn is_sliver(&self, room: usize) -> bool {
        let Room { area, border } = &self.rooms[room];
        let longest = border.iter().map(|edge| self.edges[*edge].line.length()).fold(0.0, f64::max);
        *area < SMALLEST_ROOM.min(BODY * longest)
    }

    /// For each sliver: the joins within it, and one that leads out.
    fn joins_of_slivers(&mut self) -> Vec<Join> {
        let (mut inner, mut outer) = (Vec::new(), Vec::new());
        let mut slivers = BTreeSet::new();
        for join in self.joins() {
            let pair = join.map(|face| self.sets.find(face));
            match pair.into_iter().find(|room| self.is_sliver(*room)) {
                Some(_) if pair[0] == pair[1] => inner.push((pair[0], join)),
                Some(room) if slivers.insert(room) => outer.push(join),
                _ => {}
            }
        }
        inner.retain(|(room, _)| slivers.contains(room));
        inner.into_iter().map(|(_, join)| join).chain(outer).collect()
    }

    /// Whether the two faces are now in one room.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let mut pair = [a, b].map(|face| self.sets.find(face));
        pair.sort_by_cached_key(|room| self.rooms[*room].border.len());
        let [small, large] = pair;
        if small == large {
            return true;
        }
        if !self.neck(small, large).is_some_and(|width| self.are_one(small, large, width)) {
            return false;
        }
        self.sets.join(small, large);
        let Room { area, border } = std::mem::take(&mut self.rooms[small]);
        let (room, sets) = (&mut self.rooms[large], &mut self.sets);
        room.area += area;
        room.border.extend(border);
        room.border.retain(|edge| self.edges[*edge].beyond.map(|it| sets.find(it)) != Some(large));
        true
    }

    /// The widest gap between two rooms, if they touch along one unbroken line and nowhere else.
    fn neck(&mut self, small: usize, large: usize) -> Option<f64> {
        let (mut sides, mut corners, mut width) = (0, 0, 0.0_f64);
        for edge in self.rooms[small].border.iter().map(|edge| &self.edges[*edge]) {
            let around = &self.faces_at[&millimetres(edge.line.from)];
            corners += usize::from(around.iter().any(|face| self.sets.find(*face) == large));
            if edge.beyond.is_some_and(|face| self.sets.find(face) == large) {
                sides += 1;
                width = width.max(edge.cut.map_or(0.0, |(_, width)| width));
            }
        }
        (corners == sides + 1).then_some(width)
    }

    fn are_one(&self, a: usize, b: usize, width: f64) -> bool {
        let (a, b) = (&self.rooms[a], &self.rooms[b]);
        let lesser = a.area.min(b.area);
        let is_doorway = (BODY..=self.widest_doorway).contains(&width)
            && lesser >= SMALLEST_ROOM.max(3.0 * width * width);
        let is_vast = a.area + b.area > LARGEST_ROOM && lesser >= LARGEST_ROOM / 10.0;
        !is_doorway && !is_vast && a.border.len() + b.border.len() <= MOST_CORNERS
    }

    /// The parts of each cut that still lie between two rooms.
    fn gaps(&mut self) -> Vec<(Segment, f64)> {
        let mut parts = Vec::new();
        for edge in &self.edges {
            if let (Some((cut, width)), Some(beyond)) = (edge.cut, edge.beyond)
                && cut.along(edge.line.from) < cut.along(edge.line.to)
                && self.sets.find(edge.face) != self.sets.find(beyond)
            {
                parts.push((cut, edge.line, width));
            }
        }
        let order = |(cut, line, _): &(Segment, Segment, f64)| {
            (cut.ends().map(millimetres), (cut.along(line.from) * 1e3) as i64)
        };
        parts.sort_by_cached_key(order);
        parts.dedup_by(|next, last| {
            let follows = next.0 == last.0 && next.1.from == last.1.to;
            last.1.to = if follows { next.1.to } else { last.1.to };
            follows
        });
        parts.into_iter().map(|(_, line, width)| (line, width)).collect()
    }
}
