//! An object's names and its outline.

use super::file::{Object, Xy};
use crate::names::kept;
use crate::shape::Shape;
use custodian_model::clipped;
use custodian_model::plane::direction;
use glam::DVec2;

/// A quarter of a circle is drawn with this many.
const QUARTER_SIDES: u32 = 4;

impl Object {
    /// This one, with whatever it leaves unsaid taken from its template.
    pub fn over(&self, base: &Self) -> Self {
        let text = |own: &Option<String>, base: &Option<String>| {
            own.as_ref().or(base.as_ref()).map(|text| kept(text))
        };
        let mut properties = self.properties.clone();
        properties.inherit(&base.properties);
        Self {
            id: self.id,
            name: text(&self.name, &base.name),
            kind: None,
            class: Some(clipped(first_word([self.class_name(), base.class_name()]), 60)),
            template: None,
            gid: self.gid.or(base.gid),
            x: self.x,
            y: self.y,
            width: self.width.or(base.width),
            height: self.height.or(base.height),
            rotation: self.rotation.or(base.rotation),
            ellipse: self.ellipse || base.ellipse,
            capsule: self.capsule || base.capsule,
            visible: self.visible.or(base.visible),
            point: self.point || base.point,
            polygon: self.polygon.as_ref().or(base.polygon.as_ref()).cloned(),
            polyline: self.polyline.as_ref().or(base.polyline.as_ref()).cloned(),
            text: self.text.or(base.text),
            properties,
        }
    }

    pub fn class_name(&self) -> &str {
        first_word([&self.class, &self.kind].map(|name| name.as_deref().unwrap_or_default()))
    }

    pub fn own_name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    pub fn size(&self) -> DVec2 {
        DVec2::new(self.width.unwrap_or(0.0), self.height.unwrap_or(0.0))
    }

    /// How far it is turned about its origin, clockwise.
    pub fn degrees(&self) -> f64 {
        self.rotation.filter(|degrees| degrees.is_finite()).unwrap_or(0.0)
    }

    /// Of one of a tile's collision shapes, in the tile's pixels.
    pub fn shape_in_tile(&self) -> Shape {
        let turn = direction(self.degrees());
        self.outline().map(|at| DVec2::new(self.x, self.y) + turn.rotate(at))
    }

    /// In its own pixels, before it is turned.
    pub fn outline(&self) -> Shape {
        let points = |list: &[Xy]| list.iter().map(|it| DVec2::new(it.x, it.y)).collect();
        let size = self.size();
        match (&self.polygon, &self.polyline) {
            (Some(polygon), _) if polygon.len() > 2 => Shape::Area(points(polygon)),
            (Some(line), _) | (_, Some(line)) => Shape::Line(points(line)),
            _ if self.point || size == DVec2::ZERO => Shape::Point(DVec2::ZERO),
            _ if size.x == 0.0 || size.y == 0.0 => Shape::Line(vec![DVec2::ZERO, size]),
            _ if self.ellipse => rounded(size, size / 2.0),
            _ if self.capsule => rounded(size, DVec2::splat(size.abs().min_element() / 2.0)),
            _ => Shape::rectangle(DVec2::ZERO, size),
        }
    }
}

/// A box whose corners are quarters of an ellipse with these radii.
fn rounded(size: DVec2, radii: DVec2) -> Shape {
    let mut ring = Vec::new();
    for quarter in [0.0, 90.0, 180.0, 270.0] {
        let centre = size / 2.0 + (size / 2.0 - radii) * direction(quarter + 45.0).signum();
        for side in 0..=QUARTER_SIDES {
            let degrees = quarter + 90.0 * f64::from(side) / f64::from(QUARTER_SIDES);
            ring.push(centre + direction(degrees) * radii);
        }
    }
    ring.dedup();
    if ring.len() > 1 && ring.first() == ring.last() {
        ring.pop();
    }
    Shape::Area(ring)
}

/// The first that is not empty.
pub fn first_word<const N: usize>(names: [&str; N]) -> &str {
    names.into_iter().find(|name| !name.is_empty()).unwrap_or_default()
}
