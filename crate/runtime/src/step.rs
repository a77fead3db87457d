//! The record of one step.

use crate::referee::Refusal;
use crate::rules::Event;
use crate::{Command, Fact};
use custodian_mind::{Deed, LightSeen, Percepts, Sight, Sound};
use custodian_model::{ItemId, Machine, MachineId, OpeningId, Tick};
use custodian_space::DoorState;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// All that crossed between a game and the runtime for one tick, both ways.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// The tick that was played.
    pub tick: Tick,
    /// No tick was played: the run was ended, after this tick.
    pub is_end: bool,
    /// What the game told since the step before, in order.
    pub facts: Vec<Fact>,
    /// The game's answers.
    pub refusals: Vec<Refusal>,
    /// In order. Those that answer a fact come first, and may have been carried out before the step.
    pub commands: Vec<Command>,
    /// What happened and why.
    pub events: Vec<Event>,
    /// For each machine whose senses gave her anything.
    pub sensed: Vec<Sensed>,
    /// For each [`Fact::Joined`], in order: the id that she was given, and how a level would list her.
    pub joined: Vec<(MachineId, Arc<Machine>)>,
    /// The deadline of each move that has started and is under way, or has been given more time.
    pub deadlines: Vec<MoveDeadline>,
}

/// A move's deadline. It is put off while she has to pause, wait or go round.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct MoveDeadline {
    /// Whose move.
    pub machine: MachineId,
    /// The tick by which it must now end.
    pub deadline: Tick,
}

/// What one machine's senses gave her on one tick.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Sensed {
    /// Whose senses.
    pub machine: MachineId,
    /// What she saw of the player.
    pub sight: Sight,
    /// What she heard.
    pub sounds: Vec<Sound>,
    /// For each of those sounds, the way that it took from its source to her.
    pub sound_paths: Vec<Vec<Vec2>>,
    /// Where she felt the player.
    pub touch: Option<Vec2>,
    /// What she saw the player do, or have done to them.
    pub deed: Option<Deed>,
    /// Doors that she saw to be otherwise than she remembered, and whether each is open.
    pub doors: Vec<(OpeningId, bool)>,
    /// One of those that she saw move.
    pub door_swung: Option<OpeningId>,
    /// A door that she worked, and how she found it.
    pub tried_door: Option<(OpeningId, DoorState)>,
    /// Items that she saw to be gone.
    pub items_gone: Vec<ItemId>,
    /// Items that she saw to be back.
    pub items_back: Vec<ItemId>,
    /// Rooms that she saw to be lit otherwise than she remembered.
    pub lights: Vec<LightSeen>,
    /// A place that she saw a torch light.
    pub beam: Option<Vec2>,
}

impl Sensed {
    /// Whether her senses gave her anything.
    pub(crate) fn is_anything_in(percepts: &Percepts) -> bool {
        percepts.sight != Sight::Nothing
            || !percepts.sounds.is_empty()
            || percepts.touch.is_some()
            || percepts.deed.is_some()
            || !percepts.doors.is_empty()
            || percepts.tried_door.is_some()
            || !percepts.items_gone.is_empty()
            || !percepts.items_back.is_empty()
            || !percepts.lights.is_empty()
            || percepts.beam.is_some()
    }

    pub(crate) fn of(machine: MachineId, percepts: &Percepts, sound_paths: Vec<Vec<Vec2>>) -> Self {
        Self {
            machine,
            sight: percepts.sight,
            sounds: percepts.sounds.clone(),
            sound_paths,
            touch: percepts.touch,
            deed: percepts.deed,
            doors: percepts.doors.clone(),
            door_swung: percepts.door_swung,
            tried_door: percepts.tried_door,
            items_gone: percepts.items_gone.clone(),
            items_back: percepts.items_back.clone(),
            lights: percepts.lights.clone(),
            beam: percepts.beam,
        }
    }
}
