//! The level as a grey box, in glTF 2.0. Its X is the plan's x, its Z the plan's y, and its Y is up.

mod doorways;
mod file;
mod flight;
mod mesh;
mod node;
mod structure;
mod things;
mod walls;

use crate::storey::BakedStorey;
use custodian_model::{Level, StoreyId};
use flight::Flight;
use node::Node;
use serde_json::{Value, json};
use structure::Shell;

/// The thickness of a floor, which lies below its storey's elevation. All sizes are in metres.
const SLAB: f64 = 0.2;
/// The thickness of a wall, which is centred on its line.
const WALL: f64 = 0.1;
/// The height of a doorway, and of the space that is kept clear above a step.
const HEADROOM: f64 = 2.1;

pub fn write(level: &Level, storeys: &[BakedStorey], radius: f32) -> Vec<u8> {
    let shells = Shell::of_each(level, storeys);
    let flights: Vec<Flight> =
        level.connectors.iter().map(|it| Flight::new(it, level, &shells, radius.into())).collect();
    let written = json!(level);
    let mut roots = Vec::new();
    for (index, shell) in shells.iter().enumerate() {
        let mut root = Node::of("Storey", &written["storeys"][index]);
        root.height = shell.elevation;
        root.children = shell.nodes(&flights);
        root.children.extend(things::nodes(level, &written, StoreyId::new(index), &flights));
        roots.push(root);
    }
    file::write(level.name.as_deref().unwrap_or("Level"), game(&written), &roots)
}

/// What the level holds that has no place.
fn game(level: &Value) -> Value {
    let keys = ["name", "beats", "objectives", "stakes"].into_iter();
    keys.filter_map(|key| Some((key, level.get(key)?.clone()))).collect()
}
