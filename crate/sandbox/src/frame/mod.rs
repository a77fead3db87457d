//! One moment of the world as plain data, for drawing.

mod take;

use crate::{SoundKind, Usable};
use custodian_mind::{Activity, Alert, Call, FormationPhase, Source};
use custodian_model::{Disposition, Gait, MachineId, MachineKind, MarkerId, Shape, Tick};
use custodian_runtime::inspect::{Utterance, Whereabouts};
use custodian_space::{Cone, DoorState};
use glam::Vec2;

/// All that there is to draw.
#[derive(Debug, Clone)]
pub struct Frame {
    pub tick: Tick,
    /// Of every body.
    pub radius: f32,
    pub player: PlayerFrame,
    /// Destroyed machines are left out.
    pub machines: Vec<MachineFrame>,
    /// By opening.
    pub doors: Vec<DoorState>,
    /// By room.
    pub loaded: Vec<bool>,
    /// By room, from 0, dark, to 1.
    pub lights: Vec<f32>,
    /// By item.
    pub stolen: Vec<bool>,
    pub sounds: Vec<SoundFrame>,
    pub formations: Vec<FormationFrame>,
    pub speech: Vec<SpeechFrame>,
}

/// A line that is being spoken.
#[derive(Debug, Clone)]
pub struct SpeechFrame {
    pub said: Utterance,
    pub at: Vec2,
    /// With none, the player cannot hear it.
    pub heard: Option<Hearing>,
}

/// How a sound reaches the player, by the way that it travels.
#[derive(Debug, Clone, Copy)]
pub struct Hearing {
    /// A unit vector from the player to where it seems to come from: the last corner on its way.
    pub from: Vec2,
    /// From 0, at the edge of earshot, to 1.
    pub loudness: f32,
    /// It has passed a shut door, a window or a floor.
    pub muffled: bool,
}

/// A formation that is forming or holding.
#[derive(Debug, Clone)]
pub struct FormationFrame {
    pub shape: Shape,
    pub at: Vec2,
    pub phase: FormationPhase,
    /// Each member, and its slot.
    pub slots: Vec<(MachineId, Vec2)>,
    /// The member that has stood aside for an entrance.
    pub doorkeeper: Option<MachineId>,
    /// Seconds to its deadline.
    pub left: f32,
}

/// A hold or a stun.
#[derive(Debug, Clone, Copy)]
pub struct GripFrame {
    pub owner: MachineId,
    /// From 0 to 1, at which it is over.
    pub elapsed: f32,
    /// Presses of the use key so far, and how many would break a hold.
    pub presses: usize,
    pub needed: usize,
}

/// The player, and what holds them.
#[derive(Debug, Clone)]
pub struct PlayerFrame {
    pub at: Vec2,
    pub facing: f32,
    pub gait: Gait,
    pub torch: bool,
    /// Where its beam ends.
    pub beam: Option<Vec2>,
    pub breath: f32,
    /// From 0, at ease, to 1.
    pub tension: f32,
    pub view: Cone,
    pub whereabouts: Whereabouts,
    /// What the use key would work.
    pub usable: Option<Usable>,
    pub can_throw: bool,
    pub can_move: bool,
    pub can_look: bool,
    /// From 0, clear, to 1, black.
    pub fade: f32,
    pub hold: Option<GripFrame>,
    pub stun: Option<GripFrame>,
    /// The machine that is capturing them.
    pub captor: Option<MachineId>,
    /// Where a thrown thing is, and how much of its flight is over.
    pub thrown: Option<(Vec2, f32)>,
}

/// A machine, and what shows of its mind.
#[derive(Debug, Clone)]
pub struct MachineFrame {
    pub id: MachineId,
    pub kind: MachineKind,
    pub at: Vec2,
    pub facing: f32,
    pub motion: MotionFrame,
    pub unloaded: bool,
    pub dormant: bool,
    pub disposition: Disposition,
    /// From 0 to 1, at which she withdraws.
    pub pressure: f32,
    pub alert: Alert,
    pub activity: Activity,
    /// She is standing rigid before a charge.
    pub tell: bool,
    /// From 0 to 1, at which she strikes.
    pub wind_up: Option<f32>,
    /// From her centre to the near edge of the furthest body that her blow would land on.
    pub reach: f32,
    /// A Pacifier's charges, and how many it can hold.
    pub charges: (usize, usize),
    /// She is waiting for another body, or making way for one.
    pub is_waiting: bool,
    /// The mouth of the vent that she is about to come out of.
    pub rattling: Option<Vec2>,
    /// The call for support that she is answering.
    pub call: Option<Call>,
    /// From 0 to 1, at which she is sure of what she sees.
    pub awareness: f32,
    pub sees_player: bool,
    /// Some part of her is in the player's view.
    pub watched: bool,
    /// Her focus and her widest cone, against a standing player in full light.
    pub cones: [Cone; 2],
    pub evidence: Vec<EvidenceFrame>,
    pub believed: Option<Vec2>,
    /// What is left of her path, from where she stands.
    pub route: Vec<Vec2>,
    /// The marker that she stands at or is walking to.
    pub marker: Option<MarkerId>,
}

/// How a machine's body is moving.
#[derive(Debug, Clone, Copy)]
pub struct MotionFrame {
    /// Her footsteps so far. A foot lands, and is heard, at each whole number.
    pub strides: f32,
    /// In metres a second, smoothed over a few ticks.
    pub speed: f32,
    /// Seconds since she last struck, and since she last came out of a vent. Infinite if she never has.
    pub since_blow: f32,
    pub since_vent: f32,
}

/// A piece of a machine's evidence.
#[derive(Debug, Clone, Copy)]
pub struct EvidenceFrame {
    pub source: Source,
    pub at: Vec2,
    /// As it has faded to now.
    pub confidence: f32,
    pub age: f32,
}

/// A sound of the last moments.
#[derive(Debug, Clone)]
pub struct SoundFrame {
    pub kind: SoundKind,
    pub at: Vec2,
    pub range: f32,
    /// From 0, just made, to 1, about to be dropped.
    pub faded: f32,
    /// The way that it took to each machine that heard it.
    pub paths: Vec<Vec<Vec2>>,
    pub heard_by_player: bool,
}
