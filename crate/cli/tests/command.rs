//! The built command, as a script would call it.

mod exploits;
mod export;
mod import_again;
mod moments;
mod retuning;
mod stopping;
mod study;

use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;
use tempfile::NamedTempFile;

/// The exit status, standard output and standard error, run from the project's root.
fn custodian(arguments: &[&str]) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_custodian"))
        .args(arguments)
        .current_dir(root())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// A scenario's file: a shipped level's name or a level, and further keys.
fn scenario_file(level: Value, more: Value) -> NamedTempFile {
    let mut scenario = json!({ "format": "custodian-scenario", "version": 1, "level": level });
    scenario.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, scenario.to_string()).unwrap();
    file
}

fn path_of(file: &NamedTempFile) -> &str {
    file.path().to_str().unwrap()
}

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

fn trace(arguments: &[&str]) -> Vec<Value> {
    let (status, out, errors) = custodian(arguments);
    assert_eq!(status, 0, "{errors}");
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn hash(arguments: &[&str]) -> Value {
    trace(&[&["run", "--json"], arguments].concat()).last().unwrap()["hash"].clone()
}

const STALK: &str = "tests/scenarios/stalk-relocates.json";

#[test]
fn run_tells_the_story() {
    let (status, story, errors) = custodian(&["run", STALK]);
    assert!(status == 0 && errors.contains("warning: `vault` is sealed"), "{errors}");
    assert_eq!(custodian(&["run", "night-ward", "--seconds", "1"]).2, "");
    assert!(
        story.contains("Cannot relocate. She has been unseen")
            && story.contains("Relocates unseen to"),
        "{story}"
    );
    assert!(story.ends_with("Rules broken: 0. Expectations met: 4 of 4.\n"), "{story}");
}

#[test]
fn the_trace_has_ordered_ids_earlier_causes_frames_and_an_end() {
    let lines = trace(&["run", "hospital", "--seconds", "20", "--json", "--frames", "30"]);
    let (frames, events): (Vec<_>, Vec<_>) =
        lines.iter().partition(|line| line["event"] == "frame");
    assert_eq!(
        frames.iter().map(|frame| frame["t"].as_f64().unwrap()).collect::<Vec<_>>(),
        (1..=20).map(f64::from).collect::<Vec<_>>()
    );
    for (id, event) in (1..).zip(&events) {
        assert_eq!(event["id"], id);
        assert!(
            event["cause"].as_array().unwrap().iter().all(|cause| cause.as_u64().unwrap() < id)
        );
    }
    assert!(lines.is_sorted_by_key(|line| line["tick"].as_u64()));
    let end = lines.last().unwrap();
    assert_eq!(
        (&end["event"], &end["tick"], &end["violations"]),
        (&json!("end"), &json!(600), &json!(0))
    );
}

#[test]
fn seconds_changes_nothing_that_comes_earlier() {
    let early = |seconds| {
        let lines = trace(&["run", "hospital", "--seconds", seconds, "--frames", "1"]);
        lines.into_iter().filter(|line| line["tick"].as_u64().unwrap() < 300).collect::<Vec<_>>()
    };
    assert_eq!(early("10"), early("30"));
}

#[test]
fn a_failed_expectation_exits_1_and_is_named() {
    let (status, _, errors) = custodian(&["run", STALK, "--set", "relocation.unseen_time=3"]);
    assert_eq!(status, 1);
    assert!(errors.contains("failed: no relocation before 8 s: it happened at"), "{errors}");
}

#[test]
fn bad_input_exits_2_with_its_cause_and_prints_nothing_else() {
    let cases: [(&[&str], &str); _] = [
        (&["run", "hospitl"], "the shipped levels are hospital, "),
        (&["params", "xyzzy"], "no parameter mentions `xyzzy`"),
        (&["why", STALK, "99999"], "there is no event 99999"),
        (&["why", STALK, "--not", "Pursu"], "did you mean `Pursue`?"),
        (&["what-if", STALK], "give B something to differ in"),
        (&["what-if", STALK, "--set", "sight.range=1", "--seconds", "2000"], "at most 1800 s"),
        (&["save-test", STALK], "say where the test will find"),
        (&["check", "absent.json"], "absent.json: error: cannot be read"),
        (&["run", STALK, "--set", "sight.rang=3"], "did you mean `sight.range`?"),
        (&["run", STALK, "--set", "sight.range=NaN"], "must be from 0 m to 60 m"),
        (&["run", STALK, "--set", "sight.range"], "should be KEY=VALUE"),
        (&["run", STALK, "--set", "c2:sight.range=3"], "`c2`"),
        (&["run", STALK, "--set", "c1:player.fov=90"], "cannot be set for one machine"),
        (&["run", STALK, "--frames", "0"], "--frames"),
        (&["open", "https://example.org/#c1.eNqrVkr"], "this link is cut off"),
    ];
    for (arguments, cause) in cases {
        let (status, out, errors) = custodian(arguments);
        assert!(status == 2 && out.is_empty() && errors.contains(cause), "{arguments:?}: {errors}");
    }
}

#[test]
fn check_reports_every_file_and_names_the_level_file_that_is_at_fault() {
    let folder = tempfile::tempdir().unwrap();
    let scenario = folder.path().join("scenario.json");
    std::fs::write(
        &scenario,
        r#"{ "format": "custodian-scenario", "version": 1, "level": "own.json" }"#,
    )
    .unwrap();
    std::fs::write(
        folder.path().join("own.json"),
        "{ \"format\": \"custodian-level\", \"version\": 1,\n  \"rooms\": 3 }",
    )
    .unwrap();
    let (status, out, errors) =
        custodian(&["check", scenario.to_str().unwrap(), "levels/hospital.json"]);
    assert_eq!((status, out.as_str()), (2, "levels/hospital.json: ok\n"));
    assert!(
        errors.contains("own.json:2:3: error: found the number 3, expected a list"),
        "{errors}"
    );
}

#[test]
fn a_link_and_the_file_opened_from_it_run_as_the_original_does() {
    let (_, link, _) = custodian(&["link", STALK]);
    assert_eq!(link.lines().count(), 1);
    let folder = tempfile::tempdir().unwrap();
    let opened = folder.path().join("opened.json");
    std::fs::write(&opened, custodian(&["open", link.trim()]).1).unwrap();
    assert_eq!(hash(&[link.trim()]), hash(&[STALK]));
    assert_eq!(hash(&[opened.to_str().unwrap()]), hash(&[STALK]));
}

#[test]
fn a_link_carries_no_path_to_a_schema() {
    let path = "../unannounced-game/schema.json";
    let level = std::fs::read_to_string(root().join("tests/levels/hall.json")).unwrap();
    let mut level: Value = serde_json::from_str(&level).unwrap();
    level["$schema"] = path.into();
    for level in [level, "hospital".into()] {
        let file = scenario_file(level, json!({ "$schema": path }));
        let link = custodian(&["link", path_of(&file)]).1;
        for arguments in [&["open", link.trim()][..], &["link", path_of(&file), "--file"]] {
            let (status, shared, errors) = custodian(arguments);
            assert!(status == 0 && !shared.contains("unannounced"), "{errors}{shared}");
        }
    }
}

#[test]
fn a_link_points_at_the_flag_or_else_at_the_setting() {
    let link = |setting: &str, flags: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_custodian"));
        command.args(["link", "hospital"]).args(flags).env("CUSTODIAN_SHARE_BASE", setting);
        let output = command.output().unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let (set, flag) = ("https://example.org/set/", "https://example.org/flag/");
    assert!(link(set, &[]).1.starts_with("https://example.org/set/#c"));
    assert!(link(set, &["--base", flag]).1.starts_with("https://example.org/flag/#c"));
    for (status, said) in [link("example.org", &[]), link(set, &["--base", "https://a b"])] {
        assert!(status == Some(2) && said.contains("must be a web address"), "{said}");
    }
}

#[test]
fn a_long_link_comes_with_a_warning_and_the_file_that_it_suggests_runs_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let [long, shared] = ["long.json", "shared.json"].map(|it| folder.path().join(it));
    let step = |i: u32| json!({ "t": i, "do": "look", "facing": 360.0 / f64::from(i + 7) });
    let script = Vec::from_iter((0..300).map(step));
    let scenario = json!({ "format": "custodian-scenario", "version": 1, "level": "guard-post", "seconds": 3, "script": script });
    std::fs::write(&long, scenario.to_string()).unwrap();
    let (status, link, errors) = custodian(&["link", long.to_str().unwrap()]);
    let length = format!("has {} characters", link.trim().len());
    assert!(status == 0 && errors.contains(&length) && errors.contains("--file"), "{errors}");
    std::fs::write(&shared, custodian(&["link", long.to_str().unwrap(), "--file"]).1).unwrap();
    let pasted = format!("Try <{}>.", link.trim().replace('#', "%23"));
    assert_eq!(hash(&[shared.to_str().unwrap()]), hash(&[&pasted]));
    assert_eq!(custodian(&["link", "hospital"]).2, "");
}

