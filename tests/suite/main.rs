//! One suite, run natively by `cargo test` and in a browser by `wasm-pack test`.

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
