//! The solid between two rooms that a thick wall parts.

use custodian_space::{Material, Space, THICKEST_WALL, WallSegment, polygon};
use glam::Vec2;

/// In metres: how far from a wall's face to look for what is on that side.
const BESIDE: f32 = 0.05;
/// Two faces are parallel if the cosine of the angle between them is above this.
const PARALLEL: f32 = 0.999;

/// A stretch of thick wall.
pub struct Block {
    /// The first two are on one face.
    pub corners: [Vec2; 4],
}

/// A unit vector away from the room, if a wall has one on only one side.
pub fn outward(wall: &WallSegment, space: &Space) -> Option<Vec2> {
    let middle = wall.from.midpoint(wall.to);
    let side = (wall.to - wall.from).perp().normalize_or_zero();
    match [side, -side].map(|way| space.room_at(middle + way * BESIDE).is_some()) {
        [true, false] => Some(-side),
        [false, true] => Some(side),
        _ => None,
    }
}

/// One for each two walls that stand back to back.
pub fn blocks(walls: &[WallSegment], space: &Space) -> Vec<Block> {
    let faces = Vec::from_iter(walls.iter().filter_map(|it| Some((it, outward(it, space)?))));
    let mut blocks = Vec::new();
    for (index, &(face, out)) in faces.iter().enumerate() {
        let opposed = faces[..index].iter().filter(|(_, other)| other.dot(out) < -PARALLEL);
        blocks.extend(opposed.filter_map(|(other, _)| Block::between(face, out, other, space)));
    }
    blocks
}

/// The ends of thick walls that lie open to the outside, each as a wall.
pub fn caps(blocks: &[Block], space: &Space) -> Vec<WallSegment> {
    let mut caps = Vec::new();
    for &Block { corners: [a, b, c, d] } in blocks {
        for (from, to, way) in [(b, c, b - a), (d, a, a - b)] {
            let beyond = from.midpoint(to) + way.normalize() * BESIDE;
            let is_in_a_block = blocks.iter().any(|it| polygon::contains(&it.corners, beyond));
            if !is_in_a_block && space.room_at(beyond).is_none() {
                caps.push(WallSegment { from, to, material: Material::Solid });
            }
        }
    }
    caps
}

impl Block {
    fn between(face: &WallSegment, out: Vec2, other: &WallSegment, space: &Space) -> Option<Self> {
        let thickness = (other.from - face.from).dot(out);
        if !(BESIDE..=THICKEST_WALL + BESIDE).contains(&thickness) {
            return None;
        }
        let along = (face.to - face.from).normalize();
        let [a, b] = [other.from, other.to].map(|end| (end - face.from).dot(along));
        let (first, last) = (a.min(b).max(0.0), a.max(b).min(face.from.distance(face.to)));
        if last - first < BESIDE {
            return None;
        }
        // Where it meets another wall, it goes on across that one.
        let end = |distance: f32, way: Vec2| {
            let at = face.from + along * distance;
            let beyond = at + way * (thickness + BESIDE);
            let is_floor = |depth: f32| space.room_at(beyond + out * depth).is_some();
            let is_met =
                is_floor(thickness / 2.0) || (is_floor(-BESIDE) && is_floor(thickness + BESIDE));
            if is_met { at + way * thickness } else { at }
        };
        let (from, to) = (end(first, -along), end(last, along));
        Some(Self { corners: [from, to, to + out * thickness, from + out * thickness] })
    }

    /// Whether a wall is one of its faces, or a jamb of an opening through it.
    pub fn is_behind(&self, wall: &WallSegment, out: Vec2) -> bool {
        polygon::contains(&self.corners, wall.from.midpoint(wall.to) + out * BESIDE / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::walls::solid_pieces;
    use custodian_model::{NoFiles, load, shipped};
    use custodian_sandbox::World;

    #[test]
    fn rooms_that_share_their_walls_have_no_thick_ones() {
        let count = |name| {
            let setup = load(shipped::level(name).unwrap(), &NoFiles).unwrap().setup;
            let stage = World::new(&setup).unwrap().stage;
            let space = stage.space();
            blocks(&solid_pieces(space.wall_segments(), space), space).len()
        };
        assert_eq!([count("hospital"), count("night-ward")], [0, 0]);
        assert!(count("asylum") > 20);
    }
}
