//! Where a door fits: on a thin wall, across a gap, or through a thick wall.

use super::structure::{SLIP, Structure};
use crate::shape::Shape;
use custodian_model::plane::{Bounds, Index, Ring, Segment, TOUCH, legs};
use glam::DVec2;

/// A door in an unbroken wall cuts through no more than this, in tiles.
const THICKEST: f64 = 2.5;
/// A door grows by no more than this at each end to fill its gap, in tiles.
const STRETCH: f64 = 1.1;

/// One way in which a door could lie in its shape.
#[derive(Clone, Copy)]
struct Pose {
    centre: DVec2,
    along: DVec2,
    half_width: f64,
    half_depth: f64,
}

impl Pose {
    fn line_at(self, centre: DVec2) -> Segment {
        Segment::new(centre - self.along * self.half_width, centre + self.along * self.half_width)
    }
}

pub enum Fit {
    OnWall(Segment),
    InGap(Segment),
    /// With the part of the wall that must go.
    Through(Segment, Ring),
}

pub struct Site {
    walls: Index,
    floor: Index,
    lines: Index,
    /// Doors that were drawn as lines, which may meet end to end.
    drawn: Index,
    tile: f64,
}

impl Site {
    /// `doors` are the shapes of all that are to be fitted.
    pub fn new<'a>(
        structure: &Structure,
        doors: impl Iterator<Item = &'a Shape>,
        scale: f64,
    ) -> Self {
        let bounds = structure.bounds;
        let drawn = doors.filter_map(|shape| match shape {
            Shape::Line(line) if line.iter().all(|at| bounds.holds(*at)) => Some(legs(line)),
            _ => None,
        });
        Self {
            walls: structure.walls(),
            floor: Index::of_rings(bounds, structure.floor.iter()),
            lines: structure.thin_walls(),
            drawn: Index::of(bounds, drawn.flatten()),
            tile: scale.max(1.0),
        }
    }

    pub fn fit(&self, shape: &Shape) -> Option<Fit> {
        let poses = self.poses(shape);
        let is_line = matches!(shape, Shape::Line(_));
        let on_wall = || poses.iter().find_map(|pose| self.on_wall(*pose));
        // Off the centre, which may lie exactly on a wall's face.
        let is_open = |pose: &Pose| {
            let sides = [TOUCH, -TOUCH].map(|side| pose.centre + pose.along.perp() * side);
            sides.iter().all(|at| self.floor.owner(*at).is_some())
        };
        let best = |try_one: &dyn Fn(Pose) -> Option<(f64, Fit)>| {
            // A door lies along its shape, unless it fits far better across.
            let weighed = |pose: &Pose| {
                let (cost, fit) = try_one(*pose)?;
                Some((
                    if pose.half_width < pose.half_depth - 0.01 { cost + 100.0 } else { cost },
                    fit,
                ))
            };
            poses.iter().filter_map(weighed).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, fit)| fit)
        };
        on_wall().or_else(|| match poses.first().is_some_and(is_open) {
            true => best(&|pose| self.in_gap(pose, is_line)),
            false => best(&|pose| self.through(pose))
                .or_else(|| best(&|pose| self.in_gap(pose, is_line))),
        })
    }

    fn poses(&self, shape: &Shape) -> Vec<Pose> {
        let both = |centre, along: DVec2, half: DVec2| {
            let (half_width, half_depth) = (half.x, half.y);
            let turned = Pose {
                centre,
                along: along.perp(),
                half_width: half_depth,
                half_depth: half_width,
            };
            let first = Pose { centre, along, half_width, half_depth };
            if half_width >= half_depth { vec![first, turned] } else { vec![turned, first] }
        };
        match (shape, shape.points()) {
            (Shape::Line(_), &[from, .., to]) if from.distance(to) > TOUCH => {
                let (along, half_width) = ((to - from).normalize(), from.distance(to) / 2.0);
                vec![Pose { centre: from.midpoint(to), along, half_width, half_depth: 0.0 }]
            }
            (Shape::Area(_), &[a, b, c, _]) => {
                let half = DVec2::new(a.distance(b), b.distance(c)) / 2.0;
                both(a.midpoint(c), (b - a).normalize_or(DVec2::X), half)
            }
            (_, points) => {
                let size = Bounds::of(points).size();
                let size = if size.max_element() < 0.05 { DVec2::splat(self.tile) } else { size };
                both(shape.centre(), DVec2::X, size / 2.0)
            }
        }
    }

    /// Moves the door on to a wall of no thickness that runs through it.
    fn on_wall(&self, pose: Pose) -> Option<Fit> {
        let is_square = (pose.half_width - pose.half_depth).abs() < 0.01;
        let runs_through = |wall: &Segment| {
            let inside = (0.01..wall.length() - 0.01).contains(&wall.along(pose.centre));
            inside && (is_square || wall.direction().dot(pose.along).abs() > 0.95)
        };
        let near = self.lines.near(pose.centre, pose.half_depth.min(self.tile) + SLIP / 2.0);
        let walls = near.map(|(wall, _)| wall).filter(runs_through);
        let wall =
            walls.min_by(|a, b| a.distance(pose.centre).total_cmp(&b.distance(pose.centre)))?;
        let ends = [-pose.half_width, pose.half_width].map(|by| wall.along(pose.centre) + by);
        // It may run on past this leg's end, if the wall does.
        let [from, to] = ends.map(|along| match self.lines.touches(wall.at(along), 0.01) {
            true => wall.at(along),
            false => wall.at(along.clamp(0.0, wall.length())),
        });
        (pose.half_width >= pose.half_depth - 0.01).then(|| Fit::OnWall(Segment::new(from, to)))
    }

    /// Runs each end to the jamb. The cost is the width.
    fn in_gap(&self, pose: Pose, is_line: bool) -> Option<(f64, Fit)> {
        let own = pose.line_at(pose.centre);
        let jamb = |way: DVec2| {
            let end = pose.centre + way * pose.half_width;
            let meets_door =
                || self.drawn.near(end, SLIP).any(|(it, _)| it.distance(pose.centre) > SLIP / 2.0);
            if is_line && (self.walls.touches(end, 0.02) || meets_door()) {
                return Some(end);
            }
            let hit = self.walls.cast(pose.centre, way, pose.half_width + STRETCH * self.tile);
            hit.map(|far| pose.centre + way * far).or(self.walls.touches(end, SLIP).then_some(end))
        };
        let line = match (jamb(-pose.along), jamb(pose.along)) {
            (Some(from), Some(to)) => Segment::new(from, to),
            (Some(from), None) if is_line => Segment::new(from, own.to),
            (None, Some(to)) if is_line => Segment::new(own.from, to),
            _ => return None,
        };
        Some((line.length(), Fit::InGap(line)))
    }

    /// Cuts through a thick wall, or lies on its face if there is no floor behind. The cost is the depth.
    fn through(&self, pose: Pose) -> Option<(f64, Fit)> {
        let across = pose.along.perp();
        let depth = |way: DVec2| match self.floor.owner(pose.centre + way * 3.0 * TOUCH) {
            Some(()) => Some(0.0),
            None => self.floor.cast(pose.centre, way, THICKEST * self.tile),
        };
        match (depth(-across), depth(across)) {
            (Some(back), Some(front)) if back + front > 0.0 => {
                let [near, far] =
                    [-back - 0.01, front + 0.01].map(|by| pose.line_at(pose.centre + across * by));
                let line = pose.line_at(near.middle().midpoint(far.middle()));
                Some((back + front, Fit::Through(line, vec![near.from, near.to, far.to, far.from])))
            }
            (back, front) => {
                let by = back
                    .map(|depth| -depth)
                    .xor(front)
                    .filter(|by| by.abs() <= pose.half_depth + SLIP)?;
                let line = pose.line_at(pose.centre + across * by);
                let on_face = line.ends().iter().all(|end| self.floor.touches(*end, 0.01));
                on_face.then_some((50.0 + by.abs(), Fit::OnWall(line)))
            }
        }
    }
}
