//! The browser's own font engine, which the page hands over as an object.

use custodian_view::{Bitmap, Style, Typesetter};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const BROWSER_TYPESETTER: &str = r#"
export interface BrowserTypesetter {
  /** One line in white, squeezed to fit if need be. Sizes are in pixels. It may throw. */
  set(line: string, size: number, bold: boolean, maxWidth: number): ImageData;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "BrowserTypesetter")]
    pub type BrowserTypesetter;

    #[wasm_bindgen(method, catch, js_name = set)]
    fn try_set(
        this: &BrowserTypesetter,
        line: &str,
        size: f32,
        bold: bool,
        max_width: u16,
    ) -> Result<ImageData, JsValue>;

    type ImageData;

    #[wasm_bindgen(method, getter)]
    fn width(this: &ImageData) -> u16;
    #[wasm_bindgen(method, getter)]
    fn height(this: &ImageData) -> u16;
    #[wasm_bindgen(method, getter)]
    fn data(this: &ImageData) -> Vec<u8>;
}

impl Typesetter for BrowserTypesetter {
    fn set(&mut self, line: &str, style: Style, max_width: u16) -> Bitmap {
        match self.try_set(line, style.size.into(), style.bold, max_width) {
            Ok(image) => Bitmap { size: [image.width(), image.height()], rgba: image.data() },
            // A browser may refuse to read a canvas back. The plan is still of use without names.
            Err(_) => Bitmap { size: [1, 1], rgba: vec![0; 4] },
        }
    }
}
