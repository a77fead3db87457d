//! Keys of the level format that a glTF node may hold outright, and that no name or property implies.

use crate::names::kept;
use custodian_model::{Look, Overrides, Shape};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

#[derive(Debug, Clone, Default)]
pub struct Given {
    pub id: Option<String>,
    pub look: Option<Look>,
    pub pauses: Vec<f64>,
    pub maniple: Option<String>,
    pub formation: Shape,
    pub stations: Vec<String>,
    pub zones: Vec<String>,
    pub avoid_tags: Vec<String>,
    pub tuning: Overrides,
}

impl Given {
    /// What it cannot read stays in `extras`, to be reported.
    pub fn take_from(extras: &mut Map<String, Value>) -> Self {
        let is_sound =
            |it: &Overrides| it.errors().next().is_none() && it.world_keys().next().is_none();
        Self {
            id: take_if(extras, "id", |id: &String| !id.trim().is_empty()).map(|id| kept(&id)),
            look: take(extras, "look"),
            pauses: take(extras, "pauses"),
            maniple: take(extras, "maniple"),
            formation: take(extras, "formation"),
            stations: take(extras, "stations"),
            zones: take(extras, "zones"),
            avoid_tags: take(extras, "avoid_tags"),
            tuning: take_if(extras, "tuning", is_sound).unwrap_or_default(),
        }
    }
}

fn take<T: DeserializeOwned + Default>(extras: &mut Map<String, Value>, key: &str) -> T {
    take_if(extras, key, |_| true).unwrap_or_default()
}

fn take_if<T: DeserializeOwned>(
    extras: &mut Map<String, Value>,
    key: &str,
    is_sound: impl Fn(&T) -> bool,
) -> Option<T> {
    let value = serde_json::from_value(extras.get(key)?.clone()).ok().filter(is_sound)?;
    extras.shift_remove(key);
    Some(value)
}
