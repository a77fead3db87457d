//! Tiled's files, in the shape of their JSON. `xml` fills the same types.

use crate::json::{or_default, whole, whole_or_null, wholes};
use crate::properties::Properties;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Map {
    pub orientation: String,
    pub infinite: bool,
    #[serde(deserialize_with = "whole")]
    pub width: u32,
    #[serde(deserialize_with = "whole")]
    pub height: u32,
    pub tilewidth: f64,
    pub tileheight: f64,
    /// Of an oblique map: the pixels by which each row, and each column, is shifted.
    pub skewx: f64,
    pub skewy: f64,
    #[serde(deserialize_with = "properties")]
    pub properties: Properties,
    pub layers: Vec<Layer>,
    pub tilesets: Vec<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    /// `tilelayer`, `objectgroup`, `imagelayer` or `group`.
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub class: String,
    pub visible: Option<bool>,
    pub offsetx: f64,
    pub offsety: f64,
    #[serde(deserialize_with = "properties")]
    pub properties: Properties,
    #[serde(deserialize_with = "whole")]
    pub width: u32,
    #[serde(deserialize_with = "whole")]
    pub height: u32,
    #[serde(deserialize_with = "or_default")]
    pub compression: String,
    pub data: Option<Data>,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
}

#[derive(Deserialize)]
pub struct Chunk {
    pub x: f64,
    pub y: f64,
    #[serde(deserialize_with = "whole")]
    pub width: u32,
    #[serde(deserialize_with = "whole")]
    pub height: u32,
    pub data: Data,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "tile data must be a list of whole numbers, or base64 text")]
pub enum Data {
    Ids(#[serde(deserialize_with = "wholes")] Vec<u32>),
    Base64(String),
}

/// What is `None` may come from a template.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Object {
    #[serde(deserialize_with = "whole")]
    pub id: u64,
    pub name: Option<String>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    /// What version 1.9 calls the type.
    pub class: Option<String>,
    pub template: Option<String>,
    #[serde(deserialize_with = "whole_or_null")]
    pub gid: Option<u32>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub visible: Option<bool>,
    pub ellipse: bool,
    pub capsule: bool,
    pub point: bool,
    pub polygon: Option<Vec<Xy>>,
    pub polyline: Option<Vec<Xy>>,
    pub text: Option<serde::de::IgnoredAny>,
    #[serde(deserialize_with = "properties")]
    pub properties: Properties,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Xy {
    pub x: f64,
    pub y: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    #[serde(deserialize_with = "whole")]
    pub firstgid: u32,
    pub source: Option<String>,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub objectalignment: String,
    pub tilerendersize: String,
    pub fillmode: String,
    pub tileoffset: Xy,
    #[serde(deserialize_with = "tiles")]
    pub tiles: Vec<Tile>,
    /// Before version 1.2: each tile's properties, by its id.
    pub tileproperties: serde_json::Map<String, Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    #[serde(deserialize_with = "whole")]
    pub id: u32,
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    /// Of the part of its image that it shows, if that is not all.
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    #[serde(deserialize_with = "properties")]
    pub properties: Properties,
    pub objectgroup: Option<Layer>,
}

#[derive(Deserialize)]
pub struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

/// A list of names and values, or before version 1.2 an object.
pub fn properties_in(json: &Value) -> Properties {
    let mut found = Properties::default();
    for entry in json.as_array().into_iter().flatten() {
        found.set_json(entry["name"].as_str().unwrap_or_default(), &entry["value"]);
    }
    for (name, value) in json.as_object().into_iter().flatten() {
        found.set_json(name, value);
    }
    found
}

fn properties<'de, D: Deserializer<'de>>(from: D) -> Result<Properties, D::Error> {
    Value::deserialize(from).map(|json| properties_in(&json))
}

/// A list, or before version 1.2 an object whose keys are the ids.
fn tiles<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Tile>, D::Error> {
    let tiles = match Value::deserialize(from)? {
        Value::Object(by_id) => {
            let tile = |(id, json): (String, Value)| {
                Ok(Tile { id: id.parse().unwrap_or(u32::MAX), ..serde_json::from_value(json)? })
            };
            by_id.into_iter().map(tile).collect()
        }
        list => serde_json::from_value(list),
    };
    tiles.map_err(serde::de::Error::custom)
}
