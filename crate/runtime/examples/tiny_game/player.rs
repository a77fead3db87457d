//! The game's player, who follows a script in place of a keyboard.

use crate::building::{BEFORE_LOCKER, ahead, bearing, distance};
use custodian_runtime::{Point, Pose, TICK};

const SPEED: f32 = 1.9;

/// They blunder into the BOBs, and stay there.
const INTO_THE_LAUNDRY: &[Point] = &[[15.0, 13.5]];
/// On waking they cross to the vault, where there is a locker.
const INTO_THE_VAULT: &[Point] = &[[25.0, 12.0], BEFORE_LOCKER];

pub struct Player {
    pub pose: Pose,
    pub can_move: bool,
    pub hidden: bool,
    /// They hide only once.
    pub has_hidden: bool,
    pub captures: u32,
    way: &'static [Point],
    /// Metres since a foot last fell.
    walked: f32,
}

impl Player {
    pub fn new(pose: Pose) -> Self {
        Self {
            pose,
            can_move: true,
            hidden: false,
            has_hidden: false,
            captures: 0,
            way: INTO_THE_LAUNDRY,
            walked: 0.0,
        }
    }

    pub fn wake_at(&mut self, pose: Pose) {
        self.pose = pose;
        self.way = INTO_THE_VAULT;
    }

    /// Turns them towards their next place, and gives the step that they would take.
    pub fn wanted_step(&mut self) -> Point {
        let Some(&goal) = self.way.first().filter(|_| self.can_move) else { return [0.0; 2] };
        if distance(self.pose.at, goal) < SPEED * TICK {
            self.way = &self.way[1..];
            return [0.0; 2];
        }
        self.pose.facing = bearing(self.pose.at, goal);
        ahead([0.0; 2], self.pose.facing, SPEED * TICK)
    }

    /// Moves them, and says whether a foot has fallen.
    pub fn step_to(&mut self, at: Point, stride: f32) -> bool {
        self.walked += distance(self.pose.at, at);
        self.pose.at = at;
        let has_fallen = self.walked >= stride;
        self.walked %= stride;
        has_fallen
    }

    pub fn could_hide(&self) -> bool {
        self.captures == 1 && self.way.is_empty() && self.can_move && !self.has_hidden
    }
}
