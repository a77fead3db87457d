//! The scenario file: a level, tuning, a seed and what happens.

use crate::form::Form;
use crate::limits::{MAX_EXPECTATIONS, MAX_STEPS, MAX_TEXT};
use crate::{
    Adjustment, BotKind, Bound, Dialogue, Expectation, Level, MAX_BOTS, Machine, Overrides, Param,
    Recording, Skill, Step, Tuning, Viewpoint, WhatIf, shipped,
};
use serde::de::{MapAccess, Visitor, value::MapAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;

pub const SCENARIO_FORMAT: &str = "custodian-scenario";
pub const SCENARIO_VERSION: u32 = 1;
pub const MAX_SECONDS: f64 = 14_400.0;

object! {
    /// A level, tuning, a seed and what happens.
    pub struct Scenario {
        /// Where a text editor finds the JSON Schema of this file.
        #[serde(rename = "$schema", default, skip_serializing_if = "Option::is_none")]
        #[key(most = MAX_TEXT)]
        pub schema: Option<String>,
        /// Always `custodian-scenario`.
        #[key(form = Form::Format(SCENARIO_FORMAT))]
        pub format: String,
        /// The version of the format.
        #[key(form = Form::Version)]
        pub version: u32,
        /// What the page calls it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// The level that it is played in.
        pub level: LevelRef,
        /// The revision of the default tuning. Left out, it is the latest.
        #[serde(default = "latest_defaults")]
        pub defaults: u32,
        /// Values for every machine, and for the world.
        #[serde(default, skip_serializing_if = "Overrides::is_empty")]
        pub tuning: Overrides,
        /// Changes to single machines, by id.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub machines: BTreeMap<String, Adjustment>,
        /// Changes to the shipped lines.
        #[serde(default, skip_serializing_if = "Dialogue::is_empty")]
        pub dialogue: Dialogue,
        /// Decides all that is left to chance.
        #[serde(default = "first_seed")]
        pub seed: u64,
        /// How long it runs.
        #[serde(default = "usual_length")]
        pub seconds: f64,
        /// More bots that play as people do.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_BOTS)]
        pub bots: Vec<Skill>,
        /// With no bot, the player stands still and silent until told otherwise.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub bot: Option<BotKind>,
        /// What happens, and when.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_STEPS)]
        pub script: Vec<Step>,
        /// What its trace must, or must not, hold.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_EXPECTATIONS)]
        pub expect: Vec<Expectation>,
        /// Ranges for metrics over many seeds, which `custodian batch` checks.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_EXPECTATIONS)]
        pub bounds: Vec<Bound>,
        /// What was done to the run as it played.
        #[serde(default, skip_serializing_if = "Recording::is_empty")]
        pub recording: Recording,
        /// A second run to compare with.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub what_if: Option<WhatIf>,
        /// For whoever opens it. It is only ever shown as text.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        #[key(most = MAX_TEXT)]
        pub note: String,
        /// The moment at which the page opens.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub view: Option<Viewpoint>,
    }
}

fn latest_defaults() -> u32 {
    shipped::DEFAULTS_REVISION
}

fn first_seed() -> u64 {
    1
}

fn usual_length() -> f64 {
    60.0
}

impl Scenario {
    /// A minute of the explorer in a level, or of the follower if the player has a route.
    pub fn exploring(level: LevelRef) -> Self {
        let routed = matches!(&level, LevelRef::Inline(level) if level.player.route.is_some());
        Self {
            schema: None,
            format: SCENARIO_FORMAT.into(),
            version: SCENARIO_VERSION,
            name: None,
            level,
            defaults: latest_defaults(),
            tuning: Overrides::default(),
            machines: BTreeMap::new(),
            dialogue: Dialogue::default(),
            seed: first_seed(),
            seconds: usual_length(),
            bot: Some(if routed { BotKind::Follower } else { BotKind::Explorer }),
            bots: Vec::new(),
            script: Vec::new(),
            expect: Vec::new(),
            bounds: Vec::new(),
            recording: Recording::default(),
            what_if: None,
            note: String::new(),
            view: None,
        }
    }

    pub fn adjustment(&self, machine: &Machine) -> Adjustment {
        self.machines.get(&machine.id).cloned().unwrap_or_default()
    }

    /// What its level is baked for.
    pub fn body_radius(&self) -> f32 {
        Tuning::resolve(None, &[&self.shared_tuning()])[Param::BodyRadius]
    }

    /// Its `tuning`, and each that takes the place of that as its recording plays.
    pub fn tunings_mut(&mut self) -> impl Iterator<Item = &mut Overrides> {
        let later = self.recording.changes.iter_mut().filter_map(|it| it.tuning.as_mut());
        later.chain([&mut self.tuning])
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum LevelRef {
    /// A shipped level, such as `hospital` or `hospital@1`, or a path relative to this file.
    Named(String),
    Inline(Box<Level>),
}

// A derived untagged enum would replace any error inside the level with "matched no variant".
impl<'de> Deserialize<'de> for LevelRef {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = LevelRef;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a level's name, a path, or a level written in place")
            }

            fn visit_str<E>(self, name: &str) -> Result<LevelRef, E> {
                Ok(LevelRef::Named(name.into()))
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<LevelRef, A::Error> {
                Box::deserialize(MapAccessDeserializer::new(map)).map(LevelRef::Inline)
            }
        }
        deserializer.deserialize_any(Either)
    }
}
