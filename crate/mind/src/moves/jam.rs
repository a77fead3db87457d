//! The last resort in a crush. Detours, new slots and new moves each start her patience afresh, so
//! this watches her body instead: if it has gone nowhere for all her trying, she stops and waits.

use super::{Move, Purpose, Turn};
use crate::knowledge::Knowledge;
use custodian_model::{Param::MoveBlockedTime, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// In metres: less than this is going nowhere.
const NOWHERE: f32 = 1.0;
/// In body widths: a body this near is part of the crush.
const CRUSH: f32 = 2.5;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Jam {
    anchor: Vec2,
    /// Ticks for which she has had a move without leaving the anchor, and has since had none.
    tried: Tick,
    rested: Tick,
    wait_until: Tick,
}

impl Jam {
    /// Call on every tick. Waiting for the other side of a door to pass is not trying.
    pub fn watch(&mut self, current: Option<&Move>, turn: Option<Turn>, known: &Knowledge) {
        self.rested = if current.is_some() { 0 } else { self.rested + 1 };
        // An outside owner's move is left to its own deadline.
        let exempt = current.is_some_and(|current| current.purpose == Purpose::Order);
        let rested = 2 * self.rested > 3 * known.tuning.ticks(MoveBlockedTime);
        if exempt || rested || known.body.at.distance(self.anchor) > NOWHERE {
            self.anchor = known.body.at;
            self.tried = 0;
        }
        self.tried += Tick::from(current.is_some() && turn.is_none_or(|turn| turn.going));
    }

    /// Whether to give up her move and start to wait. One that has just come free gets a little longer.
    pub(super) fn gives_up(&mut self, current: &Move, known: &Knowledge) -> bool {
        let patience = 2 * known.tuning.ticks(MoveBlockedTime);
        let limit = if current.stalled > 0 { patience } else { patience + patience / 5 };
        let jammed = self.tried >= limit && is_crushed(known);
        if jammed {
            self.tried = 0;
            self.wait_until = known.now + patience;
        }
        jammed
    }

    pub fn is_waiting(&self, known: &Knowledge) -> bool {
        known.now < self.wait_until
    }
}

fn is_crushed(known: &Knowledge) -> bool {
    let mut bodies = known.machines.iter().map(|other| other.at).chain(known.obstacle);
    bodies.any(|body| body.distance(known.body.at) < CRUSH * 2.0 * known.floor.space.radius())
}
