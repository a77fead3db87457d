//! The asylum as it ships. `docs/storeys.md` has the commands that check it over many seeds.

use crate::support::{lines, start};
use custodian_model::{ConnectorKind, Entrant, NoFiles, shipped};
use serde_json::json;
use std::collections::BTreeSet;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn the_asylum_has_three_storeys_and_no_warnings() {
    let loaded = custodian_play::open(shipped::level("asylum").unwrap(), &NoFiles).unwrap();
    assert_eq!(loaded.warnings, []);
    let level = &loaded.setup.level;
    let count = |kind| level.connectors.iter().filter(|it| it.kind == kind).count();
    assert_eq!(level.storeys.len(), 3);
    assert!(count(ConnectorKind::Stairs) >= 2 && count(ConnectorKind::Vent) >= 2);
    assert!(level.rooms.iter().any(|room| room.closed_to.contains(&Entrant::Custodian)));
}

#[test]
fn she_sleeps_until_the_generator_starts_and_then_uses_the_whole_building() {
    let mut seen = BTreeSet::new();
    for (seed, bot) in (1..=6).zip(["novice", "careful", "veteran"].into_iter().cycle()) {
        let mut play = start(json!({ "level": "asylum", "bot": bot, "seed": seed }));
        while play.tick() < 600 * 30 && play.world().runtime().outcome().is_none() {
            play.step();
        }
        assert_eq!(play.violations(), [], "{bot} {seed}");
        let started =
            lines(&play, "used").into_iter().find(|it| it["prop"] == "generator").expect(bot);
        let hers = |name| lines(&play, name).into_iter().filter(|it| it["who"] == "c1");
        assert!(hers("evidence").all(|it| it["tick"].as_u64() > started["tick"].as_u64()));
        seen.extend(
            hers("connector")
                .map(|it| format!("{} {}", it["state"], it["storey"]).replace('"', "")),
        );
    }
    for wanted in ["left basement", "left ground", "left upper", "rattled ground", "rattled upper"]
    {
        assert!(seen.contains(wanted), "{wanted} is not among {seen:?}");
    }
}
