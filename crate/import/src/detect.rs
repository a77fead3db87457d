//! What a file is, told from its content.

use crate::{gltf, json, text};
use custodian_model::{Decoded, Problem, decode};
use serde::Deserialize;
use serde::de::IgnoredAny;

/// Whether a file is a map, and not a companion or something else. It may still be damaged.
pub fn is_map(bytes: &[u8]) -> bool {
    if gltf::is_binary(bytes) {
        return true;
    }
    let Ok(Decoded { text, .. }) = decode("", bytes) else { return false };
    if text::is_xml(&text) {
        return text.contains("<map");
    }
    matches!(identify("", &text), Ok(Kind::Tiled | Kind::Project | Kind::UniversalVtt | Kind::Gltf))
}

/// Whether it comes from a map editor, and so is for an importer to accept or refuse.
pub fn is_for_import(bytes: &[u8]) -> bool {
    if gltf::is_binary(bytes) {
        return true;
    }
    let Ok(Decoded { text, .. }) = decode("", bytes) else { return false };
    let is_known = |keys: Keys| keys.not_a_map().is_some() || keys.kind().is_some();
    text::is_xml(&text) || json::parse("", &text).is_ok_and(is_known)
}

pub enum Kind {
    Tiled,
    Project,
    Level,
    UniversalVtt,
    Gltf,
}

const NO_MAP: &str = "this is not a Tiled, LDtk or Universal VTT map, or a glTF file";

pub fn identify(file: &str, text: &str) -> Result<Kind, Problem> {
    let refuse = |message: &str| Problem::whole(file, message);
    match text.trim_start().chars().next() {
        None => Err(refuse("the file is empty")),
        Some('<') => Ok(Kind::Tiled),
        Some('{' | '/') => {
            let keys: Keys = json::parse(file, text)?;
            keys.kind().ok_or_else(|| match keys.not_a_map() {
                Some(what) => refuse(&what),
                None if keys.rooms.is_some() => {
                    refuse(&format!("{NO_MAP}; a level needs no importing"))
                }
                None => refuse(NO_MAP),
            })
        }
        Some(_) => Err(refuse(NO_MAP)),
    }
}

/// The keys that tell one kind of JSON file from another.
#[derive(Deserialize)]
struct Keys {
    asset: Option<IgnoredAny>,
    resolution: Option<IgnoredAny>,
    line_of_sight: Option<IgnoredAny>,
    defs: Option<IgnoredAny>,
    #[serde(rename = "layerInstances")]
    layer_instances: Option<IgnoredAny>,
    layers: Option<IgnoredAny>,
    tilewidth: Option<IgnoredAny>,
    object: Option<IgnoredAny>,
    maps: Option<IgnoredAny>,
    patterns: Option<IgnoredAny>,
    rooms: Option<IgnoredAny>,
}

impl Keys {
    fn kind(&self) -> Option<Kind> {
        match self {
            Self { resolution: Some(_), .. } | Self { line_of_sight: Some(_), .. } => {
                Some(Kind::UniversalVtt)
            }
            Self { defs: Some(_), .. } => Some(Kind::Project),
            Self { layer_instances: Some(_), .. } => Some(Kind::Level),
            Self { layers: Some(_), tilewidth: Some(_), .. } => Some(Kind::Tiled),
            Self { asset: Some(_), .. } => Some(Kind::Gltf),
            _ => None,
        }
    }

    /// What to do instead, if it is one of Tiled's other files.
    fn not_a_map(&self) -> Option<String> {
        match self {
            Self { tilewidth: Some(_), .. } => Some(only_a_companion("tileset")),
            Self { object: Some(_), .. } => Some(only_a_companion("template")),
            Self { maps: Some(_), .. } | Self { patterns: Some(_), .. } => {
                Some("this is a Tiled world; import one of its maps".into())
            }
            _ => None,
        }
    }
}

pub fn only_a_companion(kind: &str) -> String {
    format!("this is a Tiled {kind}; import the map that uses it")
}
