//! Whether a list of points is a simple polygon.

use crate::Point;
use crate::edges::{Edge, ring};
use crate::weld::drop_repeats;

/// Why the points are no polygon, if they are not. Repeating a point in a row is harmless.
pub fn fault(points: &[Point]) -> Option<String> {
    let mut corners = points.to_vec();
    drop_repeats(&mut corners);
    if corners.len() < 3 {
        return Some(format!("has {} corners, but needs 3", corners.len()));
    }
    let edges: Vec<Edge> = ring(&corners).collect();
    for (i, &[a, b]) in edges.iter().enumerate() {
        let crosses = |&&[c, d]: &&Edge| {
            turn(a, b, c) * turn(a, b, d) < 0.0 && turn(c, d, a) * turn(c, d, b) < 0.0
        };
        if let Some([c, d]) = edges[i + 1..].iter().find(crosses) {
            return Some(format!("crosses itself: {a:?} to {b:?} cuts {c:?} to {d:?}"));
        }
    }
    (area(&corners) < 5e-7).then(|| "has no area".into())
}

pub fn area(corners: &[Point]) -> f64 {
    ring(corners).map(|[a, b]| turn(corners[0], a, b)).sum::<f64>().abs() / 2.0
}

fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}
