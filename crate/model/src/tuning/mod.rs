//! Tuning: each parameter is declared once, in `table.rs`, and all else comes from there.

mod dials;
mod disposition;
mod kind;
mod overrides;
mod preset;
mod table;

pub use dials::{Dial, Scale};
pub(crate) use kind::Rule;
pub use overrides::{Adjustment, Overrides, Setting};
pub use preset::Preset;
pub use table::Param;

use crate::text::brief;
use crate::{Disposition, Surface, Tick, suggest, tick_at, to_places};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::sync::Arc;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Unit {
    #[serde(rename = "m")]
    Metres,
    #[serde(rename = "s")]
    Seconds,
    #[serde(rename = "°")]
    Degrees,
    #[serde(rename = "m/s")]
    Speed,
    #[serde(rename = "°/s")]
    TurnRate,
    /// A multiplier, a weight or a share.
    #[serde(rename = "×")]
    Factor,
    #[serde(rename = "0–1")]
    Fraction,
    #[serde(rename = "count")]
    Count,
    #[serde(rename = "on/off")]
    Switch,
    /// A dial's position, from -1 to 1.
    #[serde(rename = "dial")]
    Dial,
}

impl Unit {
    /// A value with its unit, such as "7.5 m".
    pub fn show(self, value: f64) -> String {
        let number = to_places(value, 2);
        match self {
            Unit::Metres => format!("{number} m"),
            Unit::Seconds => format!("{number} s"),
            Unit::Degrees => format!("{number}°"),
            Unit::Speed => format!("{number} m/s"),
            Unit::TurnRate => format!("{number}°/s"),
            Unit::Factor | Unit::Fraction | Unit::Count | Unit::Dial => number.to_string(),
            Unit::Switch => (if value == 0.0 { "off" } else { "on" }).into(),
        }
    }
}

/// One row of the tuning table. A switch is 0 or 1.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ParamInfo {
    pub key: &'static str,
    pub group: &'static str,
    pub label: &'static str,
    pub unit: Unit,
    pub default: f64,
    pub min: f64,
    pub max: f64,
    /// A slider's step. Files may hold any value in range.
    pub step: f64,
    pub help: &'static str,
}

impl ParamInfo {
    /// A value as files write it: true or false for a switch, otherwise a number.
    pub fn setting(&self, value: f64) -> Setting {
        if self.unit == Unit::Switch {
            Setting::Switch(value != 0.0)
        } else {
            Setting::Number(value)
        }
    }
}

impl Param {
    pub fn info(self) -> &'static ParamInfo {
        &table::TABLE[self as usize]
    }

    pub fn key(self) -> &'static str {
        self.info().key
    }

    pub fn find(key: &str) -> Result<Param, String> {
        Param::ALL.iter().copied().find(|param| param.key().eq_ignore_ascii_case(key)).ok_or_else(
            || {
                let hint = suggest(key, Param::ALL.iter().map(|param| param.key()));
                format!("unknown parameter `{}`{hint}", brief(key))
            },
        )
    }

    /// Whether it describes the player or the building, so that no machine can have its own.
    pub fn is_world(self) -> bool {
        use table::{BOTS, CAPTURE, FORMATIONS, PLAYER, SPEECH, STOREYS, STREAMING, WORLD};
        self.is_tension()
            || matches!(
                self.info().group,
                PLAYER | WORLD | STOREYS | BOTS | CAPTURE | FORMATIONS | SPEECH | STREAMING
            )
    }

    /// Whether it shapes the tension curve, which measures a run and changes nothing in it.
    pub fn is_tension(self) -> bool {
        self.info().group == table::TENSION
    }
}

impl Serialize for Param {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}

impl<'de> Deserialize<'de> for Param {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::find(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

/// A value for every parameter. Clones share their values.
#[derive(Debug, Clone, PartialEq)]
pub struct Tuning(Arc<[f32; Param::ALL.len()]>);

impl Default for Tuning {
    fn default() -> Self {
        Self(Arc::new(std::array::from_fn(|param| table::TABLE[param].default as f32)))
    }
}

impl Tuning {
    /// The defaults, then the disposition's values, then each layer in turn, and then the dials.
    /// The first layer is the one for all machines, which may hold a preset.
    pub fn resolve(disposition: Option<Disposition>, layers: &[&Overrides]) -> Self {
        Self::before_dials(disposition, layers).dialled(&|param| is_set_by_hand(param, layers))
    }

    /// As [`Tuning::resolve`], but the dials have moved nothing yet. The first layer says which
    /// revision of the defaults it lies over.
    pub fn before_dials(disposition: Option<Disposition>, layers: &[&Overrides]) -> Self {
        let mut tuning = Self::default();
        let earlier = layers.first().and_then(|layer| layer.defaults().0);
        let (base, inborn): (&[_], &[_]) = match earlier {
            Some(it) => (&it.values, disposition.map_or(&[], |own| &it.dispositions[own as usize])),
            None => (&[], disposition.map_or(&[], Disposition::values)),
        };
        let inborn = base.iter().chain(inborn).copied();
        for (param, value) in inborn.chain(layers.iter().flat_map(|layer| layer.values())) {
            tuning.set(param, value as f32);
        }
        tuning
    }

    fn set(&mut self, param: Param, value: f32) {
        Arc::make_mut(&mut self.0)[param as usize] = value;
    }

    #[inline]
    pub fn on(&self, switch: Param) -> bool {
        self[switch] != 0.0
    }

    #[inline]
    pub fn count(&self, count: Param) -> usize {
        self[count] as usize
    }

    #[inline]
    pub fn radians(&self, degrees: Param) -> f32 {
        self[degrees].to_radians()
    }

    #[inline]
    pub fn ticks(&self, seconds: Param) -> Tick {
        tick_at(self.exact(seconds))
    }

    /// How near its front a machine must be to open a locker. She leaves room for whoever is inside,
    /// so a short `door.reach` cannot keep her from it.
    pub fn locker_reach(&self) -> f32 {
        self[Param::DoorReach].max(3.0 * self[Param::BodyRadius])
    }

    /// How many times as far a step carries on a surface as on tile.
    pub fn loudness_of(&self, surface: Surface) -> f32 {
        match surface {
            Surface::Carpet => self[Param::NoiseCarpet],
            Surface::Tile => 1.0,
            Surface::Water => self[Param::NoiseWater],
            Surface::Glass => self[Param::NoiseGlass],
        }
    }

    /// The value as it was written: 0.35, not 0.3499999940395355.
    #[inline]
    pub fn exact(&self, param: Param) -> f64 {
        // `round` and `floor` are slow calls, and a cast rounds down all but a dial that is below 0.
        let raised = f64::from(self[param]) * 1e4 + 0.5;
        let whole = if raised >= 0.0 { raised as i64 as f64 } else { raised.floor() };
        whole / 1e4
    }
}

/// Whether a dial must leave this parameter alone. `layers` are as for [`Tuning::resolve`].
pub fn is_set_by_hand(param: Param, layers: &[&Overrides]) -> bool {
    let Some((shared, own)) = layers.split_first() else { return false };
    shared.sets_by_hand(param) || own.iter().any(|layer| layer.get(param).is_some())
}

impl std::ops::Index<Param> for Tuning {
    type Output = f32;

    #[inline]
    fn index(&self, param: Param) -> &f32 {
        &self.0[param as usize]
    }
}
