//! How far a machine would truly have to walk. The last few answers are kept, because one who stands
//! and watches asks about the same markers five times a second.

use super::State;
use custodian_model::MachineKind;
use custodian_space::DoorState;
use glam::Vec2;
use std::sync::{Mutex, PoisonError};

/// Enough for the shortlists of several machines.
const KEPT: usize = 32;

/// Only a saving. It is filled while the state is only read, and behind a lock so that it is `Sync`.
#[derive(Default)]
pub(super) struct RecentWalks(Mutex<Walks>);

/// Who walks, and both ends.
type Walk = (MachineKind, [Vec2; 2]);

#[derive(Default)]
struct Walks {
    /// All that the lengths rest on, besides the mesh.
    doors: Vec<DoorState>,
    rooms_loaded: Vec<bool>,
    /// Oldest first.
    lengths: Vec<(Walk, Option<f32>)>,
}

impl Clone for RecentWalks {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for RecentWalks {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("RecentWalks")
    }
}

impl State {
    /// `None` if no route leads all the way.
    pub(super) fn length_of_walk(&self, kind: MachineKind, from: Vec2, to: Vec2) -> Option<f32> {
        let mut walks = self.recent_walks.0.lock().unwrap_or_else(PoisonError::into_inner);
        if walks.doors != self.doors || walks.rooms_loaded != self.rooms_loaded {
            walks.doors.clone_from(&self.doors);
            walks.rooms_loaded.clone_from(&self.rooms_loaded);
            walks.lengths.clear();
        }
        if let Some((_, length)) =
            walks.lengths.iter().find(|(walk, _)| *walk == (kind, [from, to]))
        {
            return *length;
        }
        let route = self.stage.space().route(from, to, self.access(kind)).ok();
        let length = route.filter(|route| route.complete).map(|route| route.length);
        if walks.lengths.len() == KEPT {
            walks.lengths.remove(0);
        }
        walks.lengths.push(((kind, [from, to]), length));
        length
    }
}
