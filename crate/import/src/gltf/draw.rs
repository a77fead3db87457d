//! Draws the building that was found, and the things in it.

use super::thing::Thing;
use crate::drawing::{Drawing, Group, Label, Layer, Origin, Piece, Spot, Storey, Way};
use crate::greybox::{Block, Building, Doorway, Flight, Oblong, Plan, flat};
use crate::names::{self, Role};
use crate::shape::Shape;
use crate::stack;
use custodian_model::limits::MAX_COORDINATE;
use custodian_model::plane::{Bounds, Segment, nearest};
use custodian_model::{ConnectorKind, Material, OpeningKind, ascending, to_places};
use std::rc::Rc;

/// In metres. An open leaf, or a node at its hinge, is no further from its doorway.
const NEAR_DOORWAY: f64 = 0.8;
/// In metres. Stairs that are named and stairs that are found are the same, if their ends are as near.
const NEAR_STAIRS: f64 = 2.5;

struct Pen<'a> {
    drawing: &'a mut Drawing,
    building: &'a Building,
}

pub fn draw(building: &Building, things: &[Thing], drawing: &mut Drawing) -> Result<(), String> {
    let bounds = Bounds::of(building.plans.iter().flat_map(|plan| &plan.floor).flatten());
    if bounds.min.min_element() < -MAX_COORDINATE
        || bounds.max.max_element() > MAX_COORDINATE
        || bounds.size().max_element() > MAX_COORDINATE
    {
        let across = bounds.size().max_element();
        return Err(format!(
            "at this scale its floor is {across:.0} m across, and a level must be within \
            {MAX_COORDINATE} m of the origin and no wider than that"
        ));
    }
    drawing.bounds = Some(bounds);
    drawing.storeys = storeys(&building.plans, things);
    drawing.assumed.extend(building.assumed.iter().cloned());
    drawing.left_out.extend(building.left_out.iter().cloned());
    let mut pen = Pen { drawing, building };
    let unused_stairs = pen.ways(things);
    for (place, thing) in things.iter().enumerate() {
        match thing.role {
            None | Some(Role::Wall(_) | Role::Furniture(..)) => {}
            Some(Role::Connector(kind))
                if !is_one_end(thing, kind, unused_stairs.contains(&place)) => {}
            Some(role) => pen.thing(thing, role)?,
        }
    }
    // A doorway that a named door has taken is not drawn twice, so these come second.
    for (storey, plan) in building.plans.iter().enumerate() {
        pen.plan(storey, plan, things)?;
    }
    stack::pair_ends(pen.drawing);
    Ok(())
}

fn is_one_end(thing: &Thing, kind: ConnectorKind, is_unused: bool) -> bool {
    thing.points.is_empty()
        && (kind != ConnectorKind::Stairs || (is_unused && thing.extent.is_none()))
}

/// Each is called after the `Storey` node at its height, or else after its place in the building.
fn storeys(plans: &[Plan], things: &[Thing]) -> Vec<Storey> {
    let ground =
        (0..plans.len()).min_by_key(|it| ascending(plans[*it].elevation.abs())).unwrap_or(0);
    let nodes = Vec::from_iter(things.iter().filter(|thing| thing.role.is_none()));
    let widest_gap = widest_gap(plans, things);
    let mut storeys: Vec<Storey> = Vec::new();
    for (place, plan) in plans.iter().enumerate() {
        let level =
            Vec::from_iter(nodes.iter().filter(|it| (it.at.y - plan.elevation).abs() < 0.3));
        let node = level.first().filter(|_| level.len() == 1);
        let given = node.and_then(|node| {
            let own = node.name.stem.strip_prefix("Storey_").map(names::slug);
            node.label.given.id.clone().or(own.filter(|id| !id.is_empty()))
        });
        let name = node.and_then(|it| it.label.properties.get("name")).map(names::kept);
        let usual = match (place < ground, place.abs_diff(ground)) {
            _ if plans.len() == 1 && plan.elevation.abs() < 0.5 => String::new(),
            (_, 0) => "ground".into(),
            (true, 1) => "basement".into(),
            (false, 1) => "upper".into(),
            (true, depth) => format!("basement-{depth}"),
            (false, height) => format!("upper-{height}"),
        };
        let mut id = given.unwrap_or(usual);
        if storeys.iter().any(|storey| storey.id == id) {
            id = format!("storey_{}", place + 1);
        }
        let elevation = to_places(plan.elevation, 3);
        let exported = node.filter(|node| node.label.given.id.is_some());
        let rank = exported.and_then(|node| nodes.iter().position(|it| std::ptr::eq(*it, **node)));
        let rank = rank.unwrap_or(nodes.len());
        let floor = Some(plan.floor.clone());
        storeys.push(Storey { id, name, elevation, bounds: None, floor, widest_gap, rank });
    }
    storeys
}

/// Where doorways are modelled with lintels, a wide gap with none is a corridor that narrows or an aisle.
fn widest_gap(plans: &[Plan], things: &[Thing]) -> Option<f64> {
    const A_HABIT: usize = 3;
    const DOOR: f64 = 1.25;
    let is_exported = |it: &Thing| it.role == Some(Role::Room) && it.label.given.id.is_some();
    let lintels: usize = plans.iter().map(|plan| plan.doorways.len()).sum();
    if things.iter().any(is_exported) { Some(0.0) } else { (lintels >= A_HABIT).then_some(DOOR) }
}

