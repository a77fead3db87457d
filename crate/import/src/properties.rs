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
    use crate::names::Role;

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
    /// Those of [`LOCKED`] whose value may name an item.
    pub const KEY: &str = "key locked_with required_key lock";
    pub const CLOSED_TO: &str = "closed_to";
    pub const SAFE: &str = "safe is_safe safe_room";
    pub const SURFACE: &str = "surface";
    pub const DORMANT: &str = "dormant is_dormant";
    pub const OPEN: &str = "open is_open opened";
    pub const ZONE: &str = "zone wing";
    /// A room's `light`, and a switch's `lights`.
    pub const LIGHT: &str = "light";
    pub const FACING: &str = "facing direction dir angle heading rotation";
    pub const DISPOSITION: &str = "disposition";
    pub const GROUP: &str = "group";
    pub const ROUTE: &str = "route path patrol patrol_route patrol_path patrol_point waypoint";
    pub const NEXT: &str = "next next_waypoint next_point";
    pub const ORDER: &str = "order index";
    pub const TAGS: &str = "tag";
    /// The other end of a connector.
    pub const TARGET: &str = "to target destination lead_to";
    pub const ELEVATION: &str = "elevation";
    /// A Universal VTT portal that is not closed, which may be an open door or a window.
    pub const UNCLOSED: &str = "unclosed_portal";

    /// These say what a thing is, so they are read from everything.
    pub(super) const COMMON: &[&str] = &[ROLE, NAME, WALKABLE, ENEMY, PLAYABLE];
    /// These are read only from things that have a use for them.
    pub(super) const SPECIAL: &[&str] = &[
        MATERIAL,
        STATE,
        LOCKED,
        CLOSED_TO,
        SAFE,
        SURFACE,
        DORMANT,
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
        TARGET,
        UNCLOSED,
    ];

    /// Those of [`SPECIAL`] that are read from a thing with this role.
    pub fn read_from(role: Role) -> &'static [&'static str] {
        match role {
            Role::Wall(_) | Role::Furniture(..) => &[MATERIAL],
            Role::Opening(_) => &[STATE, LOCKED, OPEN, UNCLOSED, CLOSED_TO],
            Role::Room => &[ZONE, LIGHT, CLOSED_TO, SAFE, SURFACE],
            Role::Switch => &[FACING, LIGHT, KEY],
            Role::Enemy | Role::Spawn => &[FACING, DISPOSITION, GROUP, ROUTE, DORMANT],
            Role::Player => &[FACING, ROUTE],
            Role::Prop(_) => &[FACING, KEY],
            Role::Wake | Role::Locker | Role::Station => &[FACING],
            Role::Connector(_) => &[TARGET, CLOSED_TO],
            Role::Marker => &[FACING, TAGS],
            Role::Route => &[ROUTE, NEXT, ORDER],
            Role::Floor | Role::Item | Role::Exit | Role::Scenery => &[],
        }
    }
}

const YES: &str = "true 1 yes";
const NO: &str = "false 0 no none null -1";

#[derive(Debug)]
struct Property {
    /// As the map spells it.
    name: String,
    /// Several for a list, and none for a value that cannot be put as text.
    values: Vec<String>,
    /// What it makes a thing by being true, as in `door = true`.
    role: Option<Role>,
    /// Its name asks whether a body is stopped, as `collides` does.
    is_about_collision: bool,
}

impl Property {
    fn is(&self, any: &str) -> bool {
        self.values.first().is_some_and(|value| is_any(value, any))
    }

    /// As the answer to `collides`. Some engines number their kinds of collision, and some only ask
    /// whether a tile has the property, so it is left empty.
    fn says_solid(&self) -> bool {
        let [value] = &self.values[..] else { return false };
        let is_numbered = value.parse::<u32>().is_ok_and(|number| number > 0);
        value.is_empty() || is_numbered || self.is(YES) || self.is("full all")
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
            role: names::role_as_flag(name),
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

    pub fn remove(&mut self, key: &str) {
        self.all.remove(key);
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
        let flagged = flags.filter_map(|it| it.role).min_by_key(|it| matches!(it, Role::Wall(_)));
        let spawns = self.flag(keys::ENEMY) == Some(true);
        self.role_in(keys::ROLE).or(flagged).or(spawns.then_some(Role::Enemy))
    }

    /// A thing that is called a switch may work anything. It is a light switch if it has `lights`.
    pub fn or_switch(&self, role: Option<Role>, names: &[&str]) -> Option<Role> {
        let is_switch = matches!(role, None | Some(Role::Scenery))
            && self.get(keys::LIGHT).is_some()
            && names.iter().any(|name| names::has_word(name, "switch switche"));
        if is_switch { Some(Role::Switch) } else { role }
    }

    /// What it gives as its key, unless that only says whether it has one.
    pub fn key(&self) -> Option<&str> {
        self.get(keys::KEY).filter(|value| !is_any(value, NO) && !is_any(value, "true yes"))
    }

    /// The role that the value of any of these keys names.
    pub fn role_in(&self, keys: &str) -> Option<Role> {
        keys.split(' ').find_map(|key| names::role(self.get(key)?))
    }

    /// From `collides = true`, `walkable = false` and the like.
    pub fn is_solid(&self) -> Option<bool> {
        let answers = || self.all.values().filter(|it| it.is_about_collision);
        let walkable = self.flag(keys::WALKABLE);
        if walkable == Some(false) || answers().any(|it| it.says_solid()) {
            return Some(true);
        }
        (walkable == Some(true) || answers().any(|it| it.is(NO))).then_some(false)
    }

    /// As the map spells them.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.all.values().map(|property| property.name.as_str())
    }

    /// The first of these keys that has a value, as `name = value`.
    pub fn written(&self, keys: &str) -> Option<String> {
        let key = keys.split(' ').find(|key| self.get(key).is_some())?;
        Some(format!("{} = {}", self.all[key].name, clipped(self.get(key)?, 40)))
    }

    /// The names of those that nothing reads.
    pub fn unread(&self) -> impl Iterator<Item = &str> {
        let is_read = |key: &str, property: &Property| {
            let is_known = is_among(key, keys::COMMON) || is_among(key, keys::SPECIAL);
            let is_answer =
                property.is_about_collision && (property.says_solid() || property.is(NO));
            let is_flag = !property.is_about_collision && property.role.is_some();
            let names_role = is_any(key, keys::TILE_ROLE) && self.role_in(key).is_some();
            (is_known || is_answer || is_flag || names_role) && !property.values.is_empty()
        };
        self.all.iter().filter(move |(key, it)| !is_read(key, it)).map(|(_, it)| it.name.as_str())
    }

    /// The names of those that are read from other things, but not from one with this role.
    pub fn misplaced(&self, role: Role) -> impl Iterator<Item = &str> {
        let is_misplaced = move |key: &str| {
            is_among(key, keys::SPECIAL)
                && !is_among(key, keys::read_from(role))
                && self.get(key).is_some()
                // A tile's `surface = wall` has said what it is.
                && !(is_any(key, keys::TILE_ROLE) && self.role_in(key).is_some())
        };
        self.all.iter().filter(move |(key, _)| is_misplaced(key)).map(|(_, it)| it.name.as_str())
    }
}

fn is_among(key: &str, all: &[&str]) -> bool {
    all.iter().any(|keys| is_any(key, keys))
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
