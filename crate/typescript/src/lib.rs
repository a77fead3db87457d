//! `ts-rs`, as the other crates know it.
//!
//! TypeScript declarations are written by native programs, so a wasm module has no use for the code
//! that `#[derive(TS)]` makes. There the derive makes none, which spares a build about a twentieth of its time.

#[cfg(target_arch = "wasm32")]
pub use custodian_no_derive::TS;
pub use ts_rs::*;
