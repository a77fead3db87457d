//! The floor and what divides it, before there are rooms.

use super::doors::{self, Door};
use super::scene::{Scene, Thing};
use super::starts;
use crate::drawing::Origin;
use crate::limits::MAX_CROSSINGS;
use crate::names::{Role, WALL};
use crate::properties::keys;
use crate::shape::Shape;
use crate::{Options, Report};
use custodian_model::plane::{
    Bounds, Index, Ring, Segment, TOUCH, area, as_outline, clip_line, clip_ring, closed, contains,
    edges, legs, straightened, straightened_ring, to_millimetres,
};
use custodian_model::{Look, Material};
use custodian_model::{ascending, limits::MAX_EDGES};
use custodian_space::booleans::{self, Region};
use glam::DVec2;
use std::collections::BTreeSet;

/// Walls that miss each other by less than this were meant to meet.
pub const SLIP: f64 = 0.2;
/// In square metres. A space no larger, with no way in, is the inside of a wall or a pillar.
pub const HOLLOW: f64 = 9.5;
/// Finer detail than this costs triangles, and changes nothing in play.
const DETAIL: f64 = 0.01;

pub struct Block {
    pub name: String,
    pub given_id: Option<String>,
    pub ring: Ring,
    pub material: Material,
    pub look: Option<Look>,
}

#[derive(Default)]
pub struct Structure {
    pub bounds: Bounds,
    /// Outlines and their holes. Blocks stand on it.
    pub floor: Vec<Ring>,
    /// Solid walls of no thickness. Every door has one under it.
    pub lines: Vec<Vec<DVec2>>,
    /// Other walls of no thickness, which divide no rooms.
    pub screens: Vec<(Material, Vec<DVec2>)>,
    pub blocks: Vec<Block>,
    pub doors: Vec<Door>,
    /// Thick walls, as drawn.
    pub solids: Vec<Ring>,
}

impl Structure {
    pub fn new(scene: &Scene, options: &Options, report: &mut Report) -> Result<Self, String> {
        let mut it = Self { bounds: scene.bounds, ..Self::default() };
        check_tangle(scene)?;
        it.gather(scene);
        it.floor = it.floor_of(scene, report)?;
        let lines = it.lines.iter().chain(it.screens.iter().map(|(_, line)| line));
        let shapes = it.floor.iter().chain(lines).chain(it.blocks.iter().map(|block| &block.ring));
        if shapes.map(Vec::len).sum::<usize>() > MAX_EDGES {
            return Err(format!("once merged, its walls have more than {MAX_EDGES} corners"));
        }
        doors::fit(scene, options, &mut it, report)?;
        it.close_slips();
        it.lift_islands();
        Ok(it)
    }

    fn gather(&mut self, scene: &Scene) {
        let openings = scene.things.iter().filter(|it| matches!(it.role, Role::Opening(_)));
        let middles = openings.map(Thing::at).filter(|at| self.bounds.holds(*at));
        let doors = Index::of(self.bounds, middles.map(|at| Segment::new(at, at)));
        let start = starts::best(scene).first().map(|thing| thing.at());
        let mut tiles = [Material::Low, Material::Glass, Material::Curtain, Material::Solid]
            .map(|it| (it, Vec::new()));
        for thing in &scene.things {
            let (material, look) = match thing.role {
                Role::Wall(material) => (material_of(thing, material), None),
                Role::Furniture(material, look) => (material_of(thing, material), look),
                _ => continue,
            };
            let is_wall = matches!(thing.role, Role::Wall(_)) && material == Material::Solid;
            match self.meant(thing, start, &doors) {
                Shape::Point(_) => {}
                Shape::Line(line) => self.add_line(&line, material),
                Shape::Area(ring) if is_wall => self.solids.push(self.trimmed(&ring)),
                Shape::Area(ring) if thing.group.origin != Origin::Objects => {
                    let same = tiles.iter_mut().filter(|(it, _)| *it == material);
                    same.for_each(|(_, rings)| rings.push(self.trimmed(&ring)));
                }
                Shape::Area(ring) => {
                    self.add_block(Some(thing), &self.trimmed(&ring), material, look)
                }
            }
        }
        for (material, rings) in tiles {
            for ring in without_holes(&rings) {
                self.add_block(None, &ring, material, None);
            }
        }
    }

