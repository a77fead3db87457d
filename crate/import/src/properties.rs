//! The custom properties of an object, a tile or a layer, and the keys that are read from them.

use crate::limits::MAX_PROPERTIES;
use crate::names::{self, Role};
use custodian_model::clipped;
use custodian_model::limits::MAX_TEXT;
use serde_json::Value;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Keys that mean the same, as [`names::words`] spells them, with spaces between. The first wins.
pub mod keys {
    pub const ROLE: &str = "type kind class role terrain category";
    /// A tile has no name of its own, so more of its properties can say what it is.
    pub const TILE_ROLE: &str = "terrain_type tile_type tile surface name collision collision_type";
    pub const KIND: &str = "kind type";
    pub const NAME: &str = "name label title";
    pub const WALKABLE: &str = "walkable passable is_walkable is_passable can_walk";
    pub const ENEMY: &str = "enemy enemy_type monster mob";
    pub const PLAYABLE: &str = "playable player is_player";
    pub const MATERIAL: &str = "material";
    pub const STATE: &str = "state status";
    pub const LOCKED: &str = "locked is_locked locked_with lock key required_key";
    pub const OPEN: &str = "open is_open opened";
    pub const ZONE: &str = "zone wing";
    pub const LIGHT: &str = "light";
    pub const FACING: &str = "facing direction dir angle heading rotation";
    pub const DISPOSITION: &str = "disposition";
    pub const GROUP: &str = "group";
    pub const ROUTE: &str = "route path patrol patrol_route patrol_path patrol_point waypoint";
    pub const NEXT: &str = "next next_waypoint next_point";
    pub const ORDER: &str = "order index";
    pub const TAGS: &str = "tag";
    /// A Universal VTT portal that is not closed, which may be an open door or a window.
    pub const UNCLOSED: &str = "unclosed_portal";

    /// A report names any other key as not read.
    pub(super) const ALL: &[&str] = &[
        ROLE,
        NAME,
        WALKABLE,
        ENEMY,
        PLAYABLE,
        MATERIAL,
        STATE,
        LOCKED,
        OPEN,
        ZONE,
        LIGHT,
        FACING,
        DISPOSITION,
        GROUP,
        ROUTE,
        NEXT,
        ORDER,
        TAGS,
        UNCLOSED,
    ];
}

const YES: &str = "true 1 yes";
const NO: &str = "false 0 no none";

#[derive(Debug)]
struct Property {
    /// As the map spells it.
    name: String,
    /// Several for a list, and none for a value that cannot be put as text.
    values: Vec<String>,
    /// What its name says, as `door` does in `door = true`.
    role: Option<Role>,
    /// Its name asks whether a body is stopped, as `collides` does.
    is_about_collision: bool,
}

impl Property {
    fn is(&self, any: &str) -> bool {
        self.values.first().is_some_and(|value| is_any(value, any))
    }
}

/// Custom properties, as text, by key. Clones share their values.
#[derive(Debug, Clone, Default)]
pub struct Properties {
    all: BTreeMap<Rc<str>, Rc<Property>>,
    /// There were more than the limit.
    pub is_cut: bool,
}

impl Properties {
    pub fn set(&mut self, name: &str, value: &str) {
        self.set_list(name, [value.to_owned()]);
    }

    pub fn set_list(&mut self, name: &str, values: impl IntoIterator<Item = String>) {
        let property = Property {
            name: clipped(name, 60),
            values: values.into_iter().map(|value| clipped(value.trim(), MAX_TEXT)).collect(),
            role: names::role(name),
            is_about_collision: names::asks_if_solid(name),
        };
        self.insert(names::words(name).join("_").into(), Rc::new(property));
    }

    /// The members of a class count as properties, unless one of the same name is set directly.
    pub fn set_members(&mut self, name: &str, members: &Self) {
        if members.all.is_empty() {
            self.set_list(name, []);
        }
        self.inherit(members);
    }

