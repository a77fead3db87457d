//! Draws an object.

use super::file::Object;
use super::layers::{Pen, Sheet};
use super::library::{Filled, Set, Tile};
use super::object::first_word;
use super::picture::Picture;
use crate::drawing::{Group, Label, Origin, Piece};
use crate::names::{self, Role};
use crate::shape::Shape;
use glam::DVec2;
use std::rc::Rc;

/// Where an object lies in the drawing.
struct Placed {
    shape: Shape,
    /// Where a figure that is taller than it is wide stands.
    foot: Option<DVec2>,
    /// Its tile's collision shapes.
    collision: Vec<Shape>,
}

impl Pen<'_, '_> {
    pub fn place_object(&mut self, filled: Filled, sheet: &Sheet) -> Result<(), String> {
        let Filled { mut object, tile, needs } = filled;
        let (set, id) = tile.or_else(|| self.tile(object.gid?)).unwrap_or_default();
        let blank = Tile { size: set.size, ..Tile::default() };
        let tile = set.tiles.get(&id).unwrap_or(&blank);
        let origin = sheet.offset + self.grid.object_step(DVec2::new(object.x, object.y));
        let Placed { shape, foot, collision } = match object.gid {
            Some(gid) => self.tile_object(&object, origin, &set, tile, gid),
            None => self.plain_object(&object, origin),
        };
        // An object's own word on collision wins, even if its tile has another key for it.
        let is_solid =
            object.properties.is_solid().or(tile.properties.is_solid()).or(sheet.is_solid);
        let is_called_passable = [object.class_name(), object.own_name(), &tile.class]
            .into_iter()
            .any(names::means_passable);
        let is_solid = is_solid.or(is_called_passable.then_some(false));
        let is_solid = is_solid.filter(|_| object.text.is_none());
        object.properties.inherit(&tile.properties);
        let mut group = group_of(&object, tile, &shape, sheet).overruled(is_solid);
        object.properties.inherit(&sheet.properties);
        let label = Rc::new(Label {
            id: object.id.to_string(),
            name: names::kept(object.own_name()),
            rotation: Some(object.degrees()).filter(|degrees| *degrees != 0.0),
            foot,
            is_hidden: object.visible == Some(false),
            properties: object.properties,
            ..Label::default()
        });
        if is_solid != Some(false)
            && let Some(solid) = self.collision_group(tile, &group)
        {
            group.role = Some(Role::Scenery);
            for shape in collision {
                self.drawing.add(solid, Piece { shape, label: label.clone() }, 1)?;
            }
        }
        let group = self.drawing.group(group);
        self.drawing.groups[group].needs.extend(needs);
        self.drawing.add(group, Piece { shape, label }, 1)
    }

    fn plain_object(&self, object: &Object, origin: DVec2) -> Placed {
        let place = |at| origin + self.grid.turned(self.grid.object_step(at), object.degrees());
        Placed { shape: object.outline().map(place), foot: None, collision: Vec::new() }
    }

    fn tile_object(
        &self,
        object: &Object,
        origin: DVec2,
        set: &Set,
        tile: &Tile,
        gid: u32,
    ) -> Placed {
        let image = tile.size_or(self.grid.tile);
        let size = if object.size() == DVec2::ZERO { image } else { object.size() };
        let picture = Picture::new(set, image, size);
        let anchor = self.anchor(&set.alignment);
        // From pixels, counted from its frame's bottom left corner.
        let place = |at: DVec2| {
            let step = self.grid.screen_step(at + (DVec2::Y - anchor) * size);
            origin + self.grid.turned(step, object.degrees())
        };
        let bottom = picture.shift + DVec2::X * size.x / 2.0;
        if self.grid.is_isometric {
            // Its picture has height. It stands on a diamond that is as wide as the picture.
            let front = place(bottom);
            let shape = Shape::rectangle(front - size.x / self.grid.tile.x, front);
            return Placed { collision: vec![shape.clone()], shape, foot: None };
        }
        let frame = Shape::rectangle(DVec2::new(0.0, -size.y), DVec2::new(size.x, 0.0));
        // One that turns about its centre is seen from above, and has no feet.
        let is_upright = size.y > size.x && anchor.y != 0.5;
        let depth = size.x.min(self.grid.tile.y);
        let collision = tile.collision.iter().map(|it| it.map(|at| place(picture.place(at, gid))));
        Placed {
            shape: frame.map(|at| place(at + picture.shift)),
            foot: is_upright.then(|| place(bottom - DVec2::Y * depth / 2.0)),
            collision: collision.collect(),
        }
    }

    /// Where a tile object's origin lies in its frame, from (0, 0) to (1, 1).
    fn anchor(&self, alignment: &str) -> DVec2 {
        let side = |low, high| match (alignment.contains(low), alignment.contains(high)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        match alignment {
            "" | "unspecified" if self.grid.is_isometric => DVec2::new(0.5, 1.0),
            "" | "unspecified" => DVec2::Y,
            _ => DVec2::new(side("left", "right"), side("top", "bottom")),
        }
    }
}

/// What its class, its name, its properties and its layer make it.
fn group_of(object: &Object, tile: &Tile, shape: &Shape, sheet: &Sheet) -> Group {
    let class = first_word([object.class_name(), &tile.class]);
    let name = object.own_name();
    // A box in a collision layer is named for the thing that it is drawn around.
    let is_collider = sheet.layer.is_for_collision && matches!(shape, Shape::Area(_));
    let is_solid =
        |role: &Role| matches!(role, Role::Wall(_) | Role::Furniture(..) | Role::Opening(_));
    let by_name = names::role(name)
        .filter(|role| is_solid(role) || !(is_collider && names::only_qualifies(name)));
    let roles = [names::role(class), by_name, object.properties.role(), tile.role];
    let own = names::settled(roles, sheet.layer.role).and_then(|it| sheet.layer.leaves(it, shape));
    let own = object.properties.or_switch(own, &[class, name, &sheet.layer.name]);
    let own = object.text.map(|_| Role::Scenery).or(own);
    let stem = name.trim_end_matches(|c: char| c.is_ascii() && !c.is_alphabetic());
    Group::new(Origin::Objects, &sheet.layer, first_word([class, stem]), own)
}
