//! Nodes as the bytes of a `.glb`: a header, a chunk of JSON and a chunk of numbers.

use super::mesh::{Finish, raised};
use super::node::Node;
use custodian_model::plane::direction;
use glam::{DVec2, DVec3, Vec3};
use serde_json::{Value, json};

/// glTF's codes for a 32-bit float, and for data that belongs to vertices.
const FLOAT: u32 = 5126;
const ARRAY_BUFFER: u32 = 34962;

#[derive(Default)]
struct File {
    nodes: Vec<Value>,
    meshes: Vec<Value>,
    finishes: Vec<Finish>,
    accessors: Vec<Value>,
    views: Vec<Value>,
    numbers: Vec<u8>,
}

pub fn write(name: &str, extras: Value, roots: &[Node]) -> Vec<u8> {
    let mut file = File::default();
    let roots = file.add_nodes(roots, &Node::default());
    let mut json = json!({
        "asset": { "version": "2.0", "generator": "Custodian" },
        "scene": 0,
        "scenes": [{ "name": name, "nodes": roots, "extras": extras }],
    });
    let has_numbers = !file.numbers.is_empty();
    let buffer = has_numbers.then(|| json!({ "byteLength": file.numbers.len() }));
    for (key, list) in [
        ("nodes", file.nodes),
        ("meshes", file.meshes),
        ("materials", file.finishes.into_iter().map(material).collect()),
        ("accessors", file.accessors),
        ("bufferViews", file.views),
        ("buffers", buffer.into_iter().collect()),
    ] {
        set_list(&mut json, key, list);
    }
    let mut text = json.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let mut chunks = chunk(b"JSON", &text);
    if has_numbers {
        chunks.extend(chunk(b"BIN\0", &file.numbers));
    }
    [b"glTF".as_slice(), &word(2), &word(12 + chunks.len()), &chunks].concat()
}

fn chunk(kind: &[u8], content: &[u8]) -> Vec<u8> {
    [&word(content.len()), kind, content].concat()
}

fn word(number: usize) -> [u8; 4] {
    (number as u32).to_le_bytes()
}

/// glTF allows no empty list.
fn set_list(object: &mut Value, key: &str, list: Vec<Value>) {
    if !list.is_empty() {
        object[key] = Value::Array(list);
    }
}

fn material(finish: Finish) -> Value {
    let (name, colour) = finish.look();
    json!({
        "name": name,
        "pbrMetallicRoughness": { "baseColorFactor": colour.as_slice(), "metallicFactor": 0 },
        "alphaMode": if colour[3] < 1.0 { "BLEND" } else { "OPAQUE" },
        "doubleSided": finish == Finish::Curtain,
    })
}

/// A vector of the plan, as a node that faces `forward` has it.
fn unturned(vector: DVec3, forward: DVec2) -> DVec3 {
    let flat = DVec2::new(vector.x, vector.z);
    raised(DVec2::new(forward.dot(flat), forward.perp_dot(flat)), vector.y)
}

impl File {
    /// Returns their indices.
    fn add_nodes(&mut self, nodes: &[Node], parent: &Node) -> Vec<Value> {
        nodes.iter().map(|node| self.add_node(node, parent).into()).collect()
    }

    fn add_node(&mut self, node: &Node, parent: &Node) -> usize {
        let offset = unturned(raised(node.at - parent.at, node.height), direction(parent.facing));
        // A turn from X towards Z is clockwise about Y.
        let half_turn = direction((parent.facing - node.facing) / 2.0);
        let mut json = json!({
            "name": node.name,
            "translation": [offset.x, offset.y, offset.z],
            "rotation": [0.0, half_turn.y, 0.0, half_turn.x],
        });
        if !node.mesh.corners.is_empty() {
            json["mesh"] = self.add_mesh(node).into();
        }
        if !node.extras.is_empty() {
            json["extras"] = Value::Object(node.extras.clone());
        }
        set_list(&mut json, "children", self.add_nodes(&node.children, node));
        self.nodes.push(json);
        self.nodes.len() - 1
    }

    fn add_mesh(&mut self, node: &Node) -> usize {
        let mesh = &node.mesh;
        let forward = direction(node.facing);
        let corners = self.add_vectors(&mesh.corners, raised(node.at, 0.0), forward);
        let normals = self.add_vectors(&mesh.normals, DVec3::ZERO, forward);
        if !self.finishes.contains(&mesh.finish) {
            self.finishes.push(mesh.finish);
        }
        let material = self.finishes.iter().position(|it| *it == mesh.finish);
        let attributes = json!({ "POSITION": corners, "NORMAL": normals });
        let primitive = json!({ "attributes": attributes, "material": material });
        self.meshes.push(json!({ "name": node.name, "primitives": [primitive] }));
        self.meshes.len() - 1
    }

    /// Returns the index of their accessor, which is also that of its view.
    fn add_vectors(&mut self, vectors: &[DVec3], origin: DVec3, forward: DVec2) -> usize {
        let start = self.numbers.len();
        let mut min = Vec3::INFINITY;
        let mut max = Vec3::NEG_INFINITY;
        for vector in vectors {
            let vector = unturned(*vector - origin, forward).as_vec3();
            min = min.min(vector);
            max = max.max(vector);
            for number in vector.to_array() {
                self.numbers.extend(number.to_le_bytes());
            }
        }
        let index = self.views.len();
        self.views.push(json!({
            "buffer": 0, "byteOffset": start, "byteLength": self.numbers.len() - start,
            "target": ARRAY_BUFFER,
        }));
        let [min, max] = [min, max].map(|bound| bound.as_dvec3().to_array());
        self.accessors.push(json!({
            "bufferView": index, "componentType": FLOAT, "type": "VEC3", "count": vectors.len(),
            "min": min.as_slice(), "max": max.as_slice(),
        }));
        index
    }
}
