//! Draws one layer's IntGrid and its tiles. `entity` draws its entities.

use super::file::{LayerInstance, Tile};
use super::values::Values;
use crate::drawing::{Drawing, Group, Label, Layer, Origin, runs};
use crate::names::{self, Role};
use custodian_model::plane::Bounds;
use glam::DVec2;
use std::collections::BTreeMap;
use std::rc::Rc;

pub struct Pen<'a> {
    pub drawing: &'a mut Drawing,
    pub source: &'a LayerInstance,
    pub layer: Layer,
    /// Pixels to a tile.
    pub unit: f64,
    /// Where its level's corner is in the drawing, in pixels.
    pub corner: DVec2,
}

impl Pen<'_> {
    /// From the layer's pixels to the drawing.
    pub fn place(&self, pixels: DVec2) -> DVec2 {
        (self.corner + pixels + DVec2::new(self.source.offset_x, self.source.offset_y)) / self.unit
    }

    /// The cell whose top left corner is at these pixels.
    fn cell(&self, corner: DVec2) -> Bounds {
        Bounds { min: self.place(corner), max: self.place(corner + self.source.grid) }
    }

    fn cells(&mut self) -> Result<Vec<u32>, String> {
        let LayerInstance { width, height, int_grid_csv, int_grid, .. } = self.source;
        let count = self.drawing.reserve_tiles(*width, *height)?;
        if int_grid_csv.is_empty() {
            let mut cells = vec![0; count];
            for old in int_grid.iter().filter(|old| old.coord_id < count) {
                cells[old.coord_id] = old.v.saturating_add(1).max(0) as u32;
            }
            return Ok(cells);
        }
        if int_grid_csv.len() != count {
            let (name, found) = (&self.layer.name, int_grid_csv.len());
            return Err(format!(
                "the layer `{name}` is {width} by {height}, but has {found} cells"
            ));
        }
        Ok(int_grid_csv.clone())
    }

    pub fn grid(&mut self, values: &Values) -> Result<(), String> {
        if self.source.kind != "IntGrid" {
            return Ok(());
        }
        let cells = self.cells()?;
        let label = Rc::<Label>::default();
        let mut groups = BTreeMap::new();
        for (first, length, value) in runs(&cells, self.source.width) {
            let group = *groups.entry(value).or_insert_with(|| {
                let (name, role) = values.get(value);
                self.drawing.group(Group::new(Origin::Grid, &self.layer, &name, role))
            });
            self.drawing.add_row(group, self.cell(first * self.source.grid), length, &label)?;
        }
        Ok(())
    }

    /// `tags` has the tag that gives a tile its role, by the tile's id.
    pub fn tiles(&mut self, tags: &BTreeMap<u32, &str>) -> Result<(), String> {
        let mut brushes = BTreeMap::new();
        for tile in &self.source.grid_tiles {
            let (group, label) = brushes.entry(tile.t).or_insert_with(|| {
                let tag = tags.get(&tile.t).copied().unwrap_or_default();
                let group = Group::new(Origin::Tiles, &self.layer, tag, names::role(tag));
                (
                    self.drawing.group(group),
                    Rc::new(Label { tile: Some(tile.t), ..Label::default() }),
                )
            });
            self.drawing.add_row(*group, self.cell(tile.px.into()), 1, label)?;
        }
        Ok(())
    }

    /// They only picture an IntGrid, but they show where the map has ground.
    pub fn auto_tiles(&mut self) -> Result<(), String> {
        if self.source.auto_layer_tiles.is_empty() {
            return Ok(());
        }
        // Hiding a picture says nothing of the level.
        let layer = Layer { hidden: None, ..self.layer.clone() };
        let group = self.drawing.group(Group::new(Origin::Tiles, &layer, "", Some(Role::Scenery)));
        let label = Rc::<Label>::default();
        for Tile { px, .. } in &self.source.auto_layer_tiles {
            self.drawing.add_row(group, self.cell((*px).into()), 1, &label)?;
        }
        Ok(())
    }
}
