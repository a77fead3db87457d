//! Stalking on the move: to a marker, behind the player, or slowly at them.

use super::{Context, Gaze, Step};
use crate::{NoteKind, Purpose, Reason, markers, moves::Progress};
use custodian_model::{MarkerId, Param::*};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reposition {
    /// The marker, and where her evidence was when she chose it.
    target: Option<(MarkerId, Vec2)>,
}

impl Reposition {
    pub fn marker(&self) -> Option<MarkerId> {
        self.target.map(|(marker, _)| marker)
    }

    pub fn step(&mut self, cx: &mut Context) -> Step {
        let Some(lead) = cx.known.evidence.lead().copied() else {
            return Step::Stop(Reason::EvidenceFaded);
        };
        match (self.target, cx.progress()) {
            (Some((marker, _)), Progress::Arrived) => {
                cx.known.stand_at(marker);
                return Step::Stop(Reason::Arrived);
            }
            (Some((marker, _)), Progress::Failed) => {
                // Counting it as used sends her somewhere else next.
                cx.known.count_as_used(marker);
                return Step::Stop(Reason::MoveFailed);
            }
            _ => {}
        }
        if let Some(stop) = interruption(cx) {
            return stop;
        }
        let outdated = self.target.is_none_or(|(marker, chosen_for)| {
            cx.known.marker_removed[marker]
                || chosen_for.distance(lead.at) > cx.known.tuning[StalkRethinkDistance]
        });
        if outdated && cx.planning {
            self.choose(lead.at, cx);
        }
        Step::Go(cx.wary_gaze())
    }

    /// If the referee refuses her whole shortlist, she holds where she is.
    fn choose(&mut self, evidence: Vec2, cx: &mut Context) {
        let Some((marker, score)) = markers::choose(cx.known, cx.referee) else {
            self.target = None;
            return cx.halt();
        };
        if self.marker() != Some(marker) {
            cx.notes.add(NoteKind::MarkerChosen { marker, score }, &[cx.current.note]);
            cx.go(cx.known.floor.markers[marker].at, Purpose::Marker, MoveShadowSpeed);
        }
        self.target = Some((marker, evidence));
    }
}

/// Trails the player at a distance, stopping when they stop.
pub(super) fn follow(cx: &mut Context) -> Step {
    let Some(quarry) = cx.known.believed else { return Step::Stop(Reason::EvidenceFaded) };
    if let Some(stop) = interruption(cx) {
        return stop;
    }
    let known = &cx.known;
    let at = cx.known.body.at;
    let close =
        at.distance(quarry) <= known.tuning[StalkFollowDistance] && known.in_line(at, quarry);
    let moving = known.sighting.is_some_and(|seen| seen.velocity != Vec2::ZERO);
    let lost = known.fresh_lead().is_none()
        && known.last_sighting.is_some_and(|(tick, _)| tick >= cx.current.since);
    let committed = cx.lasted(PlanCommitTime);
    match cx.progress() {
        Progress::Failed => return Step::Stop(Reason::MoveFailed),
        _ if lost && committed => return Step::Stop(Reason::LostSight),
        _ if close && !moving && committed => return Step::Stop(Reason::CaughtUp),
        _ if close => return Step::Pause(Gaze::At(quarry)),
        _ => cx.head_for(quarry, Purpose::Follow, MoveShadowSpeed),
    }
    Step::Go(cx.wary_gaze())
}

/// Walks at a player who has seen her. Their nearness may then provoke her.
pub(super) fn advance(cx: &mut Context) -> Step {
    let Some(quarry) = cx.known.believed else { return Step::Stop(Reason::EvidenceFaded) };
    if cx.lasted(StalkAdvanceTime) {
        return Step::Stop(Reason::TimeUp);
    }
    if cx.progress() == Progress::Failed {
        return Step::Stop(Reason::MoveFailed);
    }
    cx.head_for(quarry, Purpose::Advance, MoveCarefulSpeed);
    Step::Go(cx.wary_gaze())
}

fn interruption(cx: &Context) -> Option<Step> {
    if cx.caught_moving() {
        return Some(Step::Stop(Reason::Noticed));
    }
    cx.lasted(StalkShadowTime).then_some(Step::Stop(Reason::TimeUp))
}
