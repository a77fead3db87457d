//! Who may cross a seam, and where that puts them.

use crate::access::Access;
use crate::sheet::{Connector, Seam};
use crate::space::Space;
use glam::Vec2;

impl Space {
    /// Whether both of a connector's mouths are on the floor. One that is not leads nowhere.
    pub fn is_connected(&self, connector: usize) -> bool {
        self.connected[connector]
    }

    /// A connector that leads to a closed or unloaded room is closed too.
    pub fn may_cross(&self, seam: Seam, access: Access) -> bool {
        let mouths = self.sheet().connectors()[seam.connector].mouths;
        let rooms = mouths.map(|mouth| self.room_at(mouth));
        let is_ruled_out = |side: usize| rooms[side].is_some_and(|room| access.rules_out(room));
        if !self.is_connected(seam.connector) {
            false
        } else if seam.is_inward {
            !access.closed.has_connector(seam.connector) && !is_ruled_out(1 - seam.side)
        } else {
            !is_ruled_out(seam.side)
        }
    }

    /// How near to a seam a body must be to cross it.
    pub fn seam_reach(&self) -> f32 {
        Connector::REACH * self.radius
    }

    /// Where a body at `at` is once it has crossed a seam: as far to one side as it was, if there is room.
    pub fn across(&self, at: Vec2, seam: Seam, access: Access) -> Vec2 {
        let offset = (at - seam.from).clamp_length_max(self.seam_reach());
        self.slide(seam.to, offset, access)
    }

    /// Where a body that is just beyond a seam stands in the way of one at `at`. Any other is where it is.
    #[inline]
    pub fn in_the_way(&self, at: Vec2, other: Vec2) -> Vec2 {
        if self.sheet().share_a_panel(at, other) {
            return other;
        }
        let near = Connector::WIDTH * self.radius;
        let is_just_beyond = |seam: &Seam| {
            let connector = &self.sheet().connectors()[seam.connector];
            // On a storey, one who has passed the foot of a flight is beneath it.
            let on_storey = if seam.is_inward { at } else { other };
            let is_beneath =
                (on_storey - seam.mouth()).dot(connector.inward(seam.side)) > self.radius;
            connector.is_a_flight
                && !is_beneath
                && at.distance(seam.from) < near
                && other.distance(seam.to) < near
        };
        let seam = self.sheet().seam_between(at, other).filter(is_just_beyond);
        seam.map_or(other, |seam| seam.from + (other - seam.to))
    }
}
