//! Sorts a scene's nodes into things of the level, and the geometry of the building.

use super::thing::Thing;
use super::tree::Node;
use super::{leaf, naming};
use crate::drawing::Drawing;
use crate::greybox::{Extent, Solid, normal};
use crate::names::{self, Role, has_word};
use crate::properties::keys;
use crate::report::name_any;
use custodian_model::{ConnectorKind, Material, OpeningKind, ascending};
use glam::DVec3;

/// In metres. A wider mesh that is called `Entrance` or `Boss` is a part of the building.
const WIDEST_FIGURE: f64 = 3.0;
/// In metres. A ladder's mesh that is shorter does not show both of its ends.
const SHORTEST_LADDER: f64 = 1.5;

pub struct Sorted {
    pub things: Vec<Thing>,
    /// One that is furniture is tagged with its place among the things.
    pub solids: Vec<Solid>,
}

/// What a node makes of those within it.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Building,
    /// Those with no telling name have this role.
    Folder(Role),
    /// Their meshes only picture something.
    Figure,
    /// They are the points of a route or a connector.
    Way,
    /// They are parts of the thing that has this place.
    Opening(usize),
    Block(usize),
    Skipped,
}

struct Sorter<'a> {
    nodes: &'a [Node],
    extents: Vec<Option<Extent>>,
    sorted: Sorted,
    /// Meshes that stop nothing, and empty nodes that mean nothing.
    intangible: Vec<&'a str>,
    unknown: Vec<&'a str>,
    too_wide: Vec<&'a str>,
}

pub fn sort(nodes: &[Node], drawing: &mut Drawing) -> Sorted {
    let mut sorter = Sorter {
        nodes,
        extents: extents(nodes),
        sorted: Sorted { things: Vec::new(), solids: Vec::new() },
        intangible: Vec::new(),
        unknown: Vec::new(),
        too_wide: Vec::new(),
    };
    let mut inner: Vec<Within> = Vec::new();
    for (place, node) in nodes.iter().enumerate() {
        let own = sorter.sort(place, node.parent.map_or(Within::Building, |parent| inner[parent]));
        sorter.add_mesh(node, own);
        inner.push(own);
    }
    name_any(&mut drawing.left_out, "Meshes that stop no body:", sorter.intangible);
    name_any(&mut drawing.left_out, "Empty nodes whose names say nothing:", sorter.unknown);
    name_any(
        &mut drawing.assumed,
        "Too wide for one door or window, and so wall:",
        sorter.too_wide,
    );
    name_things(&mut sorter.sorted.things);
    sorter.sorted
}

/// Of each node with all that is within it.
fn extents(nodes: &[Node]) -> Vec<Option<Extent>> {
    let mut all = Vec::from_iter(nodes.iter().map(|it| Extent::of(it.triangles.iter().flatten())));
    for (place, node) in nodes.iter().enumerate().rev() {
        if let (Some(parent), Some(own)) = (node.parent, all[place]) {
            all[parent] = Some(all[parent].map_or(own, |other| other.with(own)));
        }
    }
    all
}

