//! Draws an entity, and reads its fields.

use super::file::{Entity, Field};
use super::pen::Pen;
use crate::drawing::{Group, Label, Origin, Piece};
use crate::names::{self, Role};
use crate::properties::keys;
use crate::shape::Shape;
use custodian_model::plane::heading;
use glam::DVec2;
use serde_json::Value;
use std::rc::Rc;

/// A pivot this far down an entity, or further, marks its feet.
const FEET: f64 = 0.75;

/// What a field that holds points is for, with the likeliest route first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Points {
    Route,
    List,
    /// Such as the other end of a beat.
    One,
    LookedAt,
}

impl Pen<'_> {
    pub fn entity(&mut self, entity: &Entity) -> Result<(), String> {
        let grid = self.source.grid;
        let size = DVec2::new(entity.width.unwrap_or(grid), entity.height.unwrap_or(grid));
        let (at, pivot) = (DVec2::from(entity.px), DVec2::from(entity.pivot));
        let corner = at - pivot * size;
        let shape = Shape::rectangle(self.place(corner), self.place(corner + size));
        let mut label = Label { id: entity.iid.clone(), ..Label::default() };
        if pivot.y >= FEET {
            let y = at.y + (0.5 - pivot.y) * size.y.min(self.unit);
            label.foot = Some(self.place(DVec2::new(corner.x + size.x / 2.0, y)));
        }
        let stands_at = label.foot.unwrap_or(shape.centre());
        self.read_fields(&entity.field_instances, stands_at, &mut label);
        label.name = names::kept(label.properties.get(keys::NAME).unwrap_or_default());
        label.is_bystander = entity.tags.iter().any(|tag| names::has_word(tag, names::BYSTANDERS));
        let tagged = entity.tags.iter().find_map(|tag| names::role(tag));
        let roles = [names::role(&entity.name), label.properties.role(), tagged];
        let role = names::settled(roles, self.layer.role);
        let role = label.properties.or_switch(role, &[&entity.name, &self.layer.name]);
        let group = Group::new(Origin::Objects, &self.layer, &entity.name, role);
        let group = self.drawing.group(group.overruled(label.properties.is_solid()));
        self.drawing.add(group, Piece { shape, label: Rc::new(label) }, 1)
    }

    fn read_fields(&self, fields: &[Field], stands_at: DVec2, label: &mut Label) {
        let mut pointing = Vec::new();
        for field in fields {
            match self.points(&field.value) {
                points if points.is_empty() => label.properties.set_json(&field.name, &field.value),
                points => pointing.push((purpose(field), &field.name, points)),
            }
        }
        pointing.sort_by_cached_key(|(purpose, ..)| *purpose);
        // A field that refers to its route beats a point that is only nearby.
        let names_a_route = label.properties.get(keys::ROUTE).is_some();
        for (purpose, name, points) in pointing {
            let could_be_route = purpose == Points::Route || !names_a_route;
            match purpose {
                Points::LookedAt => label.rotation = Some(heading(points[0] - stands_at)),
                _ if label.path.is_empty() && could_be_route => label.path = points,
                // With no value, it is reported as not read.
                _ => label.properties.set_list(name, []),
            }
        }
    }

    /// The middles of the cells that a field's value names.
    fn points(&self, value: &Value) -> Vec<DVec2> {
        let listed = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let cell = |it: &Value| Some(DVec2::new(it["cx"].as_f64()?, it["cy"].as_f64()?));
        let cells = listed.iter().filter_map(cell);
        cells.map(|cell| self.place((cell + 0.5) * self.source.grid)).collect()
    }
}

fn purpose(field: &Field) -> Points {
    if names::role(&field.name) == Some(Role::Route) {
        Points::Route
    } else if names::has_word(&field.name, "look looking face facing aim watch") {
        Points::LookedAt
    } else if field.value.is_array() {
        Points::List
    } else {
        Points::One
    }
}