#[test]
fn no_command_lets_a_name_drive_the_terminal_or_start_a_line() {
    let name = "\u{1b}[2J\u{9b}\u{7f}\u{202e}\r\nforged";
    let level = json!({
        "format": "custodian-level", "version": 1, "name": name, "player": { "at": [5, 2] },
        "rooms": [{ "id": name, "name": name, "polygon": [[0, 0], [9, 0], [9, 5], [0, 5]] }],
        "markers": [{ "id": format!("m{name}"), "name": name, "at": [20, 20] }],
        "machines": [{ "id": name, "name": name, "kind": "custodian", "at": [2, 2], "disposition": "hostile" }],
    });
    let expect = json!([{ "that": name, "never": { "event": "alert" } }]);
    let scenario = json!({ "format": "custodian-scenario", "version": 1, "level": level, "seconds": 12, "note": &name[..10], "expect": expect });
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("names.json");
    std::fs::write(&path, scenario.to_string()).unwrap();
    let file = path.to_str().unwrap();
    let link = custodian(&["link", file]).1;
    for arguments in [
        &["check", file][..],
        &["run", file],
        &["run", file, "--frames", "90"],
        &["why", file, "--all"],
        &["why", file, "--not", "pursue"],
        &["what-if", file, "--set", "sight.range=0"],
        &["save-test", file, "--level", "level.json"],
        &["open", link.trim()],
    ] {
        let (status, out, errors) = custodian(arguments);
        let all = out + &errors;
        let is_inert = |c: char| c == '\n' || !(c.is_control() || c == '\u{202e}');
        assert!(status < 2 && all.contains("forged"), "{arguments:?}: {all}");
        assert!(all.chars().all(is_inert) && !all.contains("\nforged"), "{arguments:?}: {all:?}");
    }
    let opened: Value = serde_json::from_str(&custodian(&["open", link.trim()]).1).unwrap();
    assert_eq!(opened["level"]["name"], name);
}

