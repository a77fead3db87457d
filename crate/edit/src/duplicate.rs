//! Copies the selection to a free place near it.

use crate::draft::{Draft, Keys};
use crate::piece::{List, Piece, SAME};
use crate::{clipboard, openings, transform};
use custodian_model::plane::{Bounds, to_millimetres};
use custodian_model::{ascending, to_places};
use custodian_space::polygon::Overlap;
use glam::DVec2;

/// The ways in which a free place for rooms is looked for, the best first.
const WAYS: [(DVec2, &str); 4] = [
    (DVec2::X, "to the right"),
    (DVec2::Y, "down"),
    (DVec2::NEG_X, "to the left"),
    (DVec2::NEG_Y, "up"),
];

/// Rooms are copied to stand wall to wall with the originals, or else with the first room that has
/// a free side. Anything else goes a `step` away, or as many as it takes.
/// Returns the copies, and news if they are not beside the originals.
pub fn duplicate(draft: &mut Draft, selection: &Keys, step: f64) -> (Keys, Option<String>) {
    let mut copies = clipboard::copies(draft, selection);
    if let [copy] = &mut copies[..]
        && !copy.list.is_on_the_plan()
    {
        if let Some(name) = copy.text("name") {
            copy.set("name", format!("{name} copy").into());
        }
        return (draft.add(copies).into_iter().collect(), None);
    }
    let rooms = Vec::from_iter(draft.among(selection).filter(|it| it.list == List::Rooms));
    let place = free_place(draft, &rooms);
    let by = match &place {
        Some(place) => place.by,
        None => free_step(draft, &copies, step),
    };
    let keys = draft.add(copies).into_iter().collect();
    transform::shift_whole(draft, &keys, by);
    openings::drop_doubled(draft, &keys);
    let news = place.filter(|place| place.gap > SAME).map(|Place { gap, way, .. }| {
        format!("There was no space beside it, so the copy is {} m {way}.", to_places(gap, 1))
    });
    (keys, news)
}

/// Where a copy of some rooms might go.
struct Place {
    by: DVec2,
    /// Between the originals and the copies, in metres.
    gap: f64,
    way: &'static str,
}

/// `None` only if there are no rooms to copy, since all is free beyond the level's last room.
fn free_place(draft: &Draft, rooms: &[&Piece]) -> Option<Place> {
    let bounds = Bounds::around(rooms.iter().flat_map(|room| room.points.iter().copied()))?;
    let mut places = Vec::new();
    for (direction, way) in WAYS {
        let length = bounds.size().dot(direction).abs();
        let front = reach(bounds, direction);
        let others = draft.here(List::Rooms).map(|room| reach(Bounds::of(&room.points), direction));
        for gap in others.map(|far_side| far_side - front).filter(|gap| *gap >= 0.0) {
            places.push(Place { by: direction * (length + gap), gap, way });
        }
    }
    places.sort_by_cached_key(|it| ascending(it.gap));
    places.dedup_by_key(|place| place.by);
    places.into_iter().find(|place| rooms.iter().all(|room| is_free(draft, room, place.by)))
}

/// How far a box extends in a direction.
fn reach(bounds: Bounds, direction: DVec2) -> f64 {
    bounds.min.dot(direction).max(bounds.max.dot(direction))
}

/// The copy of a closet may lie within the hall that the closet is in.
fn is_free(draft: &Draft, room: &Piece, by: DVec2) -> bool {
    let points = room.points.iter().map(|corner| *corner + by).collect();
    let copy = Piece { points, ..room.clone() };
    draft.here(List::Rooms).all(|other| match copy.overlap(other) {
        Overlap::Apart => true,
        Overlap::Within => room.overlap(other) == Overlap::Within,
        _ => false,
    })
}

/// The fewest steps that leave no copy on top of its like. An opening steps along its wall.
fn free_step(draft: &Draft, copies: &[Piece], step: f64) -> DVec2 {
    let stride = match copies {
        [opening] if opening.list == List::Openings => {
            let span = opening.points[1] - opening.points[0];
            span + span.normalize() * step
        }
        _ => DVec2::splat(step),
    };
    let mut by = stride;
    while copies.iter().any(|copy| is_taken(draft, copy, by)) {
        by += stride;
    }
    by
}

fn is_taken(draft: &Draft, piece: &Piece, by: DVec2) -> bool {
    let points = piece.points.iter().map(|point| to_millimetres(*point + by)).collect();
    let copy = Piece { points, ..piece.clone() };
    draft.here(piece.list).any(|other| match piece.list {
        List::Openings => openings::share_wall(other, &copy),
        _ => other.points == copy.points,
    })
}
