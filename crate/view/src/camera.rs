//! What part of the world is on screen. Screen positions are CSS pixels from the top left.

use glam::Vec2;

/// Pixels kept clear round a fitted level.
const MARGIN: f32 = 14.0;
const LARGE_CANVAS: f32 = 2200.0;
const MAX_SCALE: f32 = 160.0;
/// A tiny level is not blown up beyond this to fill the screen.
const MAX_FIT_SCALE: f32 = 64.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    pub centre: Vec2,
    /// Pixels to the metre.
    pub scale: f32,
    pub size: Vec2,
    /// Device pixels to the CSS pixel.
    pub density: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: Vec2::ZERO, scale: 20.0, size: Vec2::ONE, density: 1.0 }
    }
}

impl Camera {
    pub fn to_screen(self, world: Vec2) -> Vec2 {
        (world - self.centre) * self.scale + self.size / 2.0
    }

    pub fn to_world(self, screen: Vec2) -> Vec2 {
        (screen - self.size / 2.0) / self.scale + self.centre
    }

    /// The length of a pixel in metres.
    pub fn pixel(self) -> f32 {
        self.scale.recip()
    }

    /// Type grows on a very large canvas, as the panels' does in `web/styles/screens.css`.
    pub fn type_size(self, usual: f32) -> u16 {
        (usual * if self.size.x > LARGE_CANVAS { 1.5 } else { 1.0 }) as u16
    }

    /// `inset` is the size of what covers the top right. The level goes beside that or under it, whichever
    /// shows it larger.
    pub fn fit(&mut self, bounds: (Vec2, Vec2), inset: Vec2) {
        let scale = |taken: Vec2| Self { size: self.size - taken, ..*self }.fitting_scale(bounds);
        let (beside, under) = (inset * Vec2::X, inset * Vec2::Y);
        let shift = if scale(beside) > scale(under) { beside } else { -under };
        self.scale = scale(shift.abs());
        self.centre = bounds.0.midpoint(bounds.1) + shift / 2.0 / self.scale;
    }

    /// `span` is the metres across the shorter side of the screen.
    pub fn frame(&mut self, centre: Vec2, span: f32, bounds: (Vec2, Vec2)) {
        self.centre = centre;
        self.zoom(self.size.min_element() / span / self.scale, self.size / 2.0, bounds);
    }

    /// Keeps the middle of the screen over the level, so that it cannot be lost.
    pub fn pan(&mut self, pixels: Vec2, bounds: (Vec2, Vec2)) {
        self.centre = (self.centre - pixels / self.scale).clamp(bounds.0, bounds.1);
    }

    /// The point under `anchor` stays there.
    pub fn zoom(&mut self, factor: f32, anchor: Vec2, bounds: (Vec2, Vec2)) {
        let held = self.to_world(anchor);
        self.scale = (self.scale * factor).clamp(self.fitting_scale(bounds) / 2.0, MAX_SCALE);
        self.pan(anchor - self.to_screen(held), bounds);
    }

    fn fitting_scale(self, (least, most): (Vec2, Vec2)) -> f32 {
        let room = (self.size - 2.0 * MARGIN).max(Vec2::ONE);
        (room / (most - least + 0.5)).min_element().min(MAX_FIT_SCALE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    const BOUNDS: (Vec2, Vec2) = (Vec2::new(-100.0, 5.0), Vec2::new(-40.0, 45.0));

    fn fitted() -> Camera {
        let mut camera = Camera { size: vec2(700.0, 900.0), ..Camera::default() };
        camera.fit(BOUNDS, Vec2::ZERO);
        camera
    }

    #[test]
    fn a_fitted_level_fills_the_tighter_side_of_the_screen() {
        let (left, right) = (fitted().to_screen(BOUNDS.0).x, fitted().to_screen(BOUNDS.1).x);
        assert!((0.0..25.0).contains(&left) && (675.0..700.0).contains(&right));
    }

    #[test]
    fn zooming_keeps_the_point_under_the_pointer() {
        let (mut camera, pointer) = (fitted(), vec2(200.0, 400.0));
        camera.zoom(3.0, pointer, BOUNDS);
        assert_eq!(camera.scale, fitted().scale * 3.0);
        assert!(camera.to_world(pointer).distance(fitted().to_world(pointer)) < 1e-3);
    }
}
