//! The part of a level that a machine may know.

use crate::{
    Connector, Exit, Item, Level, Locker, Marker, Obstacle, Opening, Prop, Room, RoomId, Station,
    Wall,
};

/// A level without its player, wake points or machines.
#[derive(Debug, Clone)]
pub struct Building<'a> {
    pub rooms: &'a [Room],
    pub zones: Vec<&'a str>,
    pub openings: &'a [Opening],
    pub connectors: &'a [Connector],
    pub walls: &'a [Wall],
    pub obstacles: &'a [Obstacle],
    pub markers: &'a [Marker],
    pub stations: &'a [Station],
    pub lockers: &'a [Locker],
    pub items: &'a [Item],
    pub exits: &'a [Exit],
    pub props: &'a [Prop],
}

impl Building<'_> {
    /// The rooms that a switch works, each once.
    pub fn lights_of(&self, switch: &Prop) -> Vec<RoomId> {
        let mut rooms = Vec::new();
        for room in switch.lights.iter().flat_map(|id| crate::level::rooms_named(self.rooms, id)) {
            if !rooms.contains(&room) {
                rooms.push(room);
            }
        }
        rooms
    }
}

impl Level {
    pub fn building(&self) -> Building<'_> {
        Building {
            rooms: &self.rooms,
            zones: self.zones(),
            openings: &self.openings,
            connectors: &self.connectors,
            walls: &self.walls,
            obstacles: &self.obstacles,
            markers: &self.markers,
            stations: &self.stations,
            lockers: &self.lockers,
            items: &self.items,
            exits: &self.exits,
            props: &self.props,
        }
    }
}
