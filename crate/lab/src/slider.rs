//! The sliders that a study moves, and the values that it gives them.

use crate::meter::measured_machines;
use crate::words::listed;
use custodian_model::{
    Action, Machine, Overrides, Param, Setting, Setup, Tuning, Unit, ascending, to_places,
};
use custodian_play::Layers;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The most values that a sweep gives one slider.
const MAX_STEPS: usize = 25;
const DEFAULT_STEPS: usize = 6;
/// An odd number, so that a dial's sweep has the tuning as it stands in the middle.
const DIAL_STEPS: usize = 5;
/// A ranking turns a dial down and up by this much.
const RANKING_TURN: f64 = 0.5;
/// A ranking moves each slider down and up by this share of its value.
const RANKING_SHARE: f64 = 1.0 / 3.0;

/// What a ranking tries when it is given no sliders.
pub const DEFAULT_RANKED_SLIDERS: &[Param] = &[
    Param::SightRange,
    Param::SightConfirmTime,
    Param::HearingSensitivity,
    Param::EvidenceSightLife,
    Param::SearchDuration,
    Param::RelocationUnseenTime,
    Param::RelocationCooldown,
    Param::EngageAggression,
    Param::EngageStrikeRange,
    Param::EngagePatience,
    Param::AttackHoldTime,
    Param::MovePursueSpeed,
];

/// A slider, and the part of it to try.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct SliderSpan {
    /// The parameter's key.
    pub key: String,
    /// The lowest value to try. Left out, the study chooses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<f64>,
    /// The highest value to try. Left out, the study chooses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<f64>,
    /// For a sweep, how many values to spread from end to end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub steps: Option<usize>,
    /// For a sweep, the values themselves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub values: Option<Vec<f64>>,
}

impl SliderSpan {
    /// Its lower and upper end, with `default` for any that it leaves out.
    pub(crate) fn ends(&self, param: Param, default: (f64, f64)) -> Result<(f64, f64), String> {
        let from = self.from.unwrap_or(default.0);
        let to = self.to.unwrap_or(default.1);
        for end in [from, to] {
            // Setting a value is what checks it against the slider's range.
            Overrides::default().set(param.key(), Setting::Number(end))?;
        }
        if from >= to {
            return Err(format!("`{}` must go from less to more, not {from} to {to}", self.key));
        }
        Ok((from, to))
    }

    /// Its parameter, and the values that a sweep gives it, in order and each once.
    pub(crate) fn sweep_values(&self, setup: &Setup) -> Result<(Param, Vec<f64>), String> {
        let param = Param::find(&self.key)?;
        let (from, to) = self.ends(param, usual_range(param, present_value(param, setup)))?;
        let steps = match &self.values {
            Some(values) => values.len(),
            None => self.steps.unwrap_or(if param.is_dial() { DIAL_STEPS } else { DEFAULT_STEPS }),
        };
        if !(2..=MAX_STEPS).contains(&steps) {
            return Err(format!("`{}` needs from 2 to {MAX_STEPS} values, not {steps}", self.key));
        }
        let mut values = self.values.clone().unwrap_or_else(|| spread(param, from, to, steps));
        values.sort_by_cached_key(|it| ascending(*it));
        values.dedup();
        Ok((param, values))
    }
}

/// Evenly spaced values. The ends are exact. Those between are snapped to the slider's notches,
/// unless the slider takes fractions and they lie closer together than its notches do.
fn spread(param: Param, from: f64, to: f64, steps: usize) -> Vec<f64> {
    let info = param.info();
    let stride = (to - from) / (steps - 1) as f64;
    let on_notches = stride >= info.step || matches!(info.unit, Unit::Count | Unit::Switch);
    let mut values = Vec::new();
    for i in 0..steps {
        let exact = to_places(from + stride * i as f64, 4);
        let is_end = i == 0 || i == steps - 1;
        values.push(if on_notches && !is_end { snap(param, exact) } else { exact });
    }
    values
}

/// The value that the first measured machine plays with: her own if she has one, or else that of
/// the slider for all machines, or else her disposition's, as her dials leave it.
pub fn present_value(param: Param, setup: &Setup) -> f64 {
    let first = measured_machines(setup).first().map(|who| &setup.level.machines[*who]);
    if let Some(value) = first.and_then(|machine| own_value(machine, param, setup)) {
        return value;
    }
    let shared = setup.scenario.shared_tuning();
    let Some(machine) = first else { return Tuning::resolve(None, &[&shared]).exact(param) };
    let adjustment = setup.scenario.adjustment(machine);
    let layers = [&shared, &machine.tuning, &adjustment.tuning];
    Tuning::resolve(Some(adjustment.nature(machine)), &layers).exact(param)
}

/// The value that the scenario, or else the level, gives this machine alone.
fn own_value(machine: &Machine, param: Param, setup: &Setup) -> Option<f64> {
    setup.scenario.adjustment(machine).tuning.get(param).or(machine.tuning.get(param))
}

