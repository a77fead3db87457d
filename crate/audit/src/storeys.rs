//! What passes between a storey and a connector, and between storeys.
//!
//! The audit takes from the runtime only where each storey and connector lies on the sheet.

use crate::SLACK;
use crate::building::{Building, Traffic};
use custodian_runtime::DoorState;
use custodian_space::{Connector, ConnectorKind, Seam};
use glam::Vec2;

impl Building {
    /// For a line whose ends are on different panels. Two storeys have no seam, so none passes a ceiling.
    pub(crate) fn is_clear_across(
        &self,
        from: Vec2,
        to: Vec2,
        traffic: Traffic,
        doors: &[DoorState],
    ) -> bool {
        let Some(seam) = self.sheet.seam_between(from, to) else { return false };
        let (seam, outside, inside) =
            if seam.is_inward { (seam, from, to) } else { (seam.reversed(), to, from) };
        let connector = &self.sheet.connectors()[seam.connector];
        let is_clear = |from, to| self.is_clear(from, to, traffic, doors);
        let is_in_the_nearer_half =
            (inside - seam.to).dot(connector.inward(seam.side)) <= connector.length / 2.0 + SLACK;
        match traffic {
            Traffic::Body | Traffic::Sound => is_clear(outside, seam.from),
            _ if connector.kind == ConnectorKind::Vent => false,
            Traffic::Hand => is_clear(outside, seam.from),
            _ if !connector.is_a_flight => is_in_the_nearer_half && is_clear(outside, seam.from),
            Traffic::Sight | Traffic::SightOfACrouch => {
                let depth = |at: Vec2| (at - seam.from).dot(connector.inward(seam.side));
                let image = seam.from + (inside - seam.to);
                let on_the_flight = image - connector.inward(seam.side) * depth(image).min(0.0);
                let edge = self.edge_of_flight(seam, outside, on_the_flight);
                let is_from_the_foot = depth(edge) <= SLACK
                    || (edge == outside && depth(outside) <= self.radius + SLACK);
                (is_in_the_nearer_half || is_from_the_foot)
                    && is_clear(outside, edge)
                    && is_clear(edge, seam.from)
            }
        }
    }

    /// Where a line, from `eye` to `target`, comes over a flight. It is found by halving.
    fn edge_of_flight(&self, seam: Seam, eye: Vec2, target: Vec2) -> Vec2 {
        let inward = self.sheet.connectors()[seam.connector].inward(seam.side);
        let half_width = Connector::WIDTH / 2.0 * self.radius;
        let is_over_it = |at: Vec2| {
            let offset = at - seam.from;
            offset.dot(inward) >= 0.0 && offset.perp_dot(inward).abs() <= half_width
        };
        let mut before = eye;
        let mut over = target;
        while !is_over_it(eye) && before.distance(over) > SLACK / 2.0 {
            let middle = before.midpoint(over);
            if middle == before || middle == over {
                break;
            }
            *if is_over_it(middle) { &mut over } else { &mut before } = middle;
        }
        before
    }

    /// What is left of a sound's range once it has come straight through floors, or the side of a vent.
    pub(crate) fn left_through_floors(
        &self,
        ends: [Vec2; 2],
        range: f32,
        share: f32,
    ) -> Option<f32> {
        let [from, to] = ends.map(|point| self.sheet.locate(point));
        let is_ducted = ends.iter().any(|point| self.sheet.is_in_a_vent(*point));
        let floors = self.sheet.floors_between(from.storey, to.storey).max(is_ducted.into());
        let mut left = range;
        for _ in 0..floors {
            left *= share;
        }
        let is_in_range = self.sheet.straight_distance(ends[0], ends[1]) <= range + SLACK;
        (floors > 0 && is_in_range).then_some(left - from.at.distance(to.at))
    }
}
