//! How a machine holds herself. It follows from one moment alone, so a rewound moment looks as it did.

use super::super::building::DOOR_HEAD;
use super::super::place::ease;
use crate::Scene;
use custodian_mind::Alert;
use custodian_model::Disposition;
use custodian_sandbox::frame::MachineFrame;
use custodian_space::{ConnectorKind, OpeningKind, polygon};
use glam::Vec2;
use std::f32::consts::{PI, TAU};

/// How far her head turns from straight ahead, in radians. It is further than a person's does.
const NECK: f32 = 1.9;
/// How long a blow takes to fall, and then to be drawn back, in seconds.
const BLOW: f32 = 0.1;
const RECOVERY: f32 = 0.7;
/// How long she takes to rise from a vent.
const RISING: f32 = 0.7;

/// Each share is from 0 to 1.
pub struct Pose {
    /// From -1 to 1, as her right foot goes from behind her to ahead.
    pub stride: f32,
    /// From -1 to 1: how high her right foot is lifted, or if negative her left.
    pub lift: f32,
    /// How far her head is turned to her right, and laid on its side, in radians.
    pub turn: f32,
    pub tilt: f32,
    /// Under a lintel.
    pub stoop: f32,
    pub rush: f32,
    /// Rigid, before a charge.
    pub tell: f32,
    /// Her arm, drawn back and then brought down.
    pub wind_up: f32,
    pub blow: f32,
    /// Bent over the player whom she holds.
    pub loom: f32,
    pub in_the_floor: f32,
    pub mood: Mood,
    pub seconds: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Dormant,
    Friendly,
    Watchful,
    Hunting,
}

impl Pose {
    pub fn of(her: &MachineFrame, scene: &Scene) -> Self {
        let (motion, player) = (her.motion, &scene.frame.player);
        let mood = mood(her);
        let walking = ease(0.05, 0.7, motion.speed);
        let holds =
            player.captor == Some(her.id) || player.hold.is_some_and(|it| it.owner == her.id);
        let (turn, tilt) = head(her, mood, scene);
        Self {
            stride: walking * (motion.strides * PI).cos(),
            lift: -walking * (motion.strides * PI).sin(),
            turn,
            tilt,
            stoop: 1.0 - ease(0.4, 1.1, distance_to_a_lintel(her.at, scene)),
            rush: ease(1.8, 3.2, motion.speed),
            tell: f32::from(her.tell),
            wind_up: ease(0.0, 0.8, her.wind_up.unwrap_or(0.0)),
            blow: if holds { 0.0 } else { 1.0 - ease(BLOW, RECOVERY, motion.since_blow) },
            loom: if holds { ease(0.0, 0.5, motion.since_blow) } else { 0.0 },
            in_the_floor: nearness_to_her_vent(her, scene)
                .max(1.0 - ease(0.0, RISING, motion.since_vent)),
            mood,
            seconds: scene.seconds,
        }
    }

    /// From 0 to 1. Only then may a part of her leave her disc.
    pub fn reach(&self) -> f32 {
        self.tell.max(self.wind_up).max(self.blow).max(self.loom)
    }
}

fn mood(her: &MachineFrame) -> Mood {
    if her.dormant {
        Mood::Dormant
    } else if her.disposition == Disposition::Friendly {
        Mood::Friendly
    } else if her.alert == Alert::Engaged || her.tell {
        Mood::Hunting
    } else {
        Mood::Watchful
    }
}

/// She looks where she believes the player to be, and otherwise from one thing to another in jerks.
/// So her head gives away only what she knows.
fn head(her: &MachineFrame, mood: Mood, scene: &Scene) -> (f32, f32) {
    let jerks = |period: f32, salt: f32| {
        let time = scene.seconds / period + her.id.index() as f32 * 0.37;
        let held = |beat: f32| (beat * beat * salt).sin();
        let (from, to) = (held(time.floor() - 1.0), held(time.floor()));
        from + (to - from) * ease(0.0, 0.14, time.fract() * period)
    };
    let attends_to = if her.sees_player { Some(scene.frame.player.at) } else { her.believed };
    let bearing = |at: Vec2| scene.stage.space().sheet().step_between(her.at, at).to_angle();
    let turn = attends_to.map(|at| (bearing(at) - her.facing + PI).rem_euclid(TAU) - PI);
    let turn = turn.filter(|turn| turn.abs() < NECK).unwrap_or(0.55 * jerks(2.3, 1.7));
    match mood {
        Mood::Dormant => (0.0, 0.25),
        Mood::Friendly => (turn.clamp(-1.0, 1.0), 0.08),
        Mood::Watchful => (turn, 0.5 + 0.22 * jerks(3.1, 2.9)),
        Mood::Hunting => (turn, 0.25 * jerks(0.45, 2.9)),
    }
}

fn distance_to_a_lintel(at: Vec2, scene: &Scene) -> f32 {
    let space = scene.stage.space();
    let doors = space.doors_around(at, DOOR_HEAD).map(|door| space.plan().openings[door]);
    let doors = doors.filter(|it| it.kind == OpeningKind::Door);
    doors.map(|it| polygon::distance_to_segment(at, it.from, it.to)).fold(f32::INFINITY, f32::min)
}

/// From 0 to 1, at which she is about to cross into a vent that her route goes on through.
fn nearness_to_her_vent(her: &MachineFrame, scene: &Scene) -> f32 {
    let space = scene.stage.space();
    let sheet = space.sheet();
    let next = her.route.iter().find(|point| !sheet.share_a_panel(her.at, **point));
    let vent = next.and_then(|point| sheet.seam_between(her.at, *point));
    let vent = vent.filter(|seam| sheet.connectors()[seam.connector].kind == ConnectorKind::Vent);
    vent.map_or(0.0, |seam| 1.0 - ease(0.0, 0.6, her.at.distance(seam.from) - space.seam_reach()))
}
