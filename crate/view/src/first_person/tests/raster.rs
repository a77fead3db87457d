//! Counts pixels as a graphics card would draw them, from the same triangles and the same matrix.

use super::super::lens::Lens;
use super::super::model::{Mesh, Model};
use glam::{DMat3, DVec2, DVec3, Vec3, dvec2};
use std::collections::BTreeMap;

const WIDTH: f64 = 640.0;

/// Those of `figure` that no part of `building` is in front of. What is see-through hides nothing.
pub fn pixels<'a>(figure: &Model, building: impl Iterator<Item = &'a Model>, lens: &Lens) -> usize {
    let size = dvec2(WIDTH, (WIDTH * f64::from(lens.spread.y / lens.spread.x)).round());
    let mut nearness: BTreeMap<[i32; 2], f64> = BTreeMap::new();
    for triangle in triangles(&figure.solid, lens) {
        cover(triangle, size, [DVec2::ZERO, size], |pixel, near| {
            let nearest = nearness.entry(pixel).or_default();
            *nearest = nearest.max(near);
        });
    }
    let places = || nearness.keys().map(|&[x, y]| dvec2(x.into(), y.into()));
    let (Some(least), Some(most)) = (places().reduce(DVec2::min), places().reduce(DVec2::max))
    else {
        return 0;
    };
    for meshes in building.flat_map(|model| [&model.solid, &model.clear]) {
        for triangle in triangles(meshes, lens) {
            cover(triangle, size, [least, most + 1.0], |pixel, near| {
                if nearness.get(&pixel).is_some_and(|figure| near > *figure) {
                    nearness.remove(&pixel);
                }
            });
        }
    }
    nearness.len()
}

/// Those that are opaque. Each corner is x, y and w of clip space.
fn triangles(meshes: &[Mesh], lens: &Lens) -> Vec<[DVec3; 3]> {
    let matrix = lens.matrix();
    let mut all = Vec::new();
    for mesh in meshes {
        let clip = Vec::from_iter(mesh.vertices.iter().map(|vertex| {
            let clip = matrix * Vec3::from(vertex.position).extend(1.0);
            Vec3::new(clip.x, clip.y, clip.w).as_dvec3()
        }));
        let is_opaque =
            |it: &&[u16]| it.iter().all(|i| mesh.vertices[usize::from(*i)].colour[3] == 255);
        let corners = |it: &[u16]| [it[0], it[1], it[2]].map(|index| clip[usize::from(index)]);
        all.extend(mesh.indices.chunks(3).filter(is_opaque).map(corners));
    }
    all
}

/// Gives each pixel that it covers within the bounds, with the reciprocal of its depth there.
fn cover(corners: [DVec3; 3], size: DVec2, bounds: [DVec2; 2], mut put: impl FnMut([i32; 2], f64)) {
    if corners.iter().all(|corner| corner.z <= 0.0) {
        return;
    }
    let [mut least, mut most] = bounds;
    if corners.iter().all(|corner| corner.z > 0.0) {
        let [a, b, c] = corners.map(|it| (it.truncate() / it.z + 1.0) / 2.0 * size);
        least = least.max(a.min(b).min(c).floor());
        most = most.min(a.max(b).max(c).ceil());
    }
    let matrix = DMat3::from_cols(corners[0], corners[1], corners[2]);
    if !least.cmplt(most).all() || matrix.determinant().abs() < 1e-15 {
        return;
    }
    // In homogeneous coordinates, so that a triangle which passes the eye needs no clipping.
    let inverse = matrix.inverse();
    for x in least.x as i32..most.x as i32 {
        for y in least.y as i32..most.y as i32 {
            let centre = (dvec2(x.into(), y.into()) + 0.5) / size * 2.0 - 1.0;
            let weights = inverse * centre.extend(1.0);
            if weights.min_element() >= -1e-9 {
                put([x, y], weights.element_sum());
            }
        }
    }
}
