//! What a script, or a designer in the page, can do to a run.

use crate::form::{Form, HasForm, Hint, Key, Object};
use crate::storeys::NAMES_A_STOREY;
use crate::{Disposition, DoorState, Overrides, Point};
use serde::{Deserialize, Serialize};

const NAMES_A_MACHINE: Hint = Hint::Names { list: "machines", by: "id" };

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
            #[key(hint = NAMES_A_STOREY)]
            storey: Option<String>,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[key(hint = NAMES_A_MACHINE)]
            who: Option<String>,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            facing: Option<f64>,
        },
        /// The player goes there, opening doors, facing the way they go.
        Walk = "walk" {
            to: Point,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[key(hint = NAMES_A_STOREY)]
            storey: Option<String>,
            #[serde(default)]
            #[cfg_attr(feature = "typescript", ts(as = "Option<Gait>", optional))]
            gait: Gait,
            /// They stop after so long, wherever they are. It is how a script stops on stairs.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            seconds: Option<f64>,
        },
        /// Turns the player.
        Look = "look" { facing: f64 },
        /// The player uses what is within reach: an item, a locker or a door. Held, they struggle.
        Use = "use" {},
        /// A sound that carries at most `range` metres.
        Noise = "noise" {
            at: Point,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[key(hint = NAMES_A_STOREY)]
            storey: Option<String>,
            range: f64,
        },
        /// Scripted evidence.
        Report = "report" {
            #[key(hint = NAMES_A_MACHINE)]
            who: String,
            at: Point,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[key(hint = NAMES_A_STOREY)]
            storey: Option<String>,
            confidence: f64,
        },
        /// An outside owner asks for a move. A calm machine accepts.
        Order = "order" {
            #[key(hint = NAMES_A_MACHINE)]
            who: String,
            to: Point,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[key(hint = NAMES_A_STOREY)]
            storey: Option<String>,
        },
        /// Sets a door, silently.
        Door = "door" {
            #[key(hint = Hint::Names { list: "openings", by: "id" })]
            id: String,
            state: DoorState,
        },
        /// Loads or unloads a zone.
        Zone = "zone" {
            #[key(hint = Hint::Names { list: "rooms", by: "zone" })]
            id: String,
            loaded: bool,
        },
        /// Destroys a machine, marker or wake point.
        Remove = "remove" { id: String },
        /// Asks the BOBs for a formation there. With no `maniple`, the nearest BOB's is asked.
        Formation = "formation" {
            shape: Shape,
            at: Point,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[key(hint = NAMES_A_STOREY)]
            storey: Option<String>,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            facing: Option<f64>,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            maniple: Option<String>,
        },
        /// Calls a Custodian in support. She may decline.
        Call = "call" {
            #[key(hint = NAMES_A_MACHINE)]
            who: String,
            at: Point,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[key(hint = NAMES_A_STOREY)]
            storey: Option<String>,
            purpose: Errand,
        },
        /// An outside owner, such as a cutscene, locks one of the player's controls for a time.
        Lock = "lock" { axis: Axis, seconds: f64 },
        /// Wakes a dormant machine.
        Activate = "activate" {
            #[key(hint = NAMES_A_MACHINE)]
            who: String,
        },
        /// Makes a machine dormant where it stands.
        Deactivate = "deactivate" {
            #[key(hint = NAMES_A_MACHINE)]
            who: String,
        },
        /// Gives a machine a disposition to have, and to return to.
        Disposition = "disposition" {
            #[key(hint = NAMES_A_MACHINE)]
            who: String,
            to: Disposition,
        },
        /// Sets sliders for the rest of the run: for all, or for the machine `who` alone.
        Tune = "tune" {
            tuning: Overrides,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[key(hint = NAMES_A_MACHINE)]
            who: Option<String>,
        },
        /// Sets the light of a room or a zone, from 0, dark, to 1.
        Light = "light" {
            #[key(hint = Hint::Names { list: "rooms", by: "id" })]
            id: String,
            #[key(hint = Hint::Range { min: 0.0, max: 1.0, step: 0.1, unit: "" })]
            level: f64,
        },
        /// Switches the player's torch.
        Torch = "torch" { on: bool },
        /// She comes to stand at the marker within so many seconds, on foot or by a relocation out of view.
        Stage = "stage" {
            #[key(hint = NAMES_A_MACHINE)]
            who: String,
            #[key(hint = Hint::Names { list: "markers", by: "id" })]
            marker: String,
            #[key(hint = Hint::Range { min: 0.0, max: 600.0, step: 1.0, unit: "s" })]
            within: f64,
        },
        /// The machine `who`, or the `prop`, speaks the line with this id, if its claims hold.
        Say = "say" {
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[key(hint = NAMES_A_MACHINE)]
            who: Option<String>,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[key(hint = Hint::Names { list: "props", by: "id" })]
            prop: Option<String>,
            line: String,
        },
        /// Takes all of a Pacifier's charges.
        Drain = "drain" {
            #[key(hint = NAMES_A_MACHINE)]
            who: String,
        },
        /// Delivers word that an earlier move of the machine `who` is done. With no `who`, word that an
        /// earlier capture's move is done, and a second release of the last lock.
        StaleCompletion = "stale_completion" {
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[key(hint = NAMES_A_MACHINE)]
            who: Option<String>,
        },
        /// The capture under way, or else the next, never hears that the player has been moved.
        LoseCompletion = "lose_completion" {},
    }
}

impl Action {
    /// Whether a beat may do the action with this word for `do`. It never plays the player, and never
    /// puts a machine somewhere but through the gates of a `stage`.
    pub fn suits_a_beat(word: &str) -> bool {
        !["place", "walk", "look", "use"].contains(&word)
    }

    /// The place that it names, if it names one, and the `storey` of that.
    pub fn place(&self) -> Option<(Point, Option<&str>)> {
        match self {
            Self::Place { to: at, storey, .. }
            | Self::Walk { to: at, storey, .. }
            | Self::Order { to: at, storey, .. }
            | Self::Noise { at, storey, .. }
            | Self::Report { at, storey, .. }
            | Self::Formation { at, storey, .. }
            | Self::Call { at, storey, .. } => Some((*at, storey.as_deref())),
            _ => None,
        }
    }

    /// Its word for `do`.
    pub fn word(&self) -> String {
        let json = serde_json::to_value(self).expect("an action is plain data");
        json[Self::DO.name].as_str().unwrap_or_default().into()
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

impl Errand {
    /// What a designer reads, to follow "called to".
    pub fn label(self) -> &'static str {
        match self {
            Self::Inspect => "look round",
            Self::Guard => "stand guard",
            Self::Collect => "take the player",
        }
    }
}

named! {
    /// One of the player's controls.
    Axis {
        Move = "move",
        Look = "look",
    }
}
