//! What a level closes to each kind of body. It is part of the plan, so every machine knows it.

use crate::Floor;
use custodian_model::{Building, Entrant};
use custodian_space::{Access, Closed, Islands, OpeningKind, Space};
use glam::Vec2;

/// In body radii: how far before a way in a threshold lies, which is clear of whoever comes out.
const THRESHOLD: f32 = 3.0;

/// What is closed to one kind of body.
#[derive(Debug, Default)]
pub(crate) struct Closure {
    closed: Closed,
    /// The parts into which that cuts the floor, and the parts that it has anyway.
    islands: Option<[Islands; 2]>,
    /// A spot before each way in that is closed.
    thresholds: Vec<Vec2>,
}

impl Closure {
    pub fn new(who: Entrant, building: &Building, space: &Space) -> Self {
        let closed = Closed {
            rooms: building.rooms.iter().map(|it| it.closed_to.contains(&who)).collect(),
            openings: building.openings.iter().map(|it| it.closed_to.contains(&who)).collect(),
        };
        if !closed.rooms.contains(&true) && !closed.openings.contains(&true) {
            return Self::default();
        }
        let unlocked = Access::through(&[]);
        Self {
            islands: Some(
                [Access { closed: &closed, ..unlocked }, unlocked].map(|it| space.islands(it)),
            ),
            thresholds: thresholds(&closed, space),
            closed,
        }
    }
}

fn thresholds(closed: &Closed, space: &Space) -> Vec<Vec2> {
    let is_in_closed_room = |at| space.room_at(at).is_some_and(|room| closed.has_room(room));
    let mut spots = Vec::new();
    for (index, opening) in space.plan().openings.iter().enumerate() {
        let middle = opening.from.midpoint(opening.to);
        let across = (opening.to - opening.from).perp().normalize_or_zero() * space.radius();
        for out in [across, -across] {
            let is_barred = closed.has_opening(index) || is_in_closed_room(middle - out);
            if is_barred && !is_in_closed_room(middle + out) && opening.kind != OpeningKind::Window
            {
                spots.extend(
                    space.nearest(middle + out * THRESHOLD, THRESHOLD * space.radius() / 2.0),
                );
            }
        }
    }
    spots
}

impl Floor {
    /// The rooms and openings that are closed to one kind of body.
    pub fn closed_to(&self, who: impl Into<Entrant>) -> &Closed {
        &self.closures[who.into() as usize].closed
    }

    /// Whether a place lies in a room that is closed to one kind of body.
    pub fn is_closed_at(&self, who: impl Into<Entrant>, at: Vec2) -> bool {
        let closed = self.closed_to(who);
        !closed.is_nothing() && self.space.room_at(at).is_some_and(|room| closed.has_room(room))
    }

    /// Whether it is what is closed to them, and no wall or lock, that keeps someone from a place.
    pub fn shuts_out(&self, who: impl Into<Entrant>, from: Vec2, place: Vec2) -> bool {
        let who = who.into();
        let Some([theirs, anyones]) = &self.closures[who as usize].islands else { return false };
        if self.is_closed_at(who, from) {
            return false;
        }
        // A doorway that they may not use is on no island, so one who stands in it is beyond them too.
        let are_joined = |islands: &Islands| {
            let own = islands.at(&self.space, from)?;
            Some(islands.at(&self.space, place) == Some(own))
        };
        self.is_closed_at(who, place)
            || (are_joined(theirs) == Some(false) && are_joined(anyones) == Some(true))
    }

    pub(crate) fn thresholds(&self, who: impl Into<Entrant>) -> &[Vec2] {
        &self.closures[who.into() as usize].thresholds
    }
}
