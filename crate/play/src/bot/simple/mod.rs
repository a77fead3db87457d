//! The explorer, the sneaker, the runner and the follower. Each has one way of playing, and knows
//! the whole plan.

mod destinations;
mod route_loop;
pub(super) mod threats;

use super::goals::Goal;
use super::{WalkStatus, Walker};
use custodian_mind::{Dice, angle};
use custodian_model::{Axis, BotKind, DT, Gait, LockerId, Param, Param::*, Tick, tick_at};
use custodian_runtime::inspect::Whereabouts;
use custodian_sandbox::{Controls, Usable, World};
use custodian_space::DoorState;
use glam::Vec2;
use route_loop::RouteLoop;
use std::f32::consts::PI;

/// The least and most seconds for which it stands and looks one way.
const SHORTEST_LOOK: f32 = 1.2;
const LONGEST_LOOK: f32 = 2.4;

/// What a bot is doing.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Behaviour {
    /// Stays in one room, strolling and looking about.
    Lingering { until: Tick },
    /// Walks to another room, an item or an exit.
    Travelling,
    /// Stands and watches a machine.
    Staring { until: Tick },
    /// Heads for a room away from the threat.
    Retreating(Gait),
    /// Heads for a locker, to hide in it.
    MakingFor { locker: LockerId, gait: Gait },
    /// Waits in a locker.
    Hiding { until: Tick },
    /// It has just been held or stunned.
    Released,
}

/// Plays the player, one tick at a time.
#[derive(Debug, Clone)]
pub(super) struct SimpleBot {
    /// How it plays. A follower with no route plays as the explorer.
    plays_as: BotKind,
    route_loop: Option<RouteLoop>,
    dice: Dice,
    behaviour: Behaviour,
    walker: Option<Walker>,
    /// It stands and looks this way until that tick.
    looking: Option<(f32, Tick)>,
    next_look_back: Tick,
    /// Where it last saw or heard a machine.
    threat: Vec2,
    /// For how long a threatening machine has been in view.
    ticks_in_view: Tick,
    /// By room: when it last stopped there.
    visited: Vec<Option<Tick>>,
    /// As the level starts, except for the doors that it has tried.
    doors: Vec<DoorState>,
    /// What it last set off for.
    goal: Option<Goal>,
    /// The props that it has used and the places that it has reached, each with when.
    done: Vec<(Goal, Tick)>,
    /// Since the last of those, it has hoped that a locked door would open.
    has_doubted_locks: bool,
}

impl SimpleBot {
    /// A bot that takes over the player in this world.
    pub fn new(kind: BotKind, seed: u64, world: &World) -> Self {
        let route_loop =
            if kind == BotKind::Follower { RouteLoop::new(&world.stage.level) } else { None };
        let routeless = kind == BotKind::Follower && route_loop.is_none();
        let plays_as = if routeless { BotKind::Explorer } else { kind };
        let floor = &world.stage.floor;
        let mut bot = Self {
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
            goal: None,
            done: Vec::new(),
            has_doubted_locks: false,
        };
        // The sneaker leaves at once. The others look about first, unless they have a route.
        if plays_as == BotKind::Sneaker {
            bot.set_off(world);
        } else if route_loop.is_none() {
            bot.linger(world);
            bot.look_towards(world.player.facing, world);
        }
        bot
    }

    /// What it presses on the coming tick.
    pub fn controls(&mut self, world: &World) -> Controls {
        if !world.allows(Axis::Move) {
            return self.while_restrained(world);
        }
        match world.player.whereabouts {
            Whereabouts::Escaped | Whereabouts::Lost => return Controls::default(),
            Whereabouts::Locker(_) => return Controls::default().using(self.dares_come_out(world)),
            Whereabouts::Floor => {}
        }
        if let Some(route_loop) = self.route_loop {
            self.follow_route(route_loop, world);
        } else {
            self.notice(world);
            self.decide(world);
        }
        let uses = self.takes_item(world) || self.works_prop(world) || self.hides_now(world);
        let gait = self.gait();
        let facing = world.player.facing;
        let standing = Controls::default().moving(Vec2::ZERO, gait).using(uses);
        let most_turn = world.tuning.radians(BotTurnRate) * DT;
        if let Some((wanted, _)) = self.looking {
            return standing.facing(angle::turn(facing, wanted, most_turn));
        }
        if uses {
            return standing;
        }
        let Some(walker) = &mut self.walker else { return standing };
        let status = walker.next(gait, world, &self.doors);
        let WalkStatus::Going { direction, uses } = status else {
            match self.route_loop {
                Some(route_loop) => self.end_leg(route_loop, status == WalkStatus::Stuck, world),
                None => self.arrive(world),
            }
            return standing;
        };
        if uses && let Some(Usable::Door(tried)) = world.usable() {
            self.doors[tried] = world.doors_for_the_player()[tried];
        }
        let facing = angle::turn(facing, angle::of(walker.heading()), most_turn);
        standing.moving(direction, gait).using(uses).facing(facing)
    }

    /// When held, it struggles. When captured, it forgets where it was going, and pauses on waking.
    fn while_restrained(&mut self, world: &World) -> Controls {
        let state = world.inspect();
        let is_held = state.hold.is_some();
        if state.capture.is_some() {
            self.behaviour =
                Behaviour::Lingering { until: world.tick + world.tuning.ticks(BotStare) };
            self.walker = None;
            self.looking = None;
            self.ticks_in_view = 0;
        } else if self.plays_as != BotKind::Runner && (is_held || state.stun.is_some()) {
            self.behaviour = Behaviour::Released;
        }
        let struggles = is_held && self.dice.unit() < world.tuning[BotStruggle] * DT;
        Controls::default().using(struggles)
    }

    fn gait(&self) -> Gait {
        match (self.behaviour, self.plays_as) {
            (Behaviour::Retreating(Gait::Run), _) | (_, BotKind::Runner) => Gait::Run,
            (Behaviour::MakingFor { gait, .. }, _) => gait,
            (_, BotKind::Sneaker) => Gait::Crouch,
            _ => Gait::Walk,
        }
    }

    fn decide(&mut self, world: &World) {
        let now = world.tick;
        self.looking.take_if(|(_, until)| *until <= now);
        match self.behaviour {
            Behaviour::Staring { until } if now >= until => self.retreat(Gait::Walk, world),
            Behaviour::Staring { until } => {
                self.looking = Some((angle::of(world.way_to(self.threat)), until))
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
        self.note_arrival(world);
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
        let seconds = self.dice.range(SHORTEST_LOOK, LONGEST_LOOK);
        self.looking = Some((facing, world.tick + tick_at(seconds.into())));
    }

    /// A tick that is the parameter's seconds from now, give or take 30%.
    fn tick_after_about(&mut self, param: Param, world: &World) -> Tick {
        world.tick + tick_at((world.tuning[param] * self.dice.range(0.7, 1.3)).into())
    }
}
