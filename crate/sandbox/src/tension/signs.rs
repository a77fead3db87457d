//! What the player can tell on one tick: of the machines that could hurt them, and of their own state.

use super::NOT_CLOSE;
use crate::sounds::Way;
use crate::{SoundKind, World};
use custodian_mind::angle;
use custodian_model::{MachineId, Param::*, TICKS_PER_SECOND, Tick};
use custodian_runtime::Voice;
use custodian_runtime::inspect::{CaptureStep, Machine, Whereabouts};
use custodian_space::Space;
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, FRAC_PI_6};

/// She seems to be watching when she faces the player to within this many radians.
const FACING: f32 = FRAC_PI_6;
/// A machine's eyes give their own light, so in the dark her face shows from this many times as far.
const FACE_SHOWS: f32 = 3.0;
/// Half the angle that a locker's door fills, from its middle.
const SLATS: f32 = FRAC_PI_4;
/// Half the angle of the torch's beam, in radians.
const BEAM: f32 = 0.45;
/// Tracing a sound costs a search, so a line that is being spoken is traced once in so many ticks.
const LISTENS_EVERY: Tick = TICKS_PER_SECOND / 2;

/// One sight or sound of a threat.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sign {
    pub who: MachineId,
    /// Where she was seen, or the sound was made.
    pub at: Vec2,
    /// In metres. For a sound, it is the length of the way that it came.
    pub distance: f32,
    /// She is seen. Otherwise she is heard.
    pub is_seen: bool,
    /// She is seen to face the player.
    pub is_watching: bool,
    /// She is seen or heard to run or strike.
    pub is_chasing: bool,
}

/// What the player knows of themselves. With the signs, it is all that the curve is given.
pub(super) struct PlayersState<'a> {
    pub tick: Tick,
    pub at: Vec2,
    /// Only to measure how far they have come from a place.
    pub space: &'a Space,
    /// From 0, in full light, to 1.
    pub darkness: f32,
    pub is_hidden: bool,
    pub is_caught: bool,
    /// The screen is black, or the run is over for them.
    pub is_absent: bool,
}

impl World {
    /// Whether the player has a machine in plain view, with light enough to make her out.
    pub fn player_makes_out(&self, machine: &Machine) -> bool {
        if !machine.in_plain_view() || self.player_is_absent() {
            return false;
        }
        let at = machine.body.at;
        let distance = self.distance_to(at);
        let shows_her_face = !machine.dormant && self.angle_to_the_player(machine) <= FRAC_PI_2;
        let reach = self.tuning[TensionDarkSight] * if shows_her_face { FACE_SHOWS } else { 1.0 };
        let is_lit =
            distance * (1.0 - self.light_at(at)) <= reach || self.torch_shines_on(at, distance);
        is_lit && !self.locker_hides(at)
    }

    /// The referee lets a hidden player see all round, but a locker has slats only in its door.
    fn locker_hides(&self, at: Vec2) -> bool {
        let Whereabouts::Locker(locker) = self.player.whereabouts else { return false };
        let (eye, door) = (self.player.at, self.stage.floor.fittings.lockers[locker].facing);
        angle::off(eye, door, self.stage.space().image(eye, at)) > SLATS
    }

    pub(super) fn signs_of_threats(&self) -> Vec<Sign> {
        let mut signs = Vec::new();
        if self.player_is_absent() {
            return signs;
        }
        for machine in self.machines() {
            if self.player_makes_out(machine) && !machine.looks_harmless() {
                signs.push(self.sight_of(machine));
            }
        }
        for sound in self.sounds.iter().rev().take_while(|sound| sound.tick == self.tick) {
            if let (Some(who), Some(way)) = (sound.by, sound.way_to_the_player) {
                let is_chasing = sound.kind == SoundKind::Chase;
                signs.extend(self.sound_of(who, sound.at, way, is_chasing));
            }
        }
        for said in self.inspect().speech.speaking() {
            if let Voice::Machine(who) = said.voice
                && (self.tick - said.since).is_multiple_of(LISTENS_EVERY)
                && !self.machines()[who].looks_harmless()
            {
                let at = self.machines()[who].body.at;
                let way = self.way_to_the_player(at, self.tuning[SpeechRange]);
                signs.extend(way.and_then(|way| self.sound_of(who, at, way, false)));
            }
        }
        signs
    }

    pub(super) fn players_state(&self) -> PlayersState<'_> {
        let player = &self.player;
        let unlit = 1.0 - self.light_at(player.at);
        PlayersState {
            tick: self.tick,
            at: player.at,
            space: self.stage.space(),
            darkness: if player.torch { unlit / 2.0 } else { unlit },
            is_hidden: matches!(player.whereabouts, Whereabouts::Locker(_)),
            is_caught: self.player_is_caught(),
            is_absent: self.player_is_absent(),
        }
    }

    /// Held, stunned or being captured. A capture goes on while they wake, but they are out of her hands.
    pub(super) fn player_is_caught(&self) -> bool {
        let state = self.inspect();
        let is_captive =
            state.capture.is_some_and(|it| !matches!(it.step, CaptureStep::FadingIn(_)));
        state.hold.is_some() || state.stun.is_some() || is_captive
    }

    fn player_is_absent(&self) -> bool {
        self.fade() >= 1.0 || self.player.whereabouts.has_left()
    }

    fn sight_of(&self, machine: &Machine) -> Sign {
        Sign {
            who: machine.id,
            at: machine.body.at,
            distance: self.distance_to(machine.body.at),
            is_seen: true,
            is_watching: self.angle_to_the_player(machine) <= FACING,
            is_chasing: self.is_chasing(machine.id),
        }
    }

    /// It shows in her gait, and sets how her steps sound.
    pub(super) fn is_chasing(&self, who: MachineId) -> bool {
        self.runtime.machine(who).is_ok_and(|status| status.is_chasing)
    }

    fn sound_of(&self, who: MachineId, at: Vec2, way: Way, is_chasing: bool) -> Option<Sign> {
        let distance = match way {
            Way::Along(metres) => metres,
            // Steps just overhead are loud, but plainly out of reach.
            Way::ThroughAFloor(metres) => metres.max(NOT_CLOSE),
        };
        let sign = Sign { who, at, distance, is_seen: false, is_watching: false, is_chasing };
        (!self.machines()[who].looks_harmless()).then_some(sign)
    }

    /// Stairs have the light of the room that they open on.
    fn light_at(&self, at: Vec2) -> f32 {
        let space = self.stage.space();
        space.room_at(space.sheet().on_a_storey(at)).map_or(1.0, |room| self.lights[room])
    }

    fn torch_shines_on(&self, at: Vec2, distance: f32) -> bool {
        let player = &self.player;
        player.torch
            && distance <= self.tuning[PlayerTorchRange]
            && angle::off(player.at, player.facing, self.stage.space().image(player.at, at)) <= BEAM
    }
}
