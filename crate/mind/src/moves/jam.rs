//! The last resort in a crush. Detours, new slots and new moves each start her patience afresh, so
//! this watches her body instead: if it has gone nowhere for all her trying, she stops and waits.

use super::{Move, Purpose};
use crate::knowledge::Knowledge;
use custodian_model::{Param::MoveBlockedTime, Tick};
use glam::Vec2;

/// In body widths: less than this is going nowhere, and a body this near is part of the crush.
const NOWHERE: f32 = 1.5;
const CRUSH: f32 = 2.5;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Jam {
    anchor: Vec2,
    /// Ticks for which she has tried to get away from the anchor, and the last of them.
    tried: Tick,
    last_tried: Tick,
    wait_until: Tick,
}

impl Jam {
    /// Call on each tick that she walks. True once she should give up.
    pub(super) fn tries(&mut self, current: &Move, known: &Knowledge) -> bool {
        let (at, width) = (known.body.at, 2.0 * known.floor.space.radius());
        let patience = 2 * known.tuning.ticks(MoveBlockedTime);
        // An outside owner's move is left to its own deadline.
        let exempt = current.purpose == Purpose::Order;
        if exempt
            || at.distance(self.anchor) > NOWHERE * width
            || known.now - self.last_tried > patience
        {
            (self.anchor, self.tried) = (at, 0);
        }
        (self.tried, self.last_tried) = (self.tried + 1, known.now);
        let jammed = self.tried >= patience && current.stalled > 0 && is_crushed(known);
        if jammed {
            (self.tried, self.wait_until) = (0, known.now + patience);
        }
        jammed
    }

    /// She waits no longer than there is someone to wait for.
    pub fn is_waiting(&self, known: &Knowledge) -> bool {
        known.now < self.wait_until && is_crushed(known)
    }
}

fn is_crushed(known: &Knowledge) -> bool {
    let mut bodies = known.machines.iter().map(|other| other.at).chain(known.obstacle);
    bodies.any(|body| body.distance(known.body.at) < CRUSH * 2.0 * known.floor.space.radius())
}
