//! The difference between two JSON values, by key and by id.
//!
//! An object's patch has the keys that differ, with null for one that is gone. The patch of a list
//! of items with ids gives the new list in order: `["a","f"]` is the old items from `a` to `f`,
//! and an object is a new item, or a patch on the old one with its id. Anything else is replaced.

use serde_json::{Map, Value};

/// Neither may hold a null, or repeat an id within a list.
pub fn between(old: &Value, new: &Value) -> Value {
    match (old, new) {
        (Value::Object(old), Value::Object(fields)) => {
            let mut patch = Map::new();
            for key in fields.keys().chain(old.keys()) {
                let (old, new) = (old.get(key).unwrap_or(&Value::Null), &new[key]);
                if old != new {
                    patch.insert(key.clone(), between(old, new));
                }
            }
            patch.into()
        }
        (Value::Array(old), Value::Array(new)) if has_ids(old) => between_lists(old, new),
        _ => new.clone(),
    }
}

fn between_lists(old: &[Value], new: &[Value]) -> Value {
    let mut patch = Vec::<Value>::new();
    // The old item that would carry on the last entry's run.
    let mut next = None;
    for item in new {
        let (id, index) = (&item["id"], position(old, &item["id"]));
        let kept = index.filter(|index| old[*index] == *item);
        match (kept, patch.last_mut()) {
            (Some(_), Some(run)) if kept == next => run[1] = id.clone(),
            (Some(_), _) => patch.push(Value::Array(vec![id.clone(); 2])),
            (None, _) => {
                let mut changes = between(index.map_or(&Value::Null, |index| &old[index]), item);
                changes["id"] = id.clone();
                patch.push(changes);
            }
        }
        next = kept.map(|index| index + 1);
    }
    patch.into()
}

/// `None` if the patch names an item that is not there, or takes more old items than there are.
pub fn apply(old: &Value, patch: &Value) -> Option<Value> {
    Some(match (old, patch) {
        (Value::Object(fields), Value::Object(changes)) => {
            let mut fields = fields.clone();
            for (key, change) in changes {
                fields.insert(key.clone(), apply(&old[key], change)?);
            }
            fields.retain(|_, value| !value.is_null());
            fields.into()
        }
        (Value::Array(old), Value::Array(entries)) if has_ids(old) => apply_to_list(old, entries)?,
        _ => patch.clone(),
    })
}

fn apply_to_list(old: &[Value], entries: &[Value]) -> Option<Value> {
    let (mut list, mut left) = (Vec::<Value>::new(), old.len());
    for entry in entries {
        if entry.is_array() {
            let run = old.get(position(old, &entry[0])?..=position(old, &entry[1])?)?;
            left = left.checked_sub(run.len())?;
            list.extend_from_slice(run);
        } else if let Some(index) = position(old, &entry["id"]) {
            left = left.checked_sub(1)?;
            list.push(apply(&old[index], entry)?);
        } else {
            list.push(entry.clone());
        }
    }
    Some(list.into())
}

fn has_ids(list: &[Value]) -> bool {
    list.first().is_some_and(|item| item["id"].is_string())
}

fn position(list: &[Value], id: &Value) -> Option<usize> {
    list.iter().position(|item| item["id"] == *id)
}
