//! The bot that plays as a person does. The novice, the careful player, the veteran and every bot
//! that a designer saves are this one, with other sliders.
//!
//! Only [`senses`] reads the machines, the doors and the lights of the world. The rest decides from
//! [`Memory`] and [`Danger`], from the player's own body, and from what the screen shows.

mod choices;
mod danger;
mod errands;
mod flight;
mod hands;
mod manner;
mod memory;
mod senses;
mod ways;

use super::{WalkStatus, Walker};
use custodian_mind::Dice;
use custodian_model::{Axis, DT, Gait, OpeningId, Param::*, Skill, Tick, tick_at};
use custodian_runtime::inspect::Whereabouts;
use custodian_sandbox::{Controls, World};
use danger::Danger;
use errands::Errand;
use flight::Refuge;
use glam::{FloatExt, Vec2};
use memory::Memory;

/// It takes in its surroundings, and thinks about its manner, once in this many ticks.
const GLANCE_TICKS: Tick = 6;

/// A [`Skill`], in the numbers that a run uses.
#[derive(Debug, Clone, Copy)]
struct Sliders {
    caution: f32,
    nerve: f32,
    reaction: f32,
    mistakes: f32,
}

/// What it is doing.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Doing {
    /// Stands until it has thought of something, which is no sooner than this.
    Thinking {
        until: Tick,
    },
    Errand(Errand),
    /// Keeps still until she is out of its way.
    Waiting {
        until: Tick,
    },
    /// Has been startled, and is about to run.
    Frozen {
        until: Tick,
    },
    Fleeing {
        to: Refuge,
        gait: Gait,
    },
    /// Waits in a locker or a safe room.
    Sheltering {
        since: Tick,
    },
}

/// Plays the player, one tick at a time.
#[derive(Debug, Clone)]
pub(super) struct Person {
    skill: Sliders,
    dice: Dice,
    memory: Memory,
    danger: Danger,
    doing: Doing,
    walker: Option<Walker>,
    /// When it chose its way, and where it then took her to be.
    planned: (Tick, Option<Vec2>),
    /// When she was first, and last, in the way of all that it wants to do.
    held_up: Option<(Tick, Tick)>,
    /// It has run out of patience, and goes past her until this tick.
    dashes_until: Tick,
    /// It neither listens nor treads softly until this tick.
    careless_until: Tick,
    /// It stands and fumbles until this tick.
    fumbles_until: Tick,
    creeps: bool,
    /// It looks towards that place until that tick, whichever way it is walking.
    looking: Option<(Vec2, Tick)>,
    next_look_back: Tick,
    /// Where it is about to throw something.
    decoy: Option<Vec2>,
    next_decoy: Tick,
    /// The doorway that it is passing through, and the room from which it came.
    doorway: Option<(OpeningId, Option<usize>)>,
    /// When it was last stuck.
    stuck: Option<Tick>,
}

impl Person {
    pub fn new(skill: &Skill, seed: u64, world: &World) -> Self {
        let mut dice = Dice::new(seed, "bot");
        Self {
            skill: Sliders {
                caution: skill.caution as f32,
                nerve: skill.nerve as f32,
                reaction: skill.reaction as f32,
                mistakes: skill.mistakes as f32,
            },
            memory: Memory::new(skill.knowledge as f32, &mut dice, world),
            dice,
            danger: Danger::default(),
            doing: Doing::Thinking { until: after(skill.reaction as f32, world) },
            walker: None,
            planned: (0, None),
            held_up: None,
            dashes_until: 0,
            careless_until: 0,
            fumbles_until: 0,
            creeps: false,
            looking: None,
            next_look_back: 0,
            decoy: None,
            next_decoy: 0,
            doorway: None,
            stuck: None,
        }
    }

