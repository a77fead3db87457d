//! The ways in which a map may have been turned or mirrored, from how its walls run.

use super::Shift;
use custodian_model::plane::{as_facing, degrees_of, edges, vectors};
use custodian_model::{Level, descending};

/// Walls that differ by less than this, in degrees, run the same way.
const SAME_WAY: f64 = 0.5;
/// A turn this near a whole degree is taken to be that.
const ROUNDING: f64 = 0.02;
/// So many of the longest walls are tried as the way that most walls run.
const MOST_TRIED: usize = 20;

/// Each lays the level's walls along the map's. Those with no mirror come first, to win a tie.
pub fn turns(mine: &Level, map: &Level) -> Vec<Shift> {
    let [own, theirs] = [mine, map].map(grain);
    let mut turns = Vec::new();
    for is_mirrored in [false, true] {
        let least = theirs - if is_mirrored { -own } else { own };
        let least = if (least - least.round()).abs() < ROUNDING { least.round() } else { least };
        for quarters in [0.0, 90.0, 180.0, 270.0] {
            turns.push(Shift { turn: as_facing(least + quarters), is_mirrored, ..Shift::NONE });
        }
    }
    turns.retain(|turn| *turn != Shift::NONE);
    turns
}

/// The angle, in degrees, along or across which the greatest length of wall runs.
fn grain(level: &Level) -> f64 {
    let mut walls = Vec::new();
    for room in &level.rooms {
        let corners = vectors(&room.polygon);
        walls.extend(edges(&corners).map(|it| (it.length(), degrees_of(it.to - it.from))));
    }
    walls.sort_by_cached_key(|(length, _)| descending(*length));
    let mut best = (0.0, 0.0);
    for (_, tried) in walls.iter().take(MOST_TRIED) {
        let mut total = 0.0;
        let mut weighted_error = 0.0;
        for (length, angle) in &walls {
            let error = (angle - tried + 45.0).rem_euclid(90.0) - 45.0;
            if error.abs() < SAME_WAY {
                total += length;
                weighted_error += length * error;
            }
        }
        if total > best.0 {
            best = (total, tried + weighted_error / total);
        }
    }
    best.1
}
