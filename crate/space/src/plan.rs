//! The geometry that a space is baked from.

use glam::Vec2;

use crate::sheet::Sheet;

/// Beyond this many metres from the origin, an `f32` is too coarse to keep walls watertight.
pub(crate) const MAX_COORDINATE: f32 = 4000.0;

/// A floor plan. Polygons may be concave, wound either way, and may touch or overlap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// The floor. Each edge is a solid wall of no thickness, except where an opening lies on it.
    pub rooms: Vec<Vec<Vec2>>,
    pub openings: Vec<Opening>,
    pub walls: Vec<Wall>,
    pub obstacles: Vec<Obstacle>,
    /// How its storeys are laid out. All the points above are already in their places on it.
    pub sheet: Sheet,
}

/// A gap in every wall that it lies on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opening {
    pub from: Vec2,
    pub to: Vec2,
    pub kind: OpeningKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningKind {
    Door,
    Archway,
    /// Passes sight and muffled sound, but no body.
    Window,
}

/// A free-standing wall of no thickness.
#[derive(Clone, Debug, PartialEq)]
pub struct Wall {
    pub points: Vec<Vec2>,
    pub material: Material,
}

/// A piece of furniture. Whatever it is made of, it never stops sound.
#[derive(Clone, Debug, PartialEq)]
pub struct Obstacle {
    pub polygon: Vec<Vec2>,
    pub material: Material,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Solid,
    /// Stops bodies, and hides one that crouches.
    Low,
    /// Stops all but sight.
    Glass,
    /// Stops sight only.
    Curtain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BakeError {
    #[error("the body radius must be between 0.01 and 10 m")]
    BadRadius,
    #[error("every coordinate must be a number within {MAX_COORDINATE} m of the origin")]
    BadCoordinate,
    #[error(
        "its storeys and connectors, laid side by side, do not fit in {MAX_COORDINATE} m; make the plan narrower, or use fewer"
    )]
    TooWide,
    #[error("the floor could not be cut into triangles")]
    Triangulation,
}

impl Plan {
    pub(crate) fn points(&self) -> impl Iterator<Item = Vec2> + '_ {
        let walls = self.walls.iter().map(|wall| &wall.points);
        let obstacles = self.obstacles.iter().map(|obstacle| &obstacle.polygon);
        let openings = self.openings.iter().flat_map(|opening| [opening.from, opening.to]);
        self.rooms.iter().chain(walls).chain(obstacles).flatten().copied().chain(openings)
    }

    pub(crate) fn check(&self, radius: f32) -> Result<(), BakeError> {
        if !(0.01..=10.0).contains(&radius) {
            return Err(BakeError::BadRadius);
        }
        if !self.points().all(|point| point.abs().cmple(Vec2::splat(MAX_COORDINATE)).all()) {
            return Err(BakeError::BadCoordinate);
        }
        Ok(())
    }
}
