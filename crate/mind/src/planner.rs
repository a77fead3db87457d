//! Picks a tactic. A priority stack picks the band; scores pick within it. The referee has no say.

use crate::activity::withdraw;
use crate::knowledge::{Knowledge, Phase};
use crate::{Activity, Dice, Gate, Need, Reason, markers};
use custodian_model::{MarkerKind, Param, Param::*};

named! {
    /// Lowest first.
    Band {
        Patrol = "patrol",
        Investigate = "investigate",
        Search = "search",
        Stalk = "stalk",
        Engage = "engage",
    }
}

named! {
    Tactic {
        Pursue = "pursue",
        Challenge = "challenge",
        Observe = "observe",
        /// Trail the player from behind.
        Follow = "follow",
        /// Go to a marker.
        Reposition = "reposition",
        /// Walk at a player who is looking at her.
        Advance = "advance",
        Withdraw = "withdraw",
        Search = "search",
        Inspect = "inspect",
        Investigate = "investigate",
        Look = "look",
        Hunt = "hunt",
        Patrol = "patrol",
        /// Carry out an order. The planner never picks it.
        Obey = "obey",
    }
}

impl Tactic {
    pub fn band(self) -> Band {
        use Tactic::*;
        match self {
            Pursue | Challenge => Band::Engage,
            Observe | Follow | Reposition | Advance | Withdraw => Band::Stalk,
            Search | Inspect => Band::Search,
            Investigate | Look => Band::Investigate,
            Hunt | Patrol | Obey => Band::Patrol,
        }
    }

    pub fn activity(self) -> Activity {
        match self {
            Tactic::Pursue => Activity::Pursue,
            Tactic::Challenge => Activity::Challenge,
            Tactic::Observe => Activity::Observe,
            Tactic::Follow | Tactic::Reposition | Tactic::Advance => Activity::Shadow,
            Tactic::Withdraw => Activity::Withdraw,
            Tactic::Search => Activity::Search,
            Tactic::Inspect => Activity::Inspect,
            Tactic::Investigate => Activity::Investigate,
            Tactic::Look => Activity::Look,
            Tactic::Hunt => Activity::Hunt,
            Tactic::Patrol => Activity::Patrol,
            Tactic::Obey => Activity::Support,
        }
    }
}

/// One tactic as the planner weighed it.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub tactic: Tactic,
    pub needs: Vec<Gate<Need>>,
    /// Compared only within a band.
    pub score: f32,
}

impl Choice {
    pub fn is_open(&self) -> bool {
        self.needs.iter().all(|need| need.passed)
    }
}

pub(crate) struct Planner<'a> {
    pub known: &'a Knowledge,
    /// What she has been doing.
    pub last: Tactic,
    /// Why she is planning.
    pub cue: Reason,
}

