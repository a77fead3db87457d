//! The player's body, and what the controls do to it.

use crate::{Controls, Journal, NoiseKind, World};
use custodian_model::{Axis, DT, Gait, Param::*, Tick, tick_at};
use glam::Vec2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Whereabouts {
    Floor,
    Locker(usize),
    Escaped,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Player {
    pub whereabouts: Whereabouts,
    pub at: Vec2,
    pub facing: f32,
    pub velocity: Vec2,
    pub gait: Gait,
    /// From 0, out of breath, to 1.
    pub breath: f32,
    pub(crate) controls: Controls,
    pub(crate) thrown: Option<Thrown>,
    /// How often they have broken free since their last capture.
    pub(crate) escapes: usize,
    /// When a capture or a stun last let them go.
    pub(crate) released: Option<Tick>,
    next_throw: Tick,
    /// Metres since the last footstep.
    stride: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Thrown {
    pub from: Vec2,
    pub to: Vec2,
    pub thrown: Tick,
    pub lands: Tick,
}

impl Player {
    /// Where they are, unless they are beyond sight and touch.
    pub fn on_the_floor(&self) -> Option<Vec2> {
        (self.whereabouts == Whereabouts::Floor).then_some(self.at)
    }

    pub(crate) fn new(at: Vec2, facing: f32) -> Self {
        Self {
            whereabouts: Whereabouts::Floor,
            at,
            facing,
            velocity: Vec2::ZERO,
            gait: Gait::Walk,
            breath: 1.0,
            controls: Controls::default(),
            thrown: None,
            escapes: 0,
            released: None,
            next_throw: 0,
            stride: 0.0,
        }
    }
}

impl World {
    pub fn player_can_throw(&self) -> bool {
        self.player.whereabouts == Whereabouts::Floor
            && self.locks.allows(Axis::Move)
            && self.player.thrown.is_none()
            && self.tick >= self.player.next_throw
    }

    pub fn player_speed(&self, gait: Gait) -> f32 {
        self.tuning[match gait {
            Gait::Crouch => PlayerCrouchSpeed,
            Gait::Walk => PlayerWalkSpeed,
            Gait::Run if self.player.breath > 0.0 => PlayerRunSpeed,
            Gait::Run => PlayerWindedSpeed,
        }]
    }

    pub(crate) fn move_player(&mut self, journal: &mut Journal) {
        let (player, can_move) = (&mut self.player, self.locks.allows(Axis::Move));
        player.gait = if can_move { player.controls.gait } else { player.gait };
        let turn = player.controls.take_facing().filter(|_| self.locks.allows(Axis::Look));
        player.facing = turn.unwrap_or(player.facing);
        if std::mem::take(&mut player.controls.uses) {
            self.use_what_is_at_hand(journal);
        }
        let Player { at: from, gait, controls, .. } = self.player;
        if can_move && self.player.whereabouts == Whereabouts::Floor {
            let step = controls.direction() * self.player_speed(gait) * DT;
            self.player.at = self.walk(from, step, &Vec::from_iter(self.bodies_besides(None)));
        }
        self.player.velocity = (self.player.at - from) / DT;
        self.breathe();
        self.tread(from.distance(self.player.at));
        self.throw(journal);
        self.try_exits(journal);
    }

    fn breathe(&mut self) {
        let sprinting = self.player.gait == Gait::Run && self.player.velocity != Vec2::ZERO;
        let seconds =
            if sprinting { -self.tuning[PlayerStamina] } else { self.tuning[PlayerRecovery] };
        self.player.breath = (self.player.breath + DT / seconds).clamp(0.0, 1.0);
    }

    fn tread(&mut self, walked: f32) {
        self.player.stride += walked;
        if self.player.stride >= self.tuning[NoiseStride] {
            self.player.stride = 0.0;
            let range = match self.player.gait {
                Gait::Crouch => NoiseCrouch,
                Gait::Walk => NoiseWalk,
                Gait::Run => NoiseRun,
            };
            self.make_noise(NoiseKind::Footstep, self.player.at, self.tuning[range], None);
        }
    }

    fn throw(&mut self, journal: &mut Journal) {
        if let Some(landed) = self.player.thrown.take_if(|thrown| thrown.lands <= self.tick) {
            self.make_noise(NoiseKind::Thrown, landed.to, self.tuning[NoiseThrow], None)
                .event(journal);
        }
        let Some(target) = self.player.controls.take_throw().filter(|_| self.player_can_throw())
        else {
            return;
        };
        let from = self.player.at;
        let aim = from.move_towards(target, self.tuning[PlayerThrowRange]);
        let to = self.stage.space().throw_reach(from, aim, &self.doors);
        let flight = tick_at(f64::from(from.distance(to) / self.tuning[PlayerThrowSpeed])).max(1);
        self.player.thrown =
            Some(Thrown { from, to, thrown: self.tick, lands: self.tick + flight });
        self.player.next_throw = self.tick + self.tuning.ticks(PlayerThrowCooldown);
    }
}
