//! Tiled maps, in XML or JSON.

mod data;
mod element;
mod file;
mod floors;
mod grid;
mod layers;
mod library;
mod object;
mod paint;
mod picture;
mod place;
mod xml;

use crate::Format;
use crate::companions::Shelf;
use crate::drawing::Drawing;
use crate::limits::MAX_TILED_BYTES;
use crate::stack::Drawings;
use crate::{json, text};
use custodian_model::Problem;
use custodian_model::plane::Bounds;
use element::{Element, Fault};
use floors::Floors;
use glam::DVec2;
use grid::Grid;
use serde::de::DeserializeOwned;

/// The four bits above these flip and turn the tile.
const ID_BITS: u32 = 0x0fff_ffff;

pub fn read(file: &str, name: &str, text: &str, shelf: &mut Shelf) -> Result<Drawings, Problem> {
    let map = parse(file, text, xml::map)?;
    let grid = Grid::of(&map).map_err(|message| Problem::whole(file, message))?;
    let max = DVec2::new(map.width.into(), map.height.into()) * grid.cell;
    let bounds =
        (!map.infinite && max.min_element() > 0.0).then_some(Bounds { min: DVec2::ZERO, max });
    let mut drawing = Drawing::new(Format::Tiled, name, bounds);
    drawing.own_properties.extend(map.properties.names().map(String::from));
    let flat = layers::draw(file, &map, grid, drawing.clone(), &Floors::default(), shelf)?;
    let Some(floors) = Floors::of(&map.layers) else { return Ok(flat.into()) };
    drawing.storeys = floors.storeys.clone();
    Ok(Drawings { flat, stacked: Some(layers::draw(file, &map, grid, drawing, &floors, shelf)) })
}

/// A map, a tileset or a template, in either syntax.
fn parse<T: DeserializeOwned>(
    file: &str,
    text: &str,
    from_xml: fn(&Element) -> Result<T, Fault>,
) -> Result<T, Problem> {
    if text.len() > MAX_TILED_BYTES {
        let limit = format!("larger than {} MB, the limit for a Tiled file", MAX_TILED_BYTES >> 20);
        return Err(Problem::whole(file, limit));
    }
    if !text::is_xml(text) {
        json::check_depth(file, text)?;
        return json::parse(file, text);
    }
    Element::parse(text).and_then(|root| from_xml(&root)).map_err(|(offset, message)| {
        let before = &text[..text.floor_char_boundary(offset)];
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        let place = Some((before.matches('\n').count() as u32 + 1, column as u32));
        Problem { place, ..Problem::whole(file, message) }
    })
}