    /// What it presses on the coming tick.
    pub fn controls(&mut self, world: &World) -> Controls {
        if world.player.whereabouts.has_left() {
            return Controls::default();
        }
        if world.inspect().capture.is_some() {
            self.black_out(world);
            return Controls::default();
        }
        self.perceive(world);
        if !world.allows(Axis::Move) {
            return self.struggle(world);
        }
        if matches!(world.player.whereabouts, Whereabouts::Locker(_)) {
            return self.wait_in_locker(world);
        }
        if world.tick.is_multiple_of(GLANCE_TICKS) {
            self.choose_manner(world);
        }
        self.decide(world);
        self.act(world)
    }

    /// It wakes knowing where it was caught, and takes a moment to find its feet.
    fn black_out(&mut self, world: &World) {
        self.danger.calm_down();
        self.held_up = None;
        self.dashes_until = 0;
        self.stop(Doing::Thinking { until: after(1.0 + self.skill.reaction, world) });
    }

    /// Once it has grasped that it is held, it presses the faster the better its nerve.
    fn struggle(&mut self, world: &World) -> Controls {
        self.stop(Doing::Thinking { until: world.tick });
        let Some(hold) = world.inspect().hold else { return Controls::default() };
        self.danger.feel_a_hand(world);
        let has_grasped_it = world.tick >= hold.since + tick_at(self.skill.reaction.into());
        let rate = world.tuning[BotStruggle] * 1f32.lerp(2.5, self.skill.nerve);
        Controls::default().using(has_grasped_it && self.dice.unit() < rate * DT)
    }

    fn decide(&mut self, world: &World) {
        let now = world.tick;
        match self.doing {
            Doing::Fleeing { to, gait } => self.go_on_fleeing(to, gait, world),
            Doing::Frozen { until } if now >= until => self.flee(Gait::Run, world),
            Doing::Frozen { .. } => {}
            Doing::Sheltering { since } if self.is_in_safe_room(world) => {
                if self.dares_come_out(since, world) {
                    self.plan(world);
                }
            }
            _ if self.is_alarmed(world) => self.take_fright(world),
            // It has left its locker.
            Doing::Sheltering { .. } => self.plan(world),
            Doing::Thinking { until } | Doing::Waiting { until } if now >= until => {
                self.plan(world)
            }
            Doing::Thinking { .. } | Doing::Waiting { .. } => {}
            Doing::Errand(errand) => self.go_on_with(errand, world),
        }
    }

    fn act(&mut self, world: &World) -> Controls {
        let gait = self.gait(world);
        let mut controls = Controls::default()
            .moving(Vec2::ZERO, gait)
            .switching_torch(self.wants_torch(world) != world.player.torch);
        if let Some(target) = self.decoy.take() {
            controls = controls.throwing_at(world.in_plan(target));
        }
        if self.uses_what_is_at_hand(world) {
            return controls.using(true);
        }
        let mut heading = None;
        if let Some(walker) = self.walker.as_mut().filter(|_| world.tick >= self.fumbles_until) {
            match walker.next(gait, world, self.memory.doors()) {
                WalkStatus::Going { direction, uses } => {
                    heading = Some(walker.heading());
                    controls = self.work_doors(controls.moving(direction, gait), uses, world);
                }
                WalkStatus::Stuck => self.get_unstuck(world),
                WalkStatus::Arrived => self.arrive(world),
            }
        }
        controls.facing(self.facing(heading, world))
    }

    /// Stands still, to do this.
    fn stop(&mut self, doing: Doing) {
        self.doing = doing;
        self.walker = None;
    }

    fn chance(&mut self, share: f32) -> bool {
        self.dice.unit() < share
    }
}

/// The tick that is so many seconds from now.
fn after(seconds: f32, world: &World) -> Tick {
    world.tick + tick_at(seconds.into())
}

/// The seconds that have passed since a tick.
fn since(tick: Tick, world: &World) -> f32 {
    custodian_model::seconds(world.tick.saturating_sub(tick))
}

/// The choice that costs least.
fn cheapest<T>(choices: Vec<(T, f32)>) -> Option<T> {
    choices.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(choice, _)| choice)
}