const GUARD: &str = "tests/scenarios/ladder-noise-then-broken-sight.json";

#[test]
fn why_tells_the_chain_of_an_event_that_run_numbered_and_why_not_the_gates() {
    let story = custodian(&["run", GUARD]).1;
    let searching = story.lines().find(|line| line.contains("Searching")).unwrap();
    let id = searching.split_whitespace().find(|word| word.starts_with('#')).unwrap();
    let (status, chain, _) = custodian(&["why", GUARD, id, "--all"]);
    let mut lines = chain.lines();
    for words in ["Why?", "Makes a noise", "Hears it", "Sees the player", "Searching"] {
        assert!(status == 0 && lines.any(|line| line.contains(words)), "{words}: {chain}");
    }
    let answer = custodian(&["why", GUARD, "--seconds", "2", "--not", "pursue"]).1;
    assert!(answer.contains("Why not Pursue?") && answer.contains("does not see"), "{answer}");
}

#[test]
fn why_not_relocate_names_each_failed_gate_and_the_value_at_which_it_would_pass() {
    let lines = trace(&["run", STALK, "--json"]);
    let refused = lines.iter().find(|line| line["event"] == "relocation_refused").unwrap();
    let then = refused["t"].to_string();
    let ask = |more: &[&str]| {
        custodian(&[&["why", STALK, "--seconds", &then, "--not", "relocate"], more].concat()).1
    };
    let answer = ask(&[]);
    assert!(answer.contains("Why not relocate? She is held back by"), "{answer}");
    assert!(answer.contains("(relocation.unseen_time; passes at "), "{answer}");
    assert!(ask(&["--set", "stalk.allowed=false"]).contains("Only while she stalks"));
}

