//! Walks her route in a loop, or returns to her post and keeps it.

use super::{Context, Gaze, Step};
use crate::{Purpose, knowledge::Milestone, moves::Progress, reason::Outcome};
use custodian_model::{Param::*, Tick};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Patrol {
    waiting_since: Option<Tick>,
    /// The route's own pause at the point that she has reached, if it has one.
    pause: Option<Tick>,
}

/// A run opens with a pause, in which she sees what she was placed facing.
impl Default for Patrol {
    fn default() -> Self {
        Self { waiting_since: Some(0), pause: None }
    }
}

impl Patrol {
    /// She goes on from where she left off, or if she has been far afield, from the nearest point.
    pub fn start(cx: &mut Context) -> Self {
        let route = &cx.known.brief.route;
        let at = cx.known.body.at;
        let nearest = (0..route.len()).min_by(|a, b| {
            cx.known.distance(route[*a], at).total_cmp(&cx.known.distance(route[*b], at))
        });
        if let Some(point) = cx.known.round.or(nearest) {
            cx.known.log(Milestone::Round(point));
        }
        Self { waiting_since: None, pause: None }
    }

    pub fn step(&mut self, cx: &mut Context) -> Step {
        if matches!(cx.progress(), Progress::Arrived | Progress::Failed) {
            let brief = &cx.known.brief;
            let arrived = cx.progress() == Progress::Arrived;
            let point = cx.known.round.unwrap_or(0) % brief.route.len().max(1);
            self.pause = brief.pauses.get(point).copied().filter(|pause| arrived && *pause > 0);
            cx.halt();
            cx.known.log(Milestone::Round(point + 1));
            self.waiting_since = Some(cx.known.now);
        }
        let pause = self.pause.unwrap_or_else(|| cx.known.tuning.ticks(PatrolPause));
        let waiting = self.waiting_since.is_some_and(|since| cx.known.now - since < pause);
        if !waiting && has_other_work(cx) {
            return Step::Stop(Outcome::TimeUp);
        }
        let brief = &cx.known.brief;
        let (to, purpose) =
            match brief.route.get(cx.known.round.unwrap_or(0) % brief.route.len().max(1)) {
                Some(point) => (*point, Purpose::RoutePoint),
                None => (brief.post.at, Purpose::Post),
            };
        if brief.route.len() <= 1 && cx.progress() == Progress::Idle && cx.stands_at(to) {
            return Step::Go(Gaze::Facing(brief.post.facing));
        }
        if !waiting && cx.progress() == Progress::Idle {
            cx.go(to, purpose, MoveWalkSpeed);
        }
        Step::Go(Gaze::Ahead)
    }
}

fn has_other_work(cx: &Context) -> bool {
    let brief = &cx.known.brief;
    let hunts =
        cx.known.tuning.on(HuntAllowed) && (brief.route.is_empty() || cx.lasted(PatrolDuration));
    hunts || !brief.stations.is_empty()
}
