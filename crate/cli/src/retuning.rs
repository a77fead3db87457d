//! `--preset` and `--set`.

use crate::{names, shell};
use custodian_model::{
    Adjustment, Change, Level, Overrides, Param, Problem, Scenario, Setting, Setup, printable,
};
use custodian_play::Layers;
use std::collections::{BTreeMap, BTreeSet};

/// What a scenario changes about single machines, by their ids.
type Adjustments = BTreeMap<String, Adjustment>;

#[derive(clap::Args)]
pub struct Retuning {
    /// Start from this preset in place of the scenario's tuning
    #[arg(long, value_name = "NAME", value_parser = names::preset)]
    preset: Option<Overrides>,
    /// Change a parameter, or with ID:KEY that of one machine; `custodian params` lists them
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
}

impl Retuning {
    /// For the whole run, whatever sliders its recording moves.
    pub fn apply(&self, Setup { scenario, level }: &mut Setup) -> Result<(), Problem> {
        if self.preset.is_some() || !self.set.is_empty() {
            scenario.recording.checkpoints.clear();
        }
        if let Some(preset) = &self.preset {
            start_from(preset, scenario);
        }
        let before = custodian_play::tuning_warnings(level, scenario);
        set(&self.set, level, &mut scenario.tuning, &mut scenario.machines)?;
        for Change { tuning, machines, .. } in &mut scenario.recording.changes {
            // A change that leaves out either part goes on with the one before, which has been set.
            let mut absent = Layers::default();
            let shared = tuning.as_mut().unwrap_or(&mut absent.shared);
            set(&self.set, level, shared, machines.as_mut().unwrap_or(&mut absent.machines))?;
        }
        let after = custodian_play::tuning_warnings(level, scenario);
        for (_, warning) in after.iter().filter(|warning| !before.contains(warning)) {
            say!("--set: warning: {}", printable(warning));
        }
        Ok(())
    }
}

/// Puts a preset in place of the tuning for all machines, and says which values that loses.
fn start_from(preset: &Overrides, scenario: &mut Scenario) {
    let recorded = scenario.recording.changes.iter().filter_map(|change| change.tuning.as_ref());
    let values = recorded.chain([&scenario.tuning]).flat_map(Overrides::values);
    let lost = values.filter(|(param, value)| preset.get(*param) != Some(*value));
    let keys: BTreeSet<String> = lost.map(|(param, _)| format!("`{}`", param.key())).collect();
    if !keys.is_empty() {
        say!("--preset: warning: it replaces the scenario's {}", Vec::from_iter(keys).join(", "));
    }
    scenario.tuning = preset.clone().over(scenario.defaults());
    for change in &mut scenario.recording.changes {
        change.tuning = None;
    }
}

/// Each pair is `KEY=VALUE`, for all machines, or `ID:KEY=VALUE`, for one, which wins.
pub fn set(
    pairs: &[String],
    level: &Level,
    shared: &mut Overrides,
    machines: &mut Adjustments,
) -> Result<(), Problem> {
    let refuse = |message| Problem::whole("--set", message);
    let mut pairs: Vec<_> =
        pairs.iter().map(|pair| parse_pair(pair)).collect::<Result<_, _>>().map_err(refuse)?;
    pairs.sort_by_key(|(name, _)| name.contains(':'));
    for &(name, setting) in &pairs {
        let done = match name.rsplit_once(':') {
            Some((id, key)) => set_for_one(id, key, setting, level, machines),
            None => set_for_all(name, setting, level, shared, machines),
        };
        done.map_err(refuse)?;
    }
    // Last, since a later pair may turn the dial.
    let mut layers = Layers { shared: shared.clone(), machines: machines.clone() };
    for param in pairs.iter().filter_map(|(name, _)| Param::find(name).ok()) {
        layers.keep_by_hand(param);
    }
    *shared = layers.shared;
    Ok(())
}

/// A machine's own value would win over the shared one, so that is changed too.
fn set_for_all(
    key: &str,
    setting: Setting,
    level: &Level,
    shared: &mut Overrides,
    machines: &mut Adjustments,
) -> Result<(), String> {
    shared.set(key, setting)?;
    let param = Param::find(key)?;
    for machine in &level.machines {
        let adjusted = machines.get(&machine.id).and_then(|it| it.tuning.get(param));
        if adjusted.or(machine.tuning.get(param)).is_some() {
            machines.entry(machine.id.clone()).or_default().tuning.set(key, setting)?;
        }
    }
    Ok(())
}

fn set_for_one(
    id: &str,
    key: &str,
    setting: Setting,
    level: &Level,
    machines: &mut Adjustments,
) -> Result<(), String> {
    let id = machine_id(id, level)?;
    machines.entry(id.into()).or_default().tuning.set(key, setting)?;
    Layers { machines: machines.clone(), ..Layers::default() }.first_error().map_or(Ok(()), Err)
}

/// The one id that is meant. A `?` stands for any character, as in the flags that `fit` prints.
fn machine_id<'a>(written: &str, level: &'a Level) -> Result<&'a str, String> {
    let ids = level.machines.iter().map(|machine| machine.id.as_str());
    let meant: Vec<&str> = ids.filter(|id| shell::could_mean(written, id)).collect();
    match meant[..] {
        [only] => Ok(only),
        [first, second, ..] if !meant.contains(&written) => {
            Err(format!("`{written}` could be `{first}` or `{second}`; write the id in full"))
        }
        _ => Ok(&level.machines[level.find_machine(written)?].id),
    }
}

fn parse_pair(pair: &str) -> Result<(&str, Setting), String> {
    let (key, value) =
        pair.rsplit_once('=').ok_or_else(|| format!("`{pair}` should be KEY=VALUE"))?;
    let (key, value) = (key.trim(), value.trim());
    let setting = value
        .parse()
        .map(Setting::Number)
        .or_else(|_| value.to_lowercase().parse().map(Setting::Switch))
        .map_err(|_| format!("`{key}` is `{value}`, which is not a number, true or false"))?;
    Ok((key, setting))
}
