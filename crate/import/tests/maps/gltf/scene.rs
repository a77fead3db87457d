//! Writes small glTF scenes.

use base64::Engine;
use serde_json::{Value, json};

/// The corners of a cube from (0, 0, 0) to (1, 1, 1), in which bit 0 is X, bit 1 is Y and bit 2 is Z.
const FACES: [[u8; 4]; 6] =
    [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];

#[derive(Clone)]
pub struct Scene {
    pub json: Value,
    pub buffer: Vec<u8>,
}

/// A node that shows the cube, stretched between two corners.
pub fn block(min: [f64; 3], max: [f64; 3]) -> Value {
    json!({ "mesh": 0, "translation": min, "scale": ([0, 1, 2].map(|axis| max[axis] - min[axis])) })
}

pub fn named(name: &str, mut node: Value) -> Value {
    node["name"] = name.into();
    node
}

pub fn empty(name: &str, at: [f64; 3]) -> Value {
    json!({ "name": name, "translation": at })
}

/// Two rooms of 5 by 6 m, with walls 0.2 m thick and a doorway from y = 2 to 3.2 at x = 5.1.
pub fn two_rooms(floor: f64) -> Vec<Value> {
    let top = floor + 2.8;
    vec![
        block([-0.2, floor - 0.2, -0.2], [10.4, floor, 6.2]),
        block([-0.2, floor, -0.2], [10.4, top, 0.0]),
        block([-0.2, floor, 6.0], [10.4, top, 6.2]),
        block([-0.2, floor, 0.0], [0.0, top, 6.0]),
        block([10.2, floor, 0.0], [10.4, top, 6.0]),
        block([5.0, floor, 0.0], [5.2, top, 2.0]),
        block([5.0, floor, 3.2], [5.2, top, 6.0]),
        block([5.0, floor + 2.1, 2.0], [5.2, top, 3.2]),
    ]
}

impl Scene {
    /// Its first mesh is the cube.
    pub fn of(nodes: impl IntoIterator<Item = Value>) -> Self {
        let json = json!({
            "asset": { "version": "2.0" }, "scenes": [{ "nodes": [] }],
            "nodes": [], "meshes": [], "accessors": [], "bufferViews": [],
        });
        let mut scene = Self { json, buffer: Vec::new() };
        let corners = (0..8).map(|corner| [1, 2, 4].map(|bit| f32::from(corner & bit != 0)));
        let positions = scene.floats(&Vec::from_iter(corners));
        let indices = FACES.map(|[a, b, c, d]| [a, b, c, a, c, d]);
        let indices = scene.accessor(indices.as_flattened(), 5121, "SCALAR", 36);
        scene.push("meshes", json!({ "primitives": [{ "attributes": { "POSITION": positions }, "indices": indices }] }));
        for node in nodes {
            scene.add(node);
        }
        scene
    }

    /// Adds a root. Its `children` are written out in it.
    pub fn add(&mut self, node: Value) {
        let index = self.add_node(node);
        self.json["scenes"][0]["nodes"].as_array_mut().unwrap().push(index.into());
    }

    fn add_node(&mut self, mut node: Value) -> usize {
        if let Some(children) = node["children"].as_array().cloned() {
            node["children"] = children.into_iter().map(|child| self.add_node(child)).collect();
        }
        self.push("nodes", node)
    }

    pub fn push(&mut self, list: &str, item: Value) -> usize {
        let list = self.json[list].as_array_mut().unwrap();
        list.push(item);
        list.len() - 1
    }

    pub fn floats<const N: usize>(&mut self, all: &[[f32; N]]) -> usize {
        let bytes = Vec::from_iter(all.as_flattened().iter().flat_map(|it| it.to_le_bytes()));
        self.accessor(&bytes, 5126, &format!("VEC{N}"), all.len())
    }

    /// A mesh with no indices.
    pub fn mesh(&mut self, mode: u32, points: &[[f32; 3]]) -> usize {
        let positions = self.floats(points);
        self.push(
            "meshes",
            json!({ "primitives": [{ "attributes": { "POSITION": positions }, "mode": mode }] }),
        )
    }

    pub fn accessor(&mut self, bytes: &[u8], component: u32, shape: &str, count: usize) -> usize {
        let view =
            json!({ "buffer": 0, "byteOffset": self.buffer.len(), "byteLength": bytes.len() });
        let view = self.push("bufferViews", view);
        self.buffer.extend(bytes);
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        self.push("accessors", json!({ "bufferView": view, "componentType": component, "type": shape, "count": count }))
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut json = self.json.clone();
        json["buffers"] = json!([{ "byteLength": self.buffer.len() }]);
        glb(&json, &self.buffer)
    }

    /// As a `.gltf` whose buffer is at this address, or else within it.
    pub fn text(&self, uri: Option<&str>) -> String {
        let packed = base64::engine::general_purpose::STANDARD.encode(&self.buffer);
        let uri =
            uri.map_or(format!("data:application/octet-stream;base64,{packed}"), String::from);
        let mut json = self.json.clone();
        json["buffers"] = json!([{ "byteLength": self.buffer.len(), "uri": uri }]);
        json.to_string()
    }
}

pub fn glb(json: &Value, buffer: &[u8]) -> Vec<u8> {
    let mut text = json.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let word = |number: usize| (number as u32).to_le_bytes();
    let chunks =
        [&word(text.len())[..], b"JSON", &text, &word(buffer.len()), b"BIN\0", buffer].concat();
    [&b"glTF"[..], &word(2), &word(12 + chunks.len()), &chunks].concat()
}

/// The JSON and the buffer of a `.glb`.
pub fn split(bytes: &[u8]) -> (Value, &[u8]) {
    let end = 20 + u32::from_le_bytes(bytes[12..16].try_into().unwrap()) as usize;
    (serde_json::from_slice(&bytes[20..end]).unwrap(), &bytes[end + 8..])
}
