//! Our side of `npm run bench`: thin wrappers, in the page's module so that what is measured is
//! what the page runs. They hold no clock.

mod ground;
mod run;

use cap::Cap;
use custodian_model::{NoFiles, Setup, Source};
use std::alloc::System;
use wasm_bindgen::prelude::*;

/// The usual allocator, counted.
#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// The bytes that are allocated now.
#[wasm_bindgen]
pub fn heap() -> usize {
    HEAP.allocated()
}

fn read(scenario: &str) -> Result<Setup, JsError> {
    let loaded = custodian_model::load(Source::new("bench", scenario), &NoFiles);
    loaded.map(|loaded| loaded.setup).map_err(|problems| JsError::new(&problems.to_string()))
}
