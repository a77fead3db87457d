//! What the tuning panel shows: the scenario's tuning, or what it changes about one machine.

use custodian_model::{
    Disposition, Level, LevelRef, Machine, MachineId, Param, Scenario, Tuning, shipped,
};
use custodian_play::explain::inspection::{TakenOver, taken_over};
use custodian_play::{Layers, Playthrough, tuning_warnings};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct Sliders {
    pub layers: Layers,
    /// The id of the preset that the shared layer amounts to, if any.
    pub preset: Option<String>,
    /// In the order of the tuning table.
    pub sliders: Vec<Slider>,
    pub machine: Option<SelectedMachine>,
    pub warnings: Vec<TuningWarning>,
}

#[derive(Debug, Serialize, TS)]
pub struct SelectedMachine {
    /// The disposition that she starts with and returns to.
    pub nature: Disposition,
    /// The one that the level gives her.
    pub base: Disposition,
    /// How many sliders are set for her alone.
    pub changes: usize,
    /// The one that a beat or the script has given her for the rest of the run.
    pub imposed: Option<Disposition>,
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
    /// Where a reset puts it.
    pub base: f64,
    pub changed: bool,
    /// The machine's own value, which wins over a slider for all.
    pub own: Option<f64>,
    /// What a BOB or a Pacifier makes of a slider for all, where that differs.
    pub of_kind: Option<f64>,
    /// A beat or the script has set it for the rest of the run.
    pub taken_over: Option<TakenOver>,
    /// It describes the player or the building, so it cannot be set for one machine.
    pub world: bool,
}

impl Sliders {
    /// `selected` comes with the disposition that she has now. With `alone`, they are hers.
    pub fn new(
        level: &Level,
        layers: Layers,
        selected: Option<(&Machine, Disposition)>,
        alone: bool,
    ) -> Self {
        let mut scenario = Scenario::exploring(LevelRef::Named(String::new()));
        (scenario.tuning, scenario.machines) = (layers.shared.clone(), layers.machines.clone());
        let preset = shipped::presets().into_iter().find(|preset| preset.tuning == layers.shared);
        let warning = |(param, text): (Param, _)| TuningWarning { param: param.key(), text };
        let warnings = tuning_warnings(level, &scenario);
        Self {
            preset: preset.map(|preset| preset.id),
            sliders: match selected {
                Some((machine, now)) if alone => for_one(&layers, machine, now),
                _ => for_all(&layers, selected),
            },
            machine: selected.map(|(machine, _)| SelectedMachine::new(&layers, machine)),
            warnings: warnings.into_iter().map(warning).collect(),
            layers,
        }
    }

    /// With what beats have taken over by this moment of a run. `who` and `alone` are as for `new`.
    pub fn during(mut self, play: &Playthrough, who: MachineId, alone: bool) -> Self {
        let world = play.world();
        let machine = world.stage.level.machines.get(who.index());
        for (slider, &param) in self.sliders.iter_mut().zip(Param::ALL) {
            // A value of her own wins over a beat's for all.
            let has_her_own =
                slider.changed || machine.is_some_and(|it| it.tuning.get(param).is_some());
            let found = taken_over(param, who, world, play.journal().events());
            slider.taken_over = found.filter(|found| found.alone || !(alone && has_her_own));
        }
        if let Some((selected, spec)) = self.machine.as_mut().zip(machine) {
            selected.imposed =
                world.inspect().overlay.machines.get(&spec.id).and_then(|it| it.disposition);
        }
        self
    }
}

impl SelectedMachine {
    fn new(layers: &Layers, machine: &Machine) -> Self {
        let adjustment = layers.adjustment(machine);
        let changes = adjustment.tuning.values().count();
        Self {
            nature: adjustment.nature(machine),
            base: machine.disposition,
            changes,
            imposed: None,
        }
    }
}

impl Slider {
    fn new(param: Param, set: Option<f64>, beneath: &Tuning) -> Self {
        let (base, world) = (tidy(beneath.exact(param)), param.is_world());
        Self {
            value: set.unwrap_or(base),
            base,
            changed: set.is_some(),
            own: None,
            of_kind: None,
            taken_over: None,
            world,
        }
    }
}

fn for_all(layers: &Layers, selected: Option<(&Machine, Disposition)>) -> Vec<Slider> {
    let inborn = Tuning::resolve(selected.map(|(_, now)| now), &[&layers.shared.cleared()]);
    let hers = selected.map(|(machine, _)| (layers.adjustment(machine).tuning, &machine.tuning));
    let real = selected.map(|(it, now)| layers.adjustment(it).resolve(it, now, &layers.shared));
    let shared = Tuning::resolve(selected.map(|(_, now)| now), &[&layers.shared]);
    let slider = |&param: &Param| {
        let own =
            hers.as_ref().and_then(|(scenario, level)| scenario.get(param).or(level.get(param)));
        let differs = |real: &&Tuning| own.is_none() && real[param] != shared[param];
        let of_kind = real.as_ref().filter(differs).map(|real| tidy(real.exact(param)));
        Slider { own, of_kind, ..Slider::new(param, layers.shared.get(param), &inborn) }
    };
    Param::ALL.iter().map(slider).collect()
}