impl Sorter<'_> {
    /// Notes the thing that a node is, if it is one.
    fn sort(&mut self, place: usize, outer: Within) -> Within {
        let node = &self.nodes[place];
        let is_empty = self.extents[place].is_none();
        let is_leaf = node.children.is_empty();
        if outer == Within::Skipped || (outer == Within::Way && is_empty) {
            return Within::Skipped;
        }
        let mut thing = Thing::new(node, self.extents[place]);
        let is_given = thing.label.given.id.is_some();
        let properties = &thing.label.properties;
        let is_passable =
            properties.is_solid() == Some(false) && properties.flag(keys::WALKABLE).is_none();
        let typed = || properties.get(keys::ROLE).and_then(names::connector).map(Role::Connector);
        let own = thing.role.filter(|_| thing.name.kind.is_some());
        let own = own.or_else(typed).or(names::settled([properties.role(), thing.role], None));
        thing.role = match (properties.or_switch(own, &[&node.name]), outer) {
            (None, Within::Folder(role)) if !node.is_apparatus => Some(role),
            (role, _) => role,
        };
        let is_figure = thing.role.is_some_and(Role::stands) && thing.name.kind.is_some();
        if !is_empty
            && !is_given
            && !is_figure
            && (is_passable || naming::is_intangible(&node.name))
        {
            self.intangible.push(&node.name);
            return Within::Skipped;
        }
        if thing.name.stem.split('_').next() == Some("Storey") {
            thing.role = None;
            thing.at = node.world.translation;
            self.sorted.things.push(thing);
            return Within::Building;
        }
        let has_own_mesh = node.triangles.iter().any(|triangles| !triangles.is_empty());
        match (thing.role, outer) {
            (Some(Role::Route), Within::Figure) => self.add(place, thing),
            (_, Within::Figure)
            | (None | Some(Role::Opening(_) | Role::Wall(_) | Role::Scenery), Within::Opening(_)) => {
                outer
            }
            (None | Some(Role::Furniture(..) | Role::Wall(_)), Within::Block(_)) => outer,
            (None, _) if is_empty && is_leaf && !node.is_apparatus && !node.name.is_empty() => {
                self.unknown.push(&node.name);
                outer
            }
            (None, _) => Within::Building,
            (Some(role), _)
                if !is_leaf
                    && !has_own_mesh
                    && !is_given
                    && thing.name.is_plural()
                    && !self.is_pair(node, role) =>
            {
                Within::Folder(role)
            }
            (Some(_), _) => self.add(place, thing),
        }
    }

    /// Whether it is `Stairs` with its two ends within it, and so no folder.
    fn is_pair(&self, node: &Node, role: Role) -> bool {
        role == Role::Connector(ConnectorKind::Stairs) && self.points(node, true).len() == 2
    }

    /// Keeps a thing, unless its mesh shows that its name means something else.
    fn add(&mut self, place: usize, mut thing: Thing) -> Within {
        let node = &self.nodes[place];
        let index = self.sorted.things.len();
        let width = thing.extent.map(|extent| extent.plan().size().max_element());
        let is_named_outright =
            thing.name.kind.is_some() || thing.label.properties.role().is_some();
        let is_scenery = width.is_some_and(|width| {
            width > WIDEST_FIGURE || (!is_named_outright && names::only_qualifies(&thing.name.stem))
        });
        // Such as `Glass_House`.
        let is_a_building = !node.children.is_empty()
            && width > Some(WIDEST_FIGURE)
            && !is_named_outright
            && names::only_qualifies(&thing.name.stem);
        let within = match thing.role {
            Some(Role::Route) => {
                thing.points = self.points(node, false);
                if thing.points.is_empty() && is_scenery {
                    return Within::Building;
                }
                if thing.points.is_empty() { Within::Figure } else { Within::Skipped }
            }
            Some(Role::Connector(kind)) => self.add_ends(node, kind, &mut thing),
            Some(Role::Opening(_))
                if thing.width.is_none()
                    && has_word(&thing.name.stem, "wall")
                    && thing.name.kind.is_none() =>
            {
                return Within::Building;
            }
            Some(Role::Opening(_)) if thing.width.is_none() && width > Some(leaf::WIDEST) => {
                self.too_wide.push(&node.name);
                return Within::Building;
            }
            Some(Role::Opening(_)) => Within::Opening(index),
            Some(Role::Room) => {
                if thing.label.given.id.is_none() {
                    thing.at = self.point_on_floor(place).unwrap_or(thing.at);
                }
                Within::Building
            }
            Some(Role::Wall(Material::Solid)) if !has_other_material(&thing) => {
                return Within::Building;
            }
            Some(Role::Wall(_) | Role::Furniture(..)) if !is_a_building => Within::Block(index),
            Some(role) if role.stands() && !is_scenery => Within::Figure,
            _ => return Within::Building,
        };
        self.sorted.things.push(thing);
        within
    }

    fn add_ends(&self, node: &Node, kind: ConnectorKind, thing: &mut Thing) -> Within {
        if let [first, .., last] = self.points(node, true)[..] {
            thing.points = vec![first, last];
            return if kind == ConnectorKind::Ladder { Within::Figure } else { Within::Way };
        }
        match (kind, thing.extent) {
            (ConnectorKind::Ladder, Some(extent)) if extent.size().y >= SHORTEST_LADDER => {
                thing.points = vec![extent.foot(), extent.foot().with_y(extent.max.y)];
                Within::Figure
            }
            _ => Within::Building,
        }
    }

    /// Where a node's children are, in the order of their numbers. A route's may have small meshes.
    fn points(&self, node: &Node, only_empty: bool) -> Vec<DVec3> {
        let is_point = |child: &usize| match self.extents[*child] {
            Some(extent) => !only_empty && extent.size().max_element() <= 1.0,
            None => self.nodes[*child].children.is_empty(),
        };
        let mut children = Vec::from_iter(node.children.iter().copied().filter(is_point));
        children.sort_by_cached_key(|child| last_number(&self.nodes[*child].name));
        let place = |child: usize| {
            self.extents[child].map_or(self.nodes[child].world.translation, Extent::foot)
        };
        children.into_iter().map(place).collect()
    }

    /// The middle of the lowest of the large faces that look up, in a room's mesh or its children's.
    fn point_on_floor(&self, place: usize) -> Option<DVec3> {
        let node = &self.nodes[place];
        let meshes = [node].into_iter().chain(node.children.iter().map(|it| &self.nodes[*it]));
        let faces = Vec::from_iter(meshes.flat_map(|it| it.triangles.iter().flatten()));
        let largest = faces.iter().map(|it| normal(it).y).fold(f64::MIN_POSITIVE, f64::max);
        let large = faces.into_iter().filter(|it| normal(it).y >= largest / 2.0);
        large.map(|[a, b, c]| (a + b + c) / 3.0).min_by_key(|at| ascending(at.y))
    }

    fn add_mesh(&mut self, node: &Node, within: Within) {
        let thing = match within {
            Within::Figure | Within::Skipped => return,
            Within::Block(thing) => Some(thing),
            Within::Opening(opening) => {
                let opening = &mut self.sorted.things[opening];
                let is_window = opening.role == Some(Role::Opening(OpeningKind::Window));
                if let Some(outline) = leaf::outline(node, is_window) {
                    opening.leaf =
                        opening.leaf.filter(|it| it.width > outline.width).or(Some(outline));
                    return;
                }
                None
            }
            Within::Building | Within::Folder(_) | Within::Way => None,
        };
        for (triangles, is_clear) in node.triangles.iter().zip([false, true]) {
            if !triangles.is_empty() {
                self.sorted.solids.push(Solid { triangles: triangles.clone(), thing, is_clear });
            }
        }
    }
}

