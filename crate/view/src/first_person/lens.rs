//! The camera. It takes in no bearing that the eye's own cone lacks, whatever the shape of the screen.
//!
//! Space here is the plan's x and y, with z up.

use custodian_mind::angle;
use custodian_space::Cone;
use glam::{Mat4, Vec2, Vec3, Vec4, vec2};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// The widest angle across the picture, in radians. Any wider, and its edges stretch.
const WIDEST: f32 = FRAC_PI_2;
/// The most of the eye's cone that the picture takes. The rest lets it turn smoothly between ticks.
const SHARE_OF_THE_CONE: f32 = 0.82;
/// The tangent of half the greatest angle from the top of the picture to its foot.
const TALLEST: f32 = 0.8;
/// How far up or down one can look, in radians.
const STEEPEST: f32 = 0.7;
/// In metres.
const NEAR: f32 = 0.05;
const FAR: f32 = 400.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lens {
    pub eye: Vec3,
    pub facing: f32,
    /// How far the middle of the picture is above the horizon, as a slope. Looking up slides the
    /// picture and does not tilt it, since a tilted camera's corners would reach outside the cone.
    pub lift: f32,
    /// The tangents of half the angles across the picture and up it.
    pub spread: Vec2,
}

impl Lens {
    /// It faces as near to `wanted` as it can while staying inside `cone`. `aspect` is width over height.
    pub fn inside(cone: Cone, eye: Vec3, wanted: f32, pitch: f32, aspect: f32) -> Self {
        let widest = (cone.fov * SHARE_OF_THE_CONE).min(WIDEST);
        let across = (widest / 2.0).tan().min(TALLEST * aspect);
        let slack = cone.fov / 2.0 - across.atan();
        let turn = (wanted - cone.facing + PI).rem_euclid(TAU) - PI;
        Self {
            eye,
            facing: cone.facing + turn.clamp(-slack, slack),
            lift: pitch.clamp(-STEEPEST, STEEPEST).tan(),
            spread: vec2(across, across / aspect),
        }
    }

    /// What it takes in, for an eye at this point of the sheet.
    pub fn cone(&self, at: Vec2) -> Cone {
        Cone { at, facing: self.facing, fov: 2.0 * self.spread.x.atan(), range: f32::INFINITY }
    }

    pub fn ahead(&self) -> Vec2 {
        angle::direction(self.facing)
    }

    /// From a place to OpenGL's clip space.
    pub fn matrix(&self) -> Mat4 {
        let row = |way: Vec3| way.extend(-way.dot(self.eye));
        let depth = row(self.ahead().extend(0.0));
        let right = row(self.ahead().perp().extend(0.0)) / self.spread.x;
        let up = (row(Vec3::Z) - depth * self.lift) / self.spread.y;
        let order = (depth * (FAR + NEAR) - Vec4::W * 2.0 * FAR * NEAR) / (FAR - NEAR);
        Mat4::from_cols(right, up, order, depth).transpose()
    }

    /// Where a place is in the picture, from 0 to 1 each way from its top left. `None` if it is behind.
    pub fn project(&self, place: Vec3) -> Option<Vec2> {
        let clip = self.matrix() * place.extend(1.0);
        (clip.w > NEAR).then(|| vec2(clip.x, -clip.y) / clip.w / 2.0 + 0.5)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_outside_the_cone_is_in_the_picture_on_any_screen_or_at_any_pitch() {
        for fov in [10.0_f32, 60.0, 110.0, 170.0, 300.0].map(f32::to_radians) {
            let cone = Cone { at: Vec2::ZERO, facing: 1.0, fov, range: f32::INFINITY };
            for (aspect, pitch, wanted) in [(0.4, 1.5, 3.0), (1.6, -0.5, -2.0), (5.0, 0.7, 1.0)] {
                let lens = Lens::inside(cone, Vec3::ZERO, wanted, pitch, aspect);
                let is_shown = |bearing: f32| {
                    let place = (angle::direction(bearing) * 5.0).extend(5.0 * lens.lift);
                    lens.project(place).is_some_and(|it| (0.0..=1.0).contains(&it.x))
                };
                assert!(is_shown(lens.facing));
                let beyond = fov / 2.0 + 0.01;
                assert!(!is_shown(1.0 + beyond) && !is_shown(1.0 - beyond), "{fov} at {aspect}");
            }
        }
    }

    #[test]
    fn what_is_clockwise_in_the_plan_is_on_the_right() {
        let cone = Cone { at: Vec2::ZERO, facing: 0.0, fov: 2.0, range: f32::INFINITY };
        let at = Lens::inside(cone, Vec3::ZERO, 0.0, 0.0, 1.5).project(Vec3::new(4.0, 1.0, 1.0));
        assert!(at.is_some_and(|it| it.x > 0.5 && it.y < 0.5));
    }
}
