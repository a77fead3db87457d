//! Where a bot goes when nothing frightens it.

use super::{Behaviour, SimpleBot, Walker};
use crate::bot::goals::{self, Goal, RETRY_TIME};
use custodian_mind::Floor;
use custodian_model::{BotKind, Param::*, Tick, seconds, tick_at};
use custodian_sandbox::{Usable, World};
use custodian_space::{Access, Distances, DoorState, polygon};
use glam::Vec2;

/// How often a pause while lingering ends in a stroll.
const STROLL_CHANCE: f32 = 0.35;
/// The walk, in metres, that it prefers between rooms.
pub(super) const PREFERRED_WALK: f32 = 15.0;

impl SimpleBot {
    pub(super) fn takes_item(&self, world: &World) -> bool {
        matches!(self.plays_as, BotKind::Sneaker | BotKind::Runner)
            && matches!(world.usable(), Some(Usable::Item(_)))
    }

    /// Stays where it is for a while, and remembers having visited the room.
    pub(super) fn linger(&mut self, world: &World) {
        let least = world.tuning[BotLingerMin];
        let most = world.tuning[BotLingerMax];
        // Only the explorer stays long, but at the start the sneaker takes its bearings too.
        let hurried = self.plays_as == BotKind::Runner
            || (self.plays_as != BotKind::Explorer && world.tick > 0);
        let stay = if hurried { self.dice.range(0.0, least) } else { self.dice.range(least, most) };
        self.behaviour = Behaviour::Lingering { until: world.tick + tick_at(stay.into()) };
        if let Some(room) = world.stage.space().room_at(world.player.at) {
            self.visited[room] = Some(world.tick);
        }
    }

    /// While lingering: strolls to somewhere else in the room, or looks another way.
    pub(super) fn pass_time(&mut self, world: &World) {
        let spot = match world.stage.space().room_at(world.player.at) {
            Some(room) if self.dice.unit() < STROLL_CHANCE => {
                self.spot_in(room, &world.stage.floor)
            }
            _ => None,
        };
        match spot {
            Some(to) => self.walker = Some(Walker::new(to, world, &self.doors)),
            None => self.look_round(world),
        }
    }

    /// The sneaker and the runner head for what the level asks. With nothing to go to, a bot heads
    /// for a near room that it has not been in lately.
    pub(super) fn set_off(&mut self, world: &World) {
        let visited = self.visited.clone();
        let next = self.next_goal(world);
        self.goal = next.map(|(goal, _)| goal);
        match next {
            Some((_, to)) => self.head_for(to, world),
            None => self.head_for_best_room(world, |room, _, walk| {
                let novelty =
                    visited[room].map_or(1.0, |tick| (seconds(world.tick - tick) / 600.0).min(1.0));
                novelty / (1.0 + walk / PREFERRED_WALK)
            }),
        }
        self.behaviour = Behaviour::Travelling;
        self.next_look_back = self.tick_after_about(BotLookBack, world);
    }

    /// One of the nearer things that the level asks for, or an exit once there are none. The explorer
    /// wants neither.
    fn next_goal(&mut self, world: &World) -> Option<(Goal, Vec2)> {
        if self.plays_as == BotKind::Explorer {
            return None;
        }
        goals::count_keys(&mut self.doors, world);
        let mut tasks = goals::tasks(world);
        let is_lately = |tick: Tick| seconds(world.tick - tick) < RETRY_TIME;
        tasks.retain(|task| !self.done.iter().any(|(it, tick)| it == task && is_lately(*tick)));
        let exits = goals::exits(world);
        let found = self.one_of(&tasks, world).or_else(|| self.one_of(&exits, world));
        let level = &world.stage.level;
        if found.is_some() || level.beats.is_empty() || (tasks.is_empty() && exits.is_empty()) {
            return found;
        }
        // A beat may have unlocked a door, or may yet if it works the right lever.
        let mut levers = goals::levers(world);
        levers.retain(|lever| self.done.iter().all(|(done, _)| done != lever));
        if self.has_doubted_locks
            && let Some(lever) = self.one_of(&levers, world)
        {
            return Some(lever);
        }
        self.has_doubted_locks = true;
        for (state, opening) in self.doors.iter_mut().zip(&level.openings) {
            if *state == DoorState::Locked && opening.key.is_none() {
                *state = DoorState::Closed;
            }
        }
        self.one_of(&tasks, world).or_else(|| self.one_of(&exits, world))
    }

    /// One of the nearer goals that it can get to, with where to stand.
    fn one_of(&mut self, goals: &[Goal], world: &World) -> Option<(Goal, Vec2)> {
        let distances = self.distances(world.player.at, world);
        let costs = goals.iter().filter_map(|goal| {
            let stand = goal.stand(world)?;
            let walk = distances.to(world.stage.space(), stand)?;
            Some(((*goal, stand), walk * self.dice.range(1.0, 2.0)))
        });
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(choice, _)| choice)
    }

    /// Whether it uses the prop that it came for.
    pub(super) fn works_prop(&mut self, world: &World) -> bool {
        let Some(Goal::Prop(prop)) = self.goal else { return false };
        let is_at_hand = world.usable() == Some(Usable::Prop(prop));
        if is_at_hand {
            self.finish_goal(world);
        }
        is_at_hand
    }

    pub(super) fn note_arrival(&mut self, world: &World) {
        if let Some(goal @ (Goal::Room(_) | Goal::Spot(_))) = self.goal
            && goal.stand(world).is_some_and(|it| it.distance(world.player.at) < 1.0)
        {
            self.finish_goal(world);
        }
    }

    fn finish_goal(&mut self, world: &World) {
        let Some(goal) = self.goal.take() else { return };
        self.done.retain(|(done, _)| *done != goal);
        self.done.push((goal, world.tick));
        self.has_doubted_locks = false;
    }

    pub(super) fn head_for(&mut self, to: Vec2, world: &World) {
        self.walker = Some(Walker::new(to, world, &self.doors));
        self.looking = None;
    }

    /// `appeal` scores a room. It is given the room, a spot in it, and the walk there in metres.
    pub(super) fn head_for_best_room(
        &mut self,
        world: &World,
        appeal: impl Fn(usize, Vec2, f32) -> f32,
    ) {
        let floor = &world.stage.floor;
        let distances = self.distances(world.player.at, world);
        let scores = (0..floor.rooms.len()).filter_map(|room| {
            let at = self.spot_in(room, floor)?;
            let walk = distances.to(&floor.space, at)?;
            let worth = if is_corridor(&floor.space.plan().rooms[room]) { 0.1 } else { 1.0 };
            Some((at, appeal(room, at, walk) * worth * self.dice.range(0.5, 1.0)))
        });
        let best = scores.max_by(|a, b| a.1.total_cmp(&b.1));
        self.head_for(best.map_or(world.player.at, |(at, _)| at), world);
    }

    /// Walking distances, through the doors as the bot believes them to be.
    pub(super) fn distances(&self, from: Vec2, world: &World) -> Distances {
        world.stage.space().distances(from, Access { doors: &self.doors, ..world.access() })
    }

    fn spot_in(&mut self, room: usize, floor: &Floor) -> Option<Vec2> {
        self.dice.pick(&floor.cells[floor.cells_in(room)]).map(|cell| cell.at)
    }
}

/// More than about four times as long as it is wide.
fn is_corridor(room: &[Vec2]) -> bool {
    let perimeter: f32 = polygon::sides(room).map(|(a, b)| a.distance(b)).sum();
    polygon::area(room) < 0.04 * perimeter * perimeter
}
