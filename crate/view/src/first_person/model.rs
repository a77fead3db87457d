//! Triangles in three dimensions, and the simple solids that everything is made of.

use super::lamps::Lighting;
use crate::colour::Colour;
use custodian_space::polygon;
use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use std::f32::consts::{PI, TAU};

/// An index has 16 bits.
const MOST_VERTICES: usize = 60_000;

/// How a surface is patterned and lit. `shader.frag` has the same numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Matt = 0,
    Wall = 1,
    Tile = 2,
    Carpet = 3,
    Water = 4,
    Shards = 5,
    Ceiling = 6,
    Cloth = 7,
    Metal = 8,
    /// It never goes quite dark.
    Porcelain = 9,
    /// It gives its own light.
    Glowing = 10,
    /// Unlit and see-through.
    Film = 11,
    /// A soft disc that faces the eye.
    Halo = 12,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Paint {
    pub colour: Colour,
    pub finish: Finish,
}

impl Finish {
    pub const fn of(self, rgb: u32) -> Paint {
        self.coloured(Colour::hex(rgb))
    }

    pub const fn coloured(self, colour: Colour) -> Paint {
        Paint { colour, finish: self }
    }
}

/// `painter.rs` lists these fields for the graphics card.
#[derive(Debug, Clone, Copy, PartialEq)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 3],
    /// For a halo: which corner it is, and the radius.
    pub normal: [f32; 3],
    pub colour: [u8; 4],
    /// The finish, the room's light, and the height of the floor.
    pub surface: [f32; 3],
    /// Where one lamp hangs, and how far apart they are.
    pub lamps: [f32; 4],
}

#[derive(Debug, Default, PartialEq)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Model {
    pub solid: Vec<Mesh>,
    /// Drawn after all that is solid.
    pub clear: Vec<Mesh>,
}

/// A point on the spine of a tube, and its two radii there: towards local x, and across that.
#[derive(Debug, Clone, Copy)]
pub struct Ring(pub Vec3, pub f32, pub f32);

impl Ring {
    pub fn round(at: Vec3, radius: f32) -> Self {
        Self(at, radius, radius)
    }
}

#[derive(Default)]
pub struct Builder {
    model: Model,
    /// From the coordinates that are given to those of the building.
    pub frame: Affine3A,
    pub lighting: Lighting,
}

impl Builder {
    pub fn finish(self) -> Model {
        self.model
    }

    /// Draws in whatever solid part of what `build` adds lies further than `radius` from the frame's
    /// upright axis.
    pub fn confined(&mut self, radius: f32, build: impl FnOnce(&mut Self)) {
        let earlier: usize = self.model.solid.iter().map(|mesh| mesh.vertices.len()).sum();
        build(self);
        let centre = self.frame.translation.truncate();
        let vertices = self.model.solid.iter_mut().flat_map(|mesh| &mut mesh.vertices);
        for Vertex { position, .. } in vertices.skip(earlier) {
            let offset = (vec2(position[0], position[1]) - centre).clamp_length_max(radius);
            *position = (centre + offset).extend(position[2]).to_array();
        }
    }

    /// Builds in a frame within the present one.
    pub fn within(&mut self, frame: Affine3A, build: impl FnOnce(&mut Self)) {
        let outer = self.frame;
        self.frame = outer * frame;
        build(self);
        self.frame = outer;
    }

    /// Builds round a point of the floor, with x the way that it faces and y to its right.
    pub fn facing(&mut self, at: Vec2, facing: f32, build: impl FnOnce(&mut Self)) {
        let turn = Affine3A::from_rotation_z(facing);
        self.within(Affine3A::from_translation(at.extend(0.0)) * turn, build);
    }

    /// A flat, convex polygon. Both of its sides show.
    pub fn face(&mut self, corners: &[Vec3], paint: Paint) {
        self.shaded_face(corners, paint, |_| 1.0);
    }

    /// The same, with a share of its opacity at each corner.
    pub fn shaded_face(&mut self, corners: &[Vec3], paint: Paint, share: impl Fn(usize) -> f32) {
        let (last, frame) = (corners.len() - 1, self.frame);
        // By the diagonals, since two corners of a quad may be one point.
        let normal = (corners[2] - corners[0]).cross(corners[last] - corners[1]);
        let normal = frame.transform_vector3(normal).normalize_or(Vec3::Z);
        let lighting = self.lighting;
        let (mesh, first) = self.mesh_with_room(corners.len(), paint.finish);
        for (index, corner) in corners.iter().enumerate() {
            let paint = paint.finish.coloured(paint.colour.faded(share(index)));
            mesh.vertices.push(vertex(frame.transform_point3(*corner), normal, paint, lighting));
        }
        for index in 1..last as u16 {
            mesh.indices.extend([first, first + index, first + index + 1]);
        }
    }

    /// An upright rectangle over a line of the floor.
    pub fn upright(&mut self, [from, to]: [Vec2; 2], [bottom, top]: [f32; 2], paint: Paint) {
        self.face(
            &[from.extend(bottom), to.extend(bottom), to.extend(top), from.extend(top)],
            paint,
        );
    }

    /// A level polygon, which may be concave.
    pub fn level(&mut self, outline: &[Vec2], height: f32, paint: Paint) {
        for triangle in polygon::triangulate(outline) {
            self.face(&triangle.map(|corner| corner.extend(height)), paint);
        }
    }

