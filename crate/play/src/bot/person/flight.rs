//! Getting away from her: to a safe room, into a locker, or just further off.

use super::ways::points_along;
use super::{Doing, Person, after, cheapest, since};
use crate::bot::Walker;
use crate::bot::goals;
use custodian_model::{Entrant, Gait, LockerId, Param::*, Tick};
use custodian_sandbox::{Controls, World};
use custodian_space::Access;
use glam::{FloatExt, Vec2};

/// The run, in metres, that it looks for when it only wants to be elsewhere.
const GOOD_RUN: f32 = 20.0;
/// It runs this far for a safe room or an exit, and goes this far for a locker.
const SAFETY_RANGE: f32 = 45.0;
const LOCKER_RANGE: f32 = 7.0;
/// It takes her to be able to hear a locker shut from this far off.
const LOCKER_EARSHOT: f32 = 5.0;
/// However she lingers, it leaves a shelter after this many seconds, unless she is at the door.
const LONGEST_SHELTER: f32 = 40.0;

/// Where it is fleeing to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Refuge {
    SafeRoom,
    Locker(LockerId),
    Exit,
    Elsewhere,
}

impl Person {
    /// It runs from a machine that faces it from nearer than this.
    pub(super) fn flight_distance(&self) -> f32 {
        8f32.lerp(4.0, self.skill.nerve)
    }

    pub(super) fn is_alarmed(&self, world: &World) -> bool {
        let Some(her) = self.danger.her(world).filter(|_| world.tick >= self.dashes_until) else {
            return false;
        };
        let distance = world.distance_to(her.at);
        let is_upon_it = her.is_fresh(world)
            && distance < self.flight_distance() * if her.watching { 1.0 } else { 0.5 }
            && (her.seen || self.is_in_line(her.at, world.player.at, world));
        is_upon_it || self.danger.unchased_for(world) < 0.5
    }

    /// With poor nerve, it stands rooted for a moment first.
    pub(super) fn take_fright(&mut self, world: &World) {
        if self.is_in_safe_room(world) {
            self.stay_in_safe_room(world);
        } else if self.panics() {
            let until = after(self.dice.range(0.2, 0.8), world);
            self.stop(Doing::Frozen { until });
        } else {
            self.flee(Gait::Run, world);
        }
    }

    fn panics(&mut self) -> bool {
        let fear = 1.0 - self.skill.nerve;
        self.chance(fear * fear)
    }

    /// Heads for the best refuge that it knows of. In a panic, any room will do.
    pub(super) fn flee(&mut self, gait: Gait, world: &World) {
        let at = world.player.at;
        let her = self.danger.her(world).map_or(at, |her| her.at);
        self.planned = (world.tick, Some(her));
        self.memory.count_keys(world);
        let space = world.stage.space();
        let my_walks = self.walks_from(at, world);
        let her_walks = space.distances(her, Access::through(self.memory.doors()));
        let gap = her_walks.to(space, at).unwrap_or(world.distance_to(her)).max(1.0);
        let confusion = if gait == Gait::Run && self.panics() { 3.0 } else { 0.3 };
        let mut choices = Vec::new();
        for (refuge, to, appeal) in self.refuges(gait, world) {
            let Some(walk) = my_walks.to(space, to) else { continue };
            // From 1, for a place straight away from her, to -1 for one that lies beyond her.
            let lead = her_walks.to(space, to).map_or(1.0, |hers| ((hers - walk) / gap).min(1.0));
            let fit = match refuge {
                Refuge::Elsewhere if walk < 4.0 => continue,
                Refuge::Elsewhere => -(walk - GOOD_RUN).abs() / GOOD_RUN,
                _ => -3.0 * walk / SAFETY_RANGE,
            };
            let score = 3.0 * lead + fit + appeal + confusion * self.dice.unit();
            choices.push(((refuge, to), -score));
        }
        let best = cheapest(choices);
        match best.and_then(|(refuge, to)| Some((refuge, self.shortest_way_to(to, world)?))) {
            Some((to, route)) => {
                self.doing = Doing::Fleeing { to, gait };
                self.walker = Some(Walker::along(route, world));
            }
            None => self.stop(Doing::Frozen { until: after(1.0, world) }),
        }
    }

    /// Each place that it could make for, with what is to be said for it besides where it lies.
    fn refuges(&mut self, gait: Gait, world: &World) -> Vec<(Refuge, Vec2, f32)> {
        let floor = &world.stage.floor;
        let mut refuges = Vec::new();
        for exit in goals::exits(world).into_iter().filter(|it| self.memory.knows(*it, world)) {
            refuges.extend(exit.stand(world).map(|to| (Refuge::Exit, to, 4.5)));
        }
        for room in (0..floor.rooms.len()).filter(|room| self.memory.knows_room(*room)) {
            if floor.closed_to(Entrant::Custodian).has_room(room) {
                let appeal = if gait == Gait::Run { 3.0 } else { 1.0 };
                let middle = goals::middle_of(room, world);
                refuges.extend(middle.map(|to| (Refuge::SafeRoom, to, appeal)));
                continue;
            }
            let ways_out = self
                .memory
                .passages(room)
                .iter()
                .filter(|passage| passage.ends.is_some() && !self.memory.is_locked(passage));
            let dead_end = if ways_out.count() < 2 { 1.5 } else { 0.0 };
            let appeal = -self.skill.caution * (dead_end + 0.5 * self.memory.light(room));
            for _ in 0..2 {
                let cell = self.dice.pick(&floor.cells[floor.cells_in(room)]);
                refuges.extend(cell.map(|cell| (Refuge::Elsewhere, cell.at, appeal)));
            }
        }
        refuges
    }

