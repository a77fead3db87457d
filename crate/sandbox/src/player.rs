//! The player's body, and what the controls do to it.

use crate::climbing::Approach;
use crate::{Controls, World};
use custodian_mind::{angle, sheet::pace_at};
use custodian_model::{Axis, DT, Gait, Param::*, Tick, tick_at};
use custodian_runtime::inspect::{Machine, Whereabouts};
use custodian_runtime::{Fact, Figure, Pose};
use glam::Vec2;

/// The player, as the game has them.
#[derive(Debug, Clone, PartialEq)]
pub struct Player {
    pub whereabouts: Whereabouts,
    pub at: Vec2,
    pub facing: f32,
    pub velocity: Vec2,
    pub gait: Gait,
    pub torch: bool,
    /// From 0, out of breath, to 1.
    pub breath: f32,
    pub(crate) controls: Controls,
    pub(crate) thrown: Option<Thrown>,
    pub(crate) approach: Option<Approach>,
    next_throw: Tick,
    /// Metres since the last footstep.
    walked: f32,
}

/// Something in flight.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Thrown {
    pub from: Vec2,
    pub to: Vec2,
    pub thrown: Tick,
    pub lands: Tick,
}

impl Player {
    /// Where they are, unless they are in a locker or have left the level.
    pub fn on_the_floor(&self) -> Option<Vec2> {
        (self.whereabouts == Whereabouts::Floor).then_some(self.at)
    }

    /// The use key is walking them the last steps to a ladder or a vent.
    pub fn is_approaching(&self) -> bool {
        self.approach.is_some()
    }

    pub(crate) fn new(start: Pose) -> Self {
        Self {
            whereabouts: Whereabouts::Floor,
            at: start.at.into(),
            facing: start.facing,
            velocity: Vec2::ZERO,
            gait: Gait::Walk,
            torch: false,
            breath: 1.0,
            controls: Controls::default(),
            thrown: None,
            approach: None,
            next_throw: 0,
            walked: 0.0,
        }
    }
}

impl World {
    /// From the player, by the stairs if it is on another storey.
    pub fn distance_to(&self, place: Vec2) -> f32 {
        self.stage.space().distance(self.player.at, place)
    }

    /// The step from the player to a place, as seen from above.
    pub fn way_to(&self, place: Vec2) -> Vec2 {
        self.stage.space().sheet().step_between(self.player.at, place)
    }

    /// How far the player is from straight ahead of a machine.
    pub fn angle_to_the_player(&self, machine: &Machine) -> f32 {
        let at = machine.body.at;
        angle::off(at, machine.body.facing, self.stage.space().image(at, self.player.at))
    }

    /// Where a point is in the plan, whatever its storey.
    pub fn in_plan(&self, point: Vec2) -> Vec2 {
        self.stage.space().sheet().locate(point).at
    }

    /// Whether a throw would be made now.
    pub fn player_can_throw(&self) -> bool {
        self.player.whereabouts == Whereabouts::Floor
            && self.allows(Axis::Move)
            && self.player.thrown.is_none()
            && self.tick >= self.player.next_throw
    }

    /// In metres a second, where they are and with the breath that they have now.
    pub fn player_speed(&self, gait: Gait) -> f32 {
        let pace = pace_at(self.player.at, self.stage.space().sheet(), &self.tuning);
        pace * self.tuning[match gait {
            Gait::Crouch => PlayerCrouchSpeed,
            Gait::Walk => PlayerWalkSpeed,
            Gait::Run if self.player.breath > 0.0 => PlayerRunSpeed,
            Gait::Run => PlayerWindedSpeed,
        }]
    }

    pub(crate) fn move_player(&mut self) {
        let can_move = self.allows(Axis::Move);
        if can_move {
            self.player.gait = self.player.controls.gait;
        }
        if let Some(facing) = self.player.controls.take_facing()
            && self.allows(Axis::Look)
        {
            self.player.facing = facing;
        }
        if std::mem::take(&mut self.player.controls.uses) {
            self.use_what_is_at_hand();
        }
        if std::mem::take(&mut self.player.controls.torch) && self.allows(Axis::Look) {
            self.player.torch = !self.player.torch;
            self.tell(Fact::Torch(self.player.torch));
        }
        let Player { at: from, gait, controls, .. } = self.player;
        if can_move && self.player.whereabouts == Whereabouts::Floor {
            let approach = self.approach_the_mouth(self.player_speed(gait) * DT);
            let step = approach.unwrap_or(controls.direction() * self.player_speed(gait) * DT);
            self.unlock_door_walked_into(step);
            if let Some(seam) = self.seam_ahead(step) {
                self.cross(seam);
            }
            let at = self.player.at;
            let space = self.stage.space();
            let others =
                Vec::from_iter(self.bodies_besides(None).map(|it| space.in_the_way(at, it)));
            self.player.at = self.walk(at, step, &others, self.access());
        } else {
            self.player.approach = None;
        }
        let moved = self.stage.space().sheet().step_between(from, self.player.at);
        self.player.velocity = moved / DT;
        self.tell_of_the_player();
        self.breathe();
        self.tread(moved.length());
        self.throw();
        self.try_exits();
    }

    pub(crate) fn tell_of_the_player(&mut self) {
        let Player { at, facing, velocity, gait, .. } = self.player;
        self.tell(Fact::Player(Figure::new(Pose::new(at.into(), facing), velocity.into(), gait)));
    }

    fn breathe(&mut self) {
        let sprinting = self.player.gait == Gait::Run && self.player.velocity != Vec2::ZERO;
        let seconds =
            if sprinting { -self.tuning[PlayerStamina] } else { self.tuning[PlayerRecovery] };
        self.player.breath = (self.player.breath + DT / seconds).clamp(0.0, 1.0);
    }

    fn tread(&mut self, metres: f32) {
        self.player.walked += metres;
        if self.player.walked >= self.tuning[NoiseStride] {
            self.player.walked = 0.0;
            self.tell(Fact::Footstep);
        }
    }

    fn throw(&mut self) {
        if let Some(landed) = self.player.thrown.take_if(|thrown| thrown.lands <= self.tick) {
            self.tell(Fact::Landed { at: landed.to.into() });
        }
        let Some(target) = self.player.controls.take_throw().filter(|_| self.player_can_throw())
        else {
            return;
        };
        let from = self.player.at;
        let target = self.stage.space().sheet().place_beside(target, from);
        let aim = from.move_towards(target, self.tuning[PlayerThrowRange]);
        let to = self.stage.space().throw_reach(from, aim, &self.doors);
        let flight = tick_at(f64::from(from.distance(to) / self.tuning[PlayerThrowSpeed])).max(1);
        self.player.thrown =
            Some(Thrown { from, to, thrown: self.tick, lands: self.tick + flight });
        self.player.next_throw = self.tick + self.tuning.ticks(PlayerThrowCooldown);
    }
}