/// Whose slider a study moves. `None` stands for the slider for all machines.
///
/// A machine's own value wins over the shared one, so it must move too. If every measured machine
/// has her own, only theirs move.
fn owners(param: Param, setup: &Setup) -> Vec<Option<&Machine>> {
    let has_own = |machine: &&Machine| own_value(machine, param, setup).is_some();
    let measured: Vec<&Machine> =
        measured_machines(setup).into_iter().map(|who| &setup.level.machines[who]).collect();
    if !measured.is_empty() && measured.iter().all(has_own) {
        return measured.into_iter().map(Some).collect();
    }
    let mut owners = vec![None];
    owners.extend(setup.level.machines.iter().filter(has_own).map(Some));
    owners
}

/// The sliders that move with this parameter, as `--set` names them: `KEY` or `MACHINE:KEY`.
pub(crate) fn set_names(param: Param, setup: &Setup) -> Vec<String> {
    owners(param, setup)
        .into_iter()
        .map(|owner| match owner {
            Some(machine) => format!("{}:{}", machine.id, param.key()),
            None => param.key().to_owned(),
        })
        .collect()
}

/// A range that is likely to show something: from a third of the value to twice it. For a switch,
/// a dial, a fraction, or a value too small for that, it is the whole slider.
pub fn usual_range(param: Param, value: f64) -> (f64, f64) {
    let info = param.info();
    let from = snap(param, value / 3.0);
    let to = snap(param, value * 2.0);
    if matches!(info.unit, Unit::Switch | Unit::Dial | Unit::Fraction) || from == to {
        (info.min, info.max)
    } else {
        (from, to)
    }
}

/// The two values that a ranking tries: one below this and one above, as far as the slider allows.
pub(crate) fn values_either_side(param: Param, value: f64) -> [f64; 2] {
    let info = param.info();
    let change = if param.is_dial() {
        RANKING_TURN
    } else if value == 0.0 {
        (info.max - info.min) / 10.0
    } else {
        value * RANKING_SHARE
    };
    let change = change.max(info.step);
    [snap(param, value - change), snap(param, value + change)]
}

/// The slider's nearest notch.
pub(crate) fn snap(param: Param, value: f64) -> f64 {
    let info = param.info();
    let notches = ((value - info.min) / info.step).round();
    to_places(info.min + notches * info.step, 4).clamp(info.min, info.max)
}

/// The tuning that a study plays for these values.
pub fn with_values(setup: &Setup, values: &[(Param, f64)]) -> Result<Layers, String> {
    let mut layers = Layers::at(&setup.scenario, 0);
    for &(param, value) in values {
        for owner in owners(param, setup) {
            let layer = match owner {
                Some(machine) => &mut layers.machines.entry(machine.id.clone()).or_default().tuning,
                None => &mut layers.shared,
            };
            layer.set(param.key(), Setting::Number(value))?;
        }
    }
    for &(param, _) in values {
        layers.keep_by_hand(param);
    }
    Ok(layers)
}

/// The slider's name on the page, such as "Sight: Range".
pub(crate) fn title(param: Param) -> String {
    format!("{}: {}", param.info().group, param.info().label)
}

/// A warning for each machine whose own value the study will move.
pub(crate) fn own_value_warnings(param: Param, setup: &Setup) -> Vec<String> {
    let key = param.key();
    owners(param, setup)
        .into_iter()
        .flatten()
        .map(|it| format!("{} has a separate value for `{key}`, so that one moves", it.label()))
        .collect()
}

/// A warning if this is a dial, and some of its sliders are set by hand for a measured machine.
pub(crate) fn dial_warning(dial: Param, setup: &Setup) -> Option<String> {
    let measured = measured_machines(setup);
    let is_left_alone = |param: &Param| {
        setup.scenario.tuning.sets_by_hand(*param)
            || measured
                .iter()
                .any(|who| own_value(&setup.level.machines[*who], *param, setup).is_some())
    };
    let left_alone = dial.scales().iter().map(|scale| scale.param).filter(is_left_alone);
    let keys: Vec<String> = left_alone.map(|param| format!("`{}`", param.key())).collect();
    Some(format!("`{}` leaves alone what is set by hand: {}", dial.key(), listed(&keys)?))
}

/// A warning for each beat, and each step of the script, that takes this slider out of a study's hands.
pub(crate) fn override_warnings(param: Param, setup: &Setup) -> Vec<String> {
    let warning = |setter: String, action: &Action, until: String| {
        let Action::Tune { tuning, who } = action else { return None };
        let value = param.info().unit.show(tuning.get(param)?);
        let machine = who.as_ref().and_then(|id| setup.level.machine_id(id));
        let whose = machine.map(|it| format!(" for {}", setup.level.machines[it].label()));
        Some(format!(
            "{setter} sets `{}` to {value}{}, so the values that are tried hold only until {until}",
            param.key(),
            whose.unwrap_or_default(),
        ))
    };
    let mut warnings = Vec::new();
    for beat in &setup.level.beats {
        for action in &beat.then {
            warnings.extend(warning(
                format!("the beat {}", beat.label()),
                action,
                "it fires".into(),
            ));
        }
    }
    for step in &setup.scenario.script {
        warnings.extend(warning("the script".into(), &step.action, format!("{} s", step.t)));
    }
    warnings
}
