//! The outline of what a cone can see, for drawing.

use glam::Vec2;

use crate::access::DoorState;
use crate::barrier::SIGHT;
use crate::segment::{Segment, bearing};
use crate::sight::Cone;
use crate::space::Space;

/// Radians between the points of an arc: a chord strays 5 mm at 15 m.
const ARC_STEP: f64 = 0.05;
/// Rays pass this many radians to each side of a corner.
const GRAZE: f64 = 1e-5;
/// Most rays end nearby, so the first look along one goes only this far.
const FIRST_LOOK: f64 = 4.0;
/// Where a screen shorter than this crosses another is too fine to draw.
const SPECK: f32 = 0.03;

impl Space {
    /// The rim of the visible fan in order of angle, without the apex.
    /// An infinite range ends a little beyond the plan.
    pub fn view_polygon(&self, cone: Cone, doors: &[DoorState]) -> Vec<Vec2> {
        let sheet = self.sheet();
        let (low, high) = if sheet.is_flat() { self.bounds } else { sheet.panel_bounds(cone.at) };
        let furthest = (cone.at - low).abs().max((cone.at - high).abs()).length() + 1.0;
        let range = if cone.range.is_finite() { cone.range } else { furthest };
        let view = View { space: self, doors, cone: Cone { range: range.max(0.0), ..cone } };
        let hits: Vec<Hit> = view.angles().into_iter().map(|angle| view.cast(angle)).collect();
        let is_mid_wall = |index: usize| {
            let screen = |index: usize| hits.get(index).and_then(|hit| hit.screen);
            let here = screen(index);
            index > 0 && here.is_some() && screen(index - 1) == here && screen(index + 1) == here
        };
        (0..hits.len()).filter(|&index| !is_mid_wall(index)).map(|it| hits[it].point).collect()
    }
}

struct View<'a> {
    space: &'a Space,
    doors: &'a [DoorState],
    cone: Cone,
}

struct Hit {
    point: Vec2,
    screen: Option<Segment>,
}

impl View<'_> {
    /// The angles from the facing at which the rim may bend, in order.
    fn angles(&self) -> Vec<f64> {
        let half = self.cone.half_angle();
        let steps = (2.0 * half / ARC_STEP).ceil().max(1.0);
        let mut angles: Vec<f64> =
            (0..=steps as u32).map(|step| half * (2.0 * f64::from(step) / steps - 1.0)).collect();
        let facing = bearing(self.cone.facing.into());
        for corner in self.corners() {
            let offset = (corner - self.cone.at).as_dvec2();
            let angle = libm::atan2(facing.perp_dot(offset), facing.dot(offset));
            if angle.abs() <= half && self.may_show(corner) {
                angles.extend([(angle - GRAZE).max(-half), (angle + GRAZE).min(half)]);
            }
        }
        angles.sort_unstable_by(f64::total_cmp);
        angles.dedup();
        angles
    }

    /// Where screens end, cross each other or go out of range.
    fn corners(&self) -> Vec<Vec2> {
        let Cone { at, range, .. } = self.cone;
        let (barriers, (low, high)) = (&self.space.barriers, self.space.bounds);
        // The grid only slows a view that reaches across much of the plan.
        let near: Vec<_> = if range > low.distance(high) / 2.0 {
            barriers.all().collect()
        } else {
            barriers.distinct_around(at, range).collect()
        };
        let mut corners = Vec::new();
        let screens =
            near.into_iter().filter(|it| it.stops(SIGHT, self.doors)).map(|it| it.segment);
        let edges = self.outward_edges();
        let is_beyond = |screen: &Segment, way: &Vec2| {
            screen.ends().iter().all(|end| (*end - at).dot(*way) > SPECK)
        };
        for screen in screens.filter(|it| !edges.iter().any(|way| is_beyond(it, way))) {
            corners.extend(screen.ends());
            corners.extend(screen.meets_circle(at.as_dvec2(), range.into()).map(|it| it.as_vec2()));
            if screen.length() < SPECK {
                continue;
            }
            // Crossings at the very ends are corners already.
            let middle = screen.extended(-0.002);
            let crossers = self.screens_along(middle).filter(|it| it.is_crossed_by(middle));
            corners.extend(crossers.map(|other| middle.at(other.fraction_met_by(middle))));
        }
        corners
    }

    /// Unit vectors out through the cone's two edges, or zero if it is wider than a half turn.
    fn outward_edges(&self) -> [Vec2; 2] {
        let (half, quarter) = (self.cone.half_angle(), std::f64::consts::FRAC_PI_2);
        let out = |side: f64| bearing(f64::from(self.cone.facing) + side * (half + quarter));
        [-1.0, 1.0].map(|side| if half <= quarter { out(side).as_vec2() } else { Vec2::ZERO })
    }

    fn may_show(&self, corner: Vec2) -> bool {
        let short = Segment::new(self.cone.at, corner.move_towards(self.cone.at, 0.05));
        short.length() <= self.cone.range && !self.space.barriers.block(short, SIGHT, self.doors)
    }

    fn screens_along(&self, path: Segment) -> impl Iterator<Item = Segment> {
        let barriers = self.space.barriers.along(path, 0.0);
        barriers.filter(|it| it.stops(SIGHT, self.doors)).map(|it| it.segment)
    }

    fn cast(&self, angle: f64) -> Hit {
        let (eye, range) = (self.cone.at.as_dvec2(), f64::from(self.cone.range));
        let ray = bearing(f64::from(self.cone.facing) + angle);
        let point_at = |distance: f64| (eye + ray * distance).as_vec2();
        let mut looked = 0.0;
        while looked < range {
            let reach = (2.0 * looked + FIRST_LOOK).min(range);
            let screens = self.screens_along(Segment::new(point_at(looked), point_at(reach)));
            let hits = screens.filter_map(|screen| Some((screen.hit_by_ray(eye, ray)?, screen)));
            let first = hits.filter(|hit| hit.0 <= reach).min_by(|a, b| a.0.total_cmp(&b.0));
            if let Some((distance, screen)) = first {
                return Hit { point: point_at(distance), screen: Some(screen) };
            }
            looked = reach;
        }
        Hit { point: point_at(range), screen: None }
    }
}
