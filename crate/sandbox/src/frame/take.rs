//! Takes a frame of the world, which changes nothing in it.

use super::{
    EvidenceFrame, FormationFrame, Frame, GripFrame, Hearing, MachineFrame, PlayerFrame,
    SoundFrame, SpeechFrame,
};
use crate::{Sound, World, sounds};
use custodian_mind::{Condition, Formation, Tactic};
use custodian_model::{Axis, MachineId, MachineKind, Param::*, seconds};
use custodian_runtime::inspect::{Grip, Machine, Utterance};
use custodian_space::Cone;
use glam::Vec2;

impl World {
    /// This moment, for drawing.
    pub fn frame(&self) -> Frame {
        let state = self.inspect();
        let present = state.machines.iter().filter(|it| it.body.condition != Condition::Destroyed);
        Frame {
            tick: self.tick,
            radius: self.stage.space().radius(),
            player: self.player_frame(),
            machines: present.map(|machine| self.machine_frame(machine)).collect(),
            doors: self.doors.clone(),
            loaded: self.loaded.clone(),
            lights: self.lights.clone(),
            stolen: self.stolen.clone(),
            sounds: self.sounds.iter().map(|sound| self.sound_frame(sound)).collect(),
            formations: state.formations().map(|it| self.formation_frame(it)).collect(),
            speech: state.speech.speaking().iter().map(|said| self.speech_frame(said)).collect(),
        }
    }

    fn sound_frame(&self, sound: &Sound) -> SoundFrame {
        SoundFrame {
            kind: sound.kind,
            at: sound.at,
            range: sound.range,
            faded: (self.tick - sound.tick) as f32 / sounds::KEPT as f32,
            paths: sound.paths.clone(),
            heard_by_player: sound.heard_by_player,
        }
    }

    /// How something said at that place would reach the player.
    pub fn hearing(&self, at: Vec2) -> Option<Hearing> {
        self.hearing_within(at, self.tuning[SpeechRange])
    }

    /// The same for a sound that carries `range` metres.
    pub fn hearing_within(&self, at: Vec2, range: f32) -> Option<Hearing> {
        let player = self.player.at;
        let heard = self.inspect().carry(at, range, player)?;
        let sheet = self.stage.space().sheet();
        let mut ways = heard.path.iter().rev().map(|point| sheet.step_between(player, *point));
        let from = ways.find(|way| way.length() > 0.1).map_or(Vec2::ZERO, Vec2::normalize);
        Some(Hearing {
            from,
            loudness: heard.remaining / range,
            muffled: heard.is_through_a_floor || !heard.muffled_by.is_empty(),
        })
    }

    fn speech_frame(&self, said: &Utterance) -> SpeechFrame {
        let at = self.inspect().place_of(said.voice);
        SpeechFrame { said: said.clone(), at, heard: self.hearing(at) }
    }

    fn formation_frame(&self, formation: &Formation) -> FormationFrame {
        FormationFrame {
            shape: formation.petition.shape,
            at: formation.petition.at,
            phase: formation.phase,
            slots: formation.slots().map(|(who, slot)| (who, slot.at)).collect(),
            doorkeeper: formation.doorkeeper(),
            left: seconds(formation.deadline().saturating_sub(self.tick)),
        }
    }

    /// A machine's belief map: the centre of each cell, and its share of the likeliest cell's
    /// probability. It costs a flood of the mesh, so it is not part of every frame.
    pub fn heat(&self, who: MachineId) -> Vec<(Vec2, f32)> {
        let belief = self.machines()[who].mind.belief();
        let peak = belief.iter().map(|(_, p)| *p).fold(0.0, f32::max);
        belief.into_iter().map(|(cell, p)| (self.stage.floor.cells[cell].at, p / peak)).collect()
    }

    fn player_frame(&self) -> PlayerFrame {
        let player = &self.player;
        let thrown = player.thrown.map(|thing| {
            let flown = (self.tick - thing.thrown) as f32 / (thing.lands - thing.thrown) as f32;
            (thing.from.lerp(thing.to, flown), flown)
        });
        let grip = |Grip { owner, since, until, presses, needed, .. }| {
            let elapsed = (self.tick - since) as f32 / (until - since).max(1) as f32;
            GripFrame { owner, elapsed, presses, needed }
        };
        PlayerFrame {
            at: player.at,
            facing: player.facing,
            gait: player.gait,
            torch: player.torch,
            beam: self.inspect().beam(),
            breath: player.breath,
            tension: self.tension().level(),
            view: self.inspect().player_view(),
            whereabouts: player.whereabouts,
            usable: self.usable(),
            can_throw: self.player_can_throw(),
            can_move: self.allows(Axis::Move),
            can_look: self.allows(Axis::Look),
            fade: self.fade(),
            hold: self.inspect().hold.map(grip),
            stun: self.inspect().stun.map(grip),
            captor: self.inspect().capture.map(|capture| capture.owner),
            thrown,
        }
    }

    fn machine_frame(&self, machine: &Machine) -> MachineFrame {
        let body = &self.bodies[machine.id];
        let mind = &machine.mind;
        let tuning = mind.tuning();
        let evidence = mind.evidence().map(|evidence| EvidenceFrame {
            source: evidence.source,
            at: evidence.at,
            confidence: evidence.confidence_at(self.tick, tuning),
            age: seconds(self.tick - evidence.origin),
        });
        let capacity =
            if machine.kind == MachineKind::Pacifier { tuning.count(PacifierCharges) } else { 0 };
        let route = mind.current_move().map(|current| {
            let onward = current.follower.route().onward.iter().flat_map(|it| &it.points);
            [body.at].iter().chain(current.follower.ahead()).chain(onward).copied().collect()
        });
        MachineFrame {
            id: machine.id,
            kind: machine.kind,
            at: body.at,
            facing: body.facing,
            motion: body.motion.frame(self.tick, self.tuning[NoiseStride]),
            unloaded: body.condition == Condition::Unloaded,
            dormant: machine.dormant,
            disposition: mind.disposition(),
            pressure: mind.pressure() / tuning[PressureLimit],
            alert: mind.alert(),
            activity: mind.activity(),
            tell: mind.tactic() == Tactic::Pursue
                && self.tick - mind.began().0 < tuning.ticks(PursueTell),
            wind_up: mind
                .is_winding_up()
                .then(|| (seconds(self.tick - mind.began().0) / tuning[AttackWindUp]).min(1.0)),
            reach: tuning[AttackRange] + self.stage.space().radius(),
            charges: (machine.charges(), capacity),
            rattling: machine.rattling(self.tick),
            is_waiting: machine.mind.wait().is_some(),
            call: mind.call(),
            awareness: machine.awareness(),
            sees_player: machine.sees_player(),
            watched: machine.is_watched(),
            cones: cones(machine),
            evidence: evidence.collect(),
            believed: mind.believed(),
            route: route.unwrap_or_default(),
            marker: mind.marker(),
        }
    }
}

fn cones(Machine { body, mind, .. }: &Machine) -> [Cone; 2] {
    let tuning = mind.tuning();
    let range = tuning[SightRange];
    let fov = tuning.radians(SightFov);
    let wide =
        Cone { at: body.at, facing: body.facing, fov, range: range * tuning[SightSideRange] };
    [Cone { fov: fov.min(tuning.radians(SightFocus)), range, ..wide }, wide]
}
