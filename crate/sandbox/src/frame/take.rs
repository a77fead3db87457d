//! Takes a frame of the world, which changes nothing in it.

use super::{
    EvidenceFrame, FormationFrame, Frame, GripFrame, Hearing, MachineFrame, PlayerFrame,
    SoundFrame, SpeechFrame,
};
use crate::{Grip, Machine, Utterance, World, noise};
use custodian_mind::{Condition, Formation, Tactic};
use custodian_model::{Axis, Param::*, seconds};
use custodian_space::Cone;
use glam::Vec2;

impl World {
    pub fn frame(&self) -> Frame {
        let sound = |noise: &crate::Noise| SoundFrame {
            kind: noise.kind,
            at: noise.at,
            range: noise.range,
            faded: (self.tick - noise.tick) as f32 / noise::KEPT as f32,
            paths: noise.paths.clone(),
            heard_by_player: noise.heard_by_player,
        };
        let present = self
            .machines
            .iter()
            .enumerate()
            .filter(|(_, m)| m.body.condition != Condition::Destroyed);
        Frame {
            tick: self.tick,
            radius: self.stage.space().radius(),
            player: self.player_frame(),
            machines: present.map(|(index, machine)| self.machine_frame(index, machine)).collect(),
            doors: self.doors.clone(),
            loaded: self.loaded.clone(),
            stolen: self.stolen.clone(),
            sounds: self.noises.iter().map(sound).collect(),
            formations: self
                .formations()
                .map(|formation| self.formation_frame(formation))
                .collect(),
            speech: self.speech.speaking().iter().map(|said| self.speech_frame(said)).collect(),
        }
    }

    /// How something said at that place would reach the player.
    pub fn hearing(&self, at: Vec2) -> Option<Hearing> {
        let (range, player) = (self.tuning[SpeechRange], self.player.at);
        let heard = self.carry(at, range, player)?;
        let corner = heard.path.iter().rev().find(|point| point.distance(player) > 0.1);
        let from = corner.map_or(Vec2::ZERO, |corner| (*corner - player).normalize());
        Some(Hearing {
            from,
            loudness: heard.remaining / range,
            muffled: !heard.muffled_by.is_empty(),
        })
    }

    fn speech_frame(&self, said: &Utterance) -> SpeechFrame {
        let at = self.place_of(said.voice);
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
    pub fn heat(&self, who: usize) -> Vec<(Vec2, f32)> {
        let belief = self.machines[who].mind.belief();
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
            breath: player.breath,
            view: self.player_view(),
            whereabouts: player.whereabouts,
            usable: self.usable(),
            can_throw: self.player_can_throw(),
            can_move: self.locks.allows(Axis::Move),
            can_look: self.locks.allows(Axis::Look),
            fade: self.fade(),
            hold: self.hold.map(grip),
            stun: self.stun.map(grip),
            captor: self.capture.map(|capture| capture.owner),
            thrown,
        }
    }

    fn machine_frame(&self, index: usize, machine: &Machine) -> MachineFrame {
        let (body, mind, tuning) = (machine.body, &machine.mind, machine.mind.tuning());
        let evidence = mind.evidence().map(|evidence| EvidenceFrame {
            source: evidence.source,
            at: evidence.at,
            confidence: evidence.confidence_at(self.tick, tuning),
            age: seconds(self.tick - evidence.origin),
        });
        let capacity = if self.is_pacifier(index) { tuning.count(PacifierCharges) } else { 0 };
        let route =
            mind.current_move().map(|current| [&[body.at], current.follower.ahead()].concat());
        MachineFrame {
            index,
            kind: machine.kind,
            at: body.at,
            facing: body.facing,
            unloaded: body.condition == Condition::Unloaded,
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
            turn: machine.presence().and_then(|presence| presence.turn),
            call: mind.call(),
            awareness: machine.senses.eyes.awareness,
            sees_player: machine.sees_player(),
            watched: machine.watch.watched,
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
    let (range, fov) = (tuning[SightRange], tuning.radians(SightFov));
    let wide =
        Cone { at: body.at, facing: body.facing, fov, range: range * tuning[SightSideRange] };
    [Cone { fov: fov.min(tuning.radians(SightFocus)), range, ..wide }, wide]
}
