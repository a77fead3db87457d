//! Values that differ from the defaults, as files and links hold them.

use super::{Param, Tuning, Unit};
use crate::text::shown;
use crate::{Defaults, Disposition, Machine};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged, expecting = "expected a number, or true or false")]
pub enum Setting {
    Number(f64),
    Switch(bool),
}

impl Setting {
    /// A switch is 0 or 1, which is also how a file may write it.
    fn number(self) -> f64 {
        match self {
            Setting::Number(number) => number,
            Setting::Switch(on) => f64::from(u8::from(on)),
        }
    }
}

/// Settings by key.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(transparent)]
#[cfg_attr(feature = "typescript", ts(as = "BTreeMap<String, Setting>"))]
pub struct Overrides(BTreeMap<String, Setting>, #[serde(skip)] Defaults);

impl Overrides {
    /// The defaults that it lies over: the present ones, unless it was told otherwise.
    pub fn defaults(&self) -> Defaults {
        self.1
    }

    pub fn over(self, defaults: Defaults) -> Self {
        Self(self.0, defaults)
    }

    /// No settings, over the same defaults.
    pub fn cleared(&self) -> Self {
        Self(BTreeMap::new(), self.1)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Refuses an unknown key or a value out of range, and then changes nothing.
    pub fn set(&mut self, key: &str, setting: Setting) -> Result<(), String> {
        let (param, value) = check(key, setting)?;
        self.0.insert(param.key().into(), param.info().setting(value));
        Ok(())
    }

    /// Takes on all of another's settings, in place of its own for the same keys.
    pub fn extend(&mut self, other: &Self) {
        self.0.extend(other.0.clone());
    }

    pub fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    pub fn get(&self, param: Param) -> Option<f64> {
        check(param.key(), *self.0.get(param.key())?).ok().map(|(_, value)| value)
    }

    /// The valid settings.
    pub fn values(&self) -> impl Iterator<Item = (Param, f64)> {
        self.0.iter().filter_map(|(key, setting)| check(key, *setting).ok())
    }

    /// Only its dials, over the same defaults.
    pub fn dials(&self) -> Self {
        let mut dials = self.clone();
        dials.0.retain(|key, _| Param::find(key).is_ok_and(Param::is_dial));
        dials
    }

    /// As they are written, which is quicker than checking them.
    pub(super) fn settings(&self) -> impl Iterator<Item = (&str, Setting)> {
        self.0.iter().map(|(key, setting)| (key.as_str(), *setting))
    }

    pub(super) fn has(&self, (key, setting): (&str, Setting)) -> bool {
        self.0.get(key).is_some_and(|own| own.number() == setting.number())
    }

    /// The other settings: each one's key, and what is wrong with it.
    pub fn errors(&self) -> impl Iterator<Item = (&str, String)> {
        self.0.iter().filter_map(|(key, setting)| Some((key.as_str(), check(key, *setting).err()?)))
    }

    /// Why a `tune` cannot set these in the middle of a run, for one machine or else for all.
    pub fn fault_in_a_tune(&self, is_for_one: bool) -> Option<String> {
        if let Some((_, error)) = self.errors().next() {
            return Some(error);
        }
        if self.get(Param::BodyRadius).is_some() {
            return Some("the floor is baked for `body.radius`, so `tune` cannot change it".into());
        }
        let key = self.world_keys().next().filter(|_| is_for_one)?;
        Some(format!("`{key}` belongs to the whole world; set it in a `tune` with no `who`"))
    }

    pub fn world_keys(&self) -> impl Iterator<Item = &str> {
        self.values().filter(|(param, _)| param.is_world()).map(|(param, _)| param.key())
    }
}

fn check(key: &str, setting: Setting) -> Result<(Param, f64), String> {
    let param = Param::find(key)?;
    let info = param.info();
    let value = match (setting, info.unit) {
        (Setting::Switch(on), Unit::Switch) => f64::from(u8::from(on)),
        (Setting::Switch(_), _) => return Err(format!("`{key}` must be a number")),
        (Setting::Number(n), Unit::Switch) if n != 0.0 && n != 1.0 => {
            return Err(format!("`{key}` must be true or false"));
        }
        (Setting::Number(n), Unit::Count) if n.fract() != 0.0 => {
            return Err(format!("`{key}` is {n}, but must be a whole number"));
        }
        (Setting::Number(n), _) => n,
    };
    if !(info.min..=info.max).contains(&value) {
        let (min, max) = (info.unit.show(info.min), info.unit.show(info.max));
        return Err(format!("`{key}` is {}, but must be from {min} to {max}", shown(value)));
    }
    Ok((param, value))
}

object! {
    /// What a scenario changes about one machine. It wins over the level.
    #[derive(Default)]
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
    pub struct Adjustment {
        /// Takes the place of the level's.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub disposition: Option<Disposition>,
        /// Values for this machine alone.
        #[serde(default, skip_serializing_if = "Overrides::is_empty")]
        pub tuning: Overrides,
    }
}

impl Adjustment {
    /// The disposition that the machine starts with, and returns to.
    pub fn nature(&self, machine: &Machine) -> Disposition {
        self.disposition.unwrap_or(machine.disposition)
    }

    /// Her values while she has this disposition. `shared` is the scenario's tuning.
    pub fn resolve(
        &self,
        machine: &Machine,
        disposition: Disposition,
        shared: &Overrides,
    ) -> Tuning {
        Tuning::resolve(Some(disposition), &[shared, &machine.tuning, &self.tuning]).for_kind(
            machine.kind,
            shared,
            &[&machine.tuning, &self.tuning],
        )
    }
}
