//! All the triangles of a building, in a grid, so that each question looks at only those nearby.

use super::area::fused;
use super::geometry::{Corners, Extent, flat, normal, pierces, shadow};
use crate::limits::{MAX_CROSSINGS, MAX_TRIANGLE_TESTS};
use custodian_model::ascending;
use custodian_model::plane::{Bounds, Index, Ring, Segment, edges};
use glam::{DVec2, DVec3};
use std::cell::Cell;
use std::ops::Range;

/// A large building gets larger cells, so that the grid stays small.
const MOST_COLUMNS: f64 = 256.0;
/// The upward part of the normal of the steepest ramp, which is about 50°.
const STEEPEST: f64 = 0.64;
/// Faces whose heights differ by less are at one height.
pub const FLUSH: f64 = 0.012;
/// What one edge of a polygon costs to merge, in tests of a triangle.
pub const MERGING: usize = 400;

const CURE: &str = "export the grey box or the collision meshes alone, and check the scale";

/// The mesh of one node.
pub struct Solid {
    pub triangles: Vec<Corners>,
    /// The caller's number for the furniture that it is part of. With none, it is of the building.
    pub thing: Option<usize>,
    /// One sees through it.
    pub is_clear: bool,
}

pub struct Triangle {
    pub corners: Corners,
    /// Of unit length.
    pub normal: DVec3,
    pub extent: Extent,
}

impl Triangle {
    pub fn is_level(&self) -> bool {
        self.extent.size().y < FLUSH && self.normal.y.abs() > STEEPEST
    }

    pub fn is_walkable(&self) -> bool {
        self.normal.y > STEEPEST
    }

    pub fn is_upright(&self) -> bool {
        self.normal.y.abs() < 0.01
    }

    /// In square metres, as seen from above.
    pub fn area(&self) -> f64 {
        normal(&self.corners).y.abs() / 2.0
    }

    pub fn outline(&self) -> Ring {
        shadow(&self.corners, [f64::MIN, f64::MAX])
    }

    fn height_at(&self, at: DVec2) -> Option<f64> {
        let [a, b, c] = self.corners.map(flat);
        let turns = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).perp_dot(at - from));
        let is_inside = turns.iter().all(|it| *it >= 0.0) || turns.iter().all(|it| *it <= 0.0);
        let height = || self.corners[0].y - flat(self.normal).dot(at - a) / self.normal.y;
        (is_inside && !self.is_upright()).then(height)
    }
}

/// A solid, once its triangles are among all the others.
pub struct Part {
    pub triangles: Range<usize>,
    pub extent: Extent,
    pub thing: Option<usize>,
    pub is_clear: bool,
}

/// Where a face passes over or under a point.
#[derive(Clone, Copy)]
pub struct Hit {
    pub height: f64,
    pub triangle: usize,
}

pub struct Mesh {
    pub triangles: Vec<Triangle>,
    pub parts: Vec<Part>,
    /// Nothing outside this is asked about.
    pub bounds: Bounds,
    cell: f64,
    columns: usize,
    cells: Vec<Vec<u32>>,
    tests: Cell<usize>,
}

impl Mesh {
    pub fn new(solids: Vec<Solid>, bounds: Bounds) -> Result<Self, String> {
        let cell = (bounds.size().max_element() / MOST_COLUMNS).max(0.5);
        let [columns, rows] = (bounds.size() / cell).to_array().map(|count| count as usize + 1);
        let mut mesh = Self {
            triangles: Vec::new(),
            parts: Vec::new(),
            bounds,
            cell,
            columns,
            cells: vec![Vec::new(); columns * rows],
            tests: Cell::new(0),
        };
        for mut solid in solids {
            if is_inside_out(&solid.triangles) {
                solid.triangles.iter_mut().for_each(|corners| corners.swap(1, 2));
            }
            let Some(extent) = Extent::of(&solid.triangles) else { continue };
            let first = mesh.triangles.len();
            for corners in solid.triangles {
                mesh.add(corners);
                mesh.check_work()?;
            }
            let Solid { thing, is_clear, .. } = solid;
            mesh.parts.push(Part {
                triangles: first..mesh.triangles.len(),
                extent,
                thing,
                is_clear,
            });
        }
        Ok(mesh)
    }

    fn add(&mut self, corners: Corners) {
        /// A place in the grid takes memory, so it counts for more than a test.
        const ENTRY: usize = 10;
        let (Some(normal), Some(extent)) =
            (normal(&corners).try_normalize(), Extent::of([&corners]))
        else {
            return;
        };
        if extent.plan().grown(0.01).overlaps(self.bounds) {
            for cell in self.cells_of(extent.plan()) {
                self.cells[cell].push(self.triangles.len() as u32);
                self.charge(ENTRY);
            }
        }
        self.triangles.push(Triangle { corners, normal, extent });
    }

