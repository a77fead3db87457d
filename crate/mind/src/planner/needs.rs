//! What each tactic needs. All are always evaluated, so that a refusal can list them.

use super::{Band, Planner, Tactic};
use crate::activity::{ambush, withdraw};
use crate::knowledge::Phase;
use crate::{Gate, Need, Reason, markers};
use custodian_model::{Param, Param::*, Tick};

impl Planner<'_> {
    pub fn is_open(&self, tactic: Tactic) -> bool {
        let pass = |needs: Vec<Gate<Need>>| needs.iter().all(|need| need.passed);
        pass(self.band_needs(tactic.band())) && pass(self.own_needs(tactic))
    }

    /// Her urge to strike: aggression, the player's nearness, her spent patience, a sprung ambush.
    pub fn urge(&self) -> f32 {
        let (known, tuning) = (self.known, &self.known.tuning);
        let (gap, strike) =
            (known.contact().map(|at| at.distance(known.body.at)), tuning[EngageStrikeRange]);
        let nearness =
            gap.map_or(0.0, |gap| ((3.0 * strike - gap) / (2.0 * strike)).clamp(0.0, 1.0));
        let stalked = known.encounter.certain_since.map_or(0.0, |since| known.since(since));
        let sprung =
            self.last == Tactic::Ambush && gap.is_some_and(|gap| gap <= tuning[AmbushSpringRange]);
        tuning[EngageAggression]
            + nearness
            + stalked / tuning[EngagePatience]
            + f32::from(u8::from(sprung))
    }

    pub(super) fn needs(&self, tactic: Tactic) -> Vec<Gate<Need>> {
        [self.band_needs(tactic.band()), self.own_needs(tactic)].concat()
    }

    fn band_needs(&self, band: Band) -> Vec<Gate<Need>> {
        let known = self.known;
        let evidence = Gate::new(Need::Evidence, known.evidence.lead().is_some());
        match band {
            Band::Engage => vec![
                self.switch(EngageAllowed),
                Gate::new(Need::Contact, known.contact().is_some()),
            ],
            Band::Stalk => vec![
                self.switch(StalkAllowed),
                evidence,
                self.phase(Need::Certain, &[Phase::Certain]),
            ],
            Band::Search => vec![
                self.switch(InvestigateAllowed),
                Gate::new(Need::Evidence, known.trail.is_some()),
            ],
            Band::Investigate => vec![self.switch(InvestigateAllowed), evidence],
            Band::Patrol => vec![],
        }
    }

    fn own_needs(&self, tactic: Tactic) -> Vec<Gate<Need>> {
        let known = self.known;
        let beat = Gate::new(Need::Beat, self.cue == Reason::BeatOver);
        // Once noticed she must hold a beat, and after the beat she must move.
        let unnoticed = Gate::new(Need::Unnoticed, !known.noticed() || beat.passed);
        match tactic {
            Tactic::Pursue => {
                vec![self.switch(EngageCombatAllowed), self.urge_of(1.0), self.route_to_player()]
            }
            Tactic::Challenge => vec![self.urge_of(known.tuning[EngageChallengeAt])],
            Tactic::Follow => vec![unnoticed, self.gap(), self.route_to_player()],
            Tactic::Reposition => vec![self.switch(StalkMarkerWeight), unnoticed, self.marker()],
            Tactic::Advance => vec![beat, self.route_to_player()],
            Tactic::Ambush => self.ambush_needs(),
            Tactic::Withdraw => {
                let cover = Gate::new(Need::Cover, withdraw::find_cover(known).is_some());
                vec![
                    Gate::new(Need::Beat, beat.passed || known.overpressed()),
                    Gate { param: Some(StalkCoverRange), ..cover },
                ]
            }
            Tactic::Search => vec![self.phase(Need::Visited, &[Phase::Visited])],
            Tactic::Inspect => vec![self.phase(Need::Stale, &[Phase::Stale])],
            Tactic::Investigate => {
                let strongest = known.evidence.all().map(|e| e.confidence).fold(0.0, f32::max);
                let worth_it = Gate::at_least(
                    Need::Confidence,
                    Some(strongest),
                    InvestigateConfidence,
                    &known.tuning,
                );
                vec![self.phase(Need::Looked, &[Phase::Looked, Phase::Certain]), worth_it]
            }
            Tactic::Look => {
                let fresh = known.evidence.all().any(|evidence| evidence.noted == known.now);
                vec![Gate::new(Need::Fresh, fresh && self.last != Tactic::Look)]
            }
            Tactic::Converse => self.converse_needs(),
            Tactic::Hunt => {
                let hunts = self.switch(HuntAllowed);
                vec![Gate { passed: hunts.passed || known.rooms.robbed.is_some(), ..hunts }]
            }
            Tactic::Routine => vec![Gate::new(Need::Stations, known.station().is_some())],
            Tactic::Observe | Tactic::Patrol | Tactic::Obey => vec![],
        }
    }

    fn ambush_needs(&self) -> Vec<Gate<Need>> {
        let (known, tuning) = (self.known, &self.known.tuning);
        let mut needs = vec![
            self.switch(AmbushWeight),
            Gate::new(Need::Unnoticed, !known.noticed()),
            self.rested(known.last_ambush, AmbushCooldown),
        ];
        let Some(trail) = known.trail else { return needs };
        let doorway = ambush::expected(known);
        let lair =
            doorway.is_some_and(|doorway| ambush::lairs(doorway.beyond, known).next().is_some());
        needs.extend([
            Gate::at_most(Need::News, known.since(trail.origin), AmbushNewsWithin, tuning),
            Gate::at_least(
                Need::Heading,
                Some(doorway.map_or(0.0, |doorway| doorway.weight)),
                AmbushLikelihood,
                tuning,
            ),
            Gate { param: Some(AmbushDistance), ..Gate::new(Need::Intercept, lair) },
        ]);
        needs
    }

    fn converse_needs(&self) -> Vec<Gate<Need>> {
        let known = self.known;
        let near = known
            .contact()
            .is_some_and(|at| at.distance(known.body.at) <= known.tuning[ConverseRange]);
        vec![
            self.switch(ConverseAllowed),
            Gate {
                param: Some(ConverseRange),
                ..Gate::new(Need::Approached, near && known.noticed())
            },
            self.rested(known.last_conversation, ConverseCooldown),
        ]
    }

    fn switch(&self, param: Param) -> Gate<Need> {
        Gate::switch(Need::Allowed, param, &self.known.tuning)
    }

    fn phase(&self, need: Need, any_of: &[Phase]) -> Gate<Need> {
        Gate::new(need, any_of.contains(&self.known.encounter.phase))
    }

    fn rested(&self, last: Option<Tick>, wait: Param) -> Gate<Need> {
        Gate::at_least(
            Need::Rested,
            last.map(|tick| self.known.since(tick)),
            wait,
            &self.known.tuning,
        )
    }

    fn urge_of(&self, limit: f32) -> Gate<Need> {
        let urge = self.urge();
        Gate {
            value: Some(urge),
            limit: Some(limit),
            param: Some(EngageAggression),
            ..Gate::new(Need::Urge, urge >= limit)
        }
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

    fn marker(&self) -> Gate<Need> {
        let known = self.known;
        Gate::new(
            Need::Marker,
            markers::rank(known).iter().any(|ranked| markers::usable(ranked, known)),
        )
    }
}
