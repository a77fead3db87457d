//! Areas on the plan, as lists of outlines and holes, and how to grow, shrink and tidy them.

use custodian_model::plane::{
    Bounds, Index, Millimetres, Ring, area, as_outline, edges, millimetres, straightened_ring,
};
use custodian_space::booleans::{Region, difference, intersection, union};
use glam::{DVec2, IVec2};
use std::collections::BTreeMap;

pub fn size(rings: &[Ring]) -> f64 {
    rings.iter().map(|ring| area(ring)).sum()
}

pub fn perimeter(rings: &[Ring]) -> f64 {
    rings.iter().flat_map(|ring| edges(ring)).map(|edge| edge.length()).sum()
}

/// The width of a strip with the same area and perimeter. A square's is half of its side.
pub fn thickness(rings: &[Ring]) -> f64 {
    2.0 * size(rings).abs() / perimeter(rings).max(1e-9)
}

pub fn bounds(rings: &[Ring]) -> Bounds {
    Bounds::of(rings.iter().flatten())
}

pub fn without(from: &[Ring], taken: &[Ring]) -> Vec<Ring> {
    difference(from, taken).concat()
}

pub fn shared(a: &[Ring], b: &[Ring]) -> Vec<Ring> {
    intersection(a, b).concat()
}

pub fn joined(a: &[Ring], b: &[Ring]) -> Vec<Ring> {
    union(&[a, b].concat()).concat()
}

/// The same area without the edges that two rings share, so that a finely divided face merges quickly.
pub fn fused(rings: impl Iterator<Item = Ring>) -> Vec<Ring> {
    // For each corner, where the edges that start at it end.
    let mut open = BTreeMap::<Millimetres, Vec<Millimetres>>::new();
    for ring in rings {
        let sides = edges(&ring).map(|edge| edge.ends().map(millimetres));
        for [from, to] in sides.filter(|[from, to]| from != to) {
            let back = open.entry(to).or_default();
            match back.iter().rposition(|end| *end == from) {
                Some(place) => drop(back.swap_remove(place)),
                None => open.entry(from).or_default().push(to),
            }
        }
    }
    let mut fused = Vec::new();
    for start in Vec::from_iter(open.keys().copied()) {
        let mut ring = Vec::new();
        let mut here = start;
        // As many edges leave a corner as reach it, so the walk ends where it began.
        while let Some(next) = open.get_mut(&here).and_then(Vec::pop) {
            ring.push(IVec2::from(here).as_dvec2() / 1000.0);
            here = next;
        }
        fused.extend((!ring.is_empty()).then_some(ring));
    }
    fused
}

pub fn grown(rings: &[Ring], by: f64) -> Vec<Ring> {
    joined(rings, &band(rings, by))
}

fn shrunk(rings: &[Ring], by: f64) -> Vec<Ring> {
    without(rings, &band(rings, by))
}

/// With cracks up to twice this wide filled in.
pub fn sealed(rings: &[Ring], by: f64) -> Vec<Ring> {
    let merged = union(rings).concat();
    tidied(&shrunk(&tidied(&grown(&merged, by)).concat(), by)).concat()
}

/// Without the parts that are less than twice this wide.
pub fn blunted(rings: &[Ring], by: f64) -> Vec<Region> {
    tidied(&grown(&tidied(&shrunk(rings, by)).concat(), by))
}

/// Without the kinks and slivers that rounding leaves along a wall that is not on an axis.
pub fn tidied(rings: &[Ring]) -> Vec<Region> {
    const KINK: f64 = 0.004;
    let straight = rings.iter().map(|ring| straightened_ring(ring, KINK));
    union(&Vec::from_iter(straight.filter(|ring| thickness(std::slice::from_ref(ring)) > KINK)))
}

/// All that is within some distance of an area's edges, with its corners kept sharp.
fn band(rings: &[Ring], by: f64) -> Vec<Ring> {
    let mut pieces = Vec::new();
    for ring in rings {
        for (edge, next) in edges(ring).zip(edges(ring).skip(1).chain(edges(ring).take(1))) {
            let [side, next_side] = [edge, next].map(|it| it.direction().perp() * by);
            let (from, to) = (edge.from, edge.to);
            pieces.push(as_outline(vec![from, from + side, to + side, to, to - side, from - side]));
            let outwards = -edge.direction().perp_dot(next.direction()).signum();
            // A corner that is sharper than a right angle is cut short.
            let mitre = (side + next_side) / (1.0 + side.dot(next_side) / (by * by)).max(0.5);
            let wedge = [DVec2::ZERO, side, mitre, next_side].map(|step| to + step * outwards);
            pieces.push(as_outline(wedge.into()));
        }
    }
    pieces
}

/// An area that is asked about many points.
pub struct Lookup {
    bounds: Bounds,
    edges: Index,
}

impl Lookup {
    pub fn new(rings: &[Ring]) -> Self {
        let bounds = bounds(rings);
        Self { bounds, edges: Index::of_rings(bounds, rings.iter()) }
    }

    pub fn holds(&self, at: DVec2) -> bool {
        self.bounds.holds(at) && self.edges.owner(at).is_some()
    }

    pub fn has_edge_near(&self, at: DVec2, reach: f64) -> bool {
        self.bounds.grown(reach).holds(at) && self.edges.touches(at, reach)
    }
}

/// Points along an area's edges, about so far apart, each with the way out of the area.
pub fn rim(rings: &[Ring], spacing: f64) -> impl Iterator<Item = Sample> {
    rings.iter().flat_map(|ring| edges(ring)).flat_map(move |edge| {
        let count = (edge.length() / spacing).ceil();
        let length = edge.length() / count;
        (0..count as u32).map(move |step| Sample {
            at: edge.at((f64::from(step) + 0.5) * length),
            outwards: -edge.direction().perp(),
            length,
        })
    })
}

pub struct Sample {
    pub at: DVec2,
    pub outwards: DVec2,
    /// Of the stretch of edge that it stands for.
    pub length: f64,
}

impl Sample {
    pub fn beyond(&self, by: f64) -> DVec2 {
        self.at + self.outwards * by
    }
}
