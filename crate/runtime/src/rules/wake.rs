//! Where a captured player may wake. No machine hears of it.

use super::{Machine, State, point};
use custodian_mind::{Gate, vision};
use custodian_model::{Entrant, OpeningId, Param::*, WakePointId, named};
use custodian_space::{Access, Cone, DoorState, Space, polygon};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

named! {
    /// The conditions for waking at a place.
    WakeGate {
        /// It has not been removed.
        Present = "present",
        Loaded = "loaded",
        /// It is on the walkable mesh, and not locked away from where the player was taken.
        Navigation = "navigation",
        Unoccupied = "unoccupied",
        MachineDistance = "machine_distance",
        /// No machine would see the player there, whichever way it turned.
        Unseen = "unseen",
    }
}

/// One wake point, as it was judged.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WakeCandidate {
    pub id: WakePointId,
    pub gates: [Gate<WakeGate>; 6],
    /// How far it is from the nearest machine, or from where one is about to walk.
    clearance: f32,
}

impl WakeCandidate {
    /// Whether the player could wake there.
    pub fn passes(&self) -> bool {
        Gate::all_pass(&self.gates)
    }
}

impl State {
    /// Every wake point, as it would be judged now.
    pub fn wake_points(&self) -> Vec<WakeCandidate> {
        let all = WakePointId::all(self.stage.level.wake_points.len());
        all.map(|id| self.judge_wake_point(id)).collect()
    }

    /// The furthest from any machine and its path, but not the same one twice running if another passes.
    pub fn best_wake_point(&self, candidates: &[WakeCandidate]) -> Option<WakePointId> {
        let is_fresh = |candidate: &WakeCandidate| Some(candidate.id) != self.last_wake_point;
        let passing = candidates.iter().filter(|candidate| candidate.passes());
        passing
            .max_by(|a, b| is_fresh(a).cmp(&is_fresh(b)).then(a.clearance.total_cmp(&b.clearance)))
            .map(|best| best.id)
    }

    /// Where the player would stand: the nearest floor to the wake point, if there is any.
    pub(super) fn wake_place(&self, id: WakePointId) -> Vec2 {
        self.floor_under(id).unwrap_or(point(self.stage.level.wake_points[id].at))
    }

    fn floor_under(&self, id: WakePointId) -> Option<Vec2> {
        let space = self.stage.space();
        space.nearest(point(self.stage.level.wake_points[id].at), space.radius())
    }

    pub(super) fn judge_wake_point(&self, id: WakePointId) -> WakeCandidate {
        let space = self.stage.space();
        let at = self.wake_place(id);
        let mut present = self.machines.iter().filter(|machine| machine.is_able());
        let nearest =
            present.clone().map(|machine| space.distance(machine.body.at, at)).reduce(f32::min);
        let unseen = !present.any(|machine| machine.is_awake() && self.could_see(machine, at));
        let gates = [
            Gate::new(WakeGate::Present, !self.removed_wake_points[id]),
            Gate::new(
                WakeGate::Loaded,
                space.room_at(at).is_none_or(|room| self.rooms_loaded[room]),
            ),
            Gate::new(WakeGate::Navigation, self.floor_under(id).is_some())
                .only_if(!self.is_locked_away(at)),
            Gate::new(WakeGate::Unoccupied, nearest.is_none_or(|gap| gap >= 2.0 * space.radius())),
            Gate::at_least(WakeGate::MachineDistance, nearest, WakeMachineDistance, &self.values),
            Gate { param: Some(SightRange), ..Gate::new(WakeGate::Unseen, unseen) },
        ];
        let able = self.machines.iter().filter(|machine| machine.is_able());
        let clearance =
            able.map(|machine| distance_to_path(machine, at, space)).fold(f32::INFINITY, f32::min);
        WakeCandidate { id, gates, clearance }
    }

    /// To wake behind a staff door, or in a part that keys and beats have yet to open, would strand the player.
    fn is_locked_away(&self, at: Vec2) -> bool {
        let level = &self.stage.level;
        let has_parts = !level.beats.is_empty()
            || level.openings.iter().any(|it| it.key.is_some())
            || !self.stage.floor.closed_to(Entrant::Player).is_nothing();
        has_parts && self.is_cut_off_from_the_player(at, &self.stolen)
    }

    /// Whether the player has no way to a place, if they hold these items.
    pub(super) fn is_cut_off_from_the_player(&self, at: Vec2, held: &[bool]) -> bool {
        let mut doors = self.doors.clone();
        for (door, state) in OpeningId::enumerate(&mut doors) {
            if self.stage.key_of(door).is_some_and(|key| held[key]) {
                *state = DoorState::Closed;
            }
        }
        let access = Access { doors: &doors, loaded: &[], ..self.access(Entrant::Player) };
        self.stage.space().route(at, self.player.at, access).is_ok_and(|route| !route.complete)
    }

    fn could_see(&self, machine: &Machine, at: Vec2) -> bool {
        let tuning = machine.mind.tuning();
        let range = vision::longest_range(tuning, self.player.torch) + tuning[SightLoseMargin];
        let all_round = Cone { at: machine.body.at, facing: 0.0, fov: TAU, range };
        let space = self.stage.space();
        space.sees_disc(all_round, at, space.radius(), &self.doors)
    }
}

/// How near she will come to a place, by the end of her present move.
fn distance_to_path(machine: &Machine, place: Vec2, space: &Space) -> f32 {
    let mut from = machine.body.at;
    let mut nearest = space.distance(from, place);
    let Some(current) = machine.mind.current_move() else { return nearest };
    for &to in current.follower.ahead() {
        nearest = nearest.min(polygon::distance_to_segment(place, from, to));
        from = to;
    }
    for leg in current.follower.route().onward.iter().flat_map(|it| it.points.windows(2)) {
        nearest = nearest.min(polygon::distance_to_segment(place, leg[0], leg[1]));
    }
    nearest
}
