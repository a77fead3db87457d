//! Visits likely places from her belief map until the timer ends it.

use super::{Context, Step, sweep::Sweep};
use crate::{Purpose, Reason, moves::Progress};
use custodian_model::{Param::*, Tick};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Search {
    /// The cell that she is heading for, and since when.
    target: Option<(usize, Tick)>,
    sweep: Option<Sweep>,
}

impl Search {
    pub fn step(&mut self, cx: &mut Context) -> Step {
        if cx.lasted(SearchDuration) {
            return Step::Stop(Reason::SearchTimedOut);
        }

        if let Some(gaze) = self.sweep.and_then(|sweep| sweep.gaze(cx)) {
            return Step::Go(gaze);
        }
        match self.target {
            Some((cell, since))
                if cx.progress() != Progress::Moving || checked(cell, since, cx) =>
            {
                (self.target, self.sweep) = (None, Some(Sweep::start(cx)));
            }
            Some(_) => {}
            None => match likely_cell(cx) {
                Some(cell) => {
                    self.target = Some((cell, cx.known.now));
                    cx.go(cx.known.floor.cells[cell].at, Purpose::SearchPoint, MoveSearchSpeed);
                }
                // The map may yet spread, so she looks about rather than giving up early.
                None => self.sweep = Some(Sweep::start(cx)),
            },
        }
        Step::Go(cx.wary_gaze())
    }
}

/// Near enough, and seen to be empty: she need not stand on the very spot.
fn checked(cell: usize, since: Tick, cx: &Context) -> bool {
    let known = &cx.known;
    let near =
        known.floor.cells[cell].at.distance(known.body.at) <= known.tuning[InvestigateStandOff];
    near && known.rooms.seen[cell] > since
}

/// A likely, reachable place that is not the one where she stands, with some chance mixed in.
fn likely_cell(cx: &mut Context) -> Option<usize> {
    let known = &*cx.known;
    let distances = known.distances_from(known.body.at);
    let appeal = |(cell, probability): (usize, f32)| {
        let walk = distances.to_spot(known.floor.cells[cell].spot)?;
        let chance = 1.0 + cx.dice.unit() * known.tuning[StalkVariety];
        let appeal = probability * chance / (1.0 + walk / known.tuning[SearchSpread]);
        (walk > known.tuning[EvidenceSamePlace]).then_some((cell, appeal))
    };
    let best = known.belief().into_iter().filter_map(appeal).max_by(|a, b| a.1.total_cmp(&b.1));
    best.map(|(cell, _)| cell)
}
