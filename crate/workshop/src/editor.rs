//! A level being edited.

pub fn declare(_: &mut impl ts_rs::TypeVisitor) {}
