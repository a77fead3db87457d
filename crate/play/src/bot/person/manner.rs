//! How it goes: its gait, its torch, and where it looks.

use super::errands::Errand;
use super::ways::loudness;
use super::{Doing, GLANCE_TICKS, Person, after, since};
use custodian_mind::angle;
use custodian_model::{DT, Gait, Param::*, seconds};
use custodian_sandbox::World;
use glam::{FloatExt, Vec2};

/// A room with less light than this feels dark.
pub(super) const DARK: f32 = 0.4;
/// With `mistakes` at 1, it has a careless spell about this often, in seconds.
const LAPSE_EVERY: f32 = 15.0;
/// It turns to what it has come for from this many metres away.
const NEARLY_THERE: f32 = 2.0;

impl Person {
    /// Whether it plays the hunted: eases doors, keeps to the dark, and thinks of decoys.
    pub(super) fn is_wily(&self) -> bool {
        self.skill.caution >= 0.5
    }

    pub(super) fn choose_manner(&mut self, world: &World) {
        if self.chance(self.skill.mistakes * seconds(GLANCE_TICKS) / LAPSE_EVERY) {
            self.careless_until = after(self.dice.range(1.5, 4.0), world);
        }
        self.creeps = self.pays_to_creep(world);
        self.choose_where_to_look(world);
        self.try_passing_switch(world);
    }

    /// Creeping is slow. It pays if she may be in earshot, and is not looking at the player anyway.
    fn pays_to_creep(&self, world: &World) -> bool {
        let at = world.player.at;
        let Some(here) = world.stage.space().room_at(at) else { return false };
        if self.danger.unwatched_for(world) < 1.5 || self.is_in_safe_room(world) {
            return false;
        }
        let loudness = loudness(here, world);
        let earshot = world.tuning[NoiseWalk] * loudness * 0.6f32.lerp(1.4, self.skill.caution);
        let may_hear = self.danger.signs().iter().any(|sign| {
            let age = since(sign.tick, world);
            age < self.memory_span() / 2.0
                && world.stage.space().sheet().straight_distance(sign.at, at) < earshot
        });
        may_hear || (loudness > 1.2 && self.is_wily())
    }

    pub(super) fn gait(&self, world: &World) -> Gait {
        match self.doing {
            Doing::Fleeing { gait: Gait::Walk, .. } if self.creeps => Gait::Crouch,
            Doing::Fleeing { gait, .. } => gait,
            Doing::Waiting { .. } | Doing::Sheltering { .. } => Gait::Crouch,
            _ if world.tick < self.dashes_until => Gait::Run,
            _ if world.tick < self.careless_until && self.is_wily() => Gait::Walk,
            _ if world.tick < self.careless_until => Gait::Run,
            _ if self.creeps => Gait::Crouch,
            _ => Gait::Walk,
        }
    }

    /// The wily light it only to search, and only when she is not about.
    pub(super) fn wants_torch(&self, world: &World) -> bool {
        let here = world.stage.space().room_at(world.player.at);
        let is_dark = here.is_some_and(|room| self.memory.light(room) < DARK);
        let is_searching = matches!(self.doing, Doing::Errand(Errand::Search { .. }));
        let has_a_use = !self.is_wily() || is_searching;
        let is_hiding = matches!(self.doing, Doing::Waiting { .. } | Doing::Sheltering { .. });
        let wary_for = 40.0 * (self.skill.caution - 0.3);
        is_dark && has_a_use && !is_hiding && self.danger.quiet_for(world) > wary_for
    }

    /// It turns to a sound of her, and now and then looks behind it.
    fn choose_where_to_look(&mut self, world: &World) {
        if world.tick < self.next_look_back {
            return;
        }
        let at = world.player.at;
        let behind = at - angle::direction(world.player.facing) * 5.0;
        let her = self.danger.her(world).filter(|her| self.is_in_line(at, her.at, world));
        self.looking = Some((her.map_or(behind, |her| her.at), after(1.0, world)));
        let is_uneasy = self.danger.quiet_for(world) < self.memory_span();
        let pause = world.tuning[BotLookBack]
            * 2f32.lerp(0.7, self.skill.caution)
            * if is_uneasy { 0.5 } else { 1.0 };
        self.next_look_back = after(pause * self.dice.range(0.7, 1.3), world);
    }

    /// Its facing after this tick's turn. `heading` is the way that it walks, if it does.
    pub(super) fn facing(&self, heading: Option<Vec2>, world: &World) -> f32 {
        let wanted =
            self.point_of_interest(heading.is_some(), world).map(|it| world.way_to(it)).or(heading);
        let facing = world.player.facing;
        let most = world.tuning.radians(BotTurnRate) * DT;
        wanted
            .filter(|it| *it != Vec2::ZERO)
            .map_or(facing, |it| angle::turn(facing, angle::of(it), most))
    }

    fn point_of_interest(&self, is_walking: bool, world: &World) -> Option<Vec2> {
        let at = world.player.at;
        let floor = &world.stage.floor;
        let her = self.danger.her(world);
        let glance = self.looking.filter(|(_, until)| world.tick < *until).map(|(to, _)| to);
        match self.doing {
            Doing::Fleeing { gait: Gait::Run, .. } => None,
            Doing::Errand(Errand::Goal(goal))
                if goal.usable().is_some()
                    && let Some(place) = goal.place(world)
                    && place.distance(at) < NEARLY_THERE =>
            {
                Some(place)
            }
            _ if !is_walking && her.is_some() => her.map(|her| her.at),
            _ if glance.is_some() => glance,
            Doing::Errand(Errand::Search { cell }) => {
                let cell = floor.cells[cell];
                (floor.space.room_at(at) == Some(cell.room)).then_some(cell.at)
            }
            _ => None,
        }
    }
}