fn has_other_material(wall: &Thing) -> bool {
    let material = wall.label.properties.get(keys::MATERIAL).unwrap_or_default();
    ["low", "glass", "curtain"].iter().any(|it| material.eq_ignore_ascii_case(it))
}

fn last_number(name: &str) -> u64 {
    let mut runs = name.rsplit(|c: char| !c.is_ascii_digit());
    runs.find_map(|digits| digits.parse().ok()).unwrap_or(0)
}

/// Names each thing that has no id. Copies keep their numbers, so that their ids stay the same from
/// one export to the next.
fn name_things(things: &mut [Thing]) {
    let mut counts = std::collections::BTreeMap::<String, usize>::new();
    for thing in things.iter() {
        *counts.entry(thing.name.stem.clone()).or_default() += 1;
    }
    for Thing { name, label, role, .. } in things {
        let is_bare = name.own() == name.stem;
        // The two ends of a vent are known by their one name.
        let is_end = matches!(role, Some(Role::Connector(ConnectorKind::Vent)));
        let is_numbered = (counts[&name.stem] > 1 || is_bare) && !is_end;
        let digits = name.number.trim_matches(|c: char| !c.is_ascii_digit());
        if label.given.id.is_none() && label.name.is_empty() {
            let full = format!("{} {}", name.own(), if is_numbered { digits } else { "" });
            label.name = names::kept(full.replace('_', " ").trim());
        }
    }
}
