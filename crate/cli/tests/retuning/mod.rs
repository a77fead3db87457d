//! `--set` and `--preset` take effect, and say what they replace.

use crate::{custodian, hash, path_of, root, scenario_file};
use serde_json::{Value, json};

const KNOCKS_OUT: &str = "pacifier.knocks_out";

/// A machine's value as a game would read it from the export.
fn exported(arguments: &[&str], id: &str, key: &str) -> Value {
    let export: Value =
        serde_json::from_str(&custodian(&[&["export"], arguments].concat()).1).unwrap();
    let machines = export["machines"].as_array().unwrap();
    let own = &machines.iter().find(|machine| machine["id"] == id).unwrap()["tuning"][key];
    if own.is_null() { export["tuning"][key].clone() } else { own.clone() }
}

#[test]
fn set_reaches_a_machine_with_a_value_of_her_own() {
    assert_eq!(exported(&["laundry"], "p1", KNOCKS_OUT), false);
    assert_eq!(exported(&["laundry", "--set", "pacifier.knocks_out=true"], "p1", KNOCKS_OUT), true);

    let blind = json!({ "machines": { "g1": { "tuning": { "sight.range": 0 } } } });
    let blind = scenario_file("guard-post".into(), blind);
    let sighted = scenario_file("guard-post".into(), json!({}));
    let run = |file, more: &[&str]| {
        hash(&[&[path_of(file), "--seconds", "30", "--bot", "explorer"], more].concat())
    };
    let set = ["--set", "sight.range=20"];
    assert_ne!(run(&blind, &[]), run(&sighted, &set));
    assert_eq!(run(&blind, &set), run(&sighted, &set));
}

#[test]
fn a_value_for_one_machine_wins_in_either_order() {
    let (one, all) = ("p1:pacifier.stun_time=3", "pacifier.stun_time=5");
    for [first, second] in [[one, all], [all, one]] {
        let arguments = ["laundry", "--set", first, "--set", second];
        assert_eq!(exported(&arguments, "p1", "pacifier.stun_time").as_f64(), Some(3.0));
    }
}

#[test]
fn a_study_moves_what_set_would() {
    let sweep = ["sweep", "laundry", "--vary", "pacifier.stun_time=2,4", "--seeds", "1"];
    let (status, table, errors) =
        custodian(&[&sweep[..], &["--seconds", "1", "--each-run"]].concat());
    assert!(status == 0 && table.contains("p1:pacifier.stun_time=4"), "{errors}{table}");
}

#[test]
fn a_preset_names_the_values_that_it_replaces() {
    let tuning = json!({ "tuning": { "player.fov": 100, "stalk.allowed": false } });
    let file = scenario_file("guard-post".into(), tuning);
    let warnings = |input| custodian(&["link", input, "--preset", "guard"]).2;
    // This preset forbids stalking too, so that value is not lost.
    assert_eq!(
        warnings(path_of(&file)),
        "--preset: warning: it replaces the scenario's `player.fov`\n"
    );
    assert_eq!(warnings("guard-post"), "");
}

#[test]
fn the_flags_that_fit_prints_work_in_every_shell_whatever_the_id() {
    let file_with = |ids: [&str; 2]| {
        let text = std::fs::read_to_string(root().join("levels/guard-post.json")).unwrap();
        let mut level: Value = serde_json::from_str(&text).unwrap();
        level["machines"][0]["id"] = ids[0].into();
        level["machines"][0]["tuning"] = json!({ "sight.range": 9 });
        level["machines"][1]["id"] = ids[1].into();
        scenario_file(level, json!({ "seconds": 1 }))
    };
    let id = "$big \"one\"";
    let file = file_with([id, "g2"]);
    let search = "--seeds 2 --rounds 1 --vary sight.range --target capture_rate=..90%";
    let arguments = Vec::from_iter(["fit", path_of(&file)].into_iter().chain(search.split(' ')));
    let (_, told, errors) = custodian(&arguments);
    let pair = told.split("--set \"").nth(1).and_then(|rest| rest.split('"').next());
    assert!(pair.is_some_and(|it| it.starts_with("?big ?one?:sight.range=")), "{told}{errors}");
    let set = [path_of(&file), "--set", "?big ?one?:sight.range=7"];
    assert_eq!(exported(&set, id, "sight.range").as_f64(), Some(7.0));

    let alike = file_with(["g$", "g%"]);
    let (status, _, errors) = custodian(&["link", path_of(&alike), "--set", "g?:sight.range=7"]);
    assert!(status == 2 && errors.contains("could be `g$` or `g%`"), "{errors}");
}

#[test]
fn a_dial_moves_a_presets_values_and_none_that_is_set() {
    let range = |more: &[&str]| {
        let arguments = [&["hospital", "--preset", "relentless"], more].concat();
        exported(&arguments, "c1", "sight.range").as_f64()
    };
    assert_eq!(range(&["--set", "dial.alertness=-1"]), Some(13.0));
    assert_eq!(range(&["--set", "c1:dial.alertness=1"]), Some(32.0));
    assert_eq!(range(&["--set", "sight.range=20", "--set", "dial.alertness=1"]), Some(20.0));

    let (status, _, errors) = custodian(&["run", "hospital", "--set", "dial.cunning=1.5"]);
    assert!(status == 2 && errors.contains("must be from -1 to 1"), "{errors}");
    let listed = custodian(&["params", "dial.alertness"]).1;
    assert!(listed.contains("Moves sight.range: 9.75 m at -1, 15 m at 0, 24 m at 1"), "{listed}");
}
