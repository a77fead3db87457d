//! Triangles in metres. The shader gives lines their width and soft edge, so that what is built
//! once stays sharp at any zoom.

use crate::colour::Colour;
use crate::outlines::circle;
use custodian_space::polygon;
use glam::Vec2;
use std::f32::consts::FRAC_1_SQRT_2;

/// The most that one mesh holds; its indices have 16 bits.
pub const MESH_VERTICES: usize = 16_000;
pub const MESH_INDICES: usize = 3 * MESH_VERTICES;
/// A longer fan is cut into parts, so that each fits in a mesh.
const LONGEST_FAN: usize = 1000;

/// What the shader does inside a shape. `shader.frag` knows these numbers.
#[derive(Debug, Clone, Copy)]
pub enum Finish {
    Plain = 0,
    /// Fades from a line's middle to its sides.
    Soft = 1,
    /// A joint at every metre.
    Tiles = 2,
    Hatch = 3,
    /// A weave of dots.
    Carpet = 4,
    /// Wavy lines.
    Water = 5,
    /// Scattered splinters.
    Shards = 6,
}

/// A vertex holds its gloom as this much of the gap between two finishes. `shader.vert` knows it.
const GLOOM_SPAN: f32 = 0.4;

/// A place in some shapes: a mesh, and a vertex of it.
#[derive(Clone, Copy)]
pub struct Bookmark(usize, usize);

/// A line is `metres` wide, but never thinner than `pixels`.
#[derive(Debug, Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    pub metres: f32,
    pub pixels: f32,
}

impl Pen {
    pub const fn pixels(colour: Colour, pixels: f32) -> Self {
        Self { colour, metres: 0.0, pixels }
    }

    pub const fn metres(colour: Colour, metres: f32) -> Self {
        Self { colour, metres, pixels: 1.0 }
    }
}

/// As `shader.vert` reads it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 3],
    side: f32,
    colour: [u8; 4],
    normal: [f32; 4],
}

pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
}

#[derive(Default)]
pub struct Shapes {
    pub meshes: Vec<Mesh>,
}

impl Shapes {
    /// The last mesh, or a new one if that has no room for so many more vertices.
    fn with_room(&mut self, vertices: usize) -> &mut Mesh {
        if self.meshes.last().is_none_or(|mesh| mesh.vertices.len() + vertices >= MESH_VERTICES) {
            // Growing by steps would copy most of each frame's vertices over again.
            let vertices = Vec::with_capacity(MESH_VERTICES);
            self.meshes.push(Mesh { vertices, indices: Vec::with_capacity(MESH_INDICES) });
        }
        self.meshes.last_mut().expect("one was just added")
    }

    /// Where the next shape will start.
    pub fn bookmark(&self) -> Bookmark {
        let last = self.meshes.len().saturating_sub(1);
        Bookmark(last, self.meshes.get(last).map_or(0, |mesh| mesh.vertices.len()))
    }

    /// Sinks all that has been added since into the dark, from 0, not at all, to 1. The shader
    /// lifts it again where the picture's [`Lamp`](crate::lighting::Lamp) shines.
    pub fn darken(&mut self, start: Bookmark, gloom: f32) {
        for vertex in self.since(start) {
            vertex.position[2] += GLOOM_SPAN * gloom;
        }
    }

    /// Moves all that has been added since.
    pub fn shift(&mut self, start: Bookmark, by: Vec2) {
        for vertex in self.since(start) {
            vertex.position[0] += by.x;
            vertex.position[1] += by.y;
        }
    }

    fn since(&mut self, Bookmark(mesh, vertex): Bookmark) -> impl Iterator<Item = &mut Vertex> {
        self.meshes[mesh..].iter_mut().flat_map(|mesh| &mut mesh.vertices).skip(vertex)
    }

