//! Where a tile's image lies when it is drawn, and so where its collision shapes are.

use super::library::{Set, Tile};
use glam::DVec2;

const FLIPS_ACROSS: u32 = 1 << 31;
const FLIPS_DOWN: u32 = 1 << 30;
const FLIPS_DIAGONALLY: u32 = 1 << 29;

/// A tile's image, stretched into a frame. All is in pixels.
pub struct Picture {
    frame: DVec2,
    scale: DVec2,
    /// What is left at each side of an image that keeps its proportions.
    margin: DVec2,
    /// The tileset's offset, which is stretched with the image.
    pub shift: DVec2,
}

impl Picture {
    /// `image` is the tile's own size.
    pub fn new(set: &Set, image: DVec2, frame: DVec2) -> Self {
        let stretch = frame / image;
        let scale =
            if set.keeps_proportions { DVec2::splat(stretch.min_element()) } else { stretch };
        Self { frame, scale, margin: (frame - image * scale) / 2.0, shift: set.offset * scale }
    }

    /// In a tile layer, whose cells are of this size.
    pub fn in_layer(set: &Set, tile: &Tile, cell: DVec2) -> Self {
        let image = tile.size_or(cell);
        Self::new(set, image, if set.fits_grid { cell } else { image })
    }

    /// Whether the image covers just a cell of this size.
    pub fn fills(&self, cell: DVec2) -> bool {
        self.frame == cell && self.margin == DVec2::ZERO && self.shift == DVec2::ZERO
    }

    /// Where a point of the image is drawn, from the frame's bottom left corner. `gid` has the flips.
    pub fn place(&self, point: DVec2, gid: u32) -> DVec2 {
        let mut at = point * self.scale + self.margin;
        let mut size = self.frame;
        if gid & FLIPS_DIAGONALLY != 0 {
            at = DVec2::new(at.y, at.x);
            size = DVec2::new(size.y, size.x);
        }
        let x = if gid & FLIPS_ACROSS != 0 { size.x - at.x } else { at.x };
        let y = if gid & FLIPS_DOWN != 0 { size.y - at.y } else { at.y };
        DVec2::new(x, y - size.y) + self.shift
    }
}
