//! Earlier revisions of the defaults: the table's values, what each disposition and kind makes of
//! them, and the lines. Each is kept as its difference from the present.

use crate::tuning::Rule;
use crate::{Disposition, Line, MachineKind, Param, Scenario, patch, shipped};
use serde_json::{Map, Value};
use std::sync::LazyLock;

/// One earlier revision, in full.
#[derive(Debug)]
pub struct Earlier {
    pub(crate) values: Vec<(Param, f64)>,
    /// In the order of `Disposition::ALL`.
    pub(crate) dispositions: Vec<Vec<(Param, f64)>>,
    /// In the order of `MachineKind::ALL`.
    pub(crate) kinds: Vec<Vec<(Param, Rule)>>,
    pub(crate) lines: Vec<Line>,
}

/// Which defaults something lies over. It is no part of that thing's value, so all are equal.
#[derive(Debug, Clone, Copy, Default)]
pub struct Defaults(pub(crate) Option<&'static Earlier>);

impl PartialEq for Defaults {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Defaults {}

impl Defaults {
    /// Those that `"defaults": revision` means.
    pub fn of(revision: u32) -> Self {
        static EARLIER: LazyLock<Vec<Earlier>> = LazyLock::new(|| {
            let all: Value = shipped::read(include_str!("../../../levels/earlier/defaults.json"))
                .unwrap_or_default();
            let read = |it| Earlier::new(it).expect("the earlier defaults are valid");
            all.as_array().into_iter().flatten().map(read).collect()
        });
        Self(EARLIER.get((revision as usize).wrapping_sub(1)))
    }

    pub fn lines(self) -> &'static [Line] {
        self.0.map_or_else(shipped::lines, |earlier| &earlier.lines)
    }
}

impl Earlier {
    /// From its [`difference`].
    pub fn new(difference: &Value) -> Option<Self> {
        let record = patch::apply(&record(), difference)?;
        let numbers = |layer| settings(layer, |value| value.as_f64());
        let disposition = |it: &Disposition| numbers(&record["dispositions"][it.name()]);
        let kind = |it: &MachineKind| settings(&record["kinds"][it.name()], Rule::from_json);
        Some(Self {
            values: numbers(&record["values"])?,
            dispositions: Disposition::ALL.iter().map(disposition).collect::<Option<_>>()?,
            kinds: MachineKind::ALL.iter().map(kind).collect::<Option<_>>()?,
            lines: serde_json::from_value(record["lines"].clone()).ok()?,
        })
    }

    pub fn defaults(&'static self) -> Defaults {
        Defaults(Some(self))
    }
}

/// A disposition or a kind that the revision did not have changes nothing.
fn settings<T>(layer: &Value, read: fn(&Value) -> Option<T>) -> Option<Vec<(Param, T)>> {
    let mut settings = Vec::new();
    for (key, value) in layer.as_object().into_iter().flatten() {
        settings.push((Param::find(key).ok()?, read(value)?));
    }
    Some(settings)
}

/// The present defaults, as `levels/revisions` keeps them.
pub fn record() -> Value {
    let mut record = Value::Object(Map::new());
    for param in Param::ALL {
        record["values"][param.key()] = param.info().default.into();
    }
    for disposition in Disposition::ALL {
        for (param, value) in disposition.values() {
            record["dispositions"][disposition.name()][param.key()] = (*value).into();
        }
    }
    for kind in MachineKind::ALL {
        for (param, rule) in kind.rules() {
            record["kinds"][kind.name()][param.key()] = rule.to_json();
        }
    }
    record["lines"] = serde_json::to_value(shipped::lines()).expect("lines are plain data");
    record
}

/// What turns the present record into an earlier one.
pub fn difference(present: &Value, earlier: &Value) -> Value {
    patch::between(present, earlier)
}

impl Scenario {
    /// The defaults that its tuning and lines lie over.
    pub fn defaults(&self) -> Defaults {
        Defaults(self.tuning.defaults().0.or(Defaults::of(self.defaults).0))
    }

    /// Lays its tuning and lines over these.
    pub fn lay_over(&mut self, defaults: Defaults) {
        self.tuning = std::mem::take(&mut self.tuning).over(defaults);
        self.dialogue.defaults = defaults;
    }

    /// Its `tuning`, over its defaults, even if it has been given another since it was loaded.
    pub fn shared_tuning(&self) -> crate::Overrides {
        self.tuning.clone().over(self.defaults())
    }
}
