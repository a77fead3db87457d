//! The thirteen gates of a concealed relocation. All are always evaluated.

use crate::markers::{self, Ranked};
use crate::{Gate, Question, Referee, RelocationGate, Score, knowledge::Knowledge};
use RelocationGate::*;
use custodian_model::{MarkerId, NO_RELOCATE, Param::*, descending};
use serde::{Deserialize, Serialize};

/// One marker, with its seven gates.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub marker: MarkerId,
    pub score: Score,
    pub gates: [Gate<RelocationGate>; 7],
}

impl Candidate {
    pub fn passes(&self) -> bool {
        self.failures() == 0
    }

    fn failures(&self) -> usize {
        Gate::failed(&self.gates).count()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// All thirteen, in order; those about a marker are for the first candidate. With no
    /// candidate, only the other six.
    pub gates: Vec<Gate<RelocationGate>>,
    /// Her shortlist: those with the fewest failed gates first, then by score.
    pub candidates: Vec<Candidate>,
}

impl Verdict {
    pub fn passes(&self) -> bool {
        Gate::all_pass(&self.gates)
    }

    /// Her first choice and its alternative, if every gate passes.
    pub(crate) fn best_two(&self) -> Option<[MarkerId; 2]> {
        self.passes().then(|| [self.candidates[0].marker, self.candidates[1].marker])
    }

    /// Which gates fail, for her and for any candidate. Her reasons change when this does.
    pub(crate) fn reasons(&self) -> (u16, u16) {
        let bit =
            |bits, gate: &Gate<RelocationGate>| bits | u16::from(!gate.passed) << gate.kind as u16;
        let of_candidates = self.candidates.iter().flat_map(|candidate| &candidate.gates);
        (self.gates.iter().fold(0, bit), of_candidates.fold(0, bit))
    }
}

pub(crate) fn judge(stalking: bool, known: &Knowledge, referee: &mut dyn Referee) -> Verdict {
    let mut candidates: Vec<_> =
        shortlist(known).iter().map(|ranked| candidate(ranked, known, referee)).collect();
    candidates.sort_by_cached_key(|it| (it.failures(), descending(it.score.total())));
    let mut gates = own_gates(stalking, known, referee).to_vec();
    gates.extend(candidates.first().into_iter().flat_map(|best| best.gates));
    let passing = candidates.iter().filter(|candidate| candidate.passes()).count();
    let alternative = Gate::new(Alternative, passing >= 2);
    gates.push(Gate { value: Some(passing as f32), limit: Some(2.0), ..alternative });
    Verdict { gates, candidates }
}

/// The gates that are about her, and not about a marker. They cost little to judge.
pub(crate) fn own_gates(
    stalking: bool,
    known: &Knowledge,
    referee: &mut dyn Referee,
) -> [Gate<RelocationGate>; 5] {
    let tuning = &known.tuning;
    let unseen = Question::UnseenFor { seconds: tuning[RelocationUnseenTime] };
    let since_last = known.last_relocation.map(|tick| known.since(tick));
    let sight_absent =
        Gate::at_least(SightAbsent, known.since_sighting(), RelocationSightAbsent, tuning)
            .only_if(known.sighting.is_none());
    [
        Gate::new(Stalking, stalking && known.evidence.lead().is_some()),
        Gate::ask(NotWatched, Question::Unwatched, referee),
        Gate::ask(UnseenTime, unseen, referee).governed_by(RelocationUnseenTime, tuning),
        sight_absent,
        Gate::at_least(Cooldown, since_last, RelocationCooldown, tuning),
    ]
}

/// Her best few, putting last those that she can already tell will be refused.
fn shortlist(known: &Knowledge) -> Vec<Ranked> {
    let drawbacks = |ranked: Ranked| {
        let at = known.floor.markers[ranked.marker].at;
        let too_near = |player: glam::Vec2| {
            known.distance(player, at) < known.tuning[RelocationMinPlayerDistance]
        };
        let refused = !ranked.reachable
            || !known.is_loaded_at(at)
            || !recent_markers(ranked.marker, known).passed
            || !zone_and_tags(ranked.marker, known).passed;
        // A short hop would spend her cooldown on what she could as well walk.
        let hop = known.distance_to(at) < known.tuning[RelocationRecentDistance];
        ((refused, known.believed.is_some_and(too_near), hop), ranked)
    };
    let mut ranked: Vec<_> = markers::rank(known).into_iter().map(drawbacks).collect();
    ranked.sort_by_cached_key(|(drawbacks, _)| *drawbacks);
    ranked.iter().take(known.tuning.count(MarkersShortlist)).map(|(_, ranked)| *ranked).collect()
}

pub(crate) fn candidate(
    ranked: &Ranked,
    known: &Knowledge,
    referee: &mut dyn Referee,
) -> Candidate {
    let marker = ranked.marker;
    let tuning = &known.tuning;
    let at = known.floor.markers[marker].at;
    let far = Question::FarFromPlayer { at, distance: tuning[RelocationMinPlayerDistance] };
    let gates = [
        recent_markers(marker, known),
        zone_and_tags(marker, known),
        match known.floor.zone_at(at) {
            Some(zone) => Gate::ask(Loaded, Question::Loaded { zone }, referee),
            None => Gate::new(Loaded, true),
        },
        navigation(ranked, known, referee),
        Gate::ask(Unoccupied, markers::vacancy(marker, known), referee),
        Gate::ask(Hidden, markers::concealment(marker, known), referee),
        Gate::ask(PlayerDistance, far, referee).governed_by(RelocationMinPlayerDistance, tuning),
    ];
    Candidate { marker, score: ranked.score.with_answers(marker, known, referee), gates }
}

fn recent_markers(marker: MarkerId, known: &Knowledge) -> Gate<RelocationGate> {
    let markers = &known.floor.markers;
    let lately = |(_, tick): &&(MarkerId, _)| known.since(*tick) <= known.tuning[MarkersMemory];
    let used = known.markers_used.iter().filter(lately).map(|(used, _)| markers[*used].at);
    let nearest = used.map(|used| used.distance(markers[marker].at)).reduce(f32::min);
    Gate::at_least(RecentMarkers, nearest, RelocationRecentDistance, &known.tuning)
        .only_if(known.at_marker != Some(marker))
}

fn zone_and_tags(marker: MarkerId, known: &Knowledge) -> Gate<RelocationGate> {
    let barred = known.floor.markers[marker].tags.iter().any(|tag| tag == NO_RELOCATE);
    Gate::new(ZoneAndTags, !barred && markers::permitted(marker, known))
}

/// She must know of a way, and the referee must agree that it is real and short enough.
pub(crate) fn navigation(
    ranked: &Ranked,
    known: &Knowledge,
    referee: &mut dyn Referee,
) -> Gate<RelocationGate> {
    if !ranked.reachable {
        return Gate::new(Navigation, false);
    }
    let question = Question::CouldWalk {
        to: known.floor.markers[ranked.marker].at,
        speed: known.tuning[RelocationSpeed],
        // Time that paid for one relocation cannot pay for the next.
        within: known.last_relocation.map_or(f32::INFINITY, |tick| known.since(tick)),
    };
    Gate::ask(Navigation, question, referee).governed_by(RelocationSpeed, &known.tuning)
}
