use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::{Deserialize, Serialize};

/// One actor's own stream of chance, so that no actor's draws disturb another's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Dice(Pcg32);

impl Default for Dice {
    fn default() -> Self {
        Self::new(0, "")
    }
}

impl Dice {
    /// Streams are told apart by name, so that adding an actor changes no other's.
    pub fn new(seed: u64, stream: &str) -> Self {
        let stream = stream.bytes().fold(0u64, |sum, b| sum.wrapping_mul(257) ^ u64::from(b));
        // Neighbouring seeds would otherwise begin with similar draws.
        let mixed = (seed ^ (seed >> 29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(Pcg32::new(mixed ^ (mixed >> 32), stream))
    }

    /// From 0 up to 1.
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// It draws even from an empty list, so that later draws do not hang on that.
    pub fn pick<'a, T>(&mut self, from: &'a [T]) -> Option<&'a T> {
        from.get((self.unit() * from.len() as f32) as usize)
    }
}
