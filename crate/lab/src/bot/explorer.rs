//! Wanders from room to room as a wary person would: lingers, looks round and back, and retreats.

use super::{Leg, Walker};
use custodian_mind::{Dice, Floor, angle};
use custodian_model::{DT, Gait, Param, Param::*, Tick, seconds, tick_at};
use custodian_sim::{Controls, NoiseKind, World};
use custodian_space::{Access, Distances, DoorState, polygon};
use glam::Vec2;
use std::f32::consts::PI;

// Mannerisms: how long a glance lasts in seconds, and how often a linger's pause ends in a stroll.
const GLANCE: (f32, f32) = (1.2, 2.4);
const STROLL_CHANCE: f32 = 0.35;
/// The walk, in metres, that it prefers between rooms.
const JAUNT: f32 = 15.0;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Mood {
    Lingering { until: Tick },
    Travelling,
    Staring { until: Tick },
    Retreating(Gait),
}

#[derive(Debug, Clone)]
pub struct Explorer {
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

impl Explorer {
    pub fn new(dice: Dice, world: &World) -> Self {
        let floor = &world.stage.floor;
        let mut explorer = Self {
            dice,
            mood: Mood::Travelling,
            walker: None,
            glance: None,
            next_look_back: 0,
            threat: Vec2::ZERO,
            in_view: 0,
            visited: vec![None; floor.rooms.len()],
            doors: floor.doors.clone(),
        };
        explorer.linger(world);
        explorer.glance_at(world.player.facing, world);
        explorer
    }

    pub fn controls(&mut self, world: &World) -> Controls {
        self.notice(world);
        self.decide(world);
        let (gait, facing) = (self.gait(), world.player.facing);
        let turn = |to: f32| angle::turn(facing, to, world.tuning.radians(BotTurnRate) * DT);
        if let Some((wanted, _)) = self.glance {
            return Controls::default().facing(turn(wanted));
        }
        let Some(walker) = &mut self.walker else { return Controls::default() };
        let Leg::Going { direction, door } = walker.next(gait, world, &self.doors) else {
            self.arrive(world);
            return Controls::default();
        };
        if let Some(tried) = world.door_in_reach().filter(|_| door) {
            self.doors[tried] = world.doors[tried];
        }
        Controls::default()
            .moving(direction, gait)
            .working_door(door)
            .facing(turn(angle::of(walker.heading())))
    }

    fn gait(&self) -> Gait {
        if let Mood::Retreating(gait) = self.mood { gait } else { Gait::Walk }
    }

    fn notice(&mut self, world: &World) {
        let at = world.player.at;
        let seen = world
            .machines
            .iter()
            .filter(|machine| machine.in_plain_view())
            .map(|machine| machine.body.at);
        let nearest = seen.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
        self.in_view = if nearest.is_some() { self.in_view + 1 } else { 0 };
        self.threat = nearest.unwrap_or(self.threat);
        if self.in_view > world.tuning.ticks(BotReaction) {
            return self.react(world);
        }
        let heard = world.noises.iter().find(|noise| {
            noise.tick == world.tick && noise.kind == NoiseKind::Machine && noise.heard_by_player
        });
        if let Some(noise) = heard.filter(|noise| noise.range >= world.tuning[NoiseMachineChase]) {
            // Pounding steps need no look.
            self.threat = noise.at;
            if self.gait() != Gait::Run {
                self.retreat(Gait::Run, world);
            }
            return;
        }
        let heeds = self.gait() != Gait::Run
            && world.tick
                >= self.next_look_back.saturating_sub(world.tuning.ticks(BotLookBack) / 2);
        if let Some(noise) = heard.filter(|_| heeds) {
            self.look_back(angle::of(noise.at - at), world);
        }
    }