    /// A polygon drawn round the level is its boundary, and a small loop of wall is a pillar.
    fn meant(&self, thing: &Thing, start: Option<DVec2>, doors: &Index) -> Shape {
        let holds_start = |ring: &[DVec2]| start.is_some_and(|at| contains(ring, at));
        let has_door =
            |edge: Segment| doors.around(edge).any(|(it, _)| edge.distance(it.from) < SLIP);
        match &thing.shape {
            Shape::Area(ring) if thing.group.origin == Origin::Objects && thing.role == WALL => {
                let surrounds = thing.shape.is_boundary(self.bounds, start);
                if surrounds { Shape::Line(closed(ring)) } else { thing.shape.clone() }
            }
            Shape::Line(line)
                if line.len() > 3 && line[0].distance(line[line.len() - 1]) < SLIP =>
            {
                let within = line.iter().all(|at| self.bounds.holds(*at));
                let small = is_small(line) || (thing.role != WALL && area(line).abs() < 40.0);
                let solid = within && small && area(line).abs() > 0.01 && !holds_start(line);
                if solid && !legs(line).any(has_door) {
                    Shape::Area(line.clone())
                } else {
                    thing.shape.clone()
                }
            }
            other => other.clone(),
        }
    }

    /// Cut to the map, without fine detail, and wound as an outline.
    pub(super) fn trimmed(&self, ring: &[DVec2]) -> Ring {
        let ring = clip_ring(ring, self.bounds);
        as_outline(if ring.len() > 4 { straightened_ring(&ring, DETAIL) } else { ring })
    }

    pub(super) fn add_line(&mut self, line: &[DVec2], material: Material) {
        for part in clip_line(line, self.bounds) {
            let part: Vec<DVec2> = part.into_iter().map(to_millimetres).collect();
            match (straightened(&part, TOUCH), material) {
                (line, _) if line.len() < 2 => {}
                (line, Material::Solid) => self.lines.push(line),
                (line, _) => self.screens.push((material, line)),
            }
        }
    }

    /// A polygon that crosses itself becomes one block for each lobe.
    fn add_block(
        &mut self,
        thing: Option<&Thing>,
        ring: &Ring,
        material: Material,
        look: Option<Look>,
    ) {
        for mut region in booleans::union(std::slice::from_ref(ring)) {
            self.blocks.push(Block {
                name: thing.map_or("", Thing::name).into(),
                given_id: thing.and_then(|it| it.label.given.id.clone()),
                ring: region.swap_remove(0),
                material,
                look,
            });
        }
    }

    /// Joins each loose end to what it nearly meets.
    fn close_slips(&mut self) {
        let walls = self.walls();
        let ends = self
            .lines
            .iter()
            .flat_map(|line| [(line[0], line[1]), (line[line.len() - 1], line[line.len() - 2])]);
        let stub = |(end, before): (DVec2, DVec2)| {
            let (own, ahead) = (Segment::new(before, end), (end - before).normalize_or_zero());
            let is_own = |it: Segment| it == own || it == Segment::new(end, before);
            let others = walls.near(end, SLIP).map(|(it, _)| it).filter(|it| !is_own(*it));
            let targets = others
                .map(|it| (it, it.nearest(end)))
                .filter(|(_, at)| (*at - end).dot(ahead) > -0.05);
            let targets = targets.filter(|(it, _)| !it.ends().contains(&before));
            let (wall, at) =
                targets.min_by(|a, b| a.1.distance(end).total_cmp(&b.1.distance(end)))?;
            if let Some(corner) =
                wall.ends().into_iter().find(|corner| corner.distance(at) <= TOUCH)
            {
                return (corner != end).then(|| vec![end, corner]);
            }
            // It goes a little through the wall, or rounding could leave it short.
            let side = if at.distance(end) > TOUCH { end } else { before };
            let through = -wall.direction().perp() * wall.beside(side).signum() * 2.0 * TOUCH;
            Some(vec![end, to_millimetres(at + through)])
        };
        let stubs: Vec<_> = ends.filter_map(stub).filter(|stub| stub[0] != stub[1]).collect();
        self.lines.extend(stubs);
    }

