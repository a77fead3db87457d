//! Draws a tile layer.

use super::file::{self, Data};
use super::layers::{Pen, Sheet};
use super::library::{Tile, TileRef};
use super::picture::Picture;
use super::{ID_BITS, data};
use crate::drawing::{Group, Label, Origin, Piece, runs};
use crate::names::{self, Role, WALL};
use crate::shape::Shape;
use custodian_model::plane::Bounds;
use glam::DVec2;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Part of a tile layer: its first cell, its width and its ids.
type Patch<'a> = (DVec2, u32, Cow<'a, [u32]>);

/// All that painting one tile in one layer needs.
struct Brush {
    group: usize,
    /// The group of its collision shapes.
    collision: Option<usize>,
    label: Rc<Label>,
    tile: TileRef,
}

impl Pen<'_, '_> {
    pub fn paint_tiles(&mut self, source: &file::Layer, sheet: &Sheet) -> Result<(), String> {
        let mut brushes = BTreeMap::new();
        for (first, width, ids) in self.patches(source)? {
            for (at, length, gid) in runs(&ids, width) {
                let id = gid & ID_BITS;
                let brush = brushes.entry(id).or_insert_with(|| self.brush(id, sheet));
                let min = sheet.offset + (first + at) * self.grid.cell;
                self.paint(brush, gid, Bounds { min, max: min + self.grid.cell }, length)?;
            }
        }
        Ok(())
    }

    fn patches<'a>(&mut self, source: &'a file::Layer) -> Result<Vec<Patch<'a>>, String> {
        let mut patch = |first, width, height, packed: &'a Data| {
            let count = self.drawing.reserve_tiles(width, height)?;
            Ok((first, width, data::ids(packed, &source.compression, count)?))
        };
        if let Some(whole) = source.data.as_ref().filter(|_| source.chunks.is_empty()) {
            return Ok(vec![patch(DVec2::ZERO, source.width, source.height, whole)?]);
        }
        let chunks = source.chunks.iter();
        chunks.map(|it| patch(DVec2::new(it.x, it.y), it.width, it.height, &it.data)).collect()
    }

    fn brush(&mut self, id: u32, sheet: &Sheet) -> Brush {
        let (set, local) = self.tile(id).unwrap_or_default();
        let blank = Tile::default();
        let tile = set.tiles.get(&local).unwrap_or(&blank);
        let own = tile.role.filter(|role| !outranks(sheet, *role));
        let by_class = names::means_passable(&tile.class).then_some(false);
        let is_solid = tile.properties.is_solid().or(sheet.is_solid).or(by_class);
        let mut group =
            Group::new(Origin::Tiles, &sheet.layer, &tile.class, own).overruled(is_solid);
        let collision =
            if is_solid == Some(false) { None } else { self.collision_group(tile, &group) };
        if collision.is_some() && matches!(group.role, Some(Role::Wall(_) | Role::Furniture(..))) {
            // Its shapes say more exactly where it stops a body.
            group.role = Some(Role::Scenery);
            group.own_role = false;
        }
        let mut properties = tile.properties.clone();
        properties.inherit(&sheet.properties);
        let label = Rc::new(Label { properties, tile: Some(id), ..Label::default() });
        Brush { group: self.drawing.group(group), collision, label, tile: (set.clone(), local) }
    }

    /// A row of one tile, from the cell `first`.
    fn paint(
        &mut self,
        brush: &Brush,
        gid: u32,
        first: Bounds,
        length: usize,
    ) -> Result<(), String> {
        self.drawing.add_row(brush.group, first, length, &brush.label)?;
        let (Some(group), (set, id)) = (brush.collision, &brush.tile) else { return Ok(()) };
        let tile = &set.tiles[id];
        let picture = Picture::in_layer(set, tile, self.grid.tile);
        let whole = [Shape::rectangle(DVec2::ZERO, tile.size_or(self.grid.tile))];
        // An isometric tile's shapes are drawn over its picture, which has height.
        if self.grid.is_isometric || (tile.collision == whole && picture.fills(self.grid.tile)) {
            return self.drawing.add_row(group, first, length, &brush.label);
        }
        for step in 0..length {
            let foot = first.min + DVec2::new(step as f64, 1.0) * self.grid.cell;
            for shape in &tile.collision {
                let shape = shape.map(|at| foot + self.grid.screen_step(picture.place(at, gid)));
                self.drawing.add(group, Piece { shape, label: brush.label.clone() }, 1)?;
            }
        }
        Ok(())
    }
}

/// Whatever is painted in a layer of walls is one, even a tile whose class is a floor.
fn outranks(sheet: &Sheet, role: Role) -> bool {
    sheet.layer.role == Some(WALL)
        && matches!(role, Role::Floor | Role::Scenery | Role::Route | Role::Switch)
}
