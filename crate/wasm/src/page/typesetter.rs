//! Sets the canvas's text with the browser's own font engine.

use custodian_view::{Bitmap, Style, Typesetter};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

const LINE_HEIGHT: f32 = 1.25;

pub struct BrowserType {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    family: String,
}

impl BrowserType {
    pub fn new(family: &str) -> Result<Self, JsValue> {
        let document = web_sys::window().and_then(|window| window.document());
        let canvas: HtmlCanvasElement =
            document.ok_or("there is no document")?.create_element("canvas")?.dyn_into()?;
        // Reading back from a canvas that lives on the graphics card would stall each frame.
        let options = crate::js::to_js(&serde_json::json!({ "willReadFrequently": true }));
        let context = canvas.get_context_with_context_options("2d", &options)?;
        let context = context.ok_or("there is no 2D canvas")?.dyn_into()?;
        Ok(Self { canvas, context, family: family.into() })
    }

    fn try_set(&self, line: &str, style: Style, max_width: u16) -> Result<Bitmap, JsValue> {
        let font =
            format!("{} {}px {}", if style.bold { 600 } else { 400 }, style.size, self.family);
        self.context.set_font(&font);
        let width = (self.context.measure_text(line)?.width() + 2.0).min(max_width.into()) as u16;
        let height = (f32::from(style.size) * LINE_HEIGHT).ceil() as u16;
        // Resizing clears the canvas, and its settings with it.
        self.canvas.set_width(width.into());
        self.canvas.set_height(height.into());
        self.context.set_font(&font);
        self.context.set_fill_style_str("white");
        let baseline = (f64::from(height) / 2.0 + f64::from(style.size) * 0.34).round();
        self.context.fill_text_with_max_width(line, 1.0, baseline, f64::from(width) - 1.0)?;
        let image = self.context.get_image_data(0.0, 0.0, width.into(), height.into())?;
        Ok(Bitmap { size: [width, height], rgba: image.data().0 })
    }
}

impl Typesetter for BrowserType {
    fn set(&mut self, line: &str, style: Style, max_width: u16) -> Bitmap {
        // A browser may refuse to read a canvas back. The plan is still of use without names.
        self.try_set(line, style, max_width).unwrap_or(Bitmap { size: [1, 1], rgba: vec![0; 4] })
    }
}
