//! A file's bytes as text. Levels, scenarios and other tools' maps all come through here.

use crate::Problem;
use std::borrow::Cow;

/// The text of a file.
#[derive(Debug)]
pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// Some bytes were no letter in its encoding. Each stands in `text` as U+FFFD.
    pub has_odd_bytes: bool,
}

/// Reads UTF-8, or what a byte-order mark names. `name` is the file's, for the error.
pub fn decode<'a>(name: &str, bytes: &'a [u8]) -> Result<Decoded<'a>, Problem> {
    let (text, _, has_odd_bytes) = encoding_rs::UTF_8.decode(bytes);
    // A parser would only complain of a character that no editor shows.
    if text.chars().take(2).any(|c| c == '\0') {
        let message = "not text, or UTF-16 with no byte-order mark; save it as UTF-8";
        return Err(Problem::whole(name, message));
    }
    Ok(Decoded { text, has_odd_bytes })
}
