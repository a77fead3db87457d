//! Goes to the place of her evidence and looks round: warily for a noise (investigate), briskly
//! for an old sighting (inspect).

use super::{Context, Gaze, Step, sweep::Sweep};
use crate::{
    NoteKind, Purpose, Reason, Role, Source, group, knowledge::Knowledge, moves::Progress,
};
use custodian_model::{Param, Param::*, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Investigate {
    /// The place that she is checking, and her slot among those who check it.
    errand: Option<(Vec2, usize)>,
    since: Tick,
    role: Option<Role>,
    /// The doorway that she covers, if that is her part.
    covering: Option<Vec2>,
    arrived: Option<(Tick, Sweep)>,
    /// How many corners her path had left, and where and when she last peeked round one.
    corners: usize,
    peek: Option<(Vec2, Tick)>,
}

impl Investigate {
    pub fn step(&mut self, cx: &mut Context) -> Step {
        let Some(lead) = cx.known.trail else { return Step::Stop(Reason::EvidenceFaded) };
        if cx.lasted(InvestigateDuration) {
            return visited(Reason::TimeUp, cx);
        }
        // What she saw provokes her more than what she heard or was told, and for longer.
        let wary = lead.source != Source::Sight && cx.known.encounter.certain_since.is_none();
        let slot = group::slot(cx.known);
        let outdated = |(place, had): (Vec2, usize)| {
            place.distance(lead.at) > cx.known.tuning[EvidenceSamePlace] || slot > had
        };
        // Turning about for each step of a runner would get her nowhere.
        let committed = self.errand.is_some()
            && lead.source != Source::Sight
            && !cx.passed(self.since, PlanCommitTime);
        if !committed && self.errand.is_none_or(outdated) {
            self.set_off(lead.at, slot, if wary { MoveCarefulSpeed } else { MoveSearchSpeed }, cx);
        }
        match cx.progress() {
            Progress::Failed => return visited(Reason::MoveFailed, cx),
            Progress::Arrived => self.arrived = Some((cx.known.now, Sweep::start(cx))),
            Progress::Moving if wary && self.peeking(lead.at, cx) => {
                return Step::Pause(Gaze::At(lead.at));
            }
            Progress::Moving | Progress::Idle => {}
        }
        let gaze = match (self.arrived, self.covering) {
            (None, _) => Some(cx.wary_gaze()),
            (Some((since, _)), Some(doorway)) => {
                (!cx.passed(since, GroupWatchTime)).then_some(Gaze::At(doorway))
            }
            (Some((_, sweep)), None) => sweep.gaze(cx),
        };
        gaze.map_or_else(|| visited(Reason::NothingThere, cx), Step::Go)
    }

    fn set_off(&mut self, place: Vec2, slot: usize, speed: Param, cx: &mut Context) {
        let part = group::part(place, slot, cx.known);
        let to = part.map_or_else(|| stand_off(place, cx.known), |part| part.at);
        let role =
            group::colleagues(cx.known).next().map(|_| part.map_or(Role::Lead, |part| part.role));
        if let Some(role) = role.filter(|_| role != self.role) {
            cx.notes.add(NoteKind::Slot { slot, role, at: to }, &[cx.current.note]);
        }
        *self = Self {
            errand: Some((place, slot)),
            since: cx.known.now,
            role,
            covering: part.and_then(|part| part.covers),
            ..Self::default()
        };
        cx.go(to, if part.is_some() { Purpose::Slot } else { Purpose::Evidence }, speed);
    }

    /// She pauses on rounding each corner near the place. A rounded corner counts once.
    fn peeking(&mut self, place: Vec2, cx: &Context) -> bool {
        let at = cx.known.body.at;
        let tuning = &cx.known.tuning;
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
