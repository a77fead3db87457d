//! Goes to the place of her evidence and looks round: warily for a noise (investigate), briskly
//! for an old sighting (inspect).

use super::{Context, Gaze, Step, sweep::Sweep};
use crate::{Purpose, Reason, Tactic, knowledge::Knowledge, moves::Progress};
use custodian_model::{Param::*, Tick};
use glam::Vec2;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Investigate {
    place: Option<Vec2>,
    sweep: Option<Sweep>,
    /// How many corners her path had left, and where and when she last peeked round one.
    corners: usize,
    peek: Option<(Vec2, Tick)>,
}

impl Investigate {
    pub fn step(&mut self, cx: &mut Context) -> Step {
        let Some(lead) = cx.known.trail else {
            return Step::Stop(Reason::EvidenceFaded);
        };
        let wary = cx.tenure.tactic == Tactic::Investigate;
        if cx.lasted(InvestigateDuration) {
            return visited(Reason::TimeUp, cx);
        }
        if self
            .place
            .is_none_or(|place| place.distance(lead.at) > cx.known.tuning[EvidenceSamePlace])
        {
            (self.place, self.sweep, self.corners) = (Some(lead.at), None, 0);
            let speed = if wary { MoveCarefulSpeed } else { MoveSearchSpeed };
            cx.go(stand_off(lead.at, cx.known), Purpose::Evidence, speed);
        }
        match cx.progress() {
            Progress::Failed => return visited(Reason::MoveFailed, cx),
            Progress::Arrived => self.sweep = Some(Sweep::start(cx)),
            Progress::Moving if wary && self.peeking(lead.at, cx) => {
                return Step::Pause(Gaze::At(lead.at));
            }
            Progress::Moving | Progress::Idle => {}
        }
        match self.sweep {
            Some(sweep) => {
                sweep.gaze(cx).map_or_else(|| visited(Reason::NothingThere, cx), Step::Go)
            }
            None => Step::Go(cx.wary_gaze()),
        }
    }

    /// She pauses on rounding each corner near the place. A rounded corner counts once.
    fn peeking(&mut self, place: Vec2, cx: &Context) -> bool {
        let (at, tuning) = (cx.known.body.at, &cx.known.tuning);
        let corners = cx.mover.current().map_or(0, |current| current.follower.ahead().len());
        let rounded = corners < std::mem::replace(&mut self.corners, corners);
        let new = self.peek.is_none_or(|(last, _)| last.distance(at) > tuning[EvidenceSamePlace]);
        if rounded && new && at.distance(place) <= tuning[SearchSpread] {
            self.peek = Some((at, cx.known.now));
        }
        self.peek.is_some_and(|(_, since)| !cx.passed(since, InvestigatePeek))
    }
}

fn visited(reason: Reason, cx: &mut Context) -> Step {
    cx.known.mark_visited();
    Step::Stop(reason)
}

/// A point a little short of the place, on the last leg of the way there.
fn stand_off(place: Vec2, known: &Knowledge) -> Vec2 {
    let route = known.floor.space.route(known.body.at, place, known.access());
    match route.as_ref().map(|route| (route.complete, route.points.as_slice())) {
        Ok((true, [.., corner, end])) => {
            end.move_towards(*corner, known.tuning[InvestigateStandOff])
        }
        _ => place,
    }
}
