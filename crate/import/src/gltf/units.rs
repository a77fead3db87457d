//! glTF is meant to be in metres, but many files are in other units, and some lie far from the origin.

use super::naming::is_intangible;
use super::tree::Node;
use crate::build::SCALES;
use crate::greybox::Extent;
use custodian_model::ascending;
use custodian_model::limits::MAX_COORDINATE;
use glam::DVec3;

/// A unit that a scene may be in.
pub struct Unit {
    pub metres: f64,
    /// For the report, unless it is the metre.
    pub note: Option<String>,
}

/// What the height of a scene's walls says of its unit.
pub struct Guess {
    pub likely: Unit,
    /// It is taken if it gives the building doorways, and the likely one does not.
    pub other: Option<Unit>,
    /// Why the likely one will not do, if no doorway bears it out.
    pub doubt: Option<String>,
}

fn extents(nodes: &[Node]) -> Vec<Extent> {
    let solid = nodes.iter().filter(|node| !is_intangible(&node.name));
    solid.filter_map(|it| Extent::of(it.triangles.iter().flatten())).collect()
}

/// `scale` is the metres to a unit.
pub fn in_metres(
    nodes: &[Node],
    scale: f64,
    assumed: &mut Vec<String>,
) -> Result<Vec<Node>, String> {
    let extents = extents(nodes);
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
    Ok(nodes)
}

/// From the height of the meshes that most of the upright surface belongs to, which are the walls.
pub fn guess(nodes: &[Node]) -> Guess {
    let extents = extents(nodes);
    let sizes = extents.iter().map(|extent| extent.size());
    let weighed = sizes.map(|size| (size.y, size.y * size.x.max(size.z).min(10.0 * size.y)));
    let metre = Unit { metres: 1.0, note: None };
    let Some(height) = median(weighed.filter(|(_, weight)| *weight > 0.0).collect()) else {
        return Guess { likely: metre, other: None, doubt: None };
    };
    let walls = format!("walls are about {height:.2} units high");
    let unit =
        |metres, name| Unit { metres, note: Some(format!("Its {walls}, so a unit is {name}")) };
    let across = extents.iter().map(|it| it.size().max_element()).fold(0.0, f64::max);
    let (likely, other) = match height {
        ..0.2 if across < 2.0 => (unit(100.0, "100 m"), None),
        ..7.0 => (metre, None),
        ..=80.0 => (metre, Some(unit(0.3048, "a foot"))),
        ..=2000.0 => (unit(0.01, "a centimetre"), Some(unit(0.0254, "an inch"))),
        _ => (unit(0.001, "a millimetre"), None),
    };
    // As centimetres, these would be lower than a head.
    let doubt = (height > 80.0 && height < 170.0).then(|| {
        format!(
            "its {walls}, and no doorway shows what a unit is; \
            give the scale (--scale): 0.0254 for inches, or 0.01 for centimetres"
        )
    });
    Guess { likely, other, doubt }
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
