//! `ts-rs`, as the other crates know it.
//!
//! TypeScript declarations are written by native programs, so a wasm module has no use for the code
//! that `#[derive(TS)]` makes. There the derive makes none and ts-rs is not compiled, which shortens the build.

#[cfg(target_arch = "wasm32")]
pub use custodian_no_derive::TS;
#[cfg(not(target_arch = "wasm32"))]
pub use ts_rs::*;
