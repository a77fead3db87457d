//! Straight lines: what can be seen, and how far a thrown thing flies.

use std::f64::consts::PI;

use glam::{DVec2, Vec2};

use crate::access::DoorState;
use crate::barrier::{LOW_SIGHT, SIGHT, Stops, THROW};
use crate::segment::{Segment, bearing, ordered};
use crate::space::Space;

/// How far short of a barrier a thrown thing lands.
const REBOUND: f32 = 0.1;
/// How many points stand for the rim of a disc that is seen across a seam.
const RIM_POINTS: u8 = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cone {
    pub at: Vec2,
    pub facing: f32,
    /// The whole angle, up to a full turn.
    pub fov: f32,
    /// May be infinite.
    pub range: f32,
}

impl Cone {
    pub(crate) fn half_angle(&self) -> f64 {
        (f64::from(self.fov) / 2.0).clamp(0.0, PI)
    }
}

/// A cone with its trigonometry done, for testing many discs.
#[derive(Clone, Copy, Debug)]
pub struct Eye {
    cone: Cone,
    facing: DVec2,
    /// The cosine of half its angle.
    least_alignment: f64,
}

impl From<Cone> for Eye {
    fn from(cone: Cone) -> Self {
        let half_angle = cone.half_angle();
        let least_alignment = if half_angle < PI { libm::cos(half_angle) } else { -2.0 };
        Self { cone, facing: bearing(cone.facing.into()), least_alignment }
    }
}

impl Eye {
    pub fn cone(&self) -> Cone {
        self.cone
    }
}

/// The barrier that last hid a disc. It most often still does, which spares tracing a long line.
/// It never changes an answer, even if it came from another disc or another space.
#[derive(Clone, Copy, Debug, Default)]
pub struct LastScreen(Option<usize>);

impl Space {
    /// Whether the line is clear. One that so much as touches a barrier is not.
    pub fn sight_line(&self, from: Vec2, to: Vec2, doors: &[DoorState], low_blocks: bool) -> bool {
        if !self.sheet().share_a_panel(from, to) {
            return self.sight_across(from, to, doors, low_blocks);
        }
        let what = if low_blocks { LOW_SIGHT } else { SIGHT };
        !self.barriers.block(Segment::new(from, to), what, doors)
    }

    /// Whether any part of the disc, however thin, is in the cone with a clear line to its apex.
    /// Low things never block.
    pub fn sees_disc(&self, cone: Cone, centre: Vec2, radius: f32, doors: &[DoorState]) -> bool {
        self.eye_sees_disc(&cone.into(), centre, radius, doors)
    }

    /// As [`Self::sees_disc`].
    pub fn eye_sees_disc(&self, eye: &Eye, centre: Vec2, radius: f32, doors: &[DoorState]) -> bool {
        self.eye_sees_disc_again(eye, centre, radius, doors, &mut LastScreen::default())
    }

    /// The same, for a disc that is asked about on every tick.
    pub fn eye_sees_disc_again(
        &self,
        eye: &Eye,
        centre: Vec2,
        radius: f32,
        doors: &[DoorState],
        last_screen: &mut LastScreen,
    ) -> bool {
        if !self.sheet().share_a_panel(eye.cone.at, centre) {
            return self.sees_disc_across(eye, centre, radius, doors);
        }
        let (cone, distance) = (eye.cone, eye.cone.at.distance(centre));
        if distance <= radius {
            return true;
        }
        if distance - radius > cone.range {
            return false;
        }
        let radius = ordered(0.0, radius).1;
        let Some(disc) = Disc::in_cone(eye, centre, radius) else { return false };
        if let Some(barrier) = last_screen.0.and_then(|index| self.barriers.get(index))
            && barrier.stops(SIGHT, doors)
            && disc.may_be_behind(barrier.segment)
            && disc.is_wholly_behind(barrier.segment)
        {
            return false;
        }
        let line = Segment::new(cone.at, centre);
        let mut screens = Vec::new();
        for (index, barrier) in self.barriers.indexed_along(line, radius) {
            if barrier.stops(SIGHT, doors) && disc.may_be_behind(barrier.segment) {
                if disc.is_wholly_behind(barrier.segment) {
                    *last_screen = LastScreen(Some(index));
                    return false;
                }
                screens.push(barrier.segment);
            }
        }
        disc.shows_past(&screens)
    }

    /// For a disc beyond a seam, whose centre and a few points of whose rim stand for it.
    #[cold]
    fn sees_disc_across(&self, eye: &Eye, centre: Vec2, radius: f32, doors: &[DoorState]) -> bool {
        let at = eye.cone.at;
        if self.open_seam(at, centre).is_none() {
            return false;
        }
        let image = self.image(at, centre);
        let distance = at.distance(image);
        let is_in_cone = distance <= radius
            || (distance - radius <= eye.cone.range && Disc::in_cone(eye, image, radius).is_some());
        let turn = |index: u8| bearing(2.0 * PI * f64::from(index) / f64::from(RIM_POINTS));
        let rim = (0..RIM_POINTS).map(|index| centre + turn(index).as_vec2() * radius);
        is_in_cone
            && [centre].into_iter().chain(rim).any(|it| self.sight_across(at, it, doors, false))
    }

    /// Where a thing thrown at `to` lands. It flies over low things and through curtains.
    pub fn throw_reach(&self, from: Vec2, to: Vec2, doors: &[DoorState]) -> Vec2 {
        self.reach(Segment::new(from, to), THROW, doors)
    }

