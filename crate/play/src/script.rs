//! Plays a scenario's actions on their ticks, and its walks through the player's controls.

use crate::bot::{WalkStatus, Walker};
use custodian_mind::angle;
use custodian_model::{Action, Gait, Step, Tick, tick_at};
use custodian_sandbox::{Controls, Input, World};
use glam::Vec2;

/// What is left to do of a scenario's script.
#[derive(Debug, Clone)]
pub struct Script {
    /// Last first, so that the next is popped.
    waiting: Vec<(Tick, Action)>,
    walk: Option<Walk>,
}

#[derive(Debug, Clone)]
struct Walk {
    to: Vec2,
    gait: Gait,
    /// How many more ticks it may last.
    ticks_left: Option<Tick>,
    walker: Option<Walker>,
}

impl Script {
    /// With every step still to come.
    pub fn new(steps: &[Step]) -> Self {
        let mut waiting: Vec<_> =
            steps.iter().map(|step| (tick_at(step.t).max(1), step.action.clone())).collect();
        waiting.sort_by_cached_key(|(tick, _)| *tick);
        waiting.reverse();
        Self { waiting, walk: None }
    }

    /// Takes out the actions whose tick has come.
    pub fn due(&mut self, now: Tick) -> impl Iterator<Item = Action> {
        std::iter::from_fn(move || self.waiting.pop_if(|(tick, _)| *tick <= now))
            .map(|(_, action)| action)
    }

    /// The controls for the coming tick, while a walk has the player.
    pub fn controls(&mut self, inputs: &[Input], world: &World) -> Option<Controls> {
        let stance = self.walk.as_ref().map(|walk| walk.gait);
        let mut world_changes = false;
        for input in inputs {
            match input {
                Input::Act(Action::Walk { to, gait, storey, seconds }) => {
                    let to = world.stage.place(*to, storey.as_deref());
                    let ticks_left = seconds.map(tick_at);
                    self.walk = Some(Walk { to, gait: *gait, ticks_left, walker: None })
                }
                Input::Act(Action::Place { who: None, .. }) => {
                    self.walk = None;
                    world_changes = true;
                }
                Input::Act(Action::Door { .. } | Action::Zone { .. } | Action::Use {}) => {
                    world_changes = true
                }
                _ => {}
            }
        }
        let Some(walk) = &mut self.walk else { return stance.map(standing) };
        let gait = walk.gait;
        if walk.ticks_left == Some(0) {
            self.walk = None;
            return Some(standing(gait));
        }
        walk.ticks_left = walk.ticks_left.map(|ticks| ticks - 1);
        if world_changes && walk.walker.is_none() {
            // The route must wait for this tick's other actions to have happened.
            return Some(standing(gait));
        }
        let doors = world.doors_for_the_player();
        let walker = walk.walker.get_or_insert_with(|| Walker::new(walk.to, world, &doors));
        match walker.next(gait, world, &doors) {
            WalkStatus::Going { direction, uses } => {
                let controls = Controls::default().moving(direction, gait).using(uses);
                Some(controls.facing(angle::of(walker.heading())))
            }
            // Someone is in the way, and may yet move.
            WalkStatus::Stuck => {
                walk.walker = None;
                Some(standing(gait))
            }
            WalkStatus::Arrived => {
                self.walk = None;
                Some(standing(gait))
            }
        }
    }
}

/// A player who crouched on the way stays crouched.
fn standing(gait: Gait) -> Controls {
    Controls::default().moving(Vec2::ZERO, gait)
}
