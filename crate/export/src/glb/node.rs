//! A named thing in the scene.

use super::mesh::Mesh;
use glam::DVec2;
use serde_json::{Map, Value};

/// The keys of a level that a node's place, turn and mesh stand for.
const GEOMETRY: &str =
    "at facing polygon points from to storey storeys from_storey to_storey elevation";

/// Its place and its mesh are the plan's, whatever its parent's are.
#[derive(Default)]
pub struct Node {
    pub name: String,
    pub at: DVec2,
    /// Above its parent, in metres. The heights of its mesh are above this.
    pub height: f64,
    /// Where its +X points, in degrees as on the plan.
    pub facing: f64,
    pub mesh: Mesh,
    pub extras: Map<String, Value>,
    pub children: Vec<Node>,
}

impl Node {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// For a thing as the level's file has it. Its name is like `Door_front`.
    pub fn of(kind: &str, thing: &Value) -> Self {
        let mut node = Self::named(kind[..1].to_uppercase() + &kind[1..]);
        if let Some(id) = thing["id"].as_str() {
            node.name = format!("{}_{id}", node.name);
        }
        node.at = DVec2::from([0, 1].map(|axis| thing["at"][axis].as_f64().unwrap_or(0.0)));
        node.facing = thing["facing"].as_f64().unwrap_or(0.0);
        node.extras = thing.as_object().cloned().unwrap_or_default();
        for key in GEOMETRY.split(' ') {
            node.extras.shift_remove(key);
        }
        node
    }

    /// Adds the next point of a route, or the next end of a connector.
    pub fn add_point(&mut self, at: DVec2, height: f64) {
        let name = format!("Point_{}", self.children.len() + 1);
        self.children.push(Self { at, height, ..Self::named(name) });
    }
}
