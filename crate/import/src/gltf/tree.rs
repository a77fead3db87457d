//! A scene's nodes in a row, each with its place in the world and its triangles there.

use super::accessors::{Accessors, damaged};
use super::file::{self, File, InstanceAttributes, Primitive, item};
use crate::greybox::Corners;
use crate::limits::{MAX_NODES, MAX_TRIANGLES};
use crate::names::kept;
use glam::{DAffine3, DMat4, DQuat, DVec3};
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use std::rc::Rc;

/// In the file's units. Anything further out is a damaged number.
const FURTHEST: f64 = 1e12;

const TRIANGLES: u32 = 4;
const STRIP: u32 = 5;
const FAN: u32 = 6;

/// A parent comes before its children.
#[derive(Debug, Clone, Default)]
pub struct Node {
    pub name: String,
    pub extras: Rc<Map<String, Value>>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub world: DAffine3,
    /// Its opaque triangles, and those that one sees through.
    pub triangles: [Vec<Corners>; 2],
    /// It is a camera, a light or a figure with a skeleton.
    pub is_apparatus: bool,
}

struct Walker<'a> {
    file: &'a File,
    accessors: Accessors<'a>,
    meshes: BTreeMap<usize, [Vec<Corners>; 2]>,
    triangles: usize,
    nodes: Vec<Node>,
}

pub fn nodes<'a>(file: &'a File, accessors: Accessors<'a>) -> Result<Vec<Node>, String> {
    let mut walker =
        Walker { file, accessors, meshes: BTreeMap::new(), triangles: 0, nodes: Vec::new() };
    let mut waiting = Vec::from_iter(roots(file)?.into_iter().rev().map(|root| (root, None)));
    let mut is_seen = vec![false; file.nodes.len()];
    while let Some((index, parent)) = waiting.pop() {
        let source = item(&file.nodes, index, "node").map_err(damaged)?;
        if std::mem::replace(&mut is_seen[index], true) {
            return Err(damaged(format!("node {index} lies within itself, or has two parents")));
        }
        let place = walker.add(source, parent)?;
        waiting.extend(source.children.iter().rev().map(|child| (*child, Some(place))));
    }
    Ok(walker.nodes)
}

/// Those of the scene that the file shows. With no scenes, all that have no parent.
fn roots(file: &File) -> Result<Vec<usize>, String> {
    if !file.scenes.is_empty() {
        return Ok(item(&file.scenes, file.scene, "scene").map_err(damaged)?.nodes.clone());
    }
    let mut is_root = vec![true; file.nodes.len()];
    for child in file.nodes.iter().flat_map(|node| &node.children) {
        if let Some(is_root) = is_root.get_mut(*child) {
            *is_root = false;
        }
    }
    Ok((0..file.nodes.len()).filter(|node| is_root[*node]).collect())
}

