//! Share links: `BASE#c1.DATA`, where DATA is a scenario's JSON, zlib-compressed, in base64url.

use crate::source::MAX_BYTES;
use crate::{Setup, Source};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

const VERSION: u32 = 1;

/// The most characters that a chat message can be relied on to hold. Past it, offer a file.
pub const CHAT_LENGTH: usize = 2000;

/// Where `npm start` serves the page.
pub const DEFAULT_BASE: &str = "http://127.0.0.1:8642/";

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("this is not a Custodian link: the part after # should begin with `c{VERSION}.`")]
    NotALink,
    #[error("this link is version {0}, newer than this build, which reads up to {VERSION}")]
    Newer(u32),
    #[error("this link is cut off; ask for it again, and copy it to its very end")]
    CutOff,
    #[error("this link is damaged: part of it was changed or lost; ask for it again")]
    Damaged,
    #[error("this link unpacks to more than {} MB", MAX_BYTES >> 20)]
    TooLarge,
}

/// A link to `base` that carries the whole setup. Any fragment on `base` is dropped.
pub fn encode(setup: &Setup, base: &str) -> String {
    // By way of a `Value`, as files are written, so that the page carries one serialiser and not two.
    let json = serde_json::to_value(setup.pinned()).expect("a scenario is plain data").to_string();
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 9);
    let data = URL_SAFE_NO_PAD.encode(packed);
    format!("{}#c{VERSION}.{data}", base.split('#').next().unwrap_or(base))
}

/// The scenario text in a link made on any host, or in its fragment alone.
pub fn decode(link: &str) -> Result<Source, LinkError> {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    // Mail and chat programs wrap long links, and sentences end in punctuation.
    let fragment: String = fragment.split_whitespace().collect();
    let fragment = fragment.trim_end_matches(['.', ',', ';', ')', '>', '"', '\'']);
    let (version, data) = fragment.split_once('.').unwrap_or((fragment, ""));
    match version.strip_prefix('c').and_then(|number| number.parse().ok()) {
        Some(VERSION) => inflate(data),
        Some(newer) if newer > VERSION => Err(LinkError::Newer(newer)),
        _ => Err(LinkError::NotALink),
    }
}

fn inflate(data: &str) -> Result<Source, LinkError> {
    // A cut can fall inside a group of four characters. Dropping that group lets zlib name the cut.
    let whole_groups = &data.as_bytes()[..data.len() / 4 * 4];
    let packed = URL_SAFE_NO_PAD.decode(data).or_else(|_| URL_SAFE_NO_PAD.decode(whole_groups));
    let packed = packed.map_err(|_| LinkError::Damaged)?;
    let json =
        decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).map_err(|e| match e.status {
            TINFLStatus::FailedCannotMakeProgress => LinkError::CutOff,
            TINFLStatus::HasMoreOutput => LinkError::TooLarge,
            _ => LinkError::Damaged,
        })?;
    Source::decode("link", &json).map_err(|_| LinkError::Damaged)
}
