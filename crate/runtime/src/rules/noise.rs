//! The sounds of this tick.

use super::journal::Journal;
use super::{EventId, EventKind, State};
use custodian_mind::Timbre;
use custodian_model::{Param::*, Tick, named};
use custodian_space::{Heard, Muffling};
use glam::Vec2;
use serde::{Deserialize, Serialize};

named! {
    /// The sounds that a machine heeds. Machines know their own kind, so theirs are not among them.
    NoiseKind {
        Footstep = "footstep",
        Door = "door",
        Thrown = "thrown",
        Prop = "prop",
        Scripted = "scripted",
    }
}

/// A sound. It is heard on the tick when it is made, or never.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Noise {
    pub kind: NoiseKind,
    pub(super) timbre: Timbre,
    pub at: Vec2,
    /// How far it carries in the open.
    pub range: f32,
    /// The way that it took to each machine that heard it.
    pub paths: Vec<Vec<Vec2>>,
    cause: Option<EventId>,
    event: Option<EventId>,
}

impl Noise {
    fn new(kind: NoiseKind, at: Vec2, range: f32, cause: Option<EventId>) -> Self {
        let timbre = match kind {
            NoiseKind::Footstep => Timbre::Footstep,
            NoiseKind::Door => Timbre::Door,
            NoiseKind::Thrown | NoiseKind::Prop | NoiseKind::Scripted => Timbre::Clatter,
        };
        Self { kind, timbre, at, range, paths: Vec::new(), cause, event: None }
    }

    /// Its event, which is recorded when first asked for.
    pub(super) fn event(&mut self, now: Tick, journal: &mut Journal) -> EventId {
        let kind = EventKind::Noise { kind: self.kind, at: self.at, range: self.range };
        *self.event.get_or_insert_with(|| journal.add(now, None, self.cause, kind))
    }
}

impl State {
    /// It reaches the journal only if it becomes evidence, or footsteps would fill that.
    pub(super) fn make_noise(
        &mut self,
        kind: NoiseKind,
        at: Vec2,
        range: f32,
        cause: Option<EventId>,
    ) {
        self.noises.push(Noise::new(kind, at, range, cause));
    }

    /// The trace counts it as a door, but she can tell the two apart.
    pub(super) fn make_locker_noise(&mut self, front: Vec2, cause: EventId) {
        let noise = Noise::new(NoiseKind::Door, front, self.values[NoiseLocker], Some(cause));
        self.noises.push(Noise { timbre: Timbre::Locker, ..noise });
    }

    /// The trace counts it as a door, but she can tell that this one has not opened.
    pub(super) fn make_rattle(&mut self, face: Vec2, range: f32, cause: EventId) {
        let noise = Noise::new(NoiseKind::Door, face, range, Some(cause));
        self.noises.push(Noise { timbre: Timbre::Rattle, ..noise });
    }

    /// It reaches the journal even if nobody hears it.
    pub(super) fn make_recorded_noise(
        &mut self,
        kind: NoiseKind,
        at: Vec2,
        range: f32,
        cause: Option<EventId>,
    ) {
        let mut noise = Noise::new(kind, at, range, cause);
        noise.event(self.tick, &mut self.journal);
        self.noises.push(noise);
    }

    /// How a sound reaches a listener, round walls and through shut doors and floors, if it does.
    pub fn carry(&self, source: Vec2, range: f32, listener: Vec2) -> Option<Heard> {
        let space = self.stage.space();
        if range <= 0.0 || space.sheet().straight_distance(source, listener) > range {
            return None;
        }
        let muffling =
            Muffling { door: self.values[NoiseDoorMuffle], floor: self.values[NoiseFloorMuffle] };
        space.carry(source, range, listener, &self.doors, muffling)
    }
}
