//! What is refused as too large. `docs/import.md` lists the same.
//!
//! What ends up in a level is bounded by the level's own limits, in `custodian_model::limits`.

/// A map and its companions together. Most of a large one is a Universal VTT picture.
pub const MAX_BYTES: usize = 256 << 20;
/// A file's text that is not a picture. Reading it takes several times this in memory.
pub const MAX_TILED_BYTES: usize = 32 << 20;
pub const MAX_COMPANIONS: usize = 1000;
pub const MAX_XML_DEPTH: usize = 40;
pub const MAX_JSON_DEPTH: usize = 128;
/// Of one object, tile or layer. Many objects copy one template's. More are reported.
pub const MAX_PROPERTIES: usize = 100;
/// In all layers together. It also bounds what compressed tile data may inflate to.
pub const MAX_TILES: usize = 8_000_000;
/// Of all shapes in a map, once tiles are joined into rows.
pub const MAX_DRAWN_CORNERS: usize = 4_000_000;
/// Of the shapes that become the level, before they are merged.
pub const MAX_USED_CORNERS: usize = 400_000;
/// Places where one wall's edge crosses another's.
pub const MAX_CROSSINGS: usize = 50_000;
/// Of all routes together, so that the level's file stays within its limit on values.
pub const MAX_ROUTE_POINTS: usize = 100_000;
/// In tiles. Anything further out is a damaged number.
pub const MAX_COORDINATE: f64 = 1e7;
/// Of a glTF scene, with each instance counted.
pub const MAX_TRIANGLES: usize = 1_000_000;
pub const MAX_NODES: usize = 100_000;
/// Of all the accessors that are read.
pub const MAX_ELEMENTS: usize = 10_000_000;
/// Heights at which a mesh may have a floor. It is cut at each.
pub const MAX_LEVEL_HEIGHTS: usize = 200;
/// Separate level surfaces with room for a body.
pub const MAX_PATCHES: usize = 4000;
/// The work of finding a building in a mesh, in tests of one triangle against a point or a line.
pub const MAX_TRIANGLE_TESTS: usize = 400_000_000;
