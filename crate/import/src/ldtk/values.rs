//! What the values of an IntGrid layer mean.

use super::file::LayerDefinition;
use crate::names::{self, Role};
use custodian_model::{Material, clipped};
use std::collections::BTreeMap;

/// Each value's name, and the role that this or its group's name gives it.
#[derive(Default)]
pub struct Values(BTreeMap<u32, (String, Option<Role>)>);

impl Values {
    pub fn of(layer: &LayerDefinition) -> Self {
        let groups = layer.int_grid_values_groups.iter();
        let groups: BTreeMap<i64, &str> =
            groups.filter_map(|group| Some((group.uid, group.identifier.as_deref()?))).collect();
        let mut values = BTreeMap::new();
        for (value, place) in layer.int_grid_values.iter().zip(1..) {
            let number = value.value.unwrap_or(place);
            let name = value.identifier.as_deref().map_or(number.to_string(), |it| clipped(it, 60));
            let group = value.group_uid.and_then(|uid| groups.get(&uid)).copied();
            let role = role(&name, group.unwrap_or_default());
            values.insert(number, (name, role));
        }
        Self(values)
    }

    /// A value with no name goes by its number.
    pub fn get(&self, value: u32) -> (String, Option<Role>) {
        self.0.get(&value).cloned().unwrap_or_else(|| (value.to_string(), None))
    }

    /// Whether any is a part of a building.
    pub fn names_structure(&self) -> bool {
        self.0.values().any(|(_, role)| role.is_some_and(is_structure))
    }
}

/// Water and ground are not, since they are often painted on a coarser grid.
pub fn is_structure(role: Role) -> bool {
    matches!(role, Role::Wall(Material::Solid) | Role::Opening(_))
}

/// Values are often named for what the cell is made of, and grouped by what they do.
fn role(name: &str, group: &str) -> Option<Role> {
    let is_drop = |name| names::has_word(name, "water lava pit hole chasm");
    let of_group = names::role(group);
    if (is_drop(name) || is_drop(group)) && of_group != Some(Role::Floor) {
        return Some(Role::Wall(Material::Glass));
    }
    let is_clear = names::has_word(name, "ladder stair empty air");
    names::role(name).or(of_group).or(is_clear.then_some(Role::Scenery))
}
