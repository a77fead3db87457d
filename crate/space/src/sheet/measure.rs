//! Distances and directions between points that may be on different panels.

use super::panels::GAP;
use super::{Connector, ConnectorKind, Seam, Sheet};
use glam::Vec2;

impl Sheet {
    /// How far apart two places are for one who could pass through walls, but not floors: it goes by
    /// stairs and ladders. So someone just overhead is not near.
    #[inline]
    pub fn distance(&self, a: Vec2, b: Vec2) -> f32 {
        if self.share_a_panel(a, b) { a.distance(b) } else { self.distance_across(a, b) }
    }

    /// The length of the straight line between two places, through floors and all.
    #[inline]
    pub fn straight_distance(&self, a: Vec2, b: Vec2) -> f32 {
        if self.share_a_panel(a, b) {
            return a.distance(b);
        }
        let [a, b] = [a, b].map(|point| self.locate(point));
        a.at.extend(a.height).distance(b.at.extend(b.height))
    }

    /// Where `to` would be if it were on the panel of `from`. It gives the direction to face.
    #[inline]
    pub fn image(&self, from: Vec2, to: Vec2) -> Vec2 {
        if self.share_a_panel(from, to) { to } else { self.image_across(from, to) }
    }

    /// The step between two places as seen from above, which is short for one that crosses a seam.
    #[inline]
    pub fn step_between(&self, from: Vec2, to: Vec2) -> Vec2 {
        self.image(from, to) - from
    }

    /// The way that a body faces as it crosses a seam.
    pub fn heading_over(&self, seam: Seam) -> Vec2 {
        let inward = self.connectors[seam.connector].inward(seam.side);
        if seam.is_inward { inward } else { -inward }
    }

    /// How many floors lie between two storeys. Two that are level with each other have one.
    pub fn floors_between(&self, a: usize, b: usize) -> usize {
        let (low, high) = crate::segment::ordered(self.elevation(a), self.elevation(b));
        let is_first_so_high = |&storey: &usize| {
            (0..storey).all(|earlier| self.elevation(earlier) != self.elevation(storey))
        };
        let is_between = |&storey: &usize| (low.next_up()..=high).contains(&self.elevation(storey));
        let between = (0..self.storeys.len()).filter(is_between).filter(is_first_so_high);
        between.count().max(usize::from(a != b))
    }

    // Kept out of line, so that its caller is small enough to be inlined on every tick.
    #[inline(never)]
    fn image_across(&self, from: Vec2, to: Vec2) -> Vec2 {
        match self.seam_between(from, to) {
            // The plan squashes a ladder and shortens stairs, but a seam is crossed without either.
            Some(seam) => seam.from + (to - seam.to),
            None => from + (self.locate(to).at - self.locate(from).at),
        }
    }

    // Kept out of line, as `image_across` is.
    #[inline(never)]
    fn distance_across(&self, a: Vec2, b: Vec2) -> f32 {
        let ends = 2 * self.connectors.len();
        let mut least = f32::INFINITY;
        for (first, to_first) in self.ways_off(a) {
            for (last, to_last) in self.ways_off(b) {
                least = least.min(to_first + self.apart[first * ends + last] + to_last);
            }
        }
        if let Some(seam) = self.seam_between(a, b) {
            least = least.min(a.distance(seam.from) + seam.to.distance(b));
        }
        if least.is_finite() { least } else { self.straight_distance(a, b) + GAP }
    }

    /// The connectors' ends by which a place can be left, and how far off each is.
    fn ways_off(&self, point: Vec2) -> impl Iterator<Item = (usize, f32)> {
        let seams = self.seams_from(point).iter();
        seams.map(move |seam| (2 * seam.connector + seam.side, point.distance(seam.from)))
    }
}

/// For each pair of ends, the shortest way between their mouths. Vents are left out, as few can use them.
pub(super) fn between_mouths(connectors: &[Connector]) -> Vec<f32> {
    let ends = 2 * connectors.len();
    let mut apart = vec![f32::INFINITY; ends * ends];
    for (a, first) in connectors.iter().flat_map(|it| [it, it]).enumerate() {
        for (b, second) in connectors.iter().flat_map(|it| [it, it]).enumerate() {
            if first.storeys[a % 2] == second.storeys[b % 2] {
                apart[a * ends + b] = first.mouths[a % 2].distance(second.mouths[b % 2]);
            } else if a / 2 == b / 2 && first.kind != ConnectorKind::Vent {
                apart[a * ends + b] = first.length;
            }
        }
    }
    for via in 0..ends {
        for a in 0..ends {
            for b in 0..ends {
                let through = apart[a * ends + via] + apart[via * ends + b];
                apart[a * ends + b] = apart[a * ends + b].min(through);
            }
        }
    }
    apart
}
