//! What makes a level a game: its beats, objectives and stakes.

use crate::form::Hint;
use crate::level::is_default;
use crate::limits::{MAX_LIVES, MAX_TEXT};
use crate::{Action, Pattern};

const NAMES_A_BEAT: Hint = Hint::Names { list: "beats", by: "id" };

object! {
    /// When something happens, these things are done.
    pub struct Beat {
        /// What other beats and traces call it.
        pub id: String,
        /// What the page calls it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// What sets it off: a pattern for a line of the trace, as in expectations.
        pub when: Pattern,
        /// It cannot be set off until this beat has fired.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_BEAT)]
        pub after: Option<String>,
        /// The seconds from being set off to firing.
        #[serde(default, skip_serializing_if = "is_default")]
        #[key(hint = Hint::Range { min: 0.0, max: 600.0, step: 0.5, unit: "s" })]
        pub delay: f64,
        /// It fires each time, and not only the first.
        #[serde(default, skip_serializing_if = "is_default")]
        pub repeat: bool,
        /// What it does, in order.
        #[serde(default)]
        pub then: Vec<Action>,
    }
}

impl Beat {
    /// What to call it on screen: its name, or else its id.
    pub fn label(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.id)
    }
}

object! {
    /// Something that the player is told to do.
    pub struct Objective {
        /// What beats and traces call it.
        pub id: String,
        /// What the player reads.
        #[key(most = MAX_TEXT)]
        pub text: String,
        /// It is not shown until this beat has fired.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_BEAT)]
        pub after: Option<String>,
        /// What completes it: a pattern for a line of the trace, as in expectations.
        pub until: Pattern,
    }
}

object! {
    /// What a capture costs.
    #[derive(Copy, Default)]
    pub struct Stakes {
        /// The capture that takes the last one loses the run. Left out, a run cannot be lost.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = Hint::Range { min: 1.0, max: MAX_LIVES as f64, step: 1.0, unit: "" })]
        pub lives: Option<u32>,
        /// Which of the player's items go back to their places.
        #[serde(default, skip_serializing_if = "is_default")]
        pub drops: Drops,
    }
}

named! {
    #[derive(Default)]
    Drops {
        #[default]
        None = "none",
        /// The one that they took last.
        Last = "last",
        All = "all",
    }
}
