//! Walkable mesh, routes, sight lines and sound travel from plain geometry.
//!
//! [`Space::bake`] turns a [`Plan`] into everything that the queries need. A space never changes:
//! the state of doors and rooms comes with each query, so the world and each machine's belief
//! about it can share one space. Units are metres and radians; x runs right and y down.
//!
//! A point is one of the [`Sheet`], on which the storeys lie side by side, so it says which storey too.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

mod access;
mod barrier;
pub mod booleans;
mod bridges;
mod distances;
mod funnel;
mod gaps;
mod grid;
mod islands;
mod layout;
mod locate;
mod mesh;
mod nearby;
mod outline;
mod plan;
pub mod polygon;
mod reveals;
mod route;
mod search;
mod segment;
mod sheet;
mod sight;
mod slide;
mod sound;
mod space;
mod storeys;
mod triangulation;
mod view;

pub use access::{Access, Closed, DoorState};
pub use distances::Distances;
pub use gaps::Gap;
pub use islands::Islands;
pub use layout::WallSegment;
pub use mesh::Spot;
pub use nearby::Nearby;
pub use plan::{BakeError, Material, Obstacle, Opening, OpeningKind, Plan, Wall};
pub use reveals::THICKEST_WALL;
pub use route::{Crossing, Onward, Route, RouteError};
pub use sheet::{Connector, ConnectorKind, ConnectorSpec, Layer, Location, Seam, Sheet, Vertical};
pub use sight::{Cone, Eye, LastScreen};
pub use sound::Heard;
pub use space::Space;
pub use storeys::Muffling;
