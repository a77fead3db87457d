//! Walks a map's layers. `paint` draws their tiles, and `place` their objects.

use super::floors::Floors;
use super::grid::Grid;
use super::library::{Library, Set, Tile, TileRef};
use super::object::first_word;
use super::{ID_BITS, file};
use crate::companions::Shelf;
use crate::drawing::{Drawing, Group, Layer, Origin};
use crate::names::{self, Role, WALL};
use crate::properties::{Properties, keys};
use custodian_model::Problem;
use glam::DVec2;
use std::collections::BTreeMap;
use std::rc::Rc;

pub fn draw(
    file: &str,
    map: &file::Map,
    grid: Grid,
    drawing: Drawing,
    floors: &Floors,
    shelf: &mut Shelf,
) -> Result<Drawing, Problem> {
    let mut library = Library::new(shelf);
    let mut sets = BTreeMap::new();
    for tileset in &map.tilesets {
        sets.insert(tileset.firstgid, library.set("", tileset)?);
    }
    let mut pen = Pen { file, grid, sets, library, drawing };
    for (place, source) in map.layers.iter().enumerate() {
        let own = floors.storey_of(place);
        let layer = Layer { storey: own.unwrap_or(floors.ground), ..Layer::default() };
        let root = Sheet { layer, ..Sheet::default() };
        let mut sheet = pen.sheet(source, &root);
        if own.is_some() {
            // It is hidden so that another storey can be seen, and its name says only which it is.
            sheet.layer = root.layer;
            sheet.properties.remove(keys::ELEVATION);
        }
        pen.layer(source, &sheet)?;
    }
    Ok(pen.drawing)
}

pub struct Pen<'a, 'b> {
    file: &'a str,
    pub grid: Grid,
    /// By first id.
    sets: BTreeMap<u32, Rc<Set>>,
    library: Library<'a, 'b>,
    pub drawing: Drawing,
}

/// A layer, with all that it takes from the groups around it.
#[derive(Default)]
pub struct Sheet {
    pub layer: Layer,
    pub offset: DVec2,
    /// They hold for all that is in it, unless that says otherwise.
    pub properties: Properties,
    /// What those, or a group's, say of collision.
    pub is_solid: Option<bool>,
}

impl Pen<'_, '_> {
    fn layer(&mut self, source: &file::Layer, sheet: &Sheet) -> Result<(), Problem> {
        let file = self.file;
        let refuse = |cause: String| {
            Problem::whole(file, format!("at the layer `{}`: {cause}", sheet.layer.name))
        };
        if source.kind == "imagelayer" {
            self.drawing.images.push(sheet.layer.name.clone());
        }
        self.paint_tiles(source, sheet).map_err(refuse)?;
        for object in &source.objects {
            let filled = self.library.fill(object)?;
            self.place_object(filled, sheet).map_err(refuse)?;
        }
        for inner in &source.layers {
            let inner_sheet = self.sheet(inner, sheet);
            self.layer(inner, &inner_sheet)?;
        }
        Ok(())
    }

    fn sheet(&mut self, source: &file::Layer, parent: &Sheet) -> Sheet {
        let mut layer = Layer::named(first_word([&source.name, "unnamed layer"]));
        layer.storey = parent.layer.storey;
        // A group called "Floor 1" is a storey, and its objects are no floor.
        let inherited =
            parent.layer.role.filter(|it| *it != Role::Floor || source.objects.is_empty());
        let own = names::role(&source.class).or_else(|| source.properties.role());
        layer.role = own.or(layer.role).or(inherited);
        layer.is_for_collision |=
            names::means_collision(&source.class) || parent.layer.is_for_collision;
        layer.hidden = match parent.layer.hidden {
            None if source.visible == Some(false) => Some(self.drawing.hide(&layer.name)),
            hidden => hidden,
        };
        let mut properties = source.properties.clone();
        properties.inherit(&parent.properties);
        Sheet {
            layer,
            offset: parent.offset
                + self.grid.screen_step(DVec2::new(source.offsetx, source.offsety)),
            properties,
            is_solid: source.properties.is_solid().or(parent.is_solid),
        }
    }

    pub fn tile(&self, gid: u32) -> Option<TileRef> {
        let (first, set) = self.sets.range(..=gid & ID_BITS).next_back()?;
        Some((set.clone(), (gid & ID_BITS) - first))
    }

    /// Where a tile's collision shapes go, if it has any and is nothing but an obstruction.
    pub fn collision_group(&mut self, tile: &Tile, of: &Group) -> Option<usize> {
        use Role::*;
        let obstructs =
            matches!(of.role, None | Some(Wall(_) | Furniture(..) | Floor | Scenery | Route));
        if !obstructs || (tile.collision.is_empty() && tile.needs.is_empty()) {
            return None;
        }
        let layer = Layer {
            name: "collision shapes".into(),
            role: if of.is_wall() { of.role } else { Some(WALL) },
            is_for_collision: true,
            hidden: of.hidden,
            storey: of.storey,
        };
        let group = self.drawing.group(Group::new(Origin::Collision, &layer, "", None));
        self.drawing.groups[group].needs.extend(tile.needs.iter().cloned());
        Some(group)
    }
}
