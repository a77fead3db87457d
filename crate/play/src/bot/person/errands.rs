//! Going on an errand: setting off, being held up, getting stuck and arriving.

use super::choices::Choice;
use super::ways::Way;
use super::{Doing, Person, after, cheapest, since};
use crate::bot::Walker;
use crate::bot::goals::{self, Goal, RETRY_TIME};
use custodian_model::Gait;
use custodian_sandbox::World;
use glam::FloatExt;

/// With her about, it weighs the ways to this many errands.
const SHORTLIST: usize = 3;
/// In metres of walking: how much better another errand must be for it to change its mind.
pub(super) const LOYALTY: f32 = 6.0;
/// It thinks again when she has moved this many metres from where it took her to be.
const RETHINK_DISTANCE: f32 = 3.0;
/// Its patience is whole again once she has not held it up for this many seconds.
const FRESH_PATIENCE: f32 = 25.0;
/// With `mistakes` at 1, it takes a wrong turn on this share of its walks of `LONG_WALK` metres.
const WRONG_TURNS: f32 = 0.35;
const LONG_WALK: f32 = 15.0;

/// Why it is walking somewhere.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Errand {
    Goal(Goal),
    /// To see a part of a room that it has not.
    Search {
        cell: usize,
    },
    /// To look into a room that it does not know.
    Explore {
        room: usize,
    },
    /// A wrong turn, a step aside, or a walk for want of anything better.
    Stroll,
}

impl Person {
    pub(super) fn go_on_with(&mut self, errand: Errand, world: &World) {
        let (planned, her_then) = self.planned;
        let is_done = match errand {
            Errand::Search { cell } => self.memory.has_seen(cell),
            Errand::Explore { room } => self.memory.knows_room(room),
            Errand::Goal(_) | Errand::Stroll => false,
        };
        let her_now = self.danger.her(world).filter(|her| her.is_fresh(world));
        let she_has_moved = her_now.is_some_and(|her| {
            her_then
                .is_none_or(|then| world.stage.space().distance(then, her.at) > RETHINK_DISTANCE)
        });
        let may_rethink = since(planned, world) >= 0.5 && world.tick >= self.dashes_until;
        if may_rethink && (self.memory.take_news() || is_done || she_has_moved) {
            self.plan(world);
        }
    }

    /// Chooses an errand and a way there, and sets off unless she is in that way.
    pub(super) fn plan(&mut self, world: &World) {
        self.memory.count_keys(world);
        self.memory.take_news();
        self.planned = (world.tick, self.danger.her(world).map(|her| her.at));
        let mut choices = self.choices(world);
        for choice in &mut choices {
            if self.doing == Doing::Errand(choice.errand) {
                choice.bias -= LOYALTY;
            }
        }
        let mut ways = Vec::new();
        for _ in 0..if self.danger.signs().is_empty() { 1 } else { SHORTLIST } {
            let costs = choices.iter().enumerate().map(|(i, it)| (i, it.walk + it.bias));
            let Some(best) = cheapest(costs.collect()) else { break };
            let Choice { errand, to, bias, .. } = choices.swap_remove(best);
            if let Some(way) = self.way_to(to, world) {
                let cost = way.cost + bias;
                ways.push(((errand, way), cost));
            }
        }
        match cheapest(ways) {
            Some((errand, way)) if way.is_blocked => self.face_being_held_up(errand, way, world),
            Some((errand, way)) => self.set_off(errand, way, world),
            None => self.stop(Doing::Waiting { until: after(2.0, world) }),
        }
    }

    fn set_off(&mut self, errand: Errand, way: Way, world: &World) {
        let is_new =
            !matches!(self.doing, Doing::Errand(old) if old == errand || old == Errand::Stroll);
        let may_go_wrong = is_new && way.route.length > LONG_WALK;
        if may_go_wrong && self.chance(WRONG_TURNS * self.skill.mistakes) && self.stray(world) {
            return;
        }
        self.walk(errand, way, world);
    }

    pub(super) fn walk(&mut self, errand: Errand, way: Way, world: &World) {
        self.doing = Doing::Errand(errand);
        self.walker = Some(Walker::along(way.route, world));
    }

