//! Whether a list of points is a simple polygon.

use crate::Point;
use crate::plane::{Segment, area, edges, vectors};
use crate::weld::drop_repeats;

/// Why the points are no polygon, if they are not. Repeating a point in a row is harmless.
pub fn fault(points: &[Point]) -> Option<String> {
    let mut corners = points.to_vec();
    drop_repeats(&mut corners);
    if corners.len() < 3 {
        return Some(format!("has {} corners, but needs 3", corners.len()));
    }
    let ring = vectors(&corners);
    let edges: Vec<Segment> = edges(&ring).collect();
    for (i, edge) in edges.iter().enumerate() {
        if let Some(other) = edges[i + 1..].iter().find(|other| edge.crosses(**other)) {
            return Some(format!("crosses itself: {} cuts {}", shown(*edge), shown(*other)));
        }
    }
    (area(&ring).abs() < 5e-7).then(|| "has no area".into())
}

fn shown(edge: Segment) -> String {
    format!("{:?} to {:?}", edge.from.to_array(), edge.to.to_array())
}
