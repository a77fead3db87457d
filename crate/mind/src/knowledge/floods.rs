//! Remembers her last few floods of the mesh. She and her evidence often stay put for seconds.

use super::Knowledge;
use custodian_model::Param::MoveSnap;
use custodian_space::{Distances, DoorState};
use glam::Vec2;
use std::cell::RefCell;
use std::sync::Arc;

/// Enough for her own place, her evidence and her best guess.
const KEPT: usize = 3;

struct Flood {
    from: Vec2,
    locked: Vec<bool>,
    distances: Arc<Distances>,
}

/// Only a saving: it holds nothing that could not be worked out again, so all compare equal.
#[derive(Default)]
pub(crate) struct Floods(RefCell<Vec<Flood>>);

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
        let space = &self.floor.space;
        let from = space.nearest(at, self.tuning[MoveSnap]).unwrap_or(at);
        let locked: Vec<bool> = self.doors.iter().map(|door| *door == DoorState::Locked).collect();
        let mut floods = self.floods.0.borrow_mut();
        let same = |flood: &Flood| flood.from == from && flood.locked == locked;
        let flood = match floods.iter().position(same) {
            Some(found) => floods.remove(found),
            None => {
                let distances = Arc::new(space.distances(from, self.access()));
                Flood { from, locked, distances }
            }
        };
        floods.insert(0, flood);
        floods.truncate(KEPT);
        floods[0].distances.clone()
    }
}
