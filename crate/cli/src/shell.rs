//! Words in commands that are printed to be copied.

/// Whether sh, PowerShell and cmd.exe all leave a character alone between double quotes.
pub fn is_portable(c: char) -> bool {
    c.is_alphanumeric() || " _-:./,+()[]#&'?".contains(c)
}

/// As one argument. A word that is not [portable](is_portable) is quoted for sh alone.
pub fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-:./".contains(c);
    if word.chars().all(is_plain) {
        word.into()
    } else if word.chars().all(is_portable) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
