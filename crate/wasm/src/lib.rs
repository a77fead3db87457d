//! What the wasm modules export. It turns values into JavaScript and back, and decides nothing.
//!
//! The page, its workers and the benchmarks run the build with the `view` feature. The npm package
//! holds the build with only the `package` feature. `custodian_wasm_import` is the build with only
//! the `import` feature.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

// Only native programs write the TypeScript declarations.
#[cfg(not(target_arch = "wasm32"))]
mod declarations;
#[cfg(feature = "import")]
mod import_again;
#[cfg(feature = "import")]
mod importer;
#[cfg(any(feature = "page", feature = "import"))]
mod js;
#[cfg(feature = "package")]
mod package;
#[cfg(feature = "page")]
mod page;
mod panics;

#[cfg(not(target_arch = "wasm32"))]
use declarations::Declarations;
#[cfg(feature = "import")]
pub use importer::Importer;
#[cfg(all(feature = "package", not(target_arch = "wasm32")))]
pub use package::package_types;
#[cfg(all(feature = "page", not(target_arch = "wasm32")))]
pub use page::page_types;
