//! Keys for sorting by a float, with `sort_by_cached_key`.
//!
//! That sort is stable, works each key out once, and is compiled once for each type of key, where
//! `sort_by` is compiled again for every comparison.

/// Sorts the least first, in the order of `total_cmp`.
#[inline]
pub fn ascending(value: impl Into<f64>) -> i64 {
    let bits = value.into().to_bits() as i64;
    // Below zero, a greater pattern of bits is a lesser number.
    if bits < 0 { bits ^ i64::MAX } else { bits }
}

/// Sorts the greatest first.
#[inline]
pub fn descending(value: impl Into<f64>) -> i64 {
    !ascending(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_compare_as_the_floats_do() {
        let values = [f32::NEG_INFINITY, -7.5, -1e-40, -0.0, 0.0, 1e-40, 1.0, 7.5, f32::INFINITY];
        for a in values {
            for b in values {
                assert_eq!(ascending(a).cmp(&ascending(b)), a.total_cmp(&b), "{a} {b}");
                assert_eq!(descending(a).cmp(&descending(b)), b.total_cmp(&a), "{a} {b}");
            }
        }
    }
}
