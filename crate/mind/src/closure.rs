//! What a level closes to each kind of body. It is part of the plan, so every machine knows it.

use crate::Floor;
use custodian_model::{Building, Entrant};
use custodian_space::{Access, Closed, ConnectorKind, Islands, OpeningKind, Space, polygon};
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
    shortcuts: Vec<Shortcut>,
}

/// A closed opening that has a way round. It keeps them from nothing, not even from one who stands in it.
#[derive(Debug)]
struct Shortcut {
    ends: [Vec2; 2],
    /// The part of their floor that lies on both sides.
    island: usize,
}

impl Closure {
    pub fn new(who: Entrant, building: &Building, space: &Space) -> Self {
        let closed = Closed {
            rooms: building.rooms.iter().map(|it| it.closed_to.contains(&who)).collect(),
            openings: building.openings.iter().map(|it| it.closed_to.contains(&who)).collect(),
            connectors: building.connectors.iter().map(|it| it.is_closed_to(who)).collect(),
        };
        if ![&closed.rooms, &closed.openings, &closed.connectors]
            .iter()
            .any(|it| it.contains(&true))
        {
            return Self::default();
        }
        let unlocked = Access::through(&[]);
        let theirs = space.islands(Access { closed: &closed, ..unlocked });
        Self {
            shortcuts: shortcuts(&closed, &theirs, space),
            islands: Some([theirs, space.islands(unlocked)]),
            thresholds: thresholds(&closed, space),
            closed,
        }
    }

    /// The island of the shortcut in whose doorway a place lies.
    fn island_round(&self, place: Vec2, space: &Space) -> Option<usize> {
        let is_at = |shortcut: &&Shortcut| {
            let [from, to] = shortcut.ends;
            polygon::distance_to_segment(place, from, to) < 2.0 * space.radius()
        };
        self.shortcuts.iter().find(is_at).map(|shortcut| shortcut.island)
    }
}

fn shortcuts(closed: &Closed, islands: &Islands, space: &Space) -> Vec<Shortcut> {
    let mut shortcuts = Vec::new();
    for (index, opening) in space.plan().openings.iter().enumerate() {
        let middle = opening.from.midpoint(opening.to);
        let across = (opening.to - opening.from).perp().normalize_or_zero() * 2.0 * space.radius();
        if closed.has_opening(index)
            && let Some(island) = islands.at(space, middle + across)
            && islands.at(space, middle - across) == Some(island)
        {
            shortcuts.push(Shortcut { ends: [opening.from, opening.to], island });
        }
    }
    shortcuts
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
    let access = Access { closed, ..Access::through(&[]) };
    for connector in space.sheet().connectors().iter().filter(|it| it.kind != ConnectorKind::Vent) {
        for way_out in space.sheet().seams_from(connector.ends[0]) {
            if !space.may_cross(way_out.reversed(), access) && !is_in_closed_room(way_out.to) {
                let before =
                    way_out.to - connector.inward(way_out.side) * THRESHOLD * space.radius();
                spots.extend(space.nearest(before, THRESHOLD * space.radius()));
            }
        }
    }
    spots
}

impl Floor {
    /// The rooms, openings and connectors that are closed to one kind of body.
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
        let closure = &self.closures[who as usize];
        let Some([theirs, anyones]) = &closure.islands else { return false };
        if self.is_closed_at(who, from) {
            return false;
        }
        // Any other doorway that they may not use is on no island, so one who stands in it is beyond them.
        let are_joined = |islands: &Islands| {
            let own = islands.at(&self.space, from)?;
            let island = islands.at(&self.space, place);
            Some(island.or_else(|| closure.island_round(place, &self.space)) == Some(own))
        };
        self.is_closed_at(who, place)
            || (are_joined(theirs) == Some(false) && are_joined(anyones) == Some(true))
    }

    pub(crate) fn thresholds(&self, who: impl Into<Entrant>) -> &[Vec2] {
        &self.closures[who.into() as usize].thresholds
    }
}
