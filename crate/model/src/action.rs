//! What a script, or a designer in the page, can do to a run.

use crate::{DoorState, Point};
use serde::{Deserialize, Serialize};

named! {
    #[derive(Default)]
    Gait {
        Crouch = "crouch",
        #[default]
        Walk = "walk",
        Run = "run",
    }
}

/// An action, run on the first tick at or after `t` seconds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Step {
    pub t: f64,
    #[serde(flatten)]
    pub action: Action,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
        #[cfg_attr(feature = "typescript", ts(as = "Option<Gait>", optional))]
        gait: Gait,
    },
    /// Turns the player.
    Look { facing: f64 },
    /// The player uses what is within reach: an item, a locker or a door. Held, they struggle.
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
    /// Asks the BOBs for a formation there. With no `maniple`, the nearest BOB's is asked.
    Formation {
        shape: Shape,
        at: Point,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        facing: Option<f64>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        maniple: Option<String>,
    },
    /// Calls a Custodian in support. She may decline.
    Call { who: String, at: Point, purpose: Errand },
    /// An outside owner, such as a cutscene, locks one of the player's controls for a time.
    Lock { axis: Axis, seconds: f64 },
    /// Takes all of a Pacifier's charges.
    Drain { who: String },
    /// Delivers word that an earlier move of the machine `who` is done. With no `who`, word that an
    /// earlier capture's move is done, and a second release of the last lock.
    StaleCompletion {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        who: Option<String>,
    },
    /// The capture under way, or else the next, never hears that the player has been moved.
    LoseCompletion {},
}

named! {
    /// A formation of BOBs.
    #[derive(Default)]
    Shape {
        #[default]
        Circle = "circle",
        /// Two files, along its facing.
        Corridor = "corridor",
        /// A ring with a gap towards its facing.
        Horseshoe = "horseshoe",
        /// One rank, across its facing.
        Wall = "wall",
    }
}

named! {
    /// The purpose of a call for support.
    Errand {
        /// Look the place over.
        Inspect = "inspect",
        /// Stand watch there.
        Guard = "guard",
        /// Come and take the player.
        Collect = "collect",
    }
}

named! {
    /// One of the player's controls.
    Axis {
        Move = "move",
        Look = "look",
    }
}
