//! All that a cheat knows of her: where it last saw or heard her, and whether she is winding up.

use crate::bot::simple::threats::{machine_noise, nearest_threat};
use custodian_model::Tick;
use custodian_sandbox::{SoundKind, World};
use glam::Vec2;

/// A player who is waiting for a wind-up needs only this long to answer it.
const REFLEX_TICKS: Tick = 3;
/// She is looking straight at the player within this angle, in radians.
const STARE: f32 = 0.1;

#[derive(Debug, Clone, Default)]
pub(super) struct Senses {
    /// Where she was, and when.
    sign: Option<(Vec2, Tick)>,
    /// When she last seemed to be paying it any heed.
    heeded: Option<Tick>,
    /// For how long it has been watching a wind-up.
    wind_up_ticks: Tick,
}

impl Senses {
    pub fn update(&mut self, world: &World) {
        let heard = machine_noise(world);
        if let Some(at) = nearest_threat(world).or(heard.map(|noise| noise.at)) {
            self.sign = Some((at, world.tick));
        }
        if heard.is_some_and(|noise| noise.kind == SoundKind::Chase) || is_stared_at(world) {
            self.heeded = Some(world.tick);
        }
        let mut seen = world.machines().iter().filter(|machine| machine.in_plain_view());
        let sees_wind_up = seen.any(|machine| machine.mind.is_winding_up());
        self.wind_up_ticks = if sees_wind_up { self.wind_up_ticks + 1 } else { 0 };
    }

    /// When it last heard her give chase, or saw her looking straight at it.
    pub fn last_heeded(&self) -> Option<Tick> {
        self.heeded
    }

    /// Whether it has ever seen or heard her.
    pub fn has_met_her(&self) -> bool {
        self.sign.is_some()
    }

    /// Where she was, if it knows that from no more than `within` ticks ago.
    pub fn her_place(&self, within: Tick, world: &World) -> Option<Vec2> {
        self.sign.filter(|(_, tick)| world.tick - tick <= within).map(|(at, _)| at)
    }

    pub fn sees_wind_up(&self) -> bool {
        self.wind_up_ticks >= REFLEX_TICKS
    }
}

fn is_stared_at(world: &World) -> bool {
    let mut seen = world.machines().iter().filter(|it| it.in_plain_view() && !it.looks_harmless());
    seen.any(|it| world.angle_to_the_player(it) < STARE)
}
