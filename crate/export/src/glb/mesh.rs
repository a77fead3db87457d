//! Triangles, made by raising shapes of the plan.

use custodian_model::Material;
use custodian_model::plane::{Ring, Segment, edges};
use custodian_space::booleans::{Region, triangles};
use glam::{DVec2, DVec3};

/// What a mesh is made of.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Finish {
    #[default]
    Wall,
    Floor,
    Stairs,
    Furniture,
    Low,
    Glass,
    Curtain,
}

impl Finish {
    /// `solid` is for what the level says no more of than that.
    pub fn of(material: Material, solid: Self) -> Self {
        match material {
            Material::Solid => solid,
            Material::Low => Self::Low,
            Material::Glass => Self::Glass,
            Material::Curtain => Self::Curtain,
        }
    }

    /// Its name, and its red, green, blue and alpha.
    pub fn look(self) -> (&'static str, [f64; 4]) {
        match self {
            Self::Wall => ("Wall", [0.6, 0.6, 0.6, 1.0]),
            Self::Floor => ("Floor", [0.25, 0.25, 0.25, 1.0]),
            Self::Stairs => ("Stairs", [0.7, 0.5, 0.15, 1.0]),
            Self::Furniture => ("Furniture", [0.3, 0.35, 0.45, 1.0]),
            Self::Low => ("Low", [0.5, 0.4, 0.3, 1.0]),
            Self::Glass => ("Glass", [0.5, 0.8, 0.9, 0.3]),
            Self::Curtain => ("Curtain", [0.2, 0.5, 0.35, 0.9]),
        }
    }
}

#[derive(Default)]
pub struct Mesh {
    pub finish: Finish,
    /// Three to a triangle, anticlockwise as seen from outside.
    pub corners: Vec<DVec3>,
    /// One for each corner.
    pub normals: Vec<DVec3>,
}

impl Mesh {
    pub fn new(finish: Finish) -> Self {
        Self { finish, ..Self::default() }
    }

    /// Adds a closed solid over each region, between two heights.
    pub fn add_solid(&mut self, regions: &[Region], bottom: f64, top: f64) {
        if top <= bottom {
            return;
        }
        for region in regions {
            for [a, b, c] in triangles(region) {
                self.add_triangle([a, b, c].map(|at| raised(at, bottom)), DVec3::NEG_Y);
                self.add_triangle([c, b, a].map(|at| raised(at, top)), DVec3::Y);
            }
            for edge in region.iter().flat_map(|ring| edges(ring)) {
                self.add_sheet(edge, bottom, top);
            }
        }
    }

    /// Adds an upright face of no thickness. On an outline's edge, it faces outwards.
    pub fn add_sheet(&mut self, edge: Segment, bottom: f64, top: f64) {
        let normal = raised(-edge.direction().perp(), 0.0);
        let first = raised(edge.from, bottom);
        let opposite = raised(edge.to, top);
        self.add_triangle([first, raised(edge.from, top), opposite], normal);
        self.add_triangle([first, opposite, raised(edge.to, bottom)], normal);
    }

    fn add_triangle(&mut self, corners: [DVec3; 3], normal: DVec3) {
        self.corners.extend(corners);
        self.normals.extend([normal; 3]);
    }
}

pub fn raised(at: DVec2, height: f64) -> DVec3 {
    DVec3::new(at.x, height, at.y)
}

/// The outline of a rectangle that lies along a line: between two distances along it, and two beside it.
pub fn rectangle(line: Segment, [start, end]: [f64; 2], [left, right]: [f64; 2]) -> Ring {
    let corner = |along, beside| line.at(along) + line.direction().perp() * beside;
    vec![corner(start, left), corner(end, left), corner(end, right), corner(start, right)]
}

/// The same, centred on the line.
pub fn strip(line: Segment, along: [f64; 2], width: f64) -> Ring {
    rectangle(line, along, [-width / 2.0, width / 2.0])
}
