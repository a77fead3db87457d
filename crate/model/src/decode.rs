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
    let decoded = match bytes {
        [0xFF, 0xFE, rest @ ..] => from_utf_16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => from_utf_16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] => from_utf_8(rest),
        _ => from_utf_8(bytes),
    };
    // A parser would only complain of a character that no editor shows.
    if decoded.text.chars().take(2).any(|c| c == '\0') {
        let message = "not text, or UTF-16 with no byte-order mark; save it as UTF-8";
        return Err(Problem::whole(name, message));
    }
    Ok(decoded)
}

fn from_utf_8(bytes: &[u8]) -> Decoded<'_> {
    let text = String::from_utf8_lossy(bytes);
    // It copies the text only to mend it.
    Decoded { has_odd_bytes: matches!(text, Cow::Owned(_)), text }
}

fn from_utf_16(bytes: &[u8], to_unit: fn([u8; 2]) -> u16) -> Decoded<'static> {
    let (pairs, left_over) = bytes.as_chunks();
    let whole_letters = char::decode_utf16(pairs.iter().copied().map(to_unit)).map(Result::ok);
    let half_a_letter = left_over.iter().map(|_| None);
    let mut text = String::new();
    let mut has_odd_bytes = false;
    for letter in whole_letters.chain(half_a_letter) {
        has_odd_bytes |= letter.is_none();
        text.push(letter.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    Decoded { text: text.into(), has_odd_bytes }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_that_are_no_letter_are_replaced_and_reported() {
        let cases: [(&[u8], &str, bool); 6] = [
            (b"\xEF\xBB\xBFa\xC3\xA9", "a\u{e9}", false),
            (b"a\xE9b", "a\u{fffd}b", true),
            (b"\xFF\xFEa\0\x3D\xD8\x00\xDE", "a\u{1f600}", false),
            (b"\xFE\xFF\0a\xFF\xFD", "a\u{fffd}", false),
            (b"\xFF\xFE\x3D\xD8a\0", "\u{fffd}a", true),
            (b"\xFF\xFEa\0b", "a\u{fffd}", true),
        ];
        for (bytes, text, has_odd_bytes) in cases {
            let decoded = decode("file", bytes).unwrap();
            assert_eq!((&*decoded.text, decoded.has_odd_bytes), (text, has_odd_bytes));
        }
    }
}
