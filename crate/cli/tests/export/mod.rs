//! `custodian export`, and the games that read what it writes.

mod game;
mod grey_box;
mod storeys;

use crate::{custodian, path_of, scenario_file};
use custodian_model::{Disposition, Param};
use custodian_runtime::{Brief, Plan, Pose, Runtime, Tuning};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

type Row = BTreeMap<String, String>;

const DOCS: &str = include_str!("../../../../docs/embedding.md");

/// Two rooms, with these markers and these further keys of a scenario.
fn export(markers: Value, more: Value, arguments: &[&str]) -> String {
    let level = json!({
        "format": "custodian-level", "version": 1, "markers": markers, "player": { "at": [1, 1] },
        "rooms": [
            { "id": "ward", "polygon": [[-9,-9],[9,-9],[9,9],[-9,9]], "zone": "=west" },
            { "id": "hall", "polygon": [[9,-9],[20,-9],[20,9],[9,9]] },
        ],
        "machines": [
            { "id": "c1", "kind": "custodian", "at": [2, 2], "tuning": { "search.duration": 7 } },
            { "id": "p1", "kind": "pacifier", "at": [4, 4] },
        ],
    });
    let file = scenario_file(level, more);
    let (status, out, errors) = custodian(&[&["export", path_of(&file)], arguments].concat());
    assert_eq!(status, 0, "{errors}");
    out
}

fn cells(line: &str) -> Vec<String> {
    let (mut cells, mut quoted, mut last) = (vec![String::new()], false, ' ');
    for c in line.chars() {
        quoted ^= c == '"';
        match c {
            ',' if !quoted => cells.push(String::new()),
            '"' if !(quoted && last == '"') => {}
            _ => cells.last_mut().unwrap().push(c),
        }
        last = c;
    }
    assert!(!quoted, "a quote is left open in {line}");
    cells
}

fn rows(csv: &str) -> Vec<Row> {
    let mut lines = csv.lines().map(cells);
    let header = lines.next().unwrap();
    let row = |cells: Vec<String>| {
        assert_eq!(cells.len(), header.len());
        header.iter().cloned().zip(cells).collect()
    };
    lines.map(row).collect()
}

fn column<'a>(rows: &'a [Row], name: &str) -> Vec<&'a str> {
    rows.iter().map(|row| row[name].as_str()).collect()
}

#[test]
fn each_table_has_exactly_the_properties_of_its_row_struct() {
    let header = export(json!([]), json!({}), &["--as", "structs"]);
    for (part, name) in [
        ("dispositions", "Tuning"),
        ("machines", "Tuning"),
        ("markers", "Marker"),
        ("storeys", "Storey"),
        ("connectors", "Connector"),
        ("rooms", "Room"),
        ("openings", "Opening"),
        ("props", "Prop"),
        ("beats", "Beat"),
        ("actions", "Action"),
        ("objectives", "Objective"),
        ("stakes", "Stakes"),
    ] {
        let body =
            header.split(&format!("struct FCustodian{name}Row : public FTableRowBase")).nth(1);
        let lines = body.unwrap().lines().take_while(|line| *line != "};");
        let declared = lines.filter(|line| line.ends_with(';')).map(|line| {
            let declaration = line.trim().split([';', '=']).next().unwrap();
            declaration.trim().rsplit_once(' ').unwrap()
        });
        let declared: Vec<_> = declared.collect();
        let csv = match part {
            "storeys" | "connectors" => storeys::export(part),
            _ => game::export(&["--as", part]),
        };
        assert!(!rows(&csv).is_empty(), "{part}");
        let names: Vec<_> = ["Name"].into_iter().chain(declared.iter().map(|it| it.1)).collect();
        assert_eq!(cells(csv.lines().next().unwrap()), names);
        assert_eq!(
            names.iter().map(|it| it.to_lowercase()).collect::<BTreeSet<_>>().len(),
            names.len()
        );
        for (row, (kind, name)) in
            rows(&csv).iter().flat_map(|row| declared.iter().map(move |it| (row, it)))
        {
            let cell = row[*name].as_str();
            let fits = match *kind {
                "float" => cell.parse::<f32>().is_ok() && !cell.contains('e'),
                "int32" => cell.parse::<i32>().is_ok(),
                "bool" => ["True", "False"].contains(&cell),
                _ if kind.starts_with('E') => header.contains(&format!("\t{cell},\n")),
                _ => true,
            };
            assert!(fits, "{name} is `{cell}`, which is no {kind}");
        }
    }
}

