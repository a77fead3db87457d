//! Standing and looking about, which several activities do.

use super::{Context, Gaze};
use custodian_model::{Param::*, Tick};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sweep {
    since: Tick,
    centre: f32,
    /// 1 or -1: the side that she looks to first.
    side: f32,
}

impl Sweep {
    pub fn start(cx: &mut Context) -> Self {
        cx.halt();
        let side = if cx.dice.unit() < 0.5 { 1.0 } else { -1.0 };
        Self { since: cx.known.now, centre: cx.known.body.facing, side }
    }

    /// Where to look, until it is over.
    pub fn gaze(&self, cx: &Context) -> Option<Gaze> {
        // She does not turn away from something that she has half seen.
        if let Some(glimpse) = cx.known.fresh_lead().filter(|_| cx.known.has_a_glimpse()) {
            return Some(Gaze::At(glimpse));
        }
        let tuning = &cx.known.tuning;
        let done = cx.known.since(self.since) / tuning[SearchPause];
        let swing = self.side * libm::sinf(done * TAU) * tuning.radians(SearchSweep) / 2.0;
        (done < 1.0).then_some(Gaze::Facing(self.centre + swing))
    }
}
