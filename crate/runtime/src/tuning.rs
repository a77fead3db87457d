//! What a designer tuned.

use crate::floor::load;
use crate::{Disposition, Error};
use custodian_model::tuning_file::{TuningFile, decimal};
use custodian_model::{
    Adjustment, Defaults, Dialogue, Machine, Overrides, Param, Scenario, Setting, Source,
    Tuning as Values, shipped,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::sync::Arc;

/// A value for every parameter, for each disposition and machine, and the lines that they speak.
/// The default is the shipped tuning. Clones share it.
///
/// Keys and units are those of the page's sliders, so here angles are in degrees, and a switch is 0
/// or 1.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tuning(Arc<Contents>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Contents {
    layers: TuningFile,
    dialogue: Dialogue,
    /// The revision of the shipped defaults that those lie over.
    defaults: u32,
}

impl Default for Contents {
    fn default() -> Self {
        Self {
            layers: TuningFile::default(),
            dialogue: Dialogue::default(),
            defaults: shipped::DEFAULTS_REVISION,
        }
    }
}

impl Tuning {
    /// Reads the JSON that the page and `custodian export` write. A parameter that it lacks has its
    /// shipped value, and the lines are the shipped ones.
    ///
    /// # Errors
    /// Each unknown key and each value out of range, with its line and column.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let layers = TuningFile::read(&Source::new("tuning", text)).map_err(Error::new)?;
        Ok(Self(Arc::new(Contents { layers, ..Contents::default() })))
    }

    /// Reads the sliders and the lines of a scenario, as the page saves it.
    ///
    /// # Errors
    /// Each fault in the file, with its line and column.
    pub fn from_scenario(text: &str) -> Result<Self, Error> {
        Ok(Self::of_scenario(&load("scenario", text, None)?.scenario))
    }

    /// As [`Tuning::from_scenario`], for a scenario whose level is another file, with that file's text.
    ///
    /// # Errors
    /// Each fault in either file, with its line and column.
    pub fn from_scenario_and_level(scenario: &str, level: &str) -> Result<Self, Error> {
        Ok(Self::of_scenario(&load("scenario", scenario, Some(level))?.scenario))
    }

    /// The value for a Custodian of this disposition, or `None` if there is no such key. A game reads
    /// its own share of the tuning this way, such as `player.walk_speed`.
    pub fn get(&self, disposition: Disposition, key: &str) -> Option<f32> {
        Some(self.0.layers.of_disposition(disposition)[Param::find(key).ok()?])
    }

    /// Sets a value for all dispositions and machines, but for those to which the level gives their own.
    /// A dial, such as `dial.alertness`, moves several others, and leaves alone any that was set here.
    ///
    /// # Errors
    /// An unknown key, or a value out of range. Nothing is then changed.
    pub fn set(&mut self, key: &str, value: f32) -> Result<(), Error> {
        self.layers_mut().set(key, Setting::Number(decimal(value))).map_err(Error::new)
    }

    /// Gives the machine with this id a disposition to have, and to return to. One tuning can serve
    /// several levels, and machines that join later, so the id is not checked.
    pub fn set_disposition(&mut self, machine: &str, disposition: Disposition) {
        self.layers_mut().machines.entry(machine.into()).or_default().disposition =
            Some(disposition);
    }

    /// As [`Tuning::set`] does, for each of these settings.
    pub(crate) fn set_for_all(&mut self, settings: &Overrides) {
        for (param, value) in settings.values() {
            let setting = param.info().setting(value);
            self.layers_mut().set(param.key(), setting).expect("the value is a valid one");
        }
    }

    /// For the player and the building.
    pub(crate) fn shared_values(&self) -> Values {
        Values::resolve(None, &[self.shared_layer()])
    }

    pub(crate) fn body_radius(&self) -> f32 {
        self.shared_values()[Param::BodyRadius]
    }

    /// Whether two tunings differ, if at all, only in their lines and in what single machines have.
    pub(crate) fn has_the_shared_values_of(&self, other: &Self) -> bool {
        self.0.defaults == other.0.defaults
            && self.0.layers.shared == other.0.layers.shared
            && self.0.layers.dispositions == other.0.layers.dispositions
            && self.0.layers.following_dials == other.0.layers.following_dials
    }

    pub(crate) fn has_the_lines_of(&self, other: &Self) -> bool {
        self.0.defaults == other.0.defaults && self.0.dialogue == other.0.dialogue
    }

    pub(crate) fn dialogue(&self) -> &Dialogue {
        &self.0.dialogue
    }

    /// The disposition that a machine starts with, and returns to.
    pub(crate) fn nature_of(&self, machine: &Machine) -> Disposition {
        self.adjustment(&machine.id).and_then(|own| own.disposition).unwrap_or(machine.disposition)
    }

    fn layers_mut(&mut self) -> &mut TuningFile {
        &mut Arc::make_mut(&mut self.0).layers
    }
}

/// The sliders as the page holds them. Any release may change these.
#[doc(hidden)]
impl Tuning {
    /// Those of a scenario that has been read.
    pub fn of_scenario(scenario: &Scenario) -> Self {
        let layers = TuningFile {
            shared: scenario.shared_tuning(),
            machines: scenario.machines.clone(),
            ..TuningFile::default()
        };
        let dialogue = scenario.dialogue.clone();
        Self(Arc::new(Contents { layers, dialogue, defaults: scenario.defaults }))
    }

    /// The sliders that have been set for all.
    pub fn shared_layer(&self) -> &Overrides {
        &self.0.layers.shared
    }

    /// What has been set for the machine with this id alone.
    pub fn adjustment(&self, machine: &str) -> Option<&Adjustment> {
        self.0.layers.machines.get(machine)
    }

    /// A machine's values while she has this disposition.
    pub fn values_of(&self, machine: &Machine, disposition: Disposition) -> Values {
        self.0.layers.of_machine(machine, disposition)
    }

    /// With other sliders for all, over the same revision of the defaults.
    pub fn with_shared_layer(mut self, layer: Overrides) -> Self {
        let layers = self.layers_mut();
        layers.shared = layer.over(layers.shared.defaults());
        layers.following_dials = None;
        self
    }

    /// With other settings for one machine.
    pub fn with_adjustment(mut self, machine: &str, adjustment: Adjustment) -> Self {
        self.layers_mut().machines.insert(machine.into(), adjustment);
        self
    }
}

impl Serialize for Tuning {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tuning {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut contents = Contents::deserialize(deserializer)?;
        let defaults = Defaults::of(contents.defaults);
        contents.layers.shared = contents.layers.shared.over(defaults);
        contents.dialogue.defaults = defaults;
        Ok(Self(Arc::new(contents)))
    }
}
