//! Cuts meshes with a level plane, into solid areas and walls of no thickness.

use super::area::thickness;
use super::geometry::{crossing, flat};
use super::mesh::{MERGING, Mesh, Part, Triangle};
use super::{ROOM, area};
use custodian_model::plane::{
    Bounds, Millimetres, Ring, Segment, area as signed_area, contains, edges, millimetres,
};
use custodian_space::booleans::union;
use glam::DVec2;
use std::collections::BTreeMap;

/// In metres. A loop with a lesser [`thickness`] is a wall, however long.
const THICKEST_WALL: f64 = 1.0;

#[derive(Default)]
pub struct Slice {
    /// Outlines and holes, which may overlap.
    pub solid: Vec<Ring>,
    pub lines: Vec<Segment>,
}

/// One part's cut. A loop is an outline if the part's faces look out of it.
struct Cut<'a> {
    part: &'a Part,
    loops: Vec<Ring>,
    lines: Vec<Segment>,
}

/// `feet` are places where something stands, which are therefore in no solid.
pub fn slice(mesh: &Mesh, parts: &[&Part], height: f64, feet: &[DVec2]) -> Result<Slice, String> {
    let mut cuts = Vec::new();
    for part in parts.iter().filter(|it| (it.extent.min.y..it.extent.max.y).contains(&height)) {
        let segments =
            mesh.triangles[part.triangles.clone()].iter().filter_map(|it| cut(it, height));
        let segments = Vec::from_iter(segments);
        mesh.charge(part.triangles.len() + MERGING * segments.len());
        mesh.check_work()?;
        cuts.push(trace(part, &segments));
    }
    let mut slice = Slice::default();
    for cut in &cuts {
        let mut solid = Vec::new();
        for ring in &cut.loops {
            if is_shell(mesh, cut, ring, height, &cuts, feet) {
                slice.lines.extend(edges(ring));
            } else {
                solid.push(ring.clone());
            }
            mesh.check_work()?;
        }
        slice.solid.extend(union(&solid).concat());
        slice.lines.extend(&cut.lines);
    }
    Ok(slice)
}

/// It runs with the solid on the side that an outline has it.
fn cut(triangle: &Triangle, height: f64) -> Option<Segment> {
    let [a, b, c] = triangle.corners;
    let crossed =
        [(a, b), (b, c), (c, a)].into_iter().filter(|(a, b)| (a.y > height) != (b.y > height));
    let mut points = crossed.map(|(a, b)| flat(crossing(a, b, height)));
    let (from, to) = (points.next()?, points.next()?);
    let is_forwards = (to - from).dot(flat(triangle.normal).perp()) > 0.0;
    Some(if is_forwards { Segment::new(from, to) } else { Segment::new(to, from) })
}

/// Follows segments from end to end. What comes round is a loop, and what does not is a thin wall.
fn trace<'a>(part: &'a Part, segments: &[Segment]) -> Cut<'a> {
    let mut corners = Corners::default();
    for segment in segments {
        let [from, to] = segment.ends().map(|end| corners.place(end));
        corners.next[from].extend((from != to).then_some(to));
    }
    let Corners { points, mut next, .. } = corners;
    let mut cut = Cut { part, loops: Vec::new(), lines: Vec::new() };
    let mut depth_of: Vec<Option<usize>> = vec![None; points.len()];
    for start in 0..points.len() {
        let mut path = vec![start];
        depth_of[start] = Some(0);
        while let Some(&here) = path.last() {
            match next[here].pop().map(|to| (to, depth_of[to])) {
                Some((to, None)) => {
                    depth_of[to] = Some(path.len());
                    path.push(to);
                }
                Some((_, Some(depth))) => {
                    cut.add_loop(path[depth..].iter().map(|corner| points[*corner]).collect());
                    for corner in path.drain(depth + 1..) {
                        depth_of[corner] = None;
                    }
                }
                None => {
                    depth_of[here] = None;
                    path.pop();
                    cut.lines.extend(path.last().map(|it| Segment::new(points[here], points[*it])));
                }
            }
        }
    }
    cut
}

impl Cut<'_> {
    /// One with no area is the two sides of a sheet.
    fn add_loop(&mut self, ring: Ring) {
        if thickness(std::slice::from_ref(&ring)) > 0.005 {
            self.loops.push(ring);
        } else if let [from, to] = ring[..] {
            self.lines.push(Segment::new(from, to));
        } else {
            self.lines.extend(edges(&ring));
        }
    }
}

/// The ends of segments, of which those within a millimetre or two are one.
#[derive(Default)]
struct Corners {
    places: BTreeMap<Millimetres, usize>,
    points: Vec<DVec2>,
    /// For each, where the segments that start at it end.
    next: Vec<Vec<usize>>,
}

impl Corners {
    fn place(&mut self, at: DVec2) -> usize {
        let [x, y] = millimetres(at.clamp(DVec2::splat(-1e6), DVec2::splat(1e6)));
        let mut around =
            [0, -1, 1].into_iter().flat_map(|dx| [0, -1, 1].map(|dy| [x + dx, y + dy]));
        if let Some(place) = around.find_map(|key| self.places.get(&key)) {
            return *place;
        }
        self.places.insert([x, y], self.points.len());
        self.points.push(at);
        self.next.push(Vec::new());
        self.points.len() - 1
    }
}

/// Whether a loop is the thin walls of a room, and not the outline of a mass or a hole in one.
fn is_shell(mesh: &Mesh, cut: &Cut, ring: &Ring, height: f64, all: &[Cut], feet: &[DVec2]) -> bool {
    let own = std::slice::from_ref(ring);
    if signed_area(ring).abs() < ROOM || area::thickness(own) < THICKEST_WALL {
        return false;
    }
    let inner = Bounds::of(ring).grown(-0.001);
    let holds = |points: &[DVec2]| {
        mesh.charge(1);
        points.iter().all(|at| inner.holds(*at))
            && points.iter().all(|at| {
                mesh.charge(ring.len());
                contains(ring, *at)
            })
    };
    if signed_area(ring) < 0.0 {
        mesh.charge(cut.loops.iter().map(Vec::len).sum());
        let first = Segment::new(ring[0], ring[1]);
        let within = first.middle() - first.direction().perp() * 0.01;
        return !cut.loops.iter().any(|other| signed_area(other) > 0.0 && contains(other, within));
    }
    if cut.loops.iter().any(|other| signed_area(other) < 0.0 && holds(other)) {
        return false;
    }
    let holds_a_cut = |other: &Cut| {
        other.loops.iter().any(|it| holds(it)) || other.lines.iter().any(|it| holds(&it.ends()))
    };
    !has_a_top(mesh, cut.part, ring, height)
        || feet.iter().any(|at| holds(&[*at]))
        || all.iter().any(holds_a_cut)
}

/// Whether a face of the part lies over an outline, and looks up.
fn has_a_top(mesh: &Mesh, part: &Part, ring: &Ring, height: f64) -> bool {
    let Some(side) = edges(ring).max_by(|a, b| a.length().total_cmp(&b.length())) else {
        return false;
    };
    let column = mesh.column(side.middle() + side.direction().perp() * 0.2);
    let mut over =
        column.iter().filter(|hit| hit.height > height && part.triangles.contains(&hit.triangle));
    over.any(|hit| mesh.triangles[hit.triangle].normal.y > 0.0)
}
