//! Triangles and boxes, in a space whose Y is up.

use custodian_model::plane::{Bounds, Ring, Segment, as_outline, legs};
use glam::{DVec2, DVec3};

/// Those of a triangle, anticlockwise as seen from its front.
pub type Corners = [DVec3; 3];

/// A point as the plan has it.
pub fn flat(at: DVec3) -> DVec2 {
    DVec2::new(at.x, at.z)
}

pub fn raised(at: DVec2, height: f64) -> DVec3 {
    DVec3::new(at.x, height, at.y)
}

/// Its length is twice the triangle's area.
pub fn normal([a, b, c]: &Corners) -> DVec3 {
    (b - a).cross(c - a)
}

/// Whether the line between two points passes through a triangle, from either side.
pub fn pierces(corners: &Corners, from: DVec3, to: DVec3) -> bool {
    let normal = normal(corners);
    let [before, after] = [from, to].map(|end| normal.dot(end - corners[0]));
    if (before > 0.0) == (after > 0.0) {
        return false;
    }
    let at = from.lerp(to, before / (before - after));
    let slack = -1e-9 * normal.length_squared();
    (0..3).all(|i| (corners[(i + 1) % 3] - corners[i]).cross(at - corners[i]).dot(normal) >= slack)
}

/// The outline, as seen from above, of the part of a triangle that lies between two heights.
pub fn shadow(corners: &Corners, [bottom, top]: [f64; 2]) -> Ring {
    let mut kept = corners.to_vec();
    for (limit, side) in [(bottom, 1.0), (top, -1.0)] {
        let all = std::mem::take(&mut kept);
        for (from, to) in all.iter().zip(all.iter().cycle().skip(1)) {
            let [from_is_in, to_is_in] = [from, to].map(|end| (end.y - limit) * side >= 0.0);
            kept.extend(from_is_in.then_some(*from));
            kept.extend((from_is_in != to_is_in).then(|| crossing(*from, *to, limit)));
        }
    }
    as_outline(kept.into_iter().map(flat).collect())
}

/// Where an edge passes a height. It is the same point whichever way the edge is given.
pub fn crossing(a: DVec3, b: DVec3, height: f64) -> DVec3 {
    let (low, high) = if a.y < b.y { (a, b) } else { (b, a) };
    low.lerp(high, (height - low.y) / (high.y - low.y))
}

/// A box whose sides run along the axes.
#[derive(Debug, Clone, Copy)]
pub struct Extent {
    pub min: DVec3,
    pub max: DVec3,
}

impl Extent {
    pub fn around(points: impl IntoIterator<Item = DVec3>) -> Option<Self> {
        points.into_iter().map(|at| Self { min: at, max: at }).reduce(Self::with)
    }

    pub fn of<'a>(triangles: impl IntoIterator<Item = &'a Corners>) -> Option<Self> {
        Self::around(triangles.into_iter().flatten().copied())
    }

    pub fn with(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn size(self) -> DVec3 {
        self.max - self.min
    }

    pub fn centre(self) -> DVec3 {
        self.min.midpoint(self.max)
    }

    /// The middle of its underside.
    pub fn foot(self) -> DVec3 {
        self.centre().with_y(self.min.y)
    }

    pub fn plan(self) -> Bounds {
        Bounds { min: flat(self.min), max: flat(self.max) }
    }
}

/// A rectangle at any angle.
#[derive(Debug, Clone, Copy)]
pub struct Oblong {
    pub centre: DVec2,
    /// The direction of its width.
    pub along: DVec2,
    pub width: f64,
    pub depth: f64,
}

impl Oblong {
    /// A tight one around some points, with its longer side as its width. Each step from one point to
    /// the next is tried as a side.
    pub fn around(points: &[DVec2]) -> Option<Self> {
        const MOST_TRIED: usize = 100;
        let sides = legs(points).filter(|side| side.length() > 0.01).take(MOST_TRIED);
        let all = sides.map(|side| Self::along(side.direction(), points));
        let best = all.min_by(|a, b| (a.width + a.depth).total_cmp(&(b.width + b.depth)))?;
        Some(if best.width < best.depth { best.turned() } else { best })
    }

    fn along(along: DVec2, points: &[DVec2]) -> Self {
        let own = points.iter().map(|at| DVec2::new(along.dot(*at), along.perp_dot(*at)));
        let bounds = Bounds::around(own).unwrap_or_default();
        let [width, depth] = bounds.size().to_array();
        Self { centre: along.rotate(bounds.centre()), along, width, depth }
    }

    /// The same rectangle, with its depth as its width.
    pub fn turned(self) -> Self {
        Self { along: self.along.perp(), width: self.depth, depth: self.width, ..self }
    }

    /// The two points that lie so far beyond the middles of its ends.
    pub fn beyond_ends(self, by: f64) -> Segment {
        let half = self.along * (self.width / 2.0 + by);
        Segment::new(self.centre - half, self.centre + half)
    }

    pub fn ring(self) -> Ring {
        let half = DVec2::new(self.width, self.depth) / 2.0;
        let corners = Bounds { min: -half, max: half }.corners();
        corners.into_iter().map(|at| self.centre + self.along.rotate(at)).collect()
    }
}
