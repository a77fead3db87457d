//! Openings: a lintel over each, a sill under a window, and a floor through a thick wall.

use super::mesh::{Finish, Mesh, rectangle};
use super::node::Node;
use super::structure::Shell;
use super::{HEADROOM, SLAB, WALL};
use custodian_model::plane::{Segment, degrees_of, legs, vectors};
use custodian_model::{Material, OpeningKind, to_places};
use custodian_space::booleans::{difference, union};
use serde_json::Value;

const SILL: f64 = 0.9;
/// The thickest wall across which an opening joins two rooms.
const THICKEST: f64 = 1.0;
/// An opening this near to a wall lies on it.
const ON_WALL: f64 = 0.03;

/// A node for each opening, whose +X runs along it, and one for the floors in thick walls.
pub fn nodes(shell: &Shell, written: &Value) -> Vec<Node> {
    let mut nodes = Vec::new();
    let mut thresholds = Vec::new();
    for (index, opening) in shell.baked.level.openings.iter().enumerate() {
        let line = Segment::new(opening.from.into(), opening.to.into());
        let along = [0.0, line.length()];
        let [left, right] = faces(shell, line).unwrap_or_default();
        if left < right {
            thresholds.push(rectangle(line, along, [left, right]));
        }
        let footprint = union(&[rectangle(line, along, [left - WALL / 2.0, right + WALL / 2.0])]);
        let mut node = Node::of(opening.kind.name(), &written[index]);
        node.at = line.middle();
        node.facing = degrees_of(line.direction());
        node.extras.insert("width".into(), to_places(line.length(), 3).into());
        if !is_in_a_screen(shell, line) {
            node.mesh.add_solid(&footprint, HEADROOM, shell.height);
        }
        if opening.kind == OpeningKind::Window {
            node.mesh.add_solid(&footprint, 0.0, SILL.min(shell.height));
        }
        nodes.push(node);
    }
    if !thresholds.is_empty() {
        let mut mesh = Mesh::new(Finish::Floor);
        mesh.add_solid(&difference(&thresholds, &shell.rooms), -SLAB, 0.0);
        nodes.push(Node { mesh, ..Node::named("Floor_thresholds") });
    }
    nodes
}

/// How far beside an opening the room on each side begins, if it has one on both.
fn faces(shell: &Shell, line: Segment) -> Option<[f64; 2]> {
    let [left, right] = [-1.0, 1.0].map(|side| {
        let outwards = line.direction().perp() * side;
        let start = line.middle() + outwards * ON_WALL;
        if shell.has_floor_at(start) {
            return Some(0.0);
        }
        Some(side * (ON_WALL + shell.room_edges.cast(start, outwards, THICKEST)?))
    });
    Some([left?, right?]).filter(|[left, right]| right - left <= THICKEST + ON_WALL)
}

/// Whether it is a gap in a low wall or a curtain, over which a lintel would float.
fn is_in_a_screen(shell: &Shell, line: Segment) -> bool {
    let walls = shell.baked.level.walls.iter();
    let mut screens = walls.filter(|it| matches!(it.material, Material::Low | Material::Curtain));
    let holds_it = |leg: Segment| leg.distance(line.middle()) <= ON_WALL;
    !shell.room_edges.touches(line.middle(), ON_WALL)
        && screens.any(|wall| legs(&vectors(&wall.points)).any(holds_it))
}
