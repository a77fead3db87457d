//! Where there is floor: all of the map, or only where it has rooms or painted tiles.

use super::scene::Scene;
use super::structure::Structure;
use super::{floor, starts};
use crate::drawing::{Group, Origin};
use crate::limits::MAX_USED_CORNERS;
use crate::names::Role;
use crate::shape::Shape;
use crate::walls::Ground;
use crate::{Format, Report};
use custodian_model::Material;
use custodian_model::plane::{
    Bounds, Index, Ring, Segment, TOUCH, area, closed, edges, legs, millimetres,
};
use custodian_space::booleans::{self, Region};
use glam::DVec2;
use std::collections::BTreeSet;

impl Structure {
    pub(super) fn floor_of(
        &mut self,
        scene: &Scene,
        report: &mut Report,
    ) -> Result<Vec<Ring>, String> {
        if let Some(floor) = scene.given_floor() {
            return Ok(floor.to_vec());
        }
        let open = booleans::difference(&[self.bounds.corners()], &self.solids).concat();
        let areas = |role| scene.all(role).filter(|it| matches!(it.shape, Shape::Area(_)));
        if let Ground::Only(floors) = &scene.reading.ground {
            let groups = scene.groups().zip(floors);
            let groups = groups.filter(|((_, role), is_floor)| {
                **is_floor || matches!(role, Some(Role::Opening(_) | Role::Connector(_)))
            });
            let ground = self.areas_of(scene, groups.map(|((group, _), _)| group))?;
            return Ok(booleans::intersection(&open, &ground).concat());
        }
        if self.rooms_are_walls(scene) {
            report
                .assumed
                .push("The map draws no walls round its rooms, so each room's edge is one".into());
            let rooms: Vec<Ring> = areas(Role::Room)
                .chain(areas(Role::Floor))
                .map(|it| self.trimmed(it.shape.points()))
                .collect();
            areas(Role::Room)
                .for_each(|it| self.add_line(&closed(it.shape.points()), Material::Solid));
            return Ok(booleans::difference(&rooms, &self.solids).concat());
        }
        if scene.reading.ground == Ground::Everywhere {
            return Ok(open);
        }
        let walls = Index::of_rings(self.bounds, open.iter());
        let painted = self.painted(scene, &open, &walls)?;
        if !self.is_whole_floor(scene, &painted, &open, &walls) {
            return Ok(open);
        }
        report.assumed.push("There is no floor where the map has nothing painted".into());
        Ok(painted)
    }

    /// Whether the `painted` part of the `open` floor is all that was meant, and no mere decoration.
    fn is_whole_floor(
        &self,
        scene: &Scene,
        painted: &[Ring],
        open: &[Ring],
        walls: &Index,
    ) -> bool {
        let [part, whole] = [painted, open].map(|it| it.iter().map(|ring| area(ring)).sum::<f64>());
        if painted.is_empty() || part > whole - 0.5 {
            return false;
        }
        let index = Index::of_rings(self.bounds, painted.iter());
        let is_on_it = |at| index.owner(at).is_some() || index.touches(at, scene.scale);
        let start = starts::best(scene).first().map(|start| start.at());
        if !start.filter(|at| self.bounds.holds(*at)).is_none_or(is_on_it) {
            return false;
        }
        // Blank canvas around the drawing does not count against it.
        let drawn = Bounds::of(painted.iter().chain(&self.solids).chain(&self.lines).flatten());
        let blank = self.bounds.size().element_product() - drawn.size().element_product();
        part >= 0.1 * (whole - blank) || hugs(painted, walls)
    }

    /// Whether the map is drawn as rooms with doors between, and not as walls that rooms only name.
    fn rooms_are_walls(&self, scene: &Scene) -> bool {
        let lines = self.lines.iter().flat_map(|line| legs(line));
        let walls =
            Index::of(self.bounds, self.solids.iter().flat_map(|ring| edges(ring)).chain(lines));
        let rooms = scene.all(Role::Room).filter(|it| matches!(it.shape, Shape::Area(_)));
        let sides: Vec<Segment> =
            rooms.flat_map(|it| edges(it.shape.points())).take(1000).collect();
        let walled =
            sides.iter().filter(|it| walls.touches(it.middle(), scene.scale.min(2.0))).count();
        let has_doors = scene.things.iter().any(|it| matches!(it.role, Role::Opening(_)));
        3 * walled < sides.len() && (has_doors || walls.entries.is_empty())
    }

