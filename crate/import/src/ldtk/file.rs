//! LDtk's files, in the shape of their JSON.

use crate::json::{or_default, whole, whole_or_null, wholes};
use serde::Deserialize;
use serde_json::Value;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Project {
    pub default_grid_size: Option<f64>,
    pub defs: Definitions,
    #[serde(deserialize_with = "or_default")]
    pub levels: Vec<Level>,
    #[serde(deserialize_with = "or_default")]
    pub worlds: Vec<World>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct World {
    pub identifier: String,
    pub levels: Vec<Level>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Definitions {
    pub layers: Vec<LayerDefinition>,
    pub tilesets: Vec<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LayerDefinition {
    pub identifier: String,
    pub int_grid_values: Vec<GridValue>,
    #[serde(deserialize_with = "or_default")]
    pub int_grid_values_groups: Vec<ValueGroup>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ValueGroup {
    #[serde(deserialize_with = "whole")]
    pub uid: i64,
    pub identifier: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct GridValue {
    /// Old files count the values from 1 instead.
    #[serde(deserialize_with = "whole_or_null")]
    pub value: Option<u32>,
    #[serde(deserialize_with = "whole_or_null")]
    pub group_uid: Option<i64>,
    pub identifier: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Tileset {
    #[serde(deserialize_with = "whole")]
    pub uid: i64,
    #[serde(deserialize_with = "or_default")]
    pub enum_tags: Vec<Tag>,
    /// Free text on tiles, which is only reported.
    #[serde(deserialize_with = "or_default")]
    pub custom_data: Vec<serde::de::IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Tag {
    pub enum_value_id: String,
    #[serde(deserialize_with = "wholes")]
    pub tile_ids: Vec<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Level {
    pub identifier: String,
    pub px_wid: f64,
    pub px_hei: f64,
    pub world_x: f64,
    pub world_y: f64,
    #[serde(deserialize_with = "whole")]
    pub world_depth: i32,
    pub bg_rel_path: Option<String>,
    pub external_rel_path: Option<String>,
    pub layer_instances: Option<Vec<LayerInstance>>,
    #[serde(deserialize_with = "or_default")]
    pub field_instances: Vec<Field>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LayerInstance {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid", deserialize_with = "whole")]
    pub width: u32,
    #[serde(rename = "__cHei", deserialize_with = "whole")]
    pub height: u32,
    #[serde(rename = "__gridSize")]
    pub grid: f64,
    #[serde(rename = "__pxTotalOffsetX")]
    pub offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY")]
    pub offset_y: f64,
    #[serde(rename = "__tilesetDefUid", deserialize_with = "whole_or_null")]
    pub tileset: Option<i64>,
    #[serde(deserialize_with = "wholes")]
    pub int_grid_csv: Vec<u32>,
    /// Before version 0.8.
    #[serde(deserialize_with = "or_default")]
    pub int_grid: Vec<OldCell>,
    pub visible: Option<bool>,
    pub grid_tiles: Vec<Tile>,
    /// Painted by rule.
    #[serde(deserialize_with = "or_default")]
    pub auto_layer_tiles: Vec<Tile>,
    pub entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OldCell {
    #[serde(deserialize_with = "whole")]
    pub coord_id: usize,
    #[serde(deserialize_with = "whole")]
    pub v: i32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub px: [f64; 2],
    #[serde(deserialize_with = "whole")]
    pub t: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Entity {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__pivot")]
    pub pivot: [f64; 2],
    #[serde(rename = "__tags")]
    pub tags: Vec<String>,
    pub iid: String,
    pub px: [f64; 2],
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub field_instances: Vec<Field>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Field {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__value")]
    pub value: Value,
}
