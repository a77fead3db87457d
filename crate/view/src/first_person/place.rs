//! Where a point of the sheet is in the building, for an eye or a body.

use super::building::CEILING;
use crate::cutaway::Cutaway;
use custodian_space::{Connector, Space};
use glam::{Vec2, Vec3};

/// Where the feet are. Half way along a ladder or a vent, they have just passed through the ceiling or
/// the floor, since that is where the referee stops counting them as in view.
pub fn feet(point: Vec2, space: &Space) -> Vec3 {
    let sheet = space.sheet();
    let location = sheet.locate(point);
    match sheet.connector_at(point) {
        None => location.at.extend(location.height),
        Some(flight) if flight.is_a_flight => {
            let cutaway = Cutaway::new(space, location.storey);
            (cutaway.project(point) - cutaway.offset()).extend(location.height)
        }
        Some(shaft) => {
            let side = shaft.nearer_side(point);
            let mouth = sheet.locate(shaft.mouths[side]);
            let way = if leads_up(shaft, side, space) { 1.0 } else { -1.0 };
            mouth.at.extend(mouth.height + way * CEILING * depth(point, space))
        }
    }
}

/// How far into a ladder or a vent a point is, from 0 at either mouth to 1 half way. Elsewhere it is 0.
pub fn depth(point: Vec2, space: &Space) -> f32 {
    let shaft = space.sheet().connector_at(point).filter(|it| !it.is_a_flight);
    shaft.map_or(0.0, |it| 1.0 - (2.0 * it.share(point) - 1.0).abs())
}

/// Whether a ladder is entered through the ceiling from this side. A vent always opens in the floor.
pub fn leads_up(shaft: &Connector, side: usize, space: &Space) -> bool {
    let [here, there] = [side, 1 - side].map(|it| space.sheet().elevation(shaft.storeys[it]));
    shaft.kind != custodian_space::ConnectorKind::Vent && there > here
}

/// From 0 to 1 as `value` goes from one bound to the other, with no jolt at either.
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
