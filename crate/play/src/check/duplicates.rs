//! Rooms that overlap, and things that lie on top of their like, as a stray paste leaves them.

use super::outline;
use custodian_model::{Findings, Level, Point};
use custodian_model::{ascending, plane::Segment};
use custodian_space::polygon::{self, Overlap};
use glam::{DVec2, Vec2};
use std::slice::from_ref;

/// Points this close, in metres, are in one place.
const SAME_PLACE: f64 = 0.01;

/// Warns of the later of each pair.
pub fn check(level: &Level, found: &mut Findings) {
    check_rooms(level, found);
    check_openings(level, found);
    // Each line gives a list, an item's points and its variety. Two items in one place are
    // duplicates only if they are of the same variety.
    macro_rules! check_lists {
        ($($list:ident: |$item:ident| $points:expr, $variety:expr;)+) => {$(
            let items = level.$list.iter().map(|$item| Placed {
                id: &$item.id,
                points: $points,
                variety: $variety,
            });
            check_list(stringify!($list), &Vec::from_iter(items), found);
        )+};
    }
    check_lists! {
        walls: |wall| &wall.points, wall.material as i64;
        obstacles: |obstacle| &obstacle.polygon, obstacle.material as i64;
        markers: |marker| from_ref(&marker.at), whole_degrees(marker.facing);
        wake_points: |wake| from_ref(&wake.at), whole_degrees(wake.facing);
        stations: |station| from_ref(&station.at), whole_degrees(station.facing);
        props: |prop| from_ref(&prop.at), prop.kind as i64;
        routes: |route| &route.points, route.pauses.iter().sum::<f64>() as i64;
        lockers: |locker| from_ref(&locker.at), 0;
        items: |item| from_ref(&item.at), 0;
        exits: |exit| from_ref(&exit.at), 0;
        machines: |machine| from_ref(&machine.at), 0;
    }
}

fn whole_degrees(facing: f64) -> i64 {
    (facing.round() as i64).rem_euclid(360)
}

/// A room may lie wholly within another, as a closet does in a hall.
fn check_rooms(level: &Level, found: &mut Findings) {
    let outlines: Vec<Vec<Vec2>> = level.rooms.iter().map(|it| outline(&it.polygon)).collect();
    let boxes = Vec::from_iter(outlines.iter().map(|it| polygon::bounds(it.iter().copied())));
    for (i, room) in level.rooms.iter().enumerate() {
        let (low, high) = boxes[i];
        for j in (0..i).filter(|j| low.cmplt(boxes[*j].1).all() && boxes[*j].0.cmplt(high).all()) {
            let other = &level.rooms[j].id;
            let message = match polygon::overlap(&outlines[i], &outlines[j]) {
                Overlap::Same => duplicate_message(&room.id, other),
                Overlap::Partly => {
                    format!(
                        "`{}` overlaps `{other}`; move it, reshape them to meet, or put it on another storey",
                        room.id
                    )
                }
                Overlap::Apart | Overlap::Within | Overlap::Around => continue,
            };
            found.warn(format!("rooms/{i}"), message);
            break;
        }
    }
}

fn check_openings(level: &Level, found: &mut Findings) {
    let spans = level.openings.iter().map(|it| Segment::new(it.from.into(), it.to.into()));
    let spans = Vec::from_iter(spans.map(|span| (span, span.middle(), span.length() / 2.0)));
    for (i, &(span, middle, half)) in spans.iter().enumerate() {
        let overlapped = spans[..i].iter().position(|&(other, other_middle, other_half)| {
            let reach = half + other_half;
            middle.distance_squared(other_middle) < reach * reach
                && span.overlap(other, SAME_PLACE).is_some_and(|shared| shared > SAME_PLACE)
        });
        if let Some(j) = overlapped {
            let message = duplicate_message(&level.openings[i].id, &level.openings[j].id);
            found.warn(format!("openings/{i}"), message);
        }
    }
}

/// An item of any list, as far as is needed to tell whether it is there twice.
struct Placed<'a> {
    id: &'a str,
    points: &'a [Point],
    /// Its material, its kind or its facing.
    variety: i64,
}

impl Placed<'_> {
    fn left(&self) -> f64 {
        self.points.first().map_or(0.0, |point| point[0])
    }

    fn is_duplicate_of(&self, other: &Self) -> bool {
        let mut pairs = self.points.iter().zip(other.points);
        self.variety == other.variety
            && self.points.len() == other.points.len()
            && pairs.all(|(a, b)| DVec2::from(*a).abs_diff_eq(DVec2::from(*b), SAME_PLACE))
    }
}

fn check_list(list: &str, items: &[Placed], found: &mut Findings) {
    // In order from left to right, each need be compared only with its near neighbours.
    let mut order = Vec::from_iter(0..items.len());
    order.sort_by_cached_key(|it| ascending(items[*it].left()));
    for (place, &i) in order.iter().enumerate() {
        let earlier = order[..place].iter().rev();
        let mut near = earlier.take_while(|j| items[i].left() - items[**j].left() <= SAME_PLACE);
        if let Some(&j) = near.find(|j| items[i].is_duplicate_of(&items[**j])) {
            let copy = i.max(j);
            found.warn(
                format!("{list}/{copy}"),
                duplicate_message(items[copy].id, items[i.min(j)].id),
            );
        }
    }
}

fn duplicate_message(copy: &str, original: &str) -> String {
    format!("`{copy}` lies on top of `{original}`; move it, or delete one of them")
}
