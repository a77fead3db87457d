//! A condition that passed or failed, with what a designer needs in order to change that.

use crate::{Question, Referee};
use custodian_model::{Param, Tuning};
use serde::{Deserialize, Serialize};

named! {
    /// The thirteen conditions for a relocation.
    RelocationGate {
        Stalking = "stalking",
        NotWatched = "not_watched",
        UnseenTime = "unseen_time",
        SightAbsent = "sight_absent",
        Cooldown = "cooldown",
        RecentMarkers = "recent_markers",
        ZoneAndTags = "zone_and_tags",
        Loaded = "loaded",
        Navigation = "navigation",
        Unoccupied = "unoccupied",
        Hidden = "hidden",
        PlayerDistance = "player_distance",
        Alternative = "alternative",
    }
}

named! {
    /// What a tactic needs.
    Need {
        /// The switch in `param` is on.
        Allowed = "allowed",
        Evidence = "evidence",
        /// She sees or touches the player now.
        Contact = "contact",
        Urge = "urge",
        Route = "route",
        /// She is sure that it is the player, and has not since lost them.
        Certain = "certain",
        Confidence = "confidence",
        Marker = "marker",
        Cover = "cover",
        /// She has held the player's gaze for a beat.
        Beat = "beat",
        /// The player is not looking at her, as far as she can see.
        Unnoticed = "unnoticed",
        /// She is further off than she likes to follow.
        Gap = "gap",
        /// She has been to the place, or lost a pursuit there.
        Visited = "visited",
        Stale = "stale",
        /// She has had her look, or is alert enough to skip it.
        Looked = "looked",
        /// She has not yet reacted to this evidence.
        Fresh = "fresh",
        /// Her evidence is new enough to say where the player is heading.
        News = "news",
        /// One doorway is likely enough.
        Heading = "heading",
        /// She can get to a hiding place by it without passing the player.
        Intercept = "intercept",
        /// Her last ambush, attack or conversation, is long enough ago.
        Rested = "rested",
        /// She sees the player near, and facing her.
        Approached = "approached",
        Stations = "stations",
        /// The player is within her reach.
        Reach = "reach",
        /// A Pacifier has a charge.
        Charge = "charge",
        /// She has been called in support.
        Call = "call",
        /// The place of the call is a short enough walk.
        Near = "near",
        /// She has nothing better to do than answer.
        Free = "free",
        /// It has not failed `setback.limit` times in this encounter.
        Untried = "untried",
        /// She has the player in sight, or has not just watched in vain from here.
        View = "view",
        /// She is not on her way to an alarm.
        NoAlarm = "no_alarm",
        /// She has not stalked for all of her patience.
        Patience = "patience",
        /// She has been on her round since her last hunt, or is restless.
        Round = "round",
        /// Her evidence is not in a place that is closed to her.
        Open = "open",
        /// It has been out of one for `lurk.linger`.
        StaysOut = "stays_out",
        /// It is in one, or has only just left the one where she lurks.
        ShutOut = "shut_out",
        /// She has found a room dark, and knows of its switch.
        Dark = "dark",
    }
}

named! {
    /// The conditions for accepting a colleague's report.
    ReportGate {
        Group = "group",
        Range = "range",
        /// She is loaded, and of a mind to act on reports.
        Listening = "listening",
        Age = "age",
        Strength = "strength",
        /// It tells her something that she does not already know.
        New = "new",
    }
}

named! {
    /// The conditions for a formation.
    FormationGate {
        /// The maniple has no other formation.
        Idle = "idle",
        Rested = "rested",
        /// The player was slow enough to be ringed. It is judged only for a circle that a machine asks for.
        Slow = "slow",
        Loaded = "loaded",
        /// The place is on the floor, and the shape fits there.
        Room = "room",
        /// Enough placed, loaded and free BOBs can get there.
        Members = "members",
        /// No other maniple's formation stands there. It is judged only while there is one.
        Clear = "clear",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Gate<K> {
    pub kind: K,
    pub passed: bool,
    pub value: Option<f32>,
    pub limit: Option<f32>,
    pub param: Option<Param>,
    /// It fails for a cause that no value of its slider removes.
    pub barred: bool,
    /// What she asked the referee. She learns no value; the world attaches one for the designer.
    pub asked: Option<Question>,
}

impl<K> Gate<K> {
    pub fn new(kind: K, passed: bool) -> Self {
        Self { kind, passed, value: None, limit: None, param: None, barred: false, asked: None }
    }

    /// Passes at or above the parameter. No value means "never", which passes too.
    pub fn at_least(kind: K, value: Option<f32>, param: Param, tuning: &Tuning) -> Self {
        let passed = value.is_none_or(|value| value >= tuning[param]);
        Self { value, ..Self::new(kind, passed).governed_by(param, tuning) }
    }

    /// Passes at or below the parameter.
    pub fn at_most(kind: K, value: f32, param: Param, tuning: &Tuning) -> Self {
        Self {
            value: Some(value),
            ..Self::new(kind, value <= tuning[param]).governed_by(param, tuning)
        }
    }

    /// Fails unless a condition holds too, whatever its slider says.
    pub fn only_if(self, condition: bool) -> Self {
        Self { passed: self.passed && condition, barred: !condition, ..self }
    }

    /// The same condition, as one of another list.
    pub fn renamed<Other>(self, kind: Other) -> Gate<Other> {
        let Self { passed, barred, value, limit, param, asked, .. } = self;
        Gate { kind, passed, barred, value, limit, param, asked }
    }

    pub fn all_pass(gates: &[Self]) -> bool {
        gates.iter().all(|gate| gate.passed)
    }

    pub fn failed(gates: &[Self]) -> impl Iterator<Item = &Self> {
        gates.iter().filter(|gate| !gate.passed)
    }

    /// Passes if the switch is on, or the weight is above nothing.
    pub(crate) fn switch(kind: K, param: Param, tuning: &Tuning) -> Self {
        Self { param: Some(param), ..Self::new(kind, tuning.on(param)) }
    }

    pub(crate) fn ask(kind: K, question: Question, referee: &mut dyn Referee) -> Self {
        Self { asked: Some(question), ..Self::new(kind, referee.allows(question)) }
    }

    pub fn governed_by(self, param: Param, tuning: &Tuning) -> Self {
        Self { param: Some(param), limit: Some(tuning[param]), ..self }
    }
}
