//! `polyanya`, which finds true shortest paths on one floor.

use std::collections::BTreeMap;

use crate::plans::{Building, RADIUS};
use custodian_space::{DoorState, OpeningKind, Space};
use glam::Vec2;

/// The building with windows for its locked doors, since `polyanya` knows nothing of doors.
pub fn bricked_up(building: &Building) -> Space {
    let mut plan = building.space.plan().clone();
    for (opening, &state) in plan.openings.iter_mut().zip(&building.doors) {
        if opening.kind == OpeningKind::Door && state == DoorState::Locked {
            opening.kind = OpeningKind::Window;
        }
    }
    Space::bake(&plan, RADIUS).expect("the plan bakes")
}

pub struct Oracle {
    mesh: polyanya::Mesh,
    /// Its tolerances suit coordinates near zero.
    origin: Vec2,
}

impl Oracle {
    pub fn new(space: &Space) -> Self {
        let origin = space.bounds().0.round();
        let (mut vertices, mut indices) = (Vec::new(), BTreeMap::new());
        let mut index = |corner: Vec2| {
            *indices.entry(corner.to_array().map(f32::to_bits)).or_insert_with(|| {
                vertices.push((corner - origin).to_array().into());
                vertices.len() - 1
            })
        };
        let triangles = space.triangles().map(|corners| corners.map(&mut index)).collect();
        let mut mesh: polyanya::Mesh =
            polyanya::Trimesh { vertices, triangles }.try_into().expect("the mesh is sound");
        mesh.bake();
        Self { mesh, origin }
    }

    pub fn shortest(&self, from: Vec2, to: Vec2) -> Option<f32> {
        let [from, to] =
            [from, to].map(|it| polyanya::Coords::on_mesh((it - self.origin).to_array().into()));
        self.mesh.path(from, to).map(|path| path.length)
    }
}

/// Lengths as multiples of the shortest.
#[derive(Default)]
pub struct Ratios(pub Vec<f32>);

impl Ratios {
    pub fn check(&self, name: &str, mean_limit: f32, worst_limit: f32) {
        let mean = self.0.iter().sum::<f32>() / self.0.len() as f32;
        let best = self.0.iter().copied().fold(f32::MAX, f32::min);
        let worst = self.0.iter().copied().fold(0.0, f32::max);
        println!(
            "{name}: {} paths, mean {mean:.5}, best {best:.4}, worst {worst:.4}",
            self.0.len()
        );
        // One that is shorter than the shortest has cut through something.
        assert!(best > 0.99);
        assert!(mean < mean_limit && worst < worst_limit);
    }
}
