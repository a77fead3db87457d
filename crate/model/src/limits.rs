//! The most that a file or a link may hold. Each is far above real use, and bounds the time and
//! memory that opening it takes. `docs/formats.md` lists them.

/// Of a file, and of a link once it is unpacked.
pub const MAX_BYTES: usize = 16 << 20;
/// Lists and objects, one inside another.
pub const MAX_DEPTH: usize = 32;
/// Keys, strings, numbers, lists and objects in one file.
pub const MAX_VALUES: usize = 1_000_000;
/// Characters in an id, a name or a tag.
pub const MAX_NAME: usize = 200;
/// Characters in any other text, but for recorded controls.
pub const MAX_TEXT: usize = 4000;

pub const MAX_STOREYS: usize = 16;
/// The way between each pair of their ends is worked out as the level bakes.
pub const MAX_CONNECTORS: usize = 100;
pub const MAX_ROOMS: usize = 2000;
/// Each of openings, walls and obstacles.
pub const MAX_SHAPES: usize = 5000;
/// Each of markers, routes, stations, lockers, items, exits and props.
pub const MAX_PLACES: usize = 2000;
/// Each is checked against every machine.
pub const MAX_WAKE_POINTS: usize = 200;
pub const MAX_MACHINES: usize = 500;
/// An item's tags, zones or stations.
pub const MAX_NAMES: usize = 100;
/// Of one polygon, wall or route.
pub const MAX_POINTS: usize = 2000;
/// At one point of a route, in seconds.
pub const MAX_PAUSE: f64 = 600.0;
/// Of all rooms, openings, walls, obstacles and lockers together.
pub const MAX_EDGES: usize = 50_000;
/// Of those edges end to end, in metres.
pub const MAX_EDGE_LENGTH: f64 = 100_000.0;
/// Pairs of those edges that share a square of the ground, which is what cutting the mesh costs.
pub const MAX_EDGE_PAIRS: usize = 500_000;
/// Of all rooms together, in square metres.
pub const MAX_FLOOR_AREA: f64 = 250_000.0;
/// Metres from the origin. Further out, 32-bit floats are too coarse for the mesh.
pub const MAX_COORDINATE: f64 = 1000.0;

/// Each of beats and objectives. A run may try each on every event.
pub const MAX_BEATS: usize = 200;
pub const MAX_LIVES: u32 = 99;

/// Of a script, and of each list in a recording.
pub const MAX_STEPS: usize = 60_000;
pub const MAX_EXPECTATIONS: usize = 2000;
/// In all the patterns of a scenario together. A run may try each on every tick.
pub const MAX_PATTERN_VALUES: usize = 20_000;
pub const MAX_LINES: usize = 5000;

/// Past this many, more problems are noise, and finding each one's line is slow.
pub(crate) const MAX_PROBLEMS: usize = 200;
