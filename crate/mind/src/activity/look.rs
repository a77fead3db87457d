//! Stops and turns to a first noise or glimpse. The player can still hide.

use super::{Context, Gaze, Step};
use crate::{Purpose, Source, moves::Progress, reason::Outcome};
use custodian_model::Param::*;
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Look {
    edged: bool,
}

impl Look {
    pub fn step(&mut self, cx: &mut Context) -> Step {
        let Some(lead) = cx.known.evidence.lead().copied() else {
            return Step::Stop(Outcome::EvidenceFaded);
        };
        if cx.lasted(LookDuration)
            && !std::mem::replace(&mut self.edged, true)
            && lead.source == Source::Sound
            && lead.confidence >= cx.known.tuning[InvestigateConfidence]
            && cx.known.tuning.on(InvestigateWalks)
        {
            edge_towards(lead.at, cx);
        }
        if !self.edged || cx.progress() == Progress::Moving {
            return Step::Go(Gaze::At(lead.at));
        }
        Step::Stop(Outcome::Looked)
    }
}

/// A short move along the first leg of the way there.
fn edge_towards(noise: Vec2, cx: &mut Context) {
    let known = &*cx.known;
    let at = cx.known.body.at;
    let Ok(route) = known.floor.space.route(at, noise, known.access()) else { return };
    let length = known.tuning[LookEdge].min(route.length - known.tuning[InvestigateStandOff]);
    if let Some(corner) = route.points.get(1).filter(|_| length > known.tuning[MoveTolerance]) {
        cx.go(route.points[0].move_towards(*corner, length), Purpose::Evidence, MoveCarefulSpeed);
    }
}
