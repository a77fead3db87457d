//! Working doors.

use crate::{EventKind, Journal, NoiseKind, World};
use custodian_model::{Gait, Param::*};
use custodian_space::DoorState;
use glam::Vec2;

impl World {
    pub(crate) fn can_reach(&self, at: Vec2, door: usize) -> bool {
        self.stage.floor.door_is_at_hand(at, door, self.tuning[DoorReach], &self.doors)
    }

    /// A machine, or with `None` the player, opens or shuts a door. It will not shut on a body.
    pub(crate) fn work_door(
        &mut self,
        who: Option<usize>,
        door: usize,
        open: bool,
        journal: &mut Journal,
    ) {
        let at = who.map_or(self.player.at, |who| self.machines[who].body.at);
        let floor = &self.stage.floor;
        let in_doorway = |body: Vec2| floor.distance_to_opening(body, door) < floor.space.radius();
        let obstructed = !open && self.bodies_besides(who).chain([at]).any(in_doorway);
        let locked = self.doors[door] == DoorState::Locked;
        if obstructed || open == (self.doors[door] == DoorState::Open) {
            return;
        }
        if !locked {
            self.doors[door] = if open { DoorState::Open } else { DoorState::Closed };
        }
        let event = journal.add(
            self.tick,
            who,
            Vec::new(),
            EventKind::Door { door, open: open && !locked, locked },
        );
        let face = self.stage.floor.door_face(at, door);
        let (kind, range) = match who {
            Some(who) => (self.machines[who].noise_kind(), self.tuning[NoiseDoor]),
            None if self.player.gait == Gait::Crouch => {
                (NoiseKind::Door, self.tuning[NoiseDoorCrouched])
            }
            None => (NoiseKind::Door, self.tuning[NoiseDoor]),
        };
        self.make_noise(kind, face, range, Some(event));
    }
}
