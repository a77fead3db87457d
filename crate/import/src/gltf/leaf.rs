//! Tells a door's leaf, which must not stop up its doorway, from a frame or a piece of wall.

use super::tree::Node;
use crate::greybox::{Extent, Oblong, flat, pierces, raised};
use crate::names::has_word;

/// In metres. Anything wider is many doors in one mesh, or a wall.
pub const WIDEST: f64 = 6.0;

/// The outline of a node's own mesh, if that is a leaf or a pane: it is solid in the middle.
pub fn outline(node: &Node, is_window: bool) -> Option<Oblong> {
    let triangles = || node.triangles.iter().flatten();
    let extent = Extent::of(triangles())?;
    let origin = node.world.translation;
    // A lintel hangs high over the place on the floor where its node is.
    let is_lintel = extent.min.y > origin.y + 1.5 && extent.plan().grown(0.1).holds(flat(origin));
    if is_lintel || has_word(&node.name, "lintel header sill") && !node.extras.contains_key("id") {
        return None;
    }
    let oblong = Oblong::around(&Vec::from_iter(triangles().flatten().map(|at| flat(*at))))?;
    let height = extent.min.y + (extent.size().y / 2.0).min(if is_window { 1.4 } else { 0.5 });
    let across = oblong.along.perp() * (oblong.depth / 2.0 + 0.1);
    // Off the very middle, where two leaves meet.
    let middle = oblong.centre + oblong.along * 0.11 * oblong.width;
    let [from, to] = [middle - across, middle + across].map(|at| raised(at, height));
    triangles().any(|corners| pierces(corners, from, to)).then_some(oblong)
}
