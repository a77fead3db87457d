//! The levels that lie over and under one another in a world, as storeys.

use super::Place;
use super::file::{Level, Project};
use crate::Format;
use crate::companions::Shelf;
use crate::drawing::Drawing;
use crate::stack::{STOREY_HEIGHT, named_storeys};
use custodian_model::plane::Bounds;
use custodian_model::{Problem, ascending};
use glam::DVec2;
use std::collections::BTreeMap;

impl Level {
    /// In pixels.
    pub(super) fn size(&self) -> DVec2 {
        DVec2::new(self.px_wid, self.px_hei)
    }

    fn corner(&self) -> DVec2 {
        DVec2::new(self.world_x, self.world_y)
    }

    /// In square pixels.
    fn overlap(&self, other: &Self) -> f64 {
        let max = (self.corner() + self.size()).min(other.corner() + other.size());
        (max - self.corner().max(other.corner())).max(DVec2::ZERO).element_product()
    }
}

impl Project {
    /// A level, and at each other depth of its world the one that overlaps it most, from the lowest up.
    pub(super) fn pile<'a>(&'a self, level: &'a Level) -> Vec<&'a Level> {
        let mut worlds = self.worlds.iter().map(|world| &world.levels);
        let world = worlds.find(|levels| levels.iter().any(|it| std::ptr::eq(it, level)));
        let mut others = Vec::from_iter(world.unwrap_or(&self.levels));
        others.retain(|other| other.overlap(level) > 0.0);
        others.sort_by_cached_key(|other| ascending(other.overlap(level)));
        // Of two at one depth, the later is kept.
        let all = others.into_iter().chain([level]).map(|it| (it.world_depth, it));
        all.collect::<BTreeMap<_, _>>().into_values().collect()
    }

    /// `unit` is the pixels to a tile.
    pub(super) fn draw_pile(
        &self,
        file: &str,
        chosen: &Level,
        pile: &[&Level],
        unit: f64,
        shelf: &mut Shelf,
    ) -> Result<Drawing, Problem> {
        let mut drawing = Drawing::new(Format::Ldtk, &chosen.identifier, None);
        let elevation = |level: &Level| f64::from(level.world_depth) * STOREY_HEIGHT;
        drawing.storeys =
            named_storeys(pile.iter().map(|it| (it.identifier.as_str(), elevation(it))));
        for (storey, level) in pile.iter().enumerate() {
            let corner = level.corner();
            self.draw_into(
                &mut drawing,
                file,
                level,
                Place { storey, corner, unit: Some(unit) },
                shelf,
            )?;
            let bounds = Bounds { min: corner / unit, max: (corner + level.size()) / unit };
            drawing.storeys[storey].bounds = Some(bounds);
        }
        let corners = drawing.storeys.iter().flat_map(|it| it.bounds).flat_map(Bounds::corners);
        drawing.bounds = Bounds::around(corners);
        Ok(drawing)
    }
}
