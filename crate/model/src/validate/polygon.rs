//! Whether a list of points is a simple polygon.

use crate::Point;

const MAX_CORNERS: usize = 2000;

/// Why the points are no polygon, if they are not. Repeating a point in a row is harmless.
pub fn fault(points: &[Point]) -> Option<String> {
    let mut ring = points.to_vec();
    ring.dedup();
    if ring.len() > 1 && ring.first() == ring.last() {
        ring.pop();
    }
    if !(3..=MAX_CORNERS).contains(&ring.len()) {
        return Some(format!("has {} corners, but needs from 3 to {MAX_CORNERS}", ring.len()));
    }
    let edges: Vec<_> = (0..ring.len()).map(|i| (ring[i], ring[(i + 1) % ring.len()])).collect();
    for (i, &(a, b)) in edges.iter().enumerate() {
        let crosses = |&&(c, d): &&(Point, Point)| {
            turn(a, b, c) * turn(a, b, d) < 0.0 && turn(c, d, a) * turn(c, d, b) < 0.0
        };
        if let Some((c, d)) = edges[i + 1..].iter().find(crosses) {
            return Some(format!("crosses itself: {a:?} to {b:?} cuts {c:?} to {d:?}"));
        }
    }
    let twice_area: f64 = edges.iter().map(|&(a, b)| turn(ring[0], a, b)).sum();
    (twice_area.abs() < 1e-6).then(|| "has no area".into())
}

fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}
