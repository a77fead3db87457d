//! One texture that holds every line of text in use, so that all are drawn at once.

use super::{Bitmap, Style, Typesetter};
use glam::{Vec2, vec2};
use std::collections::BTreeMap;

pub const ATLAS_SIZE: u16 = 2048;
/// Longer lines are cut short; the panels show them whole.
const MAX_CHARACTERS: usize = 44;

/// A line's place in the atlas.
#[derive(Debug, Clone, Copy, Default)]
pub struct Text {
    pub at: [u16; 2],
    pub size: [u16; 2],
    /// Its size in CSS pixels.
    pub extent: Vec2,
}

pub struct Patch {
    pub at: [u16; 2],
    pub bitmap: Bitmap,
}

pub struct Atlas {
    typesetter: Box<dyn Typesetter>,
    density: f32,
    lines: BTreeMap<(Style, String), Text>,
    next: [u16; 2],
    row_height: u16,
    patches: Vec<Patch>,
}

impl Atlas {
    pub fn new(typesetter: Box<dyn Typesetter>) -> Self {
        let (lines, patches) = Default::default();
        Self { typesetter, density: 1.0, lines, next: [0, 0], row_height: 0, patches }
    }

    /// Empties the atlas before it can fill in mid-frame. A `Text` is good for one frame only.
    pub fn begin_frame(&mut self, density: f32) {
        if density != self.density || self.next[1] > ATLAS_SIZE / 4 * 3 {
            (self.density, self.next, self.row_height) = (density, [0, 0], 0);
            self.lines.clear();
        }
    }

    pub fn take_patches(&mut self) -> Vec<Patch> {
        std::mem::take(&mut self.patches)
    }

    pub fn text(&mut self, line: &str, style: Style) -> Text {
        let key = (style, shortened(line));
        if let Some(text) = self.lines.get(&key) {
            return *text;
        }
        let size = (f32::from(style.size) * self.density).round() as u16;
        let bitmap = self.typesetter.set(&key.1, Style { size, ..style }, ATLAS_SIZE);
        let text = self.store(bitmap).unwrap_or_default();
        self.lines.insert(key, text);
        text
    }

    fn store(&mut self, bitmap: Bitmap) -> Option<Text> {
        let size @ [width, height] = bitmap.size;
        if self.next[0] + width > ATLAS_SIZE {
            self.next = [0, self.next[1] + std::mem::take(&mut self.row_height)];
        }
        let at = Some(self.next).filter(|at| at[1] + height <= ATLAS_SIZE)?;
        self.next[0] += width;
        self.row_height = self.row_height.max(height);
        self.patches.push(Patch { at, bitmap });
        Some(Text { at, size, extent: vec2(width.into(), height.into()) / self.density })
    }
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    }
}
