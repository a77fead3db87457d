//! Flags that are printed to be copied into sh, PowerShell or cmd.exe.

/// It stands for any one character of a name.
const ANY: char = '?';

/// A flag and its value. A character that some shell would act on is written as [`ANY`].
pub fn flag(flag: &str, value: &str) -> String {
    let value: String = value.chars().map(|c| if is_portable(c) { c } else { ANY }).collect();
    // After a space, a leading dash would start another flag.
    let gap = if value.starts_with('-') { '=' } else { ' ' };
    let is_plain = |c: char| c.is_alphanumeric() || "_-:./=".contains(c);
    // zsh expands a bare word that starts with `=`.
    if value.chars().all(is_plain) && !value.starts_with('=') {
        format!("{flag}{gap}{value}")
    } else {
        format!("{flag}{gap}\"{value}\"")
    }
}

/// Whether what [`flag`] wrote could stand for this name.
pub fn could_mean(written: &str, name: &str) -> bool {
    written.chars().count() == name.chars().count()
        && written.chars().zip(name.chars()).all(|(given, own)| given == ANY || given == own)
}

/// Whether all three shells leave a character alone between double quotes.
fn is_portable(c: char) -> bool {
    c.is_alphanumeric() || " _-:./,+()[]#&'?=".contains(c)
}