    /// If the map names a floor: the part of the `open` floor that has that, or anything painted
    /// beside it. `walls` is the outline of `open`.
    fn painted(&self, scene: &Scene, open: &[Ring], walls: &Index) -> Result<Vec<Ring>, String> {
        // LDtk draws most floors by rule, so its painted tiles are only touches.
        let is_whole = |origin| origin != Origin::Tiles || scene.drawing.format == Format::Tiled;
        let is_floor = |(it, role): &(&Group, _)| {
            *role == Some(Role::Floor) && is_whole(it.origin) && scene.shows(it)
        };
        let Some((floor, _)) = scene.groups().find(is_floor) else { return Ok(Vec::new()) };
        let is_named = |(group, role): &(&Group, Option<Role>)| {
            matches!(role, Some(Role::Opening(_) | Role::Connector(_) | Role::Room | Role::Floor))
                && is_whole(group.origin)
        };
        let is_beside = |group: &Group| {
            group.origin == floor.origin && floor.origin != Origin::Objects && !group.is_set_aside
        };
        let named =
            self.areas_of(scene, scene.groups().filter(is_named).map(|(group, _)| group))?;
        let all = scene.groups().filter(|it| is_named(it) || is_beside(it.0));
        let patches =
            booleans::intersection(open, &self.areas_of(scene, all.map(|(group, _)| group))?);
        // A patch with no named floor is a room if walls surround it, and otherwise decoration.
        let owners = floor::owners(self.bounds, &patches);
        let floored = booleans::intersection(open, &named);
        let sides = floored.iter().filter_map(|region| edges(&region[0]).next());
        let floored: BTreeSet<usize> =
            sides.filter_map(|side| floor::sides(&owners, side)[0]).collect();
        let is_kept =
            |(place, patch): &(usize, Region)| floored.contains(place) || hugs(patch, walls);
        Ok(patches.into_iter().enumerate().filter(is_kept).flat_map(|(_, patch)| patch).collect())
    }

    /// The areas in some groups, in metres.
    fn areas_of<'a>(
        &self,
        scene: &Scene,
        groups: impl Iterator<Item = &'a Group>,
    ) -> Result<Vec<Ring>, String> {
        let groups = groups.filter(|group| scene.shows(group));
        let shapes = groups.flat_map(|group| &group.pieces).map(|it| &it.shape);
        let areas = shapes.filter(|shape| matches!(shape, Shape::Area(_)));
        let rings =
            joined_rows(areas.map(|it| self.trimmed(it.map(|at| scene.metres(at)).points())));
        if rings.iter().map(Vec::len).sum::<usize>() > MAX_USED_CORNERS {
            return Err(format!("its floor has more than {MAX_USED_CORNERS} corners"));
        }
        Ok(rings)
    }
}

/// Whether nearly all of an outline runs along walls.
fn hugs(rings: &[Ring], walls: &Index) -> bool {
    let sides = || rings.iter().flat_map(|ring| edges(ring));
    let walled = sides().filter(|side| walls.touches(side.middle(), TOUCH));
    walled.map(Segment::length).sum::<f64>() > 0.8 * sides().map(Segment::length).sum::<f64>()
}

/// Joins rectangles that follow each other in a row. A floor of mixed tiles has very many.
fn joined_rows(rings: impl Iterator<Item = Ring>) -> Vec<Ring> {
    let (mut boxes, mut others) = (Vec::new(), Vec::new());
    for ring in rings {
        match Bounds::around(ring.iter().copied()).filter(|it| it.corners() == ring) {
            Some(it) => boxes.push(it),
            None => others.push(ring),
        }
    }
    let row = |it: &Bounds| millimetres(DVec2::new(it.min.y, it.max.y));
    boxes.sort_by_cached_key(|it| (row(it), millimetres(it.min)));
    boxes.dedup_by(|next, last| {
        let follows = row(next) == row(last) && next.min.x <= last.max.x + TOUCH;
        last.max.x = if follows { last.max.x.max(next.max.x) } else { last.max.x };
        follows
    });
    boxes.into_iter().map(Bounds::corners).chain(others).collect()
}
