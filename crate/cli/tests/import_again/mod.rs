//! `custodian import --into`.

use crate::{custodian, path_of, scenario_file};
use serde_json::{Value, json};
use tempfile::NamedTempFile;

fn file(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    file
}

/// Three rows of floor, each like this one, with a wall all round.
fn map(row: &str) -> NamedTempFile {
    let width = row.len();
    let wall = "1".repeat(width);
    let tiles: Vec<_> = [&wall, row, row, row, &wall].concat().chars().map(String::from).collect();
    let size = format!("width='{width}' height='5'");
    let data = format!("<data encoding='csv'>{}</data>", tiles.join(","));
    file(&format!(
        "<map {size} tilewidth='10' tileheight='10'><layer name='Walls' {size}>{data}</layer></map>"
    ))
}

#[test]
fn a_level_or_a_scenario_takes_a_changed_map_and_what_no_longer_fits_is_listed() {
    let (long, short) = (map("10000000000001"), map("10000001"));
    let mut level: Value = serde_json::from_str(&custodian(&["import", path_of(&long)]).1).unwrap();
    level["markers"] = json!([{ "id": "near", "at": [2, 2] }, { "id": "far", "at": [11, 2] }]);
    let into = |map: &NamedTempFile, file: &NamedTempFile| {
        let (status, out, errors) = custodian(&["import", path_of(map), "--into", path_of(file)]);
        assert_eq!(status, 0, "{errors}");
        (out, errors)
    };
    let (out, errors) = into(&short, &file(&level.to_string()));
    let misfits = errors.split("Does not fit:").nth(1).unwrap();
    assert!(
        misfits.contains("`far` is where no body can stand")
            && !misfits.contains("`near` is where")
    );
    let merged: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(
        [&merged["markers"][0]["at"], &merged["markers"][1]["at"]],
        [&json!([2, 2]), &json!([11, 2])]
    );
    let (twice, errors) = into(&short, &file(&out));
    assert_eq!(twice, out);
    assert!(errors.contains("Changed:\n  Nothing"), "{errors}");

    let scenario = scenario_file(level, json!({ "tuning": { "sight.range": 9 }, "seed": 7 }));
    let scenario: Value = serde_json::from_str(&into(&short, &scenario).0).unwrap();
    assert_eq!((&scenario["tuning"]["sight.range"], &scenario["seed"]), (&json!(9), &json!(7)));
    assert_eq!(scenario["level"], merged);

    let (status, out, errors) = custodian(&["import", path_of(&short), "--into", "absent.json"]);
    assert!(status == 2 && out.is_empty() && errors.contains("absent.json"), "{errors}");
}