#[test]
fn params_can_be_searched() {
    let found = custodian(&["params", "Aggressive"]).1;
    assert!(found.contains("engage.aggression") && !found.contains("sight.range"), "{found}");
}

#[test]
fn a_link_carries_a_preset_sliders_and_a_note() {
    let tuning = ["guard-post", "--preset", "guard", "--set", "sight.range=4"];
    let link = custodian(&[&["link", "--note", "Gentler"], &tuning[..]].concat()).1;
    assert!(custodian(&["run", link.trim(), "--seconds", "1"]).1.starts_with("Note: Gentler"));
    let opened: Value = serde_json::from_str(&custodian(&["open", link.trim()]).1).unwrap();
    assert!(opened["tuning"]["sight.range"] == 4 && opened["tuning"]["stalk.allowed"] == false);
    let brief = |run: &[&str]| hash(&[run, &["--seconds", "10"]].concat());
    assert_eq!(brief(&[link.trim()]), brief(&tuning));
    assert_eq!(custodian(&["link", "guard-post", "--note", &"x".repeat(1001)]).0, 2);
}

#[test]
fn what_if_tells_where_the_runs_part() {
    let (status, told, _) = custodian(&["what-if", GUARD, "--set", "hearing.sensitivity=0"]);
    assert!(status == 0 && told.contains("They part at 1.0 s (tick 30)"), "{told}");
    assert!(told.contains("A: Turning to look") && told.contains("B: Goes on"), "{told}");
    let told = custodian(&["what-if", GUARD, "--set", "relocation.cooldown=1"]).1;
    assert!(told.contains("They do not part in 50.0 s"), "{told}");
}

#[test]
fn a_saved_test_of_a_shipped_level_passes_in_any_folder() {
    let (status, test, errors) = custodian(&["save-test", "guard-post", "--seconds", "20"]);
    assert_eq!(status, 0, "{errors}");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("saved.json");
    std::fs::write(&file, test).unwrap();
    let (status, story, _) = custodian(&["run", file.to_str().unwrap()]);
    assert!(status == 0 && story.contains("Expectations met"), "{story}");
}

#[test]
fn params_lists_each_fixed_key_with_its_range() {
    let params: Vec<Value> = serde_json::from_str(&custodian(&["params", "--json"]).1).unwrap();
    let fixed = "sight.range sight.fov sight.lose_margin search.duration relocation.unseen_time relocation.cooldown \
                 relocation.min_player_distance player.fov engage.combat_allowed";
    for key in fixed.split_whitespace() {
        let param =
            params.iter().find(|param| param["key"] == key).unwrap_or_else(|| panic!("no {key}"));
        assert!(
            ["default", "min", "max", "unit", "help"].iter().all(|field| !param[field].is_null()),
            "{param}"
        );
    }
}

#[test]
fn the_generated_docs_are_current() {
    let generated: [(&[&str], &str); 4] = [
        (&["params", "--markdown"], "docs/parameters.md"),
        (&["schema", "level"], "docs/schema/level.json"),
        (&["schema", "scenario"], "docs/schema/scenario.json"),
        (&["schema", "trace"], "docs/schema/trace.json"),
    ];
    for (arguments, file) in generated {
        let stored = std::fs::read_to_string(root().join(file)).unwrap();
        assert!(
            stored == custodian(arguments).1,
            "run `custodian {} > {file}`",
            arguments.join(" ")
        );
    }
}

