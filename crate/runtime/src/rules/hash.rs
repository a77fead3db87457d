//! A run's fingerprint. It is taken over values and names, never over how types are laid out.

use super::State;
use custodian_model::Axis;
use custodian_space::DoorState;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The 64-bit FNV-1a hash.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fnv(u64);

impl Default for Fnv {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Fnv {
    pub fn add(&mut self, bytes: &[u8]) {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(*byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    pub fn value(self) -> u64 {
        self.0
    }

    fn add_pose(&mut self, at: Vec2, facing: f32) {
        for value in [at.x, at.y, facing] {
            // Adding zero turns -0 into 0, which platforms may choose between in `min` and `max`.
            self.add(&(value + 0.0).to_le_bytes());
        }
    }
}

/// Of the poses, alerts, activities, locks and doors on every tick so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunHash(Fnv);

impl std::fmt::Display for RunHash {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:016x}", self.0.value())
    }
}

impl State {
    pub(super) fn add_to_hash(&mut self) {
        let mut hash = self.hash.0;
        hash.add_pose(self.player.at, self.player.facing);
        for machine in &self.machines {
            hash.add_pose(machine.body.at, machine.body.facing);
            hash.add(machine.mind.alert().name().as_bytes());
            hash.add(machine.mind.activity().name().as_bytes());
        }
        for axis in Axis::ALL.iter().filter(|axis| !self.locks.allows(**axis)) {
            hash.add(axis.name().as_bytes());
        }
        for door in &self.doors {
            hash.add(match door {
                DoorState::Open => b"o",
                DoorState::Closed => b"c",
                DoorState::Locked => b"l",
            });
        }
        self.hash = RunHash(hash);
    }
}
