//! The gates of a relocation to the marker that a beat names. They are those that guard the player's
//! view: the beat stands in for her own reasons to go, and for her choice of a marker.

use crate::{Gate, Question, Referee, RelocationGate, knowledge::Knowledge, markers, relocation};
use RelocationGate::*;
use custodian_model::{MarkerId, NO_RELOCATE, Param::*};

/// `None` if the marker has been removed.
pub(crate) fn gates(
    marker: MarkerId,
    known: &Knowledge,
    referee: &mut dyn Referee,
) -> Option<Vec<Gate<RelocationGate>>> {
    let ranked = markers::unscored(marker, known)?;
    let tuning = &known.tuning;
    let spec = &known.floor.markers[marker];
    let unseen = Question::UnseenFor { seconds: tuning[RelocationUnseenTime] };
    let far =
        Question::FarFromPlayer { at: spec.at, distance: tuning[RelocationMinPlayerDistance] };
    let mut gates = vec![Gate::ask(NotWatched, Question::Unwatched, referee)];
    // A player who has never seen her cannot tell that she got there too soon.
    if referee.allows(Question::NeverSeen) {
        // The way must still be real: she may not know of a door that has been locked.
        let at_any_speed =
            Question::CouldWalk { to: spec.at, speed: f32::INFINITY, within: f32::INFINITY };
        gates.push(Gate::new(Navigation, ranked.reachable && referee.allows(at_any_speed)));
    } else {
        gates
            .push(Gate::ask(UnseenTime, unseen, referee).governed_by(RelocationUnseenTime, tuning));
        gates.push(relocation::navigation(&ranked, known, referee));
    }
    gates.extend([
        Gate::new(ZoneAndTags, !spec.tags.iter().any(|tag| tag == NO_RELOCATE)),
        Gate::new(Loaded, known.may_go_to(spec.at) || !ranked.reachable),
        Gate::ask(Unoccupied, markers::vacancy(marker, known), referee),
        Gate::ask(Hidden, markers::concealment(marker, known), referee),
        Gate::ask(PlayerDistance, far, referee).governed_by(RelocationMinPlayerDistance, tuning),
    ]);
    Some(gates)
}
