//! `--as glb`, read back as an engine would read it.

use crate::{path_of, scenario_file};
use glam::{DAffine3, DQuat, DVec2, DVec3, Vec3Swizzles};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::process::Command;

/// A hall with an office beyond a wall 0.4 m thick, and a gallery that overhangs the stairs.
pub(super) fn house() -> Value {
    json!({
        "format": "custodian-level", "version": 1, "name": "House",
        "storeys": [{ "id": "ground", "elevation": 1 }, { "id": "upper", "elevation": 4.5 }],
        "rooms": [
            { "id": "hall", "polygon": [[0,0],[8,0],[8,8],[0,8]], "zone": "below" },
            { "id": "office", "polygon": [[-5,0],[-0.4,0],[-0.4,8],[-5,8]], "light": 0.5 },
            { "id": "gallery", "polygon": [[0,0],[18,0],[18,8],[0,8]], "storey": "upper",
              "zone": "above" },
        ],
        "openings": [
            { "id": "study", "from": [0,2], "to": [0,3.4], "state": "locked", "key": "card" },
            { "id": "pane", "kind": "window", "from": [3,0], "to": [5,0], "storey": "upper" },
        ],
        "connectors": [
            { "id": "main", "from": [7.5,2], "to": [14.5,2], "to_storey": "upper" },
            { "id": "rungs", "kind": "ladder", "from": [2,7], "from_storey": "upper", "to": [4,7] },
            { "id": "duct", "kind": "vent", "from": [1,1], "to": [6,1], "to_storey": "upper" },
        ],
        "walls": [
            { "id": "screen", "points": [[4,4],[6,4]], "material": "curtain" },
            { "id": "partition", "points": [[4,5],[6,5]], "material": "glass" },
        ],
        "obstacles": [{ "id": "desk", "polygon": [[-4,5],[-2,5],[-2,6],[-4,6]], "material": "low" }],
        "lockers": [{ "id": "tall", "at": [-4,1], "facing": 90 }],
        "markers": [
            { "id": "low", "at": [3,3] },
            { "id": "high", "at": [3,3], "storey": "upper", "facing": 90, "tags": ["dark"] },
        ],
        "items": [{ "id": "card", "at": [5,6], "storey": "upper" }],
        "props": [{ "id": "fuse", "kind": "switch", "at": [6,6], "storey": "upper", "lights": ["hall"] }],
        "routes": [{ "id": "round", "points": [[2,2],[16,6]], "storeys": ["ground", "upper"] }],
        "machines": [{ "id": "c1", "kind": "custodian", "at": [2,2], "route": "round" }],
        "beats": [{ "id": "creak", "when": { "event": "stole" },
                    "then": [{ "do": "noise", "at": [9,6], "storey": "upper", "range": 9 }] }],
        "player": { "at": [1,5] },
    })
}

struct Scene {
    json: Value,
    numbers: Vec<u8>,
    /// By name, each node and its place in the world. A child's name follows its parent's.
    nodes: BTreeMap<String, (Value, DAffine3)>,
}

