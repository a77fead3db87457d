//! What is refused as too large. `docs/import.md` lists the same.

/// A map and its companions together. Most of a large one is a Universal VTT picture.
pub const MAX_BYTES: usize = 256 << 20;
/// A file's text that is not a picture. Reading it takes several times this in memory.
pub const MAX_TILED_BYTES: usize = 32 << 20;
pub const MAX_COMPANIONS: usize = 1000;
pub const MAX_DEPTH: usize = 40;
/// In all layers together. It also bounds what compressed tile data may inflate to.
pub const MAX_TILES: usize = 8_000_000;
/// Of all shapes in a map, once tiles are joined into rows.
pub const MAX_DRAWN_CORNERS: usize = 4_000_000;
/// Of the shapes that become the level, before they are merged.
pub const MAX_USED_CORNERS: usize = 400_000;
/// Of the merged outlines.
pub const MAX_CORNERS: usize = 40_000;
/// Places where one wall's edge crosses another's.
pub const MAX_CROSSINGS: usize = 50_000;
pub const MAX_DOORS: usize = 2000;
/// Of each kind: markers, items, routes and so on. More are left out, and reported.
pub const MAX_THINGS: usize = 500;
/// More are left out, and reported.
pub const MAX_MACHINES: usize = 64;
pub const MAX_METRES: f64 = 1000.0;
/// In tiles. Anything further out is a damaged number.
pub const MAX_COORDINATE: f64 = 1e7;
