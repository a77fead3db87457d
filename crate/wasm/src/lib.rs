//! The one wasm module. It turns values into JavaScript and back, and decides nothing.
//!
//! The page, its workers and the benchmarks run the build with the `view` feature. The npm package
//! holds the build with only the `package` feature.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

mod declarations;
#[cfg(feature = "page")]
mod js;
#[cfg(feature = "package")]
mod package;
#[cfg(feature = "page")]
mod page;
mod panics;

use declarations::Declarations;
#[cfg(feature = "package")]
pub use package::package_types;
#[cfg(feature = "page")]
pub use page::page_types;
