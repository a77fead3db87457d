//! Share links: `BASE#c2.DATA`, where DATA is a scenario, packed small and written in base64url.
//!
//! Links last for ever, so a change to what any file here writes needs a new version.

mod columns;
mod pasted;
mod zip;

use crate::layout::compact;
use crate::limits::MAX_BYTES;
use crate::{LevelRef, Setup, Source, patch, shipped};
use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use serde_json::{Map, Value};

const VERSION: u32 = 2;

/// The most characters that a chat message can be relied on to hold. Past it, offer a file.
pub const CHAT_LENGTH: usize = 2000;

/// Where `npm start` serves the page.
pub const DEFAULT_BASE: &str = "http://127.0.0.1:8642/";

/// Words that follow a link are decoded with it, and zlib knows where to stop.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("this is not a Custodian link: the part after # should begin with `c{VERSION}.`")]
    NotALink,
    #[error("this link is version {0}, newer than this build, which reads up to {VERSION}")]
    Newer(u32),
    #[error("this link rests on the level `{0}`, which is newer than this build; update Custodian")]
    NewerLevel(String),
    #[error("this link is cut off; ask for it again, and copy it to its very end")]
    CutOff,
    #[error("this link is damaged: part of it was changed or lost; ask for it again")]
    Damaged,
    #[error("this link unpacks to more than {} MB", MAX_BYTES >> 20)]
    TooLarge,
}

/// A link to `base` that carries the whole setup. Any fragment on `base` is dropped.
pub fn encode(setup: &Setup, base: &str) -> String {
    let scenario = setup.pinned();
    let mut json = serde_json::to_value(&scenario).expect("a scenario is plain data");
    let levels = match scenario.level {
        LevelRef::Inline(_) => ways_to_write(&json["level"]),
        LevelRef::Named(name) => vec![name.into()],
    };
    let packed = levels.into_iter().map(|level| {
        json["level"] = level;
        zip::deflate(compact(&json).as_bytes())
    });
    let data = BASE64.encode(packed.min_by_key(Vec::len).unwrap_or_default());
    // Chat programs take a last `-` or `_` for punctuation, and leave it out of the link.
    let end = if data.ends_with(['-', '_']) { "0" } else { "" };
    format!("{}#c{VERSION}.{data}{end}", base.split('#').next().unwrap_or(base))
}

/// In columns, and as a patch on each shipped level with which it has a room's id in common.
fn ways_to_write(level: &Value) -> Vec<Value> {
    let mut ways = vec![columns::pack(level)];
    let rooms = level["rooms"].as_array().map_or(&[][..], Vec::as_slice);
    for (shipped, base) in shipped::all() {
        if base.rooms.iter().any(|old| rooms.iter().any(|room| room["id"] == *old.id)) {
            let base = base.to_json();
            let patch = patch::between(&base, level);
            // A patch cannot hold a null, which a beat's pattern may.
            if patch::apply(&base, &patch).as_ref() != Some(level) {
                continue;
            }
            let mut way = Map::new();
            way.insert("base".into(), shipped.reference().into());
            way.insert("patch".into(), patch);
            ways.push(way.into());
        }
    }
    ways
}

/// Whether the text has something in it that starts as a link does.
pub fn is_in(text: &str) -> bool {
    pasted::links(&pasted::clean(text)).next().is_some()
}

/// Whether an argument that could name a file or a level is meant as a link.
pub fn is_meant(argument: &str) -> bool {
    argument.contains("://") || (is_in(argument) && !argument.ends_with(".json"))
}

/// The scenario text in a link made on any host, or in its fragment alone, however it was pasted.
pub fn decode(text: &str) -> Result<Source, LinkError> {
    if text.len() > 2 * MAX_BYTES {
        return Err(LinkError::TooLarge);
    }
    let (text, mut first_error) = (pasted::clean(text), None);
    // Markdown and mail can show a link cut short, and then give it in full.
    for (version, rest) in pasted::links(&text).take(3) {
        match unpack(version, rest) {
            Ok(source) => return Ok(source),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.unwrap_or(LinkError::NotALink))
}

fn unpack(version: u32, rest: &str) -> Result<Source, LinkError> {
    if version > VERSION {
        return Err(LinkError::Newer(version));
    }
    let (data, after) = pasted::split_data(rest);
    // One character alone holds no byte.
    let data = &data[..data.len() - usize::from(data.len() % 4 == 1)];
    let packed = BASE64.decode(data).map_err(|_| LinkError::Damaged)?;
    let json = zip::inflate(&packed, version > 1).map_err(|error| match error {
        LinkError::CutOff if after.starts_with(char::is_alphanumeric) => LinkError::Damaged,
        other => other,
    })?;
    let source = Source::decode("link", &json).map_err(|_| LinkError::Damaged)?;
    if version == 1 { Ok(source) } else { with_level_in_place(source) }
}

fn with_level_in_place(source: Source) -> Result<Source, LinkError> {
    // What is not JSON is left to the loader, which says why.
    let Ok((mut json, _)) = source.json() else { return Ok(source) };
    let Some(Value::Object(level)) =
        json.get_mut("level").filter(|it| it.is_object()).map(Value::take)
    else {
        return Ok(source);
    };
    let level = match (level.get("base"), level.get("patch")) {
        (Some(Value::String(name)), Some(changes)) => {
            let base = shipped::all().find(|(shipped, _)| shipped.reference() == *name);
            let (_, base) = base.ok_or_else(|| LinkError::NewerLevel(crate::text::brief(name)))?;
            patch::apply(&base.to_json(), changes)
        }
        _ => columns::unpack(level),
    };
    json["level"] = level.ok_or(LinkError::Damaged)?;
    Ok(Source::new("link", &compact(&json)))
}
