//! The sliders that a study moves, and the values that it gives them.

use crate::meter::subjects;
use custodian_model::{
    Machine, Overrides, Param, Param::*, Setting, Setup, Tuning, Unit, to_places,
};
use custodian_play::Layers;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) const MAX_STEPS: usize = 25;
const USUAL_STEPS: usize = 6;
/// A ranking moves each slider down and up by this share of its value.
const NUDGE: f64 = 1.0 / 3.0;

/// What a ranking tries when it is given no sliders.
pub const USUAL_SUSPECTS: &[Param] = &[
    SightRange,
    SightConfirmTime,
    HearingSensitivity,
    EvidenceSightLife,
    SearchDuration,
    RelocationUnseenTime,
    RelocationCooldown,
    EngageAggression,
    EngageStrikeRange,
    EngagePatience,
    AttackHoldTime,
    MovePursueSpeed,
];

/// A slider, and the part of it to try.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "SliderSpan", optional_fields)]
pub struct Span {
    pub key: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<f64>,
    /// For a sweep: how many values to spread from end to end, or the values themselves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub steps: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub values: Option<Vec<f64>>,
}

impl Span {
    /// Its parameter and its ends, with `usual` ones where it gives none.
    pub(crate) fn ends(
        &self,
        usual: impl Fn(Param) -> (f64, f64),
    ) -> Result<(Param, f64, f64), String> {
        let param = Param::find(&self.key)?;
        let (from, to) = usual(param);
        let (from, to) = (self.from.unwrap_or(from), self.to.unwrap_or(to));
        let allowed = |value| Overrides::default().set(param.key(), Setting::Number(value));
        allowed(from).and(allowed(to))?;
        if from >= to {
            return Err(format!("`{}` must go from less to more, not {from} to {to}", self.key));
        }
        Ok((param, from, to))
    }

    /// The values of a sweep, in order and each once.
    pub(crate) fn spread(&self, setup: &Setup) -> Result<(Param, Vec<f64>), String> {
        let (param, from, to) = self.ends(|it| usual_range(it, present_value(it, setup)))?;
        let steps = self.values.as_ref().map_or(self.steps.unwrap_or(USUAL_STEPS), Vec::len);
        if !(2..=MAX_STEPS).contains(&steps) {
            return Err(format!("`{}` needs from 2 to {MAX_STEPS} values, not {steps}", self.key));
        }
        let stride = (to - from) / (steps - 1) as f64;
        let info = param.info();
        let on_notches = stride >= info.step || matches!(info.unit, Unit::Count | Unit::Switch);
        let value = |i: usize| match to_places(from + stride * i as f64, 4) {
            between if on_notches && (1..steps - 1).contains(&i) => snap(param, between),
            exact => exact,
        };
        let mut values = self.values.clone().unwrap_or_else(|| (0..steps).map(value).collect());
        values.sort_by(f64::total_cmp);
        values.dedup();
        Ok((param, values))
    }
}

/// Her own value, or else where the slider for all machines stands, with her disposition beneath it.
pub fn present_value(param: Param, setup: &Setup) -> f64 {
    let first = subjects(setup).first().map(|who| &setup.level.machines[*who]);
    let nature = first.map(|it| setup.scenario.adjustment(it).nature(it));
    let shared = || Tuning::resolve(nature, &[&setup.scenario.shared_tuning()]).exact(param);
    first.and_then(|it| own_value(it, param, setup)).unwrap_or_else(shared)
}

fn own_value(machine: &Machine, param: Param, setup: &Setup) -> Option<f64> {
    setup.scenario.adjustment(machine).tuning.get(param).or(machine.tuning.get(param))
}

/// Whose sliders a study moves, with `None` for that of all machines. A machine's own value wins over
/// that one, so it must move too. If every measured machine has her own, only theirs move.
fn owners(param: Param, setup: &Setup) -> Vec<Option<&Machine>> {
    let has_own = |machine: &&Machine| own_value(machine, param, setup).is_some();
    let measured =
        Vec::from_iter(subjects(setup).into_iter().map(|who| &setup.level.machines[who]));
    if !measured.is_empty() && measured.iter().all(has_own) {
        return measured.into_iter().map(Some).collect();
    }
    [None].into_iter().chain(setup.level.machines.iter().filter(has_own).map(Some)).collect()
}

/// Those sliders, as `--set` names them.
pub(crate) fn names(param: Param, setup: &Setup) -> Vec<String> {
    let prefix = |owner: Option<&Machine>| owner.map_or(String::new(), |it| format!("{}:", it.id));
    owners(param, setup).into_iter().map(|owner| prefix(owner) + param.key()).collect()
}

/// From a third of its value to twice it, or all of a slider that has no such scale.
pub fn usual_range(param: Param, value: f64) -> (f64, f64) {
    let info = param.info();
    let (from, to) = (snap(param, value / 3.0), snap(param, value * 2.0));
    let is_whole = matches!(info.unit, Unit::Switch | Unit::Fraction) || from == to;
    if is_whole { (info.min, info.max) } else { (from, to) }
}

/// A value below and one above, as far as the slider allows.
pub(crate) fn nudged(param: Param, value: f64) -> [f64; 2] {
    let info = param.info();
    let reach = if value == 0.0 { (info.max - info.min) / 10.0 } else { value * NUDGE };
    [-1.0, 1.0].map(|way| snap(param, value + way * reach.max(info.step)))
}

/// To a notch of its slider.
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
    Ok(layers)
}

/// Such as "Sight: Range".
pub(crate) fn title(param: Param) -> String {
    format!("{}: {}", param.info().group, param.info().label)
}

/// Says so where the slider that moves is not the one for all machines.
pub(crate) fn remarks(param: Param, setup: &Setup) -> Vec<String> {
    let remark = |it: &Machine| {
        format!("{} has a separate value for `{}`, so that one moves", it.label(), param.key())
    };
    owners(param, setup).into_iter().flatten().map(remark).collect()
}
