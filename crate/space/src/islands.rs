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
        self.join_by_connectors(&mut islands, access);
        islands
    }

    fn join_by_connectors(&self, islands: &mut Islands, access: Access) {
        for connector in self.sheet().connectors() {
            let ways_out = self.sheet().seams_from(connector.ends[0]);
            if ways_out.iter().all(|seam| self.may_cross(seam.reversed(), access)) {
                for seam in ways_out {
                    if let (Some(a), Some(b)) =
                        (islands.at(self, seam.from), islands.at(self, seam.to))
                    {
                        islands.join(a.min(b), a.max(b));
                    }
                }
            }
        }
    }
}

impl Islands {
    /// Makes the later of two islands part of the earlier, and closes the gap in their numbers.
    fn join(&mut self, earlier: usize, later: usize) {
        if earlier == later {
            return;
        }
        for island in self.by_triangle.iter_mut().flatten() {
            *island =
                if *island == later { earlier } else { *island - usize::from(*island > later) };
        }
        self.count -= 1;
    }

    /// The island on which a route to `point` would end.
    pub fn at(&self, space: &Space, point: Vec2) -> Option<usize> {
        self.by_triangle[space.snap(point, space.snap_distance())?.triangle as usize]
    }
}