impl Pen<'_> {
    fn add(
        &mut self,
        storey: usize,
        role: Role,
        kind: &str,
        shape: Shape,
        label: Label,
    ) -> Result<(), String> {
        let layer = Layer { name: "mesh".into(), storey, ..Layer::default() };
        let group = self.drawing.group(Group::new(Origin::Objects, &layer, kind, Some(role)));
        self.drawing.add(group, Piece { shape, label: Rc::new(label) }, 1)
    }

    fn plan(&mut self, storey: usize, plan: &Plan, things: &[Thing]) -> Result<(), String> {
        for doorway in plan.doorways.iter().filter(|doorway| doorway.leads_on) {
            let kind = if doorway.is_window { OpeningKind::Window } else { OpeningKind::Archway };
            let shape = Shape::Line(doorway.line.ends().into());
            self.add(storey, Role::Opening(kind), "", shape, Label::default())?;
        }
        for Block { shape, material, thing } in &plan.blocks {
            let thing = thing.map(|place| &things[place]);
            let role = match (thing.and_then(|it| it.role), shape) {
                (Some(Role::Wall(named)), _) if named != Material::Solid => Role::Wall(named),
                (_, Shape::Line(_)) => Role::Wall(*material),
                (Some(Role::Furniture(_, look)), _) => {
                    Role::Furniture(*material, thing.and_then(|it| it.label.given.look).or(look))
                }
                _ => Role::Furniture(*material, None),
            };
            let label = thing.map(|thing| thing.label.clone()).unwrap_or_default();
            self.add(storey, role, "", shape.clone(), label)?;
        }
        Ok(())
    }

    fn thing(&mut self, thing: &Thing, role: Role) -> Result<(), String> {
        let spot = self.building.spot(thing.at);
        let mut label = thing.label.clone();
        let shape = match role {
            Role::Opening(kind) => opening(thing, kind, &self.building.plans[spot.storey].doorways),
            Role::Route if !thing.points.is_empty() => {
                label.storeys =
                    thing.points.iter().map(|at| self.building.spot(*at).storey).collect();
                Shape::Line(thing.points.iter().copied().map(flat).collect())
            }
            _ => Shape::Point(spot.at),
        };
        // The id of an exported thing is no word about it.
        let kind = thing.name.kind.filter(|_| label.given.id.is_some()).unwrap_or(&thing.name.stem);
        self.add(spot.storey, role, kind, shape, label)
    }

    /// Those whose nodes give both ends, and the stairs in the geometry. It returns the places of
    /// the things called stairs that named none.
    fn ways(&mut self, things: &[Thing]) -> Vec<usize> {
        let mut unused = Vec::new();
        for (place, thing) in things.iter().enumerate() {
            match (thing.role, &thing.points[..]) {
                (Some(Role::Connector(kind)), [from, to]) => {
                    let ends = [from, to].map(|end| self.building.spot(*end));
                    self.drawing.ways.push(Way { kind, label: Rc::new(thing.label.clone()), ends });
                }
                (Some(Role::Connector(ConnectorKind::Stairs)), _) => unused.push(place),
                _ => {}
            }
        }
        let named = self.drawing.ways.iter().filter(|way| way.kind != ConnectorKind::Vent);
        let named = Vec::from_iter(named.map(|way| way.ends));
        for flight in &self.building.flights {
            let is_near = |a: Spot, b: Spot| a.storey == b.storey && a.distance(b) < NEAR_STAIRS;
            let is_same =
                |ends: &[Spot; 2]| flight.ends.iter().all(|a| ends.iter().any(|b| is_near(*a, *b)));
            let own = Vec::from_iter(unused.extract_if(.., |it| is_at(&things[*it], flight)));
            if !named.iter().any(is_same) {
                // Each step may be a node, and names none but itself.
                let whole = own
                    .iter()
                    .map(|it| &things[*it])
                    .find(|it| !names::has_word(&it.name.stem, "step"));
                let label = Rc::new(whole.map(|thing| thing.label.clone()).unwrap_or_default());
                self.drawing.ways.push(Way {
                    kind: ConnectorKind::Stairs,
                    label,
                    ends: flight.ends,
                });
            }
        }
        unused
    }
}

fn is_at(stairs: &Thing, flight: &Flight) -> bool {
    let reach = if stairs.extent.is_some() { 0.0 } else { NEAR_STAIRS / 2.0 };
    let heights = flight.extent.min.y - 1.0..flight.extent.max.y - 0.3;
    flight.extent.plan().grown(reach).holds(flat(stairs.at)) && heights.contains(&stairs.at.y)
}

/// The doorway that it stands in, or else its own outline.
fn opening(thing: &Thing, kind: OpeningKind, doorways: &[Doorway]) -> Shape {
    let at = thing.leaf.map_or(flat(thing.at), |leaf| leaf.centre);
    let alike = doorways.iter().filter(|it| it.is_window == (kind == OpeningKind::Window));
    let doorway = nearest(alike.map(|it| (it.line, it.line.distance(at))), NEAR_DOORWAY);
    let half = |width: f64| thing.forward * width / 2.0;
    let given = thing.width.map(|width| Segment::new(at - half(width), at + half(width)));
    // One that gives its width may stand beside another's doorway.
    let doorway = doorway.filter(|line| given.is_none() || line.distance(at) < NEAR_DOORWAY / 1.5);
    match doorway.or(given) {
        Some(line) => Shape::Line(line.ends().into()),
        None => {
            let square = Oblong { centre: at, along: thing.forward, width: 1.0, depth: 1.0 };
            Shape::Area(thing.leaf.unwrap_or(square).ring())
        }
    }
}
