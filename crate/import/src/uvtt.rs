//! Universal VTT, as Dungeondraft and others export it.

use crate::Format;
use crate::drawing::{Drawing, Group, Label, Layer, Origin, Piece};
use crate::json::{self, or_default};
use crate::names::{DOOR, Role, WALL};
use crate::properties::keys;
use crate::shape::Shape;
use custodian_model::plane::Bounds;
use custodian_model::{Material, Problem, counted};
use glam::DVec2;
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::rc::Rc;

#[derive(Deserialize)]
struct File {
    resolution: Resolution,
    #[serde(default, deserialize_with = "or_default")]
    line_of_sight: Vec<Vec<Xy>>,
    #[serde(default, deserialize_with = "or_default")]
    objects_line_of_sight: Vec<Vec<Xy>>,
    #[serde(default, deserialize_with = "or_default")]
    portals: Vec<Portal>,
    #[serde(default, deserialize_with = "or_default")]
    lights: Vec<IgnoredAny>,
    image: Option<String>,
}

#[derive(Deserialize)]
struct Resolution {
    #[serde(default)]
    map_origin: Xy,
    map_size: Xy,
}

#[derive(Clone, Copy, Default, Deserialize)]
struct Xy {
    x: f64,
    y: f64,
}

impl Xy {
    fn point(&self) -> DVec2 {
        DVec2::new(self.x, self.y)
    }
}

#[derive(Deserialize)]
struct Portal {
    bounds: [Xy; 2],
    closed: Option<bool>,
}

pub fn read(file: &str, name: &str, text: &str) -> Result<Drawing, Problem> {
    draw(name, json::parse(file, text)?).map_err(|message| Problem::whole(file, message))
}

fn draw(name: &str, file: File) -> Result<Drawing, String> {
    let min = file.resolution.map_origin.point();
    let bounds = Bounds { min, max: min + file.resolution.map_size.point() };
    let mut drawing = Drawing::new(Format::UniversalVtt, name, Some(bounds));
    let mut add = |layer: &str, role, shape, label| {
        let layer = Layer { name: layer.into(), role: Some(role), ..Layer::default() };
        let group = drawing.group(Group::new(Origin::Objects, &layer, "", None));
        drawing.add(group, Piece { shape, label: Rc::new(label) }, 1)
    };
    let line = |points: &[Xy]| Shape::Line(points.iter().map(Xy::point).collect());
    for wall in &file.line_of_sight {
        add("line_of_sight", WALL, line(wall), Label::default())?;
    }
    for outline in &file.objects_line_of_sight {
        let role = Role::Furniture(Material::Solid, None);
        add("objects_line_of_sight", role, line(outline), Label::default())?;
    }
    for portal in &file.portals {
        let mut label = Label::default();
        if portal.closed == Some(false) {
            label.properties.set(keys::UNCLOSED, "true");
        }
        add("portals", DOOR, line(&portal.bounds), label)?;
    }
    if !file.lights.is_empty() {
        let lights = counted(file.lights.len(), "light");
        drawing.left_out.push(format!("{lights}: every room is fully lit"));
    }
    drawing.picture = file.image.filter(|image| !image.is_empty());
    Ok(drawing)
}