fn for_one(layers: &Layers, machine: &Machine, now: Disposition) -> Vec<Slider> {
    let hers = layers.adjustment(machine);
    // Each is resolved over her other sliders, since a kind scales one value by another.
    let without = |param: Param| {
        let mut others = hers.clone();
        others.tuning.remove(param.key());
        others.resolve(machine, now, &layers.shared)
    };
    let real = hers.resolve(machine, now, &layers.shared);
    let slider = |&param: &Param| match hers.tuning.get(param) {
        None => Slider::new(param, None, &real),
        set => Slider::new(param, set, &without(param)),
    };
    Param::ALL.iter().map(slider).collect()
}

/// Without the noise that scaling leaves in the last digits.
fn tidy(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

#[cfg(test)]
mod tests {
    use super::*;
    use custodian_model::{Disposition::*, Param::*};
    use custodian_play::Scope;
    use serde_json::json;

    fn level() -> Level {
        let machines = json!([
            { "id": "guard", "kind": "custodian", "at": [1, 1], "tuning": { "sight.range": 4 } },
            { "id": "stalker", "kind": "custodian", "at": [2, 1], "disposition": "watchful" },
            { "id": "bob", "kind": "bob", "at": [3, 1] },
        ]);
        let player = json!({ "at": [0, 0] });
        let level = json!({ "format": "", "version": 1, "rooms": [], "machines": machines, "player": player });
        serde_json::from_value(level).unwrap()
    }

    fn guards(layers: Layers, now: Disposition, alone: bool, param: Param) -> Slider {
        let level = level();
        let selected = Some((&level.machines[0], now));
        Sliders::new(&level, layers, selected, alone).sliders.swap_remove(param as usize)
    }

    #[test]
    fn an_untouched_slider_shows_her_present_disposition_and_names_her_own_value() {
        let untouched = |now, param| guards(Layers::default(), now, false, param);
        let aggression = Slider {
            value: 1.0,
            base: 1.0,
            changed: false,
            own: None,
            of_kind: None,
            taken_over: None,
            world: false,
        };
        assert_eq!(untouched(Procedural, EngageAggression), aggression);
        assert!(untouched(Suspicious, EngageAggression).value < 1.0);
        assert_eq!(untouched(Procedural, SightRange).own, Some(4.0));
    }

    #[test]
    fn a_bob_shows_the_values_that_it_really_has() {
        let level = level();
        let bob = &level.machines[2];
        let layers = Layers::default().moved(Scope::One(bob, Procedural), BobSight, Some(0.2));
        let range = |alone| {
            let all = Sliders::new(&level, layers.clone().unwrap(), Some((bob, Procedural)), alone);
            all.sliders.into_iter().nth(SightRange as usize).unwrap()
        };
        let usual = SightRange.info().default;
        assert_eq!(range(true).value, usual / 5.0);
        assert_eq!((range(false).value, range(false).of_kind), (usual, Some(usual / 5.0)));
    }

    #[test]
    fn a_slider_put_back_is_reset_unless_it_still_changes_some_machine() {
        let level = level();
        let set =
            |from: Layers, param, to| from.moved(Scope::All(&level), param, Some(to)).unwrap();
        let wider = set(Layers::default(), SightFov, 200.0);
        assert_eq!(wider.shared.get(SightFov), Some(200.0));
        assert!(set(wider, SightFov, SightFov.info().default).shared.is_empty());
        assert!(!set(Layers::default(), EngageAggression, 1.0).shared.is_empty());
    }

    #[test]
    fn her_own_slider_lies_over_the_levels_value_and_refuses_the_worlds() {
        let level = level();
        let scope = Scope::One(&level.machines[0], Procedural);
        let set = |param, to| Layers::default().moved(scope, param, Some(to)).unwrap();
        let range = Slider {
            value: 9.0,
            base: 4.0,
            changed: true,
            own: None,
            of_kind: None,
            taken_over: None,
            world: false,
        };
        assert_eq!(guards(set(SightRange, 9.0), Procedural, true, SightRange), range);
        assert_eq!(guards(set(SightRange, 9.0), Procedural, false, SightRange).own, Some(9.0));
        assert!(!guards(set(SightRange, 4.0), Procedural, true, SightRange).changed);
        assert_eq!(set(SightRange, 9.0).first_error(), None);
        assert!(set(PlayerFov, 61.0).first_error().is_some());
    }
}
