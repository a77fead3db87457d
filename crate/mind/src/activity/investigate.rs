//! Goes to the place of her evidence and looks round: warily for a noise (investigate), briskly
//! for an old sighting (inspect), and at a run for an alarm.

use super::{Context, Gaze, Step, sweep::Sweep};
use crate::floor::WayOut;
use crate::{
    Evidence, NoteKind, Purpose, Role, Source, group,
    knowledge::{Attempt, Knowledge},
    moves::Progress,
    reason::Outcome,
};
use custodian_model::{Param, Param::*, Tick, seconds};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Investigate {
    /// The place that she is checking, and her slot among those who check it.
    errand: Option<(Vec2, usize)>,
    since: Tick,
    speed: Option<Param>,
    /// The seconds that her first move was given.
    whole_walk: Option<f32>,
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
        let Some(lead) = cx.known.trail else { return Step::Stop(Outcome::EvidenceFaded) };
        let time = self.time_limit(&cx.known);
        if self.arrived.is_none() && cx.known.since(cx.current.since) >= time {
            return Step::Stop(Outcome::TimeUp);
        }
        let speed = speed_towards(lead.source, &cx.known);
        let wary = speed == MoveCarefulSpeed;
        // An alarm does not wait for her to finish creeping.
        let is_hurried = self.speed != Some(speed) && speed == MoveAlarmSpeed;
        let slot = group::slot(&cx.known);
        let outdated = |(place, had): (Vec2, usize)| {
            place.distance(lead.at) > cx.known.tuning[EvidenceSamePlace] || slot > had
        };
        // Turning about for each step of a runner would get her nowhere.
        let committed = self.errand.is_some()
            && lead.source != Source::Sight
            && !cx.passed(self.since, PlanCommitTime);
        if is_hurried || (!committed && self.errand.is_none_or(outdated)) {
            self.set_off(lead, slot, speed, cx);
        }
        match cx.progress() {
            Progress::Failed => return Step::Stop(Outcome::MoveFailed),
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
        gaze.map_or(Step::Stop(Outcome::NothingThere), Step::Go)
    }

    /// Having once given up a long walk, she allows for all of the next.
    pub fn time_limit(&self, known: &Knowledge) -> f32 {
        let whole_walk = self.whole_walk.filter(|_| known.failures(Attempt::Detour) > 0);
        known.tuning[InvestigateDuration].max(whole_walk.unwrap_or(0.0))
    }

    fn set_off(&mut self, lead: Evidence, slot: usize, speed: Param, cx: &mut Context) {
        let place = lead.at;
        let part = group::part(place, slot, &cx.known);
        let to = part.map_or_else(|| vantage(lead, &cx.known), |part| part.at);
        let role =
            group::colleagues(&cx.known).next().map(|_| part.map_or(Role::Lead, |part| part.role));
        if let Some(role) = role.filter(|_| role != self.role) {
            cx.notes.add(NoteKind::Slot { slot, role, at: to }, &[cx.current.note]);
        }
        *self = Self {
            errand: Some((place, slot)),
            since: cx.known.now,
            speed: Some(speed),
            whole_walk: self.whole_walk,
            role,
            covering: part.and_then(|part| part.covers),
            ..Self::default()
        };
        cx.go(to, if part.is_some() { Purpose::Slot } else { Purpose::Evidence }, speed);
        let allowed = cx.mover.current().map(|walk| seconds(walk.deadline - cx.known.now));
        self.whole_walk = self.whole_walk.or(allowed);
    }

    /// She pauses on rounding each corner near the place. A rounded corner counts once.
    fn peeking(&mut self, place: Vec2, cx: &Context) -> bool {
        let at = cx.known.body.at;
        let tuning = &cx.known.tuning;
        let corners = cx.mover.current().map_or(0, |current| current.follower.ahead().len());
        let rounded = corners < std::mem::replace(&mut self.corners, corners);
        let new = self.peek.is_none_or(|(last, _)| last.distance(at) > tuning[EvidenceSamePlace]);
        if rounded && new && cx.known.distance_to(place) <= tuning[SearchSpread] {
            self.peek = Some((at, cx.known.now));
        }
        self.peek.is_some_and(|(_, since)| !cx.passed(since, InvestigatePeek))
    }
}

/// What she saw provokes her more than what she heard or was told, and for longer.
fn speed_towards(source: Source, known: &Knowledge) -> Param {
    if known.is_rallied() {
        MoveAlarmSpeed
    } else if source == Source::Sight || known.encounter.certain_since.is_some() {
        MoveSearchSpeed
    } else {
        MoveCarefulSpeed
    }
}

/// Where to stand to see what her evidence is about.
fn vantage(lead: Evidence, known: &Knowledge) -> Vec2 {
    let space = &known.floor.space;
    let at = known.body.at;
    // Whoever moved a door is behind it, or she would have seen them.
    if lead.source == Source::Door {
        let ways = space.room_at(at).map_or(&[][..], |room| known.floor.ways_out(room));
        let is_it =
            |way: &&WayOut| known.floor.distance_to_opening(lead.at, way.opening) < space.radius();
        return ways.iter().find(is_it).map_or(lead.at, |way| way.beyond);
    }
    // A little short of the place on the last leg of the way there, unless that is behind a shut door.
    let route = space.route(at, lead.at, known.access());
    let short = match route.as_ref().map(|route| (route.complete, route.last_part())) {
        Ok((true, [.., corner, end])) => {
            end.move_towards(*corner, known.tuning[InvestigateStandOff])
        }
        _ => lead.at,
    };
    if known.in_line(short, lead.at) { short } else { lead.at }
}
