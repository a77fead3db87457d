//! The tuning file's `dialled`, which lets a game turn the dials.
//!
//! The file's values are those that result, so a reader that knows nothing of dials is right. For
//! each that follows a dial, `dialled` has a pair: its value before the dials, and as written.

use super::{Tuned, decimal, entries};
use crate::form::field;
use crate::{Dial, Disposition, Findings, Machine, Overrides, Param, Tuning};
use serde_json::{Map, Value, json};
use std::collections::{BTreeMap, BTreeSet};

impl Tuned<'_> {
    /// The `dialled` of a `file` whose other keys have been written.
    pub(super) fn dialled(&self, file: &Value) -> Value {
        let mut dispositions = Map::new();
        for disposition in Disposition::ALL {
            let before = Tuning::before_dials(Some(*disposition), &[self.shared]);
            let written = &file["dispositions"][disposition.name()];
            dispositions.insert(disposition.name().into(), self.pairs(&before, written, &[]));
        }
        let mut machines = Map::new();
        for (index, machine) in self.level.machines.iter().enumerate() {
            let pairs = self.pairs_of(machine, &file["machines"][index]["tuning"]);
            if pairs != json!({}) {
                machines.insert(machine.id.clone(), pairs);
            }
        }
        let before = Tuning::before_dials(None, &[self.shared]);
        json!({
            "tuning": self.pairs(&before, &file["tuning"], &[]),
            "dispositions": dispositions,
            "machines": machines,
        })
    }

    fn pairs_of(&self, machine: &Machine, written: &Value) -> Value {
        let adjustment = self.machines.get(&machine.id).cloned().unwrap_or_default();
        let own = [&machine.tuning, &adjustment.tuning];
        let before =
            Tuning::before_dials(Some(adjustment.nature(machine)), &[self.shared, own[0], own[1]]);
        self.pairs(&before.for_kind(machine.kind, self.shared, &own), written, &own)
    }

    /// A pair for each `written` value that follows a dial.
    fn pairs(&self, before: &Tuning, written: &Value, own: &[&Overrides]) -> Value {
        let mut pairs = Map::new();
        for param in Dial::all_moved() {
            let is_her_own = own.iter().any(|layer| layer.get(param).is_some());
            let Some(written) = written.get(param.key()) else { continue };
            if !is_her_own && !self.shared.sets_by_hand(param) {
                pairs.insert(param.key().into(), json!([decimal(before[param]), written]));
            }
        }
        pairs.into()
    }
}

/// Turns a file's values back into those from before the dials, and returns the parameters that
/// follow a dial. One whose value has been edited in the file counts as set by hand.
pub(super) fn undo(file: &mut Value, found: &mut Findings) -> BTreeSet<Param> {
    let dialled = field(file, "dialled").clone();
    entries(&dialled, "dialled", found);
    let shared = read_pairs(field(&dialled, "tuning"), "dialled/tuning", found);
    let mut following: BTreeSet<Param> = shared.keys().copied().collect();

    // Each layer, by the keys that lead to it.
    let mut layers = vec![(vec!["tuning"], shared)];
    for (name, pairs) in entries(field(&dialled, "dispositions"), "dialled/dispositions", found) {
        let pairs = read_pairs(pairs, &format!("dialled/dispositions/{name}"), found);
        layers.push((vec!["dispositions", name], pairs));
    }
    for (keys, pairs) in &layers {
        let Some(values) = find(file, keys) else { continue };
        following.retain(|param| is_as_exported(field(values, param.key()), pairs.get(param)));
    }
    for (keys, pairs) in &layers {
        let Some(values) = find(file, keys) else { continue };
        for (param, pair) in pairs.iter().filter(|(param, _)| following.contains(param)) {
            if let Some(value) = find(values, &[param.key()]) {
                *value = pair.before.into();
            }
        }
    }

    for (id, pairs) in entries(field(&dialled, "machines"), "dialled/machines", found) {
        let pairs = read_pairs(pairs, &format!("dialled/machines/{id}"), found);
        let Some(values) = values_of_machine(file, id) else { continue };
        // They are not her own, and come back from her dials and her kind.
        for (param, pair) in pairs.iter().filter(|(param, _)| following.contains(param)) {
            values.retain(|key, value| {
                !(key.eq_ignore_ascii_case(param.key()) && is_as_exported(value, Some(pair)))
            });
        }
    }
    following
}

struct Pair {
    before: f64,
    written: f64,
}

/// A value that is left out has not been set by anyone.
fn is_as_exported(value: &Value, pair: Option<&Pair>) -> bool {
    value.is_null() || pair.is_some_and(|pair| value.as_f64() == Some(pair.written))
}

/// What these keys lead to, whatever their case, as the rest of the reader has it.
fn find<'a>(mut json: &'a mut Value, keys: &[&str]) -> Option<&'a mut Value> {
    for key in keys {
        let mut fields = json.as_object_mut()?.iter_mut();
        json = fields.find(|(name, _)| name.eq_ignore_ascii_case(key))?.1;
    }
    Some(json)
}

fn values_of_machine<'a>(file: &'a mut Value, id: &str) -> Option<&'a mut Map<String, Value>> {
    let machines = find(file, &["machines"])?.as_array_mut()?;
    let machine = machines.iter_mut().find(|machine| field(machine, "id") == id)?;
    find(machine, &["tuning"])?.as_object_mut()
}

fn read_pairs(json: &Value, path: &str, found: &mut Findings) -> BTreeMap<Param, Pair> {
    let mut pairs = BTreeMap::new();
    for (key, pair) in entries(json, path, found) {
        match (Param::find(key), pair[0].as_f64().zip(pair[1].as_f64())) {
            (Ok(param), Some((before, written))) => {
                pairs.insert(param, Pair { before, written });
            }
            _ if found.is_full() => {}
            (Err(unknown), _) => found.error(format!("{path}/{key}"), unknown),
            (_, None) => found.error(
                format!("{path}/{key}"),
                "expected two numbers: the value before the dials, and as it is written",
            ),
        }
    }
    pairs
}
