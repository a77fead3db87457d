//! Takes a cheat to a place near by, and keeps it there.

use crate::bot::{WalkStatus, Walker};
use custodian_model::{DT, Gait};
use custodian_sandbox::{Controls, World};
use glam::Vec2;

/// It is at a place when this near, in metres.
const NEAR_ENOUGH: f32 = 0.1;
/// It finds a new path when its goal has moved this far.
const NEW_GOAL: f32 = 0.5;

#[derive(Debug, Clone, Default)]
pub(super) struct Feet {
    /// A walk round something, with its goal.
    walk: Option<(Vec2, Walker)>,
}

impl Feet {
    pub fn go(&mut self, to: Vec2, gait: Gait, world: &World) -> Controls {
        let at = world.player.at;
        if at.distance(to) <= NEAR_ENOUGH {
            return still(gait);
        }
        if world.stage.space().walkable_line(at, to, world.access()) {
            self.walk = None;
            return still(gait).moving((to - at) / (world.player_speed(gait) * DT), gait);
        }
        self.walk.take_if(|(goal, _)| goal.distance(to) > NEW_GOAL);
        let doors = &world.stage.floor.doors;
        let (_, walker) = self.walk.get_or_insert_with(|| (to, Walker::new(to, world, doors)));
        match walker.next(gait, world, doors) {
            WalkStatus::Going { direction, uses } => {
                still(gait).moving(direction, gait).using(uses)
            }
            WalkStatus::Stuck => {
                self.walk = None;
                still(gait)
            }
            WalkStatus::Arrived => still(gait),
        }
    }
}

/// Keeps still, crouched if that is the gait.
pub(super) fn still(gait: Gait) -> Controls {
    Controls::default().moving(Vec2::ZERO, gait)
}
