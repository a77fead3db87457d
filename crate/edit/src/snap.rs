//! Where a point lands: on a corner, or else along a wall, or else on the grid.

use crate::Pointer;
use crate::draft::{Draft, Keys};
use custodian_model::plane::{nearest, to_millimetres};
use glam::DVec2;

#[derive(Clone, Copy)]
pub struct Snapper<'a> {
    pub draft: &'a Draft,
    pub grid: f64,
    pub pointer: Pointer,
}

impl Snapper<'_> {
    /// Loose pieces have no grid finer than this, however they are dragged.
    const FREE: f64 = 0.01;

    fn step(self) -> f64 {
        if self.pointer.free { Self::FREE } else { self.grid }
    }

    pub fn length(self, metres: f64) -> f64 {
        (metres / self.step()).round() * self.step()
    }

    pub fn degrees(self, degrees: f64) -> f64 {
        let step = if self.pointer.free { 1.0 } else { 15.0 };
        (degrees / step).round() * step
    }

    pub fn to_grid(self, point: DVec2) -> DVec2 {
        to_millimetres(point.map(|metres| self.length(metres)))
    }

    /// For outlines, which should meet the walls that are there even where those are off the grid.
    pub fn to_plan(self, point: DVec2, moving: &Keys) -> DVec2 {
        let on_grid = self.to_grid(point);
        if self.pointer.free {
            return on_grid;
        }
        let fixed = || self.draft.pieces().filter(|it| it.is_walled() && !moving.contains(&it.key));
        // Zoomed far out, a wall must not pull the point past the next line of the grid.
        let reach = self.pointer.reach().min(0.7 * self.grid.max(0.25));
        let corners = fixed().flat_map(|it| &it.points).map(|it| (*it, it.distance(point)));
        let edges = fixed().flat_map(|it| it.edges()).map(|edge| (edge, edge.distance(point)));
        let along_wall = || nearest(edges, reach).map(|edge| to_millimetres(edge.nearest(on_grid)));
        nearest(corners, reach).or_else(along_wall).unwrap_or(on_grid)
    }
}
