//! The API that the page calls. It turns values into JavaScript and back, and decides nothing.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

#[cfg(feature = "view")]
mod canvas;
mod catalogue;
mod document;
mod files;
mod goal;
mod library;
mod live;
mod moment;
mod pad;
mod probe;
mod rewind;
mod sandbox;
mod sharing;
#[cfg(feature = "view")]
mod signs;
mod situation;
mod sliders;
mod speech;
mod store;
mod tuning;
mod typescript;
#[cfg(feature = "view")]
mod typesetter;

pub use typescript::declare;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r##"import type * as T from "#types";"##;