    /// Where a beam of light that is aimed at `to` falls.
    pub fn beam_reach(&self, from: Vec2, to: Vec2, doors: &[DoorState]) -> Vec2 {
        self.reach(Segment::new(from, to), SIGHT, doors)
    }

    /// Just short of the first barrier on a path that stops this traffic, or else the path's end.
    fn reach(&self, path: Segment, traffic: Stops, doors: &[DoorState]) -> Vec2 {
        let hits = self.barriers.along(path, 0.0);
        let hits = hits.filter(|it| it.stops(traffic, doors) && path.touches(it.segment));
        match hits.map(|it| it.segment.fraction_met_by(path)).reduce(f32::min) {
            Some(fraction) => path.at((fraction - REBOUND / path.length()).max(0.0)),
            None => path.to,
        }
    }
}

/// A disc as seen from a point outside it. A ray is named by its slope from the line to the centre.
struct Disc {
    eye: DVec2,
    ahead: DVec2,
    distance: f64,
    radius: f64,
    /// Rays of greater slope than this miss the disc, or reach it out of range.
    max_slope: f64,
    facing: DVec2,
    half_angle: f64,
    /// The cosine of `half_angle`.
    least_alignment: f64,
}

impl Disc {
    /// `None` if it lies wholly to one side of the cone.
    fn in_cone(eye: &Eye, centre: Vec2, radius: f32) -> Option<Self> {
        let Eye { cone, facing, least_alignment } = *eye;
        let (eye, radius, range) = (cone.at.as_dvec2(), f64::from(radius), f64::from(cone.range));
        let (ahead, distance) = (centre.as_dvec2() - eye).normalize_and_length();
        let tangent = (distance * distance - radius * radius).max(1e-12).sqrt();
        let reach = range.min(tangent).max(1e-9);
        // By the law of cosines, for the ray that enters the disc after `reach`.
        let cos = ((tangent * tangent + reach * reach) / (2.0 * distance * reach)).min(1.0);
        let sin = (1.0 - cos * cos).sqrt();
        let (along, across) = (facing.dot(ahead), facing.perp_dot(ahead).abs());
        let alignment = if along >= cos { 1.0 } else { along * cos + across * sin };
        let max_slope = sin / cos;
        (alignment >= least_alignment).then_some(Self {
            eye,
            ahead,
            distance,
            radius,
            max_slope,
            facing,
            half_angle: cone.half_angle(),
            least_alignment,
        })
    }

    fn centre(&self) -> DVec2 {
        self.eye + self.ahead * self.distance
    }

    /// With x towards the centre.
    fn local(&self, offset: DVec2) -> DVec2 {
        DVec2::new(self.ahead.dot(offset), self.ahead.perp_dot(offset))
    }

    fn ray(&self, slope: f64) -> DVec2 {
        (self.ahead + self.ahead.perp() * slope).normalize()
    }

    fn may_be_behind(&self, screen: Segment) -> bool {
        let [a, b] = screen.ends().map(|end| self.local(end.as_dvec2() - self.eye));
        let outside = |sign: f64| [a, b].iter().all(|end| end.y * sign > end.x * self.max_slope);
        !(outside(1.0)
            || outside(-1.0)
            || (a.x > self.distance && b.x > self.distance)
            || (a.x < 0.0 && b.x < 0.0))
    }

    fn is_wholly_behind(&self, screen: Segment) -> bool {
        f64::from(screen.distance(self.centre().as_vec2())) > self.radius
            && [-self.max_slope, self.max_slope]
                .iter()
                .all(|&it| self.is_hidden(self.ray(it), &[screen]))
    }

    fn is_hidden(&self, ray: DVec2, screens: &[Segment]) -> bool {
        let [along, across] = self.local(ray * self.distance).to_array();
        let entry = along - (self.radius * self.radius - across * across).max(0.0).sqrt();
        screens.iter().any(|it| it.hit_by_ray(self.eye, ray).is_some_and(|hit| hit <= entry))
    }

    fn shows_at(&self, slope: f64, screens: &[Segment]) -> bool {
        let ray = self.ray(slope);
        ray.dot(self.facing) >= self.least_alignment && !self.is_hidden(ray, screens)
    }

    /// The answer can change only at a few slopes, so one ray between each pair settles it.
    fn shows_past(&self, screens: &[Segment]) -> bool {
        if self.shows_at(0.0, screens) {
            return true;
        }
        let rim = screens.iter().flat_map(|it| it.meets_circle(self.centre(), self.radius));
        let ends = screens.iter().flat_map(|it| it.ends()).map(|end| end.as_dvec2());
        let cone = [-1.0, 1.0].map(|sign| bearing(sign * self.half_angle).rotate(self.facing));
        let offsets = rim.chain(ends).map(|point| point - self.eye).chain(cone);
        let slopes = offsets.map(|it| self.local(it)).filter(|it| it.x > 0.0).map(|it| it.y / it.x);
        let mut slopes: Vec<f64> = slopes.filter(|slope| slope.abs() < self.max_slope).collect();
        slopes.extend([-self.max_slope, self.max_slope]);
        slopes.sort_unstable_by(f64::total_cmp);
        slopes.dedup();
        slopes.windows(2).any(|pair| self.shows_at(pair[0].midpoint(pair[1]), screens))
    }
}
