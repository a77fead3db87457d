//! Names and numbers as messages show them. A user's text stays text.

/// "; did you mean `x`?" if one of `known` is close to `word`, or else nothing.
pub fn suggest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let near = nearest(word, &mut known.into_iter());
    near.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default()
}

pub(crate) fn nearest<'a>(word: &str, known: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    // Comparing two names costs the product of their lengths. A hint is not worth a wait.
    let (word, mut budget) = (word.to_lowercase(), 500_000usize);
    let mut best = (0.5, None);
    for name in known {
        let Some(left) = budget.checked_sub(word.len().saturating_mul(name.len())) else { break };
        budget = left;
        let likeness = strsim::normalized_damerau_levenshtein(&word, &name.to_lowercase());
        if likeness >= best.0 {
            best = (likeness, Some(name));
        }
    }
    best.1
}

/// Escapes control characters, so that a name from a file cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// JSON may hold DEL, C1 and bidirectional controls as they are, but a terminal would obey them.
/// This writes them, and all other controls but line ends and tabs, as JSON escapes.
pub fn escape_unprintable(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let is_layout = matches!(c, '\n' | '\t') || text[at..].starts_with("\r\n");
        if is_unprintable(c) && !is_layout {
            escaped.push_str(&format!("\\u{:04x}", u32::from(c)));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// A control, or a character that breaks a line or changes the direction of what follows it.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// No more of a name than suits a message.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

pub(crate) fn brief(text: &str) -> String {
    clipped(text, 60)
}

/// "1 door", "2 doors".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if noun.ends_with("ch") { "es" } else { "s" };
    format!("{count} {noun}{}", if count == 1 { "" } else { ending })
}

/// A number for a message. Plain formatting would write 1e300 out in full.
pub(crate) fn shown(value: f64) -> String {
    if value == 0.0 || (1e-9..1e9).contains(&value.abs()) {
        value.to_string()
    } else {
        format!("{value:e}")
    }
}
