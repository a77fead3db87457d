//! Openings: a lintel over each, a sill under a window, and a floor through a thick wall.

use super::mesh::{Finish, Mesh, rectangle};
use super::node::Node;
use super::structure::Shell;
use super::{HEADROOM, SLAB, WALL};
use custodian_model::plane::{Ring, Segment, degrees_of, legs, vectors};
use custodian_model::{Material, OpeningKind, to_places};
use custodian_space::booleans::{difference, union};
use serde_json::Value;

const SILL: f64 = 0.9;
const THICKEST: f64 = custodian_space::THICKEST_WALL as f64;
/// An opening this near to a wall lies on it.
const ON_WALL: f64 = 0.03;

/// A node for each opening, whose +X runs along it, and one for the floors in thick walls.
pub fn nodes(shell: &Shell, written: &Value) -> Vec<Node> {
    let mut nodes = Vec::new();
    let mut thresholds = Vec::new();
    for (index, opening) in shell.baked.level.openings.iter().enumerate() {
        let line = Segment::new(opening.from.into(), opening.to.into());
        let [left, right] = faces(shell, line).unwrap_or_default();
        if left < right {
            thresholds.push(rectangle(line, [0.0, line.length()], [left, right]));
        }
        let footprint = union(&[gap(line, [left, right])]);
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

/// The gap that each opening in a thick wall needs. Its jambs must not narrow it.
pub fn gaps_in_thick_walls(shell: &Shell) -> Vec<Ring> {
    let mut gaps = Vec::new();
    for opening in &shell.baked.level.openings {
        let line = Segment::new(opening.from.into(), opening.to.into());
        let faces = faces(shell, line).filter(|[left, right]| left < right);
        gaps.extend(faces.map(|faces| gap(line, faces)));
    }
    gaps
}

fn gap(line: Segment, [left, right]: [f64; 2]) -> Ring {
    rectangle(line, [0.0, line.length()], [left - WALL / 2.0, right + WALL / 2.0])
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
