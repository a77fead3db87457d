//! Stalking on the move: to a marker, behind the player, or slowly at them.

use super::{Context, Gaze, Step};
use crate::{NoteKind, Purpose, knowledge::Milestone, markers, moves::Progress, reason::Outcome};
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
            return Step::Stop(Outcome::EvidenceFaded);
        };
        match (self.target, cx.progress()) {
            (Some((marker, _)), Progress::Arrived) => {
                cx.known.log(Milestone::AtMarker(marker));
                return Step::Stop(Outcome::Arrived);
            }
            (Some((marker, _)), Progress::Failed) => {
                cx.known.log(Milestone::MissedMarker(marker));
                return Step::Stop(Outcome::MoveFailed);
            }
            _ => {}
        }
        if let Some(stop) = interruption(cx) {
            return stop;
        }
        let outdated = self.target.is_none_or(|(marker, chosen_for)| {
            cx.known.marker_removed[marker]
                || cx.known.distance(chosen_for, lead.at) > cx.known.tuning[StalkRethinkDistance]
        });
        if outdated && cx.planning {
            self.choose(lead.at, cx);
        }
        Step::Go(cx.wary_gaze())
    }

    /// If the referee refuses her whole shortlist, she holds where she is.
    fn choose(&mut self, evidence: Vec2, cx: &mut Context) {
        let Some((marker, score)) = markers::choose(&cx.known, cx.referee) else {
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
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Follow {
    /// Her best guess when she last had news. The peak of her belief moves with every glance, and
    /// turning after it would get her nowhere.
    guess: Option<Vec2>,
}

impl Follow {
    pub fn step(&mut self, cx: &mut Context) -> Step {
        let known = &*cx.known;
        self.guess = known.fresh_lead().or(self.guess).or(known.believed);
        let Some(guess) = self.guess else { return Step::Stop(Outcome::EvidenceFaded) };
        if let Some(stop) = interruption(cx) {
            return stop;
        }
        let at = known.body.at;
        let close = known.distance_to(guess) <= known.tuning[StalkFollowDistance]
            && known.in_line(at, guess);
        let moving = known.sighting.is_some_and(|seen| seen.velocity != Vec2::ZERO);
        let lost = known.fresh_lead().is_none()
            && known.last_sighting.is_some_and(|(tick, _)| tick >= cx.current.since);
        let committed = cx.lasted(PlanCommitTime);
        match cx.progress() {
            Progress::Failed => return Step::Stop(Outcome::MoveFailed),
            _ if lost && committed => return Step::Stop(Outcome::LostSight),
            _ if close && !moving && committed => return Step::Stop(Outcome::CaughtUp),
            _ if close => return Step::Pause(Gaze::At(guess)),
            _ => cx.head_for(guess, Purpose::Follow, MoveShadowSpeed),
        }
        Step::Go(cx.wary_gaze())
    }
}

/// Walks at a player who has seen her. Their nearness may then provoke her.
pub(super) fn advance(cx: &mut Context) -> Step {
    let Some(lead) = cx.known.trail else { return Step::Stop(Outcome::EvidenceFaded) };
    if cx.lasted(StalkAdvanceTime) {
        return Step::Stop(Outcome::TimeUp);
    }
    if cx.progress() == Progress::Failed {
        return Step::Stop(Outcome::MoveFailed);
    }
    cx.head_for(lead.at, Purpose::Advance, MoveCarefulSpeed);
    Step::Go(cx.wary_gaze())
}

fn interruption(cx: &Context) -> Option<Step> {
    if cx.caught_moving() {
        return Some(Step::Stop(Outcome::Noticed));
    }
    cx.lasted(StalkShadowTime).then_some(Step::Stop(Outcome::TimeUp))
}
