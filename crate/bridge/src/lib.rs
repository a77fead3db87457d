//! Values and their types, on the way between Rust and the page. Both wasm modules use it.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

mod declarations;
mod js;

pub use declarations::Declarations;
pub use js::{catch_panics, from_js, refusal, to_js};
