//! Working doors.

use crate::World;
use custodian_model::{MachineId, OpeningId, Param::*};
use custodian_runtime::Fact;
use custodian_space::DoorState;
use glam::Vec2;

impl World {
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
        if is_tried && self.doors[door] != DoorState::Locked {
            self.doors[door] = if open { DoorState::Open } else { DoorState::Closed };
        }
        self.tell(Fact::WorkedDoor { door, by, state: self.doors[door] });
        if let Some(who) = by.filter(|_| is_tried) {
            let face = self.stage.floor.door_face(at, door);
            self.machine_sound(self.sound_of_work(who), face, self.tuning[NoiseDoor]);
        }
    }
}