impl Planner<'_> {
    /// Every tactic, with its score and all that refuses it.
    pub fn weigh(&self, dice: &mut Dice) -> Vec<Choice> {
        let roll = dice.unit();
        let tactics = Tactic::ALL.iter().filter(|tactic| **tactic != Tactic::Obey);
        let weigh = |&tactic: &Tactic| {
            let stalks = tactic.band() == Band::Stalk;
            let chance = if stalks { dice.unit() * self.known.tuning[StalkVariety] } else { 0.0 };
            let mut needs = self.band_needs(tactic.band());
            needs.extend(self.own_needs(tactic));
            Choice { tactic, needs, score: self.score(tactic, roll) * (1.0 + chance) }
        };
        tactics.map(weigh).collect()
    }

    pub fn best(choices: &[Choice]) -> Tactic {
        let better = |a: &&Choice, b: &&Choice| {
            a.tactic.band().cmp(&b.tactic.band()).then(a.score.total_cmp(&b.score))
        };
        choices.iter().filter(|c| c.is_open()).max_by(better).map_or(Tactic::Patrol, |c| c.tactic)
    }

    pub fn band_is_open(&self, band: Band) -> bool {
        self.band_needs(band).iter().all(|need| need.passed)
    }

    fn band_needs(&self, band: Band) -> Vec<Gate<Need>> {
        let known = self.known;
        let evidence = Gate::new(Need::Evidence, known.evidence.lead().is_some());
        match band {
            Band::Engage => {
                let urge = urge(known);
                vec![
                    self.switch(EngageAllowed),
                    Gate::new(Need::Contact, known.contact().is_some()),
                    Gate {
                        value: Some(urge),
                        limit: Some(1.0),
                        param: Some(EngageAggression),
                        ..Gate::new(Need::Urge, urge >= 1.0)
                    },
                ]
            }
            Band::Stalk => vec![
                self.switch(StalkAllowed),
                evidence,
                self.phase(Need::Certain, &[Phase::Certain]),
            ],
            Band::Search => vec![
                self.switch(InvestigateAllowed),
                Gate::new(Need::Evidence, known.trail.is_some()),
            ],
            Band::Investigate => vec![evidence],
            Band::Patrol => vec![],
        }
    }

    fn own_needs(&self, tactic: Tactic) -> Vec<Gate<Need>> {
        let known = self.known;
        let beat = Gate::new(Need::Beat, self.cue == Reason::BeatOver);
        // Once noticed she must hold a beat, and after the beat she must move.
        let unnoticed = Gate::new(Need::Unnoticed, !known.noticed() || beat.passed);
        match tactic {
            Tactic::Pursue => vec![self.switch(EngageCombatAllowed), self.route_to_player()],
            Tactic::Follow => vec![unnoticed, self.gap(), self.route_to_player()],
            Tactic::Reposition => vec![unnoticed, Gate::new(Need::Marker, self.has_marker())],
            Tactic::Advance => vec![beat, self.route_to_player()],
            Tactic::Withdraw => {
                let cover = Gate::new(Need::Cover, withdraw::find_cover(known).is_some());
                vec![beat, Gate { param: Some(StalkCoverRange), ..cover }]
            }
            Tactic::Search => vec![self.phase(Need::Visited, &[Phase::Visited])],
            Tactic::Inspect => vec![self.phase(Need::Stale, &[Phase::Stale])],
            Tactic::Investigate => {
                let strongest = known.evidence.all().map(|e| e.confidence).fold(0.0, f32::max);
                vec![
                    self.switch(InvestigateAllowed),
                    self.phase(Need::Looked, &[Phase::Looked, Phase::Certain]),
                    Gate::at_least(
                        Need::Confidence,
                        Some(strongest),
                        InvestigateConfidence,
                        &known.tuning,
                    ),
                ]
            }
            Tactic::Look => vec![Gate::new(
                Need::Fresh,
                known.evidence.lead().is_some_and(|e| e.origin == known.now)
                    && self.last != Tactic::Look,
            )],
            Tactic::Hunt => vec![self.switch(HuntAllowed)],
            Tactic::Challenge | Tactic::Observe | Tactic::Patrol | Tactic::Obey => vec![],
        }
    }

    /// Scores are ranks in effect: 2 is what the moment calls for, about 1 a fair option, and
    /// less a last resort. Weights and chance decide among equals.
    fn score(&self, tactic: Tactic, roll: f32) -> f32 {
        let (known, tuning) = (self.known, &self.known.tuning);
        let sees = known.sighting.is_some();
        let watched = self.last == Tactic::Observe;
        match tactic {
            Tactic::Observe => {
                let rank = match self.cue {
                    Reason::Arrived | Reason::Relocated | Reason::Noticed => 2.0,
                    _ if sees && !watched => 1.0,
                    _ => 0.1,
                };
                rank * tuning[StalkObserveWeight]
            }
            Tactic::Follow => self.follow_rank() * tuning[StalkShadowWeight],
            Tactic::Reposition => 0.85 * tuning[StalkShadowWeight],
            Tactic::Advance => {
                if roll < self.advance_chance() {
                    3.0
                } else {
                    0.5
                }
            }
            Tactic::Withdraw => 2.0,
            Tactic::Hunt if self.last == Tactic::Hunt && !known.brief.route.is_empty() => 0.2,
            Tactic::Challenge | Tactic::Look | Tactic::Patrol => 0.5,
            _ => 1.0,
        }
    }

    /// She trails a player who is walking away, and closes in on one who has gone quiet.
    fn follow_rank(&self) -> f32 {
        let known = self.known;
        let leaving =
            known.sighting.is_some_and(|seen| seen.velocity.dot(seen.at - known.body.at) > 0.0);
        let silence = known.trail.map_or(0.0, |trail| known.since(trail.origin));
        match self.last {
            Tactic::Follow => 0.05,
            _ if self.cue == Reason::BeatOver => 0.2,
            _ if leaving || self.cue == Reason::EvidenceMoved => 1.0,
            _ => (silence / known.tuning[StalkCloseIn]).clamp(0.2, 1.4),
        }
    }

    fn advance_chance(&self) -> f32 {
        match self.known.at_marker.map(|marker| self.known.floor.markers[marker].kind) {
            Some(MarkerKind::Door | MarkerKind::Corner) => 0.0,
            Some(MarkerKind::Alcove) => 1.0,
            Some(MarkerKind::Sightline) | None => self.known.tuning[StalkAdvanceChance],
        }
    }

    fn switch(&self, param: Param) -> Gate<Need> {
        Gate { param: Some(param), ..Gate::new(Need::Allowed, self.known.tuning.on(param)) }
    }

    fn phase(&self, need: Need, any_of: &[Phase]) -> Gate<Need> {
        Gate::new(need, any_of.contains(&self.known.encounter.phase))
    }

    fn gap(&self) -> Gate<Need> {
        let known = self.known;
        let in_line = known.believed.filter(|at| known.in_line(known.body.at, *at));
        let gap = in_line.map(|at| at.distance(known.body.at));
        Gate::at_least(Need::Gap, gap, StalkFollowDistance, &known.tuning)
    }

    fn route_to_player(&self) -> Gate<Need> {
        let known = self.known;
        let route = |to| known.floor.space.route(known.body.at, to, known.access()).ok();
        Gate::new(Need::Route, known.believed.and_then(route).is_some_and(|route| route.complete))
    }

    fn has_marker(&self) -> bool {
        markers::rank(self.known).iter().any(|ranked| markers::usable(ranked, self.known))
    }
}

/// Her urge to strike: aggression, plus the player's nearness, plus her spent patience.
fn urge(known: &Knowledge) -> f32 {
    let (tuning, strike) = (&known.tuning, known.tuning[EngageStrikeRange]);
    let nearness = |at: glam::Vec2| {
        ((3.0 * strike - at.distance(known.body.at)) / (2.0 * strike)).clamp(0.0, 1.0)
    };
    let stalked = known.encounter.certain_since.map_or(0.0, |since| known.since(since));
    tuning[EngageAggression]
        + known.contact().map_or(0.0, nearness)
        + stalked / tuning[EngagePatience]
}