impl Walker<'_> {
    /// Returns its place in the row.
    fn add(&mut self, source: &file::Node, parent: Option<usize>) -> Result<usize, String> {
        let outer = parent.map_or(DAffine3::IDENTITY, |parent| self.nodes[parent].world);
        let mesh = source.mesh.filter(|_| source.skin.is_none());
        let mesh_name = mesh.and_then(|mesh| self.file.meshes.get(mesh)).map(|mesh| &mesh.name);
        let node = Node {
            name: kept(mesh_name.filter(|_| source.name.is_empty()).unwrap_or(&source.name)),
            extras: Rc::new(source.extras.as_object().cloned().unwrap_or_default()),
            parent,
            world: outer * transform(source),
            is_apparatus: source.camera.or(source.skin).or(source.extensions.light).is_some(),
            ..Node::default()
        };
        let Some(instancing) = &source.extensions.instancing else { return self.push(node, mesh) };
        // Each instance is a thing of its own, within a node that has no name.
        let holder = self.push(Node { parent, world: node.world, ..Node::default() }, None)?;
        for own in self.instances(&instancing.attributes)? {
            self.push(
                Node { parent: Some(holder), world: node.world * own, ..node.clone() },
                mesh,
            )?;
        }
        Ok(holder)
    }

    fn push(&mut self, mut node: Node, mesh: Option<usize>) -> Result<usize, String> {
        let place = self.nodes.len();
        if place == MAX_NODES {
            return Err(format!("it has more than {MAX_NODES} nodes and instances"));
        }
        if let Some(mesh) = mesh {
            node.triangles = self.placed(mesh, node.world)?;
        }
        let points = node.triangles.iter().flatten().flatten().chain([&node.world.translation]);
        let is_near = |at: &DVec3| at.abs().cmple(DVec3::splat(FURTHEST)).all();
        if !node.world.is_finite() || !{ points }.all(is_near) {
            return Err(damaged(format!("the node `{}` lies too far out", node.name)));
        }
        if let Some(parent) = node.parent {
            self.nodes[parent].children.push(place);
        }
        self.nodes.push(node);
        Ok(place)
    }

    fn instances(&mut self, of: &InstanceAttributes) -> Result<Vec<DAffine3>, String> {
        let places = of.translation.map_or(Ok(Vec::new()), |it| self.accessors.read(it))?;
        let turns = of.rotation.map_or(Ok(Vec::new()), |it| self.accessors.read(it))?;
        let scales = of.scale.map_or(Ok(Vec::new()), |it| self.accessors.read(it))?;
        let count = places.len().max(turns.len()).max(scales.len()).min(MAX_NODES);
        let each = |i: usize| {
            let place = places.get(i).copied().unwrap_or_default();
            composed(place, turns.get(i).copied(), scales.get(i).copied())
        };
        Ok((0..count).map(each).collect())
    }

    fn placed(&mut self, mesh: usize, world: DAffine3) -> Result<[Vec<Corners>; 2], String> {
        if !self.meshes.contains_key(&mesh) {
            let own = self.read_mesh(mesh)?;
            self.meshes.insert(mesh, own);
        }
        let own = &self.meshes[&mesh];
        self.triangles += own[0].len() + own[1].len();
        check_count(self.triangles)?;
        // A mirror turns each triangle inside out.
        let order = if world.matrix3.determinant() < 0.0 { [0, 2, 1] } else { [0, 1, 2] };
        let place = |corners: &Corners| order.map(|corner| world.transform_point3(corners[corner]));
        Ok(own.each_ref().map(|triangles| triangles.iter().map(place).collect()))
    }

    fn read_mesh(&mut self, mesh: usize) -> Result<[Vec<Corners>; 2], String> {
        let mut both = [Vec::new(), Vec::new()];
        for primitive in &item(&self.file.meshes, mesh, "mesh").map_err(damaged)?.primitives {
            let material = primitive.material.and_then(|it| self.file.materials.get(it));
            let triangles = &mut both[usize::from(material.is_some_and(file::Material::is_clear))];
            triangles.extend(self.read_primitive(primitive)?);
            check_count(triangles.len())?;
        }
        Ok(both)
    }

    /// Points and lines make no triangles.
    fn read_primitive(&mut self, primitive: &Primitive) -> Result<Vec<Corners>, String> {
        let mode = primitive.mode.unwrap_or(TRIANGLES);
        let (Some(positions), TRIANGLES..=FAN) = (primitive.attributes.position, mode) else {
            return Ok(Vec::new());
        };
        let mut points: Vec<[f64; 3]> = self.accessors.read(positions)?;
        if let Some(indices) = primitive.indices {
            let named = self.accessors.read(indices)?.into_iter();
            let named = named.map(|[index]| item(&points, index as usize, "vertex").copied());
            points = named.collect::<Result<_, _>>().map_err(damaged)?;
        }
        let count =
            if mode == TRIANGLES { points.len() / 3 } else { points.len().saturating_sub(2) };
        check_count(count)?;
        let corners = |i: usize| match mode {
            STRIP => [i, i + 1 + i % 2, i + 2 - i % 2],
            FAN => [i + 1, i + 2, 0],
            _ => [3 * i, 3 * i + 1, 3 * i + 2],
        };
        Ok((0..count).map(|i| corners(i).map(|corner| DVec3::from(points[corner]))).collect())
    }
}

fn check_count(triangles: usize) -> Result<(), String> {
    if triangles > MAX_TRIANGLES {
        return Err(format!(
            "it has more than {MAX_TRIANGLES} triangles; export the grey box or the collision meshes alone"
        ));
    }
    Ok(())
}

fn transform(node: &file::Node) -> DAffine3 {
    match &node.matrix {
        Some(matrix) => DAffine3::from_mat4(DMat4::from_cols_array(matrix)),
        None => composed(node.translation, node.rotation, node.scale),
    }
}

fn composed(place: [f64; 3], turn: Option<[f64; 4]>, scale: Option<[f64; 3]>) -> DAffine3 {
    let turn = turn.map(DQuat::from_array).filter(|turn| turn.length() > 1e-6);
    DAffine3::from_scale_rotation_translation(
        scale.map_or(DVec3::ONE, DVec3::from),
        turn.map_or(DQuat::IDENTITY, DQuat::normalize),
        place.into(),
    )
}
