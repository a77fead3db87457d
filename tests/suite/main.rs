//! One suite, run natively by `cargo test` and in a browser by `wasm-pack test`.

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

mod balance;
mod expectations;
mod fairness;
mod files;
mod gates;
mod hospital;
mod moves;
mod player;
mod scenarios;
mod space;
mod space_plans;
mod space_sight;
mod space_sound;
mod space_walking;
mod support;
mod tuning;
