//! The importers' wasm module: `custodian_wasm` with only its `import` feature.
//!
//! Cargo keeps one module for each crate. Without a crate of its own, this module and the page's
//! would replace each other, and every build would compile both again.
//!
//! **Internal:** any release may change this crate.

pub use custodian_wasm::Importer;
