//! Bots play through the same controls as a person, on the floor plan and on what a person could
//! see and hear.

mod destinations;
mod route_loop;
mod threats;
mod walker;

pub use walker::{WalkStatus, Walker};

use custodian_mind::{Dice, angle};
use custodian_model::{Axis, BotKind, DT, Gait, LockerId, Param, Param::*, Tick, tick_at};
use custodian_runtime::inspect::Whereabouts;
use custodian_sandbox::{Controls, Usable, World};
use custodian_space::DoorState;
use glam::Vec2;
use route_loop::RouteLoop;
use std::f32::consts::PI;

/// The least and most seconds that a glance lasts.
const LOOK_SECONDS: (f32, f32) = (1.2, 2.4);

#[derive(Debug, Clone, Copy, PartialEq)]
enum Behaviour {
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
    Released,
}

#[derive(Debug, Clone)]
pub struct Bot {
    kind: BotKind,
    /// How it plays. A follower with no route plays as the explorer.
    plays_as: BotKind,
    route_loop: Option<RouteLoop>,
    dice: Dice,
    behaviour: Behaviour,
    walker: Option<Walker>,
    /// It stands and looks this way until that tick.
    looking: Option<(f32, Tick)>,
    next_look_back: Tick,
    /// Where it last saw a machine, and for how many ticks one has been in view.
    threat: Vec2,
    ticks_in_view: Tick,
    /// By room.
    visited: Vec<Option<Tick>>,
    /// As the plan shows them, but for those that it has tried.
    doors: Vec<DoorState>,
}

impl Bot {
    pub fn new(kind: BotKind, seed: u64, world: &World) -> Self {
        let route_loop = RouteLoop::new(&world.stage.level).filter(|_| kind == BotKind::Follower);
        let routeless = kind == BotKind::Follower && route_loop.is_none();
        let plays_as = if routeless { BotKind::Explorer } else { kind };
        let floor = &world.stage.floor;
        let mut bot = Self {
            kind,
            plays_as,
            route_loop,
            dice: Dice::new(seed, "bot"),
            behaviour: Behaviour::Lingering { until: 0 },
            walker: None,
            looking: None,
            next_look_back: 0,
            threat: Vec2::ZERO,
            ticks_in_view: 0,
            visited: vec![None; floor.rooms.len()],
            doors: floor.doors.clone(),
        };
        // Only the sneaker knows better than to stand about where it starts.
        if plays_as == BotKind::Sneaker {
            bot.set_off(world);
        } else if route_loop.is_none() {
            bot.linger(world);
            bot.look_towards(world.player.facing, world);
        }
        bot
    }

    pub fn kind(&self) -> BotKind {
        self.kind
    }

    pub fn controls(&mut self, world: &World) -> Controls {
        if !world.allows(Axis::Move) {
            return self.while_restrained(world);
        }
        match world.player.whereabouts {
            Whereabouts::Escaped => return Controls::default(),
            Whereabouts::Locker(_) => return Controls::default().using(self.dares_come_out(world)),
            Whereabouts::Floor => {}
        }
        if let Some(route_loop) = self.route_loop {
            self.follow_route(route_loop, world);
        } else {
            self.notice(world);
            self.decide(world);
        }
        let uses = self.takes_item(world) || self.hides_now(world);
        let (gait, facing) = (self.gait(), world.player.facing);
        let standing = Controls::default().moving(Vec2::ZERO, gait).using(uses);
        let turn = |to: f32| angle::turn(facing, to, world.tuning.radians(BotTurnRate) * DT);
        if let Some((wanted, _)) = self.looking {
            return standing.facing(turn(wanted));
        }
        let Some(walker) = self.walker.as_mut().filter(|_| !uses) else { return standing };
        let leg = walker.next(gait, world, &self.doors);
        let WalkStatus::Going { direction, door } = leg else {
            match self.route_loop {
                Some(route_loop) => self.end_leg(route_loop, leg == WalkStatus::Stuck, world),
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
    fn while_restrained(&mut self, world: &World) -> Controls {
        if world.inspect().capture.is_some() {
            let until = world.tick + world.tuning.ticks(BotStare);
            (self.behaviour, self.walker, self.looking, self.ticks_in_view) =
                (Behaviour::Lingering { until }, None, None, 0);
        } else if self.plays_as != BotKind::Runner
            && world.inspect().stun.or(world.inspect().hold).is_some()
        {
            self.behaviour = Behaviour::Released;
        }
        Controls::default().using(
            world.inspect().hold.is_some() && self.dice.unit() < world.tuning[BotStruggle] * DT,
        )
    }

    fn gait(&self) -> Gait {
        match (self.behaviour, self.plays_as) {
            (Behaviour::Retreating(Gait::Run), _) | (_, BotKind::Runner) => Gait::Run,
            (Behaviour::MakingFor { gait, .. }, _) => gait,
            (_, BotKind::Explorer | BotKind::Follower) => Gait::Walk,
            (_, BotKind::Sneaker) => Gait::Crouch,
        }
    }

    fn decide(&mut self, world: &World) {
        let now = world.tick;
        self.looking.take_if(|(_, until)| *until <= now);
        match self.behaviour {
            Behaviour::Staring { until } if now >= until => self.retreat(Gait::Walk, world),
            Behaviour::Staring { until } => {
                self.looking = Some((angle::of(self.threat - world.player.at), until))
            }
            Behaviour::Lingering { until } if now >= until => self.set_off(world),
            // It has been turned out of its locker, or has left it.
            Behaviour::Hiding { until } if now < until => self.retreat(Gait::Run, world),
            Behaviour::Hiding { .. } => self.set_off(world),
            Behaviour::Released => self.retreat(Gait::Run, world),
            _ if self.looking.is_some() => {}
            Behaviour::Lingering { .. } if self.walker.is_none() => self.pass_time(world),
            Behaviour::Travelling | Behaviour::Retreating(Gait::Walk)
                if now >= self.next_look_back && self.plays_as != BotKind::Runner =>
            {
                self.look_back(world.player.facing + PI, world);
            }
            _ => {}
        }
    }

    fn arrive(&mut self, world: &World) {
        self.walker = None;
        if !matches!(self.behaviour, Behaviour::Lingering { .. }) {
            self.linger(world);
        }
        self.look_round(world);
    }

    fn look_round(&mut self, world: &World) {
        let turn = self.dice.range(-0.75, 0.75) * PI;
        self.look_towards(world.player.facing + turn, world);
    }

    fn look_back(&mut self, facing: f32, world: &World) {
        self.look_towards(facing, world);
        self.next_look_back = self.tick_after_about(BotLookBack, world);
    }

    fn look_towards(&mut self, facing: f32, world: &World) {
        self.looking = Some((
            facing,
            world.tick + tick_at(self.dice.range(LOOK_SECONDS.0, LOOK_SECONDS.1).into()),
        ));
    }

    /// A tick about as far off as the parameter says.
    fn tick_after_about(&mut self, param: Param, world: &World) -> Tick {
        world.tick + tick_at((world.tuning[param] * self.dice.range(0.7, 1.3)).into())
    }
}
