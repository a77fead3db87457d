//! How a map's pixels become the drawing's tiles, which are seen from straight above.

use super::file::Map;
use custodian_model::clipped;
use custodian_model::plane::direction;
use glam::{DMat2, DVec2};

#[derive(Clone, Copy)]
pub struct Grid {
    /// A tile's size in pixels.
    pub tile: DVec2,
    /// Its size in the drawing.
    pub cell: DVec2,
    pub is_isometric: bool,
    /// From a step in the drawing to one on the screen.
    to_screen: DMat2,
}

impl Grid {
    pub fn of(map: &Map) -> Result<Self, String> {
        let tile = DVec2::new(map.tilewidth, map.tileheight);
        if !(tile.is_finite() && tile.min_element() > 0.0) {
            return Err("`tilewidth` and `tileheight` must be above 0".into());
        }
        let orientation = map.orientation.to_lowercase();
        let (east, south) = match orientation.as_str() {
            "" | "orthogonal" => (DVec2::X * tile.x, DVec2::Y * tile.x),
            "isometric" => (tile / 2.0, DVec2::new(-tile.x, tile.y) / 2.0),
            "oblique" => {
                (DVec2::new(tile.x, map.skewy), DVec2::new(map.skewx / tile.y, 1.0) * tile.x)
            }
            other => {
                return Err(format!(
                    "the map is {}, so its tiles lie on no square grid; only orthogonal, \
                    isometric and oblique maps can be imported",
                    clipped(other, 30)
                ));
            }
        };
        let to_screen = DMat2::from_cols(east, south);
        if !to_screen.determinant().is_normal() {
            return Err("its tiles have no area, at this size and skew".into());
        }
        let is_isometric = orientation == "isometric";
        let cell = if is_isometric { DVec2::ONE } else { tile / tile.x };
        Ok(Self { tile, cell, is_isometric, to_screen })
    }

    /// Objects are kept unprojected. An isometric map's have a tile's height as the unit both ways.
    pub fn object_step(&self, pixels: DVec2) -> DVec2 {
        pixels / if self.is_isometric { self.tile.y } else { self.tile.x }
    }

    /// Layers' offsets and tiles' pictures are in pixels on the screen.
    pub fn screen_step(&self, pixels: DVec2) -> DVec2 {
        self.to_screen.inverse() * pixels
    }

    /// A step in the drawing, turned clockwise as it is seen on the screen.
    pub fn turned(&self, step: DVec2, degrees: f64) -> DVec2 {
        if degrees == 0.0 {
            return step;
        }
        self.screen_step(direction(degrees).rotate(self.to_screen * step))
    }
}