    /// Small solids that stand alone become blocks, so that they do not break up their room.
    fn lift_islands(&mut self) {
        let lines = self.thin_walls();
        let meets = |edge: Segment| {
            let touches = |it: Segment| {
                it.crosses(edge) || it.ends().iter().any(|end| edge.distance(*end) < SLIP)
            };
            lines.around(edge).any(|(it, _)| touches(it))
        };
        // A hole that holds floor is a building, and no block.
        let all = self.floor.iter().enumerate().filter(|(_, ring)| area(ring) < 0.0);
        let sides =
            all.flat_map(|(i, ring)| edges(ring).map(move |it| (Segment::new(it.to, it.from), i)));
        let holes = Index::tagged(self.bounds, sides);
        let outlines = self.floor.iter().filter(|ring| area(ring) > 0.0);
        let held: BTreeSet<usize> =
            outlines.filter_map(|ring| holes.owner(ring[0].midpoint(ring[1]))).collect();
        // One that touches another wall at a corner is part of that wall, and may close a room.
        let corners = self.floor.iter().enumerate();
        let corners = corners.flat_map(|(i, ring)| edges(ring).map(move |edge| (edge, i)));
        let rings = Index::tagged(self.bounds, corners);
        let is_alone = |i: usize, ring: &Ring| {
            ring.iter().all(|at| rings.near(*at, TOUCH).all(|(_, owner)| owner == i))
        };
        let (mut islands, mut rest) = (Vec::new(), Vec::new());
        for (i, ring) in self.floor.drain(..).enumerate() {
            let is_compact = is_small(&ring) || is_lump(&ring);
            let is_island = area(&ring) < 0.0
                && is_compact
                && !held.contains(&i)
                && !edges(&ring).any(meets)
                && is_alone(i, &ring);
            if is_island { islands.push(ring) } else { rest.push(ring) }
        }
        self.floor = booleans::union(&rest).concat();
        for ring in islands {
            self.add_block(None, &as_outline(ring), Material::Solid, None);
        }
    }

    /// The edges of the floor, and the walls of no thickness.
    pub fn walls(&self) -> Index {
        let lines = self.lines.iter().flat_map(|line| legs(line));
        Index::of(self.bounds, self.floor.iter().flat_map(|ring| edges(ring)).chain(lines))
    }

    pub fn thin_walls(&self) -> Index {
        Index::of(self.bounds, self.lines.iter().flat_map(|line| legs(line)))
    }
}

fn is_small(ring: &[DVec2]) -> bool {
    let size = Bounds::of(ring).size();
    area(ring).abs() <= HOLLOW && size.max_element() <= 4.5
}

/// Such as a rock or a kiosk, and not a length of wall.
fn is_lump(ring: &[DVec2]) -> bool {
    let size = Bounds::of(ring).size();
    let is_squat = size.min_element() >= 2.5 && size.max_element() <= 8.0;
    is_squat && area(ring).abs() >= 0.6 * size.element_product()
}

fn material_of(thing: &Thing, by_name: Material) -> Material {
    thing.keyword(keys::MATERIAL).unwrap_or(by_name)
}

/// Refuses drawn shapes that would take too long to merge. Tiles cannot cross, and lie thinly.
fn check_tangle(scene: &Scene) -> Result<(), String> {
    const MOST_METRES: f64 = 2e6;
    let drawn = scene
        .things
        .iter()
        .filter(|it| matches!(it.group.origin, Origin::Objects | Origin::Collision));
    let drawn = drawn.filter(|it| !it.role.stands() && it.role != Role::Route);
    let lines = drawn.flat_map(|thing| match &thing.shape {
        Shape::Area(ring) => clip_line(&closed(ring), scene.bounds),
        other => clip_line(other.points(), scene.bounds),
    });
    let lines: Vec<Vec<DVec2>> = lines.map(|line| straightened(&line, TOUCH)).collect();
    let segments = || lines.iter().flat_map(|line| legs(line));
    if segments().map(Segment::length).sum::<f64>() > MOST_METRES
        || Index::of(scene.bounds, segments()).is_tangled(MAX_CROSSINGS)
    {
        return Err("too many of its shapes cross or lie on top of each other; \
            if it is finely drawn, try a larger scale"
            .into());
    }
    Ok(())
}

/// Merges areas, and slices any that then has a hole, since a block can have none.
pub fn without_holes(rings: &[Ring]) -> Vec<Ring> {
    let sliced = |region: Region| {
        let span = Bounds::of(&region[0]).grown(1.0);
        let mut heights: Vec<f64> = region[1..]
            .iter()
            .filter_map(|hole| Bounds::around(hole.iter().copied()))
            .map(|it| it.centre().y)
            .collect();
        heights.sort_by_cached_key(|it| ascending(*it));
        heights.dedup();
        let across = |y| [DVec2::new(span.min.x, y), DVec2::new(span.max.x, y)];
        booleans::slice(&region, &Vec::from_iter(heights.into_iter().map(across)))
    };
    booleans::union(rings)
        .into_iter()
        .flat_map(sliced)
        .map(|mut face| face.swap_remove(0))
        .collect()
}
