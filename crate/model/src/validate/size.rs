//! The limits on a level as a whole, which bound the time that baking it takes.

use crate::edges::{self, SQUARE, Squares};
use crate::limits::{MAX_COORDINATE, MAX_EDGE_LENGTH, MAX_EDGE_PAIRS, MAX_EDGES, MAX_FLOOR_AREA};
use crate::{Findings, Level};

/// False if it has too many edges to look at any further.
pub(super) fn check_size(level: &Level, found: &mut Findings) -> bool {
    let (mut edges, mut owners) = (Vec::new(), Vec::new());
    edges::visit(level, &mut |edge, list, i| {
        edges.push(edge);
        owners.push((list, i));
    });
    if edges.len() > MAX_EDGES {
        found.error("", format!("the level has {} edges, but may have {MAX_EDGES}", edges.len()));
        return false;
    }
    // A point that is too far out has an error of its own.
    if edges.as_flattened().as_flattened().iter().all(|it| it.abs() <= MAX_COORDINATE) {
        let area: f64 = level.rooms.iter().map(|room| super::polygon::area(&room.polygon)).sum();
        let length: f64 = edges.iter().map(|edge| edges::length(*edge)).sum();
        if area > MAX_FLOOR_AREA {
            let limit = format!("but may cover {MAX_FLOOR_AREA} m²; units are metres");
            found.error("rooms", format!("the rooms cover {} m², {limit}", area.round()));
        } else if length > MAX_EDGE_LENGTH {
            let limit = format!("but may be {MAX_EDGE_LENGTH} m");
            found.error(
                "",
                format!("the level's edges are {} m long in all, {limit}", length.round()),
            );
        } else {
            check_crowding(&edges, &owners, found);
        }
    }
    true
}

fn check_crowding(edges: &[edges::Edge], owners: &[(&str, usize)], found: &mut Findings) {
    let (mut pairs, mut most, mut culprit) = (0usize, 0, 0);
    for square in Squares::new(edges).each() {
        let count = square.len();
        pairs = pairs.saturating_add(count.saturating_mul(count - 1) / 2);
        if count > most {
            (most, culprit) = (count, square.last().unwrap_or(0));
        }
    }
    if pairs > MAX_EDGE_PAIRS {
        let limit =
            format!("{pairs} pairs of edges share a {SQUARE} m square, but {MAX_EDGE_PAIRS} may");
        let (worst, (list, i)) =
            (format!("this one is in the fullest, which has {most} edges"), owners[culprit]);
        found.error(
            format!("{list}/{i}"),
            format!("too many shapes overlap or crowd together: {limit}; {worst}"),
        );
    }
}
