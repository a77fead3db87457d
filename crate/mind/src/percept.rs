//! What goes into a mind each tick, and what comes out.

use crate::{Call, Claim, Duty, Hearsay, Lane, Petition, Presence};
use custodian_model::{ItemId, LockerId, MarkerId, OpeningId, PropId, RoomId, Tick};
use custodian_space::{DoorState, Seam};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Percepts {
    pub now: Tick,
    pub body: Body,
    /// She is to perceive nothing and do nothing.
    pub dormant: bool,
    pub sight: Sight,
    pub sounds: Vec<Sound>,
    /// Where the player is, if their body is against hers.
    pub touch: Option<Vec2>,
    /// Doors in view, by opening: open or not. A lock cannot be seen.
    pub doors: Vec<(OpeningId, bool)>,
    /// One of those doors that moved before her eyes, and not by a machine's hand.
    pub door_swung: Option<OpeningId>,
    /// A door that she has just worked, and how it now stands.
    pub tried_door: Option<(OpeningId, DoorState)>,
    /// What the machines near her signal.
    pub machines: Vec<Presence>,
    /// The lanes near her that they signal, on the ticks when she reads them.
    pub lanes: Vec<Arc<Lane>>,
    /// What she saw the player do on this tick.
    pub deed: Option<Deed>,
    /// Items that she can see are not in their places.
    pub items_gone: Vec<ItemId>,
    /// Items that she had missed, and can see are back.
    pub items_back: Vec<ItemId>,
    /// Rooms that she can see are lit otherwise than she remembers.
    pub lights: Vec<LightSeen>,
    /// A place that a torch has lit, if she sees one and not who holds it.
    pub beam: Option<Vec2>,
    /// The marker at which she is asked to stand, for as long as there is time.
    pub cue: Option<MarkerId>,
    pub reports: Vec<Report>,
    /// Colleagues' reports that have passed every gate.
    pub hearsay: Vec<Hearsay>,
    /// What each colleague within range is checking.
    pub claims: Vec<Claim>,
    /// Places that an outside owner asks her to go to, oldest first.
    pub orders: Vec<Vec2>,
    /// Her slot, for as long as her maniple has one for her.
    pub duty: Option<Duty>,
    /// Her maniple would hear a request from her now.
    pub may_ask: bool,
    pub call: Option<Call>,
    /// What has just come of her attack.
    pub blow: Option<Blow>,
    /// A Pacifier's charges.
    pub charges: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub at: Vec2,
    pub facing: f32,
    pub condition: Condition,
}

/// Whether a machine is in play.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Condition {
    /// It perceives and acts.
    #[default]
    Able,
    /// It stands in a zone that is not loaded.
    Unloaded,
    /// It is gone for good.
    Destroyed,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Sight {
    #[default]
    Nothing,
    /// Something is there, but she is not yet sure what.
    Glimpse(Vec2),
    Confirmed(Sighting),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    pub at: Vec2,
    pub facing: f32,
    pub velocity: Vec2,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Sound {
    /// Where it seemed to come from.
    pub at: Vec2,
    /// From 0, barely audible, to 1.
    pub loudness: f32,
    pub timbre: Timbre,
}

/// What a sound sounds like.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Timbre {
    Footstep,
    Door,
    Locker,
    /// Anything else. It alone can be made from afar, as a decoy.
    Clatter,
    /// A door that is tried and stays shut.
    Rattle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    Stole {
        item: ItemId,
    },
    Hid {
        locker: LockerId,
    },
    /// Another machine has captured them.
    Taken,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blow {
    /// The world refused it, or she lost her hold.
    Missed,
    /// She holds the player, or has stunned them.
    Landed,
    BrokeFree,
    StunOver,
    /// The capture is hers.
    Captured,
    /// Her capture has ended. She is not told how.
    Done,
}

/// A room's light, as she sees it now.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct LightSeen {
    pub room: RoomId,
    pub level: f32,
    /// The part of the room that she sees.
    pub at: Vec2,
    /// It changed before her eyes, and not by a machine's hand.
    pub just_changed: bool,
}

/// Scripted evidence.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub at: Vec2,
    pub confidence: f32,
}

/// What she asks of the world for the next tick. The world may refuse any of it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Intent {
    /// Metres to move.
    pub step: Vec2,
    pub facing: f32,
    /// A door to open (true) or shut.
    pub door: Option<(OpeningId, bool)>,
    /// The seam at which she stands, and which her way crosses.
    pub cross: Option<Seam>,
    /// A locker to open.
    pub locker: Option<LockerId>,
    /// A switch to turn on.
    pub switch: Option<PropId>,
    /// A report for her group.
    pub report: Option<Hearsay>,
    /// Her wind-up is over, and she strikes.
    pub strike: bool,
    /// A request to her maniple.
    pub petition: Option<Petition>,
}

impl Intent {
    /// Stay as she is.
    pub fn hold(body: Body) -> Self {
        Self { facing: body.facing, ..Self::default() }
    }
}
