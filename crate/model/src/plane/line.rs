//! Open lines through a list of points.

use super::{Bounds, Segment, TOUCH, edges};
use glam::DVec2;

/// From each point to the next.
pub fn legs(line: &[DVec2]) -> impl Iterator<Item = Segment> {
    line.windows(2).map(|pair| Segment::new(pair[0], pair[1]))
}

/// Lines made by joining each segment that starts where the last one ended.
pub fn chained(segments: impl Iterator<Item = Segment>) -> Vec<Vec<DVec2>> {
    let mut lines: Vec<Vec<DVec2>> = Vec::new();
    for Segment { from, to } in segments {
        match lines.last_mut() {
            Some(line) if line[line.len() - 1].distance(from) < TOUCH => line.push(to),
            _ => lines.push(vec![from, to]),
        }
    }
    lines
}

/// A line without the points that bend it by less than `tolerance`.
pub fn straightened(line: &[DVec2], tolerance: f64) -> Vec<DVec2> {
    /// Looking back no further than this keeps the time linear.
    const REACH: usize = 200;
    let mut kept = Vec::from_iter(line.first().copied());
    let mut last_kept = 0;
    for next in 2..line.len() {
        let shortcut = Segment::new(line[last_kept], line[next]);
        let skipped = &line[last_kept + 1..next];
        if skipped.len() > REACH || skipped.iter().any(|at| shortcut.distance(*at) > tolerance) {
            last_kept = next - 1;
            kept.push(line[last_kept]);
        }
    }
    kept.extend(line.last());
    kept.dedup();
    kept
}

/// The parts of a line that lie inside a rectangle.
pub fn clip_line(line: &[DVec2], bounds: Bounds) -> Vec<Vec<DVec2>> {
    let corners = bounds.corners();
    chained(legs(line).filter_map(|leg| edges(&corners).try_fold(leg, Segment::clipped_by)))
}
