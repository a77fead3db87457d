//! Remembers her last few floods of the mesh. She and her evidence often stay put for seconds.

use super::{Knowledge, belief::Spread, marker_lines::MarkerLines};
use custodian_model::{Entrant, Param::MoveSnap, TICKS_PER_SECOND, Tick};
use custodian_space::{Access, Distances, DoorState};
use glam::Vec2;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Enough for her own place, her evidence and her best guess.
const KEPT: usize = 3;
/// A flood is as large as the floor, so one that goes unused for this long is dropped.
const UNUSED: Tick = TICKS_PER_SECOND * 3 / 2;

struct Flood {
    from: Vec2,
    walker: Entrant,
    locked: Vec<bool>,
    distances: Arc<Distances>,
    used: Tick,
}

/// Only a saving: it holds nothing that could not be worked out again, so all compare equal.
/// It is filled while she is only read, and behind locks because engines want their state `Sync`.
#[derive(Default)]
pub(crate) struct Floods {
    /// The last used first.
    kept: Mutex<Vec<Flood>>,
    spread: Mutex<Option<Spread>>,
    marker_lines: Mutex<MarkerLines>,
}

impl Floods {
    pub fn forget_unused(&mut self, now: Tick) {
        let kept = self.kept.get_mut().unwrap_or_else(PoisonError::into_inner);
        if kept.pop_if(|flood| flood.used + UNUSED < now).is_some() && kept.is_empty() {
            *self.spread() = None;
            *self.marker_lines() = MarkerLines::default();
        }
    }

    pub fn marker_lines(&self) -> MutexGuard<'_, MarkerLines> {
        self.marker_lines.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn spread(&self) -> MutexGuard<'_, Option<Spread>> {
        self.spread.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A copy starts empty, so that snapshots keep no floods alive.
impl Clone for Floods {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Floods {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::fmt::Debug for Floods {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Floods")
    }
}

impl Knowledge {
    /// Walking distances from a place, by the doors as she knows them.
    pub fn distances_from(&self, at: Vec2) -> Arc<Distances> {
        self.flood(at, self.brief.kind.into())
    }

    /// The same for the player, who may go where she may not, and the reverse.
    pub fn players_distances_from(&self, at: Vec2) -> Arc<Distances> {
        let goes_as_she_does = self.floor.closed_to(Entrant::Player) == self.closed();
        self.flood(at, if goes_as_she_does { self.brief.kind.into() } else { Entrant::Player })
    }

    fn flood(&self, at: Vec2, walker: Entrant) -> Arc<Distances> {
        let access = Access { closed: self.floor.closed_to(walker), ..self.access() };
        let space = &self.floor.space;
        let from = space.nearest(at, self.tuning[MoveSnap]).unwrap_or(at);
        // With no trail she floods only now and then, to weigh her tactics. Many machines would each hold a floor.
        if self.trail.is_none() {
            return Arc::new(space.distances(from, access));
        }
        let locked: Vec<bool> = self.doors.iter().map(|door| *door == DoorState::Locked).collect();
        let mut floods = self.floods.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let same =
            |flood: &Flood| flood.from == from && flood.walker == walker && flood.locked == locked;
        let flood = match floods.iter().position(same) {
            Some(found) => floods.remove(found),
            None => {
                let distances = Arc::new(space.distances(from, access));
                Flood { from, walker, locked, distances, used: self.now }
            }
        };
        floods.insert(0, Flood { used: self.now, ..flood });
        floods.truncate(KEPT);
        floods[0].distances.clone()
    }

    /// Floods from her place that reach twice as far each time, and at last everywhere. Most questions
    /// are settled by the first, so they cost no more in a large building than in a small one.
    pub fn widening_floods(&self, first: f32) -> impl Iterator<Item = Distances> {
        let space = &self.floor.space;
        let at = self.body.at;
        let from = space.nearest(at, self.tuning[MoveSnap]).unwrap_or(at);
        let half_the_floor = space.bounds().0.distance(space.bounds().1) / 2.0;
        let reaches = std::iter::successors(Some(first.max(1.0)), |reach| Some(2.0 * reach));
        let reaches =
            reaches.take_while(move |reach| *reach < half_the_floor).chain([f32::INFINITY]);
        reaches.map(move |reach| space.distances_within(from, self.access(), reach))
    }
}