    /// Walks into a room next to this one, by chance. False if that will not do.
    fn stray(&mut self, world: &World) -> bool {
        let Some(here) = world.stage.space().room_at(world.player.at) else { return false };
        let passage = self.dice.pick(self.memory.passages(here)).filter(|it| it.ends.is_some());
        let to = passage.and_then(|passage| goals::middle_of(passage.room, world));
        let way = to.and_then(|to| self.way_to(to, world));
        let Some(way) = way.filter(|it| !it.is_blocked && it.route.length < LONG_WALK) else {
            return false;
        };
        self.walk(Errand::Stroll, way, world);
        true
    }

    /// The seconds for which it will let her keep it from an errand.
    fn patience(&self) -> f32 {
        12f32.lerp(40.0, self.skill.caution)
    }

    /// She is in the only way. It draws her off, hides or waits, and in the end makes a dash for it.
    fn face_being_held_up(&mut self, errand: Errand, way: Way, world: &World) {
        let goes_on = self.held_up.filter(|(_, last)| since(*last, world) < FRESH_PATIENCE);
        let first = goes_on.map_or(world.tick, |(first, _)| first);
        self.held_up = Some((first, world.tick));
        if since(first, world) > self.patience() {
            self.held_up = None;
            let distance = self.danger.her(world).map_or(0.0, |it| world.distance_to(it.at));
            self.dashes_until = after(2.0 + distance / world.player_speed(Gait::Run), world);
            return self.walk(errand, way, world);
        }
        if self.danger.unwatched_for(world) < 1.0 {
            return self.flee(Gait::Walk, world);
        }
        let has_thrown = self.throw_decoy(&way.route, world);
        if has_thrown || !self.make_for_locker(Gait::Crouch, world) {
            self.stop(Doing::Waiting { until: after(if has_thrown { 4.0 } else { 1.5 }, world) });
        }
    }

    /// It has come to the end of its way.
    pub(super) fn arrive(&mut self, world: &World) {
        match self.doing {
            Doing::Fleeing { to, gait } => return self.reach_refuge(to, gait, world),
            // It has had no use of it on the way, so something else comes to hand first there.
            Doing::Errand(Errand::Goal(goal)) if goal.usable().is_some() => {
                self.memory.leave_alone(goal, after(3.0, world));
            }
            Doing::Errand(Errand::Goal(goal)) => self.finish(goal, world),
            Doing::Errand(Errand::Search { cell }) => self.memory.see_cell(cell),
            _ => {}
        }
        self.stop(Doing::Thinking { until: after(self.skill.reaction.max(0.2), world) });
    }

    /// Whatever it has just done may have unlocked a door.
    pub(super) fn finish(&mut self, goal: Goal, world: &World) {
        // An item is wanted again as soon as it is dropped.
        if !matches!(goal, Goal::Item(_)) {
            self.memory.leave_alone(goal, after(RETRY_TIME, world));
        }
        self.memory.doubt_locks(world);
        self.held_up = None;
        self.dashes_until = 0;
    }

    /// Something is in the way. It steps aside, and if that does not help it tries another door.
    pub(super) fn get_unstuck(&mut self, world: &World) {
        let floor = &world.stage.floor;
        let at = world.player.at;
        let is_again = self.stuck.replace(world.tick).is_some_and(|last| since(last, world) < 6.0);
        let Some(here) = floor.space.room_at(at) else {
            return self.stop(Doing::Thinking { until: after(1.0, world) });
        };
        if is_again {
            let openings = self.memory.passages(here).iter().filter_map(|it| it.opening);
            let near = openings.map(|it| (it, floor.distance_to_opening(at, it)));
            if let Some(opening) = cheapest(near.filter(|(_, away)| *away < 2.5).collect()) {
                self.memory.jam(opening, after(15.0, world));
            }
        }
        let cells = floor.cells[floor.cells_in(here)].iter().map(|cell| cell.at);
        let near: Vec<_> = cells.filter(|it| (1.0..3.0).contains(&it.distance(at))).collect();
        let aside = self.dice.pick(&near).and_then(|to| self.shortest_way_to(*to, world));
        match (aside, self.doing) {
            (Some(route), Doing::Fleeing { .. }) => self.walker = Some(Walker::along(route, world)),
            (Some(route), _) => {
                self.doing = Doing::Errand(Errand::Stroll);
                self.walker = Some(Walker::along(route, world));
            }
            (None, _) => self.stop(Doing::Thinking { until: after(0.5, world) }),
        }
    }
}
