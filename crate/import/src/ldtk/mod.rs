//! LDtk projects and their separate level files, of any version.

mod depths;
mod entity;
mod file;
mod pen;
mod values;

pub use file::Project;

use crate::Format;
use crate::companions::{Shelf, resolve};
use crate::drawing::{Drawing, Layer};
use crate::json;
use crate::names::{self, Role};
use crate::stack::Drawings;
use custodian_model::plane::Bounds;
use custodian_model::{Problem, clipped, suggest};
use file::{LayerInstance, Level, Tileset};
use glam::DVec2;
use pen::Pen;
use std::collections::{BTreeMap, BTreeSet};
use values::Values;

/// Where a level is drawn.
#[derive(Clone, Copy, Default)]
struct Place {
    storey: usize,
    /// In pixels.
    corner: DVec2,
    /// Pixels to a tile, if another level has settled that.
    unit: Option<f64>,
}

impl Project {
    /// A level's own file, with no project: its IntGrid values have no names.
    pub fn of_one_level(file: &str, text: &str) -> Result<Self, Problem> {
        Ok(Self { levels: vec![json::parse(file, text)?], ..Self::default() })
    }

    /// A name that two worlds share is written `World/Level`.
    pub fn level_names(&self) -> Vec<String> {
        let (mut seen, mut shared) = (BTreeSet::new(), BTreeSet::new());
        for (_, level) in self.all_levels() {
            shared.extend(seen.replace(&level.identifier));
        }
        let name = |(world, level): (&str, &Level)| match shared.contains(&level.identifier) {
            true => format!("{}/{}", clipped(world, 100), clipped(&level.identifier, 100)),
            false => clipped(&level.identifier, 100),
        };
        self.all_levels().map(name).collect()
    }

    fn all_levels(&self) -> impl Iterator<Item = (&str, &Level)> {
        let worlds = self.worlds.iter().map(|world| (world.identifier.as_str(), &world.levels));
        let worlds = [("", &self.levels)].into_iter().chain(worlds);
        worlds.flat_map(|(world, levels)| levels.iter().map(move |level| (world, level)))
    }

    /// With no name, the first level.
    pub fn draw(
        &self,
        file: &str,
        name: Option<&str>,
        shelf: &mut Shelf,
    ) -> Result<Drawings, Problem> {
        let level = self.level(name).map_err(|message| Problem::whole(file, message))?;
        let mut flat = Drawing::new(Format::Ldtk, &level.identifier, None);
        let (unit, size) = self.draw_into(&mut flat, file, level, Place::default(), shelf)?;
        flat.bounds = Some(Bounds { min: DVec2::ZERO, max: size / unit });
        let pile = self.pile(level);
        let stacked = (pile.len() > 1).then(|| self.draw_pile(file, level, &pile, unit, shelf));
        Ok(Drawings { flat, stacked })
    }

    /// Draws a level, which may be in a file of its own. It returns the pixels to a tile, and its size in pixels.
    fn draw_into(
        &self,
        drawing: &mut Drawing,
        file: &str,
        level: &Level,
        place: Place,
        shelf: &mut Shelf,
    ) -> Result<(f64, DVec2), Problem> {
        let refuse = |message| Problem::whole(file, message);
        let (None, Some(path)) = (&level.layer_instances, &level.external_rel_path) else {
            return self.draw_level(drawing, level, place).map_err(refuse);
        };
        let path = resolve("", path);
        let Some(text) = shelf.read(&path)? else {
            let name = clipped(&level.identifier, 100);
            return Err(refuse(format!("the level `{name}` is in `{path}`, which is missing")));
        };
        let level = json::parse(&path, &text)?;
        self.draw_level(drawing, &level, place).map_err(|message| Problem::whole(&path, message))
    }

    fn level(&self, wanted: Option<&str>) -> Result<&Level, String> {
        let names = self.level_names();
        let place = wanted.map_or(Ok(0), |wanted| {
            let exact = names.iter().position(|name| name == wanted);
            let loose = || names.iter().position(|name| names::matches(wanted, name));
            exact.or_else(loose).ok_or_else(|| {
                let hint = suggest(wanted, names.iter().map(String::as_str));
                format!("it has no level `{wanted}`{hint}")
            })
        })?;
        let found = self.all_levels().nth(place).map(|(_, level)| level);
        found.ok_or_else(|| "the project has no levels".into())
    }

