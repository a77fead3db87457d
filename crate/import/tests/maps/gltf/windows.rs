//! Wide gaps in walls, and those that furniture stands before.

use super::imported;
use super::scene::{Scene, block};
use crate::support::spans;
use custodian_model::plane::{area, vectors};
use custodian_model::{Level, OpeningKind};
use serde_json::Value;

/// A hall that a wall at y = 6.1 divides, with a gap from x = 1 to `end` and one from 9 to 10.4.
fn hall(end: f64, more: impl IntoIterator<Item = Value>) -> Level {
    let nodes = [
        block([0.0, -0.2, 0.0], [12.0, 0.0, 12.0]),
        block([-0.2, 0.0, -0.2], [12.2, 3.0, 0.0]),
        block([-0.2, 0.0, 12.0], [12.2, 3.0, 12.2]),
        block([-0.2, 0.0, 0.0], [0.0, 3.0, 12.0]),
        block([12.0, 0.0, 0.0], [12.2, 3.0, 12.0]),
        across([0.0, 1.0], [0.0, 3.0]),
        across([end, 9.0], [0.0, 3.0]),
        across([10.4, 12.0], [0.0, 3.0]),
    ];
    imported(&Scene::of(nodes.into_iter().chain(more)).glb()).level
}

fn across([west, east]: [f64; 2], [bottom, top]: [f64; 2]) -> Value {
    block([west, bottom, 6.0], [east, top, 6.2])
}

fn lintel() -> Value {
    across([9.0, 10.4], [2.1, 3.0])
}

fn window_and_door(end: f64) -> Vec<Value> {
    vec![across([1.0, end], [0.0, 0.9]), across([1.0, end], [2.1, 3.0]), lintel()]
}

#[test]
fn a_gap_between_a_sill_and_a_lintel_is_a_window_at_any_width() {
    for end in [2.0, 6.0, 8.5] {
        let level = hall(end, window_and_door(end));
        assert_eq!(spans(&level, OpeningKind::Window), [[[1.0, 6.1], [end, 6.1]]]);
        assert_eq!((level.rooms.len(), level.openings.len(), level.obstacles.len()), (2, 2, 0));
    }
}

#[test]
fn a_doorway_beside_a_wide_gap_leaves_no_sliver_of_a_room() {
    for more in [vec![lintel()], vec![lintel(), across([1.0, 6.0], [0.0, 0.9])]] {
        let level = hall(6.0, more);
        for room in &level.rooms {
            assert!(area(&vectors(&room.polygon)).abs() > 6.0, "{:?}", room.polygon);
        }
        assert_eq!(level.openings.iter().filter(|it| it.from[0] > 8.9).count(), 1);
    }
}

#[test]
fn furniture_before_a_window_leaves_it_a_window() {
    let cabinets = [
        vec![block([1.6, 0.0, 5.4], [2.4, 2.0, 6.0])],
        vec![block([1.6, 0.0, 5.4], [2.4, 2.6, 5.93])],
        vec![block([0.5, 0.0, 5.4], [2.4, 2.0, 6.0])],
        vec![block([1.0, 0.0, 5.4], [2.1, 2.0, 6.0]), block([1.9, 0.0, 6.2], [3.0, 2.0, 6.8])],
    ];
    for (case, cabinets) in cabinets.into_iter().enumerate() {
        let level = hall(3.0, window_and_door(3.0).into_iter().chain(cabinets));
        assert_eq!(spans(&level, OpeningKind::Window), [[[1.0, 6.1], [3.0, 6.1]]], "case {case}");
        assert_eq!((level.rooms.len(), level.openings.len()), (2, 2), "case {case}");
    }
}
