//! Finding points on the walkable mesh.

use glam::Vec2;
use navmesh::{NavMesh, NavQuery, NavTriangle, NavVec3};

use crate::barrier::{BODY, Barrier, Kind};
use crate::mesh::{Mesh, Spot};
use crate::plan::{BakeError, Material};
use crate::polygon::contains;
use crate::segment::Segment;
use crate::slide::LEASH;
use crate::space::Space;

/// The same triangles in the same order, so that the two agree on indices.
pub(crate) fn to_navmesh(mesh: &Mesh) -> Result<NavMesh, BakeError> {
    let key = |point: &Vec2| (point.x.to_bits(), point.y.to_bits());
    let mut points: Vec<Vec2> = mesh.triangles.iter().flat_map(|it| it.corners).collect();
    points.sort_unstable_by_key(key);
    points.dedup();
    let index = |corner: Vec2| points.partition_point(|it| key(it) < key(&corner)) as u32;
    let triangles = mesh.triangles.iter().map(|it| NavTriangle::from(it.corners.map(index)));
    NavMesh::new(points.iter().copied().map(lift).collect(), triangles.collect())
        .map_err(|_| BakeError::Triangulation)
}

fn lift(point: Vec2) -> NavVec3 {
    NavVec3::new(point.x, point.y, 0.0)
}

impl Space {
    /// The walkable mesh: all the places where a body's centre may be.
    pub fn triangles(&self) -> impl Iterator<Item = [Vec2; 3]> + '_ {
        let corner = |index: u32| {
            let vertex = self.navmesh.vertices()[index as usize];
            Vec2::new(vertex.x, vertex.y)
        };
        self.navmesh.triangles().iter().map(move |it| [it.first, it.second, it.third].map(corner))
    }

    pub fn on_mesh(&self, point: Vec2) -> bool {
        self.snap(point, 0.0).is_some()
    }

    /// The nearest walkable point that no wall or door parts from `point`; itself, if walkable.
    pub fn nearest(&self, point: Vec2, within: f32) -> Option<Vec2> {
        self.snap(point, within).map(Spot::point)
    }

    /// Where a flood from `point` would start: the nearest walkable point within two radii.
    pub fn spot(&self, point: Vec2) -> Option<Spot> {
        self.ask_navmesh(point).or_else(|| self.snap(point, self.snap_distance()))
    }

    /// How far the end of a route may be moved to put it on the mesh.
    pub fn snap_distance(&self) -> f32 {
        2.0 * self.radius + 0.02
    }

    /// `navmesh` sometimes names a triangle that is only near the point, so its answer is checked.
    fn ask_navmesh(&self, point: Vec2) -> Option<Spot> {
        let (low, high) = self.bounds;
        if !(point.cmpge(low) & point.cmple(high)).all() {
            return None;
        }
        let index = self.navmesh.find_closest_triangle(lift(point), NavQuery::Accuracy)?;
        self.mesh.triangles[index].contains(point).then_some(Spot { point, triangle: index as u32 })
    }

    /// As [`Self::nearest`], with the triangle. It goes by a grid, for callers that test many points.
    pub fn snap(&self, point: Vec2, within: f32) -> Option<Spot> {
        self.mesh.nearest(point, within, |target| {
            let path = Segment::new(point, target);
            !self.barriers.along(path, 0.0).any(|barrier| self.parts(barrier, path))
        })
    }

    fn parts(&self, barrier: &Barrier, path: Segment) -> bool {
        barrier.stops & BODY != 0
            && barrier.segment.is_crossed_by(path)
            && match barrier.kind {
                // A point in furniture has to get out of it, perhaps through more.
                Kind::Obstacle => !self.is_in_furniture(path.from),
                // A body this near both a door and the mesh is standing in an open doorway.
                Kind::Door(_) => path.length() > LEASH,
                Kind::Wall | Kind::Passage(_) => true,
            }
    }

    fn is_in_furniture(&self, point: Vec2) -> bool {
        let mut near = self.obstacle_grid.at(point).map(|index| &self.plan.obstacles[index]);
        near.any(|it| it.material != Material::Curtain && contains(&it.polygon, point))
    }
}