    fn draw_level(
        &self,
        drawing: &mut Drawing,
        level: &Level,
        place: Place,
    ) -> Result<(f64, DVec2), String> {
        let layers = level.layer_instances.as_deref().unwrap_or_default();
        let values: BTreeMap<&str, Values> =
            self.defs.layers.iter().map(|it| (it.identifier.as_str(), Values::of(it))).collect();
        let unnamed = Values::default();
        let values_of = |layer: &LayerInstance| values.get(layer.name.as_str()).unwrap_or(&unnamed);
        let own_unit = || self.tile_size(layers, |layer| values_of(layer).names_structure());
        let unit = place.unit.unwrap_or_else(own_unit);
        drawing.images.extend(level.bg_rel_path.iter().map(|path| clipped(path, 100)));
        let fields = level.field_instances.iter().filter(|field| !field.value.is_null());
        drawing.own_properties.extend(fields.map(|field| clipped(&field.name, 60)));
        let is_in_use = |set: &&Tileset| layers.iter().any(|layer| layer.tileset == Some(set.uid));
        if self.defs.tilesets.iter().filter(is_in_use).any(|set| !set.custom_data.is_empty()) {
            drawing.own_properties.extend(["customData".to_owned()]);
        }
        let tags: BTreeMap<_, _> = self.defs.tilesets.iter().map(tile_tags).collect();
        for source in layers {
            let mut layer = Layer::named(&source.name);
            layer.hidden = (source.visible == Some(false)).then(|| drawing.hide(&source.name));
            layer.storey = place.storey;
            let mut pen = Pen { drawing, source, layer, unit, corner: place.corner };
            pen.grid(values_of(source))?;
            pen.tiles(source.tileset.and_then(|uid| tags.get(&uid)).unwrap_or(&BTreeMap::new()))?;
            pen.auto_tiles()?;
            source.entity_instances.iter().try_for_each(|entity| pen.entity(entity))?;
        }
        Ok((unit, level.size()))
    }

    /// In pixels. Each layer has its own grid, and the one that the building is drawn on counts.
    fn tile_size(
        &self,
        layers: &[LayerInstance],
        has_structure_values: impl Fn(&LayerInstance) -> bool,
    ) -> f64 {
        let usual = self.default_grid_size.filter(|size| *size >= 1.0).unwrap_or(16.0);
        let is_painted = |layer: &&LayerInstance| {
            let has_cells =
                layer.int_grid_csv.iter().any(|it| *it != 0) || !layer.int_grid.is_empty();
            layer.kind == "IntGrid" && layer.grid >= 1.0 && has_cells
        };
        let is_structure = |layer: &&LayerInstance| {
            names::role(&layer.name).is_some_and(values::is_structure)
                || has_structure_values(layer)
        };
        let painted = || layers.iter().filter(is_painted);
        let coarsest = painted().filter(is_structure).map(|layer| layer.grid).reduce(f64::max);
        let by_nearness = |a: &f64, b: &f64| (a - usual).abs().total_cmp(&(b - usual).abs());
        coarsest.or_else(|| painted().map(|layer| layer.grid).min_by(by_nearness)).unwrap_or(usual)
    }
}

/// For each tile, the tag that gives it a role. One that says whether it stops a body wins.
fn tile_tags(tileset: &Tileset) -> (i64, BTreeMap<u32, &str>) {
    let mut telling = Vec::from_iter(&tileset.enum_tags);
    telling.retain(|tag| names::role(&tag.enum_value_id).is_some());
    // Of two tags for one tile, the later is kept.
    telling.sort_by_cached_key(|tag| match names::role(&tag.enum_value_id) {
        Some(Role::Opening(_)) => 3,
        _ if names::means_passable(&tag.enum_value_id) => 2,
        Some(Role::Wall(_)) => 1,
        _ => 0,
    });
    let tiles = telling
        .into_iter()
        .flat_map(|tag| tag.tile_ids.iter().map(|id| (*id, tag.enum_value_id.as_str())));
    (tileset.uid, tiles.collect())
}
