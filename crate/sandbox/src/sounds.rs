//! Sounds that have just been made, for the player to hear and the page to draw.

use crate::World;
use custodian_model::{MachineId, Param::NoiseDoor, TICKS_PER_SECOND, Tick};
use custodian_runtime::inspect::NoiseKind;
use glam::Vec2;

/// For how long a sound is kept.
pub(crate) const KEPT: Tick = TICKS_PER_SECOND * 3 / 2;

/// What made a sound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SoundKind {
    /// The player or a script, so that machines heed it.
    Heeded(NoiseKind),
    /// A machine's step or door.
    Machine,
    /// A machine's step in a chase.
    Chase,
    /// A harmless machine's step or door, which a player can tell by its ease.
    Chores,
    /// A machine's movement in a vent.
    Crawl,
    /// The grille of a vent that a machine is about to come out of.
    Rattle,
}

impl SoundKind {
    /// Machines know their own kind, so only the player heeds these.
    pub fn is_machine(self) -> bool {
        !matches!(self, Self::Heeded(_))
    }
}

/// A sound of the last moments.
#[derive(Debug, Clone, PartialEq)]
pub struct Sound {
    pub kind: SoundKind,
    /// The machine that made it, if one did.
    pub by: Option<MachineId>,
    pub at: Vec2,
    /// How far it carries in the open.
    pub range: f32,
    /// When it was made.
    pub tick: Tick,
    /// The way that it took to each machine that heard it.
    pub paths: Vec<Vec<Vec2>>,
    pub heard_by_player: bool,
    /// Of a machine's sound that they heard. It is kept, since tracing it again would cost a search.
    pub(crate) way_to_the_player: Option<Way>,
    /// It is that of a door or a locker, whoever worked it.
    pub is_a_door: bool,
}

/// How a sound comes to the player, and how many metres that is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Way {
    /// Round corners and along stairs.
    Along(f32),
    ThroughAFloor(f32),
}

impl World {
    /// `None` if a sound that carries `range` metres from there does not reach them.
    pub(crate) fn way_to_the_player(&self, at: Vec2, range: f32) -> Option<Way> {
        let heard = self.inspect().carry(at, range, self.player.at)?;
        let sheet = self.stage.space().sheet();
        Some(if heard.is_through_a_floor {
            Way::ThroughAFloor(sheet.straight_distance(at, self.player.at))
        } else {
            Way::Along(heard.path.windows(2).map(|leg| sheet.distance(leg[0], leg[1])).sum())
        })
    }

    pub(crate) fn forget_old_sounds(&mut self) {
        self.sounds.retain(|sound| self.tick - sound.tick < KEPT);
    }

    pub(crate) fn machine_sound(&mut self, who: MachineId, kind: SoundKind, at: Vec2, range: f32) {
        self.sounds.push(self.sound(who, kind, at, range));
    }

    /// A machine works a door, or a locker's.
    pub(crate) fn door_sound(&mut self, who: MachineId, kind: SoundKind, at: Vec2) {
        self.sounds
            .push(Sound { is_a_door: true, ..self.sound(who, kind, at, self.tuning[NoiseDoor]) });
    }

    fn sound(&self, who: MachineId, kind: SoundKind, at: Vec2, range: f32) -> Sound {
        let way_to_the_player = self.way_to_the_player(at, range);
        let tick = self.tick;
        Sound {
            kind,
            by: Some(who),
            at,
            range,
            tick,
            paths: Vec::new(),
            heard_by_player: way_to_the_player.is_some(),
            way_to_the_player,
            is_a_door: false,
        }
    }

    /// The kind of sound that a machine makes at its ordinary work.
    pub(crate) fn sound_of_work(&self, who: MachineId) -> SoundKind {
        if self.machines()[who].looks_harmless() { SoundKind::Chores } else { SoundKind::Machine }
    }

    /// Keeps the noises that the runtime made of this tick's facts. They came before any machine's.
    pub(crate) fn keep_heeded_noises(&mut self) {
        let noises = &self.runtime.inspect().noises;
        if noises.is_empty() {
            return;
        }
        let first_new = self.sounds.partition_point(|sound| sound.tick < self.tick);
        let sounds = noises.iter().map(|noise| Sound {
            kind: SoundKind::Heeded(noise.kind),
            by: None,
            at: noise.at,
            range: noise.range,
            tick: self.tick,
            paths: noise.paths.clone(),
            heard_by_player: true,
            way_to_the_player: None,
            is_a_door: noise.kind == NoiseKind::Door,
        });
        self.sounds.splice(first_new..first_new, sounds);
    }
}
