//! What the tuning panel shows: the scenario's tuning, or what it changes about one machine.

use custodian_model::{
    Dial, Disposition, Level, LevelRef, Machine, MachineId, Overrides, Param, Scenario, Setting,
    Tuning, is_set_by_hand, shipped, to_places,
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
    /// How it stands with its dial, if it has one.
    pub dial: Option<Dialled>,
}

/// What a dial does to one slider.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Dialled {
    /// The dial's key.
    pub by: &'static str,
    /// The dial is not at 0.
    pub turned: bool,
    /// The slider is set by hand, so the dial leaves it alone.
    pub by_hand: bool,
    /// Its value with the dial at 0, if that is not the value that it has.
    pub from: Option<f64>,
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
        if let Some(her) = world.machines().get(who.index()) {
            self.follow_dials_taken_over(her.mind.tuning());
        }
        if let Some((selected, spec)) = self.machine.as_mut().zip(machine) {
            selected.imposed =
                world.inspect().overlay.machines.get(&spec.id).and_then(|it| it.disposition);
        }
        self
    }

    /// A beat that turns a dial takes over the sliders that follow it. `in_force` are her values.
    fn follow_dials_taken_over(&mut self, in_force: &Tuning) {
        for dial in Dial::ALL {
            let Some(turn) = self.sliders[dial.param as usize].taken_over.clone() else { continue };
            for scale in dial.scales {
                let slider = &mut self.sliders[scale.param as usize];
                let value = tidy(in_force.exact(scale.param));
                let shown = slider.own.or(slider.of_kind).unwrap_or(slider.value);
                if slider.taken_over.is_none() && value != tidy(shown) {
                    slider.taken_over = Some(TakenOver { value, ..turn.clone() });
                }
            }
        }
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

/// The values of one scope of the panel.
struct Values<'a> {
    /// Lowest first. The panel's sliders set the last.
    layers: &'a [&'a Overrides],
    /// What they come to.
    now: Tuning,
    /// What they would come to with every dial at 0.
    undialled: Tuning,
}

impl Values<'_> {
    /// `base` is where a reset would put it.
    fn slider(&self, param: Param, base: f64) -> Slider {
        let set = self.layers.last().and_then(|layer| layer.get(param));
        let dial = param.dial().map(|dial| Dialled {
            by: dial.key(),
            turned: self.now[dial] != 0.0,
            by_hand: is_set_by_hand(param, self.layers),
            from: (self.now[param] != self.undialled[param])
                .then(|| tidy(self.undialled.exact(param))),
        });
        let is_moved = dial.as_ref().is_some_and(|it| it.from.is_some());
        Slider {
            value: match set {
                // Without the hair that tells it from a preset's.
                Some(set) if !is_moved => to_places(set, 8),
                _ => tidy(self.now.exact(param)),
            },
            base: tidy(base),
            changed: set.is_some(),
            own: None,
            of_kind: None,
            taken_over: None,
            world: param.is_world(),
            dial,
        }
    }
}

fn for_all(layers: &Layers, selected: Option<(&Machine, Disposition)>) -> Vec<Slider> {
    let disposition = selected.map(|(_, now)| now);
    let shared = Values {
        layers: &[&layers.shared],
        now: Tuning::resolve(disposition, &[&layers.shared]),
        undialled: Tuning::before_dials(disposition, &[&layers.shared]),
    };
    let reset = Tuning::resolve(disposition, &[&layers.shared.dials()]);
    let hers = selected.map(|(machine, _)| (layers.adjustment(machine).tuning, &machine.tuning));
    let real = selected.map(|(it, now)| layers.adjustment(it).resolve(it, now, &layers.shared));
    let given = |param| {
        hers.as_ref().and_then(|(scenario, level)| scenario.get(param).or(level.get(param)))
    };
    let slider = |&param: &Param| {
        let different = real.as_ref().filter(|real| real[param] != shared.now[param]);
        let different = different.map(|real| tidy(real.exact(param)));
        // What a dial of her own makes of it is her own too.
        let has_her_own_dial = param.dial().and_then(given).is_some();
        let own = given(param).or(different.filter(|_| has_her_own_dial));
        let base = if param.is_dial() { 0.0 } else { reset.exact(param) };
        Slider { own, of_kind: different.filter(|_| own.is_none()), ..shared.slider(param, base) }
    };
    Param::ALL.iter().map(slider).collect()
}

