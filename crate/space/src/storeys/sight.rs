//! Sight and reach between a storey and the stairs or ladder that open on it.
//!
//! No line joins two storeys, so none passes a ceiling. None leads into a vent, or out of one.

use crate::access::DoorState;
use crate::sheet::{Connector, ConnectorKind, Seam};
use crate::space::Space;
use glam::Vec2;

impl Space {
    /// Whether the two could touch, if they were near enough: no wall, pane or grille is between them.
    pub fn is_unobstructed(&self, from: Vec2, to: Vec2, doors: &[DoorState]) -> bool {
        let is_clear = |from, to| self.throw_reach(from, to, doors) == to;
        if self.sheet().share_a_panel(from, to) {
            return is_clear(from, to);
        }
        let is_open = |seam: Seam| is_clear(from, seam.from) && is_clear(seam.to, to);
        self.open_seam(from, to).is_some_and(is_open)
    }

    /// The seam by which two panels are in sight of each other, if any is.
    pub(crate) fn open_seam(&self, from: Vec2, to: Vec2) -> Option<Seam> {
        let is_open = |seam: &Seam| {
            self.is_connected(seam.connector)
                && self.sheet().connectors()[seam.connector].kind != ConnectorKind::Vent
        };
        self.sheet().seam_between(from, to).filter(is_open)
    }

    /// From before its foot, the whole of a flight shows. From elsewhere only its nearer half does, and
    /// so it is with a ladder.
    pub(crate) fn sight_across(
        &self,
        from: Vec2,
        to: Vec2,
        doors: &[DoorState],
        low_blocks: bool,
    ) -> bool {
        let Some(seam) = self.open_seam(from, to) else { return false };
        let (seam, outside, inside) =
            if seam.is_inward { (seam, from, to) } else { (seam.reversed(), to, from) };
        let connector = &self.sheet().connectors()[seam.connector];
        let is_near = connector.nearer_side(inside) == seam.side;
        let is_clear = |from, to| self.sight_line(from, to, doors, low_blocks);
        if !connector.is_a_flight {
            return is_near && is_clear(outside, seam.from);
        }
        // One who stands just past its end is at its foot.
        let offset = inside - seam.to;
        let inward = connector.inward(seam.side);
        let image = seam.from + offset - inward * offset.dot(inward).min(0.0);
        let (edge, is_by_the_foot) = self.way_on_to(connector, seam, outside, image);
        (is_near || is_by_the_foot) && is_clear(outside, edge) && is_clear(edge, seam.from)
    }

    /// Where the line from `eye` to `target` comes over a flight, and whether that is at its foot.
    fn way_on_to(&self, flight: &Connector, seam: Seam, eye: Vec2, target: Vec2) -> (Vec2, bool) {
        let inward = flight.inward(seam.side);
        let local = |point: Vec2| {
            let offset = point - seam.from;
            Vec2::new(offset.dot(inward), offset.perp_dot(inward))
        };
        let (start, end) = (local(eye), local(target));
        // How much of the line it takes to make up a shortfall.
        let share = |short: f32, gain: f32| if short > 0.0 { short / gain.max(short) } else { 0.0 };
        let to_the_foot = share(-start.x, end.x - start.x);
        let beyond_the_side = start.y.abs() - Connector::WIDTH / 2.0 * self.radius;
        let to_the_side = share(beyond_the_side, (start.y - end.y) * start.y.signum());
        // One who stands on the first step is still before the flight.
        let is_by_the_foot = start.x <= self.radius && to_the_side <= to_the_foot;
        (eye.lerp(target, to_the_foot.max(to_the_side)), is_by_the_foot)
    }
}