    pub fn set_json(&mut self, name: &str, value: &Value) {
        match (value, text_of(value)) {
            (_, Some(text)) => self.set_list(name, [text]),
            (Value::Array(items), _) if !items.is_empty() => {
                // Tiled wraps each item, to give its type.
                let unwrapped = items.iter().map(|item| item.get("value").unwrap_or(item));
                self.set_list(name, unwrapped.filter_map(text_of));
            }
            (Value::Object(fields), _) => {
                let mut members = Self::default();
                for (name, value) in fields {
                    members.set_json(name, value);
                }
                self.set_members(name, &members);
            }
            _ => {}
        }
    }

    /// Takes from `base` whatever is not set here.
    pub fn inherit(&mut self, base: &Self) {
        self.is_cut |= base.is_cut;
        for (key, property) in &base.all {
            if !self.all.contains_key(key) {
                self.insert(key.clone(), property.clone());
            }
        }
    }

    fn insert(&mut self, key: Rc<str>, property: Rc<Property>) {
        if self.all.len() < MAX_PROPERTIES {
            self.all.insert(key, property);
        } else {
            self.is_cut = true;
        }
    }

    /// The values of the first of these keys that has any.
    pub fn list(&self, keys: &str) -> &[String] {
        let mut lists =
            keys.split(' ').filter_map(|key| self.all.get(key)).map(|it| &it.values[..]);
        lists.find(|values| values.iter().any(|value| !value.is_empty())).unwrap_or_default()
    }

    /// The first of those values.
    pub fn get(&self, keys: &str) -> Option<&str> {
        self.list(keys).iter().map(String::as_str).find(|value| !value.is_empty())
    }

    pub fn number(&self, keys: &str) -> Option<f64> {
        self.get(keys)?.parse().ok().filter(|number: &f64| number.is_finite())
    }

    pub fn flag(&self, keys: &str) -> Option<bool> {
        self.get(keys).map(|value| !is_any(value, NO))
    }

    /// From `type = door`, `door = true` and the like. See also [`Self::is_solid`].
    pub fn role(&self) -> Option<Role> {
        let flags = self.all.values().filter(|it| it.is(YES) && !it.is_about_collision);
        // A door that is also a fence is a door.
        let flagged =
            flags.filter_map(|it| flag_role(it)).min_by_key(|it| matches!(it, Role::Wall(_)));
        let spawns = self.flag(keys::ENEMY) == Some(true);
        self.role_in(keys::ROLE).or(flagged).or(spawns.then_some(Role::Enemy))
    }

    /// The role that the value of any of these keys names.
    pub fn role_in(&self, keys: &str) -> Option<Role> {
        keys.split(' ').find_map(|key| names::role(self.get(key)?))
    }

    /// From `collides = true`, `walkable = false` and the like.
    pub fn is_solid(&self) -> Option<bool> {
        let answers = || self.all.values().filter(|it| it.is_about_collision);
        let walkable = self.flag(keys::WALKABLE);
        // Some engines only ask whether a tile has the property, so it is often left empty.
        if walkable == Some(false) || answers().any(|it| it.is(YES) || it.values == [""]) {
            return Some(true);
        }
        (walkable == Some(true) || answers().any(|it| it.is(NO))).then_some(false)
    }

    /// The names of those that nothing reads.
    pub fn unread(&self) -> impl Iterator<Item = &str> {
        let is_read = |key: &str, property: &Property| {
            let is_known = keys::ALL.iter().any(|keys| is_any(key, keys));
            let is_flag = property.is_about_collision || flag_role(property).is_some();
            (is_known || is_flag) && !property.values.is_empty()
        };
        self.all.iter().filter(move |(key, it)| !is_read(key, it)).map(|(_, it)| it.name.as_str())
    }
}

/// The role that a property gives by being true.
fn flag_role(property: &Property) -> Option<Role> {
    property.role.filter(|role| matches!(role, Role::Wall(_) | Role::Opening(_) | Role::Player))
}

/// A plain value, or the id in one of LDtk's references.
fn text_of(value: &Value) -> Option<String> {
    match value.get("entityIid").unwrap_or(value) {
        Value::String(text) => Some(text.clone()),
        plain @ (Value::Bool(_) | Value::Number(_)) => Some(plain.to_string()),
        _ => None,
    }
}

fn is_any(value: &str, list: &str) -> bool {
    list.split(' ').any(|word| word.eq_ignore_ascii_case(value))
}