    /// An outline raised between two heights, with a top.
    pub fn prism(&mut self, outline: &[Vec2], heights: [f32; 2], paint: Paint) {
        for (from, to) in polygon::sides(outline) {
            self.upright([from, to], heights, paint);
        }
        self.level(outline, heights[1], paint);
    }

    /// A box between two opposite corners.
    pub fn block(&mut self, least: [f32; 3], most: [f32; 3], paint: Paint) {
        let ([left, near, bottom], [right, far, top]) = (least, most);
        let base = [vec2(left, near), vec2(right, near), vec2(right, far), vec2(left, far)];
        for (from, to) in polygon::sides(&base) {
            self.upright([from, to], [bottom, top], paint);
        }
        for height in [bottom, top] {
            self.face(&base.map(|corner| corner.extend(height)), paint);
        }
    }

    /// A smooth skin over two or more rings, with open ends.
    pub fn tube(&mut self, rings: &[Ring], sides: u16, paint: Paint) {
        let (frame, lighting) = (self.frame, self.lighting);
        let (mesh, first) = self.mesh_with_room(rings.len() * usize::from(sides), paint.finish);
        let step = Vec2::from_angle(TAU / f32::from(sides));
        let mut across = Vec3::Y;
        for (index, &Ring(at, deep, wide)) in rings.iter().enumerate() {
            let before = rings[index.saturating_sub(1)];
            let after = rings[(index + 1).min(rings.len() - 1)];
            let (along, length) = (after.0 - before.0).normalize_and_length();
            // Carried on from the last ring, so that the skin does not twist.
            let ahead = across.cross(along).normalize_or(Vec3::X);
            across = along.cross(ahead);
            let taper = (before.1 + before.2 - after.1 - after.2) / 2.0 / length.max(0.001);
            let mut way = Vec2::X;
            for _ in 0..sides {
                let place =
                    frame.transform_point3(at + ahead * way.x * deep + across * way.y * wide);
                let normal =
                    frame.transform_vector3(ahead * way.x + across * way.y + along * taper);
                mesh.vertices.push(vertex(place, normal, paint, lighting));
                way = step.rotate(way);
            }
        }
        for ring in 1..rings.len() as u16 {
            let (low, high) = (first + (ring - 1) * sides, first + ring * sides);
            for side in 0..sides {
                let next = (side + 1) % sides;
                mesh.indices.extend([low + side, low + next, high + next]);
                mesh.indices.extend([low + side, high + next, high + side]);
            }
        }
    }

    /// A straight bar.
    pub fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, paint: Paint) {
        self.tube(&[Ring::round(from, radius), Ring::round(to, radius)], 5, paint);
    }

    /// An egg with these three radii.
    pub fn ball(&mut self, centre: Vec3, radii: Vec3, paint: Paint) {
        let rings: [Ring; 6] = std::array::from_fn(|index| {
            let way = Vec2::from_angle(PI * index as f32 / 5.0);
            Ring(centre - Vec3::Z * radii.z * way.x, radii.x * way.y, radii.y * way.y)
        });
        self.tube(&rings, 8, paint);
    }

    /// The glow round a light.
    pub fn halo(&mut self, centre: Vec3, radius: f32, colour: Colour) {
        let (centre, lighting) = (self.frame.transform_point3(centre), self.lighting);
        let (mesh, first) = self.mesh_with_room(4, Finish::Halo);
        for [x, y] in [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]] {
            let paint = Finish::Halo.coloured(colour);
            mesh.vertices.push(vertex(centre, vec3(x, y, radius), paint, lighting));
        }
        mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    /// A disc on the floor that fades to its rim.
    pub fn pool(&mut self, centre: Vec3, radius: f32, colour: Colour) {
        let rim = |index: u8| {
            centre + Vec2::from_angle(TAU * f32::from(index) / 10.0).extend(0.0) * radius
        };
        let fan: [Vec3; 12] =
            std::array::from_fn(|index| if index == 0 { centre } else { rim(index as u8) });
        self.shaded_face(&fan, Finish::Film.coloured(colour), |index| f32::from(index == 0));
    }

    /// The mesh to add to, and the index that its next vertex will have.
    fn mesh_with_room(&mut self, vertices: usize, finish: Finish) -> (&mut Mesh, u16) {
        let is_clear = matches!(finish, Finish::Film | Finish::Halo);
        let meshes = if is_clear { &mut self.model.clear } else { &mut self.model.solid };
        if meshes.last().is_none_or(|last| last.vertices.len() + vertices > MOST_VERTICES) {
            meshes.push(Mesh::default());
        }
        let mesh = meshes.last_mut().expect("one was just added");
        let first = mesh.vertices.len() as u16;
        (mesh, first)
    }
}

fn vertex(position: Vec3, normal: Vec3, paint: Paint, lighting: Lighting) -> Vertex {
    let Lighting { level, floor, lamp, spacing } = lighting;
    Vertex {
        position: position.to_array(),
        normal: normal.to_array(),
        colour: paint.colour.bytes(),
        surface: [f32::from(paint.finish as u8), level, floor],
        lamps: [lamp.x, lamp.y, spacing.x, spacing.y],
    }
}
