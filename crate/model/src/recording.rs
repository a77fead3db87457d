//! What was done to a run as it played, and where the designer was looking: a link to a moment.

use crate::form::{Form, HasForm};
use crate::limits::MAX_STEPS;
use crate::words::Words;
use crate::{Action, Adjustment, BotKind, Overrides, Point, TICKS_PER_SECOND, Tape, Tick};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A run that can be rewound ends here, which bounds its memory.
pub const MAX_RECORDED_TICKS: Tick = 30 * 60 * TICKS_PER_SECOND;
pub const MAX_NOTE_LENGTH: usize = 1000;

/// Who moves the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", expecting = "expected `you`, `script` or a bot's name")]
pub enum Driver {
    /// A person, through the recorded controls.
    You,
    /// Only the scenario's script.
    Script,
    #[serde(untagged)]
    Bot(BotKind),
}

impl Driver {
    /// The drivers that are not bots, as files name them.
    pub(crate) const OTHER_THAN_BOTS: Words = Words {
        title: "Driver",
        doc: "",
        names: &["you", "script"],
        notes: &["A person, through the recorded controls.", "Only the scenario's script."],
    };

    /// Every name that a file may give a driver, but those of its saved bots.
    pub fn names() -> Vec<&'static str> {
        [Self::OTHER_THAN_BOTS.names, BotKind::WORDS.names].concat()
    }

    pub fn bot(self) -> Option<BotKind> {
        if let Self::Bot(kind) = self { Some(kind) } else { None }
    }
}

impl From<Option<BotKind>> for Driver {
    fn from(bot: Option<BotKind>) -> Self {
        bot.map_or(Self::Script, Self::Bot)
    }
}

object! {
    /// The inputs of a run. A bot's controls are not kept, since the bot plays them again.
    #[derive(Default)]
    pub struct Recording {
        /// How far the run has been played.
        pub ticks: Tick,
        /// What a person pressed.
        #[serde(default, skip_serializing_if = "Tape::is_empty")]
        pub controls: Tape,
        /// In order, and at most one for a tick.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_STEPS)]
        pub changes: Vec<Change>,
        /// Ticks in order, each with the start of the hash that the run had there.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_STEPS)]
        pub checkpoints: Vec<(Tick, String)>,
    }
}

impl HasForm for (Tick, String) {
    const FORM: Form = Form::Pair(&[Tick::FORM, String::FORM], "a checkpoint, [tick, hash]");
}

object! {
    /// What takes effect on one tick.
    #[derive(Default)]
    pub struct Change {
        /// The tick on which it takes effect.
        pub tick: Tick,
        /// Who moves the player from then on.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub player: Option<Driver>,
        /// Replaces the scenario's `tuning`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub tuning: Option<Overrides>,
        /// Replaces the scenario's `machines`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub machines: Option<BTreeMap<String, Adjustment>>,
        /// What is done on that tick.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_STEPS)]
        pub actions: Vec<Action>,
    }
}

impl Recording {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The changes up to and including this tick.
    pub fn through(&self, last: Tick) -> &[Change] {
        &self.changes[..self.changes.partition_point(|change| change.tick <= last)]
    }

    pub fn change_at(&self, tick: Tick) -> Option<&Change> {
        self.through(tick).last().filter(|change| change.tick == tick)
    }

    /// The last handover up to and including this tick.
    pub fn driver_at(&self, tick: Tick) -> Option<Driver> {
        self.through(tick).iter().rev().find_map(|change| change.player)
    }

    /// The change for the first tick that has not been played.
    pub fn next_change(&mut self) -> &mut Change {
        let tick = self.ticks + 1;
        if self.change_at(tick).is_none() {
            self.changes.push(Change { tick, ..Change::default() });
        }
        let last = self.changes.len() - 1;
        &mut self.changes[last]
    }

    /// Ends it at an earlier tick. The next tick's tuning stays, since it is already on show.
    pub fn cut(&mut self, last: Tick) {
        self.ticks = last;
        self.controls.cut(last);
        self.checkpoints.retain(|(tick, _)| *tick <= last);
        self.changes.truncate(self.through(last + 1).len());
        if let Some(next) = self.changes.last_mut().filter(|change| change.tick > last) {
            next.actions.clear();
        }
    }
}

object! {
    /// A second run, B, with other tuning and the same player inputs as the scenario's own, A.
    #[derive(Default)]
    pub struct WhatIf {
        /// B's `tuning`.
        #[serde(default, skip_serializing_if = "Overrides::is_empty")]
        pub tuning: Overrides,
        /// B's `machines`.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub machines: BTreeMap<String, Adjustment>,
        /// B's own inputs, which replace A's from the first change on.
        #[serde(default, skip_serializing_if = "Recording::is_empty")]
        pub recording: Recording,
    }
}

named! {
    #[derive(Default)]
    Side {
        #[default]
        A = "a",
        B = "b",
    }
}

object! {
    /// The moment at which the page opens, paused. None of it changes the run.
    #[derive(Default)]
    pub struct Viewpoint {
        /// The tick on show.
        pub tick: Tick,
        /// Which run of a what-if is on show.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub side: Option<Side>,
        /// The id of the selected machine.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub machine: Option<String>,
        /// The id of the marker that is unfolded.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub marker: Option<String>,
        /// The id of the event whose causes are on show.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub why: Option<u32>,
        /// The id of the storey on show.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub storey: Option<String>,
        /// Left out, the level is fitted to the screen.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub camera: Option<Framing>,
        /// Left out, only the plan is on show.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub first_person: Option<FirstPerson>,
    }
}

object! {
    /// A moment as someone in it saw it.
    #[derive(Copy)]
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
    pub struct FirstPerson {
        /// The player's, or the selected machine's.
        pub eyes: Eyes,
        /// It is a small picture beside the plan.
        #[serde(default)]
        pub inset: bool,
    }
}

named! {
    #[derive(Default)]
    Eyes {
        #[default]
        Player = "player",
        Machine = "machine",
    }
}

object! {
    /// What the camera shows, whatever the size of the screen.
    #[derive(Copy)]
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
    pub struct Framing {
        /// The middle of the screen.
        pub at: Point,
        /// Metres across the shorter side of the screen.
        pub span: f64,
    }
}
