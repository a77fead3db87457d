//! Walks her route in a loop, or returns to her post and keeps it.

use super::{Context, Gaze, Step};
use crate::{Purpose, Reason, moves::Progress};
use custodian_model::{Param::*, Tick};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Patrol {
    next: usize,
    waiting_since: Option<Tick>,
}

impl Patrol {
    /// A run opens with a pause, in which she sees what she was placed facing.
    pub fn first() -> Self {
        Self { next: 0, waiting_since: Some(0) }
    }

    pub fn start(cx: &Context) -> Self {
        let (route, at) = (&cx.known.brief.route, cx.known.body.at);
        let nearest = (0..route.len())
            .min_by(|a, b| route[*a].distance(at).total_cmp(&route[*b].distance(at)));
        Self { next: nearest.unwrap_or(0), waiting_since: None }
    }

    pub fn step(&mut self, cx: &mut Context) -> Step {
        if matches!(cx.progress(), Progress::Arrived | Progress::Failed) {
            cx.halt();
            self.next += 1;
            self.waiting_since = Some(cx.known.now);
        }
        let has_route = !cx.known.brief.route.is_empty();
        let waiting = self.waiting_since.is_some_and(|since| !cx.passed(since, PatrolPause));
        let hunts = cx.known.tuning.on(HuntAllowed);
        if hunts
            && !waiting
            && (!has_route || cx.lasted(PatrolDuration))
            && cx.tenure.since < cx.known.now
        {
            return Step::Stop(Reason::TimeUp);
        }
        let route = &cx.known.brief.route;
        let (to, purpose) = match route.get(self.next % route.len().max(1)) {
            Some(point) => (*point, Purpose::RoutePoint),
            None => (cx.known.brief.post, Purpose::Post),
        };
        if route.len() <= 1 && cx.progress() == Progress::Idle && stands_at(to, cx) {
            return Step::Go(Gaze::Facing(cx.known.brief.facing));
        }
        if !waiting && cx.progress() == Progress::Idle {
            cx.go(to, purpose, MoveWalkSpeed);
        }
        Step::Go(Gaze::Ahead)
    }
}

fn stands_at(point: glam::Vec2, cx: &Context) -> bool {
    let known = &cx.known;
    let near = |point: glam::Vec2| point.distance(known.body.at) <= known.tuning[MoveTolerance];
    near(point) || known.floor.space.nearest(point, known.tuning[MoveSnap]).is_some_and(near)
}
