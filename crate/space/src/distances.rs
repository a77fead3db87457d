//! Walking lengths from one point to everywhere.

use glam::Vec2;

use crate::access::Access;
use crate::funnel::{Bends, Funnel};
use crate::mesh::Spot;
use crate::search::{Query, Search};
use crate::segment::ordered;
use crate::space::Space;

/// Beyond the end of any list of corridors.
const NO_CORRIDOR: u32 = u32::MAX;
/// A seam that saves less, in metres, saves only rounding.
const GAIN: f32 = 0.01;

/// Lengths are those of real paths, at most a little over the shortest.
#[derive(Clone, Debug, Default)]
pub struct Distances {
    reach: f32,
    /// One from the start, and one from the far side of each seam that shortens a way.
    floods: Vec<Flood>,
}

/// The lengths from one point to the rest of its panel.
#[derive(Clone, Debug)]
struct Flood {
    start: Spot,
    /// How far it is to that point.
    walked: f32,
    bends: Bends,
    corridors: Vec<Funnel>,
    /// By triangle and side: which corridor came in there. At most sides none did, and an index is
    /// a quarter of the size of an optional corridor.
    entries: Vec<[u32; 3]>,
}

impl Space {
    /// Floods all that a body at `from` can reach; nothing, if it is not near the mesh.
    pub fn distances(&self, from: Vec2, access: Access) -> Distances {
        self.distances_within(from, access, f32::INFINITY)
    }

    /// The same, but for places that are more than a walk of `reach` away.
    pub fn distances_within(&self, from: Vec2, access: Access, reach: f32) -> Distances {
        let Some(start) = self.spot(from) else { return Distances::default() };
        let mut distances =
            Distances { reach, floods: vec![self.flood(start, 0.0, reach, access)] };
        if !self.sheet().is_flat() {
            self.flood_through_seams(&mut distances, access);
        }
        distances
    }

    /// Dijkstra's search over the seams, starting from those that the first flood came to.
    fn flood_through_seams(&self, distances: &mut Distances, access: Access) {
        let mut waiting: Vec<(f32, Spot)> = Vec::new();
        while let Some(last) = distances.floods.last() {
            for &seam in self.sheet().seams_from(last.start.point) {
                if self.may_cross(seam, access)
                    && let Some(walk) = self.snap(seam.from, self.radius).and_then(|it| last.to(it))
                    && let Some(beyond) = self.snap(seam.to, self.radius)
                {
                    waiting.push((walk, beyond));
                }
            }
            waiting.retain(|&(walk, spot)| {
                walk <= distances.reach && distances.to_spot(spot).is_none_or(|it| walk < it - GAIN)
            });
            let nearest = (0..waiting.len()).min_by_key(|&index| waiting[index].0.to_bits());
            let Some((walk, spot)) = nearest.map(|index| waiting.swap_remove(index)) else {
                return;
            };
            distances.floods.push(self.flood(spot, walk, distances.reach - walk, access));
        }
    }

    fn flood(&self, start: Spot, walked: f32, reach: f32, access: Access) -> Flood {
        // The search overestimates a corridor whose nearest point is behind a bend, so it goes further.
        let query = Query { budget: 1.25 * reach, ..self.walk(start, None, access) };
        Search::run(&query, |search, _| {
            let corridors = search.settled().map(|node| node.funnel).collect();
            let mut entries = vec![[NO_CORRIDOR; 3]; self.mesh.triangles.len()];
            for (index, node) in search.settled().enumerate() {
                entries[node.edge.triangle()][node.edge.side()] = index as u32;
            }
            Flood { start, walked, bends: search.bends.clone(), corridors, entries }
        })
    }
}

impl Distances {
    /// `None` if no complete route leads there.
    pub fn to(&self, space: &Space, point: Vec2) -> Option<f32> {
        self.to_spot(space.snap(point, space.snap_distance())?)
    }

    /// As [`Self::to`], without the cost of finding the point on the mesh.
    pub fn to_spot(&self, spot: Spot) -> Option<f32> {
        // Beyond its reach, the flood may have missed a shorter way.
        let mut least = f32::INFINITY;
        for walk in self.floods.iter().filter_map(|flood| flood.to(spot)) {
            least = ordered(least, walk).0;
        }
        (least.is_finite() && least <= self.reach).then_some(least)
    }

    pub fn reach(&self) -> f32 {
        self.reach
    }
}

impl Flood {
    #[inline]
    fn to(&self, spot: Spot) -> Option<f32> {
        Some(self.walked + self.by_any_entry(spot)?)
    }

    fn by_any_entry(&self, spot: Spot) -> Option<f32> {
        if self.start.triangle == spot.triangle {
            return Some(self.bends.cost_via(Bends::START, spot.point));
        }
        let entries = self.entries.get(spot.triangle as usize)?;
        let funnels = entries.iter().filter_map(|&index| self.corridors.get(index as usize));
        let bends = funnels.map(|&funnel| self.bends.last_before(funnel, spot.point));
        bends.map(|bend| self.bends.cost_via(bend, spot.point)).reduce(|a, b| ordered(a, b).0)
    }
}
