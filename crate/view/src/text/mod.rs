//! Text. The host sets it, since a browser can shape any script and a bundled font cannot.

mod atlas;
mod labels;

pub use atlas::{ATLAS_SIZE, Atlas, Patch, Text};
pub use labels::{Labels, Stamp};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Style {
    /// In pixels.
    pub size: u16,
    pub bold: bool,
}

/// White text on a clear ground.
pub struct Bitmap {
    pub size: [u16; 2],
    pub rgba: Vec<u8>,
}

pub trait Typesetter {
    /// Sets one line, in device pixels, squeezed if need be to `max_width`.
    fn set(&mut self, line: &str, style: Style, max_width: u16) -> Bitmap;
}
