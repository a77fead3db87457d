//! Comes to the marker that a beat names, and stands there to be seen.

use super::{Context, Gaze, Step, observe};
use crate::{Purpose, knowledge::Milestone, moves::Progress, reason::Outcome};
use custodian_model::{MarkerId, Param::*, Tick};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stage {
    pub marker: Option<MarkerId>,
    arrived: Option<Tick>,
    /// When she first saw the player facing her.
    noticed_since: Option<Tick>,
}

impl Stage {
    pub fn start(cx: &Context) -> Self {
        Self { marker: cx.known.cue, arrived: None, noticed_since: None }
    }

    pub fn bound_for(&self) -> Option<MarkerId> {
        self.marker.filter(|_| self.arrived.is_none())
    }

    pub fn step(&mut self, cx: &mut Context) -> Step {
        let Some(marker) = self.marker else { return Step::Stop(Outcome::Finished) };
        let spec = &cx.known.floor.markers[marker];
        let (at, facing, kind) = (spec.at, spec.facing, spec.kind);
        if self.arrived.is_none() && cx.progress() != Progress::Moving && cx.stands_at(at) {
            self.arrived = Some(cx.known.now);
        }
        let Some(arrived) = self.arrived else {
            if cx.known.cue != Some(marker) {
                return Step::Stop(Outcome::TimeUp);
            }
            cx.head_for(at, Purpose::Marker, MoveShadowSpeed);
            return Step::Go(Gaze::Ahead);
        };
        cx.known.log(Milestone::AtMarker(marker));
        if cx.known.noticed() {
            self.noticed_since.get_or_insert(cx.known.now);
        }
        let (_, beat) = observe::timings(Some(kind));
        match self.noticed_since {
            Some(since) if cx.passed(since, beat) => Step::Stop(Outcome::BeatOver),
            None if cx.passed(arrived, StageHold) => Step::Stop(Outcome::TimeUp),
            _ => Step::Go(cx.known.contact().map_or(Gaze::Facing(facing), Gaze::At)),
        }
    }
}
