//! Which way is which for a listener: the plan has north at the top, and first person has ahead.

use custodian_mind::angle;
use custodian_sandbox::World;
use custodian_sandbox::frame::Hearing;
use glam::Vec2;
use serde::Serialize;
use ts_rs::TS;

/// Clockwise from the right of the screen.
const COMPASS: [&str; 8] =
    ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];
const SIDES: [&str; 8] = [
    "right",
    "behind, right",
    "behind",
    "behind, left",
    "left",
    "ahead, left",
    "ahead",
    "ahead, right",
];

/// How the page is being listened to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ears {
    /// From above, where most sounds can be seen.
    Plan,
    /// As the player, who has only their ears for what is out of view.
    FirstPerson,
}

/// How a sound reaches the player.
#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct Heard {
    /// From -1, the listener's left, to 1.
    pub pan: f32,
    /// How loud it is, from 0 to 1.
    pub gain: f32,
    /// It comes through something solid.
    pub muffled: bool,
    /// From 0 to 1, straight behind the listener. It is 0 on the plan.
    pub behind: f32,
}

impl Ears {
    pub(super) fn hear(self, hearing: Hearing, world: &World) -> Heard {
        let from = self.on_screen(hearing.from, world);
        let behind = if self == Self::FirstPerson { from.y.max(0.0) } else { 0.0 };
        Heard { pan: from.x, gain: hearing.loudness, muffled: hearing.muffled, behind }
    }

    /// For a way in the plan: the degrees clockwise from the screen's right, and its name.
    pub(super) fn point(self, way: Vec2, world: &World) -> (f32, &'static str) {
        let bearing = angle::of(self.on_screen(way, world)).to_degrees().round().rem_euclid(360.0);
        let names = if self == Self::Plan { COMPASS } else { SIDES };
        (bearing, names[(bearing / 45.0).round() as usize % names.len()])
    }

    /// With x to the right and y down.
    fn on_screen(self, way: Vec2, world: &World) -> Vec2 {
        let ahead = angle::direction(world.player.facing);
        match self {
            Self::Plan => way,
            Self::FirstPerson => Vec2::new(way.dot(ahead.perp()), -way.dot(ahead)),
        }
    }
}
