//! What a script, or a designer in the page, can do to a run.

use crate::form::{Form, HasForm, Key, Object};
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
pub struct Step {
    pub t: f64,
    #[serde(flatten)]
    pub action: Action,
}

impl HasForm for Step {
    const FORM: Form = Form::Action(&Object {
        title: "Step",
        doc: "An action, run on the first tick at or after `t` seconds.",
        keys: &[Key::of::<f64>("t", "")],
    });
}

impl HasForm for Action {
    const FORM: Form = Form::Action(&Object {
        title: "Action",
        doc: "Something that is done to a run.",
        keys: &[],
    });
}

actions! {
    /// Something that is done to a run.
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
    pub enum Action {
        /// Puts the player, or the machine `who`, there without a sound.
        Place = "place" {
            to: Point,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            who: Option<String>,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            facing: Option<f64>,
        },
        /// The player goes there, opening doors, facing the way they go.
        Walk = "walk" {
            to: Point,
            #[serde(default)]
            #[cfg_attr(feature = "typescript", ts(as = "Option<Gait>", optional))]
            gait: Gait,
        },
        /// Turns the player.
        Look = "look" { facing: f64 },
        /// The player uses what is within reach: an item, a locker or a door. Held, they struggle.
        Use = "use" {},
        /// A sound that carries at most `range` metres.
        Noise = "noise" { at: Point, range: f64 },
        /// Scripted evidence.
        Report = "report" { who: String, at: Point, confidence: f64 },
        /// An outside owner asks for a move. A calm machine accepts.
        Order = "order" { who: String, to: Point },
        /// Sets a door, silently.
        Door = "door" { id: String, state: DoorState },
        /// Loads or unloads a zone.
        Zone = "zone" { id: String, loaded: bool },
        /// Destroys a machine, marker or wake point.
        Remove = "remove" { id: String },
        /// Asks the BOBs for a formation there. With no `maniple`, the nearest BOB's is asked.
        Formation = "formation" {
            shape: Shape,
            at: Point,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            facing: Option<f64>,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            maniple: Option<String>,
        },
        /// Calls a Custodian in support. She may decline.
        Call = "call" { who: String, at: Point, purpose: Errand },
        /// An outside owner, such as a cutscene, locks one of the player's controls for a time.
        Lock = "lock" { axis: Axis, seconds: f64 },
        /// Takes all of a Pacifier's charges.
        Drain = "drain" { who: String },
        /// Delivers word that an earlier move of the machine `who` is done. With no `who`, word that an
        /// earlier capture's move is done, and a second release of the last lock.
        StaleCompletion = "stale_completion" {
            #[serde(default, skip_serializing_if = "Option::is_none")]
            who: Option<String>,
        },
        /// The capture under way, or else the next, never hears that the player has been moved.
        LoseCompletion = "lose_completion" {},
    }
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