fn for_one(layers: &Layers, machine: &Machine, now: Disposition) -> Vec<Slider> {
    let hers = layers.adjustment(machine);
    // Each is resolved over her other sliders, since a kind or a dial scales one value by another.
    let without = |param: Param| {
        let mut others = hers.clone();
        others.tuning.remove(param.key());
        others.resolve(machine, now, &layers.shared)
    };
    let mut at_rest = hers.clone();
    for dial in Dial::ALL {
        at_rest.tuning.set(dial.param.key(), Setting::Number(0.0)).expect("a dial can be at 0");
    }
    let values = Values {
        layers: &[&layers.shared, &machine.tuning, &hers.tuning],
        now: hers.resolve(machine, now, &layers.shared),
        undialled: at_rest.resolve(machine, now, &layers.shared),
    };
    let slider = |&param: &Param| match hers.tuning.get(param) {
        None => values.slider(param, values.now.exact(param)),
        Some(_) => values.slider(param, without(param).exact(param)),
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
            dial: Some(Dialled {
                by: "dial.aggression",
                turned: false,
                by_hand: false,
                from: None,
            }),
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
            dial: Some(Dialled { by: "dial.alertness", turned: false, by_hand: true, from: None }),
        };
        assert_eq!(guards(set(SightRange, 9.0), Procedural, true, SightRange), range);
        assert_eq!(guards(set(SightRange, 9.0), Procedural, false, SightRange).own, Some(9.0));
        assert!(!guards(set(SightRange, 4.0), Procedural, true, SightRange).changed);
        assert_eq!(set(SightRange, 9.0).first_error(), None);
        assert!(set(PlayerFov, 61.0).first_error().is_some());
    }

    #[test]
    fn a_slider_shows_what_its_dial_makes_of_a_preset_until_it_is_set_by_hand() {
        let level = level();
        let set =
            |from: Layers, param, to| from.moved(Scope::All(&level), param, Some(to)).unwrap();
        let range = |layers: &Layers| {
            let slider = guards(layers.clone(), Watchful, false, SightRange);
            let dial = slider.dial.unwrap();
            (slider.value, dial.from, dial.by_hand)
        };
        let relentless = shipped::presets().into_iter().find(|it| it.id == "relentless").unwrap();
        let preset = Layers { shared: relentless.tuning, ..Layers::default() };
        let turned = set(preset, DialAlertness, 1.0);
        assert_eq!(range(&turned), (32.0, Some(20.0), false));
        // Neither the default nor the preset's own value lets go of it.
        for value in [15.0, 20.0, 22.5] {
            assert_eq!(range(&set(turned.clone(), SightRange, value)), (value, None, true));
        }
        let reset = turned.moved(Scope::All(&level), SightRange, None).unwrap();
        assert_eq!(range(&reset), (24.0, Some(15.0), false));
    }

    #[test]
    fn her_own_dial_shows_in_her_own_sliders_and_as_a_note_on_those_for_all() {
        let level = level();
        let scope = Scope::One(&level.machines[0], Watchful);
        let layers = Layers::default().moved(scope, DialAlertness, Some(-1.0)).unwrap();
        let hers = guards(layers.clone(), Watchful, true, SightFov);
        assert_eq!((hers.value, hers.changed, hers.dial.unwrap().from), (90.0, false, Some(120.0)));
        let for_all = guards(layers.clone(), Watchful, false, SightFov);
        assert_eq!((for_all.value, for_all.own, for_all.of_kind), (120.0, Some(90.0), None));
        let from_the_level = guards(layers, Watchful, true, SightRange);
        assert_eq!((from_the_level.value, from_the_level.dial.unwrap().by_hand), (4.0, true));
    }
}