    pub(super) fn go_on_fleeing(&mut self, to: Refuge, gait: Gait, world: &World) {
        let is_alarmed = self.is_alarmed(world);
        if is_alarmed && gait != Gait::Run {
            return self.take_fright(world);
        }
        let fleeing_for = since(self.planned.0, world);
        if fleeing_for < 0.5 || !world.tick.is_multiple_of(super::GLANCE_TICKS) {
            return;
        }
        if self.memory.take_news() || (fleeing_for >= 1.0 && self.is_running_into_her(world)) {
            return self.flee(gait, world);
        }
        if matches!(to, Refuge::Locker(_) | Refuge::Exit) {
            return;
        }
        let calm_for = self.danger.unchased_for(world).min(self.danger.unwatched_for(world));
        let has_got_away =
            !is_alarmed && calm_for.min(fleeing_for) > 5f32.lerp(1.5, self.skill.nerve);
        if has_got_away && !self.is_in_safe_room(world) {
            self.plan(world);
        } else if to == Refuge::Elsewhere && self.danger.unchased_for(world) < 3.0 {
            self.make_for_locker(gait, world);
        }
    }

    fn is_running_into_her(&self, world: &World) -> bool {
        let ahead = self.walker.as_ref().and_then(Walker::next_corner);
        ahead.is_some_and(|to| self.is_too_near_her(world.player.at.move_towards(to, 3.0), world))
    }

    pub(super) fn reach_refuge(&mut self, refuge: Refuge, gait: Gait, world: &World) {
        if refuge == Refuge::SafeRoom && self.is_in_safe_room(world) {
            self.stop(Doing::Sheltering { since: world.tick });
        } else if self.is_alarmed(world) && since(self.planned.0, world) > 0.2 {
            self.flee(gait, world);
        } else {
            self.stop(Doing::Thinking { until: after(0.3, world) });
        }
    }

    /// Heads for a near locker that she would neither see nor hear it get into, unless it is too
    /// flustered to care. False if there is none.
    pub(super) fn make_for_locker(&mut self, gait: Gait, world: &World) -> bool {
        let Some(her) = self.danger.her(world) else { return false };
        let floor = &world.stage.floor;
        let at = world.player.at;
        for (locker, front) in LockerId::enumerate(&floor.fittings.lockers) {
            if front.at.distance(at) > LOCKER_RANGE || !self.is_in_line(at, front.at, world) {
                continue;
            }
            let Some(route) = self.shortest_way_to(front.at, world) else { continue };
            let is_in_time = route.length < LOCKER_RANGE
                && floor.space.distance(her.at, front.at) > LOCKER_EARSHOT.max(route.length)
                && !points_along(&route).iter().any(|it| self.is_too_near_her(*it, world));
            let is_hidden = !self.is_in_line(her.at, front.at, world);
            if is_in_time && (is_hidden || self.chance(self.skill.mistakes / 2.0)) {
                self.planned = (world.tick, Some(her.at));
                self.doing = Doing::Fleeing { to: Refuge::Locker(locker), gait };
                self.walker = Some(Walker::along(route, world));
                return true;
            }
        }
        false
    }

    pub(super) fn is_in_safe_room(&self, world: &World) -> bool {
        world.stage.floor.is_closed_at(Entrant::Custodian, world.player.at)
    }

    /// Gets away from the door.
    fn stay_in_safe_room(&mut self, world: &World) {
        let room = world.stage.space().room_at(world.player.at);
        let middle = room.and_then(|room| goals::middle_of(room, world));
        self.doing = Doing::Sheltering { since: world.tick };
        let route = middle.and_then(|to| self.shortest_way_to(to, world));
        self.walker = route.map(|route| Walker::along(route, world));
    }

    pub(super) fn wait_in_locker(&mut self, world: &World) -> Controls {
        let Doing::Sheltering { since } = self.doing else {
            self.stop(Doing::Sheltering { since: world.tick });
            return Controls::default();
        };
        let comes_out = self.dares_come_out(since, world);
        let standing = Controls::default().moving(Vec2::ZERO, Gait::Crouch);
        standing.switching_torch(world.player.torch).using(comes_out)
    }

    /// The cautious wait longer after the last sign of her.
    pub(super) fn dares_come_out(&self, hid: Tick, world: &World) -> bool {
        let sheltered_for = since(hid, world);
        let quiet_for = self.danger.quiet_for(world).min(sheltered_for);
        let is_clear = quiet_for > world.tuning[BotHideTime] * 0.4f32.lerp(1.4, self.skill.caution);
        is_clear || (sheltered_for > LONGEST_SHELTER && !self.is_alarmed(world))
    }
}
