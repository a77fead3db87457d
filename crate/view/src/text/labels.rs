//! The labels of one frame. Each must claim its part of the screen, so no two overlap.

use super::Text;
use crate::area::Area;
use crate::colour::Colour;
use glam::Vec2;

pub struct Stamp {
    pub text: Text,
    pub centre: Vec2,
    pub colour: Colour,
    /// Otherwise it reads from the bottom up.
    pub upright: bool,
}

pub struct Labels {
    screen: Area,
    taken: Vec<Area>,
    pub stamps: Vec<Stamp>,
}

impl Labels {
    pub fn new(screen: Vec2) -> Self {
        let screen = Area { least: Vec2::ZERO, most: screen };
        Self { screen, taken: Vec::new(), stamps: Vec::new() }
    }

    /// Keeps later labels off something that is not a label.
    pub fn reserve(&mut self, area: Area) {
        if self.screen.overlaps(area) {
            self.taken.push(area);
        }
    }

    /// Takes the area if it is on screen and free.
    pub fn claim(&mut self, area: Area) -> bool {
        let free = self.screen.holds(area) && !self.taken.iter().any(|other| other.overlaps(area));
        if free {
            self.taken.push(area);
        }
        free
    }
}
