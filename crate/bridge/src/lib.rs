//! Values and their types, on the way between Rust and the page. Both wasm modules use it.

mod declarations;
mod js;

pub use declarations::Declarations;
pub use js::{catch_panics, from_js, refusal, to_js};
