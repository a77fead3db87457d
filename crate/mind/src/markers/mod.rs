//! Choosing where to stand. She ranks from her own evidence; the referee can only demote or forbid.

mod score;

pub(crate) use score::Scorer;
pub use score::{Score, Term};

use crate::{Question, Referee, knowledge::Knowledge};
use custodian_model::{MarkerId, Param::*, descending};

/// A marker as she sees it, before asking anyone.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Ranked {
    pub marker: MarkerId,
    pub score: Score,
    /// Whether she knows of a way there.
    pub reachable: bool,
}

/// Every marker that still exists, best first.
pub(crate) fn rank(known: &Knowledge) -> Vec<Ranked> {
    let scorer = Scorer::new(known);
    let mut ranked: Vec<Ranked> = existing(known).map(|marker| scorer.rate(marker)).collect();
    ranked.sort_by_cached_key(|it| descending(it.score.total()));
    ranked
}

fn existing(known: &Knowledge) -> impl Iterator<Item = MarkerId> {
    MarkerId::all(known.floor.markers.len()).filter(|marker| !known.marker_removed[*marker])
}

/// One marker with no score, if it still exists.
pub(crate) fn unscored(marker: MarkerId, known: &Knowledge) -> Option<Ranked> {
    if *known.marker_removed.get(marker.index())? {
        return None;
    }
    let walk = |spot| known.distances_from(known.body.at).to_spot(spot);
    let reachable = known.floor.marker_spots[marker].and_then(walk).is_some();
    Some(Ranked { marker, score: Score::default(), reachable })
}

/// Whether her brief lets her use the marker's zone and tags.
pub(crate) fn permitted(marker: MarkerId, known: &Knowledge) -> bool {
    let spec = &known.floor.markers[marker];
    let brief = &known.brief;
    let in_her_zones = || known.floor.zone_at(spec.at).is_some_and(|z| brief.zones.contains(&z));
    (brief.zones.is_empty() || in_her_zones())
        && !spec.tags.iter().any(|t| brief.avoid_tags.contains(t))
}

/// Whether, for all she knows, she could go and stand there next.
fn usable(ranked: &Ranked, known: &Knowledge) -> bool {
    ranked.reachable && may_be_next(ranked.marker, known)
}

fn may_be_next(marker: MarkerId, known: &Knowledge) -> bool {
    permitted(marker, known) && known.at_marker != Some(marker)
}

/// Whether any marker is [`usable`]. One is most often near, so she does not flood the whole floor.
pub(crate) fn any_usable(known: &Knowledge) -> bool {
    let spots: Vec<_> = existing(known)
        .filter(|marker| may_be_next(*marker, known))
        .filter_map(|marker| known.floor.marker_spots[marker])
        .collect();
    if spots.is_empty() {
        return false;
    }
    let mut floods = known.widening_floods(known.tuning[MarkersFarDistance]);
    floods.any(|flood| spots.iter().any(|spot| flood.to_spot(*spot).is_some()))
}

/// The best marker to walk to, or none if the referee refuses her whole shortlist.
pub(crate) fn choose(known: &Knowledge, referee: &mut dyn Referee) -> Option<(MarkerId, Score)> {
    let usable = rank(known).into_iter().filter(|ranked| {
        usable(ranked, known) && known.may_go_to(known.floor.markers[ranked.marker].at)
    });
    let shortlist = usable.take(known.tuning.count(MarkersShortlist));
    let answered = shortlist.filter_map(|Ranked { marker, score, .. }| {
        let free = referee.allows(vacancy(marker, known));
        free.then(|| (marker, score.with_answers(marker, known, referee)))
    });
    answered.reduce(|best, next| if next.1.total() > best.1.total() { next } else { best })
}

/// Is there room for her body on the marker?
pub(crate) fn vacancy(marker: MarkerId, known: &Knowledge) -> Question {
    let distance = 2.0 * known.floor.space.radius();
    Question::Clear { at: known.floor.markers[marker].at, distance }
}

/// Would she be out of the player's view on the marker?
pub(crate) fn concealment(marker: MarkerId, known: &Knowledge) -> Question {
    Question::Hidden {
        at: known.floor.markers[marker].at,
        margin: known.tuning[RelocationViewMargin],
        angle: known.tuning.radians(RelocationAngleMargin),
    }
}
