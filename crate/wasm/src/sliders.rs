//! What the tuning panel shows. Its sliders are the scenario's layer of tuning.

use custodian_lab::tuning_warnings;
use custodian_model::{Level, LevelRef, Overrides, Param, Scenario, Setting, Tuning, shipped};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct Sliders {
    pub overrides: Overrides,
    /// The id of the preset that the overrides amount to, if any.
    pub preset: Option<String>,
    /// In the order of the tuning table.
    pub sliders: Vec<Slider>,
    pub warnings: Vec<TuningWarning>,
}

/// Values that are allowed, but cannot be what the designer means.
#[derive(Debug, Serialize, TS)]
pub struct TuningWarning {
    pub param: &'static str,
    pub text: String,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Slider {
    pub value: f64,
    /// Where a reset puts it: the default, or the value of the machine's disposition.
    pub base: f64,
    pub changed: bool,
    /// The machine's own value, which wins over the slider.
    pub own: Option<f64>,
}

impl Sliders {
    pub fn new(overrides: &Overrides, level: &Level, machine: usize) -> Self {
        let machine = level.machines.get(machine);
        let inborn = Tuning::resolve(machine.map(|machine| machine.disposition), &[]);
        let slider = |&param: &Param| {
            let (set, base) = (overrides.get(param), inborn.exact(param));
            let own = machine.and_then(|machine| machine.tuning.get(param));
            Slider { value: set.unwrap_or(base), base, changed: set.is_some(), own }
        };
        let preset = shipped::presets().into_iter().find(|preset| preset.tuning == *overrides);
        let warning = |(param, text): (Param, _)| TuningWarning { param: param.key(), text };
        Self {
            overrides: overrides.clone(),
            preset: preset.map(|preset| preset.id),
            sliders: Param::ALL.iter().map(slider).collect(),
            warnings: tuning_warnings(
                level,
                &Scenario {
                    tuning: overrides.clone(),
                    ..Scenario::exploring(LevelRef::Named(String::new()))
                },
            )
            .into_iter()
            .map(warning)
            .collect(),
        }
    }
}

/// The overrides with one slider moved. One put back where it changes nothing counts as reset.
pub fn moved(
    overrides: &Overrides,
    level: &Level,
    key: &str,
    value: f64,
) -> Result<Overrides, String> {
    let (param, mut overrides) = (Param::find(key)?, overrides.clone());
    let dispositions = level.machines.iter().map(|machine| Some(machine.disposition));
    let mut bases = dispositions.chain(level.machines.is_empty().then_some(None));
    if bases.all(|disposition| Tuning::resolve(disposition, &[]).exact(param) == value) {
        overrides.remove(key);
    } else {
        overrides.set(key, Setting::Number(value))?;
    }
    Ok(overrides)
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn level() -> Level {
        let machines = json!([
            { "id": "guard", "kind": "custodian", "at": [1, 1], "tuning": { "sight.range": 4 } },
            { "id": "stalker", "kind": "custodian", "at": [2, 1], "disposition": "watchful" },
        ]);
        let player = json!({ "at": [0, 0] });
        let level = json!({ "format": "", "version": 1, "rooms": [], "machines": machines, "player": player });
        serde_json::from_value(level).unwrap()
    }

    #[test]
    fn an_untouched_slider_shows_the_disposition_and_names_the_machines_own_value() {
        let sliders = Sliders::new(&Overrides::default(), &level(), 0).sliders;
        let aggression = Slider { value: 1.0, base: 1.0, changed: false, own: None };
        assert_eq!(sliders[Param::EngageAggression as usize], aggression);
        assert_eq!(sliders[Param::SightRange as usize].own, Some(4.0));
    }

    #[test]
    fn a_slider_put_back_is_reset_unless_it_still_changes_some_machine() {
        let set = |from: &Overrides, key, value| moved(from, &level(), key, value).unwrap();
        let wider = set(&Overrides::default(), "sight.fov", 200.0);
        assert_eq!(wider.get(Param::SightFov), Some(200.0));
        assert!(set(&wider, "sight.fov", Param::SightFov.info().default).is_empty());
        assert!(!set(&Overrides::default(), "engage.aggression", 1.0).is_empty());
    }
}
