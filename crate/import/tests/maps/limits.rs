//! An import holds as much as a level may, and says what it leaves out.

use crate::support::*;
use custodian_model::limits::{MAX_MACHINES, MAX_NAME, MAX_NAMES, MAX_PLACES, MAX_POINTS};

/// So many points, a metre apart, in an open map.
fn crowd(layer: &str, count: usize) -> String {
    let at = |i: usize| [(1 + i % 48) as f64, (1 + i / 48) as f64];
    let points: String = (0..count).map(|i| point("", at(i))).collect();
    tmx(50, 50, &(objects(layer, &points) + &objects("Start", &point("", [49.0, 49.0]))))
}

#[test]
fn a_crowd_is_cut_to_the_levels_limit_and_reported() {
    let import = imported(&crowd("Enemies", MAX_MACHINES + 17));
    assert_eq!(import.level.machines.len(), MAX_MACHINES);
    assert_eq!(import.report.left_out, ["17 enemy spawns past the limit of 500"]);
    let import = imported(&crowd("Items", MAX_PLACES + 1));
    assert_eq!(import.level.items.len(), MAX_PLACES);
    assert_eq!(import.report.left_out, ["1 item past the limit of 2000"]);
}

#[test]
fn a_long_route_name_or_list_is_cut_to_the_levels_limit() {
    let zigzag: String =
        (0..MAX_POINTS + 3).map(|i| format!("{},{} ", i % 2 * 10, i % 7)).collect();
    let route =
        format!("<object class='route' x='20' y='20'><polyline points='{zigzag}'/></object>");
    let tags: String = (0..MAX_NAMES + 2).map(|i| format!("tag{i},")).collect();
    let name = "n".repeat(MAX_NAME + 1);
    let marker = format!(
        "<object class='marker' name='{name}' x='20' y='20'>{}</object>",
        property("tags", &tags)
    );
    let import = imported(&two_rooms(&objects("All", &(route + &marker))));
    let marker = &import.level.markers[0];
    assert_eq!((import.level.routes[0].points.len(), marker.tags.len()), (MAX_POINTS, MAX_NAMES));
    assert_eq!(marker.name, Some("n".repeat(MAX_NAME - 1) + "…"));
    assert_says(&import.report.left_out, "3 route points past");
    assert_says(&import.report.left_out, "2 tags past");
}

#[test]
fn what_is_not_understood_is_named() {
    let said = [("hp", "9"), ("disposition", "sulky"), ("route", "rampart"), ("facing", "north")];
    let said = said.map(|(name, value)| property(name, value)).concat();
    let word = |i: u8| format!("x{}{}", char::from(b'a' + i / 26), char::from(b'a' + i % 26));
    let many: String = (0..101).map(|i| property(&word(i), "1")).collect();
    let all = format!("<object name='guard' x='70' y='20'>{said}</object>")
        + &point("pillar", [3.0, 2.0]);
    let left_out = imported(&two_rooms(&objects("All", &all))).report.left_out;
    assert_says(&left_out, "Properties that were not read: `hp`");
    assert_says(&left_out, "`disposition = sulky`");
    assert_says(&left_out, "the map does not have: `rampart`");
    assert_says(&left_out, "1 point that would be walls or furniture");
    assert!(!left_out.concat().contains("facing"), "{left_out:?}");
    let crowded = objects("All", &format!("<object name='key' x='70' y='20'>{many}</object>"));
    assert_says(&imported(&two_rooms(&crowded)).report.left_out, "All but 100 properties of `key`");
}
