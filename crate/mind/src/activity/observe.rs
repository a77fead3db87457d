//! Stands still and watches, from a marker or from where she happens to be.

use super::{Context, Gaze, Step};
use crate::{
    knowledge::{Knowledge, Milestone},
    reason::Outcome,
};
use custodian_model::{MarkerKind, Param, Param::*, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Observe {
    /// Where her evidence was when she took up this position.
    chosen_for: Option<Vec2>,
    /// When she first saw the player facing her.
    noticed_since: Option<Tick>,
    resting_gaze: Gaze,
}

impl Observe {
    pub fn start(cx: &Context) -> Self {
        let chosen_for = cx.known.evidence.lead().map(|lead| lead.at);
        Self { chosen_for, noticed_since: None, resting_gaze: resting_gaze(&cx.known) }
    }

    pub fn step(&mut self, cx: &mut Context) -> Step {
        let marker = cx.known.at_marker.filter(|marker| !cx.known.marker_removed[*marker]);
        let (wait, beat) = timings(marker.map(|marker| cx.known.floor.markers[marker].kind));
        if let Some(marker) = marker {
            cx.known.log(Milestone::AtMarker(marker));
        }
        if cx.known.noticed() {
            self.noticed_since.get_or_insert(cx.known.now);
        }
        let lost = marker.is_none() && !cx.known.tracking() && cx.lasted(PlanCommitTime);
        match self.noticed_since {
            Some(since) if cx.passed(since, beat) => return Step::Stop(Outcome::BeatOver),
            Some(_) => {}
            None if cx.lasted(wait) => return Step::Stop(Outcome::TimeUp),
            None if lost
                && cx.known.last_sighting.is_some_and(|(tick, _)| tick >= cx.current.since) =>
            {
                return Step::Stop(Outcome::LostSight);
            }
            None if cx.planning && cx.lasted(PlanCommitTime) && self.left_behind(cx) => {
                return Step::Stop(Outcome::EvidenceMoved);
            }
            None => {}
        }
        Step::Go(cx.known.fresh_lead().map_or(self.resting_gaze, Gaze::At))
    }

    /// The slider for her wait. Once she is noticed, the beat ends it instead.
    pub fn time_limit(&self, known: &Knowledge) -> Option<Param> {
        let marker = known.at_marker.filter(|marker| !known.marker_removed[*marker]);
        let (wait, _) = timings(marker.map(|marker| known.floor.markers[marker].kind));
        self.noticed_since.is_none().then_some(wait)
    }

    /// The player has moved well away from her, and out of her line.
    fn left_behind(&self, cx: &Context) -> bool {
        let known = &*cx.known;
        let at = cx.known.body.at;
        let Some((then, lead)) = self.chosen_for.zip(known.evidence.lead()) else { return false };
        let gained = known.distance_to(lead.at) - known.distance_to(then);
        gained > known.tuning[StalkRethinkDistance] && !known.in_line(at, lead.at)
    }
}

/// How long she waits, and how long she holds the player's gaze.
pub(super) fn timings(kind: Option<MarkerKind>) -> (Param, Param) {
    match kind {
        Some(MarkerKind::Door) => (MarkersDoorWait, MarkersDoorBeat),
        Some(MarkerKind::Corner) => (MarkersCornerWait, MarkersCornerBeat),
        Some(MarkerKind::Alcove) => (MarkersAlcoveWait, MarkersAlcoveBeat),
        Some(MarkerKind::Sightline) => (MarkersSightlineWait, MarkersSightlineBeat),
        None => (StalkWatchTime, StalkBeat),
    }
}

/// Where she expects the player to appear; failing that, the way the marker faces.
fn resting_gaze(known: &Knowledge) -> Gaze {
    let in_line = |at: &Vec2| known.in_line(known.body.at, *at);
    let doorways = known.expected_doorways().into_iter().filter(|doorway| in_line(&doorway.beyond));
    let doorway = doorways.max_by(|a, b| a.weight.total_cmp(&b.weight));
    let spot = known.believed.filter(in_line).or(doorway.map(|doorway| doorway.beyond));
    match (spot, known.at_marker) {
        (Some(spot), _) => Gaze::At(spot),
        (None, Some(marker)) => Gaze::Facing(known.floor.markers[marker].facing),
        (None, None) => known.believed.map_or(Gaze::Ahead, Gaze::At),
    }
}