#[test]
fn there_is_a_row_for_each_disposition_and_for_each_machine() {
    let more = json!({
        "tuning": { "sight.fov": 360 },
        "machines": { "c1": { "disposition": "hostile", "tuning": { "sight.fov": 90 } } },
    });
    let table = |part| rows(&export(json!([]), more.clone(), &["--as", part]));
    let (dispositions, machines) = (table("dispositions"), table("machines"));
    assert_eq!(
        column(&dispositions, "Name"),
        ["friendly", "procedural", "suspicious", "watchful", "hostile"]
    );
    assert_eq!(column(&dispositions, "bStalkAllowed"), ["False", "False", "True", "True", "True"]);
    assert_eq!(column(&dispositions, "PeripheralVisionAngleDegrees"), ["180"; 5]);
    assert_eq!(column(&machines, "PeripheralVisionAngleDegrees"), ["45", "180"]);
    assert_eq!(column(&machines, "Kind"), ["Custodian", "Pacifier"]);
    assert_eq!(
        (&*machines[0]["Disposition"], &*machines[0]["SearchDurationSeconds"]),
        ("Hostile", "7")
    );
}

/// Each row of the docs' tables of conversions gives its inputs and its result.
#[test]
fn the_worked_conversions_in_the_docs_are_what_it_writes() {
    let section = DOCS.split("### Conversions").nth(1).unwrap().split("\n### ").next().unwrap();
    let cases: Vec<Vec<_>> = section
        .lines()
        .filter(|it| it.starts_with("| `"))
        .map(|it| it.split(" | ").collect())
        .collect();
    assert!(cases.len() >= 12);
    let code =
        |cell: &str| cell.split('`').skip(1).step_by(2).map(String::from).collect::<Vec<_>>();
    for case in cases {
        let (name, given, wanted) = (&code(case[0])[0], code(case[2]), &code(case[3])[0]);
        let csv = if given[0].starts_with('"') {
            let marker: Value =
                serde_json::from_str(&format!(r#"{{ "id": "m", "at": [0, 0], {} }}"#, given[0]))
                    .unwrap();
            export(json!([marker]), json!({}), &["--as", "markers"])
        } else {
            let set = given.iter().flat_map(|pair| ["--set", pair]);
            export(json!([]), json!({}), &set.chain(["--as", "dispositions"]).collect::<Vec<_>>())
        };
        assert_eq!(&rows(&csv)[0][name], wanted, "{name}");
    }
}

#[test]
fn a_users_text_stays_text_and_every_row_keeps_a_name_of_its_own() {
    let ids = ["a b", "a_b", "A_B", "None", "=1+1", "-x", "it's, \"so\"", "кут"];
    let marker = |id| json!({ "id": id, "at": [-3, -0.001], "facing": -180, "tags": ["no_relocate", "a\",\"b\\", "=2"] });
    let mut markers = ids.map(marker);
    markers[0]["name"] = json!(" @cmd\r\nnext\u{1b}[2J");
    markers[1]["at"] = json!([15, 0]);
    let rows = rows(&export(json!(markers), json!({}), &["--as", "markers"]));
    assert_eq!(
        column(&rows, "Name"),
        ["a_b_2", "a_b", "A_B_3", "None_2", "_1_1", "_x", "it_s___so_", "кут"]
    );
    assert_eq!(
        column(&rows, "Id"),
        ["a b", "a_b", "A_B", "None", "'=1+1", "'-x", "it's, \"so\"", "кут"]
    );
    assert_eq!(column(&rows, "Zone")[..2], ["'=west", ""]);
    let first =
        ["Label", "Tags", "Location", "Rotation", "bAllowsRelocation"].map(|name| &*rows[0][name]);
    let (label, tags) = (r"' @cmd\r\nnext\u{1b}[2J", r#"("no_relocate","a\",\"b\\","=2")"#);
    assert_eq!(first, [label, tags, "(X=-300,Y=-0.1,Z=0)", "(Pitch=0,Yaw=180,Roll=0)", "False"]);
    assert!(!rows.iter().flat_map(Row::values).any(|cell| cell.starts_with(['=', '+', '-', '@'])));
}

#[test]
fn a_game_that_loads_the_json_has_every_value_that_the_page_has() {
    let tuning = json!({ "sight.range": 12.345678, "search.duration": 33, "attack.range": 3 });
    let more =
        json!({ "tuning": tuning, "machines": { "c1": { "tuning": { "stalk.allowed": false } } } });
    let text = export(json!([{ "id": "m", "at": [3, 3], "kind": "door" }]), more, &[]);
    let (loaded, shared) =
        (Tuning::from_json(&text).unwrap(), serde_json::from_value(tuning).unwrap());
    for &disposition in Disposition::ALL {
        let wanted = custodian_model::Tuning::resolve(Some(disposition), &[&shared]);
        for param in Param::ALL {
            assert_eq!(
                loaded.get(disposition, param.key()),
                Some(wanted[*param]),
                "{}",
                param.key()
            );
        }
    }
    let mut plan = Plan::new();
    plan.room("r", &[[0.0, 0.0], [9.0, 0.0], [0.0, 9.0]], 1.0).player(Pose::new([1.0, 5.0], 0.0));
    for id in ["c1", "another"] {
        plan.machine(Brief::new(id, Pose::new([2.0, 2.0], 0.0), Disposition::Hostile));
    }
    let runtime = Runtime::new(&plan.bake(&loaded).unwrap(), &loaded, 1).unwrap();
    let values = |id| {
        let her = runtime.machine_id(id).ok();
        ["search.duration", "stalk.allowed"].map(|key| runtime.value(her, key).unwrap())
    };
    assert_eq!([values("c1"), values("another")], [[7.0, 0.0], [33.0, 1.0]]);
    let file: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(file["tuning"].as_object().unwrap().len(), Param::ALL.len());
    let marker = json!({ "id": "m", "name": "m", "kind": "door", "at": [3, 3], "facing": 0, "zone": "=west", "tags": [], "storey": null, "elevation": 0 });
    assert_eq!(file["markers"], json!([marker]));
}

#[test]
fn a_link_exports_the_sliders_of_its_moment_unless_they_are_set() {
    let changes = json!([{ "tick": 5, "tuning": { "sight.range": 5 } }, { "tick": 20, "tuning": { "sight.range": 20 } }]);
    let more = json!({ "recording": { "ticks": 30, "changes": changes }, "view": { "tick": 10 } });
    assert!(export(json!([]), more.clone(), &[]).contains("\"sight.range\": 5,"));
    assert!(export(json!([]), more, &["--set", "sight.range=8"]).contains("\"sight.range\": 8,"));
}

#[test]
fn all_six_files_go_into_a_folder_or_else_the_cause_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let to = folder.path().join("new/tables");
    let (status, out, _) = custodian(&["export", "guard-post", "--to", to.to_str().unwrap()]);
    let written: Vec<_> = out.lines().map(|path| std::fs::read(path).unwrap()).collect();
    assert_eq!((status, written.len()), (0, 6));
    assert!(written[1].starts_with(b"glTF"));
    assert_eq!(written[0], custodian(&["export", "guard-post"]).1.as_bytes());
    let (status, _, errors) =
        custodian(&["export", "guard-post", "--to", out.lines().next().unwrap()]);
    assert!(status == 2 && errors.contains("cannot be written"), "{errors}");
}

#[test]
fn a_table_with_no_rows_comes_with_a_warning() {
    let bare = json!({
        "format": "custodian-level", "version": 1, "player": { "at": [1, 1] },
        "rooms": [{ "id": "ward", "polygon": [[0,0],[9,0],[9,9],[0,9]] }],
    });
    let file = scenario_file(bare, json!({}));
    for part in ["markers", "machines"] {
        let (status, _, errors) = custodian(&["export", path_of(&file), "--as", part]);
        let warning = format!("has no {part}, and Unreal refuses a table with no rows");
        assert!(status == 0 && errors.contains(&warning), "{errors}");
        assert_eq!(custodian(&["export", "hospital", "--as", part]).2, "");
    }
}
