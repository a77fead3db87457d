//! Puts a picture on screen. Nothing else in the crate needs a graphics card.

use crate::Camera;
use crate::colour::GROUND;
use crate::first_person::{self, Perspective};
use crate::lighting::Lamp;
use crate::painter::Painter;
use crate::shapes::Shapes;
use crate::text::{ATLAS_SIZE, Patch, Stamp};
use macroquad::miniquad::RenderingBackend;
use macroquad::prelude::*;
use std::rc::Rc;

/// One frame, ready to paint.
pub struct Picture {
    pub(crate) camera: Camera,
    pub(crate) lamp: Lamp,
    /// From the floor up.
    pub(crate) layers: Vec<Rc<Shapes>>,
    /// It goes over the layers, and under the text.
    pub(crate) perspective: Option<Perspective>,
    pub(crate) stamps: Vec<Stamp>,
    /// Text that is new to the atlas.
    pub(crate) patches: Vec<Patch>,
}

impl Picture {
    pub(crate) fn blank(camera: Camera) -> Self {
        Self {
            camera,
            lamp: Lamp::default(),
            layers: Vec::new(),
            perspective: None,
            stamps: Vec::new(),
            patches: Vec::new(),
        }
    }
}

/// Starts macroquad. On each frame that the host asks for, it paints what `next` returns.
pub fn open_window(mut next: impl FnMut() -> Option<Picture> + 'static) {
    let mut conf = macroquad::conf::Conf::default();
    conf.miniquad_conf.high_dpi = true;
    macroquad::Window::from_config(conf, async move {
        let (mut painter, atlas) = (with_gl(Painter::new), atlas());
        // Its shaders take a moment to compile, which the first screen need not wait for.
        let mut first_person = None;
        loop {
            clear_background(Color::from(GROUND.0));
            if let Some(picture) = next() {
                with_gl(|gl| painter.paint(gl, picture.camera, picture.lamp, &picture.layers));
                if let Some(perspective) = &picture.perspective {
                    let Camera { size, density, .. } = picture.camera;
                    let painter = first_person
                        .get_or_insert_with(|| with_gl(first_person::painter::Painter::new));
                    with_gl(|gl| painter.paint(gl, perspective, size.y, density));
                }
                paint_text(picture, &atlas);
            }
            next_frame().await;
        }
    });
}

#[allow(unsafe_code, reason = "macroquad offers no other way to its miniquad context")]
fn with_gl<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: the borrow ends with `work`, which is given nothing else of macroquad's to call.
    work(unsafe { get_internal_gl() }.quad_context)
}

fn atlas() -> Texture2D {
    let blank = vec![0; usize::from(ATLAS_SIZE).pow(2) * 4];
    let texture = Texture2D::from_rgba8(ATLAS_SIZE, ATLAS_SIZE, &blank);
    texture.set_filter(FilterMode::Nearest);
    texture
}

fn paint_text(Picture { stamps, patches, .. }: Picture, atlas: &Texture2D) {
    for Patch { at: [x, y], bitmap } in patches {
        let [width, height] = bitmap.size;
        let image = Image { bytes: bitmap.rgba, width, height };
        atlas.update_part(&image, x.into(), y.into(), width.into(), height.into());
    }
    let density = screen_dpi_scale();
    for Stamp { text, centre, colour, upright } in stamps {
        let size = vec2(text.size[0].into(), text.size[1].into());
        let covered = if upright { size } else { size.yx() };
        // On whole device pixels, text is as sharp as the browser set it.
        let corner = (vec2(centre.x, centre.y) * density - covered / 2.0).round();
        let at = (corner + (covered - size) / 2.0) / density;
        let params = DrawTextureParams {
            dest_size: Some(size / density),
            source: Some(Rect::new(text.at[0].into(), text.at[1].into(), size.x, size.y)),
            rotation: if upright { 0.0 } else { -std::f32::consts::FRAC_PI_2 },
            ..Default::default()
        };
        draw_texture_ex(atlas, at.x, at.y, Color::from(colour.0), params);
    }
}
