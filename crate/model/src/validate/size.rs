//! The limits on a level as a whole, which bound the time that baking it takes.

use crate::limits::{MAX_COORDINATE, MAX_EDGE_LENGTH, MAX_EDGE_PAIRS, MAX_EDGES, MAX_FLOOR_AREA};
use crate::plane::{self, Segment, Squares, vectors};
use crate::{Findings, Level, Locker};
use glam::DVec2;

/// False if it has too many edges to look at any further.
pub(super) fn check_size(level: &Level, found: &mut Findings) -> bool {
    let cuts = Cuts::of(level);
    let count = cuts.edges.len();
    if count > MAX_EDGES {
        found.error("", format!("the level has {count} edges, but may have {MAX_EDGES}"));
        return false;
    }
    let mut coordinates =
        cuts.edges.iter().flat_map(|edge| edge.ends()).flat_map(|at| at.to_array());
    if !coordinates.all(|metres| metres.abs() <= MAX_COORDINATE) {
        // A point that is too far out has an error of its own.
        return true;
    }
    let area: f64 = level.rooms.iter().map(|room| plane::area(&vectors(&room.polygon)).abs()).sum();
    let length: f64 = cuts.edges.iter().map(|edge| edge.length()).sum();
    if area > MAX_FLOOR_AREA {
        let limit = format!("but may cover {MAX_FLOOR_AREA} m²; units are metres");
        found.error("rooms", format!("the rooms cover {} m², {limit}", area.round()));
    } else if length > MAX_EDGE_LENGTH {
        let limit = format!("but may be {MAX_EDGE_LENGTH} m");
        found.error("", format!("the level's edges are {} m long in all, {limit}", length.round()));
    } else {
        check_crowding(&cuts.with_storeys_apart(level), found);
    }
    true
}

/// All that the mesh is cut along.
#[derive(Default)]
struct Cuts {
    edges: Vec<Segment>,
    /// For each edge, its item's list and index.
    owners: Vec<(&'static str, usize)>,
}

impl Cuts {
    fn of(level: &Level) -> Self {
        let mut cuts = Self::default();
        for (i, room) in level.rooms.iter().enumerate() {
            cuts.add("rooms", i, plane::edges(&vectors(&room.polygon)));
        }
        for (i, opening) in level.openings.iter().enumerate() {
            cuts.add("openings", i, [Segment::new(opening.from.into(), opening.to.into())]);
        }
        for (i, wall) in level.walls.iter().enumerate() {
            cuts.add("walls", i, plane::legs(&vectors(&wall.points)));
        }
        for (i, obstacle) in level.obstacles.iter().enumerate() {
            cuts.add("obstacles", i, plane::edges(&vectors(&obstacle.polygon)));
        }
        // Whichever way a locker is turned, it costs about the same.
        let half = f64::from(Locker::SIZE) / 2.0;
        for (i, locker) in level.lockers.iter().enumerate() {
            let ways = [DVec2::NEG_X, DVec2::NEG_Y, DVec2::X, DVec2::Y];
            let corners = ways.map(|way| DVec2::from(locker.at) + way * half);
            cuts.add("lockers", i, plane::edges(&corners));
        }
        cuts
    }

    /// Edges on different storeys do not crowd each other.
    fn with_storeys_apart(self, level: &Level) -> Self {
        if level.storey_count() == 1 {
            return self;
        }
        let mut apart = level.clone();
        apart.for_each_point(|storey, at| at[0] += storey.index() as f64 * 4.0 * MAX_COORDINATE);
        Self::of(&apart)
    }

    fn add(&mut self, list: &'static str, index: usize, edges: impl IntoIterator<Item = Segment>) {
        self.edges.extend(edges);
        self.owners.resize(self.edges.len(), (list, index));
    }
}

fn check_crowding(cuts: &Cuts, found: &mut Findings) {
    let mut pairs = 0usize;
    let mut most = 0;
    let mut culprit = 0;
    for square in Squares::new(&cuts.edges).each() {
        let count = square.len();
        pairs = pairs.saturating_add(count.saturating_mul(count - 1) / 2);
        if count > most {
            most = count;
            culprit = square.last().unwrap_or(0);
        }
    }
    if pairs > MAX_EDGE_PAIRS {
        let side = Squares::SIDE;
        let limit =
            format!("{pairs} pairs of edges share a {side} m square, but {MAX_EDGE_PAIRS} may");
        let worst = format!("this one is in the fullest, which has {most} edges");
        let (list, i) = cuts.owners[culprit];
        found.error(
            format!("{list}/{i}"),
            format!("too many shapes overlap or crowd together: {limit}; {worst}"),
        );
    }
}
