//! The tilesets and templates that a map uses, each read once.

use super::file::{self, Object, Template, Tileset};
use super::{parse, xml};
use crate::companions::{Shelf, resolve};
use crate::limits::MAX_DRAWN_CORNERS;
use crate::names::{self, Role};
use crate::properties::{Properties, keys};
use crate::shape::Shape;
use custodian_model::{Problem, clipped};
use glam::DVec2;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// A tileset, with its templates filled in.
#[derive(Default)]
pub struct Set {
    pub tiles: BTreeMap<u32, Tile>,
    pub size: DVec2,
    pub offset: DVec2,
    pub alignment: String,
    /// In a tile layer its tiles are drawn at the map's size, and not at their own.
    pub fits_grid: bool,
    /// A tile that is drawn at another size is not distorted.
    pub keeps_proportions: bool,
}

#[derive(Default)]
pub struct Tile {
    pub class: String,
    pub properties: Properties,
    pub role: Option<Role>,
    pub size: DVec2,
    /// In pixels from the tile's top left corner.
    pub collision: Vec<Shape>,
    /// Missing templates of its collision shapes.
    pub needs: BTreeSet<String>,
}

impl Tile {
    /// Its size in pixels, or `usual` if its tileset does not say.
    pub fn size_or(&self, usual: DVec2) -> DVec2 {
        if self.size.min_element() > 0.0 { self.size } else { usual }
    }
}

/// A tileset, and a tile's id in it.
pub type TileRef = (Rc<Set>, u32);

/// An object with what its template gives it.
pub struct Filled {
    pub object: Object,
    /// The tile, if it is the template's and not the map's.
    pub tile: Option<TileRef>,
    /// Its template, if that is missing.
    pub needs: Option<String>,
}

pub struct Library<'a, 'b> {
    shelf: &'a mut Shelf<'b>,
    sets: BTreeMap<String, Rc<Set>>,
    templates: BTreeMap<String, Option<Rc<Template>>>,
    /// Copied from templates so far. A small file could otherwise ask for billions.
    corners: usize,
}

impl<'a, 'b> Library<'a, 'b> {
    pub fn new(shelf: &'a mut Shelf<'b>) -> Self {
        Self { shelf, sets: BTreeMap::new(), templates: BTreeMap::new(), corners: 0 }
    }

    /// One that is missing has no tiles.
    pub fn set(&mut self, within: &str, tileset: &Tileset) -> Result<Rc<Set>, Problem> {
        let Some(source) = &tileset.source else { return self.prepare(within, tileset) };
        let path = resolve(within, source);
        if !self.sets.contains_key(&path) {
            let read = |text: String| parse(&path, &text, xml::tileset);
            let tileset = self.shelf.read(&path)?.map(read).transpose()?.unwrap_or_default();
            let set = self.prepare(&path, &tileset)?;
            self.sets.insert(path.clone(), set);
        }
        Ok(self.sets[&path].clone())
    }

    fn prepare(&mut self, within: &str, tileset: &Tileset) -> Result<Rc<Set>, Problem> {
        let size = DVec2::new(tileset.tilewidth, tileset.tileheight);
        let mut tiles = BTreeMap::new();
        for tile in &tileset.tiles {
            tiles.insert(tile.id, self.tile(within, tile, size)?);
        }
        for (id, json) in &tileset.tileproperties {
            let blank = || Tile { size, ..Tile::default() };
            let tile = tiles.entry(id.parse().unwrap_or(u32::MAX)).or_insert_with(blank);
            tile.properties = file::properties_in(json);
        }
        for tile in tiles.values_mut() {
            let by_value = || tile.properties.role_in(keys::TILE_ROLE);
            tile.role = names::role(&tile.class).or(tile.properties.role()).or_else(by_value);
        }
        Ok(Rc::new(Set {
            tiles,
            size,
            offset: DVec2::new(tileset.tileoffset.x, tileset.tileoffset.y),
            alignment: clipped(&tileset.objectalignment, 20),
            fits_grid: tileset.tilerendersize == "grid",
            keeps_proportions: tileset.fillmode == "preserve-aspect-fit",
        }))
    }

    fn tile(&mut self, within: &str, tile: &file::Tile, size: DVec2) -> Result<Tile, Problem> {
        let mut ready = Tile {
            class: clipped(if tile.class.is_empty() { &tile.kind } else { &tile.class }, 60),
            properties: tile.properties.clone(),
            size: DVec2::new(
                tile.width.or(tile.imagewidth).unwrap_or(size.x),
                tile.height.or(tile.imageheight).unwrap_or(size.y),
            ),
            ..Tile::default()
        };
        for object in tile.objectgroup.iter().flat_map(|group| &group.objects) {
            let (object, template) = self.apply_template(within, object)?;
            let role = names::role(object.class_name()).or_else(|| names::role(object.own_name()));
            match (template, object.shape_in_tile()) {
                (Some((path, None)), _) => drop(ready.needs.insert(path)),
                (_, Shape::Point(_)) => {}
                _ if object.properties.is_solid() == Some(false) => {}
                (_, shape) if matches!(role, None | Some(Role::Wall(_) | Role::Furniture(..))) => {
                    ready.collision.push(shape)
                }
                _ => {}
            }
        }
        Ok(ready)
    }

    /// For an object of the map itself.
    pub fn fill(&mut self, own: &Object) -> Result<Filled, Problem> {
        let (object, template) = self.apply_template("", own)?;
        let mut filled = Filled { object, tile: None, needs: None };
        match template {
            Some((path, None)) => filled.needs = Some(path),
            Some((path, Some(template))) if own.gid.is_none() => {
                let external = template.tileset.as_ref().filter(|it| it.source.is_some());
                if let (Some(tileset), Some(gid)) = (external, template.object.gid) {
                    let id = (gid & super::ID_BITS).saturating_sub(tileset.firstgid);
                    filled.tile = Some((self.set(&path, tileset)?, id));
                }
            }
            _ => {}
        }
        Ok(filled)
    }

    fn apply_template(&mut self, within: &str, own: &Object) -> Result<(Object, Used), Problem> {
        let Some(source) = &own.template else { return Ok((own.clone(), None)) };
        let path = resolve(within, source);
        if !self.templates.contains_key(&path) {
            let read = |text: String| parse(&path, &text, xml::template);
            let template = self.shelf.read(&path)?.map(read).transpose()?;
            self.templates.insert(path.clone(), template.map(Rc::new));
        }
        let template = self.templates[&path].clone();
        let object = template.as_ref().map_or_else(|| own.clone(), |base| own.over(&base.object));
        self.corners += object.polygon.iter().chain(&object.polyline).map(Vec::len).sum::<usize>();
        if self.corners > MAX_DRAWN_CORNERS {
            let message = format!("its copies have more than {MAX_DRAWN_CORNERS} corners");
            return Err(Problem::whole(&path, message));
        }
        Ok((object, Some((path, template))))
    }
}

/// The path of an object's template, if it has one, and the template if it was found.
type Used = Option<(String, Option<Rc<Template>>)>;
