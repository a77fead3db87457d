//! Using things: items, props, lockers, doors and switches, and throwing a decoy.

use super::errands::Errand;
use super::flight::Refuge;
use super::manner::DARK;
use super::ways::points_along;
use super::{Doing, Person, after, cheapest};
use crate::bot::goals::Goal;
use custodian_mind::angle;
use custodian_model::{Gait, Param::*};
use custodian_runtime::inspect::point;
use custodian_sandbox::{Controls, Usable, World};
use custodian_space::{DoorState, Route};
use glam::Vec2;
use std::f32::consts::TAU;

/// A decoy must land this many metres from the thrower, and from the way that it means to take.
const DECOY_CLEARANCE: f32 = 5.0;
/// She soon learns to ignore decoys, so it leaves this many seconds between them.
const DECOY_PAUSE: f32 = 25.0;
/// It steps this many metres out of its way for a light switch.
const SWITCH_RANGE: f32 = 4.0;

impl Person {
    /// Whether it presses the use key for an item, a prop or a locker.
    pub(super) fn uses_what_is_at_hand(&mut self, world: &World) -> bool {
        let (goal, usable) = match (self.doing, world.usable()) {
            (_, Some(Usable::Item(item))) => (Goal::Item(item), Usable::Item(item)),
            (Doing::Errand(Errand::Goal(goal)), Some(usable)) => (goal, usable),
            (Doing::Fleeing { to: Refuge::Locker(locker), .. }, usable) => {
                return usable == Some(Usable::Locker(locker));
            }
            _ => return false,
        };
        if goal.usable() != Some(usable) {
            return false;
        }
        self.finish(goal, world);
        if matches!(self.doing, Doing::Errand(_)) {
            self.stop(Doing::Thinking { until: after(self.skill.reaction.max(0.2), world) });
        }
        true
    }

    /// Opens the door ahead if it is `shut`, or shuts the one behind it in a chase.
    pub(super) fn work_doors(&mut self, controls: Controls, shut: bool, world: &World) -> Controls {
        let Some(Usable::Door(door)) = world.usable() else {
            self.doorway = None;
            // What is in its way is a ladder, then.
            return controls.using(shut);
        };
        let floor = &world.stage.floor;
        let here = floor.space.room_at(world.player.at);
        let is_running = controls.gait == Gait::Run;
        let is_new = self.doorway.is_none_or(|(passing, _)| passing != door);
        if is_new {
            self.doorway = Some((door, here));
        }
        if shut && is_new && is_running && self.chance(self.skill.mistakes) {
            self.fumbles_until = after(self.dice.range(0.3, 0.9), world);
            return controls;
        }
        if shut {
            self.try_door(door, world);
            if self.memory.doors()[door] == DoorState::Locked {
                self.stop(Doing::Thinking { until: after(self.skill.reaction.max(0.2), world) });
            }
            // A door that is eased open from a crouch is hardly heard.
            let eases = !is_running && self.is_wily() && world.tick >= self.careless_until;
            let controls = if eases { controls.moving(Vec2::ZERO, Gait::Crouch) } else { controls };
            return controls.using(true);
        }
        let is_through = self.doorway.is_some_and(|(_, from)| from != here)
            && floor.distance_to_opening(world.player.at, door) > 1.5 * floor.space.radius();
        let shuts = is_through
            && self.memory.doors()[door] == DoorState::Open
            && self.danger.unchased_for(world) < 2.0
            && self.skill.nerve >= 0.5;
        if shuts {
            self.doorway = Some((door, here));
            self.memory.learn_door(door, DoorState::Closed);
        }
        controls.using(shuts)
    }

    /// Throws something where it will draw her off the route. False if it cannot, or would not.
    pub(super) fn throw_decoy(&mut self, route: &Route, world: &World) -> bool {
        let thinks_of_it = self.is_wily() && self.skill.nerve >= 0.5;
        let is_ready = world.tick >= self.next_decoy && world.player_can_throw();
        let Some(her) = self.danger.her(world).filter(|_| thinks_of_it && is_ready) else {
            return false;
        };
        let at = world.player.at;
        let mut to_keep_clear = points_along(route);
        to_keep_clear.push(at);
        let mut landings = Vec::new();
        for turn in 0..24 {
            let aim =
                at + angle::direction(turn as f32 * TAU / 24.0) * world.tuning[PlayerThrowRange];
            let lands = world.stage.space().throw_reach(at, aim, self.memory.doors());
            let clearance =
                to_keep_clear.iter().fold(f32::MAX, |it, at| it.min(at.distance(lands)));
            let is_heard =
                world.stage.space().distance(lands, her.at) < 0.7 * world.tuning[NoiseThrow];
            if clearance > DECOY_CLEARANCE && is_heard {
                landings.push((aim, -clearance));
            }
        }
        self.decoy = cheapest(landings);
        if self.decoy.is_some() {
            self.next_decoy = after(DECOY_PAUSE, world);
        }
        self.decoy.is_some()
    }

    /// Tries a switch that it is passing, once. The wily put a light out when she is about, and the
    /// rest put one on.
    pub(super) fn try_passing_switch(&mut self, world: &World) {
        let floor = &world.stage.floor;
        let at = world.player.at;
        let Some(here) = floor.space.room_at(at) else { return };
        let is_dark = self.memory.light(here) < DARK;
        let quiet_for = self.danger.quiet_for(world);
        let wants_to = match self.is_wily() {
            true => !is_dark && (3.0..self.memory_span()).contains(&quiet_for),
            false => is_dark && quiet_for > 3.0,
        };
        if !wants_to || !matches!(self.doing, Doing::Errand(it) if !it.is_for_a_prop()) {
            return;
        }
        for switch in floor.fittings.switches.iter().filter(|it| !it.needs_an_item) {
            let goal = Goal::Prop(switch.prop);
            let place = point(world.stage.level.props[switch.prop].at);
            if place.distance(at) < SWITCH_RANGE
                && floor.space.room_at(place) == Some(here)
                && self.memory.knows(goal, world)
                && !self.memory.has_tried(goal)
                && let Some(way) = goal.stand(world).and_then(|to| self.way_to(to, world))
            {
                self.memory.leave_alone(goal, world.tick);
                return self.walk(Errand::Goal(goal), way, world);
            }
        }
    }
}

impl Errand {
    fn is_for_a_prop(self) -> bool {
        matches!(self, Self::Goal(Goal::Prop(_)))
    }
}
