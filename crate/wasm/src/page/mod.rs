//! What the page, its workers and the benchmarks call.

mod bench;
mod bots;
#[cfg(feature = "view")]
mod canvas;
mod catalogue;
mod document;
mod editor;
mod ending;
mod exploits;
mod export;
mod files;
mod goal;
mod lab;
mod library;
mod live;
mod map;
mod moment;
mod pad;
mod poster;
mod probe;
mod rewind;
mod sandbox;
mod saved_test;
mod sharing;
#[cfg(feature = "view")]
mod signs;
mod situation;
mod sliders;
mod speech;
mod store;
mod tuning;
#[cfg(not(target_arch = "wasm32"))]
mod typescript;
#[cfg(feature = "view")]
mod typesetter;

#[cfg(not(target_arch = "wasm32"))]
pub use typescript::page_types;
