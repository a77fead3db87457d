//! Working doors.

use crate::World;
use custodian_model::{MachineId, OpeningId, Param::*};
use custodian_runtime::Fact;
use custodian_space::DoorState;
use glam::Vec2;

/// In metres: how near a locked door a body is when it is walking into it.
const AGAINST: f32 = 0.1;

impl World {
    /// The doors as they are to the player: a locked one whose key they hold is only closed.
    pub fn doors_for_the_player(&self) -> Vec<DoorState> {
        let to_them = |(door, state): (OpeningId, &DoorState)| {
            if self.player_can_unlock(door) { DoorState::Closed } else { *state }
        };
        OpeningId::enumerate(&self.doors).map(to_them).collect()
    }

    fn player_can_unlock(&self, door: OpeningId) -> bool {
        self.doors[door] == DoorState::Locked
            && self.stage.key_of(door).is_some_and(|key| self.stolen[key])
    }

    pub(crate) fn unlock_door_walked_into(&mut self, step: Vec2) {
        if step == Vec2::ZERO || !self.stolen.contains(&true) {
            return;
        }
        let floor = &self.stage.floor;
        let at = self.player.at;
        let reach = floor.space.radius() + AGAINST;
        let is_walked_into = |door: &OpeningId| {
            let towards = (floor.door_face(at, *door) - at).normalize_or_zero();
            self.player_can_unlock(*door)
                && floor.door_is_at_hand(at, *door, reach, &self.doors)
                && step.normalize().dot(towards) > 0.5
        };
        let door = floor.space.doors_around(at, reach).map(OpeningId::new).find(is_walked_into);
        if let Some(door) = door {
            self.tell_of_the_player();
            self.work_door(None, door, true);
        }
    }

    pub(crate) fn can_reach(&self, at: Vec2, door: OpeningId) -> bool {
        self.stage.floor.door_is_at_hand(at, door, self.tuning[DoorReach], &self.doors)
    }

    /// A machine, or with `None` the player, opens or shuts a door. It will not shut on a body.
    pub(crate) fn work_door(&mut self, by: Option<MachineId>, door: OpeningId, open: bool) {
        let at = by.map_or(self.player.at, |who| self.bodies[who].at);
        let floor = &self.stage.floor;
        let in_doorway = |body: Vec2| floor.distance_to_opening(body, door) < floor.space.radius();
        let obstructed = !open && self.bodies_besides(by).chain([at]).any(in_doorway);
        let already_so = open == (self.doors[door] == DoorState::Open);
        let is_tried = !obstructed && !already_so;
        let has_the_key = by.is_none() && self.player_can_unlock(door);
        if is_tried && (self.doors[door] != DoorState::Locked || has_the_key) {
            self.doors[door] = if open { DoorState::Open } else { DoorState::Closed };
        }
        self.tell(Fact::WorkedDoor { door, by, state: self.doors[door] });
        if let Some(who) = by.filter(|_| is_tried) {
            let face = self.stage.floor.door_face(at, door);
            self.door_sound(who, self.sound_of_work(who), face);
        }
    }
}
