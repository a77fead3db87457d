//! glTF is meant to be in metres, but many files are in centimetres, and some lie far from the origin.

use super::naming::is_intangible;
use super::tree::Node;
use crate::build::SCALES;
use crate::greybox::Extent;
use custodian_model::ascending;
use custodian_model::limits::MAX_COORDINATE;
use glam::DVec3;

/// The nodes in metres, and the metres to a unit.
pub fn in_metres(
    nodes: &[Node],
    given: Option<f64>,
    assumed: &mut Vec<String>,
) -> Result<(Vec<Node>, f64), String> {
    let solid = nodes.iter().filter(|node| !is_intangible(&node.name));
    let extents = Vec::from_iter(solid.filter_map(|it| Extent::of(it.triangles.iter().flatten())));
    let scale = given.unwrap_or_else(|| guess_scale(&extents, assumed));
    if !SCALES.contains(&scale) {
        let (least, most) = (SCALES.start(), SCALES.end());
        return Err(format!("the scale must be from {least} to {most} metres to a unit"));
    }
    let along = |axis| median(extents.iter().map(|it| (it.centre()[axis] * scale, 1.0)).collect());
    let middle = DVec3::from([0, 1, 2].map(|axis| along(axis).unwrap_or(0.0).round()));
    let shift =
        DVec3::ZERO - middle.map(|it| if it.abs() > 0.8 * MAX_COORDINATE { it } else { 0.0 });
    if shift != DVec3::ZERO {
        let DVec3 { x, y, z } = shift;
        assumed
            .push(format!("It lies too far from the origin, and was moved by ({x}, {y}, {z}) m"));
    }
    let mut nodes = nodes.to_vec();
    for node in &mut nodes {
        let corners = node.triangles.iter_mut().flatten().flatten();
        for at in corners.chain([&mut node.world.translation]) {
            *at = *at * scale + shift;
        }
    }
    Ok((nodes, scale))
}

/// From the height of the meshes that most of the upright surface belongs to, which are the walls.
fn guess_scale(extents: &[Extent], assumed: &mut Vec<String>) -> f64 {
    let sizes = extents.iter().map(|extent| extent.size());
    let weighed = sizes.map(|size| (size.y, size.y * size.x.max(size.z).min(10.0 * size.y)));
    let Some(height) = median(weighed.filter(|(_, weight)| *weight > 0.0).collect()) else {
        return 1.0;
    };
    let across = extents.iter().map(|it| it.size().max_element()).fold(0.0, f64::max);
    let (scale, unit) = match height {
        ..0.2 if across < 2.0 => (100.0, "100 m"),
        ..=80.0 => return 1.0,
        ..=2000.0 => (0.01, "a centimetre"),
        _ => (0.001, "a millimetre"),
    };
    assumed.push(format!("Its walls are about {height:.2} units high, so a unit is {unit}"));
    scale
}

/// Of values, each with its weight.
fn median(mut all: Vec<(f64, f64)>) -> Option<f64> {
    all.sort_by_cached_key(|(value, _)| ascending(*value));
    let mut left = all.iter().map(|(_, weight)| weight).sum::<f64>() / 2.0;
    for (value, weight) in all {
        left -= weight;
        if left <= 0.0 {
            return Some(value);
        }
    }
    None
}
