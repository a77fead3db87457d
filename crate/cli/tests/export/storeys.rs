//! The heights in the export of a level with several storeys.

use super::grey_box::house;
use super::{column, rows};
use crate::{custodian, path_of, scenario_file};
use serde_json::{Value, json};

pub fn export(part: &str) -> String {
    let file = scenario_file(house(), json!({}));
    let (status, out, errors) = custodian(&["export", path_of(&file), "--as", part]);
    assert_eq!(status, 0, "{errors}");
    out
}

#[test]
fn every_location_in_a_table_is_the_plans_with_its_storeys_height() {
    let table = |part| rows(&export(part));
    let markers = table("markers");
    assert_eq!(column(&markers, "Location"), ["(X=300,Y=300,Z=100)", "(X=300,Y=300,Z=450)"]);
    assert_eq!(column(&markers, "Storey"), ["ground", "upper"]);
    assert_eq!(column(&markers, "Zone"), ["below", "above"]);
    assert_eq!(column(&table("rooms"), "Storey"), ["ground", "ground", "upper"]);
    assert_eq!(column(&table("openings"), "To"), ["(X=0,Y=340,Z=100)", "(X=500,Y=0,Z=450)"]);
    assert_eq!(column(&table("props"), "Location"), ["(X=600,Y=600,Z=450)"]);
    assert_eq!(column(&table("actions"), "Location"), ["(X=900,Y=600,Z=450)"]);
    assert_eq!(column(&table("storeys"), "ElevationCm"), ["100", "450"]);
    let connectors = table("connectors");
    assert_eq!(connectors[0]["To"], "(X=1450,Y=200,Z=450)");
    assert_eq!(column(&connectors, "FromStorey"), ["ground", "upper", "ground"]);
    assert_eq!(column(&connectors, "bClosedToPlayer"), ["False", "False", "True"]);
}

#[test]
fn the_json_has_storeys_and_connectors_and_still_loads_as_tuning() {
    let text = export("json");
    custodian_runtime::Tuning::from_json(&text).unwrap();
    let file: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(file["storeys"][1], json!({ "id": "upper", "name": "upper", "elevation": 4.5 }));
    for (list, index) in [("markers", 1), ("rooms", 2), ("openings", 1), ("items", 0), ("props", 0)]
    {
        let thing = &file[list][index];
        assert_eq!((&thing["storey"], &thing["elevation"]), (&json!("upper"), &json!(4.5)));
    }
    assert_eq!(file["markers"][0]["storey"], "ground");
    assert_eq!(file["markers"][1]["at"], json!([3, 3]));
    let duct = json!({
        "id": "duct", "name": "duct", "kind": "vent", "from": [1, 1], "from_storey": "ground",
        "to": [6, 1], "to_storey": "upper", "closed_to": ["player", "bob", "pacifier"],
    });
    assert_eq!(file["connectors"][2], duct);
}
