//! A node that stands for something in the level.

use super::naming::Name;
use super::tree::Node;
use crate::drawing::Label;
use crate::given::Given;
use crate::greybox::{Extent, Oblong, flat};
use crate::names::{Role, kept};
use crate::properties::keys;
use custodian_model::plane::{as_facing, degrees_of};
use glam::{DVec2, DVec3};
use serde_json::Value;

pub struct Thing {
    /// A storey has none.
    pub role: Option<Role>,
    pub name: Name,
    pub label: Label,
    /// Where it stands.
    pub at: DVec3,
    /// Where its +X points.
    pub forward: DVec2,
    /// Of its meshes and its children's.
    pub extent: Option<Extent>,
    /// A route's, or the ends of a connector.
    pub points: Vec<DVec3>,
    /// An opening's, along `forward`.
    pub width: Option<f64>,
    /// The outline of a door's leaf, or of a window's pane.
    pub leaf: Option<Oblong>,
}

impl Thing {
    pub fn new(node: &Node, extent: Option<Extent>) -> Self {
        let mut extras = (*node.extras).clone();
        let mut label = Label { given: Given::take_from(&mut extras), ..Label::default() };
        let name = Name::new(&node.name, label.given.id.is_some());
        let is_opening = matches!(name.role, Some(Role::Opening(_)));
        let width = is_opening.then(|| extras.shift_remove("width")?.as_f64()).flatten();
        for (key, value) in &extras {
            match value {
                // A vent is closed to most unless it says otherwise.
                Value::Array(none) if none.is_empty() && key == keys::CLOSED_TO => {
                    label.properties.set(key, "nobody")
                }
                _ => label.properties.set_json(key, value),
            }
        }
        label.node = Some(kept(&node.name)).filter(|name| !name.is_empty());
        label.id =
            label.given.id.clone().unwrap_or_else(|| format!("{}{}", name.own(), name.number));
        label.name = kept(label.properties.get(keys::NAME).unwrap_or_default());
        let forward = flat(node.world.matrix3.x_axis).normalize_or(DVec2::X);
        let facing = as_facing(degrees_of(forward));
        // One that was never turned says nothing of where it looks.
        label.rotation = Some(facing)
            .filter(|it| *it != 0.0 || label.given.id.is_some() || name.kind == Some("Player"));
        // A mesh whose transform was applied has its origin anywhere.
        let by_mesh = extent.filter(|_| label.given.id.is_none()).map(Extent::foot);
        Self {
            // A lamp or a camera is named for what it points at.
            role: name.role.filter(|_| !node.is_apparatus || name.kind.is_some()),
            at: by_mesh.unwrap_or(node.world.translation),
            name,
            label,
            forward,
            extent,
            points: Vec::new(),
            width: width.filter(|width| (0.1..=100.0).contains(width)),
            leaf: None,
        }
    }

    /// The places that it shows to be floor.
    pub fn feet(&self) -> Vec<DVec3> {
        match self.role {
            Some(Role::Connector(_) | Role::Route) => self.points.clone(),
            Some(
                Role::Player | Role::Spawn | Role::Enemy | Role::Marker | Role::Wake | Role::Exit,
            ) => vec![self.at],
            Some(Role::Room) if self.label.given.id.is_some() => vec![self.at],
            _ => Vec::new(),
        }
    }
}
