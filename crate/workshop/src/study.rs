//! The Lab's runs and their sums.

pub fn declare(_: &mut impl ts_rs::TypeVisitor) {}
