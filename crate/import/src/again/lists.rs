//! The lists of a level that have a place, and their things as a file has them.

use super::storeys::Side;
use custodian_model::plane::Bounds;
use glam::DVec2;
use serde_json::{Map, Value};

pub struct List {
    pub key: &'static str,
    pub noun: &'static str,
    /// It is part of the building, so one that the map lacks is gone.
    pub is_built: bool,
}

const fn list(key: &'static str, noun: &'static str, is_built: bool) -> List {
    List { key, noun, is_built }
}

/// Each comes after the lists that its things can name.
pub const LISTS: [List; 14] = [
    list("rooms", "room", true),
    list("items", "item", false),
    list("openings", "opening", true),
    list("walls", "wall", true),
    list("obstacles", "obstacle", true),
    list("connectors", "connector", false),
    list("routes", "route", false),
    list("stations", "station", false),
    list("markers", "marker", false),
    list("wake_points", "wake point", false),
    list("lockers", "locker", false),
    list("exits", "exit", false),
    list("props", "prop", false),
    list("machines", "machine", false),
];

pub const PLAYER: List = list("player", "start", false);

pub const PLACE_KEYS: [&str; 5] = ["at", "from", "to", "points", "polygon"];
pub const STOREY_KEYS: [&str; 4] = ["storey", "storeys", "from_storey", "to_storey"];

#[derive(Clone)]
pub struct Thing {
    pub keys: Map<String, Value>,
    pub points: Vec<DVec2>,
    pub bounds: Bounds,
    /// The merged level's id for its storey, or for that of each of a connector's or a route's points.
    pub storeys: Vec<String>,
}

impl Thing {
    pub fn all(list: &List, level: &Value, side: &Side) -> Vec<Self> {
        let written = level[list.key].as_array().into_iter().flatten();
        written.map(|thing| Self::new(list, thing, side)).collect()
    }

    pub fn new(list: &List, written: &Value, side: &Side) -> Self {
        let mut keys = written.as_object().cloned().unwrap_or_default();
        let mut points = Vec::new();
        for key in PLACE_KEYS {
            add_points(&written[key], &mut points);
        }
        let mut storeys = match list.key {
            "connectors" => {
                ["from_storey", "to_storey"].map(|key| side.restate(&mut keys, key)).into()
            }
            _ => vec![side.restate(&mut keys, "storey")],
        };
        if list.key == "routes" {
            storeys.resize(points.len(), storeys[0].clone());
            let each = keys.get_mut("storeys").and_then(Value::as_array_mut);
            for (written, storey) in each.into_iter().flatten().zip(&mut storeys) {
                *storey = side.id_of(written.as_str());
                *written = storey.as_str().into();
            }
        }
        Self { keys, bounds: Bounds::of(&points), points, storeys }
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.keys.get(key)?.as_str()
    }

    pub fn id(&self) -> &str {
        self.text("id").unwrap_or(super::Guesses::PLAYER)
    }

    /// Such as "the door `front`".
    pub fn title(&self, list: &List) -> String {
        let kind = self.text("kind").filter(|_| list.key == "openings");
        match self.text("id") {
            Some(id) => format!("the {} `{id}`", kind.unwrap_or(list.noun)),
            None => "the player".into(),
        }
    }

    pub fn shares_storeys_with(&self, other: &Self) -> bool {
        self.storeys.iter().all(|storey| other.storeys.contains(storey))
    }

    /// How far the one must be moved or stretched to lie on the other.
    pub fn distance(&self, other: &Self) -> f64 {
        self.bounds.min.distance(other.bounds.min).max(self.bounds.max.distance(other.bounds.max))
    }
}

pub fn as_point(value: &Value) -> Option<DVec2> {
    Some(DVec2::new(value[0].as_f64()?, value[1].as_f64()?))
}

fn add_points(value: &Value, points: &mut Vec<DVec2>) {
    points.extend(as_point(value));
    points.extend(value.as_array().into_iter().flatten().filter_map(as_point));
}
