//! The page's second module, fetched for the editor, the importers and the Lab. It has no canvas,
//! so workers and the npm package load it too. It turns values into JavaScript and back, and
//! decides nothing.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

mod editor;
mod export;
mod headless;
mod importer;
mod saved_test;
mod study;

pub use custodian_bridge::catch_panics;
pub use headless::package_types;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r##"import type * as T from "#types";"##;

/// Every type that crosses this API, for the TypeScript declarations.
pub fn declare(found: &mut impl ts_rs::TypeVisitor) {
    found.visit::<custodian_play::SavedTest>();
    found.visit::<export::ExportedFile>();
    editor::declare(found);
    importer::declare(found);
    study::declare(found);
}
