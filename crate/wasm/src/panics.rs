//! Tells the host why the module stopped.

use wasm_bindgen::prelude::*;

/// Call it again after the canvas opens, for miniquad sets a hook that loses the message.
#[wasm_bindgen(js_name = catchPanics)]
pub fn catch_panics() {
    std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
}

#[wasm_bindgen]
extern "C" {
    /// The host defines it. A panic aborts, so this is the last that it hears.
    #[wasm_bindgen(js_name = custodianPanicked)]
    fn report_panic(message: &str);
}