    fn react(&mut self, world: &World) {
        let near = self.threat.distance(world.player.at) <= world.tuning[BotPanicRange];
        match self.mood {
            Mood::Retreating(Gait::Run) => {}
            _ if near => self.retreat(Gait::Run, world),
            Mood::Retreating(_) | Mood::Staring { .. } => {}
            Mood::Lingering { .. } | Mood::Travelling => {
                self.mood = Mood::Staring { until: world.tick + world.tuning.ticks(BotStare) };
            }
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
            _ if self.glance.is_some() => {}
            Mood::Lingering { .. } if self.walker.is_none() => self.potter(world),
            Mood::Travelling | Mood::Retreating(Gait::Walk) if now >= self.next_look_back => {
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

    fn linger(&mut self, world: &World) {
        let stay = self.dice.range(world.tuning[BotLingerMin], world.tuning[BotLingerMax]);
        self.mood = Mood::Lingering { until: world.tick + tick_at(stay.into()) };
        if let Some(room) = world.stage.space().room_at(world.player.at) {
            self.visited[room] = Some(world.tick);
        }
    }

    /// While lingering: strolls to somewhere else in the room, or looks another way.
    fn potter(&mut self, world: &World) {
        let room = world
            .stage
            .space()
            .room_at(world.player.at)
            .filter(|_| self.dice.unit() < STROLL_CHANCE);
        match room.and_then(|room| self.spot_in(room, &world.stage.floor)) {
            Some(to) => self.walker = Some(Walker::new(to, world, &self.doors)),
            None => self.look_round(world),
        }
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

    /// Heads for a room that is near, and that it has not been in lately.
    fn set_off(&mut self, world: &World) {
        let visited = self.visited.clone();
        self.go(world, |room, _, walk| {
            let novelty =
                visited[room].map_or(1.0, |tick| (seconds(world.tick - tick) / 600.0).min(1.0));
            novelty / (1.0 + walk / JAUNT)
        });
        self.mood = Mood::Travelling;
        self.next_look_back = self.soon(BotLookBack, world);
    }

    /// Heads for a room that it can reach well before she could.
    fn retreat(&mut self, gait: Gait, world: &World) {
        let (space, hers) = (world.stage.space(), self.distances(self.threat, world));
        let here = space.room_at(world.player.at);
        self.go(world, |room, at, walk| {
            let head_start = hers.to(space, at).map_or(JAUNT, |her_walk| her_walk - walk);
            let fit = 1.0 / (1.0 + (walk - JAUNT).abs() / JAUNT);
            if Some(room) == here { 0.0 } else { (1.0 + head_start.max(0.0)) * fit }
        });
        self.mood = Mood::Retreating(gait);
        // It soon looks again, to see whether she is still there.
        self.next_look_back = self.soon(BotStare, world) + world.tuning.ticks(BotStare);
    }

    /// `appeal` is given each room, a spot in it, and the walk there.
    fn go(&mut self, world: &World, appeal: impl Fn(usize, Vec2, f32) -> f32) {
        let (floor, distances) = (&world.stage.floor, self.distances(world.player.at, world));
        let rate = |room: usize| {
            let at = self.spot_in(room, floor)?;
            let worth = if is_corridor(&floor.space.plan().rooms[room]) { 0.1 } else { 1.0 };
            Some((
                at,
                appeal(room, at, distances.to(&floor.space, at)?)
                    * worth
                    * self.dice.range(0.5, 1.0),
            ))
        };
        let best = (0..floor.rooms.len()).filter_map(rate).max_by(|a, b| a.1.total_cmp(&b.1));
        let to = best.map_or(world.player.at, |(at, _)| at);
        (self.walker, self.glance) = (Some(Walker::new(to, world, &self.doors)), None);
    }

    fn distances(&self, from: Vec2, world: &World) -> Distances {
        world.stage.space().distances(from, Access { doors: &self.doors, loaded: &world.loaded })
    }

    fn spot_in(&mut self, room: usize, floor: &Floor) -> Option<Vec2> {
        let cells = &floor.cells[floor.cells_in(room)];
        cells.get((self.dice.unit() * cells.len() as f32) as usize).map(|cell| cell.at)
    }
}

/// More than about four times as long as it is wide.
fn is_corridor(room: &[Vec2]) -> bool {
    let perimeter: f32 =
        room.iter().zip(room.iter().cycle().skip(1)).map(|(a, b)| a.distance(*b)).sum();
    polygon::area(room).abs() < 0.04 * perimeter * perimeter
}
