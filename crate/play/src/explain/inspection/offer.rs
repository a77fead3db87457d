//! The value of a slider at which a failed gate passes.
//!
//! A gate may fail for more than its value, and a slider reaches a machine through her kind, her
//! disposition and her own values. So nothing is worked out: each value is tried, on a copy of the
//! moment and by the way that the page sets it.

use super::{GateRow, Subject};
use crate::{Layers, Scope};
use custodian_mind::{Gate, Tactic};
use custodian_model::{MachineId, Param, ParamInfo, to_places};
use custodian_runtime::inspect::Supposition;
use custodian_sandbox::{Input, World};
use serde::Serialize;
use std::cell::RefCell;
use ts_rs::TS;

/// A value that has been seen to pass a gate.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct Offer {
    /// On one of the slider's steps. A switch is 0 or 1.
    pub value: f64,
    /// It is to be set for the machine alone, and not for all.
    pub alone: bool,
}

/// Finds offers for the rows of one machine's inspector, at one moment.
#[derive(Debug)]
pub struct Offers<'a> {
    actual: &'a World,
    /// What a probe supposes. It is applied again after each change, since its effect depends on
    /// the tuning.
    supposition: Option<&'a Supposition>,
    pub(super) who: MachineId,
    /// The copies on which values are tried. Each is used again, so that her maps are made only once.
    tried_for_all: RefCell<World>,
    tried_alone: RefCell<World>,
}

impl<'a> Offers<'a> {
    /// For this machine, in this world.
    pub fn new(actual: &'a World, who: MachineId) -> Self {
        let tried_for_all = RefCell::new(actual.clone());
        let tried_alone = RefCell::new(actual.clone());
        Self { actual, supposition: None, who, tried_for_all, tried_alone }
    }

    pub(crate) fn supposing(self, supposition: &'a Supposition) -> Self {
        Self { supposition: Some(supposition), ..self }
    }

    /// The nearest value that passes a failed gate. It is for the scope in which the designer has
    /// the sliders, `alone` or for all, unless only the other will do.
    pub fn find(&self, row: &GateRow, alone: bool) -> Option<Offer> {
        if row.passed || row.subject == Subject::Past {
            return None;
        }
        let param = Param::find(row.param?).ok()?;
        let machine = self.actual.machines().get(self.who.index());
        let her_tuning = match machine {
            Some(machine) if !param.is_world() => Some(machine.mind.tuning()),
            _ => None,
        };
        let scopes: &[bool] = if her_tuning.is_some() { &[alone, !alone] } else { &[false] };
        let present = her_tuning.unwrap_or(&self.actual.tuning)[param];
        scopes.iter().find_map(|&alone| {
            let value = nearest_step(param.info(), present, row.break_even, &|value| {
                self.passes(row, param, Offer { value, alone })
            })?;
            Some(Offer { value, alone })
        })
    }

    /// The moment as the page shows it, with no slider moved.
    pub(super) fn shown(&self) -> World {
        match self.supposition {
            Some(supposition) => self.actual.supposing(supposition),
            None => self.actual.clone(),
        }
    }

    /// Whether the row's gate would pass, were the offer taken.
    fn passes(&self, row: &GateRow, param: Param, offer: Offer) -> bool {
        let Some(change) = self.change_for(param, offer) else { return false };
        let copy = if offer.alone { &self.tried_alone } else { &self.tried_for_all };
        let mut copy = copy.borrow_mut();
        copy.retune(&change);
        match self.supposition {
            Some(supposition) => !is_refused(row, param, self.who, &copy.supposing(supposition)),
            None => !is_refused(row, param, self.who, &copy),
        }
    }

    /// What the page would send. It holds a whole layer of tuning, so it undoes the last one tried.
    fn change_for(&self, param: Param, Offer { value, alone }: Offer) -> Option<Input> {
        let stage = &self.actual.stage;
        let machines = self.actual.machines();
        let layer = self.actual.runtime().tuning().shared_layer();
        let specs = &stage.level.machines;
        let own = specs
            .iter()
            .zip(machines)
            .map(|(spec, it)| (spec.id.clone(), self.actual.adjustment(it.id)));
        let layers = Layers { shared: layer.clone(), machines: own.collect() };
        let change = if alone {
            let spec = &specs[self.who];
            let scope = Scope::One(spec, machines[self.who].mind.disposition());
            Input::Adjust(self.who, layers.moved(scope, param, Some(value)).ok()?.adjustment(spec))
        } else {
            Input::Tune(layers.moved(Scope::All(&stage.level), param, Some(value)).ok()?.shared)
        };
        Some(change)
    }
}

/// Whether the row's gate fails in this world. It judges no more than that row needs.
fn is_refused(row: &GateRow, param: Param, who: MachineId, world: &World) -> bool {
    let state = world.inspect();
    match row.subject {
        Subject::Relocation => {
            Gate::failed(&state.verdict(who).gates).any(|gate| gate.kind.name() == row.gate)
        }
        Subject::Marker(marker) => {
            let Some(gates) = state.marker_gates(who, marker) else { return true };
            Gate::failed(&gates).any(|gate| gate.kind.name() == row.gate)
        }
        // A tactic may need several switches, whose gates all have one name.
        Subject::Tactic(tactic) => {
            let needs = world.machines()[who].mind.needs(Tactic::ALL[tactic]);
            Gate::failed(&needs)
                .any(|need| need.kind.name() == row.gate && need.param == Some(param))
        }
        Subject::WakePoint(id) => {
            Gate::failed(&state.wake_points()[id].gates).any(|gate| gate.kind.name() == row.gate)
        }
        Subject::Staging(staged) => state.staging_of(staged).is_none_or(|staging| {
            Gate::failed(&state.stage_gates(staging)).any(|gate| gate.kind.name() == row.gate)
        }),
        Subject::Past => true,
    }
}

/// The slider's step nearest to `present` that `passes`. It tries the steps on either side of
/// `break_even`, and then halves the way to whichever end of the slider passes.
fn nearest_step(
    slider: &ParamInfo,
    present: f32,
    break_even: Option<f32>,
    passes: &dyn Fn(f64) -> bool,
) -> Option<f64> {
    let last = step_at(slider, slider.max).round();
    let present = step_at(slider, present.into());
    if let Some(even) = break_even.map(|value| step_at(slider, value.into())) {
        let below = even.floor();
        let above = even.ceil();
        let nearer_first = if even < present { [above, below] } else { [below, above] };
        let on_slider = nearer_first.into_iter().filter(|step| (0.0..=last).contains(step));
        if let Some(value) =
            on_slider.map(|step| value_at(slider, step)).find(|value| passes(*value))
        {
            return Some(value);
        }
    }
    let mut passing = [0.0, last].into_iter().find(|end| passes(value_at(slider, *end)))?;
    let mut failing = if passing < present { present.ceil() } else { present.floor() };
    while (passing - failing).abs() > 1.0 {
        let middle = ((passing + failing) / 2.0).floor();
        if passes(value_at(slider, middle)) {
            passing = middle;
        } else {
            failing = middle;
        }
    }
    Some(value_at(slider, passing))
}

/// How many steps a value is from the slider's low end. It need not be a whole number.
fn step_at(slider: &ParamInfo, value: f64) -> f64 {
    (value - slider.min) / slider.step
}

fn value_at(slider: &ParamInfo, step: f64) -> f64 {
    to_places(slider.min + step * slider.step, 4)
}
