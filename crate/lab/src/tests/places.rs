//! Blockers, markers and heat maps.

use super::*;

/// She is told where the player is, and stalks out of their sight for 40 s.
pub fn stalking(mut tuning: Value) -> Setup {
    tuning["stalk.close_in"] = json!(120);
    tuning["ambush.weight"] = json!(0);
    let script = json!([{ "t": 0.5, "do": "report", "who": "c1", "at": [2, 4], "confidence": 1 }]);
    setup("wing", json!({ "seconds": 40, "tuning": tuning, "script": script }))
}

fn worst_blocker(tuning: Value) -> (&'static str, f64) {
    let (_, places) = batch(&stalking(tuning), 2);
    let gates = || places.blockers.iter().flat_map(|zone| &zone.gates);
    let worst = gates().max_by(|a, b| a.alone.total_cmp(&b.alone)).unwrap().gate;
    (worst, gates().filter(|it| it.gate == worst).map(|it| it.alone).sum())
}

#[test]
fn the_gate_that_a_slider_shuts_is_the_only_blocker() {
    let (gate, seconds) =
        worst_blocker(json!({ "relocation.unseen_time": 60, "markers.memory": 0 }));
    assert!(gate == "unseen_time" && (20.0..40.0).contains(&seconds), "{gate} {seconds}");
    let (gate, seconds) = worst_blocker(json!({ "relocation.min_player_distance": 90 }));
    assert!(gate == "player_distance" && (20.0..=32.5).contains(&seconds), "{gate} {seconds}");
}

#[test]
fn two_gates_that_fail_together_are_neither_the_only_blocker() {
    let tuning = json!({ "relocation.unseen_time": 60, "relocation.min_player_distance": 90 });
    let (_, places) = batch(&stalking(tuning), 1);
    for zone in &places.blockers {
        let unseen = zone.gates.iter().find(|it| it.gate == "unseen_time").unwrap();
        assert_eq!(unseen.at_all, zone.stalking);
        assert!(zone.gates.iter().all(|it| it.alone == 0.0));
    }
    assert!(places.blockers.iter().any(|zone| zone.zone.as_deref() == Some("corridor")));
}

#[test]
fn a_sealed_marker_is_never_used_and_the_only_open_one_is_overused() {
    let marker = |id: &str, at: [f64; 2]| json!({ "id": id, "at": at, "kind": "sightline" });
    let sealed = (1..5).map(|i| marker(&format!("vault-{i}"), [14.0 + f64::from(i), 4.0]));
    let markers: Vec<_> = sealed.chain([marker("mid", [11.5, 18.0])]).collect();
    let mut setup = stalking(json!({}));
    std::sync::Arc::make_mut(&mut setup.level).markers =
        serde_json::from_value(json!(markers)).unwrap();
    let (_, places) = batch(&setup, 6);
    let usage: Vec<_> =
        places.markers.iter().map(|it| (it.id.as_str(), it.usage, it.share)).collect();
    assert_eq!(
        usage[..2],
        [("mid", MarkerUsage::Overused, 1.0), ("vault-1", MarkerUsage::Never, 0.0)]
    );
}

#[test]
fn heat_lies_where_things_happened() {
    let level = json!({ "player": { "at": [5.2, 4.7] } });
    let (_, places) = batch(&setup("capture-ward", json!({ "seconds": 8, "level": level })), 3);
    let cells = |map: &[HeatCell]| Vec::from_iter(map.iter().map(|it| (it.at, it.amount)));
    assert_eq!(cells(&places.heat.detections), [([5.5, 4.5], 3.0)]);
    assert_eq!(cells(&places.heat.captures), [([5.5, 4.5], 3.0)]);
    let (_, places) = batch(&setup("hall", json!({ "seconds": 8 })), 3);
    assert_eq!(cells(&places.heat.presence), [([2.5, 6.5], 24.0)]);
}

#[test]
fn heat_lies_on_the_storey_where_things_happened() {
    let study = ask(&setup("tower", json!({ "seconds": 2 })), 2, json!({ "kind": "batch" }));
    let StudyFindings::Batch { places, .. } = study.report().findings else { panic!() };
    let cells =
        |map: &[HeatCell]| Vec::from_iter(map.iter().map(|it| (it.at, it.storey.clone().unwrap())));
    assert_eq!(cells(&places.heat.presence), [([6.5, 3.5], "upper".into())]);
    assert_eq!(cells(&places.player[0].cells), [([2.5, 5.5], "ground".into())]);
    let marker = places.markers.iter().find(|it| it.id == "boiler-end").unwrap();
    assert_eq!((marker.at, marker.storey.as_deref()), ([19.0, 2.0], Some("cellar")));
    assert_eq!(
        study.table(StudyTable::Map),
        "bot,x,y,storey,seconds_a_run\nall,2.5,5.5,ground,2\n"
    );
    assert!(study.table(StudyTable::Rooms).contains("\nall,boiler,cellar,2,0,0\n"));
}
