//! What the formats keep in text.

pub fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

/// With or without line breaks and padding.
pub fn base64(text: &str) -> Option<Vec<u8>> {
    use base64::Engine;
    let packed: Vec<u8> =
        text.bytes().filter(|it| !it.is_ascii_whitespace() && *it != b'=').collect();
    base64::engine::general_purpose::STANDARD_NO_PAD.decode(packed).ok()
}

/// The number as a `T`, if it is whole and in range. Scripts that write maps often write 10 as 10.0.
pub fn whole<T: TryFrom<i64>>(number: f64) -> Option<T> {
    (number.fract() == 0.0).then(|| T::try_from(number as i64).ok())?
}
