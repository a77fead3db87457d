//! What each tactic needs. All are always evaluated, so that a refusal can list them.

use super::{Band, Planner, Tactic};
use crate::activity::{ambush, pursue, withdraw};
use crate::knowledge::{Attempt, Phase};
use crate::reason::Outcome;
use crate::{Gate, Need, Source, markers};
use custodian_model::{Errand, MachineKind, Param, Param::*, Tick};

impl Planner<'_> {
    pub fn is_open(&self, tactic: Tactic) -> bool {
        Gate::all_pass(&self.band_needs(tactic)) && Gate::all_pass(&self.own_needs(tactic))
    }

    pub fn needs(&self, tactic: Tactic) -> Vec<Gate<Need>> {
        [self.band_needs(tactic), self.own_needs(tactic)].concat()
    }

    /// Whether waiting for the player, or leaving them, has failed too often where they are now.
    pub(super) fn has_waited_in_vain(&self) -> bool {
        self.known.is_worn_out(Attempt::Watch) || self.known.is_worn_out(Attempt::Retreat)
    }

    pub(super) fn band_needs(&self, tactic: Tactic) -> Vec<Gate<Need>> {
        let mut needs = self.needs_of_its_band(tactic);
        if tactic.goes_after_the_player() && !self.known.closed().is_nothing() {
            needs.push(Gate::new(Need::Open, !self.known.is_shut_out()));
            if self.last == Tactic::Lurk && tactic.band() != Band::Engage {
                needs.push(self.stays_out());
            }
        }
        needs
    }

    /// Or a player who hovers in a doorway would have her start and stop.
    fn stays_out(&self) -> Gate<Need> {
        let known = self.known;
        let time_out = known.encounter.came_out.map(|tick| known.since(tick));
        Gate::at_least(Need::StaysOut, time_out, LurkLinger, &known.tuning)
    }

    pub(super) fn has_cause_to_lurk(&self) -> bool {
        self.known.is_shut_out() || (self.last == Tactic::Lurk && !self.stays_out().passed)
    }

    fn needs_of_its_band(&self, tactic: Tactic) -> Vec<Gate<Need>> {
        let known = self.known;
        let Some(switch) = tactic.band().switch() else { return Vec::new() };
        let allowed = self.switch(switch);
        let evidence = Gate::new(Need::Evidence, known.evidence.lead().is_some());
        match tactic.band() {
            Band::Engage => {
                let player = match tactic {
                    Tactic::Pursue => known.quarry(),
                    Tactic::Attack => known.prey(),
                    _ => known.contact(),
                };
                vec![allowed, Gate::new(Need::Contact, player.is_some())]
            }
            Band::Stalk => vec![
                allowed,
                evidence,
                self.phase(Need::Certain, &[Phase::Certain]),
                Gate::new(Need::NoAlarm, !known.is_rallied()),
                self.patience(),
            ],
            Band::Search => vec![allowed, Gate::new(Need::Evidence, known.trail.is_some())],
            Band::Investigate => vec![allowed, evidence],
            Band::Support | Band::Patrol => vec![allowed],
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
            Tactic::Observe => vec![self.view()],
            Tactic::Reposition => vec![
                self.switch(StalkMarkerWeight),
                self.unnoticed(),
                known.untried(Attempt::Watch),
                self.marker(),
            ],
            Tactic::Advance => vec![self.cause_to_advance(), self.route_to_player()],
            Tactic::Ambush => self.ambush_needs(),
            Tactic::Withdraw => self.withdraw_needs(),
            Tactic::Lurk => {
                vec![
                    self.switch(InvestigateWalks),
                    Gate::new(Need::ShutOut, self.has_cause_to_lurk()),
                ]
            }
            Tactic::Relight => vec![
                self.switch(LightRelights),
                Gate::new(Need::Dark, known.switch_to_work().is_some()),
            ],
            Tactic::Search => vec![self.phase(Need::Visited, &[Phase::Visited])],
            Tactic::Inspect => self.inspect_needs(),
            Tactic::Investigate => self.investigate_needs(),
            Tactic::Look => self.look_needs(),
            Tactic::Converse => self.converse_needs(),
            Tactic::Hunt => self.hunt_needs(),
            Tactic::Routine => vec![Gate::new(Need::Stations, known.station().is_some())],
            Tactic::Patrol
            | Tactic::Obey
            | Tactic::Form
            | Tactic::Capture
            | Tactic::Stage
            | Tactic::Dormant => {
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

    /// No call interrupts an engagement. Only one to collect interrupts a stalk with the player in
    /// sight, since any other would tell her less than she sees.
    fn answer_needs(&self) -> Vec<Gate<Need>> {
        let known = self.known;
        let tuning = &self.known.tuning;
        let Some(call) = known.call else { return vec![Gate::new(Need::Call, false)] };
        let busy = match self.last.band() {
            Band::Engage => true,
            Band::Support => self.last != Tactic::Answer,
            Band::Stalk => call.errand != Errand::Collect && known.sighting.is_some(),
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
            let cornered = (self.last, self.ended) == (Tactic::Flee, Some(Outcome::MoveFailed));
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
            known.untried(Attempt::Ambush),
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
            self.known.untried(Attempt::Retreat),
            Gate { param: Some(StalkCoverRange), ..cover },
        ]
    }

    /// A stalker who is still sure of the player inspects only if no way of stalking is open, and
    /// she has no fresh evidence to investigate.
    fn inspect_needs(&self) -> Vec<Gate<Need>> {
        let stalks = self.known.tuning.on(StalkAllowed) && self.known.fresh_lead().is_none();
        let phases: &[Phase] =
            if stalks { &[Phase::Stale, Phase::Certain] } else { &[Phase::Stale] };
        vec![self.switch(InvestigateWalks), self.phase(Need::Stale, phases)]
    }

    /// One who keeps turning to sounds for nothing gets used to them, but not to what she glimpses.
    fn look_needs(&self) -> Vec<Gate<Need>> {
        let known = self.known;
        let only_heard = known.evidence.lead().is_some_and(|lead| lead.source == Source::Sound);
        let mut needs = vec![self.fresh()];
        needs.extend(only_heard.then(|| known.untried(Attempt::Look)));
        needs
    }

    /// A robbed room comes first whatever else she has to do.
    fn hunt_needs(&self) -> Vec<Gate<Need>> {
        let known = self.known;
        let robbed = known.rooms.robbed.is_some();
        let hunts = self.switch(HuntAllowed);
        let has_a_round = !known.brief.route.is_empty() || known.station().is_some();
        let round_is_due =
            has_a_round && (self.last, self.ended) == (Tactic::Hunt, Some(Outcome::Finished));
        let round = Gate::new(Need::Round, robbed || !round_is_due || known.restless.is_some());
        vec![
            Gate { passed: hunts.passed || robbed, ..hunts },
            Gate { param: Some(QuietLimit), ..round },
        ]
    }

    fn investigate_needs(&self) -> Vec<Gate<Need>> {
        let known = self.known;
        let strongest = known.evidence.all().map(|e| e.confidence).fold(0.0, f32::max);
        vec![
            self.switch(InvestigateWalks),
            self.phase(Need::Looked, &[Phase::Looked, Phase::Certain]),
            known.untried(Attempt::Route),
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
        Gate::new(Need::Beat, self.ended == Some(Outcome::BeatOver))
    }

    fn cause_to_advance(&self) -> Gate<Need> {
        let is_tired_of_waiting = self.has_waited_in_vain() && self.known.tracking();
        Gate::new(Need::Beat, self.beat().passed || is_tired_of_waiting)
    }

    /// Standing on where she has just watched in vain would show her nothing.
    fn view(&self) -> Gate<Need> {
        let in_vain = (self.last, self.ended) == (Tactic::Observe, Some(Outcome::TimeUp));
        Gate::new(Need::View, !in_vain || self.known.tracking())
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
        let gap = in_line.map(|at| known.distance_to(at));
        Gate::at_least(Need::Gap, gap, StalkFollowDistance, &known.tuning)
    }

    fn route_to_player(&self) -> Gate<Need> {
        let known = self.known;
        let route = |to| known.floor.space.route(known.body.at, to, known.access()).ok();
        Gate::new(
            Need::Route,
            known
                .cornered_at()
                .or(known.believed)
                .and_then(route)
                .is_some_and(|route| route.complete),
        )
    }

    fn marker(&self) -> Gate<Need> {
        Gate::new(Need::Marker, markers::any_usable(self.known))
    }
}
