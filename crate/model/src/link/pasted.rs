//! Finds a link in whatever mail, chat and people have made of it.

/// Undoes percent-encoding, and drops what wrapping, quoting and escaping put into a link.
pub fn clean(text: &str) -> String {
    // A mail filter may encode what a redirect has already encoded.
    let mut text = (0..3).fold(text.to_owned(), |text, _| percent_decoded(&text));
    text.retain(|c| {
        !c.is_whitespace()
            && !matches!(
                c,
                '>' | '\\' | '=' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
            )
    });
    text
}

fn percent_decoded(text: &str) -> String {
    // A line can break inside an escape.
    let mut bytes = text.bytes().filter(|byte| !byte.is_ascii_whitespace() && *byte != b'>');
    let mut decoded = Vec::with_capacity(text.len());
    while let Some(byte) = bytes.next() {
        let mut ahead = bytes.clone();
        let mut digit = || char::from(ahead.next()?).to_digit(16);
        match (byte == b'%').then(|| Some(digit()? * 16 + digit()?)).flatten() {
            Some(escaped) => {
                decoded.push(escaped as u8);
                bytes = ahead;
            }
            None => decoded.push(byte),
        }
    }
    String::from_utf8_lossy(&decoded).into_owned()
}

/// The version of each link in a clean text, and all that follows its full stop.
pub fn links(text: &str) -> impl Iterator<Item = (u32, &str)> {
    text.trim_start_matches(['<', '(', '"', '\'', '`']).split('#').filter_map(|fragment| {
        let (version, rest) = fragment.split_once('.').unwrap_or((fragment, ""));
        let version = version.strip_prefix('c')?.parse().ok()?;
        (version > 0).then_some((version, rest))
    })
}

/// The base64url at the start, and the rest.
pub fn split_data(text: &str) -> (&str, &str) {
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
    text.split_at(end.unwrap_or(text.len()))
}
