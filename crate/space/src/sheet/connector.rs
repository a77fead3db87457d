//! Stairs, ladders and vents, and the seams at their ends.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// No connector is shorter, in metres.
const SHORTEST: f32 = 1.0;
/// One that covers less ground than this, in metres, has no direction of its own in the plan.
const UPRIGHT: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectorKind {
    Stairs,
    Ladder,
    Vent,
}

/// A connector as a level describes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ConnectorSpec {
    pub kind: ConnectorKind,
    /// Each is a place in the plan, and its storey.
    pub ends: [(Vec2, usize); 2],
}

impl ConnectorSpec {
    /// From one end of its passage to the other. On one that is upright, up is up the page.
    pub(super) fn span(&self, elevations: &[f32]) -> Vec2 {
        let [(from, from_storey), (to, to_storey)] = self.ends;
        let run = to - from;
        let rise = elevations[to_storey] - elevations[from_storey];
        let is_upright = run.length() < UPRIGHT;
        let axis = if is_upright { Vec2::NEG_Y * rise.signum() } else { run.normalize() };
        axis * run.extend(rise).length().max(SHORTEST)
    }
}

/// A connector on the sheet. Its two *sides* are 0, the level's `from`, and 1, its `to`.
#[derive(Clone, Debug, PartialEq)]
pub struct Connector {
    pub kind: ConnectorKind,
    pub storeys: [usize; 2],
    /// Where it is entered, on those storeys.
    pub mouths: [Vec2; 2],
    /// The same two places in its own passage.
    pub ends: [Vec2; 2],
    /// A unit vector from the first of those to the second.
    pub axis: Vec2,
    pub length: f32,
    /// It is a flight of stairs with a direction in the plan, and so can be walked into and looked up.
    pub is_a_flight: bool,
}

/// A way between a storey and a connector: two points of the sheet that are one place in the building.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seam {
    pub connector: usize,
    pub side: usize,
    /// It leads from the storey into the connector.
    pub is_inward: bool,
    pub from: Vec2,
    pub to: Vec2,
}

impl Seam {
    pub fn reversed(self) -> Self {
        Self { is_inward: !self.is_inward, from: self.to, to: self.from, ..self }
    }

    /// Its point on the storey.
    pub fn mouth(self) -> Vec2 {
        if self.is_inward { self.from } else { self.to }
    }

    /// Its place among the four seams of every connector.
    pub(crate) fn index(self) -> usize {
        4 * self.connector + 2 * self.side + usize::from(self.is_inward)
    }
}

impl Connector {
    /// In body radii. Two bodies can pass in it.
    pub const WIDTH: f32 = 5.0;
    /// In body radii: how far from its middle a body's centre can be, and how near to a seam one crosses it.
    pub const REACH: f32 = 1.4;

    pub(super) fn new(spec: &ConnectorSpec, mouths: [Vec2; 2], middle: Vec2, span: Vec2) -> Self {
        let run = spec.ends[0].0.distance(spec.ends[1].0);
        Self {
            kind: spec.kind,
            storeys: spec.ends.map(|(_, storey)| storey),
            mouths,
            ends: [middle - span / 2.0, middle + span / 2.0],
            axis: span.normalize(),
            length: span.length(),
            is_a_flight: spec.kind == ConnectorKind::Stairs && run >= UPRIGHT,
        }
    }

    /// A unit vector that leads into it from one side.
    pub fn inward(&self, side: usize) -> Vec2 {
        if side == 0 { self.axis } else { -self.axis }
    }

    /// How far along it a point of its passage is, from 0 to 1.
    pub fn share(&self, point: Vec2) -> f32 {
        ((point - self.ends[0]).dot(self.axis) / self.length).clamp(0.0, 1.0)
    }

    pub fn nearer_side(&self, point: Vec2) -> usize {
        usize::from(self.share(point) > 0.5)
    }

    /// How far off its middle a body shows in the plan. On a ladder or in a vent, bodies squeeze by.
    pub(super) fn sidestep(&self, point: Vec2) -> Vec2 {
        let across = self.axis.perp();
        if self.is_a_flight { across * (point - self.ends[0]).dot(across) } else { Vec2::ZERO }
    }

    pub(super) fn way_in(&self, connector: usize, side: usize) -> Seam {
        Seam { connector, side, is_inward: true, from: self.mouths[side], to: self.ends[side] }
    }

    /// The floor of its passage, which goes on past each end so that a body can stand there.
    pub(crate) fn outline(&self, radius: f32) -> Vec<Vec2> {
        let along = self.axis * Self::WIDTH / 2.0 * radius;
        let across = along.perp();
        let [from, to] = [self.ends[0] - along, self.ends[1] + along];
        vec![from - across, to - across, to + across, from + across]
    }
}
