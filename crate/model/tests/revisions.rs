//! Links and files name a revision of the defaults and of a shipped level, so none may change
//! unnoticed. `levels/revisions` records each, and `FREEZE=1 cargo test --test revisions` writes
//! the records of those that `released.json` does not list.

use custodian_model::defaults::{difference, record};
use custodian_model::shipped::{self, DEFAULTS_REVISION};
use custodian_model::{Disposition, NoFiles, Param, Source, Tuning, laid_out, load};
use serde_json::{Value, json};
use std::path::PathBuf;

const COMMAND: &str = "FREEZE=1 cargo test --test revisions";

fn freezing() -> bool {
    std::env::var_os("FREEZE").is_some()
}

fn path(file: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../levels", file].iter().collect()
}

fn read(file: &str) -> Value {
    std::fs::read_to_string(path(file)).map_or(Value::Null, |it| serde_json::from_str(&it).unwrap())
}

/// As it would be read back, in which 1.0 is 1.
fn as_written(value: &Value) -> Value {
    serde_json::from_str(&laid_out(value)).unwrap()
}

fn keep(file: &str, wanted: &Value) {
    let changes = difference(&read(file), &as_written(wanted));
    if read(file) != as_written(wanted) {
        assert!(freezing(), "levels/{file} is out of date: {changes}\nRun `{COMMAND}`.");
        std::fs::write(path(file), laid_out(wanted) + "\n").unwrap();
    }
}

fn is_released(name: &str) -> bool {
    read("revisions/released.json").as_array().unwrap().contains(&name.into())
}

fn defaults_file(revision: u32) -> String {
    format!("revisions/defaults@{revision}.json")
}

/// FNV-1a of the level's JSON, whatever its layout.
fn fingerprint(source: &Source) -> String {
    let text = serde_json::from_str::<Value>(source.text()).unwrap().to_string();
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

#[test]
fn a_shipped_level_changes_only_with_a_new_revision() {
    let (recorded, mut now) = (read("revisions/levels.json"), json!({}));
    for name in shipped::LEVELS.iter().map(|level| level.reference()) {
        now[&name] = fingerprint(&shipped::level(&name).unwrap()).into();
    }
    for (name, was) in recorded.as_object().into_iter().flatten() {
        assert!(
            now[name] == *was || !is_released(name),
            "`{name}` is released, so it must ship as it was. Keep the old file in levels/earlier, \
             give the new one the next revision in crate/model/src/shipped.rs, and run `{COMMAND}`."
        );
    }
    keep("revisions/levels.json", &now);
}

/// A parameter that is newer than a revision has, in that revision, the default that it began with.
fn with_new_parameters(mut recorded: Value) -> Value {
    for info in Param::ALL.iter().map(|param| param.info()) {
        if recorded["values"][info.key].is_null() {
            recorded["values"][info.key] = info.default.into();
            recorded["ranges"][info.key] = json!([info.min, info.max]);
        }
    }
    as_written(&recorded)
}

/// Takes the ranges out, and checks that every value that was allowed still is.
fn without_ranges(mut recorded: Value, name: &str) -> Value {
    let ranges = recorded.as_object_mut().unwrap().shift_remove("ranges").unwrap();
    for (key, range) in ranges.as_object().unwrap() {
        let info = Param::find(key).ok().map(Param::info);
        assert!(
            info.is_some_and(
                |it| Some(it.min) <= range[0].as_f64() && range[1].as_f64() <= Some(it.max)
            ),
            "links to `{name}` may set `{key}` within {range}, so the table must go on allowing that"
        );
    }
    recorded
}

#[test]
fn the_defaults_change_only_with_a_new_revision() {
    let (present, mut earlier) = (as_written(&record()), Vec::new());
    for revision in 1..=DEFAULTS_REVISION {
        let (name, file) = (format!("defaults@{revision}"), defaults_file(revision));
        let is_latest = revision == DEFAULTS_REVISION;
        let recorded = with_new_parameters(if is_latest && !is_released(&name) {
            let mut open = present.clone();
            open["values"] = Value::Null;
            open
        } else {
            read(&file)
        });
        let changes = difference(&present, &without_ranges(recorded.clone(), &name));
        assert!(
            !is_latest || changes == json!({}),
            "`{name}` is released, and had {changes}. Put that back, or raise `DEFAULTS_REVISION` \
             in crate/model/src/shipped.rs and run `{COMMAND}`."
        );
        keep(&file, &recorded);
        earlier.extend((!is_latest).then_some(changes));
    }
    keep("earlier/defaults.json", &earlier.into());
}

#[test]
fn each_revision_of_the_defaults_opens_as_it_is_recorded() {
    // While freezing, this build still holds the differences from before.
    for revision in (1..=DEFAULTS_REVISION).filter(|_| !freezing()) {
        let recorded = read(&defaults_file(revision));
        let file = json!({ "format": "custodian-scenario", "version": 1, "level": "laundry@1", "defaults": revision });
        let scenario =
            load(Source::new("old", &file.to_string()), &NoFiles).unwrap().setup.scenario;
        assert_eq!(json!(scenario.dialogue.resolve()), recorded["lines"]);
        for disposition in Disposition::ALL {
            let tuning = Tuning::resolve(Some(*disposition), &[&scenario.tuning]);
            for (key, value) in recorded["values"].as_object().unwrap() {
                let value = recorded["dispositions"][disposition.name()].get(key).unwrap_or(value);
                assert_eq!(Some(tuning.exact(Param::find(key).unwrap())), value.as_f64(), "{key}");
            }
        }
    }
}
