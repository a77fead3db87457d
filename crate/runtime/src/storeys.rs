//! Between a game's places, which have a height, and the runtime's points, which say their storey.

use crate::floor::unknown;
use crate::{Error, Floor, Point};
use custodian_space::{Connector, ConnectorKind, Space};
use glam::Vec2;

/// In metres: how far a game's feet may be from a floor or a step, and still be on it.
const UNDERFOOT: f32 = 0.5;

/// Where a [`Point`] is in the building.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Location<'a> {
    /// x and y in the plan, as the level has them.
    pub at: [f32; 2],
    /// Of the floor, or the step, underfoot.
    pub height: f32,
    /// The `id` of the storey, if the level lists any. In a connector, it is that of the nearer end.
    pub storey: Option<&'a str>,
    /// The `id` of the stairs, ladder or vent that it is in.
    pub connector: Option<&'a str>,
}

impl Floor {
    /// Where one of the runtime's points is.
    pub fn locate(&self, point: Point) -> Location<'_> {
        let level = &self.0.level;
        let found = self.0.space().sheet().locate(point.into());
        Location {
            at: found.at.into(),
            height: found.height,
            storey: level.storeys.get(found.storey).map(|storey| &*storey.id),
            connector: found.connector.map(|index| &*level.connectors[index].id),
        }
    }

    /// The point for a place on the storey with this id.
    ///
    /// # Errors
    /// There is none.
    pub fn point_on(&self, storey: &str, at: [f32; 2]) -> Result<Point, Error> {
        let level = &self.0.level;
        let names = level.storeys.iter().map(|it| &*it.id);
        let storey = level.storey_id(storey).ok_or_else(|| unknown("storey", storey, names))?;
        Ok(self.0.space().sheet().place(at.into(), storey.index()).into())
    }

    /// The point for feet at a place and a height: on stairs or a ladder if they are there, and
    /// otherwise on the highest storey that is not above them.
    pub fn point_at_height(&self, at: [f32; 2], height: f32) -> Point {
        let space = self.0.space();
        let sheet = space.sheet();
        let at = Vec2::from(at);
        let mut climbs = sheet.connectors().iter().filter_map(|it| point_in(it, at, height, space));
        let gap = |storey: &usize| {
            let above_the_feet = sheet.elevation(*storey) - height;
            (above_the_feet > UNDERFOOT, above_the_feet.abs().to_bits())
        };
        let storey = (0..sheet.storey_count()).min_by_key(gap).unwrap_or(0);
        climbs.next().unwrap_or(sheet.place(at, storey)).into()
    }
}

fn point_in(connector: &Connector, at: Vec2, height: f32, space: &Space) -> Option<Vec2> {
    let sheet = space.sheet();
    let [from, to] = connector.mouths.map(|mouth| sheet.locate(mouth));
    let run = to.at - from.at;
    let share = match connector.kind {
        ConnectorKind::Vent => return None,
        _ if connector.is_a_flight => (at - from.at).dot(run) / run.length_squared(),
        _ => (height - from.height) / (to.height - from.height),
    };
    let aside = at - from.at.lerp(to.at, share);
    let is_on_it = share > 0.0
        && share < 1.0
        && aside.length() <= Connector::WIDTH / 2.0 * space.radius()
        && (from.height + (to.height - from.height) * share - height).abs() <= UNDERFOOT;
    let aside = if connector.is_a_flight { aside } else { Vec2::ZERO };
    is_on_it.then(|| connector.ends[0].lerp(connector.ends[1], share) + aside)
}