    fn add_triangle(&mut self, corners: [Vertex; 3]) {
        let mesh = self.with_room(3);
        let first = mesh.vertices.len() as u16;
        mesh.vertices.extend_from_slice(&corners);
        mesh.indices.extend_from_slice(&[first, first + 1, first + 2]);
    }

    /// Its triangles share their vertices, so that there are fewer to upload.
    fn add_fan(&mut self, hub: Vertex, outline: &[Vec2], rim: &dyn Fn(Vec2) -> Vertex) {
        for start in (0..outline.len()).step_by(LONGEST_FAN) {
            let end = outline.len().min(start + LONGEST_FAN);
            let mesh = self.with_room(end - start + 2);
            let middle = mesh.vertices.len() as u16;
            mesh.vertices.extend_from_slice(&[hub, rim(outline[start])]);
            for next in start + 1..end + 1 {
                let corner = mesh.vertices.len() as u16;
                mesh.vertices.push(rim(outline[next % outline.len()]));
                mesh.indices.extend_from_slice(&[middle, corner - 1, corner]);
            }
        }
    }

    /// Fills any polygon. Triangulating is slow, so this is for what is built once.
    pub fn fill(&mut self, outline: &[Vec2], colour: Colour, finish: Finish) {
        self.fill_triangles(&polygon::triangulate(outline), colour, finish);
    }

    pub fn fill_triangles(&mut self, triangles: &[[Vec2; 3]], colour: Colour, finish: Finish) {
        for corners in triangles {
            self.add_triangle(corners.map(|at| inside(at, colour, finish)));
        }
    }

    /// Fills a polygon all of which can be seen from `hub`.
    pub fn fan(&mut self, hub: Vec2, outline: &[Vec2], colour: impl Fn(Vec2) -> Colour) {
        let vertex = |at| inside(at, colour(at), Finish::Plain);
        self.add_fan(vertex(hub), outline, &vertex);
    }

    /// The same, in one colour.
    pub fn patch(&mut self, hub: Vec2, outline: &[Vec2], colour: Colour) {
        let hub = inside(hub, colour, Finish::Plain);
        self.add_fan(hub, outline, &|at| hub.moved(at));
    }

    /// Fills and outlines a polygon all of which can be seen from its mean corner.
    pub fn blob(&mut self, outline: &[Vec2], fill: Colour, pen: Pen) {
        self.patch(outline.iter().sum::<Vec2>() / outline.len() as f32, outline, fill);
        self.outline(outline, pen);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.blob(&circle(centre, radius), colour, Pen::pixels(colour, 0.75));
    }

