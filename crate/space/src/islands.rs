//! Which parts of the floor a body can walk between, found in one pass over the mesh.

use glam::Vec2;

use crate::access::Access;
use crate::space::Space;

/// Parts of the mesh that no route joins, numbered from 0.
#[derive(Clone, Debug)]
pub struct Islands {
    /// By triangle, in the order of [`Space::triangles`]. A barred doorway is on none.
    pub by_triangle: Vec<Option<usize>>,
    pub count: usize,
}

impl Space {
    pub fn islands(&self, access: Access) -> Islands {
        let triangles = &self.mesh.triangles;
        let mut islands = Islands { by_triangle: vec![None; triangles.len()], count: 0 };
        for first in 0..triangles.len() {
            let mut waiting = vec![first];
            while let Some(index) = waiting.pop() {
                let (here, island) = (&triangles[index], &mut islands.by_triangle[index]);
                if island.is_none() && !self.is_barred(here.region, access) {
                    *island = Some(islands.count);
                    waiting.extend((0..3).filter_map(|side| Some(here.twin(side)?.triangle())));
                }
            }
            islands.count += usize::from(islands.by_triangle[first] == Some(islands.count));
        }
        islands
    }
}

impl Islands {
    /// The island on which a route to `point` would end.
    pub fn at(&self, space: &Space, point: Vec2) -> Option<usize> {
        self.by_triangle[space.snap(point, space.snap_distance())?.triangle as usize]
    }
}
