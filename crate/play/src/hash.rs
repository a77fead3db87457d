//! A run's fingerprint: 64-bit FNV-1a over values and names, never over struct layout.

use custodian_model::Axis;
use custodian_sandbox::World;
use custodian_space::DoorState;
use glam::Vec2;

#[derive(Debug, Clone, Copy)]
pub struct RunHash(u64);

impl Default for RunHash {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl RunHash {
    pub fn add(&mut self, world: &World) {
        self.pose(world.player.at, world.player.facing);
        for machine in &world.machines {
            self.pose(machine.body.at, machine.body.facing);
            self.bytes(machine.mind.alert().name().as_bytes());
            self.bytes(machine.mind.activity().name().as_bytes());
        }
        for axis in Axis::ALL.iter().filter(|axis| !world.locks.allows(**axis)) {
            self.bytes(axis.name().as_bytes());
        }
        for door in &world.doors {
            self.bytes(match door {
                DoorState::Open => b"o",
                DoorState::Closed => b"c",
                DoorState::Locked => b"l",
            });
        }
    }

    fn pose(&mut self, at: Vec2, facing: f32) {
        for value in [at.x, at.y, facing] {
            // Adding zero turns -0 into 0, which platforms may choose between in `min` and `max`.
            self.bytes(&(value + 0.0).to_le_bytes());
        }
    }

    fn bytes(&mut self, bytes: &[u8]) {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(*byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }
}

impl std::fmt::Display for RunHash {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
