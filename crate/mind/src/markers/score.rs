//! A marker's score: seven terms, each from 0 to 1 and weighted by a slider.

use super::Ranked;
use crate::knowledge::{Doorway, Knowledge, LinesToMarkers};
use crate::{Question, Referee};
use custodian_model::{MarkerId, MarkerKind, Param, Param::*};
use custodian_space::Distances;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

named! {
    Term {
        Distance = "distance",
        Visibility = "visibility",
        Navigation = "navigation",
        Occupancy = "occupancy",
        Recent = "recent",
        View = "view",
        Reveal = "reveal",
    }
}

impl Term {
    pub fn weight(self) -> Param {
        match self {
            Term::Distance => MarkersDistanceWeight,
            Term::Visibility => MarkersVisibilityWeight,
            Term::Navigation => MarkersNavigationWeight,
            Term::Occupancy => MarkersOccupancyWeight,
            Term::Recent => MarkersRecentWeight,
            Term::View => MarkersViewWeight,
            Term::Reveal => MarkersRevealWeight,
        }
    }
}

/// What each term adds, after weighting. Occupancy, recent use and view only take away.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<(Term, f32)>", into = "Vec<(Term, f32)>")]
pub struct Score([f32; Term::ALL.len()]);

impl From<Vec<(Term, f32)>> for Score {
    fn from(terms: Vec<(Term, f32)>) -> Self {
        let mut score = Self::default();
        for (term, value) in terms {
            score.0[term as usize] = value;
        }
        score
    }
}

impl From<Score> for Vec<(Term, f32)> {
    fn from(score: Score) -> Self {
        Term::ALL.iter().copied().zip(score.0).collect()
    }
}

impl Score {
    pub fn total(&self) -> f32 {
        self.0.iter().sum()
    }

    pub fn term(&self, term: Term) -> f32 {
        self.0[term as usize]
    }

    fn set(&mut self, term: Term, value: f32, known: &Knowledge) {
        self.0[term as usize] = value * known.tuning[term.weight()];
    }

    /// Adds the two terms that only the referee can settle.
    pub(crate) fn with_answers(
        mut self,
        marker: MarkerId,
        known: &Knowledge,
        referee: &mut dyn Referee,
    ) -> Self {
        let at = known.floor.markers[marker].at;
        let distance = known.tuning[MarkersCrowdRadius];
        let questions = [
            (Term::Occupancy, Question::Clear { at, distance }),
            (Term::View, super::concealment(marker, known)),
        ];
        for (term, question) in questions {
            if !referee.allows(question) {
                self.set(term, -1.0, known);
            }
        }
        self
    }
}

/// What all markers are scored against, worked out once.
pub(crate) struct Scorer<'a> {
    known: &'a Knowledge,
    from_her: Arc<Distances>,
    lines: LinesToMarkers<'a>,
    quarry: Option<Quarry>,
}

/// The player as she believes them to be.
struct Quarry {
    at: Vec2,
    distances: Arc<Distances>,
    walk_from_her: Option<f32>,
    doorways: Vec<Doorway>,
}

impl<'a> Scorer<'a> {
    pub fn new(known: &'a Knowledge) -> Self {
        let quarry = known.believed.map(|at| {
            let distances = known.distances_from(at);
            let walk_from_her = distances.to(&known.floor.space, known.body.at);
            Quarry { at, distances, walk_from_her, doorways: known.expected_doorways() }
        });
        let from_her = known.distances_from(known.body.at);
        Self { known, from_her, lines: known.lines_to_markers(), quarry }
    }

    pub fn rate(&self, marker: MarkerId) -> Ranked {
        let known = self.known;
        let spec = &self.known.floor.markers[marker];
        let her_walk = self.walk(&self.from_her, marker);
        let players_walk = self.quarry.as_ref().and_then(|it| self.walk(&it.distances, marker));
        let mut score = Score::default();
        score.set(Term::Navigation, self.navigation(her_walk, players_walk), known);
        score.set(Term::Recent, -self.recent_use(marker), known);
        if let Some(quarry) = &self.quarry {
            let exposed = self.lines.is_clear(quarry.at, marker);
            let doorway = self.doorway_in_view(quarry, marker);
            let watches = exposed && known.distance(quarry.at, spec.at) <= known.tuning[SightRange];
            let walk = players_walk.unwrap_or_else(|| known.distance(quarry.at, spec.at));
            score.set(Term::Distance, self.distance(walk, marker), known);
            score.set(Term::Visibility, if watches { 1.0 } else { doorway }, known);
            score.set(Term::Reveal, if exposed { 0.0 } else { doorway }, known);
        }
        Ranked { marker, score, reachable: her_walk.is_some() }
    }

    fn walk(&self, distances: &Distances, marker: MarkerId) -> Option<f32> {
        distances.to_spot(self.known.floor.marker_spots[marker]?)
    }

    /// A bell round the distance that suits the marker's kind.
    fn distance(&self, walk: f32, marker: MarkerId) -> f32 {
        let spec = &self.known.floor.markers[marker];
        let far = spec.kind == MarkerKind::Sightline;
        let best = self.known.tuning[if far { MarkersFarDistance } else { MarkersNearDistance }];
        let error = (walk - best) / best;
        libm::expf(-error * error)
    }

    /// High for a short walk. Low when going by way of the player would be no detour, for then
    /// the way leads past them.
    fn navigation(&self, her_walk: Option<f32>, players_walk: Option<f32>) -> f32 {
        let tuning = &self.known.tuning;
        let Some(walk) = her_walk else { return 0.0 };
        let by_player = |q: &Quarry| Some(q.walk_from_her? + players_walk?);
        let detour = self.quarry.as_ref().and_then(by_player).map_or(f32::INFINITY, |d| d - walk);
        let safety = (detour / (2.0 * tuning[StalkFollowDistance])).clamp(0.0, 1.0);
        safety / (1.0 + walk / (2.0 * tuning[MarkersFarDistance]))
    }

    fn recent_use(&self, marker: MarkerId) -> f32 {
        let memory = self.known.tuning[MarkersMemory];
        let used = self.known.markers_used.iter().find(|(used, _)| *used == marker);
        let age = used.map(|(_, tick)| self.known.since(*tick));
        age.filter(|age| *age < memory).map_or(0.0, |age| 1.0 - age / memory)
    }

    /// How likely the player is to come through a doorway from which she would be seen, but not
    /// bumped into. The root keeps a fair chance from being drowned by the other terms.
    fn doorway_in_view(&self, quarry: &Quarry, marker: MarkerId) -> f32 {
        let spec = &self.known.floor.markers[marker];
        let tuning = &self.known.tuning;
        let seen_from = |doorway: &&Doorway| {
            let distance = doorway.beyond.distance(spec.at);
            (tuning[EngageStrikeRange]..=2.0 * tuning[MarkersFarDistance]).contains(&distance)
                && self.lines.is_clear(doorway.beyond, marker)
        };
        quarry.doorways.iter().filter(seen_from).map(|doorway| doorway.weight).sum::<f32>().sqrt()
    }
}
