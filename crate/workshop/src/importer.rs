//! Other tools' maps, as levels.

pub fn declare(_: &mut impl ts_rs::TypeVisitor) {}
