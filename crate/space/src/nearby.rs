//! Finds the bodies near a place without looking at the rest.
//!
//! Each axis is cut into bands, and each band has a set, as bits, of the bodies that lie before
//! it. Four sets give those in any box, 64 at a time and in the level's order, on which ties rest.

use glam::Vec2;

const MOST_BANDS: usize = 128;

/// An index of places, filled afresh whenever they move.
#[derive(Debug, Clone, Default)]
pub struct Nearby {
    origin: Vec2,
    bands_per_metre: Vec2,
    last_band: usize,
    /// How many words a set takes.
    words: usize,
    /// By axis: the set for each band, and then the set of all.
    before: [Vec<u64>; 2],
}

impl Nearby {
    /// Forgets the last places, and numbers these from 0. None should lie far outside `bounds`.
    pub fn fill(&mut self, bounds: (Vec2, Vec2), places: impl ExactSizeIterator<Item = Vec2>) {
        let bands = places.len().clamp(1, MOST_BANDS);
        self.last_band = bands - 1;
        self.words = places.len().div_ceil(64);
        self.origin = bounds.0;
        self.bands_per_metre = bands as f32 / (bounds.1 - bounds.0).max(Vec2::ONE);
        for sets in &mut self.before {
            sets.clear();
            sets.resize((bands + 1) * self.words, 0);
        }
        for (index, place) in places.enumerate() {
            let bands = self.bands_at(place);
            for (sets, band) in self.before.iter_mut().zip(bands) {
                sets[(band + 1) * self.words + index / 64] |= 1 << (index % 64);
            }
        }
        for sets in &mut self.before {
            for word in self.words..sets.len() {
                sets[word] |= sets[word - self.words];
            }
        }
    }

    /// In order: all that are within `reach`, and some that are not.
    pub fn around(&self, at: Vec2, reach: f32) -> impl Iterator<Item = usize> {
        let (first, last) = (self.bands_at(at - reach), self.bands_at(at + reach));
        let (mut next_word, mut bits) = (0, 0_u64);
        std::iter::from_fn(move || {
            while bits == 0 {
                if next_word == self.words {
                    return None;
                }
                let set =
                    |axis: usize, band: usize| self.before[axis][band * self.words + next_word];
                let between = |axis: usize| set(axis, last[axis] + 1) & !set(axis, first[axis]);
                bits = between(0) & between(1);
                next_word += 1;
            }
            let lowest = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some((next_word - 1) * 64 + lowest)
        })
    }

    fn bands_at(&self, place: Vec2) -> [usize; 2] {
        let bands = (place - self.origin) * self.bands_per_metre;
        [bands.x, bands.y].map(|band| (band as u32 as usize).min(self.last_band))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_every_near_body_in_order_and_few_others() {
        let mut nearby = Nearby::default();
        // They are spread evenly by irrational steps, and some lie outside the bounds.
        let mut unit = Vec2::ZERO;
        let mut place = || {
            unit = (unit + Vec2::new(0.754_877_7, 0.569_840_3)).fract();
            unit * Vec2::new(120.0, 70.0) - 10.0
        };
        for count in [0, 1, 63, 64, 65, 700, 5] {
            let places: Vec<Vec2> = (0..count).map(|_| place()).collect();
            nearby.fill((Vec2::ZERO, Vec2::new(100.0, 50.0)), places.iter().copied());
            for reach in [0.0, 1.0, 7.0, 500.0] {
                for at in places.iter().copied().take(50).chain([place()]) {
                    let is_near = |index: &usize| places[*index].distance(at) <= reach;
                    let found: Vec<usize> = nearby.around(at, reach).collect();
                    assert!(found.iter().copied().filter(is_near).eq((0..count).filter(is_near)));
                    assert!(count < 700 || reach > 1.0 || found.len() < count / 10);
                }
            }
        }
    }
}