    /// A light that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        let hub = inside(centre, colour, Finish::Soft);
        let rim = |at| Vertex { side: 1.0, ..hub.moved(at) };
        self.add_fan(hub, &circle(centre, radius), &rim);
    }

    /// A cheaper glow that fades evenly, so that a grid of them blends into one wash.
    pub fn smudge(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        const D: f32 = FRAC_1_SQRT_2;
        const OCTAGON: [Vec2; 8] = [
            Vec2::X,
            Vec2::new(D, D),
            Vec2::Y,
            Vec2::new(-D, D),
            Vec2::NEG_X,
            Vec2::new(-D, -D),
            Vec2::NEG_Y,
            Vec2::new(D, -D),
        ];
        let (hub, clear) = (
            inside(centre, colour, Finish::Plain),
            inside(centre, colour.faded(0.0), Finish::Plain),
        );
        self.add_fan(hub, &OCTAGON, &|way| clear.moved(centre + way * radius));
    }

    /// A soft band along a segment. Its ends taper, so that bands laid end to end join unseen.
    pub fn soft_line(&mut self, from: Vec2, to: Vec2, pen: Pen) {
        let along = (to - from).normalize_or_zero();
        let taper = along * (pen.metres / 4.0).min(from.distance(to) / 2.0);
        let stops =
            [(from - taper, 0.0), (from + taper, 1.0), (to - taper, 1.0), (to + taper, 0.0)];
        let rib =
            |(at, share)| rib(inside(at, pen.colour.faded(share), Finish::Soft), along.perp(), pen);
        self.strip(stops.into_iter().map(rib));
    }

    pub fn line(&mut self, points: &[Vec2], pen: Pen) {
        if let (Some(first), Some(last)) = (points.first(), points.last()) {
            self.stroke(*first, points, &[*last], pen);
        }
    }

    pub fn outline(&mut self, points: &[Vec2], pen: Pen) {
        if let [first, second, ..] = *points {
            self.stroke(points[points.len() - 1], points, &[first, second], pen);
        }
    }

    /// Through `points` and all but the last of `beyond`. `before` and that last only shape the ends.
    fn stroke(&mut self, before: Vec2, points: &[Vec2], beyond: &[Vec2], pen: Pen) {
        let (ink, mut at) = (inside(Vec2::ZERO, pen.colour, Finish::Plain), points[0]);
        let mut inward = (at - before).normalize_or_zero();
        self.strip(points[1..].iter().chain(beyond).map(|&next| {
            let outward = (next - at).normalize_or_zero();
            let sides = rib(ink.moved(at), mitre(inward, outward), pen);
            (at, inward) = (next, outward);
            sides
        }));
    }

    /// Dashes and gaps, each `length` metres long, counted from the first point.
    pub fn dashes(&mut self, points: &[Vec2], length: f32, pen: Pen) {
        let mut travelled = 0.0;
        for pair in points.windows(2) {
            let end = travelled + pair[0].distance(pair[1]);
            let along = (pair[1] - pair[0]).normalize_or_zero();
            let at = |distance: f32| pair[0] + along * (distance.clamp(travelled, end) - travelled);
            for dash in (travelled / length / 2.0) as u32..=(end / length / 2.0) as u32 {
                let start = dash as f32 * 2.0 * length;
                self.line(&[at(start), at(start + length)], pen);
            }
            travelled = end;
        }
    }

    fn strip(&mut self, ribs: impl Iterator<Item = [Vertex; 2]>) {
        let (mut previous, mut joined) = (None::<[Vertex; 2]>, false);
        for rib in ribs {
            let Some(before) = previous.replace(rib) else { continue };
            let mesh = self.with_room(4);
            if !std::mem::replace(&mut joined, true) || mesh.vertices.is_empty() {
                mesh.vertices.extend_from_slice(&before);
            }
            let at = mesh.vertices.len() as u16 - 2;
            mesh.vertices.extend_from_slice(&rib);
            mesh.indices.extend_from_slice(&[at, at + 1, at + 2, at + 1, at + 3, at + 2]);
        }
    }
}

impl Vertex {
    fn moved(self, to: Vec2) -> Self {
        Self { position: [to.x, to.y, self.position[2]], ..self }
    }
}

fn inside(at: Vec2, colour: Colour, finish: Finish) -> Vertex {
    let position = [at.x, at.y, finish as u8 as f32];
    Vertex { position, side: 0.0, colour: colour.bytes(), normal: [0.0, 0.0, 0.0, 4.0] }
}

/// The two sides of a line at one point.
fn rib(middle: Vertex, way: Vec2, pen: Pen) -> [Vertex; 2] {
    let vertex = |side: f32| Vertex {
        side,
        normal: [way.x * side, way.y * side, pen.metres, pen.pixels],
        ..middle
    };
    [vertex(-1.0), vertex(1.0)]
}

/// The way to a line's side at a corner, long enough to keep its width but never a spike.
fn mitre(inward: Vec2, outward: Vec2) -> Vec2 {
    let along = (inward + outward).normalize_or(inward);
    // `f32::max` is a call into a library in wasm.
    let greater = |a: f32, b: f32| if a > b { a } else { b };
    along.perp() / greater(greater(along.dot(inward), along.dot(outward)), 0.5)
}
