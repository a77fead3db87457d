//! Cuts an outline into triangles that know their neighbours.

use glam::Vec2;
use spade::handles::{FixedFaceHandle, FixedVertexHandle, InnerTag};
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation as _};

use crate::outline::{Contour, unsnap};
use crate::plan::BakeError;
use crate::segment::{Segment, side};

type Cdt = ConstrainedDelaunayTriangulation<Point2<f64>>;
type Face = FixedFaceHandle<InnerTag>;

/// One side of one triangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Edge(u32);

impl Edge {
    const NONE: Self = Self(u32::MAX);

    pub fn new(triangle: usize, side: usize) -> Self {
        Self((triangle * 4 + side) as u32)
    }

    pub fn triangle(self) -> usize {
        self.0 as usize / 4
    }

    pub fn side(self) -> usize {
        self.0 as usize % 4
    }

    /// For one who comes in by this side: the way out on the right, then that on the left.
    #[inline]
    pub fn exits(self) -> [Self; 2] {
        let exit = |turns: usize| Self::new(self.triangle(), (self.side() + turns) % 3);
        [exit(1), exit(2)]
    }
}

/// Side `n` runs from corner `n` to the next, with the triangle on its left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Triangle {
    pub corners: [Vec2; 3],
    /// Triangles that no contour separates share a region.
    pub region: u32,
    twins: [Edge; 3],
}

impl Triangle {
    #[inline]
    pub fn side(&self, side: usize) -> Segment {
        Segment::new(self.corners[side], self.corners[(side + 1) % 3])
    }

    /// The same edge, as a side of the neighbour.
    #[inline]
    pub fn twin(&self, side: usize) -> Option<Edge> {
        Some(self.twins[side]).filter(|&twin| twin != Edge::NONE)
    }

    pub fn contains(&self, point: Vec2) -> bool {
        (0..3).all(|side| self.side(side).side(point) >= 0.0)
    }

    /// Whether `point` is inside, or outside by no more than `tolerance`.
    pub fn holds(&self, point: Vec2, tolerance: f32) -> bool {
        let [a, b, c] = self.corners;
        point.cmpge(a.min(b).min(c) - tolerance).all()
            && point.cmple(a.max(b).max(c) + tolerance).all()
            && self.closest(point).distance(point) <= tolerance
    }

    pub fn closest(&self, point: Vec2) -> Vec2 {
        if self.contains(point) {
            return point;
        }
        let [a, b, c] = [0, 1, 2].map(|side| self.side(side).closest(point));
        let nearer = |a: Vec2, b: Vec2| {
            if a.distance_squared(point) <= b.distance_squared(point) { a } else { b }
        };
        nearer(nearer(a, b), c)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Triangulation {
    /// In order of region.
    pub triangles: Vec<Triangle>,
}

impl Triangulation {
    /// The contours may share edges and corners, but must not cross.
    pub fn new(contours: &[Contour]) -> Result<Self, BakeError> {
        let (points, sides) = index_contours(contours);
        let cdt = constrain(&points, &sides)?;
        let mut inside = Inside { faces: Vec::new(), index_of: vec![None; cdt.num_all_faces()] };
        for (region, &[from, to]) in sides.iter().enumerate() {
            let seed = face_left_of(&cdt, from, points[to]).ok_or(BakeError::Triangulation)?;
            inside.flood(&cdt, seed, region as u32)?;
        }
        Ok(Self { triangles: inside.triangles(&cdt) })
    }
}

fn index_contours(contours: &[Contour]) -> (Vec<Vec2>, Vec<[usize; 2]>) {
    let mut points = contours.concat();
    points.sort_unstable();
    points.dedup();
    let index = |point| points.partition_point(|other| other < point);
    let sides = contours.iter().flat_map(|contour| {
        let next = contour.iter().cycle().skip(1);
        contour.iter().zip(next).map(|(from, to)| [index(from), index(to)])
    });
    let sides = sides.filter(|[from, to]| from != to).collect();
    (points.into_iter().map(unsnap).collect(), sides)
}

fn constrain(points: &[Vec2], sides: &[[usize; 2]]) -> Result<Cdt, BakeError> {
    let points = points.iter().map(|point| Point2::new(point.x.into(), point.y.into())).collect();
    let mut edges: Vec<[usize; 2]> = sides.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
    edges.sort_unstable();
    edges.dedup();
    let mut crossed = false;
    let cdt = Cdt::try_bulk_load_cdt(points, edges, |_| crossed = true);
    cdt.ok().filter(|_| !crossed).ok_or(BakeError::Triangulation)
}

fn position(point: Point2<f64>) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}

/// Goes by direction, since a vertex that lies on a contour's side splits it.
fn face_left_of(cdt: &Cdt, from: usize, towards: Vec2) -> Option<Face> {
    let vertex = cdt.vertex(FixedVertexHandle::from_index(from));
    let start = position(vertex.position());
    let edge = vertex.out_edges().find(|edge| {
        let end = position(edge.to().position());
        side(start, towards, end) == 0.0 && (end - start).dot(towards - start) > 0.0
    })?;
    Some(edge.face().as_inner()?.fix())
}

/// The faces found to lie inside the contours, each with its region.
struct Inside {
    faces: Vec<(Face, u32)>,
    index_of: Vec<Option<usize>>,
}

impl Inside {
    fn flood(&mut self, cdt: &Cdt, seed: Face, region: u32) -> Result<(), BakeError> {
        let mut next = self.faces.len();
        self.add(seed, region);
        while let Some(&(face, _)) = self.faces.get(next) {
            for edge in cdt.face(face).adjacent_edges().iter().filter(|it| !it.is_constraint_edge())
            {
                let beyond = edge.rev().face().as_inner().ok_or(BakeError::Triangulation)?;
                self.add(beyond.fix(), region);
            }
            next += 1;
        }
        Ok(())
    }

    fn add(&mut self, face: Face, region: u32) {
        if self.index_of[face.index()].is_none() {
            self.index_of[face.index()] = Some(self.faces.len());
            self.faces.push((face, region));
        }
    }

    fn triangles(&self, cdt: &Cdt) -> Vec<Triangle> {
        let regions = self.faces.chunk_by(|a, b| a.1 == b.1).zip(0..);
        let faces = regions.flat_map(|(faces, region)| faces.iter().map(move |it| (it.0, region)));
        faces.map(|(face, region)| self.triangle(cdt, face, region)).collect()
    }

    fn triangle(&self, cdt: &Cdt, face: Face, region: u32) -> Triangle {
        let edges = cdt.face(face).adjacent_edges();
        let twins = edges.map(|edge| {
            let beyond = edge.rev().face().as_inner()?;
            let side = beyond.adjacent_edges().iter().position(|&it| it == edge.rev())?;
            Some(Edge::new(self.index_of[beyond.fix().index()]?, side))
        });
        Triangle {
            corners: edges.map(|edge| position(edge.from().position())),
            region,
            twins: twins.map(|twin| twin.unwrap_or(Edge::NONE)),
        }
    }
}
