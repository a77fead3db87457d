//! Ground cut into triangles. Bodies have one mesh and sound has another.
//!
//! The ground near each passage is cut out as two *doorways*, one on each side. Barring a passage
//! bars its doorways, so routes keep as clear of a locked door as they do of a wall.

use glam::Vec2;

use crate::bridges::Bridges;
use crate::grid::Grid;
use crate::layout::{Layout, Passage, SILL};
use crate::outline::{Contour, Growth, carve, fill};
use crate::plan::{BakeError, Plan};
use crate::polygon::{centroid, contains, signed_area};
use crate::segment::Segment;
use crate::triangulation::{Edge, Triangle, Triangulation};

/// A point this near the mesh is on it; one worked out to lie on an edge may round to outside.
pub(crate) const TOLERANCE: f32 = 0.0005;

/// A point of the walkable mesh, with its triangle already found. Valid only in its own space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub(crate) point: Vec2,
    pub(crate) triangle: u32,
}

impl Spot {
    pub fn point(self) -> Vec2 {
        self.point
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Doorway {
    pub passage: usize,
    pub side: usize,
}

impl Doorway {
    pub fn opposite(self) -> Self {
        Self { side: 1 - self.side, ..self }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Mesh {
    pub triangles: Vec<Triangle>,
    pub bridges: Bridges,
    /// By region: the doorways that it is part of, most often none.
    doorways: Vec<Vec<Doorway>>,
    grid: Grid,
}

impl Mesh {
    /// `doorway` is how far doorways reach from those passages for which `is_way` holds.
    pub fn new(
        plan: &Plan,
        layout: &Layout,
        blockers: &[Contour],
        doorway: Growth,
        is_way: impl Fn(&Passage) -> bool,
    ) -> Result<Self, BakeError> {
        let surround = |it: &Passage| if is_way(it) { doorway.capsule(it.segment) } else { vec![] };
        let surrounds: Vec<Vec<Vec2>> = layout.passages.iter().map(surround).collect();
        let ways = layout.passages.iter().zip(&surrounds).filter(|(passage, _)| is_way(passage));
        let cuts = ways.flat_map(|(passage, surround)| {
            let middle = passage.segment.extended(doorway.distance + 0.01);
            [[surround, &surround[..1]].concat(), middle.ends().to_vec()]
        });
        let outline = carve(&floor(plan, layout), blockers, &cuts.collect::<Vec<_>>());
        let triangles = Triangulation::new(&outline)?.triangles;
        Ok(Self {
            doorways: find_doorways(&triangles, &layout.passages, &surrounds),
            bridges: Bridges::new(&triangles),
            grid: Grid::new(triangles.iter().map(|triangle| triangle.corners)),
            triangles,
        })
    }

    /// The same edge from its other side; on the rim of the mesh, the edge itself.
    pub fn twin(&self, edge: Edge) -> Edge {
        self.triangles[edge.triangle()].twin(edge.side()).unwrap_or(edge)
    }

    pub fn doorways(&self, region: u32) -> &[Doorway] {
        &self.doorways[region as usize]
    }

    /// The doorways that a step from one region into another enters.
    pub fn entered(&self, from: u32, to: u32) -> impl Iterator<Item = Doorway> + '_ {
        self.doorways(to).iter().copied().filter(move |it| !self.doorways(from).contains(it))
    }

    /// Whether a step out of `region` into `doorway` goes through its passage.
    pub fn faces(&self, region: u32, doorway: Doorway) -> bool {
        self.doorways(region).contains(&doorway.opposite())
    }

    /// The nearest spot that `allowed` accepts; `point` itself if that is on the mesh.
    pub fn nearest(
        &self,
        point: Vec2,
        within: f32,
        allowed: impl Fn(Vec2) -> bool,
    ) -> Option<Spot> {
        if let Some(index) = self.grid.at(point).find(|&it| self.triangles[it].contains(point)) {
            return Some(Spot { point, triangle: index as u32 });
        }
        let mut reach = within.max(TOLERANCE);
        let mut best = None;
        for index in self.grid.around(point, reach) {
            let closest = self.triangles[index].closest(point);
            let distance = closest.distance(point);
            if distance <= TOLERANCE {
                return Some(Spot { point, triangle: index as u32 });
            }
            if distance <= reach && allowed(closest) {
                reach = distance.next_down();
                best = Some(Spot { point: closest, triangle: index as u32 });
            }
        }
        best
    }

    /// Whether triangles lead from `start` to one that `is_goal`, by edges that `may_cross`.
    /// It suits short walks only, for it checks each triangle against all that it has seen.
    pub fn connects(
        &self,
        start: Spot,
        is_goal: impl Fn(usize) -> bool,
        may_cross: impl Fn(Segment, &Triangle, &Triangle) -> bool,
    ) -> bool {
        let mut seen = Vec::with_capacity(32);
        seen.push(start.triangle as usize);
        let mut next = 0;
        while let Some(&index) = seen.get(next) {
            if is_goal(index) {
                return true;
            }
            let here = &self.triangles[index];
            for side in 0..3 {
                let Some(beyond) = here.twin(side).map(|twin| twin.triangle()) else { continue };
                if may_cross(here.side(side), here, &self.triangles[beyond])
                    && !seen.iter().rev().any(|&it| it == beyond)
                {
                    seen.push(beyond);
                }
            }
            next += 1;
        }
        false
    }
}

/// The rooms, and a sill under each passage in case its rooms do not quite touch.
fn floor(plan: &Plan, layout: &Layout) -> Vec<Contour> {
    let sills = layout.passages.iter().flat_map(|passage| {
        let Segment { from, to } = passage.segment;
        let across = passage.segment.direction().perp() * SILL;
        fill(&[from - across, to - across, to + across, from + across])
    });
    plan.rooms.iter().flat_map(|room| fill(room)).chain(sills).collect()
}

fn find_doorways(
    triangles: &[Triangle],
    passages: &[Passage],
    surrounds: &[Vec<Vec2>],
) -> Vec<Vec<Doorway>> {
    let grid = Grid::new(surrounds);
    let of_region = |region: &[Triangle]| {
        // The middle of the largest triangle is the point least likely to be misjudged by snapping.
        let shapes = region.iter().map(|triangle| triangle.corners);
        let largest = shapes.max_by(|a, b| signed_area(a).total_cmp(&signed_area(b)));
        let inside = centroid(&largest.unwrap_or_default());
        grid.at(inside)
            .filter(|&passage| contains(&surrounds[passage], inside))
            .map(|passage| Doorway { passage, side: passages[passage].segment.side_index(inside) })
            .collect()
    };
    triangles.chunk_by(|a, b| a.region == b.region).map(of_region).collect()
}
