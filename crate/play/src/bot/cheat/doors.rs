//! The tricks that work doors.

use super::feet::still;
use super::tricks::DANGER_RANGE;
use super::{Cheat, Lap};
use custodian_model::{Gait, OpeningId, TICKS_PER_SECOND, Tick};
use custodian_sandbox::{Controls, Usable, World};
use custodian_space::DoorState;
use glam::Vec2;

/// It presses the use key at a door no more often than this.
const PRESS_TICKS: Tick = 4;
/// When its door has stayed shut for this long, it opens it to show itself, and for how long.
const PEEK_AFTER: Tick = 5 * TICKS_PER_SECOND;
const PEEK_TICKS: Tick = TICKS_PER_SECOND;
/// It shuts or crosses its door when she is this near, in metres.
const SLAM_RANGE: f32 = 1.5 * DANGER_RANGE;
/// It is through a door when this near to its place on the other side.
const THROUGH: f32 = 0.3;

impl Cheat {
    pub(super) fn slam(&mut self, door: OpeningId, beyond: Vec2, world: &World) -> Controls {
        let her = self.her_within(SLAM_RANGE, world);
        let is_beyond = |at: Vec2| at.distance(beyond) < at.distance(self.home.at);
        let floor = &world.stage.floor;
        // In the doorway itself, she is on neither side.
        if let Some(her) = her.filter(|at| floor.distance_to_opening(*at, door) > THROUGH) {
            self.has_crossed = !is_beyond(her);
        }
        let post = if self.has_crossed { beyond } else { self.home.at };
        let is_crossing = world.player.at.distance(post) > THROUGH;
        let controls =
            if is_crossing { self.feet.go(post, Gait::Run, world) } else { still(Gait::Walk) };
        if world.usable() != Some(Usable::Door(door)) || world.tick - self.acted < PRESS_TICKS {
            return controls;
        }
        let presses = match world.doors[door] {
            DoorState::Open => !is_crossing && her.is_some() && world.tick >= self.peeks_until,
            _ if is_crossing => true,
            _ => {
                let peeks = world.tick - self.acted >= PEEK_AFTER;
                if peeks {
                    self.peeks_until = world.tick + PEEK_TICKS;
                }
                peeks
            }
        };
        if presses {
            self.acted = world.tick;
        }
        controls.using(presses)
    }
}

/// Whether to press the use key on a lap: to open a door ahead, or if it `shuts` them, one behind.
pub(super) fn works_in_passing(lap: &Lap, way: Vec2, shuts: bool, world: &World) -> bool {
    let Some(Usable::Door(door)) = world.usable() else { return false };
    if !lap.doors().contains(&door) {
        return false;
    }
    let at = world.player.at;
    let is_ahead = way.dot(world.stage.floor.door_face(at, door) - at) > 0.0;
    match world.doors[door] {
        DoorState::Open => shuts && !is_ahead,
        _ => is_ahead,
    }
}
