//! What one machine's body has been commanded to do, and has yet to.
//!
//! A game may carry out a step late, in parts or not at all, and may slide it along an obstacle.
//! None of that takes her further than she was sent, or in a direction that she was not.

use crate::scene::is_recent;
use crate::{LATE, SLACK};
use custodian_mind::angle;
use custodian_model::Tick;
use glam::Vec2;

#[derive(Debug, Clone, Copy)]
struct Stride {
    tick: Tick,
    step: Vec2,
    facing: f32,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Orders {
    /// The latest command of each recent tick, by that tick and round and round.
    strides: [Option<Stride>; 1 + LATE as usize],
    /// Metres that were commanded and not yet gone.
    owed: f32,
}

impl Orders {
    pub fn add(&mut self, tick: Tick, step: Vec2, facing: f32) {
        self.strides[tick as usize % self.strides.len()] = Some(Stride { tick, step, facing });
        self.owed += step.length();
    }

    pub fn owed(&self) -> f32 {
        self.owed
    }

    /// Counts a move against what is owed, and returns how many metres were owed before it.
    pub fn spend(&mut self, moved: Vec2, now: Tick) -> f32 {
        let distance = moved.length();
        if self.owed > distance + SLACK {
            // A step that was refused cannot be saved up.
            self.owed = self.owed.min(self.recent(now).map(|it| it.step.length()).sum());
        }
        let owed = self.owed;
        self.owed = (owed - distance).max(0.0);
        owed
    }

    /// Whether a move could be the steps that were owed, cut short or slid along one obstacle. All
    /// such moves end in the circle that has the full distance, along one of the steps, as its diameter.
    pub fn lead_to(&self, moved: Vec2, owed: f32, now: Tick) -> bool {
        self.recent(now).any(|stride| {
            let centre = stride.step.normalize_or_zero() * owed / 2.0;
            moved.distance(centre) <= centre.length() + SLACK
        })
    }

    /// Whether she has turned to a facing that she was given, or part of the way to it.
    pub fn turn_her(&self, from: f32, to: f32, now: Tick) -> bool {
        if self.recent(now).any(|stride| stride.facing == to) {
            return true;
        }
        let turned = angle::between(from, to);
        let is_on_the_way = |stride: Stride| {
            let wanted = angle::between(from, stride.facing);
            (wanted.min(0.0) - SLACK..=wanted.max(0.0) + SLACK).contains(&turned)
        };
        turned.abs() <= SLACK || self.recent(now).any(is_on_the_way)
    }

    /// Newest first, since a game most often carries out the latest.
    fn recent(&self, now: Tick) -> impl Iterator<Item = Stride> {
        let count = self.strides.len();
        let strides = (1..=count).map(move |ago| (now as usize + count - ago) % count);
        strides.filter_map(|it| self.strides[it]).filter(move |it| is_recent(it.tick, now))
    }
}
