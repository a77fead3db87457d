//! Sounds that have been made.

use crate::{EventId, EventKind, Journal, World};
use custodian_model::{Param::*, TICKS_PER_SECOND, Tick};
use custodian_space::Heard;
use glam::Vec2;

/// A noise is heard on the tick when it is made. It is kept a while longer to be drawn.
pub(crate) const KEPT: Tick = TICKS_PER_SECOND * 3 / 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoiseKind {
    Footstep,
    Door,
    Thrown,
    Prop,
    Scripted,
    /// A machine's step or door. Machines know their own kind, so only the player heeds it.
    Machine,
    /// A machine's step in a chase.
    Chase,
    /// A friendly machine's step or door, which a player can tell by its ease.
    Chores,
}

impl NoiseKind {
    /// Those that a machine can hear.
    pub const HEEDED: &[Self] =
        &[Self::Footstep, Self::Door, Self::Thrown, Self::Prop, Self::Scripted];

    pub fn is_machine(self) -> bool {
        matches!(self, Self::Machine | Self::Chase | Self::Chores)
    }

    pub fn name(self) -> &'static str {
        match self {
            NoiseKind::Footstep => "footstep",
            NoiseKind::Door => "door",
            NoiseKind::Thrown => "thrown",
            NoiseKind::Prop => "prop",
            NoiseKind::Scripted => "scripted",
            NoiseKind::Machine | NoiseKind::Chase | NoiseKind::Chores => "machine",
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Noise {
    pub kind: NoiseKind,
    pub at: Vec2,
    pub range: f32,
    pub tick: Tick,
    /// The way that it took to each machine that heard it.
    pub paths: Vec<Vec<Vec2>>,
    pub heard_by_player: bool,
    cause: Option<EventId>,
    event: Option<EventId>,
}

impl Noise {
    /// Its event, which is recorded when first asked for.
    pub(crate) fn event(&mut self, journal: &mut Journal) -> EventId {
        let kind = EventKind::Noise { kind: self.kind, at: self.at, range: self.range };
        *self
            .event
            .get_or_insert_with(|| journal.add(self.tick, None, Vec::from_iter(self.cause), kind))
    }
}

impl World {
    pub(crate) fn make_noise(
        &mut self,
        kind: NoiseKind,
        at: Vec2,
        range: f32,
        cause: Option<EventId>,
    ) -> &mut Noise {
        let heard_by_player = !kind.is_machine() || self.carry(at, range, self.player.at).is_some();
        let (tick, paths) = (self.tick, Vec::new());
        self.noises.push_mut(Noise {
            kind,
            at,
            range,
            tick,
            paths,
            heard_by_player,
            cause,
            event: None,
        })
    }

    pub(crate) fn carry(&self, source: Vec2, range: f32, listener: Vec2) -> Option<Heard> {
        let in_range = range > 0.0 && source.distance(listener) <= range;
        let muffle = self.tuning[NoiseDoorMuffle];
        in_range.then(|| self.stage.space().hear(source, range, listener, &self.doors, muffle))?
    }
}
