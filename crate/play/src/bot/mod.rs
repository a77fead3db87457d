//! Bots play through the same controls as a person, on the floor plan and on what a person could
//! see and hear.

mod errands;
mod nerves;
mod round;
mod walker;

pub use walker::{Leg, Walker};

use custodian_mind::{Dice, angle};
use custodian_model::{Axis, BotKind, DT, Gait, LockerId, Param, Param::*, Tick, tick_at};
use custodian_runtime::inspect::Whereabouts;
use custodian_sandbox::{Controls, Usable, World};
use custodian_space::DoorState;
use glam::Vec2;
use round::Round;
use std::f32::consts::PI;

/// The least and most seconds that a glance lasts.
const GLANCE: (f32, f32) = (1.2, 2.4);

#[derive(Debug, Clone, Copy, PartialEq)]
enum Mood {
    Lingering {
        until: Tick,
    },
    Travelling,
    Staring {
        until: Tick,
    },
    Retreating(Gait),
    MakingFor {
        locker: LockerId,
        gait: Gait,
    },
    Hiding {
        until: Tick,
    },
    /// It has just been held or stunned.
    Shaken,
}

#[derive(Debug, Clone)]
pub struct Bot {
    kind: BotKind,
    /// How it plays. A follower with no route plays as the explorer.
    manner: BotKind,
    round: Option<Round>,
    dice: Dice,
    mood: Mood,
    walker: Option<Walker>,
    /// It stands and looks this way until that tick.
    glance: Option<(f32, Tick)>,
    next_look_back: Tick,
    /// Where it last saw a machine, and for how many ticks one has been in view.
    threat: Vec2,
    in_view: Tick,
    /// By room.
    visited: Vec<Option<Tick>>,
    /// As the plan shows them, but for those that it has tried.
    doors: Vec<DoorState>,
}

impl Bot {
    pub fn new(kind: BotKind, seed: u64, world: &World) -> Self {
        let round = Round::new(&world.stage.level).filter(|_| kind == BotKind::Follower);
        let routeless = kind == BotKind::Follower && round.is_none();
        let manner = if routeless { BotKind::Explorer } else { kind };
        let floor = &world.stage.floor;
        let mut bot = Self {
            kind,
            manner,
            round,
            dice: Dice::new(seed, "bot"),
            mood: Mood::Lingering { until: 0 },
            walker: None,
            glance: None,
            next_look_back: 0,
            threat: Vec2::ZERO,
            in_view: 0,
            visited: vec![None; floor.rooms.len()],
            doors: floor.doors.clone(),
        };
        // Only the sneaker knows better than to stand about where it starts.
        if manner == BotKind::Sneaker {
            bot.set_off(world);
        } else if round.is_none() {
            bot.linger(world);
            bot.glance_at(world.player.facing, world);
        }
        bot
    }

    pub fn kind(&self) -> BotKind {
        self.kind
    }

    pub fn controls(&mut self, world: &World) -> Controls {
        if !world.allows(Axis::Move) {
            return self.endure(world);
        }
        match world.player.whereabouts {
            Whereabouts::Escaped => return Controls::default(),
            Whereabouts::Locker(_) => return Controls::default().using(self.dares_come_out(world)),
            Whereabouts::Floor => {}
        }
        if let Some(round) = self.round {
            self.keep_to(round, world);
        } else {
            self.notice(world);
            self.decide(world);
        }
        let uses = self.takes_item(world) || self.hides_now(world);
        let (gait, facing) = (self.gait(), world.player.facing);
        let standing = Controls::default().moving(Vec2::ZERO, gait).using(uses);
        let turn = |to: f32| angle::turn(facing, to, world.tuning.radians(BotTurnRate) * DT);
        if let Some((wanted, _)) = self.glance {
            return standing.facing(turn(wanted));
        }
        let Some(walker) = self.walker.as_mut().filter(|_| !uses) else { return standing };
        let leg = walker.next(gait, world, &self.doors);
        let Leg::Going { direction, door } = leg else {
            match self.round {
                Some(round) => self.end_leg(round, leg == Leg::Stuck, world),
                None => self.arrive(world),
            }
            return standing;
        };
        if let Some(Usable::Door(tried)) = world.usable().filter(|_| door) {
            self.doors[tried] = world.doors[tried];
        }
        standing.moving(direction, gait).using(door).facing(turn(angle::of(walker.heading())))
    }

    /// Held, it struggles. Captured, it forgets where it was going, and comes round slowly.
    fn endure(&mut self, world: &World) -> Controls {
        if world.inspect().capture.is_some() {
            let until = world.tick + world.tuning.ticks(BotStare);
            (self.mood, self.walker, self.glance, self.in_view) =
                (Mood::Lingering { until }, None, None, 0);
        } else if self.manner != BotKind::Runner
            && world.inspect().stun.or(world.inspect().hold).is_some()
        {
            self.mood = Mood::Shaken;
        }
        Controls::default().using(
            world.inspect().hold.is_some() && self.dice.unit() < world.tuning[BotStruggle] * DT,
        )
    }

    fn gait(&self) -> Gait {
        match (self.mood, self.manner) {
            (Mood::Retreating(Gait::Run), _) | (_, BotKind::Runner) => Gait::Run,
            (Mood::MakingFor { gait, .. }, _) => gait,
            (_, BotKind::Explorer | BotKind::Follower) => Gait::Walk,
            (_, BotKind::Sneaker) => Gait::Crouch,
        }
    }

    fn decide(&mut self, world: &World) {
        let now = world.tick;
        self.glance.take_if(|(_, until)| *until <= now);
        match self.mood {
            Mood::Staring { until } if now >= until => self.retreat(Gait::Walk, world),
            Mood::Staring { until } => {
                self.glance = Some((angle::of(self.threat - world.player.at), until))
            }
            Mood::Lingering { until } if now >= until => self.set_off(world),
            // It has been turned out of its locker, or has left it.
            Mood::Hiding { until } if now < until => self.retreat(Gait::Run, world),
            Mood::Hiding { .. } => self.set_off(world),
            Mood::Shaken => self.retreat(Gait::Run, world),
            _ if self.glance.is_some() => {}
            Mood::Lingering { .. } if self.walker.is_none() => self.potter(world),
            Mood::Travelling | Mood::Retreating(Gait::Walk)
                if now >= self.next_look_back && self.manner != BotKind::Runner =>
            {
                self.look_back(world.player.facing + PI, world);
            }
            _ => {}
        }
    }

    fn arrive(&mut self, world: &World) {
        self.walker = None;
        if !matches!(self.mood, Mood::Lingering { .. }) {
            self.linger(world);
        }
        self.look_round(world);
    }

    fn look_round(&mut self, world: &World) {
        let turn = self.dice.range(-0.75, 0.75) * PI;
        self.glance_at(world.player.facing + turn, world);
    }

    fn look_back(&mut self, facing: f32, world: &World) {
        self.glance_at(facing, world);
        self.next_look_back = self.soon(BotLookBack, world);
    }

    fn glance_at(&mut self, facing: f32, world: &World) {
        self.glance =
            Some((facing, world.tick + tick_at(self.dice.range(GLANCE.0, GLANCE.1).into())));
    }

    /// A tick about as far off as the parameter says.
    fn soon(&mut self, param: Param, world: &World) -> Tick {
        world.tick + tick_at((world.tuning[param] * self.dice.range(0.7, 1.3)).into())
    }
}
