//! The walls of a storey, with gaps for its openings and for the stairs that pass through them.

use super::flight::Flight;
use super::mesh::{Finish, Mesh, strip};
use super::node::Node;
use super::structure::Shell;
use super::{WALL, doorways};
use custodian_model::Material;
use custodian_model::plane::{Bounds, Index, Ring, Segment, TOUCH, legs, vectors};
use custodian_space::booleans::difference;
use serde_json::Value;

/// One node for the edges of all rooms, and one for each free-standing wall.
pub fn nodes(shell: &Shell, written: &Value, flights: &[Flight]) -> Vec<Node> {
    let free = &shell.baked.level.walls;
    let mut stretches = stretches(shell);
    let room_edges = stretches.pop().unwrap_or_default();
    let doorways = doorways::gaps_in_thick_walls(shell);
    let mesh = build(shell, room_edges, Material::Solid, flights, &doorways);
    let mut nodes = vec![Node { mesh, ..Node::named("Walls") }];
    for (index, (wall, stretches)) in free.iter().zip(stretches).enumerate() {
        let mut node = Node::of("Wall", &written[index]);
        node.at = Bounds::of(&vectors(&wall.points)).centre();
        node.mesh = build(shell, stretches, wall.material, flights, &[]);
        nodes.push(node);
    }
    nodes
}

/// What openings leave of each free-standing wall, and last of the rooms' edges.
fn stretches(shell: &Shell) -> Vec<Vec<Segment>> {
    let free = &shell.baked.level.walls;
    let mut all_legs = Vec::new();
    for (index, wall) in free.iter().enumerate() {
        all_legs.extend(legs(&vectors(&wall.points)).map(|leg| (leg, index)));
    }
    let all_legs = Index::tagged(shell.bounds, all_legs);
    let mut stretches = vec![Vec::new(); free.len() + 1];
    for baked in shell.baked.floor.space.wall_segments() {
        let stretch = Segment::new(baked.from.as_dvec2(), baked.to.as_dvec2());
        let is_solid = baked.material == custodian_space::Material::Solid;
        let holds_it = |(leg, wall): &(Segment, usize)| {
            is_solid == (free[*wall].material == Material::Solid)
                && stretch.ends().iter().all(|end| leg.distance(*end) <= TOUCH)
        };
        let owner = all_legs.near(stretch.middle(), TOUCH).find(holds_it);
        stretches[owner.map_or(free.len(), |(_, wall)| wall)].push(stretch);
    }
    stretches
}

fn build(
    shell: &Shell,
    mut lines: Vec<Segment>,
    material: Material,
    flights: &[Flight],
    doorways: &[Ring],
) -> Mesh {
    let [bottom, top] = shell.heights(material, shell.height);
    let heights = [bottom, top].map(|height| shell.elevation + height);
    for flight in flights {
        let gaps: Vec<Segment> = lines.iter().filter_map(|it| flight.gap(*it, heights)).collect();
        for gap in gaps {
            lines = lines.into_iter().flat_map(|line| without(line, gap)).collect();
        }
    }
    let mut mesh = Mesh::new(Finish::of(material, Finish::Wall));
    if material == Material::Curtain {
        for line in lines {
            mesh.add_sheet(line, bottom, top);
        }
        return mesh;
    }
    let index = Index::of(Bounds::of(&ends_of(&lines)), lines.iter().copied());
    let mut footprints = Vec::new();
    for line in lines {
        // A wall runs on to close a corner, but never into a doorway.
        let [before, after] = line.ends().map(|end| {
            let mut near = index.near(end, TOUCH);
            let is_joined = near.any(|(other, ())| other != line && other.distance(end) <= TOUCH);
            if is_joined { WALL / 2.0 } else { 0.0 }
        });
        footprints.push(strip(line, [-before, line.length() + after], WALL));
    }
    mesh.add_solid(&difference(&footprints, doorways), bottom, top);
    mesh
}

fn ends_of(lines: &[Segment]) -> Vec<glam::DVec2> {
    lines.iter().flat_map(|line| line.ends()).collect()
}

/// What a gap leaves of a wall. It cuts only one that it lies along.
fn without(wall: Segment, gap: Segment) -> Vec<Segment> {
    if wall.overlap(gap, WALL / 2.0).is_none_or(|shared| shared <= 0.0) {
        return vec![wall];
    }
    let [a, b] = gap.ends().map(|end| wall.along(end));
    let mut left = Vec::new();
    for [start, end] in [[0.0, a.min(b)], [a.max(b), wall.length()]] {
        if end - start > TOUCH {
            left.push(Segment::new(wall.at(start), wall.at(end)));
        }
    }
    left
}
