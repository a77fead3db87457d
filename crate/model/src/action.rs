//! What a script, or a designer in the page, can do to a run.

use crate::{DoorState, Point};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    Crouch,
    #[default]
    Walk,
    Run,
}

/// An action, run on the first tick at or after `t` seconds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Step {
    pub t: f64,
    #[serde(flatten)]
    pub action: Action,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Puts the player, or the machine `who`, there without a sound.
    Place {
        to: Point,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        who: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        facing: Option<f64>,
    },
    /// The player goes there, opening doors, facing the way they go.
    Walk {
        to: Point,
        #[serde(default)]
        gait: Gait,
    },
    /// Turns the player.
    Look { facing: f64 },
    /// The player uses what is within reach: an item, a locker or a door.
    Use {},
    /// A sound that carries at most `range` metres.
    Noise { at: Point, range: f64 },
    /// Scripted evidence.
    Report { who: String, at: Point, confidence: f64 },
    /// An outside owner asks for a move. A calm machine accepts.
    Order { who: String, to: Point },
    /// Sets a door, silently.
    Door { id: String, state: DoorState },
    /// Loads or unloads a zone.
    Zone { id: String, loaded: bool },
    /// Destroys a machine, marker or wake point.
    Remove { id: String },
}