    /// Counts work against the limit.
    pub fn charge(&self, tests: usize) {
        self.tests.set(self.tests.get().saturating_add(tests));
    }

    /// Joins the outlines of some faces, and refuses those that would take too long to merge.
    pub fn fuse(&self, outlines: impl Iterator<Item = Ring>) -> Result<Vec<Ring>, String> {
        /// What one face costs, in tests.
        const FACE: usize = 40;
        /// So few edges cannot cross too often.
        const FEW: usize = 500;
        const MOST_METRES: f64 = 2e6;
        let rings = fused(outlines.inspect(|_| self.charge(FACE)));
        let sides = || rings.iter().flat_map(|ring| edges(ring));
        self.charge(MERGING * sides().count());
        self.check_work()?;
        let is_tangled = || {
            sides().map(Segment::length).sum::<f64>() > MOST_METRES
                || Index::of(self.bounds, sides()).is_tangled(4 * MAX_CROSSINGS)
        };
        if sides().nth(FEW).is_some() && is_tangled() {
            return Err(format!("too many of its faces cross each other; {CURE}"));
        }
        Ok(rings)
    }

    /// Refuses a mesh that is taking too long.
    pub fn check_work(&self) -> Result<(), String> {
        if self.tests.get() > MAX_TRIANGLE_TESTS {
            return Err(format!("too many of its faces lie on top of each other; {CURE}"));
        }
        Ok(())
    }

    fn cells_of(&self, area: Bounds) -> impl Iterator<Item = usize> + use<> {
        let [[left, top], [right, bottom]] = [area.min, area.max].map(|corner| {
            let inside = corner.clamp(self.bounds.min, self.bounds.max) - self.bounds.min;
            (inside / self.cell).to_array().map(|count| count as usize)
        });
        let columns = self.columns;
        (top..=bottom).flat_map(move |row| row * columns + left..=row * columns + right)
    }

    /// Some may come twice.
    fn near(&self, area: Bounds) -> impl Iterator<Item = usize> {
        self.cells_of(area).flat_map(|cell| {
            self.charge(self.cells[cell].len() + 1);
            self.cells[cell].iter().map(|index| *index as usize)
        })
    }

    /// The faces over and under a point, from the lowest up.
    pub fn column(&self, at: DVec2) -> Vec<Hit> {
        let hit = |triangle: usize| {
            Some(Hit { height: self.triangles[triangle].height_at(at)?, triangle })
        };
        let near = self.near(Bounds { min: at, max: at }).filter(|_| self.bounds.holds(at));
        let mut hits = Vec::from_iter(near.filter_map(hit));
        hits.sort_by_cached_key(|hit| ascending(hit.height));
        hits
    }

    /// Whether any face lies between two points at one height.
    pub fn blocks(&self, from: DVec2, to: DVec2, height: f64) -> bool {
        let [start, end] = [from, to].map(|at| DVec3::new(at.x, height, at.y));
        let mut near = self.near(Bounds::of(&[from, to])).map(|index| &self.triangles[index]);
        near.any(|it| {
            (it.extent.min.y..=it.extent.max.y).contains(&height)
                && pierces(&it.corners, start, end)
        })
    }

    /// The level faces that pass a test, in groups of one height each, from the lowest up.
    pub fn levels(&self, is_wanted: impl Fn(&Triangle) -> bool) -> Vec<(f64, Vec<&Triangle>)> {
        let mut all =
            Vec::from_iter(self.triangles.iter().filter(|it| it.is_level() && is_wanted(it)));
        all.sort_by_cached_key(|it| ascending(it.extent.max.y));
        let mut levels = Vec::new();
        let mut rest = &all[..];
        while let Some(first) = rest.first() {
            let count = rest.partition_point(|it| it.extent.max.y < first.extent.max.y + FLUSH);
            let (level, later) = rest.split_at(count);
            let largest = level.iter().max_by_key(|it| ascending(it.area())).unwrap_or(first);
            levels.push((largest.extent.max.y, level.to_vec()));
            rest = later;
        }
        levels
    }
}

/// Editors show both sides of a face, so a plane may look down, or a mirrored box inwards, unnoticed.
/// A large box that looks inwards is a room.
fn is_inside_out(triangles: &[Corners]) -> bool {
    /// In metres: twice the volume over the surface.
    const THINNEST_ROOM: f64 = 1.0;
    let Some([origin, ..]) = triangles.first() else { return false };
    let normals = || triangles.iter().map(normal);
    let surface: f64 = normals().map(|it| it.length() / 2.0).sum();
    let volume: f64 = triangles.iter().map(|it| (it[0] - origin).dot(normal(it)) / 6.0).sum();
    let is_closed = normals().sum::<DVec3>().length() < 1e-3 * surface;
    normals().all(|it| it.y < -STEEPEST * it.length())
        || (is_closed && volume < 0.0 && -2.0 * volume < THINNEST_ROOM * surface)
}