fn index(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn floats<const N: usize>(value: &Value) -> [f64; N] {
    std::array::from_fn(|i| value[i].as_f64().unwrap())
}

impl Scene {
    fn of(level: Value) -> Self {
        let file = scenario_file(level, json!({}));
        let mut command = Command::new(env!("CARGO_BIN_EXE_custodian"));
        let output = command.args(["export", path_of(&file), "--as", "glb"]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let bytes = output.stdout;
        let word = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize;
        assert_eq!((&bytes[..4], word(4), word(8)), (&b"glTF"[..], 2, bytes.len()));
        let second = 20 + word(12);
        assert_eq!((&bytes[16..20], second % 4), (&b"JSON"[..], 0));
        assert_eq!(&bytes[second + 4..second + 8], b"BIN\0");
        assert_eq!(second + 8 + word(second), bytes.len());
        let json: Value = serde_json::from_slice(&bytes[20..second]).unwrap();
        assert_eq!(json["buffers"][0]["byteLength"], word(second));
        let roots = json["scenes"][0]["nodes"].clone();
        let mut scene = Self { json, numbers: bytes[second + 8..].into(), nodes: BTreeMap::new() };
        scene.place(&roots, "", DAffine3::IDENTITY);
        scene
    }

    fn place(&mut self, nodes: &Value, path: &str, parent: DAffine3) {
        for node in nodes.as_array().into_iter().flatten() {
            let node = self.json["nodes"][index(node)].clone();
            let turn = DQuat::from_array(floats(&node["rotation"]));
            assert!(turn.is_normalized());
            let offset = floats(&node["translation"]).into();
            let world = parent * DAffine3::from_rotation_translation(turn, offset);
            let path = format!("{path}/{}", node["name"].as_str().unwrap());
            self.place(&node["children"], &path, world);
            self.nodes.insert(path, (node, world));
        }
    }

    fn vectors(&self, node: &Value, attribute: &str) -> Vec<DVec3> {
        let Some(mesh) = node.get("mesh") else { return Vec::new() };
        let attributes = &self.json["meshes"][index(mesh)]["primitives"][0]["attributes"];
        let accessor = &self.json["accessors"][index(&attributes[attribute])];
        let view = &self.json["bufferViews"][index(&accessor["bufferView"])];
        let bytes = &self.numbers[index(&view["byteOffset"])..][..index(&view["byteLength"])];
        let numbers: Vec<f64> =
            bytes.as_chunks().0.iter().map(|it| f32::from_le_bytes(*it).into()).collect();
        let vectors: Vec<DVec3> = numbers.chunks(3).map(DVec3::from_slice).collect();
        assert_eq!(accessor["count"], vectors.len());
        assert_eq!(
            vectors.iter().copied().reduce(DVec3::min),
            Some(floats(&accessor["min"]).into())
        );
        assert_eq!(
            vectors.iter().copied().reduce(DVec3::max),
            Some(floats(&accessor["max"]).into())
        );
        vectors
    }

    /// From the bottom up, the heights in centimetres at which a plumb line enters and leaves solids.
    fn plumb(&self, x: f64, y: f64) -> Vec<[i32; 2]> {
        // Off the round numbers, where triangles meet.
        let at = DVec2::new(x + 0.0013, y + 0.0007);
        let mut faces = Vec::new();
        for (node, world) in self.nodes.values() {
            for corners in self.vectors(node, "POSITION").chunks(3) {
                let [a, b, c] = [0, 1, 2].map(|i| world.transform_point3(corners[i]));
                let sides = [(a, b), (b, c), (c, a)];
                let turns = sides.map(|(from, to)| (to - from).xz().perp_dot(at - from.xz()));
                let faces_up = turns.iter().all(|turn| *turn < 0.0);
                if faces_up || turns.iter().all(|turn| *turn > 0.0) {
                    faces.push(((a.y * 100.0).round() as i32, faces_up));
                }
            }
        }
        faces.sort_unstable();
        let mut spans: Vec<[i32; 2]> = Vec::new();
        let mut depth = 0;
        for (height, faces_up) in faces {
            if depth == 0 {
                spans.push([height; 2]);
            }
            depth += if faces_up { -1 } else { 1 };
            assert!(depth >= 0, "a solid is inside out at {at}");
            spans.last_mut().unwrap()[1] = height;
        }
        assert_eq!(depth, 0, "a solid is open at {at}");
        spans
    }

    fn assert_at(&self, path: &str, at: [f64; 3]) {
        let found = self.nodes[path].1.translation;
        assert!(found.abs_diff_eq(at.into(), 1e-6), "{path} is at {found}");
    }
}

#[test]
fn floors_walls_and_furniture_have_their_heights() {
    let scene = Scene::of(house());
    assert_eq!(scene.plumb(3.0, 3.0), [[80, 100], [430, 450]], "two floors");
    assert_eq!(scene.plumb(6.0, 0.02), [[80, 750]], "a wall over a wall");
    assert_eq!(scene.plumb(4.0, 0.02), [[80, 540], [660, 750]], "a window");
    assert_eq!(scene.plumb(-0.2, 2.7), [[80, 100], [310, 430]], "a doorway in a thick wall");
    assert_eq!(scene.plumb(-0.42, 2.02), [[80, 100], [310, 430]], "its far face, at full width");
    assert_eq!(scene.plumb(-0.2, 1.98), [[100, 430]], "and its jamb");
    assert_eq!(scene.plumb(-3.0, 5.5), [[80, 200]], "a desk");
    assert_eq!(scene.plumb(-4.3, 1.3), [[80, 300]], "a locker");
    assert_eq!(scene.plumb(5.0, 5.0), [[80, 450]], "glass");
    assert_eq!(scene.plumb(5.0, 4.0), scene.plumb(3.0, 3.0), "a curtain is no solid");
    let material = |path: &str| {
        let mesh = &scene.json["meshes"][index(&scene.nodes[path].0["mesh"])];
        &scene.json["materials"][index(&mesh["primitives"][0]["material"])]
    };
    assert_eq!(material("/Storey_ground/Wall_screen")["name"], "Curtain");
    assert_eq!(material("/Storey_ground/Wall_partition")["alphaMode"], "BLEND");
}

#[test]
fn a_body_can_climb_the_stairs_through_the_wall_and_the_floor_above() {
    let scene = Scene::of(house());
    for y in [1.3, 2.0, 2.7] {
        let mut feet = 100;
        for tenth in 75..=145 {
            let spans = scene.plumb(f64::from(tenth) / 10.0, y);
            let tread = spans.iter().position(|span| (feet..=feet + 18).contains(&span[1]));
            let tread = tread.unwrap_or_else(|| panic!("no step at {tenth}: {spans:?}"));
            feet = spans[tread][1];
            assert!(spans.get(tread + 1).is_none_or(|above| above[0] >= feet + 200), "{spans:?}");
        }
        assert_eq!(feet, 450);
    }
    assert_eq!(scene.plumb(7.98, 3.0), [[80, 450]], "the wall goes on beside them");
    assert_eq!(scene.plumb(3.0, 7.0), [[80, 100]], "the ladder has a hatch");
    assert!(scene.nodes["/Storey_ground/Vent_duct"].0.get("mesh").is_none());
}

#[test]
fn each_thing_is_a_node_with_its_place_its_facing_and_its_keys() {
    let scene = Scene::of(house());
    scene.assert_at("/Storey_upper/Marker_high", [3.0, 4.5, 3.0]);
    scene.assert_at("/Storey_ground/Player", [1.0, 1.0, 5.0]);
    scene.assert_at("/Storey_ground/Door_study", [0.0, 1.0, 2.7]);
    scene.assert_at("/Storey_ground/Route_round/Point_2", [16.0, 4.5, 6.0]);
    scene.assert_at("/Storey_upper/Ladder_rungs/Point_2", [4.0, 1.0, 7.0]);
    scene.assert_at("/Storey_upper/Switch_fuse", [6.0, 4.5, 6.0]);
    let (marker, world) = &scene.nodes["/Storey_upper/Marker_high"];
    assert!(world.transform_vector3(DVec3::X).abs_diff_eq(DVec3::Z, 1e-6));
    assert_eq!(marker["extras"], json!({ "id": "high", "kind": "corner", "tags": ["dark"] }));
    assert_eq!(
        scene.nodes["/Storey_ground/Door_study"].0["extras"],
        json!({ "id": "study", "kind": "door", "state": "locked", "key": "card", "width": 1.4 })
    );
    assert_eq!(scene.json["scenes"][0]["extras"]["beats"][0]["id"], "creak");
}

#[test]
fn every_face_is_wound_towards_its_normal() {
    for level in [house(), json!("hospital")] {
        let scene = Scene::of(level);
        let mut count = 0;
        for (path, (node, _)) in &scene.nodes {
            let normals = scene.vectors(node, "NORMAL");
            for (i, face) in scene.vectors(node, "POSITION").chunks(3).enumerate() {
                let wound = (face[1] - face[0]).cross(face[2] - face[0]).normalize();
                assert!(wound.abs_diff_eq(normals[3 * i], 0.01), "{path}");
                count += 1;
            }
        }
        assert!(count > 500);
    }
}