#[test]
fn import_asks_which_walls_then_finds_them_in_a_companion() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    };
    let map = write(
        "yard.tmx",
        "<map width='3' height='3' tilewidth='8' tileheight='8'>
        <tileset firstgid='1' source='../elsewhere/set.tsx'/>
        <layer name='Layer&#x9b;1' width='3' height='3'><data encoding='csv'>1,0,0,0,0,0,0,0,0</data></layer></map>",
    );
    let (status, out, errors) = custodian(&["import", &map]);
    assert_eq!((status, out.as_str()), (2, ""));
    assert!(errors.contains(r#"--walls "Layer?1" "#) && errors.contains("set.tsx"), "{errors}");
    assert!(custodian(&["import", &map, "--walls", "Layer?1"]).2.contains("Walls from"));

    write("set.tsx", "<tileset><tile id='0' class='wall'/></tileset>");
    let (status, out, errors) = custodian(&["import", &map, "--scale", "3"]);
    assert!(status == 0 && errors.contains("9 by 9 m"), "{errors}");
    let level = write("yard.json", &out);
    assert_eq!(
        trace(&["run", &level, "--json", "--seconds", "5"]).last().unwrap()["violations"],
        0
    );
}

#[test]
fn the_flags_that_import_suggests_are_quoted_for_every_shell() {
    let names = ["Plain", "Tile Layer 1", "Ann&apos;s", "-1", "$(x) `%y%` &quot;!\\"];
    let layer =
        |name| format!("<objectgroup name='{name}'><object width='8' height='8'/></objectgroup>");
    let file = NamedTempFile::new().unwrap();
    let map = format!(
        "<map width='5' height='5' tilewidth='8' tileheight='8'>{}</map>",
        names.map(layer).concat()
    );
    std::fs::write(&file, map).unwrap();
    let errors = custodian(&["import", path_of(&file)]).2;
    for flag in [" Plain", r#" "Tile Layer 1""#, r#" "Ann's""#, "=-1", r#" "?(x) ??y?? ???""#] {
        assert!(errors.contains(&format!("--walls{flag} (object layer")), "{flag}: {errors}");
        let flag = format!("--walls={}", flag[1..].trim_matches('"'));
        assert_eq!(custodian(&["import", path_of(&file), &flag]).0, 0, "{flag}");
    }
}

#[test]
fn coverage_counts_markers_by_room_and_zone_and_follows_a_slider() {
    let wing = "tests/levels/wing.json";
    let report = |more: &[&str]| trace(&[&["coverage", wing, "--json"], more].concat()).remove(0);
    let (usual, strict) = (report(&[]), report(&["--set", "relocation.min_player_distance=60"]));
    let [ward, starved] = [&usual["rooms"][0], &strict["zones"][0]];
    assert_eq!(
        [&ward["id"], &ward["most"], &ward["too_few"]],
        [&json!("ward"), &json!(4), &json!(0)]
    );
    assert_eq!(
        [&starved["too_few"], &starved["worst_gate"]],
        [&ward["places"], &json!("player_distance")]
    );
    let (status, table, _) = custodian(&["coverage", wing, "--facing", "-90", "--from", "11.5,25"]);
    assert!(
        status == 0 && table.contains("stands at [11.5,25.0]") && table.contains("faces 270"),
        "{table}"
    );
    for (bad, cause) in
        [(["--who", "c2"], "did you mean `c1`"), (["--from", "90,9"], "not on the walkable")]
    {
        let (status, _, errors) = custodian(&[&["coverage", wing], &bad[..]].concat());
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn set_with_an_id_changes_that_machine_alone() {
    let exported = |more: &[&str]| -> Value {
        serde_json::from_str(&custodian(&[&["export", "hospital"], more].concat()).1).unwrap()
    };
    let mut wanted = exported(&[]);
    wanted["machines"][0]["tuning"]["engage.aggression"] = 0.05.into();
    assert_eq!(exported(&["--set", "c1:engage.aggression=0.05"]), wanted);
}

#[test]
fn coverage_gives_places_in_the_plan_with_their_storeys() {
    let tower = ["coverage", "tests/levels/tower.json", "--set", "stalk.allowed=true"];
    let from = |storey| [&tower[..], &["--from", "19,4", "--storey", storey, "--json"]].concat();
    let report = &trace(&from("cellar"))[0];
    assert_eq!(report["assumed"]["from"], json!([19.0, 4.0]));
    assert_eq!(report["assumed"]["storey"], "cellar");
    assert_eq!(report["storeys"].as_array().unwrap().len(), 3);
    for place in report["places"].as_array().unwrap() {
        assert!(place["at"][0].as_f64().unwrap() < 20.0, "{place}");
        assert_eq!(place["storey"] == "cellar", place["room"] == "boiler", "{place}");
    }
    assert!(custodian(&from("upper")).2.contains("not on the walkable floor"));
    assert!(custodian(&from("attic")).2.contains("there is no storey `attic`"));
    assert!(custodian(&tower).1.contains("stands at [6.0,3.0] (Upper floor)"));
}
