//! What each tactic needs. All are always evaluated, so that a refusal can list them.

use super::{Band, Planner, Tactic};
use crate::activity::{ambush, pursue, withdraw};
use crate::knowledge::Phase;
use crate::{Gate, Need, Reason, markers};
use custodian_model::{Errand, MachineKind, Param, Param::*, Tick};

impl Planner<'_> {
    pub fn is_open(&self, tactic: Tactic) -> bool {
        Gate::all_pass(&self.band_needs(tactic.band())) && Gate::all_pass(&self.own_needs(tactic))
    }

    /// Her urge to strike: aggression, the player's nearness, her spent patience, a sprung ambush,
    /// a call to collect.
    pub fn urge(&self) -> f32 {
        let known = self.known;
        let tuning = &self.known.tuning;
        let gap = known.contact().map(|at| at.distance(known.body.at));
        let strike = tuning[EngageStrikeRange];
        let nearness =
            gap.map_or(0.0, |gap| ((3.0 * strike - gap) / (2.0 * strike)).clamp(0.0, 1.0));
        let stalked = known.encounter.certain_since.map_or(0.0, |since| known.since(since));
        let sprung =
            self.last == Tactic::Ambush && gap.is_some_and(|gap| gap <= tuning[AmbushSpringRange]);
        tuning[EngageAggression]
            + nearness
            + stalked / tuning[EngagePatience]
            + f32::from(u8::from(sprung || known.encounter.collecting))
    }

    pub fn needs(&self, tactic: Tactic) -> Vec<Gate<Need>> {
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
            Band::Support => vec![self.switch(SupportAllowed)],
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
        // One that cannot stalk has no use for the costly gates, and a crowd of BOBs would feel them.
        if tactic.band() == Band::Stalk
            && known.brief.kind != MachineKind::Custodian
            && !known.tuning.on(StalkAllowed)
        {
            return Vec::new();
        }
        match tactic {
            Tactic::Attack => self.attack_needs(),
            Tactic::Pursue => {
                [self.arms(), vec![self.urge_of(1.0), self.route_to_player()]].concat()
            }
            Tactic::Answer => self.answer_needs(),
            Tactic::Challenge => vec![self.urge_of(known.tuning[EngageChallengeAt])],
            Tactic::Flee => self.flight_needs(),
            Tactic::Follow => vec![self.unnoticed(), self.gap(), self.route_to_player()],
            Tactic::Reposition => {
                vec![self.switch(StalkMarkerWeight), self.unnoticed(), self.marker()]
            }
            Tactic::Advance => vec![self.beat(), self.route_to_player()],
            Tactic::Ambush => self.ambush_needs(),
            Tactic::Withdraw => self.withdraw_needs(),
            Tactic::Search => vec![self.phase(Need::Visited, &[Phase::Visited])],
            Tactic::Inspect => {
                vec![self.switch(InvestigateWalks), self.phase(Need::Stale, &[Phase::Stale])]
            }
            Tactic::Investigate => self.investigate_needs(),
            Tactic::Look => vec![self.fresh()],
            Tactic::Converse => self.converse_needs(),
            Tactic::Hunt => {
                let hunts = self.switch(HuntAllowed);
                vec![Gate { passed: hunts.passed || known.rooms.robbed.is_some(), ..hunts }]
            }
            Tactic::Routine => vec![Gate::new(Need::Stations, known.station().is_some())],
            Tactic::Observe | Tactic::Patrol | Tactic::Obey | Tactic::Form | Tactic::Capture => {
                vec![]
            }
        }
    }

    /// What she needs in order to hurt the player at all.
    pub fn arms(&self) -> Vec<Gate<Need>> {
        let known = self.known;
        let combat = self.switch(EngageCombatAllowed);
        if known.brief.kind != MachineKind::Pacifier {
            return vec![combat];
        }
        let effect =
            if known.tuning.on(PacifierKnocksOut) { PacifierKnocksOut } else { PacifierStuns };
        let charge = Gate::new(Need::Charge, known.charges > 0);
        vec![combat, self.switch(effect), Gate { param: Some(PacifierRecharge), ..charge }]
    }

    fn attack_needs(&self) -> Vec<Gate<Need>> {
        let chasing = self.last == Tactic::Pursue;
        let reach = Gate::new(Need::Reach, chasing && pursue::within_reach(self.known));
        let mut needs = self.arms();
        needs.extend([
            Gate { param: Some(PursueReach), ..reach }.only_if(chasing),
            self.rested(self.known.last_attack, AttackCooldown),
        ]);
        needs
    }

    /// She gives up a stalk only to collect, and an engagement for nothing.
    fn answer_needs(&self) -> Vec<Gate<Need>> {
        let known = self.known;
        let tuning = &self.known.tuning;
        let Some(call) = known.call else { return vec![Gate::new(Need::Call, false)] };
        let busy = match self.last.band() {
            Band::Engage | Band::Support => true,
            Band::Stalk => call.errand != Errand::Collect,
            _ => known.now < known.encounter.truce_until || self.is_open(Tactic::Challenge),
        };
        let walk = known.floor.space.route(known.body.at, call.post, known.access()).ok();
        let mut needs = vec![
            Gate::new(Need::Free, !busy),
            // With no trust, the call would leave her no evidence to act on.
            self.switch(GroupTrust),
            Gate::at_most(Need::News, known.since(call.word.origin), GroupMaxAge, tuning),
            match walk.filter(|route| route.complete) {
                Some(route) => Gate::at_most(Need::Near, route.length, SupportRange, tuning),
                None => Gate::new(Need::Route, false),
            },
        ];
        needs.extend((call.errand == Errand::Collect).then(|| self.switch(EngageCombatAllowed)));
        needs
    }

    /// Cornered, she stands her ground. Only one who may flee looks for a refuge, which is costly.
    fn flight_needs(&self) -> Vec<Gate<Need>> {
        let known = self.known;
        let flees = self.switch(EngageFlees);
        let mut needs = vec![flees, self.urge_of(known.tuning[EngageChallengeAt])];
        if flees.passed {
            let cornered = (self.last, self.cue) == (Tactic::Flee, Reason::MoveFailed);
            let cover = Gate::new(Need::Cover, !cornered && withdraw::refuge(known).is_some());
            needs.push(Gate { param: Some(StalkCoverRange), ..cover });
        }
        needs
    }

    fn ambush_needs(&self) -> Vec<Gate<Need>> {
        let known = self.known;
        let tuning = &self.known.tuning;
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

    fn withdraw_needs(&self) -> Vec<Gate<Need>> {
        let cover = Gate::new(Need::Cover, withdraw::find_cover(self.known).is_some());
        vec![
            Gate::new(Need::Beat, self.beat().passed || self.known.overpressed()),
            Gate { param: Some(StalkCoverRange), ..cover },
        ]
    }

    fn investigate_needs(&self) -> Vec<Gate<Need>> {
        let known = self.known;
        let strongest = known.evidence.all().map(|e| e.confidence).fold(0.0, f32::max);
        vec![
            self.switch(InvestigateWalks),
            self.phase(Need::Looked, &[Phase::Looked, Phase::Certain]),
            Gate::at_least(Need::Confidence, Some(strongest), InvestigateConfidence, &known.tuning),
        ]
    }

    fn converse_needs(&self) -> Vec<Gate<Need>> {
        let known = self.known;
        let near = known
            .contact()
            .is_some_and(|at| at.distance(known.body.at) <= known.tuning[ConverseRange]);
        vec![
            self.switch(ConverseAllowed),
            Gate { param: Some(ConverseRange), ..Gate::new(Need::Approached, near) }
                .only_if(known.noticed()),
            self.rested(known.last_conversation, ConverseCooldown),
        ]
    }

    fn switch(&self, param: Param) -> Gate<Need> {
        Gate::switch(Need::Allowed, param, &self.known.tuning)
    }

    fn phase(&self, need: Need, any_of: &[Phase]) -> Gate<Need> {
        Gate::new(need, any_of.contains(&self.known.encounter.phase))
    }

    fn beat(&self) -> Gate<Need> {
        Gate::new(Need::Beat, self.cue == Reason::BeatOver)
    }

    /// Once noticed she must hold a beat, and after the beat she must move.
    fn unnoticed(&self) -> Gate<Need> {
        Gate::new(Need::Unnoticed, !self.known.noticed() || self.beat().passed)
    }

    fn fresh(&self) -> Gate<Need> {
        let known = self.known;
        let fresh = known.evidence.all().any(|evidence| evidence.noted == known.now);
        // One that never goes to check would otherwise turn from its work at every step.
        let used_to_it =
            !known.tuning.on(InvestigateWalks) && known.now < known.encounter.on_edge_until;
        Gate::new(Need::Fresh, fresh && self.last != Tactic::Look && !used_to_it)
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
        Gate::new(Need::Marker, markers::any_usable(self.known))
    }
}
