//! Triangles in metres. The shader gives lines their width and soft edge, so that what is built
//! once stays sharp at any zoom.

use crate::colour::Colour;
use custodian_space::polygon;
use glam::Vec2;
use macroquad::math::{vec2 as quad_vec2, vec3, vec4};
use macroquad::models::{Mesh, Vertex};
use std::f32::consts::TAU;

/// The most that one mesh holds; macroquad's indices have 16 bits.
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
}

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

#[derive(Default)]
pub struct Shapes {
    pub meshes: Vec<Mesh>,
}

impl Shapes {
    /// The last mesh, or a new one if that has no room for so many more vertices.
    fn with_room(&mut self, vertices: usize) -> &mut Mesh {
        if self.meshes.last().is_none_or(|mesh| mesh.vertices.len() + vertices >= MESH_VERTICES) {
            self.meshes.push(Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None });
        }
        self.meshes.last_mut().expect("one was just added")
    }

    fn add_triangle(&mut self, corners: [Vertex; 3]) {
        let mesh = self.with_room(3);
        let first = mesh.vertices.len() as u16;
        mesh.vertices.extend_from_slice(&corners);
        mesh.indices.extend_from_slice(&[first, first + 1, first + 2]);
    }

    /// Its triangles share their vertices, since every vertex is uploaded on every frame.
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

    /// Fills and outlines a polygon all of which can be seen from its mean corner.
    pub fn blob(&mut self, outline: &[Vec2], fill: Colour, pen: Pen) {
        self.fan(outline.iter().sum::<Vec2>() / outline.len() as f32, outline, |_| fill);
        self.outline(outline, pen);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.blob(&circle(centre, radius), colour, Pen::pixels(colour, 0.75));
    }

    /// A light that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        let hub = inside(centre, colour, Finish::Soft);
        let rim = |at| Vertex { uv: quad_vec2(1.0, 0.0), ..inside(at, colour, Finish::Soft) };
        self.add_fan(hub, &circle(centre, radius), &rim);
    }

    /// A cheaper glow that fades evenly, so that a grid of them blends into one wash.
    pub fn smudge(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        let corner = |i| centre + Vec2::from_angle(TAU * i as f32 / 8.0) * radius;
        let outline: [Vec2; 8] = std::array::from_fn(corner);
        self.fan(centre, &outline, |at| colour.faded(f32::from(at == centre)));
    }

    /// A soft band along a segment. Its ends taper, so that bands laid end to end join unseen.
    pub fn soft_line(&mut self, from: Vec2, to: Vec2, pen: Pen) {
        let along = (to - from).normalize_or_zero();
        let taper = along * (pen.metres / 4.0).min(from.distance(to) / 2.0);
        let stops =
            [(from - taper, 0.0), (from + taper, 1.0), (to - taper, 1.0), (to + taper, 0.0)];
        let rib = |(at, share)| {
            rib(at, along.perp(), Pen { colour: pen.colour.faded(share), ..pen }, Finish::Soft)
        };
        self.strip(stops.into_iter().map(rib));
    }

    pub fn line(&mut self, points: &[Vec2], pen: Pen) {
        let last = points.len().saturating_sub(1);
        let side =
            |i: usize| mitre(points[i.saturating_sub(1)], points[i], points[last.min(i + 1)]);
        self.strip((0..points.len()).map(|i| rib(points[i], side(i), pen, Finish::Plain)));
    }

    pub fn outline(&mut self, points: &[Vec2], pen: Pen) {
        let count = points.len();
        let point = |i: usize| points[i % count];
        let side = |i| mitre(point(i + count - 1), point(i), point(i + 1));
        if count > 1 {
            self.strip((0..=count).map(|i| rib(point(i), side(i), pen, Finish::Plain)));
        }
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

pub fn edges(outline: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

pub fn arc(centre: Vec2, radius: f32, from: f32, sweep: f32) -> Vec<Vec2> {
    let in_a_turn = (24.0 + 12.0 * radius).min(96.0);
    let steps = (in_a_turn * sweep.abs() / TAU).ceil().max(1.0);
    let point = |step| centre + Vec2::from_angle(from + sweep * step as f32 / steps) * radius;
    (0..=steps as u32).map(point).collect()
}

pub fn circle(centre: Vec2, radius: f32) -> Vec<Vec2> {
    let mut points = arc(centre, radius, 0.0, TAU);
    points.pop();
    points
}

/// Turns, scales and moves a figure that is drawn facing +x.
pub fn posed(figure: &[[f32; 2]], at: Vec2, facing: f32, size: f32) -> Vec<Vec2> {
    let turn = Vec2::from_angle(facing) * size;
    figure.iter().map(|point| at + turn.rotate(Vec2::from(*point))).collect()
}

fn inside(at: Vec2, colour: Colour, finish: Finish) -> Vertex {
    Vertex {
        position: vec3(at.x, at.y, finish as u8 as f32),
        uv: quad_vec2(0.0, 0.0),
        color: colour.bytes(),
        normal: vec4(0.0, 0.0, 0.0, 4.0),
    }
}

/// The two sides of a line at one point.
fn rib(at: Vec2, side: Vec2, pen: Pen, finish: Finish) -> [Vertex; 2] {
    let plain = inside(at, pen.colour, finish);
    let vertex = |sign: f32| Vertex {
        uv: quad_vec2(sign, 0.0),
        normal: vec4(side.x * sign, side.y * sign, pen.metres, pen.pixels),
        ..plain
    };
    [vertex(-1.0), vertex(1.0)]
}

/// The way to a line's side at a corner, long enough to keep its width but never a spike.
fn mitre(before: Vec2, at: Vec2, after: Vec2) -> Vec2 {
    let (inward, outward) = ((at - before).normalize_or_zero(), (after - at).normalize_or_zero());
    let along = (inward + outward).normalize_or(inward);
    along.perp() / along.dot(inward).max(along.dot(outward)).max(0.5)
}
