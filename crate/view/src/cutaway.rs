//! The building with one storey laid open.
//!
//! A picture is drawn on that storey's panel of the sheet. Whatever is on the panel stays where it
//! is, and whatever is on stairs, a ladder or a vent that opens on it is brought over. The rest is
//! left out, or marked.

use crate::shapes::Shapes;
use custodian_space::{Connector, Layer, Sheet, Space, Vertical};
use glam::Vec2;

/// Over this many metres, a body that has entered a connector comes into line with it.
const EASING: f32 = 1.0;

#[derive(Clone, Copy)]
pub struct Cutaway<'a> {
    space: &'a Space,
    pub storey: usize,
}

impl<'a> Cutaway<'a> {
    /// A storey that the building lacks stands for its first.
    pub fn new(space: &'a Space, storey: usize) -> Self {
        Self { space, storey: if storey < space.sheet().storey_count() { storey } else { 0 } }
    }

    pub fn space(self) -> &'a Space {
        self.space
    }

    pub fn sheet(self) -> &'a Sheet {
        self.space.sheet()
    }

    /// From the plan to the picture.
    pub fn offset(self) -> Vec2 {
        self.sheet().offset(self.storey)
    }

    /// Whether a point is on the storey itself.
    pub fn holds(self, point: Vec2) -> bool {
        self.sheet().layer(point) == Layer::Storey(self.storey)
    }

    pub fn holds_room(self, room: usize) -> bool {
        self.holds(self.space.plan().rooms[room][0])
    }

    /// Whether a point is on the storey, or in a connector that opens on it.
    pub fn shows(self, point: Vec2) -> bool {
        match self.sheet().connector_at(point) {
            Some(connector) => connector.storeys.contains(&self.storey),
            None => self.holds(point),
        }
    }

    /// Where a point is drawn, if it is shown.
    pub fn place(self, point: Vec2) -> Option<Vec2> {
        self.shows(point).then(|| self.project(point))
    }

    /// Where any point falls on the picture, as seen from straight above.
    pub fn project(self, point: Vec2) -> Vec2 {
        if self.holds(point) {
            return point;
        }
        let in_plan = match self.sheet().connector_at(point) {
            Some(connector) => self.eased(point, connector),
            None => self.sheet().locate(point).at,
        };
        in_plan + self.offset()
    }

    /// A body crosses a seam a little off its mouth, and would jump if it were put in line at once.
    fn eased(self, point: Vec2, connector: &Connector) -> Vec2 {
        let side = connector.nearer_side(point);
        let from_the_end = point - connector.ends[side];
        let as_it_entered = self.sheet().locate(connector.mouths[side]).at + from_the_end;
        let first = self.space.seam_reach().min(connector.length / 4.0);
        let last = (first + EASING).min(connector.length / 2.0);
        let share = (from_the_end.dot(connector.inward(side)) - first) / (last - first);
        as_it_entered.lerp(self.sheet().locate(point).at, share.clamp(0.0, 1.0))
    }

    /// Puts what `draw` adds round a point where that point is shown. If it is not, nothing is drawn.
    pub fn draw_at(self, shapes: &mut Shapes, point: Vec2, draw: impl FnOnce(&mut Shapes)) {
        let Some(place) = self.place(point) else { return };
        let start = shapes.bookmark();
        draw(shapes);
        if place != point {
            shapes.shift(start, place - point);
        }
    }

    /// The ends of a straight line between two things, if either of them is shown.
    pub fn line(self, ends: [Vec2; 2]) -> Option<[Vec2; 2]> {
        ends.iter().any(|end| self.shows(*end)).then(|| ends.map(|end| self.project(end)))
    }

    /// The parts of a path that are shown, each with the legs by which it comes and goes.
    pub fn stretches(self, path: &[Vec2]) -> Vec<Vec<Vec2>> {
        let parts = path.chunk_by(|a, b| self.shows(*a) || self.shows(*b));
        let projected = parts.map(|part| {
            let mut points: Vec<Vec2> = part.iter().map(|point| self.project(*point)).collect();
            if !self.sheet().is_flat() {
                // The two sides of a seam are one place.
                points.dedup_by(|a, b| a.abs_diff_eq(*b, 1e-3));
            }
            points
        });
        projected.filter(|points| points.len() > 1).collect()
    }

    /// How a point lies from this storey.
    pub fn vertical(self, point: Vec2) -> Option<Vertical> {
        self.sheet().vertical(self.project(point), point)
    }

    /// The storey that is next under this one.
    pub fn beneath(self) -> Option<Self> {
        let sheet = self.sheet();
        let height = |storey: &usize| sheet.elevation(*storey);
        let lower = (0..sheet.storey_count()).filter(|it| height(it) < height(&self.storey));
        let storey = lower.max_by(|a, b| height(a).total_cmp(&height(b)))?;
        Some(Self { storey, ..self })
    }
}
